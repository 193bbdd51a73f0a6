//! Interfaces on types and ops that another crate declares. There is nothing to register.

use isogloss::prelude::*;

/// A type whose values have a size in memory.
#[interface(Type)]
pub trait StorageSize {
    /// The size of one value, if it is known.
    fn bytes(&self, cx: &Context) -> Option<u64>;
}

/// The size of a value of any type.
pub fn size_of(ty: Type, cx: &Context) -> Option<u64> {
    cx.cast::<dyn StorageSize>(ty)?.bytes(cx)
}

// The interface is ours, so Rust lets us implement it for builtin's types directly.
#[implement(IntegerType, FloatType)]
impl StorageSize for _ {
    fn bytes(&self, _: &Context) -> Option<u64> {
        Some(self.width().div_ceil(8).into())
    }
}

#[implement]
impl StorageSize for RankedTensorType {
    fn bytes(&self, cx: &Context) -> Option<u64> {
        // A dynamic size is negative.
        let grow = |bytes: u64, size: &i64| bytes.checked_mul((*size).try_into().ok()?);
        self.shape(cx).iter().try_fold(size_of(self.element(cx), cx)?, grow)
    }
}

/// Names the results of builtin's cast by their size, as in `%bytes4`.
///
/// Neither `ValueNames` nor the op is ours, so a model stands in for the op.
#[model]
struct SizedCast(UnrealizedConversionCastOp);

#[implement]
impl ValueNames for SizedCast {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        for output in self.outputs(ir) {
            if let Some(bytes) = size_of(output.ty(ir), ir) {
                names.name(output, format_args!("bytes{bytes}"));
            }
        }
    }
}
