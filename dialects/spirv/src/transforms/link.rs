//! `--spirv-link-modules`

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hasher};

use isogloss::def::Element;
use isogloss::prelude::*;

use super::replace::replace_everywhere;
use crate::*;

/// Replaces the `spirv.module`s directly inside a module with one that holds all their symbols.
#[pass]
pub fn spirv_link_modules(outer: ModuleOp, ir: &mut Ir) -> Result<()> {
    let modules: Vec<SpirvModuleOp> =
        outer.block(ir).ops(ir).filter_map(|op| op.cast(ir)).collect();
    if let [first, _, ..] = modules[..] {
        link_modules(&modules, ir)?.move_to(ir, InsertPoint::Before(*first));
        modules.into_iter().for_each(|module| module.erase(ir));
    }
    Ok(())
}

/// A new, detached module with copies of all that `modules` hold, and the first one's name.
///
/// A symbol whose name is taken gets a suffix. Imports are joined to exports, and equal symbols are
/// merged.
///
/// # Errors
/// If there is no module, or they differ in their models or targets.
pub fn link_modules(modules: &[SpirvModuleOp], ir: &mut Ir) -> Result<SpirvModuleOp> {
    let Some((first, others)) = modules.split_first() else { bail!("there is no module to link") };
    let kind = |module: &SpirvModuleOp| {
        (module.addressing_model(ir), module.memory_model(ir), TargetEnvAttr::lookup(**module, ir))
    };
    if let Some(odd) = others.iter().find(|other| kind(other) != kind(first)) {
        let message =
            "its addressing model, memory model or target differs from the first module's";
        return Err(odd.error(ir, message));
    }
    let copies: Vec<_> =
        modules.iter().map(|old| old.deep_clone(ir, &mut Mapping::new())).collect();
    let linked = copies[0].cast::<SpirvModuleOp>(ir).expect("it is a copy of one");
    let vce = joint_vce(modules, ir);
    linked.set_vce_triple(ir, vce);
    let outcome = gather(linked, &copies, ir).and_then(|original_names| {
        resolve_imports(linked, ir)?;
        while merge_equals(linked, &original_names, ir)? {}
        check_exports(linked, ir)
    });
    copies[usize::from(outcome.is_ok())..].iter().for_each(|copy| copy.erase(ir));
    outcome.map(|()| linked)
}

/// All that the modules need, if each says what it does.
fn joint_vce(modules: &[SpirvModuleOp], ir: &Ir) -> Option<VceAttr> {
    let (mut version, mut capabilities, mut extensions) = (Version::V1_0, Vec::new(), Vec::new());
    for module in modules {
        let vce = module.vce_triple(ir)?;
        version = version.max(vce.version(ir));
        add_new(&mut capabilities, vce.capabilities(ir).iter().copied());
        add_new(&mut extensions, vce.extensions(ir).iter().copied());
    }
    Some(VceAttr::get(ir, version, &capabilities, &extensions))
}

type Names = HashMap<StringAttr, StringAttr>;

fn symbols(module: Op, ir: &Ir) -> Vec<(Op, StringAttr)> {
    module.region(ir, 0).ops(ir).filter_map(|op| Some((op, op.symbol_name(ir)?))).collect()
}

/// Moves all into `linked`, the first of `modules`. Returns what each renamed symbol was called.
fn gather(linked: SpirvModuleOp, modules: &[Op], ir: &mut Ir) -> Result<Names> {
    let all = modules.iter().flat_map(|module| symbols(*module, ir));
    let mut taken: HashSet<_> = all.map(|(_, name)| name).collect();
    let (mut placed, mut original_names, mut suffix) = (HashSet::new(), Names::new(), 0);
    let block = linked.ensure_block(ir);
    for module in modules {
        let mut renamed = Names::new();
        for (symbol, old) in symbols(*module, ir) {
            if !placed.insert(old) {
                let mut new = old;
                while !taken.insert(new) {
                    suffix += 1;
                    new = StringAttr::get(ir, format!("{}_{suffix}", old.text(ir)));
                }
                symbol.set_symbol_name(ir, new)?;
                renamed.insert(old, new);
                original_names.insert(new, old);
            }
        }
        redirect(*module, &renamed, ir)?;
        for op in module.region(ir, 0).ops(ir).collect::<Vec<_>>() {
            op.move_to(ir, InsertPoint::End(block));
        }
    }
    Ok(original_names)
}

/// Changes the references inside `module`, also those in types.
fn redirect(module: Op, names: &Names, ir: &mut Ir) -> Result<()> {
    if names.is_empty() {
        return Ok(());
    }
    if let Some((op, size)) =
        sizes_in_named_structs(module, ir).find(|(_, n)| names.contains_key(n))
    {
        let message = format!("a struct with a name is sized by {size}, which cannot be renamed");
        return Err(op.error(ir, message));
    }
    replace_everywhere(module, ir, |element, cx| {
        let new = names.get(&element.as_attribute()?.cast::<SymbolRefAttr>()?.leaf(cx))?;
        Some(Element::Attribute(SymbolRefAttr::get(cx, *new, &[]).into()))
    })?;
    let entries = module.region(ir, 0).ops(ir).filter_map(|op| op.cast::<EntryPointOp>(ir));
    for entry in entries.collect::<Vec<_>>() {
        let mut distinct = Vec::new();
        add_new(&mut distinct, entry.interface(ir).elements(ir).iter().copied());
        let distinct = ArrayAttr::get(ir, &distinct);
        entry.set_interface(ir, distinct);
    }
    Ok(())
}

