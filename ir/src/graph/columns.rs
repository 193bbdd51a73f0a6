//! Storage for native properties: a column for each Rust type.

use std::any::{Any, TypeId};

use super::arena::Arena;
use crate::def::{AnyProperty, PropertyFns};

pub(crate) trait Column: Send + Sync {
    fn insert(&mut self, value: AnyProperty) -> u32;
    fn remove(&mut self, row: u32);
    fn get(&self, row: u32) -> Option<&dyn Any>;
    fn get_mut(&mut self, row: u32) -> Option<&mut dyn Any>;
}

pub(crate) fn new_column<T: Send + Sync + 'static>() -> Box<dyn Column> {
    Box::new(Arena::<Option<T>>::default())
}

impl<T: Send + Sync + 'static> Column for Arena<Option<T>> {
    fn insert(&mut self, value: AnyProperty) -> u32 {
        Arena::insert(self, Some(*value.downcast().expect("a column holds one type")))
    }

    fn remove(&mut self, row: u32) {
        Arena::remove(self, row);
    }

    fn get(&self, row: u32) -> Option<&dyn Any> {
        Some(self[row].as_ref()?)
    }

    fn get_mut(&mut self, row: u32) -> Option<&mut dyn Any> {
        Some(self[row].as_mut()?)
    }
}

/// An op's word holds the column's number, from 1, above the row. Zero is an absent property.
#[derive(Default)]
pub(super) struct Columns {
    list: Vec<(TypeId, Box<dyn Column>)>,
    pub is_edited: bool,
}

fn split(word: u64) -> Option<(usize, u32)> {
    Some((((word >> 32) as usize).checked_sub(1)?, word as u32))
}

impl Columns {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn insert(&mut self, fns: &PropertyFns, value: AnyProperty) -> u64 {
        let column = self.list.iter().position(|(id, _)| *id == fns.id).unwrap_or_else(|| {
            self.list.push((fns.id, (fns.new_column)()));
            self.list.len() - 1
        });
        (column as u64 + 1) << 32 | u64::from(self.list[column].1.insert(value))
    }

    pub fn remove(&mut self, word: u64) {
        if let Some((column, row)) = split(word) {
            self.list[column].1.remove(row);
        }
    }

    pub fn get(&self, word: u64) -> Option<&dyn Any> {
        let (column, row) = split(word)?;
        self.list[column].1.get(row)
    }

    pub fn get_mut(&mut self, word: u64) -> Option<&mut dyn Any> {
        let (column, row) = split(word)?;
        self.is_edited = true;
        self.list[column].1.get_mut(row)
    }
}
