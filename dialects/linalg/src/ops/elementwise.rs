//! `linalg.elementwise`

use isogloss::prelude::*;

use super::YieldOp;
use crate::implied_body::ActualBody;
use crate::syntax::{Operands, parse_maps, print_operands};
use crate::{ElementwiseKind, IndexingMaps, IteratorType, Linalg, Structured, fill_body, rank};

/// Applies the function `kind` to each element. Its maps may transpose or broadcast the inputs.
#[op(dialect = Linalg, name = "elementwise", segments(operands),
     traits(RecursiveMemoryEffects, SingleBlockImplicitTerminator<YieldOp>))]
pub struct ElementwiseOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<dyn ShapedType>>,
    kind: Attr<ElementwiseKind>,
    #[attr(rename = "indexing_maps")]
    maps: Option<Attr<IndexingMaps>>,
    results: Vec<OpResult<RankedTensorType>>,
    #[blocks(1)]
    body: Region,
}

fn loop_count(operands: &[Value], ir: &Ir) -> usize {
    operands.last().map_or(0, |output| rank(*output, ir))
}

fn identity_maps(operands: &[Value], ir: &Ir) -> Vec<AffineMapAttr> {
    vec![AffineMapAttr::identity(ir, loop_count(operands, ir) as u32); operands.len()]
}

fn check_counts(kind: ElementwiseKind, inputs: usize, all: usize) -> Result<()> {
    let fits = (inputs, all) == (kind.arity(), kind.arity() + 1);
    ensure!(fits, "{kind} needs {} and 1 output", counted(kind.arity(), "input"));
    Ok(())
}

#[implement]
impl Structured for ElementwiseOp {
    fn input_count(&self, ir: &Ir) -> usize {
        self.inputs(ir).len()
    }

    fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr> {
        self.maps(ir).unwrap_or_default()
    }

    fn iterator_types(&self, ir: &Ir) -> Vec<IteratorType> {
        vec![IteratorType::Parallel; loop_count(&self.operands(ir).to_vec(), ir)]
    }
}

crate::implement_structured!(ElementwiseOp);

#[implement]
impl Verify for ElementwiseOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_counts(self.kind(ir), self.inputs(ir).len(), self.operands(ir).len())
    }
}

#[implement]
impl OpSyntax for ElementwiseOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let mut state = p.new_state();
        p.expect("kind")?;
        p.expect("=")?;
        let attr: Attribute = p.parse()?;
        let Some(kind) = ElementwiseKind::read(attr, p) else {
            bail!("its kind must be a #linalg.elementwise_kind, not {attr}")
        };
        state.add_attr(p, "kind", attr)?;
        parse_maps(p, &mut state)?;
        let Operands { all, inputs, .. } = Operands::parse_with_results(p, &mut state)?;
        check_counts(kind, inputs, all.len())?;
        if state.attr(p, "indexing_maps").is_none() {
            state.add_attr(p, "indexing_maps", IndexingMaps::make(identity_maps(&all, p), p))?;
        }
        let body = p.create_region();
        fill_body(&mut Builder::new(p), body, &all, |b, it| {
            Ok(vec![kind.build(&it[..inputs], b)?])
        })?;
        state.add_regions([body]);
        Ok(state)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let (ir, maps) = (p.ir(), self.indexing_maps(p));
        p.print((" kind=", ElementwiseKind::make(self.kind(ir), ir)));
        if maps != identity_maps(&self.operands(ir).to_vec(), ir) {
            p.print((" indexing_maps = ", IndexingMaps::make(maps, ir)));
        }
        p.attr_dict(**self, &["kind", "indexing_maps"]);
        print_operands(p, **self, self.inputs(ir).len());
        p.arrow_types(self.results(ir).types());
    }

    fn fits(&self, ir: &Ir) -> bool {
        ActualBody::of(**self, ir).is_some_and(|mut body| {
            let inputs = &body.arguments()[..self.inputs(ir).len()];
            self.kind(ir).compute(inputs, &mut body).is_ok_and(|value| body.yields(0, value))
        })
    }
}
