//! Attributes that describe targets, and how a function meets the outside.

use isogloss::prelude::*;

use crate::*;

/// A version, with capabilities and extensions: what a module needs, or a target has.
#[attr_def(dialect = Spirv, name = "vce",
           format = "`<` $version `,` ` ` `[` $capabilities `]` `,` ` ` `[` $extensions `]` `>`")]
pub struct VceAttr {
    version: Version,
    capabilities: Vec<Capability>,
    extensions: Vec<Extension>,
}

/// What a device and its driver allow. [`TargetEnv`] answers questions about it.
#[attr_def(dialect = Spirv, name = "target_env")]
pub struct TargetEnvAttr {
    vce: VceAttr,
    client_api: ClientApi,
    vendor: Vendor,
    device_type: DeviceType,
    device_id: Option<u32>,
    limits: ResourceLimitsAttr,
}

impl TargetEnvAttr {
    /// The name under which an op holds it, for all the ops inside.
    pub const NAME: &str = "spirv.target_env";
}

#[implement]
impl AttrSyntax for TargetEnvAttr {
    fn parse(p: &mut Parser<'_>, _: Option<Type>) -> Result<Attribute> {
        const UNKNOWN_ID: u32 = i32::MAX as u32;
        p.enclosed("<", ">", |p| {
            let vce = p.parse()?;
            p.expect(",")?;
            let (mut api, mut vendor) = (ClientApi::Unknown, Vendor::Unknown);
            let (mut device, mut id) = (DeviceType::Unknown, None);
            if p.eat("api") {
                p.expect("=")?;
                api = p.parse()?;
                p.expect(",")?;
            }
            if p.peek_keyword().is_some() {
                vendor = p.parse()?;
                if p.eat(":") {
                    device = p.parse()?;
                    id =
                        p.eat(":").then(|| p.integer()).transpose()?.filter(|id| *id != UNKNOWN_ID);
                }
                p.expect(",")?;
            }
            let limits = p.parse()?;
            Ok(Self::get(p, vce, api, vendor, device, id, limits).into())
        })
    }

    fn print(&self, p: &mut Printer<'_>) {
        let cx = p.ir();
        p.print(("<", self.vce(cx)));
        if self.client_api(cx) != ClientApi::Unknown {
            p.print(format_args!(", api={}", self.client_api(cx)));
        }
        if self.vendor(cx) != Vendor::Unknown {
            p.print(format_args!(", {}", self.vendor(cx)));
            if self.device_type(cx) != DeviceType::Unknown {
                p.print(format_args!(":{}", self.device_type(cx)));
                self.device_id(cx).into_iter().for_each(|id| p.print((":", id)));
            }
        }
        p.print((", ", self.limits(cx), ">"));
    }
}

/// How much a device can do at once. The defaults are the least that Vulkan promises.
#[attr_def(dialect = Spirv, name = "resource_limits", format = "`<` struct(params) `>`")]
pub struct ResourceLimitsAttr {
    #[param(default = 16384)]
    max_compute_shared_memory_size: i32,
    #[param(default = 128)]
    max_compute_workgroup_invocations: i32,
    #[param(default = i32_array(cx, [128, 128, 64]))]
    max_compute_workgroup_size: ArrayAttr,
    #[param(default = 32)]
    subgroup_size: i32,
    min_subgroup_size: Option<i32>,
    max_subgroup_size: Option<i32>,
    cooperative_matrix_properties_khr: Option<ArrayAttr>,
    cooperative_matrix_properties_nv: Option<ArrayAttr>,
}

impl ResourceLimitsAttr {
    /// The one with every default.
    pub fn least(cx: &Context) -> Self {
        Self::get(cx, 16384, 128, i32_array(cx, [128, 128, 64]), 32, None, None, None, None)
    }
}

/// A product of KHR cooperative matrices that a device can compute.
#[attr_def(dialect = Spirv, name = "coop_matrix_props_khr",
           format = "`<` struct(params) `>`")]
