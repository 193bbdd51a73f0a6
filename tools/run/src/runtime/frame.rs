//! Arguments and results as words.

use isogloss::Location;
use isogloss::prelude::*;

use super::{Memory, Owner, View};
use crate::Datum;
use crate::kinds::{HEAD_WORDS, Kind, bits_of, low_bits};
use crate::layout::Layout;

#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub inputs: Vec<Kind>,
    pub results: Vec<Kind>,
}

impl Signature {
    pub fn of(ty: FunctionType, cx: &Context) -> Result<Self> {
        let inputs = Kind::of_each(ty.inputs(cx), cx)?;
        Ok(Self { inputs, results: Kind::of_each(ty.results(cx), cx)? })
    }

    pub fn input_words(&self) -> usize {
        self.inputs.iter().map(Kind::words).sum()
    }

    pub fn words(&self) -> usize {
        self.inputs.iter().chain(&self.results).map(Kind::words).sum()
    }
}

/// Reads values in order. To read one as what it is not is a bug.
pub struct Arguments<'a> {
    kinds: &'a [Kind],
    words: &'a [i64],
}

impl<'a> Arguments<'a> {
    pub fn new(kinds: &'a [Kind], words: &'a [i64]) -> Self {
        Self { kinds, words }
    }

    pub fn next_kind(&self) -> Option<&'a Kind> {
        self.kinds.first()
    }

    fn take(&mut self) -> (&'a Kind, &'a [i64]) {
        let kind = self.kinds.split_off_first().expect("there is another value");
        (kind, self.words.split_off(..kind.words()).expect("the frame is long enough"))
    }

    pub fn skip(&mut self) {
        self.take();
    }

    pub fn bits(&mut self) -> u128 {
        let (kind, words) = self.take();
        low_bits(bits_of(bytemuck::cast_slice(words)), kind.width())
    }

    pub fn view(&mut self, memory: &Memory) -> View {
        let (kind, words) = self.take();
        let (&[stamps, id, start, offset], dims) =
            words.split_first_chunk::<HEAD_WORDS>().expect("a buffer has a head");
        let buffer = kind.as_buffer();
        let dims = if buffer.layout.is_some() { dims } else { memory.unranked_dims(dims[0]) };
        let (sizes, strides) = dims.split_at(dims.len() / 2);
        let layout = Layout { offset, sizes: sizes.into(), strides: strides.into() };
        View { stamps, id, start, layout, element_size: buffer.element.size() }
    }
}

/// Writes values in order.
pub struct Results<'a> {
    kinds: &'a [Kind],
    words: &'a mut [i64],
}

impl<'a> Results<'a> {
    pub fn new(kinds: &'a [Kind], words: &'a mut [i64]) -> Self {
        Self { kinds, words }
    }

    pub fn next_kind(&self) -> Option<&'a Kind> {
        self.kinds.first()
    }

    fn take(&mut self) -> (&'a Kind, &'a mut [i64]) {
        let kind = self.kinds.split_off_first().expect("there is another value");
        (kind, self.words.split_off_mut(..kind.words()).expect("the frame is long enough"))
    }

    pub fn bits(&mut self, bits: u128) {
        let (kind, words) = self.take();
        assert!(kind.number_type().is_some(), "expected {kind}, found a number");
        let bits = low_bits(bits, kind.width());
        words.copy_from_slice(&[bits as i64, (bits >> 64) as i64][..words.len()]);
    }

    /// The view must have all that its kind states.
    pub fn view(&mut self, view: &View, memory: &mut Memory) {
        let ((kind, words), layout) = (self.take(), &view.layout);
        let (head, dims) = words.split_at_mut(HEAD_WORDS);
        head.copy_from_slice(&[view.stamps, view.id, view.start, layout.offset]);
        if kind.as_buffer().layout.is_none() {
            dims[0] = memory.intern_dims(layout.numbers().skip(1).collect());
        } else {
            let (sizes, strides) = dims.split_at_mut(layout.rank());
            sizes.copy_from_slice(&layout.sizes);
            strides.copy_from_slice(&layout.strides);
        }
    }

    /// Fails unless `datum` is of the next kind. A buffer is copied to a new one of `owner`.
    pub fn datum(
        &mut self,
        datum: &Datum,
        owner: Owner,
        at: Location,
        memory: &mut Memory,
    ) -> Result<()> {
        let kind = &self.kinds[0];
        let (Datum::Buffer(buffer), Kind::Buffer(wanted)) = (datum, kind) else {
            return datum.to_bits(kind).map(|bits| self.bits(bits));
        };
        if buffer.element_kind() != wanted.element {
            return Err(datum.mismatch(kind));
        }
        let unknown = Layout::unknown(buffer.shape().len());
        let layout = wanted.layout.as_ref().unwrap_or(&unknown).for_shape(buffer.shape())?;
        let view = memory.allocate(layout, wanted.element.size(), 1, owner, at)?;
        memory.write(&view, buffer.bytes())?;
        self.view(&view, memory);
        Ok(())
    }
}
