//! The loops of a formula, and the interfaces that depend on them.

use proc_macro2::Ident;
use syn::Result;

use super::{Checker, Indexing, Node, check_distinct};
use crate::refuse;
use crate::subscript::Subscript;

pub struct Loop {
    pub counter: Ident,
    pub is_reduction: bool,
}

impl Checker<'_> {
    fn subscripts(&self, operand: usize) -> &[Subscript] {
        self.indexing[operand].as_ref().map_or(&[], Indexing::subscripts)
    }

    fn is_indexed_by(&self, operand: usize, counter: &Ident) -> bool {
        self.subscripts(operand).iter().any(|it| it.as_counter() == Some(counter))
    }

    pub(super) fn loops(&self) -> Result<Vec<Loop>> {
        let (inputs, all) = (self.formula.inputs.len(), self.operands.len());
        let mut used: Vec<&Ident> = Vec::new();
        let subscripts = (inputs..all).chain(0..inputs).flat_map(|at| self.subscripts(at));
        for counter in subscripts.flat_map(Subscript::counters) {
            if !used.contains(&counter) {
                used.push(counter);
            }
        }
        let indices = self.nodes.iter().filter_map(|(node, _)| match node {
            Node::Index(counter) => Some(counter),
            _ => None,
        });
        let listed = self.formula.loops.iter().flat_map(|(_, listed)| listed);
        for counter in used.iter().copied().chain(indices).chain(listed) {
            if !(0..all).any(|at| self.is_indexed_by(at, counter)) {
                refuse!(
                    counter,
                    "nothing gives the size of the loop `{counter}`: it must be a whole subscript of some operand"
                );
            }
        }
        if let Some((clause, listed)) = &self.formula.loops {
            check_distinct(listed)?;
            if let Some(missing) = used.iter().find(|counter| !listed.contains(counter)) {
                refuse!(clause, "`loops` must list every loop, but lacks `{missing}`");
            }
            used = listed.iter().collect();
        }
        (inputs..all).try_for_each(|output| self.check_output(output, &used))?;
        let describe = |counter: &Ident| Loop {
            counter: counter.clone(),
            is_reduction: !(inputs..all).all(|output| self.is_indexed_by(output, counter)),
        };
        let loops: Vec<_> = used.into_iter().map(describe).collect();
        self.check_interfaces(&loops)?;
        Ok(loops)
    }

    fn check_output(&self, output: usize, loops: &[&Ident]) -> Result<()> {
        let name = &self.operands[output].name;
        if self.subscripts(output).iter().any(|it| it.as_counter().is_none()) {
            refuse!(name, "each subscript of the output `{name}` must be a loop, and no more");
        }
        match loops.iter().find(|counter| !self.is_indexed_by(output, counter)) {
            Some(counter) if !self.is_read[output] => refuse!(
                counter,
                "`{name}` has no subscript `{counter}`, so each element would be overwritten: reduce with `+=`, `max=` or the like"
            ),
            _ => Ok(()),
        }
    }

    /// The verifiers of these interfaces check the rest, on each op.
    fn check_interfaces(&self, loops: &[Loop]) -> Result<()> {
        let (inputs, outputs) = (self.formula.inputs.len(), self.formula.outputs.len());
        let reduces = outputs == 1 && loops.iter().any(|it| it.is_reduction);
        let is_plain = |at| self.subscripts(at).iter().all(|it| it.as_counter().is_some());
        for path in &self.formula.interfaces {
            let is = |name| path.segments.last().is_some_and(|last| last.ident == name);
            if is("Contraction") && !(reduces && inputs == 2 && (0..2).all(is_plain)) {
                refuse!(
                    path,
                    "a contraction reduces two inputs, whose subscripts are plain loops, into one output"
                );
            }
            if is("Convolution") && !(reduces && inputs >= 2 && !is_plain(0) && is_plain(1)) {
                refuse!(
                    path,
                    "a convolution reduces an image, with a subscript such as `w + kw`, and a filter into one output"
                );
            }
        }
        Ok(())
    }
}
