//! Ops that are declared by a formula: their checks and their syntax.

use isogloss::def::OpDef;
use isogloss::prelude::*;

use super::{Application, Formula, MEMOIZED_MAPS};
use crate::syntax::{Operands, parse_maps, print_operands};
use crate::{IndexingMaps, IteratorType, Linalg, StructuredOp};

/// An op declared with [`named_ops!`](crate::named_ops).
pub trait NamedOp: DefinedOp {
    /// What it computes.
    const FORMULA: &'static Formula;

    /// Begins the op, with the body that its formula implies and a result for each output that is a
    /// tensor. Its `build` leaves those to the caller.
    fn apply(
        inputs: impl IntoIterator<Item = Value>,
        outputs: impl IntoIterator<Item = Value>,
    ) -> Application<Self> {
        Application::new(Self::FORMULA, Operands::new(inputs, outputs))
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! __implement_named {
    ($op:ident) => {
        const _: () = {
            use $crate::__private::prelude::*;

            #[implement]
            impl $crate::Structured for $op {
                fn input_count(&self, ir: &Ir) -> usize {
                    self.inputs(ir).len()
                }

                fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr> {
                    <$op as $crate::NamedOp>::FORMULA.maps_of(**self, ir)
                }

                fn iterator_types(&self, ir: &Ir) -> Vec<$crate::IteratorType> {
                    <$op as $crate::NamedOp>::FORMULA.loops_of(**self, ir)
                }

                fn formula(&self) -> Option<&'static $crate::Formula> {
                    Some(<$op as $crate::NamedOp>::FORMULA)
                }
            }

            #[implement]
            impl OpSyntax for $op {
                fn parse(p: &mut Parser<'_>) -> Result<OpState> {
                    $crate::__private::parse_named(<$op as $crate::NamedOp>::FORMULA, $op::def(), p)
                }

                fn print(&self, p: &mut Printer<'_>) {
                    $crate::__private::print_named(<$op as $crate::NamedOp>::FORMULA, **self, p)
                }

                fn fits(&self, ir: &Ir) -> bool {
                    <$op as $crate::NamedOp>::FORMULA.is_body_of(**self, ir)
                }
            }
        };
        $crate::implement_structured!($op);
    };
}

impl Formula {
    #[doc(hidden)]
    pub fn maps_of(&self, op: Op, ir: &Ir) -> Vec<AffineMapAttr> {
        self.maps(&op.operands(ir).to_vec(), &|name| op.inherent_attr(ir, name), ir)
    }

    #[doc(hidden)]
    pub fn loops_of(&self, op: Op, ir: &Ir) -> Vec<IteratorType> {
        self.loops(&op.operands(ir).to_vec(), ir)
    }

    pub(crate) fn verify(&self, op: StructuredOp, ir: &Ir) -> Result<()> {
        let operands = op.operands(ir).to_vec();
        self.check_operands(&operands, op.inputs(ir).len(), ir)?;
        self.check_maps(&operands, &|name| op.inherent_attr(ir, name), ir)?;
        // MLIR would believe the copy, and so compute something else.
        if let Some(copy) = op.discardable_attr(ir, MEMOIZED_MAPS).filter(|_| self.is_memoized()) {
            let is_current = IndexingMaps::read(copy, ir) == Some(op.indexing_maps(ir));
            ensure!(is_current, "'{MEMOIZED_MAPS}' differs from its maps, and must be removed");
        }
        Ok(())
    }

    fn is_memoized(&self) -> bool {
        !self.0.has_maps && !self.has_any_rank()
    }
}

#[doc(hidden)]
pub fn parse_named(formula: &Formula, def: &OpDef, p: &mut Parser<'_>) -> Result<OpState> {
    let mut state = p.new_state();
    if formula.0.has_maps {
        parse_maps(p, &mut state)?;
    }
    let operands = Operands::parse_with_results(p, &mut state)?;
    formula.check_operands(&operands.all, operands.inputs, p)?;
    let is_memoized = formula.is_memoized() && def.dialect() == Dialect::of::<Linalg>();
    let name = if is_memoized { MEMOIZED_MAPS } else { "indexing_maps" };
    if (is_memoized || formula.0.has_maps) && state.attr(p, name).is_none() {
        let maps = formula.own_maps(&operands.all, &|name| state.attr(p, name), p);
        state.add_attr(p, name, IndexingMaps::make(maps, p))?;
    }
    let (body, cast) = (p.create_region(), state.attr(p, "cast"));
    formula.fill_body(&mut Builder::new(p), body, &operands.all, &|_| cast)?;
    state.add_regions([body]);
    Ok(state)
}

#[doc(hidden)]
pub fn print_named(formula: &Formula, op: Op, p: &mut Printer<'_>) {
    let ir = p.ir();
    let attrs = |name: &str| op.inherent_attr(ir, name);
    if let Some(maps) = attrs("indexing_maps") {
        let own = formula.own_maps(&op.operands(ir).to_vec(), &attrs, ir);
        if IndexingMaps::read(maps, ir) != Some(own) {
            p.print((" indexing_maps = ", maps));
        }
    }
    p.attr_dict(op, &[MEMOIZED_MAPS, if formula.0.has_maps { "indexing_maps" } else { "" }]);
    print_operands(p, op, formula.input_count());
    p.arrow_types(op.results(ir).types());
}
