//! Writing an op by its layout.

use isogloss::Definition;
use isogloss::def::Arity;

use super::*;
use crate::binary::layout::{Code, Field, Form, Layout};
use crate::hooks::is_construct;

impl Writer<'_> {
    /// The id of a value, whose definition may be yet to come.
    pub(super) fn value(&mut self, value: Value) -> Result<Id> {
        if let Some(known) = self.ids.values.get(&value) {
            return known.ok_or_else(|| Diagnostic::error("a value is defined by itself"));
        }
        self.ids.values.insert(value, None);
        let existing = with_stack(|| match value.definition(self.ir) {
            Definition::Result(op, index) if is_construct(self.ir)(op) => {
                self.value(merged_value(op, index, self.ir)?).map(Some)
            }
            Definition::Result(op, _) => self.global_value(op),
            Definition::Argument(..) => Ok(None),
        })?;
        let id = existing.unwrap_or_else(|| self.fresh());
        self.ids.values.insert(value, Some(id));
        Ok(id)
    }

    pub(super) fn value_list(&mut self, values: impl Iterator<Item = Value>) -> Result<Vec<Id>> {
        values.map(|value| self.value(value)).collect()
    }

    /// The type and the id with which an instruction defines `value`.
    pub(super) fn definition(&mut self, value: Value) -> Result<[Id; 2]> {
        Ok([self.ty(value.ty(self.ir))?, self.value(value)?])
    }

    /// The opcode and the operands of an op that names its instruction.
    pub(super) fn instruction(&mut self, op: Op) -> Result<(Opcode, Vec<u32>)> {
        let ir = self.ir;
        let Some(layout) = Layout::of_op(op, ir) else { bail!("it is no instruction of SPIR-V") };
        let mut words = match op.results(ir).get(0) {
            Some(result) => self.definition(result)?.to_vec(),
            None if layout.has_result => vec![self.ty(Type::NONE)?, self.fresh()],
            None => Vec::new(),
        };
        self.decorate(words.get(1).copied(), &op.attrs(ir), &layout.attr_names())?;
        let opcode = match layout.code {
            Code::Core(opcode) => opcode,
            Code::Extended(set, number) => {
                words.extend([self.set(set)?, number]);
                OpExtInst
            }
        };
        words.extend(self.fields(op, layout)?);
        Ok((opcode, words))
    }

    fn set(&mut self, set: Set) -> Result<Id> {
        if let Some(id) = self.ids.sets.get(&set) {
            return Ok(*id);
        }
        let id = self.fresh();
        self.ids.sets.insert(set, id);
        self.out.imports.add(OpExtInstImport, &[&[id], &string_words(set.name())?]).map(|()| id)
    }

    pub(super) fn fields(&mut self, op: Op, layout: &Layout) -> Result<Vec<u32>> {
        let (ir, mut words) = (self.ir, Vec::new());
        // A mask that is left out must be written as 0 if another follows it.
        let (mut operands, mut absent_masks) = (op.operands(ir), 0);
        for field in &layout.fields {
            match *field {
                Field::Operands(arity) => {
                    let count = if arity == Arity::Variadic { operands.len() } else { 1 };
                    words.extend(self.value_list(operands.by_ref().take(count))?);
                }
                Field::Attr { name, form, .. } => {
                    op.attr(ir, name).map_or(Ok(()), |attr| self.attr(attr, form, &mut words))?;
                }
                Field::Access { mask, parameters } => {
                    let Some(mask) = op.attr(ir, mask).and_then(Attribute::cast::<MemoryAccess>)
                    else {
                        absent_masks += 1;
                        continue;
                    };
                    let aliasing =
                        MemoryAccess::AliasScopeINTELMask | MemoryAccess::NoAliasINTELMask;
                    ensure!((mask & aliasing).is_empty(), "{} is not supported", mask & aliasing);
                    words.extend(std::iter::repeat_n(0, absent_masks).chain([mask.to_bits()]));
                    for (bit, name, form) in parameters {
                        match (mask.contains(bit), op.attr(ir, name)) {
                            (true, Some(attr)) => self.attr(attr, form, &mut words)?,
                            (false, None) => {}
                            _ => bail!("it must have both {bit} and '{name}', or neither"),
                        }
                    }
                }
                Field::ResultStorage => {
                    let pointer = PointerType::try_from(op.result(ir, 0).ty(ir))?;
                    words.push(pointer.storage_class(ir).to_bits());
                }
            }
        }
        Ok(words)
    }

    fn attr(&mut self, attr: Attribute, form: Form, words: &mut Vec<u32>) -> Result<()> {
        let (ir, unfit) = (self.ir, || Diagnostic::error(format!("{attr} is of the wrong kind")));
        let word = match form {
            Form::Literal(cases) => (cases.to_bits)(attr).ok_or_else(unfit)?,
            Form::Constant(cases) => self.word((cases.to_bits)(attr).ok_or_else(unfit)?)?,
            Form::Integer => I32Attr::read(attr, ir).ok_or_else(unfit)? as u32,
            Form::Integers => {
                words.extend(literals(attr.try_into()?, ir));
                return Ok(());
            }
            Form::Type => self.ty(TypeAttrOf::<AnyType>::read(attr, ir).ok_or_else(unfit)?)?,
            Form::Symbol => self.symbol(attr.try_into()?)?,
            Form::Text => self.string(StringAttr::try_from(attr)?.bytes(ir))?,
        };
        words.push(word);
        Ok(())
    }
}

/// What a construct gives as one of its results.
fn merged_value(construct: Op, index: usize, ir: &Ir) -> Result<Value> {
    let merge = construct.region(ir, 0).last_block(ir).and_then(|block| block.last_op(ir));
    let (given, output) =
        (merge.and_then(|merge| merge.operands(ir).get(index)), construct.result(ir, index));
    given.filter(|given| given.ty(ir) == output.ty(ir)).ok_or_else(|| {
        construct.error(ir, "its spirv.mlir.merge must be given a value for each result")
    })
}
