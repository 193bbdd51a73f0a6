//! Values as registers and as memory, and arithmetic on indices that is done now where it can be.

use isogloss::prelude::{DYNAMIC, FloatFormat};
use smallvec::SmallVec;

use super::cl::{self, InstBuilder};
use super::emitter::{Emitter, Typed};
use crate::kinds::{HEAD_WORDS, Kind, low_bits};
use crate::runtime::NO_STAMPS;

/// The registers of a value: one for a number, and one for each word of a buffer.
pub type Parts = SmallVec<[cl::Value; 8]>;

/// Checks come before each access. Elements may be unaligned, in a `memref.view`.
pub const MEMORY: cl::MemFlags = cl::MemFlags::new().with_notrap();

/// A half float is kept as its bits.
pub fn register_type(kind: &Kind) -> cl::Type {
    match kind {
        Kind::Float(FloatFormat::F32) => cl::F32,
        Kind::Float(FloatFormat::F64) => cl::F64,
        Kind::Buffer(_) | Kind::Function => cl::I64,
        _ => cl::Type::int_with_byte_size(kind.size() as u16).expect("the width was checked"),
    }
}

/// For each part, its value if the type states that.
pub fn stated_parts(kind: &Kind) -> Vec<Option<i64>> {
    let Kind::Buffer(buffer) = kind else { return vec![None] };
    let Some(layout) = &buffer.layout else { return vec![None; kind.words()] };
    let stated = layout.numbers().map(|number| (number != DYNAMIC).then_some(number));
    [None; HEAD_WORDS - 1].into_iter().chain(stated).collect()
}

/// The types of the parts that the type does not state.
pub fn variable_types(kind: &Kind) -> impl Iterator<Item = cl::Type> {
    stated_parts(kind).into_iter().filter(Option::is_none).map(|_| register_type(kind))
}

impl Typed {
    /// The parts that the type does not state.
    pub fn variable_parts(&self) -> impl Iterator<Item = cl::Value> {
        let parts = self.parts.iter().zip(stated_parts(&self.kind));
        parts.filter(|(_, stated)| stated.is_none()).map(|(part, _)| *part)
    }
}

