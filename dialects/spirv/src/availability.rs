//! SPIR-V's classes of availability, and what ops and types ask for in them.

use std::collections::HashSet;

use isogloss::prelude::*;

use crate::*;

/// The first version that has something.
#[derive(Clone, Copy, Debug)]
pub struct MinVersion(pub Version);

/// The last version that has something.
#[derive(Clone, Copy, Debug)]
pub struct MaxVersion(pub Version);

/// Extensions of which any one enables something.
#[derive(Clone, Copy, Debug)]
pub struct Extensions(pub &'static [Extension]);

/// Capabilities of which any one enables something.
#[derive(Clone, Copy, Debug)]
pub struct Capabilities(pub &'static [Capability]);

/// The capabilities that come with one.
pub(crate) struct Implies(pub &'static [Capability]);

impl Capability {
    /// The capabilities that declaring this one declares too, directly or through others.
    pub fn implied(self) -> Vec<Capability> {
        let (mut found, mut next) = (vec![self], 0);
        while let Some(capability) = found.get(next) {
            let mut all = Requirements::default();
            Enum::require(*capability, &mut all);
            add_new(&mut found, all.of::<Implies>().flat_map(|implied| implied.0).copied());
            next += 1;
        }
        found.split_off(1)
    }
}

pub(crate) fn add_new<T: PartialEq>(known: &mut Vec<T>, items: impl Iterator<Item = T>) {
    for item in items {
        if !known.contains(&item) {
            known.push(item);
        }
    }
}

/// All that some ops, types and enum cases ask of a target. [`TargetEnv::check`] compares them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needs {
    /// The least version, if there is one.
    pub min_version: Option<Version>,
    /// The greatest version, if there is one.
    pub max_version: Option<Version>,
    /// One extension of each list is needed.
    pub extensions: Vec<&'static [Extension]>,
    /// One capability of each list is needed.
    pub capabilities: Vec<&'static [Capability]>,
}

impl Needs {
    /// Those of an op and its enum attributes, without those of its types.
    pub fn of_op(op: Op, ir: &Ir) -> Self {
        let mut all = op.requirements(ir);
        require_by_use(op, &mut all, ir);
        Self::from(&all)
    }

    /// Those of an op and of the types that it takes, gives or declares, without the ops inside it.
    pub fn of_typed_op(op: Op, ir: &Ir) -> Self {
        let mut needs = Self::of_op(op, ir);
        types_of(op, ir).into_iter().for_each(|ty| needs.merge(Self::of_type(ty, None, ir)));
        needs
    }

    /// Those of an enum's case.
    pub fn of_case(case: impl Enum) -> Self {
        let mut all = Requirements::default();
        case.require(&mut all);
        Self::from(&all)
    }

    /// Those of a type and all inside it. Narrow numbers need less where they are only stored, so
    /// `storage` says what memory holds it.
    pub fn of_type(ty: Type, storage: Option<StorageClass>, cx: &Context) -> Self {
        let mut all = Requirements::default();
        let (mut pending, mut seen) = (vec![(ty, storage, false)], HashSet::new());
        while let Some((ty, storage, is_opened)) = pending.pop() {
            if is_opened {
                match cx.cast::<dyn TypeAvailability>(ty) {
                    Some(own) => own.require(cx, &mut all),
                    None => require_builtin(ty, storage, &mut all, cx),
                }
            } else if seen.insert((ty, storage)) {
                pending.push((ty, storage, true));
                let storage = ty.cast::<PointerType>().map(|to| to.storage_class(cx)).or(storage);
                pending
                    .extend(inner_types(ty, cx).into_iter().rev().map(|ty| (ty, storage, false)));
            }
        }
        Self::from(&all)
    }

    /// Adds those of `other`.
    pub fn merge(&mut self, other: Self) {
        self.min_version = self.min_version.max(other.min_version);
        self.max_version = self.max_version.into_iter().chain(other.max_version).min();
        add_new(&mut self.extensions, other.extensions.into_iter());
        add_new(&mut self.capabilities, other.capabilities.into_iter());
    }
}

impl From<&Requirements> for Needs {
    fn from(all: &Requirements) -> Self {
        let mut needs = Self {
            min_version: all.of::<MinVersion>().map(|least| least.0).max(),
            max_version: all.of::<MaxVersion>().map(|greatest| greatest.0).min(),
            ..Self::default()
        };
        add_new(&mut needs.extensions, all.of::<Extensions>().map(|any| any.0));
        add_new(&mut needs.capabilities, all.of::<Capabilities>().map(|any| any.0));
        needs
    }
}

/// The types that an op takes, gives or declares, each once.
pub(crate) fn types_of(op: Op, ir: &Ir) -> Vec<Type> {
    let mut types: Vec<_> = op.operands(ir).types().chain(op.results(ir).types()).collect();
    if let Some(function) = ir.cast::<dyn FunctionLike>(op) {
        let signature = function.signature(ir);
        types.extend(signature.inputs(ir).iter().chain(signature.results(ir)));
    } else if op.symbol_name(ir).is_some() {
        let declared = op.inherent_attr(ir, "type").and_then(Attribute::cast::<TypeAttr>);
        types.extend(declared.map(|attr| attr.value(ir)));
        types.extend(op.inherent_attr(ir, "default_value").and_then(|value| value.ty(ir)));
    }
    let mut seen = HashSet::new();
    types.retain(|ty| seen.insert(*ty));
    types
}

/// What follows from an op's decorations, its width as an atomic, and its name as a built-in.
fn require_by_use(op: Op, all: &mut Requirements, ir: &Ir) {
    if ["no_signed_wrap", "no_unsigned_wrap"].iter().any(|name| op.attr(ir, name).is_some()) {
        all.add(Extensions(&[Extension::SPV_KHR_no_integer_wrap_decoration]));
    }
    let is_atomic = ["semantics", "equal_semantics"].iter().any(|name| op.attr(ir, name).is_some());
    let updated = op.operands(ir).get(0).and_then(|pointer| pointee(pointer.ty(ir), ir));
    if is_atomic && updated.is_some_and(|ty| ty.is::<IntegerType>() && ty.bit_width() == Some(64)) {
        all.add(Capabilities(&[Capability::Int64Atomics]));
    }
    let name = op.cast::<GlobalVariableOp>(ir).and_then(|variable| variable.built_in(ir));
    if let Some(built_in) = name.and_then(|name| name.text(ir).parse::<BuiltIn>().ok()) {
        Enum::require(built_in, all);
    }
}

pub(crate) fn inner_types(ty: Type, cx: &Context) -> Vec<Type> {
    if let Some(record) = ty.cast::<StructType>() {
        return record.members(cx).iter().map(|member| member.ty).collect();
    }
    let mut inner = Vec::new();
    isogloss::def::Element::from(ty).for_each_child(cx, |child| {
        if let isogloss::def::Element::Type(ty) = child {
            inner.push(ty);
        }
    });
    inner
}

/// Builtin's types are not ours to give an interface, which other targets may want for them too.
fn require_builtin(ty: Type, storage: Option<StorageClass>, all: &mut Requirements, cx: &Context) {
    use Capability as C;
    use StorageClass::*;
    if ty.is::<VectorType>() && lanes(ty, cx) > 4 {
        all.add(Capabilities(&[C::Vector16]));
    }
    if ty == Type::BF16 {
        all.add(Extensions(&[Extension::SPV_KHR_bfloat16]));
        all.add(Capabilities(&[C::BFloat16TypeKHR]));
    }
    let Some(width) = ty.bit_width() else { return };
    let stored: &[C] = match (storage, width) {
        (Some(StorageBuffer | PhysicalStorageBuffer), 8) => &[C::StorageBuffer8BitAccess],
        (Some(StorageBuffer | PhysicalStorageBuffer), 16) => &[C::StorageBuffer16BitAccess],
        (Some(Uniform), 8) => &[C::UniformAndStorageBuffer8BitAccess],
        (Some(Uniform), 16) => &[C::StorageUniform16],
        (Some(PushConstant), 8) => &[C::StoragePushConstant8],
        (Some(PushConstant), 16) => &[C::StoragePushConstant16],
        (Some(Input | Output), 16) => &[C::StorageInputOutput16],
        _ => &[],
    };
    if !stored.is_empty() {
        all.add(Extensions(match width {
            8 => &[Extension::SPV_KHR_8bit_storage],
            _ => &[Extension::SPV_KHR_16bit_storage],
        }));
        return all.add(Capabilities(stored));
    }
    all.add(Capabilities(match (ty.is::<IntegerType>(), width) {
        (true, 8) => &[C::Int8],
        (true, 16) => &[C::Int16],
        (true, 64) => &[C::Int64],
        (false, 16) if ty != Type::BF16 => &[C::Float16],
        (false, 64) => &[C::Float64],
        _ => return,
    }));
}