pub struct CooperativeMatrixPropertiesKhrAttr {
    m_size: u32,
    n_size: u32,
    k_size: u32,
    a_type: Type,
    b_type: Type,
    c_type: Type,
    result_type: Type,
    acc_sat: bool,
    scope: Angled<Scope>,
}

/// A product of NVIDIA's cooperative matrices that a device can compute.
#[attr_def(dialect = Spirv, name = "coop_matrix_props_nv", format = "`<` struct(params) `>`")]
pub struct CooperativeMatrixPropertiesNvAttr {
    m_size: i32,
    n_size: i32,
    k_size: i32,
    a_type: Type,
    b_type: Type,
    c_type: Type,
    result_type: Type,
    scope: Angled<Scope>,
}

/// Says that a function is an entry point, and how it is launched.
#[attr_def(dialect = Spirv, name = "entry_point_abi", format = "`<` struct(params) `>`")]
pub struct EntryPointAbiAttr {
    workgroup_size: Option<Vec<i32>>,
    subgroup_size: Option<i32>,
    target_width: Option<i32>,
}

impl EntryPointAbiAttr {
    /// The name under which a function holds it.
    pub const NAME: &str = "spirv.entry_point_abi";
}

/// Where an argument of an entry point is bound.
#[attr_def(dialect = Spirv, name = "interface_var_abi",
           format = "`<` `(` $descriptor_set `,` $binding `)` (`,` $storage_class^)? `>`")]
pub struct InterfaceVarAbiAttr {
    descriptor_set: u32,
    binding: u32,
    /// For a scalar, the memory that holds it.
    storage_class: Option<StorageClass>,
}

impl InterfaceVarAbiAttr {
    /// The name under which an argument holds it.
    pub const NAME: &str = "spirv.interface_var_abi";
}

/// The name by which a symbol is offered to other modules, or taken from one.
#[attr_def(dialect = Spirv, name = "linkage_attributes", format = "`<` struct(params) `>`")]
pub struct LinkageAttr {
    linkage_name: StringAttr,
    linkage_type: Angled<LinkageType>,
}

#[implement]
impl AttrAvailability for LinkageAttr {
    fn require(&self, cx: &Context, all: &mut Requirements) {
        Enum::require(self.linkage_type(cx).0, all);
    }
}

/// How loads through a pointer use one level of cache.
#[attr_def(dialect = Spirv, name = "cache_control_load_intel", format = "`<` struct(params) `>`")]
pub struct CacheControlLoadAttr {
    cache_level: u32,
    load_cache_control: LoadCacheControl,
}

/// How stores through a pointer use one level of cache.
#[attr_def(dialect = Spirv, name = "cache_control_store_intel", format = "`<` struct(params) `>`")]
pub struct CacheControlStoreAttr {
    cache_level: u32,
    store_cache_control: StoreCacheControl,
}

/// An enum as a parameter that is written like its attribute: `<Subgroup>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Angled<E>(pub E);

impl<E: AttrConstraint<Value = E> + Syntax> Syntax for Angled<E> {
    fn is_next(p: &Parser<'_>) -> bool {
        <E as AttrConstraint>::is_next(p)
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let attr = <E as AttrConstraint>::parse(p)?;
        E::read(attr, p).map(Self).ok_or_else(|| p.expected(E::describe()))
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print("<");
        Syntax::print(&self.0, p);
        p.print(">");
    }
}

/// An array of `i32`s, as the indices of composites and the operands of execution modes are held.
pub fn i32_array(cx: &Context, values: impl IntoIterator<Item = i32>) -> ArrayAttr {
    let attrs: Vec<_> = values.into_iter().map(|value| I32Attr::make(value, cx)).collect();
    ArrayAttr::get(cx, &attrs)
}

/// The numbers in an [`i32_array`].
pub(crate) fn i32_values(array: ArrayAttr, cx: &Context) -> impl Iterator<Item = i32> + Clone {
    array.elements(cx).iter().filter_map(|attr| I32Attr::read(*attr, cx))
}