impl Emitter<'_> {
    /// Makes a value from constants for the parts that its type states, and from `variable`, which
    /// gets a type and a position, for the others.
    pub fn assemble(
        &mut self,
        kind: &Kind,
        mut variable: impl FnMut(&mut Self, cl::Type, usize) -> cl::Value,
    ) -> Typed {
        let parts =
            stated_parts(kind).into_iter().enumerate().map(|(position, stated)| match stated {
                Some(number) => self.index(number),
                None => variable(self, register_type(kind), position),
            });
        Typed { kind: kind.clone(), parts: parts.collect() }
    }

    /// What stands for poison.
    pub fn zeros(&mut self, kind: &Kind) -> Typed {
        let zeros = self.assemble(kind, |e, ty, _| e.constant(ty, 0));
        self.sanitized(zeros)
    }

    /// Makes a proper value of what was found in a buffer, which may be any bits for a number, and
    /// zeros for a buffer.
    pub fn sanitized(&mut self, mut value: Typed) -> Typed {
        let first = value.parts[0];
        value.parts[0] = match value.kind {
            Kind::Int(width) => self.wrapped(first, width),
            Kind::Buffer(_) => {
                let no_stamps = self.index(NO_STAMPS.as_ptr().expose_provenance() as i64);
                self.b.ins().select(first, first, no_stamps)
            }
            _ => first,
        };
        value
    }

    pub fn load(&mut self, kind: &Kind, address: cl::Value, word: usize) -> Typed {
        self.assemble(kind, |e, ty, part| {
            e.b.ins().load(ty, MEMORY, address, 8 * (word + part) as i32)
        })
    }

    pub fn store(&mut self, value: &Typed, address: cl::Value, word: usize) {
        for (word, part) in (word..).zip(&value.parts) {
            self.b.ins().store(MEMORY, *part, address, 8 * word as i32);
        }
    }

    pub fn load_words(&mut self, kinds: &[Kind], frame: cl::Value, mut word: usize) -> Vec<Typed> {
        let load = |kind: &Kind| {
            word += kind.words();
            self.load(kind, frame, word - kind.words())
        };
        kinds.iter().map(load).collect()
    }

    pub fn store_words(&mut self, values: &[Typed], frame: cl::Value, mut word: usize) {
        for value in values {
            self.store(value, frame, word);
            word += value.kind.words();
        }
    }

    pub fn type_of(&self, value: cl::Value) -> cl::Type {
        self.b.func.dfg.value_type(value)
    }

    pub fn constant(&mut self, ty: cl::Type, bits: u128) -> cl::Value {
        match ty {
            cl::F32 => self.b.ins().f32const(cl::immediates::Ieee32::with_bits(bits as u32)),
            cl::F64 => self.b.ins().f64const(cl::immediates::Ieee64::with_bits(bits as u64)),
            cl::I128 => {
                let [low, high] = [bits, bits >> 64].map(|half| self.index(half as i64));
                self.b.ins().iconcat(low, high)
            }
            _ => self.b.ins().iconst(ty, low_bits(bits, ty.bits()) as i64),
        }
    }

    /// A constant of the type of `other`.
    pub fn like(&mut self, other: cl::Value, bits: u128) -> cl::Value {
        self.constant(self.type_of(other), bits)
    }

    pub fn index(&mut self, number: i64) -> cl::Value {
        self.b.ins().iconst(cl::I64, number)
    }

    pub fn truth(&mut self, holds: bool) -> cl::Value {
        self.constant(cl::I8, holds.into())
    }

    /// The value of an integer constant. One of under 64 bits is read as unsigned.
    pub fn known(&self, value: cl::Value) -> Option<i64> {
        let dfg = &self.b.func.dfg;
        match dfg.insts[dfg.value_def(value).inst()?] {
            cl::InstructionData::UnaryImm { opcode: cl::Opcode::Iconst, imm } => Some(imm.bits()),
            _ => None,
        }
    }

    pub fn sum(&mut self, a: cl::Value, b: cl::Value) -> cl::Value {
        match (self.known(a), self.known(b)) {
            (Some(a), Some(b)) => self.index(a.wrapping_add(b)),
            (Some(0), _) => b,
            (_, Some(0)) => a,
            _ => self.b.ins().iadd(a, b),
        }
    }

    pub fn product(&mut self, a: cl::Value, b: cl::Value) -> cl::Value {
        match (self.known(a), self.known(b)) {
            (Some(a), Some(b)) => self.index(a.wrapping_mul(b)),
            (Some(1), _) | (_, Some(0)) => b,
            (_, Some(1)) | (Some(0), _) => a,
            _ => self.b.ins().imul(a, b),
        }
    }

    /// `base + count * size`
    pub fn scaled_sum(&mut self, base: cl::Value, count: cl::Value, size: usize) -> cl::Value {
        let size = self.index(size as i64);
        let bytes = self.product(count, size);
        self.sum(base, bytes)
    }

    /// Whether `0 <= index < size`, for a size that is not negative.
    pub fn is_below(&mut self, index: cl::Value, size: cl::Value) -> cl::Value {
        match self.known(index).zip(self.known(size)) {
            Some((index, size)) => self.truth((index as u64) < size as u64),
            None => self.b.ins().icmp(cl::IntCC::UnsignedLessThan, index, size),
        }
    }

    pub fn is_number(&mut self, index: cl::Value, number: i64) -> cl::Value {
        match self.known(index) {
            Some(index) => self.truth(index == number),
            None => self.b.ins().icmp_imm(cl::IntCC::Equal, index, number),
        }
    }

    pub fn is_size(&mut self, index: cl::Value) -> cl::Value {
        let limit = self.index(i64::MIN);
        self.is_below(index, limit)
    }

    pub fn both(&mut self, a: cl::Value, b: cl::Value) -> cl::Value {
        match (self.known(a), self.known(b)) {
            (Some(1), _) | (_, Some(0)) => b,
            (_, Some(1)) | (Some(0), _) => a,
            _ => self.b.ins().band(a, b),
        }
    }

    pub fn either(&mut self, a: cl::Value, b: cl::Value) -> cl::Value {
        match (self.known(a), self.known(b)) {
            (Some(0), _) | (_, Some(1)) => b,
            (_, Some(0)) | (Some(1), _) => a,
            _ => self.b.ins().bor(a, b),
        }
    }

    pub fn not(&mut self, condition: cl::Value) -> cl::Value {
        self.b.ins().bxor_imm(condition, 1)
    }
}
