//! How an op takes part in bufferization.

use std::ops::{Deref, DerefMut};

use foldhash::HashMap;
use isogloss::prelude::*;
use isogloss_arith::index_value;
use isogloss_memref::{self as memref, AllocOp, CopyOp};

use crate::buffers::{always_fits, buffer_type, copy_as, space_of};

/// What an op does to the elements of an operand, once that is a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// Nothing: it asks for the sizes, or hands the buffer on to a result.
    None,
    /// It only reads them.
    Read,
    /// It writes every one, and reads none before that.
    Overwrite,
    /// It reads and writes them, or writes just some.
    Update,
}

impl Access {
    pub(crate) fn of(reads: bool, writes: bool) -> Self {
        match (reads, writes) {
            (false, false) => Self::None,
            (true, false) => Self::Read,
            (false, true) => Self::Overwrite,
            (true, true) => Self::Update,
        }
    }

    pub(crate) fn reads(self) -> bool {
        matches!(self, Self::Read | Self::Update)
    }

    pub(crate) fn writes(self) -> bool {
        matches!(self, Self::Overwrite | Self::Update)
    }
}

/// Which buffer a tensor result gets. The numbers are positions of tensor operands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ResultBuffer {
    /// One of its own.
    New,
    /// One of its own, whose elements are not specified.
    Uninitialized,
    /// One that must never be written, such as that of a constant.
    ReadOnly,
    /// That of an operand, with each element at the same subscripts.
    Operand(usize),
    /// A view of that of an operand. If the op is [`SliceLike`], it is that slice.
    View(usize),
    /// A view of that of any of these operands, or one of its own.
    AnyOf(Vec<usize>),
}

impl ResultBuffer {
    /// The operands whose buffers it may be in.
    pub(crate) fn operands(&self) -> &[usize] {
        match self {
            Self::Operand(index) | Self::View(index) => std::slice::from_ref(index),
            Self::AnyOf(operands) => operands,
            Self::New | Self::Uninitialized | Self::ReadOnly => &[],
        }
    }
}

/// An op on tensors that has a form on buffers.
///
/// An empty `impl` suits a [`DestinationStyle`] op that takes buffers too. Ops that only pass
/// values along, as a [`Branch`] or a [`RegionBranch`], need none.
#[interface(Op)]
pub trait Bufferizable {
    /// What it does to a tensor operand. By default, it updates destinations and reads the others.
    fn access(&self, ir: &Ir, operand: usize) -> Access {
        let styled = ir.cast::<dyn DestinationStyle>(self.subject());
        Access::of(true, styled.is_some_and(|op| op.destination_range(ir).contains(&operand)))
    }

    /// Where a tensor result is. By default, in its destination, or else in a new buffer.
    fn result_buffer(&self, ir: &Ir, result: usize) -> ResultBuffer {
        let styled = ir.cast::<dyn DestinationStyle>(self.subject());
        let tied = styled.and_then(|op| op.tied_operand(ir, result));
        tied.map_or(ResultBuffer::New, ResultBuffer::Operand)
    }

    /// Whether the two operands may be one buffer, since it reads each element of `input` only
    /// before it writes the same element of `output`.
    fn is_elementwise(&self, _ir: &Ir, _input: usize, _output: usize) -> bool {
        false
    }

    /// Builds its form on buffers, and returns what replaces each result. The op is then erased.
    ///
    /// Its operands are buffers already, of any strided layout, and the ops inside it have been
    /// bufferized. By default, it is built again without the results that are in operands.
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let op = self.subject();
        let results = op.results(r).types().zip(&r.tied_operands);
        let kept: Vec<_> = results.filter(|(_, tied)| tied.is_none()).map(|(ty, _)| ty).collect();
        ensure!(!kept.iter().any(|ty| ty.is_tensor()), "it does not say how to make its buffers");
        let new = r.rebuild(op, kept);
        let mut kept = new.results(r);
        let replacement = |tied: &Option<usize>| match tied {
            Some(operand) => Some(new.operand(r, *operand)),
            None => kept.next(),
        };
        Ok(r.tied_operands.iter().filter_map(replacement).collect())
    }
}

