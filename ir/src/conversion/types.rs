//! What types become.

use std::ops::Deref;
use std::sync::Arc;

use crate::interfaces::FunctionLike;
use crate::util::with_stack;
use crate::{Builder, Context, Ir, Op, Type, Value};

/// The outer `None` passes the type to the next rule, and the inner one refuses it.
type Rule = Arc<dyn Fn(Type, TypeScope<'_>) -> Option<Option<Vec<Type>>> + Send + Sync>;
type Materialization =
    Arc<dyn Fn(&[Value], &[Type], &mut Builder<'_>) -> Option<Vec<Value>> + Send + Sync>;

/// Says what each type becomes, and how a value passes between its two forms.
///
/// Later rules are asked first. A type that no rule answers for stays as it is.
#[derive(Clone, Default)]
#[must_use]
pub struct TypeConverter {
    rules: Vec<Rule>,
    materializations: Vec<Materialization>,
}

crate::util::debug_fields!(TypeConverter);

impl TypeConverter {
    /// A converter that changes nothing.
    pub const fn new() -> Self {
        Self { rules: Vec::new(), materializations: Vec::new() }
    }

    pub(crate) fn unchanged() -> &'static Self {
        static UNCHANGED: TypeConverter = TypeConverter::new();
        &UNCHANGED
    }

    /// Adds a rule for `T`, a declared type or [`Type`] for all. With `None`, it passes.
    pub fn rule<T: TryFrom<Type>>(
        self,
        rule: impl Fn(T, TypeScope<'_>) -> Option<Type> + Send + Sync + 'static,
    ) -> Self {
        self.expand(move |ty, scope| rule(ty, scope).map(|new| vec![new]))
    }

    /// Adds a rule by which one value becomes any number of values.
    pub fn expand<T: TryFrom<Type>>(
        mut self,
        rule: impl Fn(T, TypeScope<'_>) -> Option<Vec<Type>> + Send + Sync + 'static,
    ) -> Self {
        self.rules.push(Arc::new(move |ty, scope| rule(ty.try_into().ok()?, scope).map(Some)));
        self
    }

    /// Adds a rule that the types for which `test` holds can neither stay nor be converted.
    pub fn refuse<T: TryFrom<Type>>(
        mut self,
        test: impl Fn(T, TypeScope<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.rules
            .push(Arc::new(move |ty, scope| test(ty.try_into().ok()?, scope).then_some(None)));
        self
    }

    /// Adds a way to make values of the given types from others, in either direction. It is asked
    /// where converted and unconverted ops still meet at the end. With `None`, it passes, and must
    /// have built nothing.
    pub fn materialize(
        mut self,
        build: impl Fn(&[Value], &[Type], &mut Builder<'_>) -> Option<Vec<Value>>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        self.materializations.push(Arc::new(build));
        self
    }

    /// Its rules, for the types of `cx`.
    pub fn scope<'a>(&'a self, cx: &'a Context) -> TypeScope<'a> {
        TypeScope { converter: self, cx }
    }

    /// Whether it would change no type of the op's operands, results, blocks or signature.
    pub fn is_converted(&self, op: Op, ir: &Ir) -> bool {
        let signature = ir.cast::<dyn FunctionLike>(op).map(|function| function.signature(ir));
        let declared = signature.iter().flat_map(|ty| ty.inputs(ir).iter().chain(ty.results(ir)));
        let blocks =
            op.regions(ir).filter(|_| op.is_loaded(ir)).flat_map(|region| region.blocks(ir));
        let values = op.operands(ir).chain(op.results(ir));
        let values = values.chain(blocks.flat_map(|block| block.arguments(ir)));
        let mut types = values.map(|value| value.ty(ir)).chain(declared.copied());
        types.all(|ty| self.scope(ir).convert(ty) == Some(ty))
    }

    pub(super) fn build_values(
        &self,
        inputs: &[Value],
        types: &[Type],
        b: &mut Builder<'_>,
    ) -> Option<Vec<Value>> {
        self.materializations.iter().rev().find_map(|build| build(inputs, types, b))
    }
}

/// A [`TypeConverter`] with a [`Context`], to which it dereferences. A rule gets one, so that it can
/// convert the types inside its own.
#[derive(Clone, Copy)]
pub struct TypeScope<'a> {
    converter: &'a TypeConverter,
    cx: &'a Context,
}

crate::util::debug_fields!(TypeScope<'_>);

impl TypeScope<'_> {
    /// The one type that `ty` becomes. `None` if it is refused, or becomes another number of types.
    pub fn convert(self, ty: impl Into<Type>) -> Option<Type> {
        match self.convert_all([ty.into()])?[..] {
            [one] => Some(one),
            _ => None,
        }
    }

    /// What each of `types` becomes, in one list. `None` if one is refused.
    pub fn convert_all(self, types: impl IntoIterator<Item = Type>) -> Option<Vec<Type>> {
        let mut converted = Vec::new();
        for ty in types {
            let mut rules = self.converter.rules.iter().rev();
            match with_stack(|| rules.find_map(|rule| rule(ty, self))) {
                Some(answer) => converted.extend(answer?),
                None => converted.push(ty),
            }
        }
        Some(converted)
    }
}

impl Deref for TypeScope<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.cx
    }
}
