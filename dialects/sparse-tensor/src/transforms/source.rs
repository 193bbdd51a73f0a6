//! Any tensor as a list of entries, and any list of entries as a tensor.

use std::collections::BTreeMap;

use isogloss::prelude::*;
use isogloss_bufferization::AllocTensorOp;
use isogloss_tensor::{self as tensor, EmptyOp};

use super::emit::{Emit, State, can_cast};
use super::filling::Entries;
use super::format::{Format, MAX_RANK};
use super::storage::{Storage, Visit};
use crate::AnySparseTensor;

/// A tensor whose entries can be visited.
pub struct Source {
    pub sizes: Vec<Value>,
    element: Type,
    kind: Kind,
}

enum Kind {
    Dense(Value),
    /// A `sparse<..>` constant. Each row has coordinates, and then the number of a value.
    Listed {
        rows: Value,
        count: i64,
        values: Value,
    },
    Sparse(Storage),
}

impl From<Storage> for Source {
    fn from(storage: Storage) -> Self {
        Self {
            sizes: storage.sizes.clone(),
            element: storage.format.element,
            kind: Kind::Sparse(storage),
        }
    }
}

pub fn is_sparse(e: &Emit<'_>, value: Value) -> bool {
    e.with(|b| AnySparseTensor::accepts(value.ty(b), b))
}

/// Whether it has just been made, with no entries.
pub fn is_empty(tensor: Value, ir: &Ir) -> bool {
    tensor.defined_by::<EmptyOp>(ir).is_some()
        || tensor.defined_by::<AllocTensorOp>(ir).is_some_and(|alloc| alloc.copy(ir).is_none())
}

/// The size of each dimension of a tensor, dense or sparse.
pub fn sizes(e: &Emit<'_>, tensor: Value) -> Result<Vec<Value>> {
    // An empty tensor is asked through its op, so that it need not be made.
    let (is_empty, rank) = e.with(|b| (is_empty(tensor, b), tensor.shape(b).len()));
    if is_sparse(e, tensor) && !is_empty {
        return Storage::of(e, tensor).map(|storage| storage.sizes);
    }
    let sizes: Vec<_> = e.with(|b| {
        let size = |dim| {
            let given = is_empty.then(|| tensor.reified_size(dim, b)).flatten();
            given.unwrap_or_else(|| tensor::size(tensor, dim, b))
        };
        (0..rank).map(size).collect()
    });
    Ok(sizes.into_iter().map(|size| e.index(size)).collect())
}

impl Source {
    pub fn of(e: &Emit<'_>, tensor: Value) -> Result<Self> {
        if is_sparse(e, tensor) {
            return Storage::of(e, tensor).map(Self::from);
        }
        let listed = e.with(|b| tensor.constant(b)?.cast::<SparseElementsAttr>());
        let kind =
            listed.and_then(|constant| Kind::listed(e, constant)).unwrap_or(Kind::Dense(tensor));
        let sizes = sizes(e, tensor)?;
        ensure!(sizes.len() <= MAX_RANK, "more than {MAX_RANK} dimensions cannot be compiled");
        Ok(Self { sizes, element: e.element(tensor), kind })
    }

    pub fn is_dense(&self) -> bool {
        matches!(self.kind, Kind::Dense(_))
    }

    /// Visits every element of a dense tensor, with its dimensions in this order, or else every entry.
    pub fn each_element(
        &self,
        e: &Emit<'_>,
        order: &[usize],
        state: State,
        visit: Visit<'_>,
    ) -> State {
        match &self.kind {
            Kind::Sparse(storage) => storage.each_entry(e, state, visit),
            Kind::Dense(dense) => self.nest(e, *dense, order, self.sizes.clone(), state, visit),
            Kind::Listed { rows, count, values } => e.for_loop(0, *count, state, |row, state| {
                let item = |column| e.widen(e.extract(*rows, &[row, e.index(column as i64)]));
                let dims: Vec<_> = (0..self.sizes.len()).map(item).collect();
                visit(&dims, e.extract(*values, &[item(dims.len())]), state)
            }),
        }
    }

    fn nest(
        &self,
        e: &Emit<'_>,
        dense: Value,
        order: &[usize],
        mut at: Vec<Value>,
        state: State,
        visit: Visit<'_>,
    ) -> State {
        let Some((dim, inner)) = order.split_first() else {
            return visit(&at, e.extract(dense, &at), state);
        };
        e.for_loop(0, self.sizes[*dim], state, |coordinate, state| {
            at[*dim] = coordinate;
            self.nest(e, dense, inner, at, state, visit)
        })
    }

