//! Recognizing constants. [`Value::defined_by`] recognizes producers.

use crate::builtin::{DenseElementsAttr, FloatAttr, IntegerAttr};
use crate::number::{ApFloat, ApInt};
use crate::{Attribute, Context, Ir, Value};

impl Attribute {
    /// The one element of a splat, or else the attribute itself.
    #[inline]
    fn uniform(self, cx: &Context) -> Option<Attribute> {
        match self.cast::<DenseElementsAttr>() {
            Some(dense) => dense.is_splat(cx).then(|| dense.element(cx, 0))?,
            None => Some(self),
        }
    }

    /// The integer that it is, or that all its elements are.
    #[inline]
    pub fn uniform_int(self, cx: &Context) -> Option<ApInt> {
        Some(self.uniform(cx)?.cast::<IntegerAttr>()?.value(cx))
    }

    /// The float that it is, or that all its elements are.
    #[inline]
    pub fn uniform_float(self, cx: &Context) -> Option<ApFloat> {
        Some(self.uniform(cx)?.cast::<FloatAttr>()?.value(cx))
    }
}

impl Value {
    /// The constant integer that it is, or that all its elements are.
    #[inline]
    pub fn constant_int(self, ir: &Ir) -> Option<ApInt> {
        self.constant(ir)?.uniform_int(ir)
    }

    /// The constant float that it is, or that all its elements are.
    pub fn constant_float(self, ir: &Ir) -> Option<ApFloat> {
        self.constant(ir)?.uniform_float(ir)
    }

    /// Whether it is this constant integer, cut to its width, or all its elements are.
    #[inline]
    pub fn is_int(self, ir: &Ir, wanted: i64) -> bool {
        self.constant_int(ir).is_some_and(|int| int == ApInt::new(int.width(), wanted))
    }
}
