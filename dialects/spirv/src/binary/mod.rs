//! SPIR-V's binary form, to and from a `spirv.module`.

mod decorations;
mod layout;
mod read;
mod words;
mod write;

use isogloss::prelude::*;
use isogloss::register_translation;
use isogloss::translate::{ExportOptions, Translation};

pub use self::read::deserialize;
pub use self::write::serialize;
use crate::SpirvModuleOp;

register_translation!(Translation::import(
    "deserialize-spirv",
    "Read a SPIR-V binary as a spirv.module",
    |bytes, ir| deserialize(bytes, ir).map(|module| *module)
));

register_translation!(Translation::export(
    "serialize-spirv",
    "Write a spirv.module as a SPIR-V binary",
    export
));

fn export(root: Op, ir: &Ir, options: &ExportOptions) -> Result<Vec<u8>> {
    let modules: Vec<_> = root.walk(ir).filter_map(|op| op.cast::<SpirvModuleOp>(ir)).collect();
    let [module] = modules[..] else {
        let count = modules.len();
        return Err(root.error(ir, format!("a binary holds one spirv.module, but it has {count}")));
    };
    Ok(serialize(module, ir, options)?.into_iter().flat_map(u32::to_le_bytes).collect())
}
