//! Replacing types and attributes throughout some IR.

use isogloss::def::Element;
use isogloss::prelude::*;

/// Applies [`Element::replace`] to the attributes and value types of `root` and the ops inside it.
pub(super) fn replace_everywhere(
    root: Op,
    ir: &mut Ir,
    replace: impl Fn(Element, &Context) -> Option<Element>,
) -> Result<()> {
    for op in root.walk(ir).collect::<Vec<_>>() {
        let replaced = |old: Element, ir: &Ir| {
            let new = old.replace(ir, |part| replace(part, ir));
            new.map(|new| (new != old).then_some(new))
                .map_err(|error| op.error(ir, error.message()))
        };
        for attr in op.attrs(ir) {
            if let Some(Element::Attribute(new)) = replaced(attr.value.into(), ir)? {
                let name = attr.name.bytes(ir).to_vec();
                match op.inherent_attr(ir, &name) {
                    Some(_) => op.set_inherent_attr(ir, name, new)?,
                    None => op.set_discardable_attr(ir, name, new),
                }
            }
        }
        let blocks = op.regions(ir).flat_map(|region| region.blocks(ir));
        let values = blocks.flat_map(|block| block.arguments(ir)).chain(op.results(ir));
        for value in values.collect::<Vec<_>>() {
            if let Some(Element::Type(new)) = replaced(value.ty(ir).into(), ir)? {
                value.set_type(ir, new);
            }
        }
    }
    Ok(())
}