/// The constants that size arrays inside named structs, whose bodies can never change.
fn sizes_in_named_structs(module: Op, ir: &Ir) -> impl Iterator<Item = (Op, StringAttr)> {
    let used = module.walk(ir).flat_map(|op| types_of(op, ir).into_iter().map(move |ty| (op, ty)));
    let mut pending: Vec<_> = used.map(|(op, ty)| (op, ty, false)).collect();
    let (mut seen, mut sizes) = (HashSet::new(), Vec::new());
    while let Some((op, ty, is_fixed)) = pending.pop() {
        if seen.insert((ty, is_fixed)) {
            let array = ty.cast::<SpecArrayType>().filter(|_| is_fixed);
            sizes.extend(array.map(|array| (op, array.count(ir).leaf(ir))));
            let is_named = ty.cast::<StructType>().is_some_and(|own| !own.name(ir).is_empty());
            pending
                .extend(inner_types(ty, ir).into_iter().map(|ty| (op, ty, is_fixed || is_named)));
        }
    }
    sizes.into_iter()
}

/// The name under which a symbol is imported, or else that under which it is exported.
fn linkage_name(symbol: Op, imported: bool, ir: &Ir) -> Option<StringAttr> {
    let linkage = symbol.attr(ir, "linkage_attributes")?.cast::<LinkageAttr>()?;
    ((linkage.linkage_type(ir).0 == LinkageType::Import) == imported)
        .then(|| linkage.linkage_name(ir))
}

fn resolve_imports(module: SpirvModuleOp, ir: &mut Ir) -> Result<()> {
    let (all, mut resolved) = (symbols(*module, ir), Names::new());
    let exports = all.iter().rev().filter_map(|own| Some((linkage_name(own.0, false, ir)?, *own)));
    let exports: HashMap<_, _> = exports.collect();
    for (import, name) in all {
        let found = linkage_name(import, true, ir).and_then(|wanted| exports.get(&wanted));
        let Some((export, exported_name)) = found else { continue };
        if ["function_type", "type"].iter().any(|ty| import.attr(ir, ty) != export.attr(ir, ty)) {
            return Err(import.error(ir, "what it imports is exported with another type"));
        }
        resolved.insert(name, *exported_name);
        import.erase(ir);
    }
    redirect(*module, &resolved, ir)
}

fn check_exports(module: SpirvModuleOp, ir: &Ir) -> Result<()> {
    let mut exported = HashSet::new();
    for (symbol, _) in symbols(*module, ir) {
        if let Some(name) = linkage_name(symbol, false, ir).filter(|name| !exported.insert(*name)) {
            return Err(symbol.error(ir, format_args!("something else is exported as {name} too")));
        }
    }
    Ok(())
}

/// Whether two of these that look alike are one thing. Plain variables are each their own memory,
/// and a specialization constant is known by its id.
fn can_merge(symbol: Op, ir: &Ir) -> bool {
    let has = |name: &str| symbol.attr(ir, name).is_some();
    match symbol.cast::<GlobalVariableOp>(ir) {
        Some(variable) => {
            let is_pushed = variable.storage_class(ir) == StorageClass::PushConstant;
            is_pushed || ["binding", "built_in", "linkage_attributes"].into_iter().any(has)
        }
        None => !symbol.is::<SpecConstantOp>(ir) || has("spec_id"),
    }
}

/// Merges each symbol into an earlier one that differs only in name. That can make their users
/// equal in turn, so it returns whether it merged any.
fn merge_equals(module: SpirvModuleOp, original_names: &Names, ir: &mut Ir) -> Result<bool> {
    let mut declarations: HashMap<StringAttr, Vec<Op>> = HashMap::new();
    for op in module.body(ir).ops(ir) {
        let subject = ["fn", "graph"].iter().find_map(|name| op.inherent_attr(ir, name)?.cast());
        if let Some(subject) = subject.map(|name: SymbolRefAttr| name.leaf(ir)) {
            declarations.entry(subject).or_default().push(op);
        }
    }
    let (mut kept, mut merged) = (HashMap::<_, Vec<(Op, StringAttr)>>::new(), Names::new());
    for (symbol, name) in symbols(*module, ir) {
        if !can_merge(symbol, ir) {
            continue;
        }
        // The host knows an entry point by its name, and launches it in its modes.
        let own = declarations.remove(&name).unwrap_or_default();
        let known_as = (!own.is_empty()).then(|| *original_names.get(&name).unwrap_or(&name));
        let modes = own.iter().map(|op| DictionaryAttr::get(ir, op.attrs(ir)).without(ir, "fn"));
        let mut hasher = DefaultHasher::new();
        symbol.walk(ir).skip(1).for_each(|op| op.hash_head(ir, &mut hasher));
        let head = DictionaryAttr::get(ir, symbol.attrs(ir)).without(ir, "sym_name");
        let key = (head, hasher.finish(), known_as, modes.collect::<Vec<_>>());
        let alike = kept.entry(key).or_default();
        for (earlier, earlier_name) in alike.iter() {
            symbol.set_symbol_name(ir, *earlier_name)?;
            if symbol.is_equivalent(ir, *earlier) {
                merged.insert(name, *earlier_name);
                break;
            }
        }
        if merged.contains_key(&name) {
            own.into_iter().chain([symbol]).for_each(|op| op.erase(ir));
        } else {
            symbol.set_symbol_name(ir, name)?;
            alike.push((symbol, name));
        }
    }
    redirect(*module, &merged, ir)?;
    Ok(!merged.is_empty())
}
