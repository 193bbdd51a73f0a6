//! Reading constants, and giving them ops where they are used.

use super::*;
use crate::binary::layout::{Code, Layout};
use crate::constraints::Scalar;

/// The most ops that one use of a specialization constant is spelled out as.
const MOST_INLINE_OPS: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Constant {
    pub ty: Type,
    /// As a `spirv.GlobalConstant` holds it.
    pub value: Attribute,
    /// Whether a `spirv.Constant` can hold that too.
    is_plain: bool,
    /// What it repeats, if it was written so.
    repeated: Option<Attribute>,
    /// How many numbers its text has.
    size: u64,
}

impl Constant {
    fn new(value: Attribute, ty: Type) -> Self {
        Self { ty, value, is_plain: value != Attribute::UNIT, repeated: None, size: 1 }
    }

    fn zero(ty: Type, cx: &Context) -> Self {
        let element = ty.element_or_self(cx);
        let scalar = element.bit_width().map(|width| scalar(ApInt::new(width, 0), element, cx));
        let value = match scalar {
            Some(zero) if element != ty => {
                DenseElementsAttr::splat(cx, ty, zero).ok().map(Into::into)
            }
            _ => scalar,
        };
        Self::new(value.unwrap_or(Attribute::UNIT), ty)
    }
}

fn scalar(bits: ApInt, ty: Type, cx: &Context) -> Attribute {
    match ty.cast::<FloatType>() {
        Some(float) => *FloatAttr::get(cx, ApFloat::from_ap_int(float.format(), &bits)),
        None => *IntegerAttr::from_ap_int(cx, ty, bits),
    }
}

impl<'a> Reader<'a> {
    /// A fixed constant. Zero is as good as any for one that is undefined.
    pub(super) fn constant(&self, id: Id) -> Result<Constant> {
        match self.global(id)? {
            Global::Constant(constant) => Ok(constant),
            Global::Undef(ty) => Ok(Constant::zero(ty, self.cx)),
            _ => bail!("%{id} must be a constant that cannot be specialized"),
        }
    }

    /// The value of an integer constant.
    pub(super) fn number(&self, id: Id) -> Result<u32> {
        let number = IntegerAttr::try_from(self.constant(id)?.value)?.value(self.cx).to_u64();
        let number = number.and_then(|number| number.try_into().ok());
        number.ok_or_else(|| Diagnostic::error(format!("%{id} needs more than 32 bits")))
    }

    pub(super) fn constant_declaration(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let (cx, ty, id) = (self.cx, self.ty(i.word()?)?, i.word()?);
        let global = match i.opcode {
            OpUndef => Global::Undef(ty),
            OpGraphConstantARM => Global::GraphConstant(ty, i.word()? as i32),
            OpConstantNull => Global::Constant(Constant::zero(ty, cx)),
            OpConstantTrue | OpConstantFalse | OpConstant => {
                Global::Constant(Constant::new(read_scalar(ty, i, cx)?, ty))
            }
            OpConstantComposite => {
                let parts: Result<Vec<_>> = i.words().iter().map(|id| self.constant(*id)).collect();
                Global::Constant(self.composite(ty, &parts?)?)
            }
            OpConstantCompositeReplicateEXT => Global::Constant(self.replicated(ty, i.word()?)?),
            OpSpecConstantOp => self.computed(ty, i)?,
            _ => {
                let state = self.specializable(ty, id, i)?;
                self.add_decorated(state, id)?.verify(self.ir)?;
                Global::Named(ty)
            }
        };
        self.define(id, global)?;
        let needs_symbol = match global {
            Global::Computed { size, .. } if size > MOST_INLINE_OPS => true,
            Global::Computed { .. } | Global::Constant(_) => self.notes.names.contains_key(&id),
            _ => false,
        };
        if needs_symbol || self.notes.is_decorated(id) {
            self.constant_symbol(id)?;
        }
        Ok(())
    }

    fn specializable(&mut self, ty: Type, id: Id, i: &mut Instruction<'a>) -> Result<OpState> {
        let name = self.symbol(id, "spec_const").leaf(self.cx);
        Ok(match i.opcode {
            OpSpecConstantComposite => {
                let parts = self.constant_symbols(i.words())?;
                SpecConstantCompositeOp::build(name, ty, parts).into_state(self.ir)
            }
            OpSpecConstantCompositeReplicateEXT => {
                let part = self.constant_symbol(i.word()?)?;
                ExtSpecConstantCompositeReplicateOp::build(name, ty, part).into_state(self.ir)
            }
            _ => SpecConstantOp::build(name, read_scalar(ty, i, self.cx)?).into_state(self.ir),
        })
    }

