//! Reading the ops of a large module on all cores.
//!
//! Where an op starts is known only once all before it has been read. So the text is cut at lines
//! that look like the start of one, and each part is read into an `Ir` of its own. A part counts
//! only if the one before ended just where it starts, and it shares nothing with the rest of the
//! file. Otherwise the parser goes on alone from there, so errors never depend on threads.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use super::scopes::Scopes;
use super::{Cursor, Parser, Position};
use crate::context::held::{Report, hold_reports};
use crate::graph::NONE;
use crate::threads::{in_order, thread_count};
use crate::{Block, Ir, Result};

/// About how long a part is.
const PART_BYTES: usize = 256 << 10;
/// How far past that to look for its end.
const SEARCH_BYTES: usize = 4 << 20;
/// How much of the next part a thread sees, to tell that its last op is over.
const OVERLAP_BYTES: usize = 4096;
/// Nested modules make the first few attempts fail. Each later failure doubles the wait.
const FREE_FAILURES: u32 = 4;

/// When reading ahead is next worth trying.
#[derive(Clone, Copy, Default)]
pub(super) struct Attempts {
    not_before: usize,
    failures: u32,
}

impl Attempts {
    const NEVER: Self = Self { not_before: usize::MAX, failures: 0 };
}

/// The ops of one part.
struct Piece {
    ir: Ir,
    block: Block,
    start: Cursor,
    end: Cursor,
    deferred_locations: Vec<(Range<usize>, Position)>,
    reports: Vec<Report>,
}

impl<'a> Parser<'a> {
    /// Appends to `block` the op that is next, and perhaps many after it.
    #[inline]
    pub(super) fn operations(&mut self, block: Block) -> Result<()> {
        let start = self.cursor.offset;
        if start >= self.attempts.not_before && self.is_worth_reading_ahead() {
            self.read_ahead(block);
        }
        if self.cursor.offset == start { self.operation(block) } else { Ok(()) }
    }

    #[inline]
    fn is_worth_reading_ahead(&self) -> bool {
        self.current_op.is_none_or(|(def, _)| def.digest().flags.symbol_table)
            && self.rest().len() >= 2 * PART_BYTES
            && starts_op(self.peek(0))
            && self.scopes.are_empty()
            && self.ir.may_absorb()
    }

    /// Fails on a thread that reads ahead. What the whole file shares is for one parser to make.
    pub(super) fn require_whole_file(&self) -> Result<()> {
        crate::ensure!(!self.is_ahead, "this must be read in the order of the file");
        Ok(())
    }

    #[cold]
    fn read_ahead(&mut self, block: Block) {
        let mut irs: Vec<_> = (0..thread_count()).map(|_| Ir::new(self)).collect();
        let mut workers: Vec<_> = irs.iter_mut().map(|ir| self.worker(ir)).collect();
        let (text, first, mut taken) = (self.text, self.cursor, 0);
        let read = |worker: &mut _, (start, end)| Parser::piece(worker, text, start, end);
        if part_end(text, first).is_some() {
            in_order(&mut workers, parts(text, first), read, |piece| {
                let here = (self.cursor.offset, self.cursor.line);
                match piece.filter(|piece| (piece.start.offset, piece.start.line) == here) {
                    Some(piece) => self.take_piece(piece, block),
                    None => return ControlFlow::Break(()),
                }
                taken += 1;
                ControlFlow::Continue(())
            });
        }
        let failures = if taken > workers.len() { 0 } else { self.attempts.failures + 1 };
        let wait = failures.checked_sub(FREE_FAILURES).map_or(1, |extra| PART_BYTES << extra);
        self.attempts = Attempts { not_before: self.cursor.offset + wait, failures };
    }

    fn worker<'w>(&self, ir: &'w mut Ir) -> Parser<'w>
    where
        'a: 'w,
    {
        Parser {
            depth: self.depth,
            is_rereading: self.is_rereading,
            is_ahead: true,
            attempts: Attempts::NEVER,
            aliases: Arc::clone(&self.aliases),
            current_op: self.current_op,
            ..Parser::blank(ir, self.file)
        }
    }

    /// Reads the ops from `start` to `end`, or to the end of their block if that comes first.
    fn piece(&mut self, text: &'a [u8], start: Cursor, end: usize) -> Option<Piece> {
        (self.text, self.cursor) = (&text[..text.len().min(end + OVERLAP_BYTES)], start);
        self.scopes = Scopes::new(end - start.offset);
        self.ir.reserve((end - start.offset) / super::file::BYTES_PER_OP);
        let (block, cx) = (self.ir.create_block(), self.context().clone());
        let (outcome, reports) = hold_reports(&cx, || {
            self.open_scope();
            while self.cursor.offset < end && starts_op(self.peek(0)) {
                self.operation(block)?;
            }
            Ok::<_, crate::Diagnostic>(self.scopes.are_empty() && !self.scopes.names_a_block())
        });
        let is_sound = outcome.is_ok_and(|is_alone| is_alone) && self.cursor.offset <= end;
        if is_sound {
            self.erase_leftovers();
        }
        let deferred_locations = std::mem::take(&mut self.deferred_locations);
        let ir = std::mem::replace(self.ir, Ir::new(&cx));
        is_sound.then_some(Piece {
            ir,
            block,
            start,
            end: self.cursor,
            deferred_locations,
            reports,
        })
    }

    fn take_piece(&mut self, mut piece: Piece, block: Block) {
        if !piece.deferred_locations.is_empty() {
            super::locations::renumber_deferred(&mut piece.ir, self.deferred_locations.len());
            self.deferred_locations.append(&mut piece.deferred_locations);
        }
        let holder = self.ir.absorb(piece.ir).block(piece.block);
        while let Some(op) = holder.first_op(self) {
            op.detach(self.ir);
            self.ir.link_op(op.index, block.index, NONE);
        }
        holder.erase(self.ir);
        for report in piece.reports {
            if let Report::Diagnostic(diagnostic) = report {
                self.emit(diagnostic);
            }
        }
        self.cursor = piece.end;
    }
}

/// Whether an op without results can start so.
fn starts_op(byte: u8) -> bool {
    byte == b'"' || byte.is_ascii_alphabetic()
}

/// The start and end of each part, from `first` on.
fn parts(text: &[u8], first: Cursor) -> impl Iterator<Item = (Cursor, usize)> + Send {
    let mut next = Some(first);
    std::iter::from_fn(move || {
        let start = next.take()?;
        let end = part_end(text, start)?;
        next = (end < text.len()).then(|| {
            let lines = memchr::memchr_iter(b'\n', &text[start.offset..end]).count();
            Cursor {
                offset: end,
                previous_end: end,
                line: start.line.saturating_add(u32::try_from(lines).unwrap_or(u32::MAX)),
                line_start: end - (start.offset - start.line_start),
            }
        });
        Some((start, end))
    })
}

/// Where an op seems to start, on a line that is indented as that of `start` is.
fn part_end(text: &[u8], start: Cursor) -> Option<usize> {
    let indent = &text[start.line_start..start.offset];
    if !indent.iter().all(|byte| matches!(byte, b' ' | b'\t')) {
        return None;
    }
    let from = text.len().min(start.offset + PART_BYTES);
    let to = text.len().min(from + SEARCH_BYTES);
    let mut lines = memchr::memchr_iter(b'\n', &text[from..to]).map(|at| from + at + 1);
    let is_start = |line: &usize| {
        text.get(line + indent.len()).is_some_and(|byte| starts_op(*byte))
            && text[*line..].starts_with(indent)
    };
    lines.find(is_start).map(|line| line + indent.len()).or((to == text.len()).then_some(to))
}
