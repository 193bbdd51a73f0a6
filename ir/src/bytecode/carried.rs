//! Content that is carried along without being understood.
//!
//! It holds indices into the tables of the file that it came from, and no one can say where. So it
//! can only be written out together with those tables, whole and in order.

use super::read::Origin;
use crate::builtin::{OpaqueAttr, OpaqueType};
use crate::def::Element;
use crate::util::HashSet;
use crate::{Diagnostic, Ir, Op, Result};

/// Names an entry of a bytecode file, in an encoding that only its unregistered dialect knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EncodedEntry {
    pub(super) file: u64,
    pub(super) index: usize,
    /// Whether it indexes the properties of ops, and not the attributes or types.
    pub(super) is_properties: bool,
}

impl EncodedEntry {
    /// What messages show of it.
    pub(crate) fn description(self) -> Vec<u8> {
        format!("bytecode entry {}", self.index).into()
    }
}

/// The entry that stands for `element`, and its dialect.
pub(super) fn encoded(element: Element, ir: &Ir) -> Option<(EncodedEntry, &str)> {
    match element {
        Element::Type(ty) => {
            ty.cast::<OpaqueType>().and_then(|ty| Some((ty.encoded(ir)?, ty.dialect(ir))))
        }
        Element::Attribute(attr) => {
            attr.cast::<OpaqueAttr>().and_then(|attr| Some((attr.encoded(ir)?, attr.dialect(ir))))
        }
    }
}

/// Why some IR is tied to the file that it was read from.
pub(super) struct Tie<'a> {
    pub origin: &'a Origin,
    op: Op,
    /// The dialect whose content is opaque. If there is none, the op is unloaded.
    pub dialect: Option<String>,
}

impl Tie<'_> {
    pub fn error(&self, ir: &Ir, consequence: &str) -> Diagnostic {
        match &self.dialect {
            Some(dialect) => self.op.error(ir, format_args!("it has data that only the unregistered dialect '{dialect}' can read, so it {consequence}")),
            None => self.op.error(ir, format_args!("its regions are not loaded, so it {consequence}")),
        }
    }
}

/// The file that `root` is tied to, if any. Fails if there are two.
pub(super) fn find_tie(root: Op, ir: &Ir) -> Result<Option<Tie<'_>>> {
    let mut found: Option<Tie<'_>> = None;
    let (mut walk, mut seen) = (root.walk(ir), HashSet::default());
    while let Some(op) = walk.next().filter(|_| ir.has_opaque_bytecode() || !ir.origins.is_empty())
    {
        let mut ties: Vec<(u64, Option<&str>)> = Vec::new();
        let name = op.name(ir);
        ties.extend(
            ir.origins
                .with_private_data(name.dialect_name(ir))
                .map(|(file, dialect)| (file, Some(dialect))),
        );
        let mut elements: Vec<Element> = op.results(ir).types().map(Into::into).collect();
        elements.extend(
            op.properties(ir)
                .into_iter()
                .chain(op.discardable_dict(ir).map(Into::into))
                .chain([*op.location(ir)])
                .map(Element::from),
        );
        match ir.origins.file_of_unloaded(op) {
            Some(file) => {
                ties.push((file, None));
                walk.skip_regions();
            }
            None => {
                let arguments = op
                    .regions(ir)
                    .flat_map(|region| region.blocks(ir))
                    .flat_map(|block| block.arguments(ir));
                elements.extend(arguments.flat_map(|argument| {
                    [Element::from(argument.ty(ir)), argument.location(ir).0.into()]
                }));
            }
        }
        while let Some(element) = elements.pop() {
            if !element.raw().is_inline() && seen.insert(element) {
                ties.extend(
                    encoded(element, ir).map(|(entry, dialect)| (entry.file, Some(dialect))),
                );
                element.for_each_child(ir, |child| elements.push(child));
            }
        }
        for (file, dialect) in ties {
            let origin = ir.origins.get(file).ok_or_else(|| {
                op.error(ir, "it has opaque data from a file that was read into another `Ir`")
            })?;
            let tie = || Tie { origin, op, dialect: dialect.map(Into::into) };
            match &found {
                Some(first) if first.origin.id != file => {
                    return Err(tie().error(
                        ir,
                        "cannot be written together with such content of another file",
                    ));
                }
                Some(Tie { dialect: Some(_), .. }) => {}
                Some(_) if dialect.is_none() => {}
                _ => found = Some(tie()),
            }
        }
    }
    Ok(found)
}

impl Op {
    /// Fails if this op holds something that text has no form for: data of a dialect that is not
    /// registered, in that dialect's own bytecode encoding, or regions that are not loaded.
    pub fn check_printable(self, ir: &Ir) -> Result<()> {
        find_tie(self, ir)?.map_or(Ok(()), |tie| Err(tie.error(ir, "cannot be printed as text")))
    }
}