    fn composite(&mut self, ty: Type, parts: &[Constant]) -> Result<Constant> {
        let cx = self.cx;
        let size = parts.iter().map(|part| part.size).sum::<u64>().max(1);
        self.spend(size)?;
        let value = if let Some((count, member)) = dense_members(ty, cx) {
            let fits = parts.len() as u64 == count && parts.iter().all(|part| part.ty == member);
            ensure!(fits, "its constituents do not make {ty}");
            let mut numbers = Vec::new();
            for part in parts {
                let dense = match part.value.cast::<DenseElementsAttr>() {
                    Some(dense) => dense,
                    None => DenseElementsAttr::splat(
                        cx,
                        VectorType::fixed(cx, &[1], ty.element_or_self(cx)),
                        part.value,
                    )?,
                };
                self.spend(dense.len(cx))?;
                numbers.extend(dense.ints(cx));
            }
            *DenseElementsAttr::from_ints(cx, ty, numbers)?
        } else {
            check_members(ty, parts.iter().map(|part| part.ty), cx)?;
            *ArrayAttr::get(cx, &parts.iter().map(|part| part.value).collect::<Vec<_>>())
        };
        let is_plain = !value.is::<ArrayAttr>()
            || (ty.is::<ArrayType>() && parts.iter().all(|part| part.is_plain));
        Ok(Constant { ty, value, is_plain, repeated: None, size })
    }

    fn replicated(&mut self, ty: Type, part: Id) -> Result<Constant> {
        let (cx, mut part) = (self.cx, self.constant(part)?);
        let members = dense_members(ty, cx).or(member_count(ty, cx).zip(member_type(ty, 0, cx)));
        let Some((count, member)) = members else { bail!("{ty} has no fixed number of members") };
        let repeated = part.repeated.or(part.is_plain.then_some(part.value));
        // MLIR repeats a constant through several levels with one instruction.
        if member != part.ty && part.is_plain {
            let levels = std::iter::successors(Some(member), |ty| member_type(*ty, 0, cx));
            let levels: Vec<_> = levels.take_while(|ty| *ty != part.ty).take(16).collect();
            for level in levels.into_iter().rev() {
                part = self.repeat(level, member_count(level, cx).unwrap_or(1), part)?;
            }
        }
        Ok(Constant { repeated, ..self.repeat(ty, count, part)? })
    }

    fn repeat(&mut self, ty: Type, count: u64, part: Constant) -> Result<Constant> {
        self.spend(count)?;
        self.composite(ty, &vec![part; count as usize])
    }