    fn each_entry_by(
        &self,
        e: &Emit<'_>,
        order: &[usize],
        state: State,
        visit: Visit<'_>,
    ) -> State {
        self.each_element(e, order, state, &|dims, value, state| {
            let is_entry = if self.is_dense() { e.is_nonzero(value) } else { e.flag(true) };
            e.when(is_entry, state, |state| visit(dims, value, state))
        })
    }

    /// Visits what is stored, or of a dense tensor, what is not zero.
    pub fn each_entry(&self, e: &Emit<'_>, state: State, visit: Visit<'_>) -> State {
        self.each_entry_by(e, &Vec::from_iter(0..self.sizes.len()), state, visit)
    }

    pub fn check_fits(&self, e: &Emit<'_>, ty: Type) -> Result<()> {
        let (from, to) = (self.element, ty.element_or_self(&e.cx));
        ensure!(can_cast(from, to, &e.cx), "{from} cannot be converted to {to}");
        Ok(())
    }

    pub fn stored_as(&self, e: &Emit<'_>, format: Format) -> Storage {
        let is_in_order = match &self.kind {
            Kind::Sparse(from) => from.format.is_sorted() && from.format.shares == format.shares,
            Kind::Dense(_) => !format.has_blocks(),
            Kind::Listed { .. } => !format.has_blocks() && format.dim_order().is_sorted(),
        };
        let order = format.dim_order();
        let make = if is_in_order { Storage::from_sorted } else { Storage::from_unsorted };
        make(e, format, self.sizes.clone(), &|state, visit| {
            self.each_entry_by(e, &order, state, visit)
        })
    }

    /// The same elements, as a tensor of type `ty`.
    pub fn convert(&self, e: &Emit<'_>, ty: Type) -> Result<Value> {
        self.check_fits(e, ty)?;
        if AnySparseTensor::accepts(ty, &e.cx) {
            let format = Format::of(ty, &e.cx)?;
            return Ok(self.stored_as(e, format).to_value(e, ty));
        }
        let order = Vec::from_iter(0..self.sizes.len());
        let may_repeat = matches!(&self.kind, Kind::Sparse(from) if !from.format.is_sorted());
        let entries: Entries<'_> = &|state, visit| self.each_element(e, &order, state, visit);
        Ok(scatter(e, ty, &self.sizes, may_repeat, entries))
    }
}

impl Kind {
    fn listed(e: &Emit<'_>, constant: SparseElementsAttr) -> Option<Self> {
        let (rows, count, values) = e.with(|b| {
            let (indices, values) =
                (constant.indices(b), constant.values(b).cast::<DenseElementsAttr>()?);
            let rank = constant.ty(b).ranked_shape(b).map(<[i64]>::len).filter(|rank| *rank > 0)?;
            let wanted = if indices.is_splat(b) { rank } else { usize::MAX };
            let numbers: Vec<i64> = indices.values(b)?.take(wanted).collect();
            // Where a place is listed twice, the first counts.
            let places: BTreeMap<_, _> =
                numbers.chunks(rank).enumerate().rev().map(|(n, at)| (at, n)).collect();
            let row = |(at, number): (&&[i64], &usize)| [at, &[*number as i64][..]].concat();
            let rows: Vec<_> = places.iter().flat_map(row).collect();
            let count = places.len() as i64;
            let ty = RankedTensorType::get(b, &[count, rank as i64 + 1], Type::I64, None);
            Some((DenseElementsAttr::from_values(b, ty, &rows).ok()?, count, values))
        })?;
        Some(Self::Listed { rows: e.constant(rows), count, values: e.constant(values) })
    }
}

/// A tensor of type `ty`, dense or sparse, with entries that come in any order.
pub fn gather(e: &Emit<'_>, ty: Type, sizes: Vec<Value>, entries: Entries<'_>) -> Result<Value> {
    if !AnySparseTensor::accepts(ty, &e.cx) {
        return Ok(scatter(e, ty, &sizes, true, entries));
    }
    let format = Format::of(ty, &e.cx)?;
    Ok(Storage::from_unsorted(e, format, sizes, entries).to_value(e, ty))
}

fn scatter(
    e: &Emit<'_>,
    ty: Type,
    sizes: &[Value],
    may_repeat: bool,
    entries: Entries<'_>,
) -> Value {
    let empty = e.with(|b| {
        let stated = ty.ranked_shape(b).unwrap_or_default().iter().zip(sizes);
        let dynamic: Vec<_> =
            stated.filter(|(size, _)| **size == DYNAMIC).map(|(_, size)| *size).collect();
        EmptyOp::build(ty).dynamic_sizes(dynamic).insert(b).result(b)
    });
    let place = |dims: &[Value], value, dense: State| {
        let value = e.cast(value, e.element(empty));
        let total = if may_repeat { e.sum(e.extract(dense[0], dims), value) } else { value };
        vec![e.insert(total, dense[0], dims)]
    };
    entries(vec![e.zeroed(empty)], &place)[0]
}
