//! Giving out the buffers of a sparse tensor, and taking them in, laid out as MLIR has them.

use isogloss::prelude::*;
use {isogloss_memref as memref, isogloss_tensor as tensor};

use super::emit::Emit;
use super::filling::position_count;
use super::format::Format;
use super::storage::{Level, Storage};
use crate::LevelFormat;

/// The first of the last levels, whose coordinates are exchanged as one buffer of rows.
fn first_interleaved(format: &Format) -> Result<usize> {
    let levels = &format.levels;
    ensure!(
        levels[0].format != LevelFormat::Batch,
        "the buffers of batch levels cannot be exchanged"
    );
    let Some(second) = levels.iter().position(|level| level.is_singleton() && !level.is_soa) else {
        return Ok(levels.len());
    };
    ensure!(
        levels[second..].iter().all(|level| level.is_singleton()),
        "the buffers can only be exchanged if no other level follows the singletons"
    );
    Ok(second - 1)
}

fn shown(e: &Emit<'_>, storage: &Storage, buffer: Option<Value>, ty: Type) -> Result<Value> {
    first_interleaved(&storage.format)?;
    let Some(buffer) = buffer else { bail!("that level has no such buffer") };
    Ok(e.folded(|b| memref::CastOp::build(buffer, ty).insert(b)))
}

pub fn positions(e: &Emit<'_>, storage: &Storage, level: i64, ty: Type) -> Result<Value> {
    shown(e, storage, storage.levels[level as usize].positions, ty)
}

pub fn coordinates(e: &Emit<'_>, storage: &Storage, level: i64, ty: Type) -> Result<Value> {
    shown(e, storage, storage.levels[level as usize].coordinates, ty)
}

pub fn values(e: &Emit<'_>, storage: &Storage, ty: Type) -> Result<Value> {
    shown(e, storage, Some(storage.values), ty)
}

pub fn interleaved(e: &Emit<'_>, storage: &Storage) -> Result<Value> {
    let columns = &storage.levels[first_interleaved(&storage.format)?..];
    let (count, width) = (e.length(storage.values), columns.len() as i64);
    let rows = e.alloc(storage.format.coordinate, e.mul(count, width));
    for (column, buffer) in (0..).zip(columns.iter().filter_map(|level| level.coordinates)) {
        e.repeat(0, count, |row| {
            e.store(e.load(buffer, row), rows, e.add(e.mul(row, width), column))
        });
    }
    Ok(rows)
}

/// The subscripts of an item of a list, or of one column of a tensor of rows.
fn subscripts(e: &Emit<'_>, list: Value, item: Value, column: Option<usize>) -> Result<Vec<Value>> {
    let (ty, rank) = (e.ty(list), 1 + usize::from(column.is_some()));
    ensure!(
        e.with(|b| list.shape(b).len()) == rank,
        "{ty} should have {}",
        counted(rank, "dimension")
    );
    Ok(std::iter::once(item).chain(column.map(|column| e.index(column as i64))).collect())
}

pub fn assemble(e: &Emit<'_>, lists: &[Value], ty: Type) -> Result<Value> {
    let format = Format::of(ty, &e.cx)?;
    let sizes: Vec<_> = format.shape.iter().map(|size| e.index(*size)).collect();
    let copy = |list: Value, length: Value, column| -> Result<Value> {
        let (buffer, mut at) =
            (e.alloc(e.element(list), length), subscripts(e, list, length, column)?);
        e.repeat(0, length, |item| {
            at[0] = item;
            e.store(e.extract(list, &at), buffer, item);
        });
        Ok(buffer)
    };
    let (first_column, mut next) = (first_interleaved(&format)?, 0);
    let (mut count, mut levels) = (e.index(1), Vec::new());
    for (at, (level, size)) in format.levels.iter().zip(format.level_sizes(e, &sizes)).enumerate() {
        let mut made = Level { size, positions: None, coordinates: None };
        if level.has_positions() {
            let length = position_count(e, &format, at, count);
            let positions = copy(lists[next], length, None)?;
            let greatest = |at, most: Vec<Value>| vec![e.max(most[0], e.load_index(positions, at))];
            count = e.for_loop(0, length, vec![e.index(0)], greatest)[0];
            (made.positions, next) = (Some(positions), next + 1);
        }
        if level.has_coordinates() {
            let column = at.checked_sub(first_column);
            made.coordinates = Some(copy(lists[next], count, column)?);
            next += usize::from(column.is_none());
        } else {
            count = e.mul(count, size);
        }
        levels.push(made);
    }
    let values = copy(lists[lists.len() - 1], count, None)?;
    Ok(Storage { format, sizes, levels, values }.to_value(e, ty))
}

pub fn disassemble(
    e: &Emit<'_>,
    storage: &Storage,
    lists: &[Value],
    types: &[Type],
) -> Result<Vec<Value>> {
    let first_column = first_interleaved(&storage.format)?;
    let mut parts = Vec::new();
    for (at, level) in storage.levels.iter().enumerate() {
        parts.extend(level.positions.map(|buffer| (buffer, None)));
        parts.extend(level.coordinates.map(|buffer| (buffer, at.checked_sub(first_column))));
    }
    parts.push((storage.values, None));
    let (mut lists, mut lengths) = (lists.to_vec(), Vec::new());
    for (buffer, column) in parts {
        lengths.extend(column.is_none_or(|column| column == 0).then(|| e.index(0)));
        let (which, length) = (lengths.len() - 1, e.length(buffer));
        let mut at = subscripts(e, lists[which], length, column)?;
        lists[which] = e.for_loop(0, length, vec![lists[which]], |item, list| {
            at[0] = item;
            vec![e.insert(e.load(buffer, item), list[0], &at)]
        })[0];
        lengths[which] = e.add(lengths[which], length);
    }
    let typed = lengths.into_iter().zip(&types[lists.len()..]).map(|(length, ty)| {
        let number = e.cast(length, e.with(|b| ty.element_or_self(b)));
        let wrap = tensor::FromElementsOp::build(*ty).elements([number]);
        if ty.is_tensor() { e.with(|b| wrap.insert(b).result(b)) } else { number }
    });
    Ok(lists.into_iter().chain(typed).collect())
}
