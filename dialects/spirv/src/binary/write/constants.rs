//! Writing constants, and the other values that a binary has outside its functions.

use super::*;
use crate::binary::layout::{Code, Layout};
use crate::binary::words::{MOST_OPERANDS, literal_words};

impl Writer<'_> {
    /// A constant of type `i32`.
    pub(super) fn word(&mut self, value: u32) -> Result<Id> {
        self.constant(I32Attr::make(value as i32, self.ir), Type::I32)
    }

    pub(super) fn constant(&mut self, value: Attribute, ty: Type) -> Result<Id> {
        if let Some(id) = self.ids.constants.get(&(value, ty)) {
            return Ok(*id);
        }
        let global = with_stack(|| self.constant_form(value, ty))?;
        let id = self.shared(global)?;
        self.ids.constants.insert((value, ty), id);
        Ok(id)
    }

    fn constant_form(&mut self, value: Attribute, ty: Type) -> Result<Global> {
        let (ir, type_id) = (self.ir, self.ty(ty)?);
        if value == Attribute::UNIT {
            Ok(Global::new(OpConstantNull, type_id, []))
        } else if let Some(list) = value.cast::<ArrayAttr>() {
            let parts = list.elements(ir);
            let is_full = member_count(ty, ir) == Some(parts.len() as u64);
            ensure!(is_full, "a list of {} does not fill {ty}", parts.len());
            let types = (0..).map_while(|index| member_type(ty, index, ir));
            let ids = parts.iter().zip(types).map(|(part, ty)| self.constant(*part, ty));
            Ok(Global::new(OpConstantComposite, type_id, ids.collect::<Result<Vec<_>>>()?))
        } else if let Some(dense) = value.cast() {
            self.elements(dense, &mut 0, ty)
        } else {
            self.scalar(value, [OpConstantFalse, OpConstantTrue, OpConstant])
        }
    }

    fn scalar(&mut self, value: Attribute, [no, yes, number]: [Opcode; 3]) -> Result<Global> {
        let ir = self.ir;
        let (ty, bits) = match (value.cast::<IntegerAttr>(), value.cast::<FloatAttr>()) {
            (Some(int), _) => (int.ty(ir), int.value(ir)),
            (_, Some(float)) => {
                let (width, bits) = (float.value(ir).format().width(), float.value(ir).bits());
                (float.ty(ir), ApInt::from_u64(width, bits as u64))
            }
            _ => bail!("a binary cannot hold the constant {value}"),
        };
        let type_id = self.ty(ty)?;
        Ok(match ty {
            Type::I1 => Global::new(if bits.is_zero() { no } else { yes }, type_id, []),
            _ => Global::new(number, type_id, literal_words(&bits, ty)),
        })
    }

    /// A constant of type `ty` from the elements of `dense`, from `next` on.
    fn elements(&mut self, dense: DenseElementsAttr, next: &mut u64, ty: Type) -> Result<Global> {
        let (ir, type_id, is_splat) = (self.ir, self.ty(ty)?, dense.is_splat(self.ir));
        let (count, member) = match ty.cast::<TensorArmType>().map(|tensor| tensor.shape(ir)) {
            Some(_) if is_splat && dense.bytes(ir).iter().all(|byte| *byte == 0) => {
                return Ok(Global::new(OpConstantNull, type_id, []));
            }
            Some([count, inner @ ..]) if !inner.is_empty() => {
                (*count as u64, Some(*TensorArmType::get(ir, inner, ty.element_or_self(ir))))
            }
            _ => (member_count(ty, ir).unwrap_or(1), member_type(ty, 0, ir)),
        };
        let Some(member) = member else {
            let Some(element) = dense.element(ir, *next) else { bail!("{dense} is too short") };
            *next += 1;
            return self.constant_form(element, ty);
        };
        ensure!(count <= MOST_OPERANDS as u64, "{ty} has too many members for one constant");
        let mut parts = Vec::new();
        for _ in 0..if is_splat { 1 } else { count } {
            let part = with_stack(|| self.elements(dense, next, member))?;
            parts.push(self.shared(part)?);
        }
        parts.resize(count as usize, parts[0]);
        Ok(Global::new(OpConstantComposite, type_id, parts))
    }

    pub(super) fn named_constant(&mut self, op: Op) -> Result<Global> {
        let ir = self.ir;
        let (opcode, ty, operands) = if let Some(scalar) = op.cast::<SpecConstantOp>(ir) {
            let opcodes = [OpSpecConstantFalse, OpSpecConstantTrue, OpSpecConstant];
            return self.scalar(scalar.default_value(ir), opcodes);
        } else if let Some(fixed) = op.cast::<GlobalConstantOp>(ir) {
            return self.constant_form(fixed.value(ir), fixed.value_type(ir));
        } else if let Some(whole) = op.cast::<SpecConstantCompositeOp>(ir) {
            (
                OpSpecConstantComposite,
                whole.value_type(ir),
                self.symbol_list(whole.constituents(ir))?,
            )
        } else if let Some(whole) = op.cast::<ExtSpecConstantCompositeReplicateOp>(ir) {
            let part = self.symbol(whole.constituent(ir))?;
            (OpSpecConstantCompositeReplicateEXT, whole.value_type(ir), vec![part])
        } else if let Some(computed) = op.cast::<SpecConstantExpressionOp>(ir) {
            let operands = [
                vec![computed.opcode(ir).to_bits()],
                self.symbol_list(computed.arguments(ir))?,
                literals(computed.literals(ir), ir),
            ];
            (OpSpecConstantOp, computed.value_type(ir), operands.concat())
        } else {
            bail!("a binary cannot hold it")
        };
        Ok(Global::new(opcode, self.ty(ty)?, operands))
    }

    /// Writes `op` if it is one whose result a binary has outside functions, and says whether it is.
    pub(super) fn write_if_global(&mut self, op: Op) -> Result<bool> {
        let Some(id) = self.global_value(op)? else { return Ok(false) };
        self.ids.values.insert(op.result(self.ir, 0), Some(id));
        self.decorate(None, op.discardable_attrs(self.ir), &[]).map(|()| true)
    }

    pub(super) fn global_value(&mut self, op: Op) -> Result<Option<Id>> {
        let ir = self.ir;
        let Some(ty) = op.results(ir).types().next() else { return Ok(None) };
        let (opcode, operands) = if let Some(constant) = op.cast::<ConstantOp>(ir) {
            return self.constant(constant.value(ir), ty).map(Some);
        } else if let Some(address) = op.cast::<AddressOfOp>(ir) {
            return self.symbol(address.variable(ir)).map(Some);
        } else if let Some(reference) = op.cast::<ReferenceOfOp>(ir) {
            return self.symbol(reference.spec_const(ir)).map(Some);
        } else if let Some(replicated) = op.cast(ir) {
            return self.replicated(replicated).map(Some);
        } else if op.is::<UndefOp>(ir) {
            (OpUndef, vec![])
        } else if let Some(supplied) = op.cast::<ArmGraphConstantOp>(ir) {
            (OpGraphConstantARM, vec![supplied.graph_constant_id(ir) as u32])
        } else if let Some(operation) = op.cast::<SpecConstantOperationOp>(ir) {
            let wrapped = operation.wrapped(ir);
            let Some(layout @ Layout { code: Code::Core(opcode), .. }) = Layout::of_op(wrapped, ir)
            else {
                bail!("its op is no core instruction")
            };
            (OpSpecConstantOp, [vec![opcode.to_bits()], self.fields(wrapped, layout)?].concat())
        } else {
            return Ok(None);
        };
        let global = Global::new(opcode, self.ty(ty)?, operands);
        self.shared(global).map(Some)
    }

    /// An instruction repeats its operand through one level, so each level gets one.
    fn replicated(&mut self, op: ExtConstantCompositeReplicateOp) -> Result<Id> {
        let ir = self.ir;
        let repeated = op.repeated_type(ir).expect("a valid one has members like its value");
        let levels: Vec<_> =
            std::iter::successors(Some(op.result(ir).ty(ir)), |ty| member_type(*ty, 0, ir))
                .take_while(|ty| *ty != repeated)
                .collect();
        levels.into_iter().try_rfold(self.constant(op.value(ir), repeated)?, |part, ty| {
            let global = Global::new(OpConstantCompositeReplicateEXT, self.ty(ty)?, [part]);
            self.shared(global)
        })
    }
}
