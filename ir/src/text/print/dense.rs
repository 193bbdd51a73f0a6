//! Dense, sparse and array constants.

use super::Printer;
use crate::builtin::*;
use crate::number::{ApFloat, ApInt};
use crate::{Attribute, Type};

/// With more elements than this, dense numbers are written in hex.
const MOST_DECIMAL_ELEMENTS: u64 = 100;

impl<'a> Printer<'a> {
    /// Writes dense numbers, dense strings or a sparse constant, without the type.
    pub(super) fn elements(&mut self, attr: Attribute) {
        if self.collector.is_some() {
            return;
        }
        let sparse = attr
            .cast::<SparseElementsAttr>()
            .map(|sparse| (sparse.indices(self), sparse.values(self)));
        match sparse {
            None if !self.is_too_large(attr) => {
                self.print("dense<");
                self.dense_literal(attr, true);
            }
            Some((indices, values))
                if !self.is_too_large(indices.into()) && !self.is_too_large(values) =>
            {
                self.print("sparse<");
                if self.dims_of(values) != [0] {
                    self.sparse_indices(indices, values);
                    self.print(", ");
                    self.dense_literal(values, true);
                }
            }
            _ => self.print("dense_resource<__elided__"),
        }
        self.print(">");
    }

    /// The number of elements that a dense attribute stores, unless it is a splat.
    fn stored_count(&self, attr: Attribute) -> Option<u64> {
        match attr.cast::<DenseElementsAttr>() {
            Some(dense) => (!dense.is_splat(self)).then(|| dense.len(self)),
            None => Some(attr.cast::<DenseStringsAttr>()?.strings(self).len() as u64)
                .filter(|count| *count != 1),
        }
    }

    fn is_too_large(&self, attr: Attribute) -> bool {
        self.plan
            .options
            .element_limit
            .is_some_and(|limit| self.stored_count(attr).is_some_and(|count| count > limit))
    }

    fn dims_of(&self, attr: Attribute) -> &'a [i64] {
        let cx = self.ir;
        attr.ty(cx).and_then(|ty| cx.cast::<dyn ShapedType>(ty)?.dims(cx)).unwrap_or_default()
    }

    fn sparse_indices(&mut self, indices: DenseElementsAttr, values: Attribute) {
        let (shape, count) = (self.dims_of(indices.into()), indices.len(self));
        if count == 0 {
            // The places of a tensor without dimensions have no coordinates.
            self.bracketed(&shape[..1], shape[0] as u64, |p, _| p.print("[]"));
        } else if indices.is_splat(self) && self.stored_count(values).is_some() {
            // Written once, the coordinate would read back as a single place.
            let coordinate = indices.reader(self.ir)(0);
            self.bracketed(shape, count, |p, _| p.integer(&coordinate, Type::I64));
        } else {
            self.dense_literal(indices.into(), false);
        }
    }

    fn dense_literal(&mut self, attr: Attribute, allows_hex: bool) {
        let (cx, count) = (self.ir, self.stored_count(attr));
        let shape = if count.is_some() { self.dims_of(attr) } else { &[] };
        let Some(dense) = attr.cast::<DenseElementsAttr>() else {
            let strings =
                attr.cast::<DenseStringsAttr>().map_or(&[][..], |dense| dense.strings(cx));
            return self.bracketed(shape, count.unwrap_or(1), |p, index| {
                p.string(&strings[index as usize])
            });
        };
        if allows_hex && count.is_some_and(|count| count > MOST_DECIMAL_ELEMENTS) {
            self.print("\"0x");
            self.hex(dense.bytes(cx));
            return self.print("\"");
        }
        let (layout, read) = (dense.layout(cx), dense.reader(cx));
        self.bracketed(shape, count.unwrap_or(1), |p, index| {
            if layout.parts == 1 {
                return p.scalar(&read(index), layout.scalar);
            }
            for (part, opening) in [(0, "("), (1, ",")] {
                p.print(opening);
                p.scalar(&read(2 * index + part), layout.scalar);
            }
            p.print(")");
        });
    }

    /// Writes `count` elements in lists nested as `shape` says.
    fn bracketed(&mut self, shape: &[i64], count: u64, mut element: impl FnMut(&mut Self, u64)) {
        // How many lists begin at, or end before, the element at this index.
        let boundaries = |index: u64| {
            let mut rest = index;
            let divides = |size: &&i64| {
                let is_boundary = rest.is_multiple_of(**size as u64);
                rest /= **size as u64;
                is_boundary
            };
            shape.iter().rev().take_while(divides).count()
        };
        self.list_with(0..count, |p, index| {
            p.out.resize(p.out.len() + boundaries(index), b'[');
            element(p, index);
            p.out.resize(p.out.len() + boundaries(index + 1), b']');
        });
    }

    fn scalar(&mut self, bits: &ApInt, ty: Type) {
        match ty.cast::<FloatType>() {
            Some(float) => self.print(ApFloat::from_ap_int(float.format(), bits)),
            None if bits.width() == 1 => self.print(!bits.is_zero()),
            None => self.integer(bits, ty),
        }
    }

    pub(super) fn dense_array(&mut self, array: DenseArrayAttr) {
        self.print(("array<", array.element(self), if array.len(self) > 0 { ": " } else { "" }));
        self.array_elements(array);
        self.print(">");
    }

    /// Writes a dense array as `[1, 2]`.
    pub(crate) fn bracketed_dense_array(&mut self, array: DenseArrayAttr) {
        self.print("[");
        self.array_elements(array);
        self.print("]");
    }

    fn array_elements(&mut self, array: DenseArrayAttr) {
        let (element, bytes) = (array.element(self), array.bytes(self.ir));
        let width = element.bit_width().unwrap_or(8);
        if self.collector.is_none() {
            self.list_with(bytes.chunks(width.div_ceil(8) as usize), |p, each| {
                p.scalar(&ApInt::from_le_bytes(width, each), element)
            });
        }
    }
}
