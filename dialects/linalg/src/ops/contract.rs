//! `linalg.contract`

use isogloss::prelude::*;

use super::{MatmulOp, YieldOp};
use crate::syntax::{Operands, parse_maps, print_operands};
use crate::{Contraction, IndexingMaps, IteratorType, Linalg, NamedOp, Structured, TypeFn};

/// Adds products of two inputs to an output, with any layout. The loops that do not index the output
/// are summed over.
#[op(dialect = Linalg, name = "contract", segments(operands),
     traits(RecursiveMemoryEffects, SingleBlockImplicitTerminator<YieldOp>))]
pub struct ContractOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<dyn ShapedType>>,
    indexing_maps: Attr<IndexingMaps>,
    /// How the inputs are converted to the type of the output.
    #[attr(rename = "cast", default = TypeFn::CastSigned)]
    cast_kind: Option<Attr<TypeFn>>,
    results: Vec<OpResult<dyn ShapedType>>,
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Structured for ContractOp {
    fn input_count(&self, ir: &Ir) -> usize {
        self.inputs(ir).len()
    }

    fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr> {
        Self::indexing_maps(*self, ir)
    }

    fn iterator_types(&self, ir: &Ir) -> Vec<IteratorType> {
        let Some(output) = Self::indexing_maps(*self, ir).pop() else { return Vec::new() };
        let kept = output.as_projection(ir).unwrap_or_default();
        let kind =
            |at| if kept.contains(&at) { IteratorType::Parallel } else { IteratorType::Reduction };
        (0..output.dims(ir) as usize).map(kind).collect()
    }
}

crate::implement_structured!(ContractOp);

#[implement]
impl Contraction for ContractOp {}

#[implement]
impl Verify for ContractOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let maps = Self::indexing_maps(*self, ir);
        let indexed: Option<Vec<_>> = maps.iter().map(|map| map.as_projection(ir)).collect();
        let Some([lhs, rhs, output]) = indexed.as_deref() else {
            bail!("it needs three maps, whose results are distinct dimensions")
        };
        for at in 0..maps[2].dims(ir) as usize {
            let is_used = output.contains(&at) || (lhs.contains(&at) && rhs.contains(&at));
            ensure!(is_used, "loop {at} must index the output, or both inputs");
        }
        Ok(())
    }
}

#[implement]
impl OpSyntax for ContractOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let mut state = p.new_state();
        if !p.at("indexing_maps") {
            return Err(p.expected("'indexing_maps'"));
        }
        parse_maps(p, &mut state)?;
        let operands = Operands::parse_with_results(p, &mut state)?;
        ensure!((operands.inputs, operands.all.len()) == (2, 3), "it needs 2 inputs and 1 output");
        let (body, cast) = (p.create_region(), state.attr(p, "cast"));
        MatmulOp::FORMULA.fill_body(&mut Builder::new(p), body, &operands.all, &|_| cast)?;
        state.add_regions([body]);
        Ok(state)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        p.print((" indexing_maps = ", IndexingMaps::make(Self::indexing_maps(*self, ir), ir)));
        p.attr_dict(**self, &["indexing_maps"]);
        print_operands(p, **self, self.inputs(ir).len());
        p.arrow_types(self.results(ir).types());
    }

    fn fits(&self, ir: &Ir) -> bool {
        MatmulOp::FORMULA.is_body_of(**self, ir)
    }
}
