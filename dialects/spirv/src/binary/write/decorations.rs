//! Writing decorations.

use super::*;
use crate::binary::decorations::{is_repeatable, named, takes_id, takes_text, value_words};

impl Writer<'_> {
    /// Writes as decorations the attributes that are not `written` in another way.
    pub(super) fn decorate(
        &mut self,
        id: Option<Id>,
        attrs: &[NamedAttr],
        written: &[&str],
    ) -> Result<()> {
        let ir = self.ir;
        for attr in attrs {
            let name = attr.name.text(ir);
            // These speak to the compiler, and not of the program.
            let is_note = attr.dialect_name(ir).is_some() || name == "sym_visibility";
            if is_note || written.contains(&&*name) {
                continue;
            }
            let Some(decoration) = named(&name) else {
                bail!("a binary cannot hold its attribute '{name}', which is no decoration")
            };
            let Some(id) = id else { bail!("it has no id of its own to decorate with '{name}'") };
            let several = attr.value.cast::<ArrayAttr>().filter(|_| is_repeatable(decoration));
            for value in several.map_or(&[attr.value][..], |array| array.elements(ir)) {
                self.decoration(id, None, Decorated { decoration, value: Some(*value) })?;
            }
        }
        Ok(())
    }

    pub(super) fn decoration(&mut self, id: Id, member: Option<u32>, it: Decorated) -> Result<()> {
        if let (None, true, Some(name)) = (member, takes_id(it.decoration), it.value) {
            let operands = [id, it.decoration.to_bits(), self.symbol(name.try_into()?)?];
            return self.out.annotations.add(OpDecorateId, &[&operands]);
        }
        let opcode = match (member, takes_text(it.decoration)) {
            (None, false) => OpDecorate,
            (None, true) => OpDecorateString,
            (Some(_), false) => OpMemberDecorate,
            (Some(_), true) => OpMemberDecorateString,
        };
        let value = value_words(it.decoration, it.value.unwrap_or(Attribute::UNIT), self.ir)?;
        self.out
            .annotations
            .add(opcode, &[&[id], member.as_slice(), &[it.decoration.to_bits()], &value])
    }

    /// A buffer's struct must be a `Block`, which MLIR's types may leave unsaid.
    pub(super) fn mark_block(&mut self, variable: PointerType) -> Result<()> {
        use StorageClass::*;
        let (ir, pointee) = (self.ir, variable.pointee(self.ir));
        let record = pointee.cast::<StructType>().or_else(|| member_type(pointee, 0, ir)?.cast());
        let is_buffer =
            matches!(variable.storage_class(ir), StorageBuffer | Uniform | PushConstant);
        let Some(record) = record.filter(|_| is_buffer) else { return Ok(()) };
        let is_marked = (record.decorations(ir).iter())
            .any(|each| matches!(each.decoration, Decoration::Block | Decoration::BufferBlock));
        let id = self.ty(*record)?;
        if is_marked || !self.ids.blocks.insert(id) {
            return Ok(());
        }
        self.decoration(id, None, Decoration::Block.into())
    }
}
