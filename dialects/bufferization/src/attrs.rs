//! The attributes that tell bufferization about other dialects' ops.

use isogloss::prelude::*;

use crate::Bufferization;

#[implement]
impl VerifyDialectAttrs for Bufferization {
    fn verify_op_attr(&self, op: Op, attr: NamedAttr, ir: &Ir) -> Result<()> {
        let name = attr.name.text(ir);
        ensure!(
            name == "bufferization.manual_deallocation",
            "an op cannot have the attribute '{name}'"
        );
        let changes_life =
            |effect: &Effect| matches!(effect.kind, EffectKind::Allocate | EffectKind::Free);
        let own_effects = ir.cast::<dyn MemoryEffects>(op).map(|known| known.effects(ir));
        ensure!(
            own_effects.is_some_and(|effects| effects.iter().any(changes_life)),
            "'{name}' is only for ops that allocate or free"
        );
        Ok(())
    }

    fn verify_argument_attr(&self, function: Op, _: usize, attr: NamedAttr, ir: &Ir) -> Result<()> {
        let (name, value) = (attr.name.text(ir), attr.value);
        match &*name {
            "bufferization.writable" => {
                ensure!(BoolAttr::accepts(value, ir), "'{name}' must be true or false");
                ensure!(!function.region(ir, 0).is_empty(ir), "a declaration cannot have '{name}'");
            }
            "bufferization.access" => {
                let word = value.cast::<StringAttr>().and_then(|word| word.to_str(ir));
                ensure!(
                    matches!(word, Some("none" | "read" | "write" | "read-write")),
                    "'{name}' must be \"none\", \"read\", \"write\" or \"read-write\""
                );
            }
            "bufferization.buffer_layout" => {
                ensure!(
                    ir.cast::<dyn MemRefLayout>(value).is_some(),
                    "'{name}' must be a memref layout"
                );
            }
            _ => bail!("an argument cannot have the attribute '{name}'"),
        }
        Ok(())
    }
}
