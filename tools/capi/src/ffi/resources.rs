//! Constant tensors whose data stays in the caller's memory.

use std::sync::Arc;

use bytemuck::Pod;
use isogloss::def::Dialect;
use isogloss::{Blob, Resource};

use super::prelude::*;

type Deleter = extern "C" fn(*mut c_void, *const c_void, usize, usize);

struct Borrowed {
    /// They last until `deleter` is called, or else as long as the context.
    bytes: &'static [u8],
    /// As it was given, which `bytes` does not keep if it is empty.
    address: UserData,
    alignment: usize,
    deleter: Option<(Deleter, UserData)>,
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        if let Some((delete, data)) = self.deleter {
            delete(data.get(), self.address.get(), self.bytes.len(), self.alignment);
        }
    }
}

struct Shared(Arc<Borrowed>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        self.0.bytes
    }
}

fn attribute(s: &Scope, ty: Type, name: &[u8], blob: Blob) -> isogloss::Result<DenseResourceAttr> {
    DenseResourceAttr::try_get(s, ty, Resource::new(s, Dialect::of::<Builtin>(), name, Some(blob)))
}

fn of_numbers<T: Pod>(
    s: &Scope,
    ty: Type,
    name: &[u8],
    numbers: &'static [T],
) -> isogloss::Result<DenseResourceAttr> {
    let bytes: &[u8] = bytemuck::cast_slice(numbers);
    attribute(s, ty, name, Blob::owning(bytes).aligned(align_of::<T>()))
}

fn number<T: Pod>(s: &Scope, attr: DenseResourceAttr, position: isize) -> Result<T> {
    let blob = require(attr.resource(s).blob(s), "the resource has no data")?;
    Ok(bytemuck::pod_read_unaligned(nth(blob.bytes().chunks_exact(size_of::<T>()), position)?))
}

kinds! { MlirAttribute, false;
    DenseResourceAttr: mlirAttributeIsADenseResourceElements,
        name mlirDenseResourceElementsAttrGetName "dense_resource_elements";
}

plain! {
    /// A tensor whose data is not copied. `deleter`, unless null, is called when the context is destroyed.
    fn mlirUnmanagedDenseResourceElementsAttrGet(
        ty: MlirType, name: MlirStringRef, buffer: *mut c_void, size: usize, alignment: usize, _is_mutable: bool,
        deleter: Option<extern "C" fn(data: *mut c_void, buffer: *const c_void, size: usize, alignment: usize)>,
        data: *mut c_void,
    ) -> MlirAttribute {
        // SAFETY: the caller promises that the buffer has this size, and lasts.
        let bytes = unsafe { super::convert::slice(buffer.cast_const().cast(), size) }?;
        let deleter = deleter.map(|deleter| (deleter, UserData::new(data)));
        let borrowed = Arc::new(Borrowed { bytes, address: UserData::new(buffer), alignment, deleter });
        super::locked(&[ty.bits()], |s| {
            s.keep(borrowed.clone());
            let (ty, blob) = (s.get(ty)?, Blob::owning(Shared(borrowed.clone())).aligned(alignment));
            Ok(s.handle(attribute(s, ty, name.bytes()?, blob)?.into()))
        })?
    }
}

scoped! { s;
    /// A tensor whose data is not copied, and must last with the context. As in MLIR, the data is
    /// read back a byte for each element.
    fn mlirUnmanagedDenseBoolResourceElementsAttrGet(
        ty: MlirType, name: MlirStringRef, count: isize, elements: *const c_int [count],
    ) -> MlirAttribute {
        of_numbers(s, ty, name, elements)?
    }
    /// One element, in row-major order.
    fn mlirDenseBoolResourceElementsAttrGetValue(attr: MlirAttribute as DenseResourceAttr, position: isize) -> bool {
        number::<u8>(s, attr, position)? != 0
    }
}

macro_rules! numbers {
    ($($number:ty: $get:ident $at:ident;)*) => { scoped! { s; $(
        /// A tensor whose data is not copied, and must last with the context.
        fn $get(ty: MlirType, name: MlirStringRef, count: isize, elements: *const $number [count]) -> MlirAttribute {
            of_numbers(s, ty, name, elements)?
        }
        /// One element, in row-major order.
        fn $at(attr: MlirAttribute as DenseResourceAttr, position: isize) -> $number {
            number::<$number>(s, attr, position)?
        }
    )* } };
}

numbers! {
    i8: mlirUnmanagedDenseInt8ResourceElementsAttrGet mlirDenseInt8ResourceElementsAttrGetValue;
    u8: mlirUnmanagedDenseUInt8ResourceElementsAttrGet mlirDenseUInt8ResourceElementsAttrGetValue;
    i16: mlirUnmanagedDenseInt16ResourceElementsAttrGet mlirDenseInt16ResourceElementsAttrGetValue;
    u16: mlirUnmanagedDenseUInt16ResourceElementsAttrGet mlirDenseUInt16ResourceElementsAttrGetValue;
    i32: mlirUnmanagedDenseInt32ResourceElementsAttrGet mlirDenseInt32ResourceElementsAttrGetValue;
    u32: mlirUnmanagedDenseUInt32ResourceElementsAttrGet mlirDenseUInt32ResourceElementsAttrGetValue;
    i64: mlirUnmanagedDenseInt64ResourceElementsAttrGet mlirDenseInt64ResourceElementsAttrGetValue;
    u64: mlirUnmanagedDenseUInt64ResourceElementsAttrGet mlirDenseUInt64ResourceElementsAttrGetValue;
    f32: mlirUnmanagedDenseFloatResourceElementsAttrGet mlirDenseFloatResourceElementsAttrGetValue;
    f64: mlirUnmanagedDenseDoubleResourceElementsAttrGet mlirDenseDoubleResourceElementsAttrGetValue;
}
