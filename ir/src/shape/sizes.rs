//! Sizes that may be [`DYNAMIC`], and shapes of them.

use super::{Mixed, MixedList};
use crate::builtin::{DYNAMIC, ShapedType};
use crate::def::Handle;
use crate::{Context, Ir, Result, Type, Value, Values, counted, ensure};

/// The sum, which is [`DYNAMIC`] if a term is, or if it overflows.
pub fn size_sum(terms: impl IntoIterator<Item = i64>) -> i64 {
    let add = |sum: i64, term| sum.checked_add(term).filter(|_| term != DYNAMIC);
    terms.into_iter().try_fold(0, add).unwrap_or(DYNAMIC)
}

/// The product, which is [`DYNAMIC`] if a factor is, or if it overflows.
pub fn size_product(factors: impl IntoIterator<Item = i64>) -> i64 {
    let multiply = |product: i64, factor| product.checked_mul(factor).filter(|_| factor != DYNAMIC);
    factors.into_iter().try_fold(1, multiply).unwrap_or(DYNAMIC)
}

/// Whether two sizes could be equal at run time.
pub fn sizes_agree(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

/// How many of the sizes are [`DYNAMIC`].
pub fn dynamic_count(shape: &[i64]) -> usize {
    shape.iter().filter(|size| **size == DYNAMIC).count()
}

/// Whether `shape` has the rank of `other`, and every size that `other` states.
pub fn knows_sizes_of(shape: &[i64], other: &[i64]) -> bool {
    shape.len() == other.len() && shape.iter().zip(other).all(|(a, b)| a == b || *b == DYNAMIC)
}

/// The shape with every size that either states, unless the two contradict each other.
pub fn merged_shape(a: &[i64], b: &[i64]) -> Option<Vec<i64>> {
    let merged = a.iter().zip(b).map(|(a, b)| sizes_agree(*a, *b).then_some(*a.max(b)));
    merged.collect::<Option<_>>().filter(|_| a.len() == b.len())
}

/// Where the element at `subscripts` is in row-major order, if `shape` is static and has it.
pub fn element_position(shape: &[i64], subscripts: &[i64]) -> Option<u64> {
    shape.iter().zip(subscripts).try_fold(0u64, |before, (size, subscript)| {
        (0..*size).contains(subscript).then_some(())?;
        before.checked_mul(*size as u64)?.checked_add(*subscript as u64)
    })
}

/// The shape of `shaped` with those of its `dynamic_sizes` that are constants, and the other ones.
/// `None` if there is no such constant. A negative one stays, since no type can state it.
pub fn fold_dynamic_sizes(
    shaped: Value,
    dynamic_sizes: Values<'_>,
    ir: &Ir,
) -> Option<(Vec<i64>, Vec<Value>)> {
    let fold = |size: Mixed| if size.constant(ir) >= Some(0) { size.folded(ir) } else { size };
    let sizes: Vec<_> = MixedList::new(shaped.shape(ir), dynamic_sizes).map(fold).collect();
    let shape: Vec<_> = sizes.iter().map(|size| size.static_size()).collect();
    (shape != shaped.shape(ir))
        .then(|| (shape, sizes.into_iter().filter_map(Mixed::as_value).collect()))
}

/// For each dimension of `full`, whether `reduced` leaves it out; `None` unless leaving out sizes of
/// 1 gives `reduced`. Of neighbouring ones, the first are left out.
///
/// ```
/// # use isogloss::shape::dropped_dims;
/// assert_eq!(dropped_dims(&[1, 1, 4], &[1, 4]), Some(vec![true, false, false]));
/// assert_eq!(dropped_dims(&[2, 4], &[4]), None);
/// ```
pub fn dropped_dims(full: &[i64], reduced: &[i64]) -> Option<Vec<bool>> {
    let (mut kept, mut dropped) = (reduced.iter().rev().peekable(), vec![false; full.len()]);
    for (size, is_dropped) in full.iter().zip(&mut dropped).rev() {
        *is_dropped = kept.next_if_eq(&size).is_none();
        if *is_dropped && *size != 1 {
            return None;
        }
    }
    kept.next().is_none().then_some(dropped)
}

/// Fails unless `count` operands give the sizes that the type of `shaped` does not state.
pub fn verify_dynamic_sizes(shaped: Value, count: usize, ir: &Ir) -> Result<()> {
    let needed = dynamic_count(shaped.shape(ir));
    ensure!(
        needed == count,
        "{} needs {}, but is given {count}",
        shaped.ty(ir),
        counted(needed, "dynamic size")
    );
    Ok(())
}

/// Fails unless `count` subscripts name one element of `shaped`.
pub fn verify_subscripts(shaped: Value, count: usize, ir: &Ir) -> Result<()> {
    let needed = shaped.shape(ir).len();
    ensure!(
        needed == count,
        "{} needs {}, but is given {count}",
        shaped.ty(ir),
        counted(needed, "subscript")
    );
    Ok(())
}

impl Type {
    /// The size of each dimension, if it is a shaped type with a rank.
    pub fn ranked_shape(self, cx: &Context) -> Option<&[i64]> {
        cx.cast::<dyn ShapedType>(self)?.dims(cx)
    }
}

impl Value {
    /// The size of each dimension of its type. A scalar has none, and so has an unranked type:
    /// [`Type::ranked_shape`] tells those from rank 0.
    pub fn shape(self, ir: &Ir) -> &[i64] {
        self.ty(ir).ranked_shape(ir).unwrap_or_default()
    }

    /// Its type, where a constraint has made sure that it is a `T`.
    ///
    /// # Panics
    /// If it is not.
    #[track_caller]
    pub fn ty_as<T: Handle<Subject = Type>>(self, ir: &Ir) -> T {
        let ty = self.ty(ir);
        let Some(typed) = ty.cast() else { panic!("{ty} is not a {}", std::any::type_name::<T>()) };
        typed
    }
}
