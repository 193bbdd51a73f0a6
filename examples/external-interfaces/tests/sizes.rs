//! A third crate, which owns neither `StorageSize` nor the types that it gives it to.

use external_interfaces::{StorageSize, size_of};
use isogloss::prelude::*;

#[model]
struct ComplexSize(ComplexType);

#[implement]
impl StorageSize for ComplexSize {
    fn bytes(&self, cx: &Context) -> Option<u64> {
        Some(2 * size_of(self.element(cx), cx)?)
    }
}

/// The size of an index depends on the target, so each context chooses.
#[model]
struct Index32(IndexType);

#[implement(manual)]
impl StorageSize for Index32 {
    fn bytes(&self, _: &Context) -> Option<u64> {
        Some(4)
    }
}

fn size(ty: &str, cx: &Context) -> Option<u64> {
    size_of(cx.parse_type(ty).unwrap(), cx)
}

#[test]
fn builtin_types_have_the_interface() {
    let cx = Context::new();
    assert_eq!(size("i17", &cx), Some(3));
    assert_eq!(size("tensor<2x3xf32>", &cx), Some(24));
    assert_eq!(size("tensor<?xf32>", &cx), None);
    assert_eq!(size("none", &cx), None);
}

#[test]
fn a_foreign_interface_goes_on_a_foreign_type() {
    assert_eq!(size("tensor<3xcomplex<f64>>", &Context::new()), Some(48));
}

#[test]
fn an_attached_model_serves_one_context() -> Result<()> {
    let (narrow, other) = (Context::new(), Context::new());
    narrow.attach::<dyn StorageSize, Index32>()?;
    assert_eq!(size("tensor<5xindex>", &narrow), Some(20));
    assert_eq!(size("tensor<5xindex>", &other), None);
    Ok(())
}

#[test]
fn the_printer_finds_a_model_on_a_builtin_op() -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse_module("%0 = unrealized_conversion_cast to f32")?;
    assert!(module.display(&ir).to_string().contains("%bytes4 = "));
    Ok(())
}
