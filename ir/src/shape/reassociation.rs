//! How a reshape groups dimensions.

use std::ops::Range;

use super::{dynamic_count, size_product};
use crate::builtin::{ArrayAttr, DYNAMIC, IntegerAttr};
use crate::def::AttrConstraint;
use crate::{Attribute, Context, Result, Type, counted, ensure};

/// For each dimension of a collapsed shape, the neighbouring dimensions of an expanded shape that it
/// stands for: `[[0, 1], [2]]`. Rank 0 has no groups, and stands for any number of sizes of 1.
///
/// It is also the constraint for such an attribute: `Attr<Reassociation>`.
///
/// ```
/// # use isogloss::prelude::*;
/// let groups = Reassociation::infer(&[2, 3, DYNAMIC], &[6, DYNAMIC]).unwrap();
/// assert!(groups.groups().eq([0..2, 2..3]));
/// assert_eq!(groups.collapse(&[4, 5, 6]), [20, 6]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reassociation {
    ends: Vec<usize>,
}

impl Reassociation {
    /// The groups that have these numbers of dimensions.
    ///
    /// # Panics
    /// If one is empty.
    #[track_caller]
    pub fn from_lengths(lengths: impl IntoIterator<Item = usize>) -> Self {
        let mut ends = Vec::new();
        for length in lengths {
            assert!(length > 0, "a group of dimensions cannot be empty");
            ends.push(ends.last().unwrap_or(&0) + length);
        }
        Self { ends }
    }

    /// The number of groups.
    pub fn collapsed_rank(&self) -> usize {
        self.ends.len()
    }

    /// The number of dimensions in all groups.
    pub fn expanded_rank(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The expanded dimensions that a collapsed one stands for.
    ///
    /// # Panics
    /// If there is no such dimension.
    #[track_caller]
    pub fn group(&self, collapsed_dim: usize) -> Range<usize> {
        self.ends[..collapsed_dim].last().copied().unwrap_or(0)..self.ends[collapsed_dim]
    }

    /// All the groups.
    pub fn groups(
        &self,
    ) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator + Clone {
        (0..self.ends.len()).map(|dim| self.group(dim))
    }

    /// The shape that collapsing `expanded` gives.
    ///
    /// # Panics
    /// If it has too few dimensions.
    pub fn collapse(&self, expanded: &[i64]) -> Vec<i64> {
        self.groups().map(|group| size_product(expanded[group].iter().copied())).collect()
    }

    /// Fails unless collapsing `expanded` gives `collapsed`.
    pub fn verify(&self, expanded: &[i64], collapsed: &[i64]) -> Result<()> {
        let (groups, grouped) = (self.collapsed_rank(), self.expanded_rank());
        ensure!(
            groups == collapsed.len(),
            "it has {} of dimensions, but the collapsed type has rank {}",
            counted(groups, "group"),
            collapsed.len()
        );
        ensure!(
            groups == 0 || grouped == expanded.len(),
            "it groups {}, but the expanded type has rank {}",
            counted(grouped, "dimension"),
            expanded.len()
        );
        for (dim, (wanted, size)) in self.collapse(expanded).into_iter().zip(collapsed).enumerate()
        {
            let words = || if wanted == DYNAMIC { "dynamic".into() } else { wanted.to_string() };
            ensure!(wanted == *size, "size {dim} of the collapsed type must be {}", words());
        }
        Ok(())
    }

    /// The one collapse that does this one, and then `next`.
    ///
    /// # Panics
    /// If `next` groups more dimensions than this one leaves.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self { ends: next.ends.iter().map(|end| self.ends[end - 1]).collect() }
    }

    /// The collapse that, after this one, gives `whole`, if each of its groups is made of this one's.
    pub fn completed_to(&self, whole: &Self) -> Option<Self> {
        let ends = whole.ends.iter().map(|end| Some(self.ends.binary_search(end).ok()? + 1));
        Some(Self { ends: ends.collect::<Option<_>>()? })
    }

    /// The one reshape that does a collapse and then an expansion, each given with its expanded shape.
    /// It collapses the shape of the greater rank into the other.
    ///
    /// `None` unless it gives the same sizes, whatever the dynamic ones turn out to be.
    ///
    /// # Panics
    /// If a shape has fewer dimensions than its groups.
    pub fn across(first: (&Self, &[i64]), second: (&Self, &[i64])) -> Option<Self> {
        let (long, short) =
            if first.1.len() < second.1.len() { (second, first) } else { (first, second) };
        if long.0.ends.is_empty() {
            return Self::infer(long.1, short.1);
        }
        let mut ends = Vec::new();
        for (many, few) in long.0.groups().zip(short.0.groups()) {
            let (start, few) = (many.start, &short.1[few]);
            // The number of elements settles one dynamic size, unless it is zero.
            let part = (dynamic_count(few) + usize::from(few.contains(&0)) < 2)
                .then(|| Self::infer(&long.1[many], few))??;
            ends.extend(part.ends.iter().map(|end| start + end));
        }
        Some(Self { ends })
    }

