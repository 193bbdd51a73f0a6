//! `--spirv-update-vce`

use std::collections::HashSet;
use std::fmt::Display;

use isogloss::prelude::*;

use crate::*;

/// Gives a module the least version, capabilities and extensions with which its target can run it.
#[pass]
pub fn spirv_update_vce(module: SpirvModuleOp, ir: &mut Ir) -> Result<()> {
    let env = TargetEnv::new(TargetEnvAttr::required(*module, ir)?.vce(ir), ir);
    let vce = deduce_vce(module, &env, ir)?;
    module.set_vce_triple(ir, Some(vce));
    Ok(())
}

/// What `module` needs of `env`.
///
/// Where any of several capabilities or extensions would do, it takes the first by name that `env`
/// has.
///
/// # Errors
/// At the first op that `env` cannot run.
pub fn deduce_vce(module: SpirvModuleOp, env: &TargetEnv, ir: &Ir) -> Result<VceAttr> {
    let mut deduced =
        Deduced { env, version: Version::V1_0, capabilities: Vec::new(), extensions: Vec::new() };
    let (mut known_types, mut symbols) = (HashSet::new(), SymbolTables::new());
    let mut retired = Vec::new();
    for op in module.walk_post_order(ir) {
        let mut needs = Needs::of_op(op, ir);
        for ty in types_of(op, ir).into_iter().filter(|ty| known_types.insert(*ty)) {
            needs.merge(Needs::of_type(ty, None, ir));
        }
        if has_form_of_1_4(op, &mut symbols, ir) {
            needs.min_version = needs.min_version.max(Some(Version::V1_4));
        }
        // A later target can still run a module of an earlier version.
        retired.extend(needs.max_version.take().map(|last| (op, last)));
        deduced.add(&needs).map_err(|error| op.error(ir, error.message()))?;
    }
    if let Some((op, last)) = retired.into_iter().find(|(_, last)| *last < deduced.version) {
        let least = deduced.version;
        let message = format!("it needs SPIR-V {last} or earlier, but its module needs {least}");
        return Err(op.error(ir, message));
    }
    let implied: Vec<_> = deduced.capabilities.iter().flat_map(|own| own.implied()).collect();
    add_new(&mut deduced.capabilities, implied.into_iter());
    Ok(VceAttr::get(ir, deduced.version, &deduced.capabilities, &deduced.extensions))
}

/// Whether it is an old instruction, used as only SPIR-V 1.4 and later allow.
fn has_form_of_1_4(op: Op, symbols: &mut SymbolTables, ir: &Ir) -> bool {
    if let Some(select) = op.cast::<SelectOp>(ir) {
        let is_composite = member_count(select.result(ir).ty(ir), ir).is_some();
        return is_composite && select.condition(ir).ty(ir) == Type::I1;
    }
    let Some(entry) = op.cast::<EntryPointOp>(ir) else { return false };
    (entry.interface(ir).elements(ir).iter())
        .filter_map(|name| symbols.lookup(ir, op, name.cast()?)?.cast::<GlobalVariableOp>(ir))
        .any(|shared| {
            !matches!(shared.storage_class(ir), StorageClass::Input | StorageClass::Output)
        })
}

struct Deduced<'a> {
    env: &'a TargetEnv,
    version: Version,
    capabilities: Vec<Capability>,
    extensions: Vec<Extension>,
}

impl Deduced<'_> {
    fn add(&mut self, needs: &Needs) -> Result<()> {
        let env = self.env;
        env.check(needs)?;
        self.version = needs.min_version.map_or(self.version, |least| least.max(self.version));
        needs.extensions.iter().try_for_each(|any| self.extend(any))?;
        for any in &needs.capabilities {
            let allowed = any.iter().copied().filter(|each| env.allows_capability(*each));
            let first = allowed.min_by_key(ToString::to_string);
            if let Some(new) = first.filter(|first| !self.capabilities.contains(first)) {
                self.capabilities.push(new);
                [new].into_iter().chain(new.implied()).try_for_each(|each| self.declare(each))?;
            }
        }
        Ok(())
    }

    fn raise(&mut self, least: Version, reason: impl Display) -> Result<()> {
        let has = self.env.version();
        ensure!(least <= has, "it needs {reason}, and so SPIR-V {least}, but the target has {has}");
        self.version = self.version.max(least);
        Ok(())
    }

    /// Adds one of `any`, if the target has one.
    fn extend(&mut self, any: &[Extension]) -> Result<()> {
        let allowed = any.iter().copied().filter(|each| self.env.allows_extension(*each));
        let Some(first) = allowed.min_by_key(ToString::to_string) else { return Ok(()) };
        add_new(&mut self.extensions, [first].into_iter());
        match first {
            // Its own text says so, and the grammar does not.
            Extension::SPV_EXT_mesh_shader => self.raise(Version::V1_4, first),
            _ => Ok(()),
        }
    }

    /// Adds what it takes to declare a capability.
    fn declare(&mut self, capability: Capability) -> Result<()> {
        let needs = Needs::of_case(capability);
        needs.min_version.map_or(Ok(()), |least| self.raise(least, capability))?;
        let usual = usual_version(capability).filter(|usual| self.env.allows_version(*usual));
        self.version = usual.map_or(self.version, |usual| usual.max(self.version));
        for any in needs.extensions {
            if !any.iter().any(|each| self.extensions.contains(each)) {
                self.extend(any)?;
            }
        }
        Ok(())
    }
}

/// An extension gives these to any version, but MLIR insists on this one. So they get it where the
/// target has it.
fn usual_version(capability: Capability) -> Option<Version> {
    use Capability::*;
    match capability {
        VulkanMemoryModel => Some(Version::V1_5),
        DotProduct | CooperativeMatrixKHR => Some(Version::V1_6),
        _ => None,
    }
}
