//! Where Vulkan expects the members of a storage buffer: the layout that GLSL calls `std430`.

use isogloss::prelude::*;

use crate::*;

#[derive(Clone, Copy)]
struct Laid {
    ty: Type,
    size: u32,
    alignment: u32,
}

/// `ty` with an offset for each member and a stride for each array. Those that it has are kept.
pub(super) fn with_layout(ty: Type, cx: &Context) -> Result<Type> {
    lay_out(ty, 0, cx).map(|laid| laid.ty)
}

fn fits(bytes: Option<u32>) -> Result<u32> {
    bytes.ok_or_else(|| Diagnostic::error("a buffer's type must be smaller than 4 GiB"))
}

fn lay_out(ty: Type, depth: usize, cx: &Context) -> Result<Laid> {
    // The limit is SPIR-V's own, and also ends a struct that holds itself.
    ensure!(depth <= 255, "a buffer's type can only be nested 255 deep");
    let spaced = |element: Type, stride: u32| -> Result<(Laid, u32)> {
        let laid = lay_out(element, depth + 1, cx)?;
        let least = fits(laid.size.checked_next_multiple_of(laid.alignment))?;
        Ok((laid, if stride == 0 { least } else { stride }))
    };
    if let Some(array) = ty.cast::<ArrayType>() {
        let (element, stride) = spaced(array.element(cx), array.stride(cx))?;
        let ty = *ArrayType::get(cx, array.count(cx), element.ty, stride);
        Ok(Laid { ty, size: fits(stride.checked_mul(array.count(cx)))?, ..element })
    } else if let Some(array) = ty.cast::<RuntimeArrayType>() {
        let (element, stride) = spaced(array.element(cx), array.stride(cx))?;
        Ok(Laid { ty: *RuntimeArrayType::get(cx, element.ty, stride), size: 0, ..element })
    } else if let Some(record) = ty.cast::<StructType>() {
        lay_out_struct(record, depth, cx)
    } else if ty.is::<PointerType>() {
        Ok(Laid { ty, size: 8, alignment: 8 })
    } else if let Some(matrix) = ty.cast::<MatrixType>() {
        let (column, stride) = spaced(matrix.column(cx), 0)?;
        Ok(Laid { ty, size: stride * matrix.columns(cx), ..column })
    } else {
        let is_number = ty.is_scalar() || ty.is::<VectorType>();
        let width = ty.element_or_self(cx).bit_width().filter(|width| is_number && *width >= 8);
        let Some(width) = width else { bail!("{ty} has no layout in a buffer") };
        let size = width / 8 * lanes(ty, cx) as u32;
        Ok(Laid { ty, size, alignment: size.next_power_of_two() })
    }
}

fn lay_out_struct(record: StructType, depth: usize, cx: &Context) -> Result<Laid> {
    let (mut members, mut end, mut alignment) = (record.members(cx).to_vec(), 0u32, 1);
    for member in &mut members {
        let laid = lay_out(member.ty, depth + 1, cx)?;
        let offset = fits(member.offset.or(end.checked_next_multiple_of(laid.alignment)))?;
        (member.ty, member.offset) = (laid.ty, Some(offset));
        end = end.max(fits(offset.checked_add(laid.size))?);
        alignment = alignment.max(laid.alignment);
    }
    let ty = if members == record.members(cx) {
        record
    } else {
        let name = record.name(cx);
        ensure!(name.is_empty(), "the struct '{name}' has a name, so it must state its own layout");
        StructType::try_get(cx, &members, record.decorations(cx))?
    };
    Ok(Laid { ty: *ty, size: fits(end.checked_next_multiple_of(alignment))?, alignment })
}