    /// Whether collapsing by these groups undoes an `expansion`, given that the shape before both
    /// and the shape after both are `collapsed`.
    pub fn undoes_expansion(&self, expansion: &Self, collapsed: &[i64]) -> bool {
        dynamic_count(collapsed) < 2 || self == expansion
    }

    /// Whether expanding by these groups undoes a `collapse`, given that the shape before both and
    /// the shape after both are `expanded`.
    ///
    /// # Panics
    /// If it has too few dimensions.
    pub fn undoes_collapse(&self, collapse: &Self, expanded: &[i64]) -> bool {
        let is_settled = |sizes: &[i64]| dynamic_count(sizes) < 2;
        is_settled(expanded)
            || (self == collapse && self.groups().all(|group| is_settled(&expanded[group])))
    }

    /// The groups that collapse `expanded` into `collapsed`, if the two shapes settle them.
    ///
    /// A size of 1 that could go in either of two groups goes in the later. Two neighbouring dynamic
    /// groups settle nothing, unless each can only have one dynamic size and nothing is between them.
    pub fn infer(expanded: &[i64], collapsed: &[i64]) -> Option<Self> {
        if collapsed.is_empty() {
            return expanded.iter().all(|size| [1, DYNAMIC].contains(size)).then(Self::default);
        }
        let reversed = |shape: &[i64]| shape.iter().rev().copied().collect::<Vec<_>>();
        let earliest = earliest_ends(expanded, collapsed)?;
        let from_back = earliest_ends(&reversed(expanded), &reversed(collapsed))?;
        let latest = from_back.iter().rev().skip(1).map(|count| expanded.len() - count);
        // Any other grouping lies between these two, so they must differ only in sizes of 1.
        let is_settled = earliest.iter().zip(latest).all(|(early, late)| {
            expanded.get(*early..late).is_some_and(|between| between.iter().all(|size| *size == 1))
        });
        is_settled.then_some(Self { ends: earliest })
    }
}

/// Of all ways to collapse `expanded` into `collapsed`, the one whose groups end first.
fn earliest_ends(expanded: &[i64], collapsed: &[i64]) -> Option<Vec<usize>> {
    let (mut ends, mut dead_ends) = (Vec::new(), crate::util::HashSet::default());
    let mut tried = 0;
    while let Some(size) = collapsed.get(ends.len()) {
        let (start, left) = (ends.last().copied().unwrap_or(0), collapsed.len() - ends.len() - 1);
        let fits = |end: &usize| {
            (left > 0 || *end == expanded.len())
                && !dead_ends.contains(&(left, *end))
                && size_product(expanded[start..*end].iter().copied()) == *size
        };
        match (tried + 1..=expanded.len().checked_sub(left)?).find(fits) {
            Some(end) => {
                ends.push(end);
                tried = end;
            }
            None => {
                tried = ends.pop()?;
                dead_ends.insert((left + 1, tried));
            }
        }
    }
    Some(ends)
}

impl AttrConstraint for Reassociation {
    type Value = Self;

    fn accepts(attr: Attribute, cx: &Context) -> bool {
        Self::read(attr, cx).is_some()
    }

    fn describe() -> String {
        "groups of dimensions that count up from 0, such as [[0, 1], [2]]".into()
    }

    fn read(attr: Attribute, cx: &Context) -> Option<Self> {
        let (mut ends, mut next) = (Vec::new(), 0);
        for group in attr.cast::<ArrayAttr>()?.elements(cx) {
            let dims =
                Some(group.cast::<ArrayAttr>()?.elements(cx)).filter(|dims| !dims.is_empty());
            for dim in dims? {
                (*dim == dim_attr(cx, next)).then(|| next += 1)?;
            }
            ends.push(next);
        }
        Some(Self { ends })
    }

    fn make(value: Self, cx: &Context) -> Attribute {
        let array = |items: Vec<Attribute>| Attribute::from(ArrayAttr::get(cx, &items));
        let group = |dims: Range<usize>| array(dims.map(|dim| dim_attr(cx, dim)).collect());
        array(value.groups().map(group).collect())
    }
}

fn dim_attr(cx: &Context, dim: usize) -> Attribute {
    IntegerAttr::get(cx, Type::I64, dim as i64).into()
}
