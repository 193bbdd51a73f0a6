//! What a target allows.

use std::collections::HashSet;

use isogloss::conversion::Target;
use isogloss::prelude::*;

use crate::constraints::SpirvType;
use crate::*;

/// A version, capabilities and extensions, with all that they imply.
#[derive(Clone, Debug)]
pub struct TargetEnv {
    version: Version,
    capabilities: HashSet<Capability>,
    extensions: HashSet<Extension>,
}

impl TargetEnv {
    /// The one that has just these. [`TargetEnvAttr::vce`] gives those of a target.
    pub fn new(vce: VceAttr, cx: &Context) -> Self {
        let given = vce.capabilities(cx).iter().copied();
        Self {
            version: vce.version(cx),
            capabilities: given.clone().chain(given.flat_map(Capability::implied)).collect(),
            extensions: vce.extensions(cx).iter().copied().collect(),
        }
    }

    /// The one for `op`: that of [`TargetEnvAttr::lookup_or_default`].
    pub fn of(op: Op, ir: &Ir) -> Self {
        Self::new(TargetEnvAttr::lookup_or_default(op, ir).vce(ir), ir)
    }

    /// The greatest version that it takes.
    pub fn version(&self) -> Version {
        self.version
    }

    /// Whether it takes modules of this version.
    pub fn allows_version(&self, version: Version) -> bool {
        version <= self.version
    }

    /// Whether it has this extension, or a version that absorbed it.
    pub fn allows_extension(&self, extension: Extension) -> bool {
        self.extensions.contains(&extension)
            || extension.core_since().is_some_and(|since| since <= self.version)
    }

    /// Whether it has this capability, or one that implies it.
    pub fn allows_capability(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    /// Whether it runs OpenCL's kernels and no shaders.
    pub fn is_for_kernels(&self) -> bool {
        self.allows_capability(Capability::Kernel) && !self.allows_capability(Capability::Shader)
    }

    /// Fails with the first need that it does not meet.
    pub fn check(&self, needs: &Needs) -> Result<()> {
        let version = self.version;
        if let Some(least) = needs.min_version.filter(|least| version < *least) {
            bail!("it needs SPIR-V {least} or later, but the target has {version}");
        }
        if let Some(last) = needs.max_version.filter(|last| version > *last) {
            bail!("it needs SPIR-V {last} or earlier, but the target has {version}");
        }
        for any in &needs.extensions {
            let is_met = any.iter().any(|each| self.allows_extension(*each));
            ensure!(
                is_met,
                "it needs one of the extensions {}, which the target lacks",
                listed(*any)
            );
        }
        for any in &needs.capabilities {
            let is_met = any.iter().any(|each| self.allows_capability(*each));
            ensure!(
                is_met,
                "it needs one of the capabilities {}, which the target lacks",
                listed(*any)
            );
        }
        Ok(())
    }

    /// Fails if it cannot run `op`, apart from the ops inside that.
    pub fn check_op(&self, op: Op, ir: &Ir) -> Result<()> {
        if let Some(ty) = types_of(op, ir).into_iter().find(|ty| !SpirvType::accepts(*ty, ir)) {
            bail!("{ty} is not a type of SPIR-V");
        }
        self.check(&Needs::of_typed_op(op, ir))
    }

    /// A target for conversions, in which an op of this dialect is legal if it passes
    /// [`Self::check_op`]. It has no rule for other dialects.
    pub fn conversion_target(&self) -> Target {
        let env = self.clone();
        Target::new().legal_dialect_if::<Spirv>(move |op, ir| env.check_op(op, ir).is_ok())
    }
}

impl TargetEnvAttr {
    /// As [`Self::lookup`], but it is an error at `op` to find none.
    pub(crate) fn required(op: Op, ir: &Ir) -> Result<Self> {
        Self::lookup(op, ir).ok_or_else(|| {
            op.error(ir, format_args!("neither it nor a module around it has a '{}'", Self::NAME))
        })
    }

    /// The one on the nearest symbol table that has one, from `op` outwards.
    pub fn lookup(op: Op, ir: &Ir) -> Option<Self> {
        std::iter::successors(Some(op), |op| op.parent(ir))
            .filter(|op| op.has_trait::<HasSymbolTable>(ir))
            .find_map(|table| table.discardable_attr(ir, Self::NAME)?.cast())
    }

    /// As [`Self::lookup`], or else the least that Vulkan promises: SPIR-V 1.0 with `Shader`.
    pub fn lookup_or_default(op: Op, ir: &Ir) -> Self {
        Self::lookup(op, ir).unwrap_or_else(|| {
            let vce = VceAttr::get(ir, Version::V1_0, &[Capability::Shader], &[]);
            let limits = ResourceLimitsAttr::least(ir);
            Self::get(
                ir,
                vce,
                ClientApi::Unknown,
                Vendor::Unknown,
                DeviceType::Unknown,
                None,
                limits,
            )
        })
    }
}
