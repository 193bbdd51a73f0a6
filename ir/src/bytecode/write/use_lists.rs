//! Use-list orders: how a value's uses differ from the order that reading gives them.

use super::output::Output;
use crate::graph::NONE;
use crate::{Ir, Values};

/// For each use, latest in the file first, its place in the list; or nothing, if those agree.
#[inline]
fn order_of(ir: &Ir, value: u32, op_places: &[u32]) -> Option<Vec<usize>> {
    let first = Some(ir.values[value].first_use)
        .filter(|slot| *slot != NONE && ir.uses[*slot].next != NONE)?;
    let slots = std::iter::successors(Some(first), |slot| {
        Some(ir.uses[*slot].next).filter(|next| *next != NONE)
    });
    // Users outside what is being written have no place, and do not count.
    let keys = slots
        .map(|slot| (op_places[ir.uses[slot].owner as usize], slot))
        .filter(|(place, _)| *place != 0);
    if keys.clone().is_sorted_by(|a, b| a > b) {
        return None;
    }
    let mut uses: Vec<_> = keys.zip(0..).collect();
    uses.sort_unstable_by(|a, b| b.cmp(a));
    Some(uses.into_iter().map(|(_, place)| place).collect())
}

/// The orders of those `values` that need one, each with the value's index.
#[inline]
pub(super) fn orders(ir: &Ir, values: Values<'_>, op_places: &[u32]) -> Vec<(usize, Vec<usize>)> {
    let mut found = Vec::new();
    for (index, value) in values.enumerate() {
        if let Some(order) = order_of(ir, value.index, op_places) {
            found.push((index, order));
        }
    }
    found
}

pub(super) fn write(out: &mut Output<'_>, orders: Vec<(usize, Vec<usize>)>, value_count: usize) {
    if value_count != 1 {
        out.count(orders.len());
    }
    for (index, order) in in_hash_order(orders) {
        if value_count != 1 {
            out.count(index);
        }
        let moved = || order.iter().enumerate().filter(|(rank, place)| rank != *place);
        if moved().count() < order.len() / 2 {
            out.flagged(2 * moved().count(), true);
            moved().flat_map(|(rank, place)| [*place, rank]).for_each(|number| out.count(number));
        } else {
            out.flagged(order.len(), false);
            order.iter().for_each(|place| out.count(*place));
        }
    }
}

/// MLIR writes them as they lie in its hash table, so the same bytes need the same table.
fn in_hash_order<T>(items: Vec<(usize, T)>) -> impl Iterator<Item = (usize, T)> {
    fn insert<T>(slots: &mut [Option<(usize, T)>], item: (usize, T)) {
        let (mut slot, mut step) = (item.0.wrapping_mul(37) % slots.len(), 1);
        while slots[slot].is_some() {
            slot = (slot + step) % slots.len();
            step += 1;
        }
        slots[slot] = Some(item);
    }
    let empty = |size: usize| std::iter::repeat_with(|| None).take(size).collect::<Vec<_>>();
    let mut slots = empty(if items.len() > 1 { 64 } else { 2 });
    for (count, item) in (1..).zip(items) {
        if count * 4 >= slots.len() * 3 {
            let larger = empty(slots.len() * 2);
            std::mem::replace(&mut slots, larger)
                .into_iter()
                .flatten()
                .for_each(|old| insert(&mut slots, old));
        }
        insert(&mut slots, item);
    }
    slots.into_iter().flatten()
}