    /// MLIR spells one out at each use, which it can if no cast is needed between signednesses.
    fn computed(&mut self, ty: Type, i: &mut Instruction<'a>) -> Result<Global<'a>> {
        let (operation, (opcode, arguments, _)) = (*i, split_operation(i)?);
        let def = Layout::of_code(Code::Core(opcode))
            .and_then(|layout| isogloss::OpName::get(self.cx, &layout.op_name).def(self.cx));
        let mut is_inline = def.is_some_and(|def| def.has_trait::<InSpecConstant>());
        let sign =
            |ty: Type| Some(ty.element_or_self(self.cx)).filter(|ty| *ty != Type::I1)?.signedness();
        let (mut size, mut signs) = (1, Vec::from_iter(sign(ty)));
        for id in arguments {
            let (ty, ops) = match self.global(*id)? {
                Global::Constant(constant) if constant.repeated.is_none() => (constant.ty, 1),
                Global::Named(ty) => (ty, 1),
                Global::Computed { ty, size, .. } => (ty, size),
                _ => (ty, MOST_INLINE_OPS),
            };
            size += ops;
            signs.extend(sign(ty));
        }
        is_inline &= signs.iter().all(|each| *each == signs[0]);
        Ok(Global::Computed { ty, operation, size: if is_inline { size } else { usize::MAX } })
    }

    /// The name of a constant, which is made a symbol if it is none yet.
    pub(super) fn constant_symbol(&mut self, id: Id) -> Result<SymbolRefAttr> {
        let global = self.global(id)?;
        ensure!(!matches!(global, Global::Variable(_) | Global::Function), "%{id} is no constant");
        if let Some(symbol) = self.symbols.get(&id) {
            return Ok(*symbol);
        }
        let cx = self.cx;
        let state = if let Global::Computed { ty, mut operation, .. } = global {
            let (opcode, arguments, numbers) = split_operation(&mut operation)?;
            let (arguments, name) =
                (self.constant_symbols(arguments)?, self.symbol(id, "spec_const"));
            self.globals.insert(id, Global::Named(ty));
            SpecConstantExpressionOp::build(
                name.leaf(cx),
                ty,
                opcode,
                arguments,
                literals(numbers, cx),
            )
            .into_state(self.ir)
        } else {
            let (constant, name) = (self.constant(id)?, self.symbol(id, "const"));
            GlobalConstantOp::build(name.leaf(cx), constant.value, constant.ty).into_state(self.ir)
        };
        let op = self.add_decorated(state, id)?;
        // A function that is being read is the module's last op.
        let function = self.top.last_op(self.ir).filter(|_| self.block != self.top);
        function
            .into_iter()
            .for_each(|function| op.move_to(self.ir, InsertPoint::Before(function)));
        Ok(self.symbols[&id])
    }

    pub(super) fn constant_symbols(&mut self, ids: &[Id]) -> Result<ArrayAttr> {
        let names: Result<Vec<_>> =
            ids.iter().map(|id| self.constant_symbol(*id).map(Attribute::from)).collect();
        Ok(ArrayAttr::get(self.cx, &names?))
    }

    /// The value for an id. One from outside the function gets an op here.
    pub(super) fn value(&mut self, id: Id) -> Result<Value> {
        if let Some(value) = self.locals.get(&id) {
            return Ok(*value);
        }
        let state = match self.global(id)? {
            Global::Constant(Constant { ty, repeated: Some(part), .. }) => {
                ExtConstantCompositeReplicateOp::build(part, ty).into_state(self.ir)
            }
            Global::Constant(Constant { ty, .. }) | Global::Named(ty) => {
                return self.fixed_value(id, ty);
            }
            Global::Computed { ty, operation, .. } => self.operation(ty, operation)?,
            Global::Undef(ty) => UndefOp::build(ty).into_state(self.ir),
            Global::Variable(ty) => AddressOfOp::build(self.symbols[&id], ty).into_state(self.ir),
            Global::GraphConstant(ty, number) => {
                ArmGraphConstantOp::build(number, ty).into_state(self.ir)
            }
            _ => bail!("%{id} is no value"),
        };
        Ok(self.add(state).result(self.ir, 0))
    }

    /// A constant of type `ty` as one of the ops that can initialize a variable.
    pub(super) fn fixed_value(&mut self, id: Id, ty: Type) -> Result<Value> {
        let state = match self.global(id)? {
            Global::Variable(_) => return self.value(id),
            Global::Constant(constant) if constant.is_plain => {
                ConstantOp::build(constant.value, ty).into_state(self.ir)
            }
            _ => ReferenceOfOp::build(self.constant_symbol(id)?, ty).into_state(self.ir),
        };
        Ok(self.add(state).result(self.ir, 0))
    }

    fn operation(&mut self, ty: Type, mut i: Instruction<'a>) -> Result<OpState> {
        let layout = Layout::of_code(Code::Core(i.case()?)).expect("it was found to have an op");
        let (operands, attrs) = self.fields(layout, &mut i)?;
        let operands: Vec<_> =
            operands.into_iter().map(|id| self.value(id)).collect::<Result<_>>()?;
        let wrapped = self.add_instruction(layout, operands, Some(ty), &attrs)?;
        let (body, result) = (self.ir.create_region(), wrapped.result(self.ir, 0));
        let block = body.add_block(self.ir);
        let end = self.add(YieldOp::build(result).into_state(self.ir));
        [wrapped, end].into_iter().for_each(|op| op.move_to(self.ir, InsertPoint::End(block)));
        Ok(SpecConstantOperationOp::build(ty).body(body).into_state(self.ir))
    }
}

fn read_scalar(ty: Type, i: &mut Instruction<'_>, cx: &Context) -> Result<Attribute> {
    let is_number = matches!(i.opcode, OpConstant | OpSpecConstant);
    let width = ty.bit_width().filter(|_| Scalar::accepts(ty, cx) && is_number == (ty != Type::I1));
    let Some(width) = width else { bail!("it cannot be of type {ty}") };
    let truth = matches!(i.opcode, OpConstantTrue | OpSpecConstantTrue);
    Ok(if is_number { scalar(i.bits(width)?, ty, cx) } else { *IntegerAttr::from_bool(truth) })
}

/// How many constituents make a type whose constants are dense elements, and their type.
fn dense_members(ty: Type, cx: &Context) -> Option<(u64, Type)> {
    let element = ty.element_or_self(cx);
    match ty.cast::<TensorArmType>().map(|tensor| tensor.shape(cx)) {
        Some([count, inner @ ..]) if *count > 0 && !inner.is_empty() => {
            Some((*count as u64, *TensorArmType::get(cx, inner, element)))
        }
        _ if ty.is::<CooperativeMatrixType>() => Some((1, element)),
        _ => member_count(ty, cx).filter(|_| element != ty).map(|count| (count, element)),
    }
}

/// The opcode, ids and literals of an `OpSpecConstantOp`.
fn split_operation<'a>(i: &mut Instruction<'a>) -> Result<(Opcode, &'a [Id], &'a [u32])> {
    let (opcode, words) = (i.case()?, i.words());
    let ids = match opcode {
        OpCompositeExtract => 1,
        OpCompositeInsert | OpVectorShuffle => 2,
        _ => words.len(),
    };
    let Some((ids, numbers)) = words.split_at_checked(ids) else {
        bail!("it has too few operands")
    };
    Ok((opcode, ids, numbers))
}
