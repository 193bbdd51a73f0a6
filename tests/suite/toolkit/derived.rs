//! Attributes that are computed.

use super::*;

#[dialect(name = "derive")]
struct Derive;

#[op(dialect = Derive, name = "fill", format = "attr-dict `:` type($result)")]
struct FillOp {
    element: Derived<Type>,
    #[derived(rename = "size")]
    bits: Derived<i32>,
    result: OpResult<RankedTensorType>,
}

impl FillOp {
    fn element(self, ir: &Ir) -> Type {
        self.result(ir).ty(ir).element_or_self(ir)
    }

    fn bits(self, ir: &Ir) -> i32 {
        let shaped = ir.cast::<dyn ShapedType>(self.result(ir).ty(ir)).unwrap();
        shaped.element_count(ir).unwrap() as i32 * self.element(ir).bit_width().unwrap() as i32
    }
}

#[op(dialect = Derive, name = "opaque", format = "attr-dict")]
struct OpaqueOp {
    #[derived(opaque)]
    owner: Derived<Option<Op>>,
}

impl OpaqueOp {
    fn owner(self, ir: &Ir) -> Option<Op> {
        self.parent(ir)
    }
}

#[test]
fn they_are_computed_and_never_stored() {
    let (mut ir, op) = parse::<FillOp>("%0 = derive.fill : tensor<10xf32>");
    let derived = ir.cast::<dyn DerivedAttrs>(op).unwrap();
    let all = |ir: &Ir| derived.materialize_derived(ir).unwrap().to_string();
    assert_eq!(all(&ir), "{element = f32, size = 320 : i32}");
    let ty = ir.parse_type("tensor<12xi79>").unwrap();
    op.result(&ir).set_type(&mut ir, ty);
    assert_eq!(all(&ir), "{element = i79, size = 948 : i32}");
    assert!(op.attrs(&ir).is_empty());
    assert_eq!(
        ["size", "bits", "result"].map(|n| derived.is_derived(&ir, n)),
        [true, false, false]
    );
    assert!(ir.cast::<dyn DerivedAttrs>(op.parent(&ir).unwrap()).is_none());
}

#[test]
fn materializing_reports_one_without_an_attribute_form() {
    let (ir, op) = parse::<OpaqueOp>("derive.opaque");
    assert!(op.is_derived(&ir, "owner"));
    assert_fails(op.materialize_derived(&ir), "the derived 'owner' has no attribute form");
}
