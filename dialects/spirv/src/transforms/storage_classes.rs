//! `--map-memref-spirv-storage-class`

use std::cell::Cell;

use isogloss::def::Element;
use isogloss::prelude::*;

use super::replace::replace_everywhere;
use crate::*;

/// Whose numbering of memory spaces to follow.
#[enum_def]
#[non_exhaustive]
pub enum MemoryApi {
    Vulkan,
    #[case("opencl")]
    OpenCl,
}

impl MemoryApi {
    fn storage_class(self, space: i64) -> Option<StorageClass> {
        use StorageClass::*;
        Some(match (self, space) {
            (Self::Vulkan, 0) => StorageBuffer,
            (Self::OpenCl, 0) => CrossWorkgroup,
            (_, 1) => Generic,
            (_, 3) => Workgroup,
            (Self::Vulkan, 4) => Uniform,
            (_, 5) => Private,
            (_, 6) => Function,
            (Self::Vulkan, 7) => PushConstant,
            (Self::Vulkan, 8) | (Self::OpenCl, 4) => UniformConstant,
            (Self::Vulkan, 9) => Input,
            (Self::Vulkan, 10) => Output,
            (Self::Vulkan, 11) => PhysicalStorageBuffer,
            (Self::Vulkan, 12) | (Self::OpenCl, 7) => Image,
            _ => return None,
        })
    }
}

/// Turns the numbered memory spaces of memrefs into storage classes.
#[pass(depends(Spirv))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapMemrefSpirvStorageClass {
    /// Whose numbers they are, unless a `spirv.target_env` has `Kernel` or `Shader`.
    #[option(default = MemoryApi::Vulkan)]
    pub client_api: MemoryApi,
}

impl Pass for MapMemrefSpirvStorageClass {
    fn run(&self, op: Op, cx: &mut PassContext) -> Result<()> {
        let api = match TargetEnvAttr::lookup(op, cx).map(|attr| TargetEnv::new(attr.vce(cx), cx)) {
            Some(env) if env.allows_capability(Capability::Kernel) => MemoryApi::OpenCl,
            Some(env) if env.allows_capability(Capability::Shader) => MemoryApi::Vulkan,
            _ => self.client_api,
        };
        map_memref_spirv_storage_class(op, cx, api)
    }
}

/// Gives each memref inside `op` the storage class that its memory space stands for.
///
/// # Errors
/// If a memory space stands for none.
pub fn map_memref_spirv_storage_class(op: Op, ir: &mut Ir, api: MemoryApi) -> Result<()> {
    let unknown = Cell::new(None);
    replace_everywhere(op, ir, |element, cx| {
        let Element::Type(ty) = element else { return None };
        let new = ty.is_memref().then(|| with_storage_class(ty, api, cx))?;
        unknown.set(unknown.get().or(new.is_none().then_some(ty)));
        new.map(Element::Type)
    })?;
    let Some(ty) = unknown.get() else { return Ok(()) };
    let has_it = |user: &Op| types_of(*user, ir).contains(&ty);
    let user = op.walk(ir).find(has_it).unwrap_or(op);
    Err(user.error(ir, format_args!("no storage class stands for the memory space of {ty}")))
}

fn with_storage_class(ty: Type, api: MemoryApi, cx: &Context) -> Option<Type> {
    let class = |space: Option<Attribute>| match space {
        Some(space) if space.cast::<StorageClass>().is_some() => Some(space),
        Some(space) => api.storage_class(space.cast::<IntegerAttr>()?.to_i64(cx)?).map(Into::into),
        None => api.storage_class(0).map(Into::into),
    };
    let element = ty.element_or_self(cx);
    Some(match ty.cast::<MemRefType>() {
        Some(old) => {
            let space = class(old.memory_space(cx))?;
            *MemRefType::get(cx, old.shape(cx), element, old.layout(cx), Some(space))
        }
        None => {
            let space = class(ty.cast::<UnrankedMemRefType>()?.memory_space(cx))?;
            *UnrankedMemRefType::get(cx, element, Some(space))
        }
    })
}
