//! What a rule builds with.

use std::ops::{Deref, DerefMut};

use isogloss::prelude::*;
use isogloss_spirv::{self as spirv, Capability, PointerType, Version};

use crate::Lowering;

/// A rewriter at one op, with short ways to make instructions.
pub(crate) struct Emitter<'a, 'ir> {
    pub op: Op,
    pub lowering: &'a Lowering,
    rewriter: &'a mut Rewriter<'ir>,
}

impl<'a, 'ir> Emitter<'a, 'ir> {
    pub fn new(op: Op, lowering: &'a Lowering, rewriter: &'a mut Rewriter<'ir>) -> Self {
        Self { op, lowering, rewriter }
    }

    /// Runs `build`, and erases what it inserted unless the target can run all of it.
    pub fn all_or_nothing<T>(&mut self, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (op, start) = (self.op, self.op.previous(self));
        let outcome = build(self);
        let inserted = std::iter::successors(op.previous(self), |op| op.previous(self))
            .take_while(|op| Some(*op) != start)
            .filter(|op| !op.is::<UnrealizedConversionCastOp>(self));
        let inserted: Vec<_> = inserted.collect();
        let check = |op: &Op| self.lowering.env.check_op(*op, self).and_then(|()| op.verify(self));
        let outcome = outcome.and_then(|built| inserted.iter().try_for_each(check).map(|()| built));
        if outcome.is_err() {
            inserted.into_iter().for_each(|op| self.erase(op));
        }
        outcome
    }

    pub fn is_for_kernels(&self) -> bool {
        self.lowering.env.is_for_kernels()
    }

    pub fn check_in_function(&self) -> Result<()> {
        let mut around =
            self.op.ancestors(self).take_while(|op| !op.has_trait::<HasSymbolTable>(self));
        let is_inside = around.any(|op| self.cast::<dyn FunctionLike>(op).is_some());
        ensure!(is_inside, "SPIR-V has it only inside functions");
        Ok(())
    }

    pub fn lowered_type(&self, ty: Type) -> Result<Type> {
        self.lowering.convert_type(ty, self)
    }

    /// The lowered type of a value that is chosen as the program runs.
    pub fn variable_type(&self, ty: Type) -> Result<Type> {
        let lowered = self.lowered_type(ty)?;
        let has = |capability| self.lowering.env.allows_capability(capability);
        ensure!(
            !lowered.is::<PointerType>() || has(Capability::Addresses),
            "a shader cannot choose between memrefs"
        );
        Ok(lowered)
    }

    pub fn lowered(&mut self, value: Value) -> Result<Value> {
        self.lowered_type(value.ty(self))?;
        self.converted(value)
            .ok_or_else(|| Diagnostic::error("the type converter refuses its operand"))
    }

    pub fn lowered_all(&mut self, values: Vec<Value>) -> Result<Vec<Value>> {
        values.into_iter().map(|value| self.lowered(value)).collect()
    }

    /// As [`Self::lowered`], for what arithmetic can work on.
    pub fn number(&mut self, value: Value) -> Result<Value> {
        let ty = value.ty(self);
        ensure!(ty.is_scalar() || ty.is::<VectorType>(), "SPIR-V cannot compute on {ty}");
        self.lowered(value)
    }

    /// The type of the op's first result, before lowering.
    pub fn result_type(&self) -> Type {
        self.op.result(self, 0).ty(self)
    }

    /// A `T` with one result, of type `ty`.
    pub fn emit<T: DefinedOp>(&mut self, operands: &[Value], ty: Type) -> Value {
        let mut state = OpState::registered(self, T::def());
        state.add_operands(operands.iter().copied());
        state.add_results([ty]);
        self.create(state).result(self, 0)
    }

    /// A `T` whose result is like its first operand.
    pub fn apply<T: DefinedOp>(&mut self, operands: &[Value]) -> Value {
        self.emit::<T>(operands, operands[0].ty(self))
    }

    /// As [`Self::apply`], from the extended instructions of GLSL or of OpenCL.
    pub fn either<Gl: DefinedOp, Cl: DefinedOp>(&mut self, operands: &[Value]) -> Value {
        if self.is_for_kernels() { self.apply::<Cl>(operands) } else { self.apply::<Gl>(operands) }
    }

    /// A `T` that gives a truth for each element of its operands.
    pub fn test<T: DefinedOp>(&mut self, operands: &[Value]) -> Value {
        self.emit::<T>(operands, self.like(operands[0].ty(self), Type::I1))
    }

    /// As [`Self::apply`], with a constant on the right.
    pub fn apply_with<T: DefinedOp>(&mut self, lhs: Value, rhs: impl Number) -> Value {
        let rhs = self.constant(lhs.ty(self), rhs);
        self.apply::<T>(&[lhs, rhs])
    }

    /// As [`Self::test`], with a constant on the right.
    pub fn test_with<T: DefinedOp>(&mut self, lhs: Value, rhs: impl Number) -> Value {
        let rhs = self.constant(lhs.ty(self), rhs);
        self.test::<T>(&[lhs, rhs])
    }

    pub fn select(&mut self, mut condition: Value, yes: Value, no: Value) -> Value {
        let (ty, is_old) = (yes.ty(self), self.lowering.env.version() < Version::V1_4);
        // Before 1.4, each element needs a condition of its own.
        if let Some(vector) =
            ty.cast::<VectorType>().filter(|_| is_old && condition.ty(self) == Type::I1)
        {
            let copies = vec![condition; vector.shape(self)[0] as usize];
            condition = self.emit::<spirv::CompositeConstructOp>(&copies, self.like(ty, Type::I1));
        }
        self.emit::<spirv::SelectOp>(&[condition, yes, no], ty)
    }

    /// A scalar or vector of `element`, in the shape of `ty`.
    pub fn like(&self, ty: Type, element: Type) -> Type {
        ty.cast()
            .map_or(element, |old: VectorType| *VectorType::fixed(self, old.shape(self), element))
    }

    /// The bits of each element of a scalar or vector, before or after lowering.
    pub fn width(&self, ty: Type) -> u32 {
        let width = ty.element_or_self(self).bit_width();
        width.or(self.lowering.index_type().bit_width()).unwrap_or_default()
    }

    /// `number` in every element.
    pub fn constant(&mut self, ty: Type, number: impl Number) -> Value {
        let value = number.filling(ty, self).expect("rules ask for numbers that suit their types");
        spirv::ConstantOp::build(value, ty).insert(self).result(self)
    }
}

/// What a constant can be made of. An integer suits any type, and a float only floats.
pub(crate) trait Number {
    fn filling(self, ty: Type, cx: &Context) -> Option<Attribute>;
}

impl Number for i64 {
    fn filling(self, ty: Type, cx: &Context) -> Option<Attribute> {
        Attribute::filled_int(cx, ty, self).or_else(|| (self as f64).filling(ty, cx))
    }
}

impl Number for f64 {
    fn filling(self, ty: Type, cx: &Context) -> Option<Attribute> {
        let format = ty.element_or_self(cx).cast::<FloatType>()?.format();
        Attribute::filled(cx, ty, ApFloat::from_f64(format, self))
    }
}

impl<'ir> Deref for Emitter<'_, 'ir> {
    type Target = Rewriter<'ir>;

    fn deref(&self) -> &Rewriter<'ir> {
        self.rewriter
    }
}

impl DerefMut for Emitter<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.rewriter
    }
}
