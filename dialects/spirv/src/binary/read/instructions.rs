//! Reading an instruction by its layout.

use isogloss::def::Arity;

use super::*;
use crate::binary::layout::{Code, Field, Form, Layout};

impl<'a> Reader<'a> {
    /// Reads an instruction that is neither a branch nor a phi.
    pub(super) fn instruction(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let layout = match i.opcode {
            OpVariable => return self.variable(i),
            OpUndef => {
                let (ty, id) = (self.ty(i.word()?)?, i.word()?);
                let op = self.add(UndefOp::build(ty).into_state(self.ir));
                return self.define_copy(id, op.result(self.ir, 0));
            }
            _ => self.layout(i)?,
        };
        let (mut ty, mut id) = (None, None);
        if layout.has_result {
            (ty, id) = (
                Some(self.type_or_void(i.word()?)?).filter(|ty| *ty != Type::NONE),
                Some(i.word()?),
            );
        }
        if i.opcode == OpExtInst {
            i.rest = &i.rest[2..];
        }
        let (operands, mut attrs) = self.fields(layout, i)?;
        // Types that the binary keeps apart can be one here.
        if let (OpBitcast | OpCopyLogical | OpImage | OpSampledImage, Some(id), [operand, ..]) =
            (i.opcode, id, &operands[..])
            && self.type_of(*operand) == ty
        {
            let value = self.value(*operand)?;
            return self.define_copy(id, value);
        }
        attrs.extend(id.map_or(Ok(Vec::new()), |id| self.take_attrs(id))?);
        match (id, self.add_in_some_signedness(layout, &operands, ty, &attrs)?) {
            (Some(id), Some(result)) => self.define_local(id, result),
            _ => id.map_or(Ok(()), |id| self.claim_id(id)),
        }
    }

