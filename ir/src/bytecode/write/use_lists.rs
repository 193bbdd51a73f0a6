//! Use-list orders: how a value's uses differ from the order that reading gives them.

use super::output::Output;
use crate::graph::NONE;
use crate::{Ir, Values};

/// Where in the file each use is, in the order of the list. Users outside it do not count.
#[inline]
fn places_in_file(ir: &Ir, value: u32, op_places: &[u32]) -> impl Iterator<Item = (u32, u32)> {
    let linked = |slot: u32| (slot != NONE).then_some(slot);
    let slots = std::iter::successors(linked(ir.values[value].first_use), move |slot| {
        linked(ir.uses[*slot].next)
    });
    slots
        .map(|slot| (op_places[ir.uses[slot].owner as usize], slot))
        .filter(|(place, _)| *place != 0)
}

/// Whether the latest use in the file comes first, as reading leaves it.
#[inline]
pub(super) fn is_natural(ir: &Ir, value: u32, op_places: &[u32]) -> bool {
    places_in_file(ir, value, op_places).is_sorted_by(|a, b| a > b)
}

/// For each of `values` that needs an order: its index, and for each use, latest in the file first,
/// its place in the list.
pub(super) fn orders(ir: &Ir, values: Values<'_>, op_places: &[u32]) -> Vec<(usize, Vec<usize>)> {
    let order = |(index, value): (usize, crate::Value)| {
        let mut uses: Vec<_> = places_in_file(ir, value.index, op_places).zip(0..).collect();
        uses.sort_unstable_by(|a, b| b.cmp(a));
        (index, uses.into_iter().map(|(_, place)| place).collect())
    };
    values
        .enumerate()
        .filter(|(_, value)| !is_natural(ir, value.index, op_places))
        .map(order)
        .collect()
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
