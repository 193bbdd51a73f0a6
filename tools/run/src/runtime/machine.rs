//! The way into compiled code, and its ways back into Rust.

use std::any::Any;
use std::io::{self, Write};
use std::mem::{ManuallyDrop, offset_of};
use std::panic::{self, AssertUnwindSafe};

use cranelift_jit::JITModule;
use isogloss::Location;
use isogloss::prelude::*;

use super::{Arguments, Check, Memory, Owner, Results, Signature, Site, View};
use crate::host::TensorFiles;
use crate::layout::{Layout, Numbers};
use crate::{Buffer, Datum};

/// The stack that a call gets. Only what is used takes memory.
const STACK_SIZE: usize = 136 << 20;
/// The part of it that is kept for the frame that finds it full, and for Rust.
const STACK_RESERVE: usize = 8 << 20;
/// How many callers an error names.
const MAX_CALLERS: usize = 8;

/// A callee: given the machine, its frame and its own position in the table, it says if it failed.
pub type Entry = unsafe extern "C" fn(*mut Machine<'_>, *mut i64, usize) -> bool;

type HostCode = dyn Fn(&mut Call<'_>) -> Result<()> + Send;

/// A callee that is written in Rust.
pub struct Import {
    pub signature: Signature,
    pub location: Location,
    pub run: Box<HostCode>,
}

/// All that compiling makes, but for memory.
pub struct Code {
    pub module: ManuallyDrop<JITModule>,
    pub sites: Vec<Site>,
    /// The callees. A compiled one is `None`.
    pub imports: Vec<Option<Import>>,
    /// For each callee, the way in.
    entries: Vec<Entry>,
}

impl Code {
    pub fn new(module: JITModule) -> Self {
        let module = ManuallyDrop::new(module);
        Self { module, sites: Vec::new(), imports: Vec::new(), entries: Vec::new() }
    }

    /// Returns the callee's position. One that is no import must be [defined](Self::define).
    pub fn add_callee(&mut self, import: Option<Import>) -> usize {
        self.imports.push(import);
        self.entries.push(call_import);
        self.entries.len() - 1
    }

    pub fn define(&mut self, callee: usize, entry: Entry) {
        self.entries[callee] = entry;
    }

    /// # Safety
    /// `frame` must be as long as the callee's signature needs, and begin with valid arguments, whose
    /// buffers are in `memory`, which the code was compiled with.
    pub unsafe fn call(
        &self,
        callee: usize,
        frame: &mut [i64],
        memory: &mut Memory,
        files: &TensorFiles,
        output: &mut dyn Write,
    ) -> Result<()> {
        let entries = self.entries.as_ptr();
        let mut machine = Machine {
            stack_limit: 0,
            entries,
            code: self,
            memory,
            files,
            output,
            error: None,
            panic: None,
        };
        stacker::grow(STACK_SIZE, || {
            let here = 0u8;
            let room = stacker::remaining_stack().unwrap_or(0).saturating_sub(STACK_RESERVE);
            machine.stack_limit = (&raw const here).addr() - room;
            // SAFETY: the caller vouches for the frame. The code lives as long as `self`, and checks
            // each access to memory, unless the user of `Compiler::unchecked` has vouched for them.
            unsafe { self.entries[callee](&raw mut machine, frame.as_mut_ptr(), callee) }
        });
        if let Some(payload) = machine.panic {
            panic::resume_unwind(payload);
        }
        machine.error.map_or(Ok(()), Err)
    }
}

impl Drop for Code {
    fn drop(&mut self) {
        // SAFETY: the module is not used again. None of its code is running, as a call borrows
        // `self`, and the only pointers into it are in `entries`.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() }
    }
}

/// The state of one call from Rust. Compiled code reads its first fields.
pub struct Machine<'a> {
    stack_limit: usize,
    entries: *const Entry,
    code: &'a Code,
    memory: &'a mut Memory,
    files: &'a TensorFiles,
    output: &'a mut dyn Write,
    error: Option<Diagnostic>,
    /// A panic cannot pass through compiled code, so it waits here.
    panic: Option<Box<dyn Any + Send>>,
}

impl Machine<'_> {
    pub const STACK_LIMIT: i32 = offset_of!(Self, stack_limit) as i32;
    pub const ENTRIES: i32 = offset_of!(Self, entries) as i32;
}