    fn layout(&self, i: &Instruction<'a>) -> Result<&'static Layout> {
        let code = match (i.opcode, i.rest) {
            (OpExtInst, [_, _, set, number, ..]) => match self.notes.sets.get(set) {
                Some(Some(set)) => Code::Extended(*set, *number),
                _ => bail!("%{set} is no set of instructions"),
            },
            (OpExtInst, _) => bail!("it has too few operands"),
            (opcode, _) => Code::Core(opcode),
        };
        Layout::of_code(code).ok_or_else(|| match code {
            Code::Extended(set, number) => Diagnostic::error(format!(
                "{} of {} is not supported",
                set.spell(number),
                set.name()
            )),
            Code::Core(_) => Diagnostic::error("it is not supported, or does not belong here"),
        })
    }

    fn type_of(&self, id: Id) -> Option<Type> {
        self.locals.get(&id).map(|value| value.ty(self.ir)).or(match self.global(id).ok() {
            Some(Global::Constant(constant)) => Some(constant.ty),
            Some(
                Global::Named(ty)
                | Global::Undef(ty)
                | Global::Variable(ty)
                | Global::Computed { ty, .. },
            ) => Some(ty),
            _ => None,
        })
    }

    pub(super) fn define_local(&mut self, id: Id, value: Value) -> Result<()> {
        self.claim_id(id).map(|()| _ = self.locals.insert(id, value))
    }

    /// Defines an id that has no op of its own. It gets a copy to hold any decorations.
    pub(super) fn define_copy(&mut self, id: Id, mut value: Value) -> Result<()> {
        if self.notes.is_decorated(id) {
            let copy = self.add_decorated(CopyObjectOp::build(value).into_state(self.ir), id)?;
            value = copy.result(self.ir, 0);
        }
        self.define_local(id, value)
    }

    fn variable(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let (ty, id) = self.variable_head(i)?;
        let pointee = ty.pointee(self.cx);
        let initializer =
            (!i.is_done()).then(|| self.fixed_value(i.word()?, pointee)).transpose()?;
        let fits = initializer.is_none_or(|value| value.ty(self.ir) == pointee);
        ensure!(fits, "its initializer must be of type {pointee}");
        let variable = VariableOp::build(ty.storage_class(self.cx), *ty).initializer(initializer);
        let op = self.add_decorated(variable.into_state(self.ir), id)?;
        let is_marked = ["aliased_pointer", "restrict_pointer"]
            .iter()
            .any(|name| op.attr(self.ir, name).is_some());
        if holds_buffer_pointers(pointee, self.cx) && !is_marked {
            op.set_discardable_attr(self.ir, "aliased_pointer", Attribute::UNIT);
        }
        op.verify(self.ir)?;
        self.define_local(id, op.result(self.ir, 0))
    }

    /// The ids of the operands, and the attributes.
    pub(super) fn fields(
        &mut self,
        layout: &Layout,
        i: &mut Instruction<'a>,
    ) -> Result<(Vec<Id>, Vec<NamedAttr>)> {
        let (cx, mut operands, mut attrs) = (self.cx, Vec::new(), Vec::new());
        for field in &layout.fields {
            match *field {
                Field::Operands(Arity::Single) => operands.push(i.word()?),
                Field::Operands(Arity::Optional) => operands.extend(i.word().ok()),
                Field::Operands(_) => operands.extend(i.words()),
                Field::Attr { is_required: false, .. } | Field::Access { .. } if i.is_done() => {}
                Field::Attr { name, form, .. } => {
                    attrs.push(NamedAttr::new(cx, name, self.attr(form, i)?))
                }
                Field::Access { mask, parameters } => {
                    let access: MemoryAccess = i.case()?;
                    attrs.push(NamedAttr::new(cx, mask, access));
                    for (_, name, form) in
                        parameters.into_iter().filter(|each| access.contains(each.0))
                    {
                        attrs.push(NamedAttr::new(cx, name, self.attr(form, i)?));
                    }
                }
                Field::ResultStorage => _ = i.case::<StorageClass>()?,
            }
        }
        Ok((operands, attrs))
    }

    fn attr(&mut self, form: Form, i: &mut Instruction<'a>) -> Result<Attribute> {
        Ok(match form {
            Form::Literal(cases) => (cases.to_attr)(i.word()?)?,
            Form::Constant(cases) => (cases.to_attr)(self.number(i.word()?)?)?,
            Form::Integer => I32Attr::make(i.word()? as i32, self.cx),
            Form::Integers => *literals(i.words(), self.cx),
            Form::Type => *TypeAttr::get(self.cx, self.ty(i.word()?)?),
            Form::Symbol => {
                let id = i.word()?;
                let is_possible = matches!(self.globals.get(&id), None | Some(Global::Function));
                ensure!(is_possible, "%{id} is no function");
                *self.symbol(id, "fn")
            }
            Form::Text => *self.notes.string(i.word()?)?,
        })
    }

    pub(super) fn add_instruction(
        &mut self,
        layout: &Layout,
        operands: Vec<Value>,
        ty: Option<Type>,
        attrs: &[NamedAttr],
    ) -> Result<Op> {
        let mut state = OpState::new(self.cx, isogloss::OpName::get(self.cx, &layout.op_name));
        state.add_operands(operands);
        state.add_results(ty);
        let op = self.add(state.with_attrs(self.cx, attrs.iter().copied())?);
        op.verify(self.ir).map(|()| op)
    }

    /// An instruction ignores the signedness of its integers, where its op may want them alike, or
    /// signless. So if the op is not valid as it stands, they are cast until it is. Gives its result.
    fn add_in_some_signedness(
        &mut self,
        layout: &Layout,
        operands: &[Id],
        ty: Option<Type>,
        attrs: &[NamedAttr],
    ) -> Result<Option<Value>> {
        let (cx, last) = (self.cx, self.block.last_op(self.ir));
        let attempt = |reader: &mut Self, sign: Option<Signedness>| {
            while let Some(failed) = reader.block.last_op(reader.ir).filter(|op| Some(*op) != last)
            {
                failed.erase(reader.ir);
            }
            let recast = |ty: Type| sign.map_or(ty, |sign| with_signedness(ty, sign, cx));
            let mut values = Vec::new();
            for id in operands {
                let value = reader.value(*id)?;
                let is_own = !reader.locals.contains_key(id);
                values.push(reader.cast(value, recast(value.ty(reader.ir)), is_own));
            }
            let op = reader.add_instruction(layout, values, ty.map(recast), attrs)?;
            Ok(ty.map(|ty| reader.cast(op.result(reader.ir, 0), ty, false)))
        };
        attempt(self, None).or_else(|error| {
            let mut signs = [Signedness::Signless, Signedness::Signed];
            if ty.is_some_and(|ty| crate::constraints::is_signed(ty.element_or_self(cx))) {
                signs.reverse();
            }
            signs.into_iter().find_map(|sign| attempt(self, Some(sign)).ok()).ok_or(error)
        })
    }

    /// The bits of `value` as a `ty`. A constant that nothing else can use is changed in place.
    fn cast(&mut self, value: Value, ty: Type, is_own: bool) -> Value {
        let cx = self.cx;
        if value.ty(self.ir) == ty {
            return value;
        }
        let Some(constant) = value.defined_by::<ConstantOp>(self.ir).filter(|_| is_own) else {
            return self.add(BitcastOp::build(value, ty).into_state(self.ir)).result(self.ir, 0);
        };
        let old = constant.value(self.ir);
        let new = match old.cast::<IntegerAttr>() {
            Some(int) => Ok(*IntegerAttr::from_ap_int(cx, ty, int.value(cx))),
            None => DenseElementsAttr::try_from(old)
                .and_then(|dense| DenseElementsAttr::from_ints(cx, ty, dense.ints(cx)))
                .map(Into::into),
        };
        constant.set_value(self.ir, new.expect("only the signedness differs"));
        value.set_type(self.ir, ty);
        value
    }
}

/// An integer, or a vector of them, in another signedness. Any other type stays as it is.
fn with_signedness(ty: Type, sign: Signedness, cx: &Context) -> Type {
    let element = ty.cast().map_or(ty, |vector: VectorType| vector.element(cx));
    let Some(int) = element.cast::<IntegerType>().filter(|int| int.width() > 1) else { return ty };
    let int = *IntegerType::new(int.width(), sign);
    ty.cast().map_or(int, |vector: VectorType| *VectorType::fixed(cx, vector.shape(cx), int))
}
