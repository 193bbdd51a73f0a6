//! `linalg.generic`

use isogloss::prelude::*;

use super::{YieldOp, name_structured};
use crate::syntax::{Operands, parse_attrs, print_operands};
use crate::{IndexingMaps, IteratorType, Linalg, ListOf, Structured, fill_body};

/// Any nest of loops, with its maps, the kinds of its loops and its body all written out.
#[op(dialect = Linalg, name = "generic", segments(operands),
     traits(RecursiveMemoryEffects, SingleBlockImplicitTerminator<YieldOp>))]
pub struct GenericOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<dyn ShapedType>>,
    indexing_maps: Attr<IndexingMaps>,
    iterator_types: Attr<ListOf<IteratorType>>,
    /// A remark for readers.
    doc: Option<Attr<StringAttr>>,
    /// The name of a function that does the same.
    library_call: Option<Attr<StringAttr>>,
    results: Vec<OpResult<RankedTensorType>>,
    /// It takes an element of each operand.
    #[blocks(1)]
    body: Region,
}

impl GenericOp {
    /// Begins the op, with a result for each output that is a tensor. Its body is yet to be given.
    pub fn of(
        ir: &Ir,
        inputs: &[Value],
        outputs: &[Value],
        maps: Vec<AffineMapAttr>,
        loops: Vec<IteratorType>,
    ) -> GenericOpBuilder {
        let results = outputs.iter().map(|output| output.ty(ir)).filter(|ty| ty.is_tensor());
        Self::build(maps, loops).inputs(inputs.to_vec()).outputs(outputs.to_vec()).results(results)
    }

    /// Inserts the op. `compute` gets an element of each operand, and returns the outputs' new ones.
    pub fn create(
        inputs: &[Value],
        outputs: &[Value],
        maps: Vec<AffineMapAttr>,
        loops: Vec<IteratorType>,
        b: &mut Builder<'_>,
        compute: impl FnOnce(&mut Builder<'_>, &[Value]) -> Vec<Value>,
    ) -> Self {
        let op = Self::of(b, inputs, outputs, maps, loops).insert(b);
        fill_body(b, op.body(b), &[inputs, outputs].concat(), |b, it| Ok(compute(b, it)))
            .expect("`compute` cannot fail");
        op
    }
}

#[implement]
impl Structured for GenericOp {
    fn input_count(&self, ir: &Ir) -> usize {
        self.inputs(ir).len()
    }

    fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr> {
        Self::indexing_maps(*self, ir)
    }

    fn iterator_types(&self, ir: &Ir) -> Vec<IteratorType> {
        Self::iterator_types(*self, ir)
    }
}

crate::implement_structured!(GenericOp);

#[implement]
impl ValueNames for GenericOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        name_structured(**self, None, "out", ir, names);
    }
}

/// The custom form has strings for the kinds of loops.
fn read_loop(attr: Attribute, cx: &Context) -> Result<IteratorType> {
    let named = attr.cast::<StringAttr>().and_then(|name| name.text(cx).parse().ok());
    named.or(IteratorType::read(attr, cx)).ok_or_else(|| {
        Diagnostic::error(format!("a loop is \"parallel\" or \"reduction\", not {attr}"))
    })
}

#[implement]
impl OpSyntax for GenericOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let attrs = p.located(|p| {
            let attrs = p.parse::<Attribute>()?.cast::<DictionaryAttr>();
            let loops = attrs.and_then(|it| it.lookup(p, "iterator_types")?.cast::<ArrayAttr>());
            let Some((attrs, loops)) = attrs.zip(loops) else {
                bail!("it needs a dictionary with an array of 'iterator_types'")
            };
            let loops =
                loops.elements(p).iter().map(|it| read_loop(*it, p)).collect::<Result<_>>()?;
            Ok(attrs.with(p, "iterator_types", ListOf::<IteratorType>::make(loops, p)))
        })?;
        let mut state = p.new_state().with_attrs(p, attrs.entries(p).iter().copied())?;
        Operands::parse(p, &mut state)?.add_segments(&mut state, p)?;
        if p.eat("attrs") {
            p.expect("=")?;
            parse_attrs(p, &mut state)?;
        }
        state.add_regions([p.region(&[])?]);
        state.add_results(p.arrow_types()?);
        Ok(state)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        let mut attrs = self.inherent_attrs(ir);
        attrs.retain(|attr| attr.name.bytes(ir) != b"operandSegmentSizes");
        for attr in attrs.iter_mut().filter(|attr| attr.name.bytes(ir) == b"iterator_types") {
            let name = |kind: IteratorType| StringAttr::get(ir, kind.to_string());
            let names = Self::iterator_types(*self, ir).into_iter().map(name).collect();
            attr.value = ListOf::<StringAttr>::make(names, ir);
        }
        p.named_attrs(&attrs);
        print_operands(p, **self, self.inputs(ir).len());
        if !self.discardable_attrs(ir).is_empty() {
            p.print(" attrs = ");
            p.named_attrs(self.discardable_attrs(ir));
        }
        p.print(" ");
        p.region(self.body(ir), RegionStyle::FULL);
        p.arrow_types(self.results(ir).types());
    }
}
