//! What must hold for any bytes. The fuzzers in `fuzz/` look for bytes that make one of these panic.

use isogloss::builtin::FusedLoc;
use isogloss::cli::{Streams, run_opt};
use isogloss::def::Element;
use isogloss::prelude::*;
use isogloss::{ParseOptions, Source};
use isogloss_sparse_tensor::files::Request;
use isogloss_tools as _;

fn new_ir() -> Ir {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    cx.on_diagnostic(drop);
    Ir::new(&cx)
}

/// Writing may still be refused, where a format cannot hold the IR.
fn assert_reads_back(mut input: &[u8], may_change: impl Fn() -> bool) {
    let args = ["opt", "--allow-unregistered-dialect", "--verify-roundtrip", "--emit-bytecode"];
    let mut errors = Vec::new();
    let streams = Streams { input: &mut input, output: &mut std::io::sink(), errors: &mut errors };
    let (succeeded, errors) = (run_opt(args, streams), String::from_utf8_lossy(&errors));
    let is_simplified = errors.contains("does not read back the same") && may_change();
    assert!(succeeded || is_simplified || !errors.contains("does not read back"), "{errors}");
}

/// As in MLIR, reading text tidies a fused location and simplifies an affine expression by a step, and
/// reading the result may take another.
fn has_unsettled_attribute(root: Op, ir: &Ir) -> bool {
    let may_change = |attr: &Attribute| attr.is::<AffineMapAttr>() || attr.is::<IntegerSetAttr>();
    let is_unsettled = |attr: Attribute| match attr.cast::<FusedLoc>() {
        Some(fused) => {
            Location::fused(ir, fused.locations(ir).iter().copied(), fused.metadata(ir))
                != fused.into()
        }
        None => {
            may_change(&attr)
                && ir.parse_attribute(&attr.to_string()).is_ok_and(|read| read != attr)
        }
    };
    let mut is_found = false;
    for op in root.walk(ir) {
        let arguments = op
            .regions(ir)
            .flat_map(|region| region.blocks(ir))
            .flat_map(|block| block.arguments(ir));
        let values: Vec<_> = op.results(ir).chain(arguments).collect();
        let types = values.iter().map(|value| Element::from(value.ty(ir)));
        let locations = values.iter().map(|value| value.location(ir)).chain([op.location(ir)]);
        let attrs = op.attrs(ir).into_iter().map(|attr| attr.value).chain(op.properties(ir));
        for element in types.chain(attrs.chain(locations.map(Attribute::from)).map(Element::from)) {
            element.walk(ir, |part| {
                is_found |= part.as_attribute().is_some_and(is_unsettled);
                true
            });
        }
    }
    is_found
}

/// Text or bytecode.
pub fn mlir(input: &[u8]) {
    let source = Source::new("input", input);
    let ir = &mut new_ir();
    match ir.parse(source, &ParseOptions::new().wrap_in_module(true)) {
        Ok(read) => assert_reads_back(input, || has_unsettled_attribute(read.root, ir)),
        Err(error) => assert!(error.render(Some(source)).contains("error: ")),
    }
}

pub fn spirv(input: &[u8]) {
    let ir = &mut new_ir();
    if let Ok(module) = isogloss_spirv::deserialize(input, ir) {
        let text = module.display(ir).with(PrintOptions::new().locations(true)).to_string();
        new_ir().parse_module(&text).unwrap();
        assert_reads_back(text.as_bytes(), || false);
    }
}

/// What is read as a tensor must be read the same from a FROSTT file of its entries.
pub fn matrix(input: &[u8]) {
    let cx = Context::new();
    for order in [&[0][..], &[1, 0], &[2, 0, 1]] {
        let request = Request::new(&vec![DYNAMIC; order.len()], order).unwrap();
        let _ = request.read_integers(&cx, "input", input, 8);
        let Ok(read) = request.read_floats(&cx, "input", input) else { continue };
        let words = |numbers: &[i64], offset: i64| -> String {
            numbers.iter().map(|number| format!("{} ", number + offset)).collect()
        };
        let mut text =
            format!("{} {}\n{}\n", order.len(), read.values.len(), words(&read.shape, 0));
        for (place, value) in read.coordinates.chunks(order.len()).zip(&read.values) {
            text += &format!("{}{value:e}\n", words(place, 1));
        }
        let again = request.read_floats(&cx, "again", text.as_bytes()).unwrap();
        assert_eq!(format!("{again:?}"), format!("{read:?}"));
    }
}
