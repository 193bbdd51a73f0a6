//! Passes that make a `spirv.module` ready for a binary. Each is a function too.

mod abi;
mod layout;
mod link;
mod replace;
mod storage_classes;
mod update_vce;
mod wrap;

pub use abi::{SpirvLowerAbiAttrs, spirv_lower_abi_attrs};
pub use link::{SpirvLinkModules, link_modules, spirv_link_modules};
pub use storage_classes::{MapMemrefSpirvStorageClass, MemoryApi, map_memref_spirv_storage_class};
pub use update_vce::{SpirvUpdateVce, deduce_vce, spirv_update_vce};
pub use wrap::{SpirvWrapModule, spirv_wrap_module};
