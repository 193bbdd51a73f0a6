//! Reading and editing a window.

use isogloss::prelude::*;
use properties::{Edges, Extent, WindowOp};

fn window() -> Result<(Ir, WindowOp)> {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse_module(
        "%picture, %x, %zero = unrealized_conversion_cast to tensor<?x?xf32>, index, f32
         %w = image.window %picture[%x, %x] pad %zero <rows = 3, columns = 5> : tensor<?x?xf32>",
    )?;
    let window = module.walk(&ir).find_map(|op| op.cast(&ir)).unwrap();
    Ok((ir, window))
}

#[test]
fn properties_are_edited_in_place() -> Result<()> {
    let (mut ir, window) = window()?;
    window.extent_mut(&mut ir).rows += 1;
    window.set_edges(&mut ir, Edges::Wrap);
    assert_eq!(window.pixels(&ir), 20);
    assert!(window.display(&ir).to_string().contains("<rows = 4, columns = 5> wrap :"));
    Ok(())
}

#[test]
fn a_property_has_an_attribute_form() -> Result<()> {
    let (mut ir, window) = window()?;
    let square = ir.parse_attribute("{rows = 2, columns = 2}")?;
    window.set_inherent_attr(&mut ir, "extent", square)?;
    assert_eq!(*window.extent(&ir), Extent { rows: 2, columns: 2 });
    Ok(())
}

#[test]
fn operand_edits_keep_the_segment_sizes() -> Result<()> {
    let (mut ir, window) = window()?;
    let sizes = |ir: &Ir| window.attr(ir, "operandSegmentSizes").unwrap().to_string();
    assert_eq!(sizes(&ir), "array<i32: 1, 2, 1>");
    window.erase_operands(&mut ir, 1..2);
    assert_eq!(sizes(&ir), "array<i32: 1, 1, 1>");
    window.set_padding(&mut ir, None);
    assert_eq!(sizes(&ir), "array<i32: 1, 1, 0>");
    window.verify(&ir)
}

#[test]
fn equivalence_sees_properties() -> Result<()> {
    let (mut ir, window) = window()?;
    let b = &mut Builder::new(&mut ir);
    let twin = WindowOp::build(window.source(b), Extent { rows: 3, columns: 5 })
        .offsets(window.offsets(b))
        .padding(window.padding(b))
        .insert(b);
    assert!(twin.is_equivalent(&ir, *window));
    twin.set_edges(&mut ir, Edges::Wrap);
    assert!(!twin.is_equivalent(&ir, *window));
    Ok(())
}