/// The [`Rewriter`] that a [`Bufferizable`] op is given. It inserts before the op.
#[derive(Debug)]
pub struct BufferRewriter<'a> {
    rewriter: Rewriter<'a>,
    alignment: Option<u64>,
    /// For each result of the op, the operand whose buffer it has.
    pub(crate) tied_operands: Vec<Option<usize>>,
    /// Whether the op copies elements to where they already are.
    pub(crate) is_redundant: bool,
    pub(crate) symbols: SymbolTables,
    /// The `memref.global` of each constant, in each symbol table.
    pub(crate) globals: HashMap<(Op, Attribute), StringAttr>,
}

impl<'a> BufferRewriter<'a> {
    pub(crate) fn new(op: Op, ir: &'a mut Ir, alignment: Option<u64>) -> Self {
        Self {
            rewriter: Rewriter::at(op, ir),
            alignment,
            tied_operands: Vec::new(),
            is_redundant: false,
            symbols: SymbolTables::new(),
            globals: HashMap::default(),
        }
    }

    pub(crate) fn alignment(&self) -> Option<u64> {
        self.alignment
    }

    /// Allocates a row-major buffer for a tensor of type `ty`. `sizes` has an entry for each
    /// dimension.
    ///
    /// # Errors
    /// If `ty` has no rank, or a memref cannot hold its elements.
    pub fn allocate(&mut self, ty: Type, sizes: &[Mixed]) -> Result<Value> {
        self.allocate_in(ty, sizes, space_of(ty, self))
    }

    pub(crate) fn allocate_in(
        &mut self,
        ty: Type,
        sizes: &[Mixed],
        space: Option<Attribute>,
    ) -> Result<Value> {
        let Some(ranked) = buffer_type(self, ty, None, space)?.cast::<MemRefType>() else {
            bail!("it needs a new buffer for a value of type {ty}, which has no rank")
        };
        let given = ranked.shape(self).iter().zip(sizes).filter(|(size, _)| **size == DYNAMIC);
        let given: Vec<_> = given.map(|(_, size)| *size).collect();
        let given: Vec<_> = given.into_iter().map(|size| index_value(size, self)).collect();
        let alloc = AllocOp::build(ranked).dynamic_sizes(given).insert(self);
        let alignment = self.alignment;
        alloc.set_alignment(self, alignment);
        Ok(alloc.memref(self))
    }

    /// Allocates a row-major buffer with the sizes and element type of `buffer`.
    pub fn allocate_like(&mut self, buffer: Value) -> Result<Value> {
        let sizes = memref::sizes(buffer, self);
        self.allocate(buffer.ty(self), &sizes)
    }

    /// Allocates a row-major buffer with the elements of `buffer`.
    pub fn copy_of(&mut self, buffer: Value) -> Result<Value> {
        let ty = buffer.ty(self);
        if !ty.is::<MemRefType>() {
            return copy_as(self, buffer, ty);
        }
        let copy = self.allocate_like(buffer)?;
        CopyOp::build(buffer, copy).insert(self);
        Ok(copy)
    }

    /// `buffer` as a `ty`: a cast where that cannot fail, and else a copy.
    pub(crate) fn fit(&mut self, buffer: Value, ty: Type) -> Result<Value> {
        match always_fits(buffer.ty(self), ty, self) {
            true => Ok(memref::cast(buffer, ty, self)),
            false => copy_as(self, buffer, ty),
        }
    }
}

impl<'a> Deref for BufferRewriter<'a> {
    type Target = Rewriter<'a>;

    fn deref(&self) -> &Rewriter<'a> {
        &self.rewriter
    }
}

impl DerefMut for BufferRewriter<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.rewriter
    }
}
