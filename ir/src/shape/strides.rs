//! Where the elements of a memref are, as strides and an offset.

use super::{size_product, size_sum, sizes_agree};
use crate::Context;
use crate::affine::{AffineExpr, AffineNode, AffineOperator};
use crate::builtin::{AffineMapAttr, DYNAMIC, MemRefType, StridedLayoutAttr};
use crate::util::with_stack;

/// A layout in which element `i` is at `offset + i[0] * strides[0] + ..`. Any number may be
/// [`DYNAMIC`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strides {
    /// Where the first element is.
    pub offset: i64,
    /// The distance between neighbours in each dimension, in elements.
    pub strides: Vec<i64>,
}

impl Strides {
    /// The layout of a memref of this shape that states none.
    pub fn row_major(shape: &[i64]) -> Self {
        let (mut strides, mut stride) = (vec![0; shape.len()], 1);
        for (place, size) in strides.iter_mut().zip(shape).rev() {
            *place = stride;
            stride = if *size > 0 { size_product([stride, *size]) } else { DYNAMIC };
        }
        Self { offset: 0, strides }
    }

    /// Whether the two could be the same at run time.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.strides.len() == other.strides.len()
            && sizes_agree(self.offset, other.offset)
            && self.strides.iter().zip(&other.strides).all(|(a, b)| sizes_agree(*a, *b))
    }

    /// It as the layout of a memref.
    pub fn to_attr(&self, cx: &Context) -> StridedLayoutAttr {
        StridedLayoutAttr::get(cx, self.offset, &self.strides)
    }

    /// Adds `expr * factor` to the address. Fails unless that is linear in the dimensions.
    fn add(&mut self, cx: &Context, expr: AffineExpr, factor: i64) -> Option<()> {
        let number = |expr: AffineExpr| expr.as_constant(cx).unwrap_or(DYNAMIC);
        match expr.node(cx) {
            AffineNode::Dim(position) => {
                let stride = self.strides.get_mut(position as usize)?;
                *stride = size_sum([*stride, factor]);
            }
            AffineNode::Symbol(_) | AffineNode::Constant(_) => {
                self.offset = size_sum([self.offset, size_product([number(expr), factor])]);
            }
            AffineNode::Binary(AffineOperator::Add, lhs, rhs) => {
                with_stack(|| self.add(cx, lhs, factor).and_then(|()| self.add(cx, rhs, factor)))?;
            }
            AffineNode::Binary(AffineOperator::Mul, lhs, rhs) if rhs.is_symbolic(cx) => {
                with_stack(|| self.add(cx, lhs, size_product([factor, number(rhs)])))?;
            }
            AffineNode::Binary(..) => return None,
        }
        Some(())
    }
}

impl MemRefType {
    /// Its strides and offset, unless its layout cannot be put that way.
    ///
    /// ```
    /// # use isogloss::prelude::*;
    /// let cx = Context::new();
    /// let ty = MemRefType::get(&cx, &[2, DYNAMIC, 4], Type::F32, None, None);
    /// assert_eq!(ty.strides(&cx), Some(Strides { offset: 0, strides: vec![DYNAMIC, 4, 1] }));
    /// ```
    pub fn strides(self, cx: &Context) -> Option<Strides> {
        let Some(layout) = self.layout(cx) else { return Some(Strides::row_major(self.shape(cx))) };
        if let Some(strided) = layout.cast::<StridedLayoutAttr>() {
            let strides = strided.strides(cx).to_vec();
            return Some(Strides { offset: strided.offset(cx), strides });
        }
        let [address] = layout.cast::<AffineMapAttr>()?.results(cx) else { return None };
        let mut found = Strides { offset: 0, strides: vec![0; self.shape(cx).len()] };
        found.add(cx, address.simplify(cx), 1).map(|()| found)
    }
}
