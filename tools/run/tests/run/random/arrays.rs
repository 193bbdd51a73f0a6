//! The tensors of the direct evaluation. Their arithmetic wraps, so no order of a sum is wrong.

use isogloss_run::{Buffer, Datum};

#[derive(Clone, Default)]
pub struct Array {
    pub shape: Vec<usize>,
    pub data: Vec<i32>,
}

/// Each place in a shape, in row-major order.
pub fn places(shape: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    (0..shape.iter().product()).map(move |mut index: usize| {
        let mut place = shape.to_vec();
        for size in place.iter_mut().rev() {
            (index, *size) = (index / *size, index % *size);
        }
        place
    })
}

impl Array {
    pub fn from_fn(shape: &[usize], element: impl FnMut(Vec<usize>) -> i32) -> Self {
        Self { shape: shape.to_vec(), data: places(shape).map(element).collect() }
    }

    pub fn scalar(number: i32) -> Self {
        Self { shape: Vec::new(), data: vec![number] }
    }

    fn position(&self, place: &[usize]) -> usize {
        assert!(
            place.len() == self.shape.len()
                && place.iter().zip(&self.shape).all(|(at, size)| at < size)
        );
        place.iter().zip(&self.shape).fold(0, |position, (at, size)| position * size + at)
    }

    pub fn get(&self, place: &[usize]) -> i32 {
        self.data[self.position(place)]
    }

    pub fn set(&mut self, place: &[usize], number: i32) {
        let position = self.position(place);
        self.data[position] = number;
    }

    pub fn to_datum(&self) -> Datum {
        let shape: Vec<_> = self.shape.iter().map(|size| *size as i64).collect();
        Buffer::new(&shape, &self.data).unwrap().into()
    }
}