/// Called by compiled code when the check at `site` has failed.
///
/// # Safety
/// `machine` must be the one that the code was given.
pub unsafe extern "C" fn report_failure(machine: *mut Machine<'_>, site: usize, a: i64, b: i64) {
    // SAFETY: the machine outlives the call, and the code that shares it is waiting for us.
    let machine = unsafe { &mut *machine };
    let site = &machine.code.sites[site];
    machine.error = match (&site.check, machine.error.take()) {
        (Check::Call, None) => None,
        (Check::Call, Some(error)) if error.location().is_none() => Some(error.at(site.location)),
        (Check::Call, Some(error)) => {
            let last = error.notes().last().unwrap_or(&error).location();
            let is_news = error.notes().len() < MAX_CALLERS && last != Some(site.location);
            Some(if is_news { error.note_at(site.location, "in this call") } else { error })
        }
        _ => Some(site.error([a, b], machine.memory)),
    };
}

unsafe extern "C" fn call_import(
    machine: *mut Machine<'_>,
    frame: *mut i64,
    callee: usize,
) -> bool {
    // SAFETY: the machine outlives the call, and the code that shares it is waiting for us.
    let Machine { code, memory, files, output, error, panic, .. } = unsafe { &mut *machine };
    let Import { signature, location, run } = code.imports[callee].as_ref().expect("it is defined");
    // SAFETY: the caller made the frame for this signature, and does not touch it meanwhile.
    let frame = unsafe { std::slice::from_raw_parts_mut(frame, signature.words()) };
    let (inputs, results) = frame.split_at_mut(signature.input_words());
    let mut call = Call {
        arguments: Arguments::new(&signature.inputs, inputs),
        results: Results::new(&signature.results, results),
        location: *location,
        memory,
        files,
        output: &mut **output,
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        run(&mut call)
            .inspect(|()| assert!(call.results.next_kind().is_none(), "a result is missing"))
    }));
    match outcome {
        Ok(Ok(())) => return false,
        Ok(Err(failure)) => *error = Some(failure),
        Err(payload) => *panic = Some(payload),
    }
    true
}

/// What an [`Import`] works with. It takes its arguments in order, and gives all its results in order.
/// An error without a place gets that of the call.
pub struct Call<'a> {
    pub arguments: Arguments<'a>,
    pub results: Results<'a>,
    /// That of the op or the declaration that the import stands for.
    pub location: Location,
    pub memory: &'a mut Memory,
    pub files: &'a TensorFiles,
    pub output: &'a mut dyn Write,
}

impl<'a> Call<'a> {
    pub fn index(&mut self) -> i64 {
        self.arguments.bits() as i64
    }

    pub fn indices(&mut self, count: usize) -> Numbers {
        (0..count).map(|_| self.index()).collect()
    }

    pub fn number(&mut self) -> Datum {
        let ty = self.arguments.next_kind().and_then(|kind| kind.number_type());
        Datum::from_bits(ty.expect("the argument is a number"), self.arguments.bits())
    }

    pub fn view(&mut self) -> View {
        self.arguments.view(self.memory)
    }

    /// The next argument, a buffer of numbers, and a copy of those.
    pub fn buffer(&mut self) -> Result<(View, Buffer)> {
        let ty = self.arguments.next_kind().and_then(|kind| kind.as_buffer().element.number_type());
        let (ty, view) = (ty.expect("the argument holds numbers"), self.view());
        let buffer = Buffer::from_bytes(ty, &view.layout.sizes, self.memory.read(&view)?)?;
        Ok((view, buffer))
    }

    /// Fails unless `result` has the declared type. A buffer is then the program's to free.
    pub fn give(&mut self, result: impl Into<Datum>) -> Result<()> {
        self.results.datum(&result.into(), Owner::Heap, self.location, self.memory)
    }

    /// What the type of the next result, a buffer, states.
    pub fn result_layout(&self) -> Option<&'a Layout> {
        self.results.next_kind()?.as_buffer().layout.as_ref()
    }

    /// Makes a buffer for the elements of the next result.
    pub fn allocate_result(
        &mut self,
        layout: Layout,
        alignment: usize,
        owner: Owner,
    ) -> Result<View> {
        let element = &self.results.next_kind().expect("there is a result").as_buffer().element;
        self.memory.allocate(layout, element.size(), alignment, owner, self.location)
    }

    pub fn give_view(&mut self, view: &View) -> Result<()> {
        self.results.view(view, self.memory);
        Ok(())
    }

    pub fn print(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        write(self.output).map_err(output_error)
    }
}

pub fn output_error(cause: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot write the program's output: {cause}"))
}
