//! Calling compiled functions from Rust.

use std::collections::HashMap;
use std::fmt;
use std::io::Write;
use std::path::PathBuf;

use isogloss::prelude::*;

use crate::codegen::{Compiled, Function};
use crate::host::TensorFiles;
use crate::kinds::Kind;
use crate::runtime::{self, Allocations, Arguments, Memory, Owner, Results, View};
use crate::{Buffer, Datum};

/// Machine code, with its globals and the buffers that it has allocated. Dropping it frees them all.
pub struct Program {
    compiled: Compiled,
    /// The type of each function before its tensors became buffers.
    written_types: HashMap<String, FunctionType>,
    /// Keeps types and locations meaningful.
    context: Context,
    files: TensorFiles,
}

impl Program {
    pub(crate) fn new(
        compiled: Compiled,
        written_types: HashMap<String, FunctionType>,
        context: &Context,
    ) -> Self {
        let files = TensorFiles { context: context.clone(), paths: HashMap::new() };
        Self { compiled, written_types, context: context.clone(), files }
    }

    /// Names the Matrix Market or FROSTT file that `sparse_tensor.new` reads for `number`. The
    /// program can read no other files.
    pub fn set_tensor_file(&mut self, number: u64, path: impl Into<PathBuf>) {
        self.files.paths.insert(number, path.into());
    }

    /// Calls the function `name`, and gives its results. What it prints goes to `output`, which is
    /// flushed even if the call fails. Globals keep their contents from one call to the next.
    ///
    /// The function works on copies of the buffers in `arguments`. Those that it takes as memrefs
    /// are copied back if it succeeds. A buffer that it allocates and returns is freed.
    pub fn call(
        &mut self,
        name: &str,
        arguments: &mut [Datum],
        output: &mut dyn Write,
    ) -> Result<Vec<Datum>> {
        let Some(function) = self.compiled.functions.get(name).cloned() else {
            bail!("the program defines no function @{name}");
        };
        let mark = self.compiled.memory.stack_mark();
        let outcome = self.run(name, &function, arguments, output);
        self.compiled.memory.release_stack(mark);
        let flushed = output.flush().map_err(runtime::output_error);
        let results = outcome.map_err(|error| error.at(function.location))?;
        flushed.map(|()| results)
    }

    /// How many buffers all calls so far have allocated on the heap, and freed.
    pub fn allocations(&self) -> Allocations {
        self.compiled.memory.allocations()
    }

    /// Fails if a buffer on the heap has not been freed, and points to where one was allocated.
    pub fn check_leaks(&self) -> Result<()> {
        self.compiled.memory.check_leaks()
    }

    fn run(
        &mut self,
        name: &str,
        function: &Function,
        arguments: &mut [Datum],
        output: &mut dyn Write,
    ) -> Result<Vec<Datum>> {
        let (Compiled { code, memory, .. }, cx) = (&mut self.compiled, &self.context);
        let (signature, given) = (&function.signature, arguments.len());
        ensure!(
            given == signature.inputs.len(),
            "@{name} takes {}, but is given {given}",
            counted(signature.inputs.len(), "argument")
        );
        let mut frame = vec![0; signature.words()];
        let mut writer = Results::new(&signature.inputs, &mut frame);
        for (index, argument) in arguments.iter().enumerate() {
            let about = |error: Diagnostic| error.about(format!("argument {index} of @{name}"));
            writer.datum(argument, Owner::Caller, function.location, memory).map_err(about)?;
        }
        // SAFETY: `frame` has the length of the function's signature, and a value for each input.
        unsafe { code.call(function.callee, &mut frame, memory, &self.files, output)? };

        let (inputs, results) = frame.split_at(signature.input_words());
        let mut reader = Arguments::new(&signature.results, results);
        let (mut data, mut returned) = (Vec::new(), Vec::new());
        for (kind, &ty) in signature.results.iter().zip(function.ty.results(cx)) {
            data.push(match kind {
                Kind::Function => bail!("@{name} returns a function, which Rust cannot take"),
                Kind::Buffer(_) => {
                    let view = reader.view(memory);
                    let buffer = read(&view, ty.element_or_self(cx), memory)?;
                    returned.push(view);
                    buffer.into()
                }
                _ => Datum::from_bits(ty, reader.bits()),
            });
        }
        returned.iter().for_each(|view| memory.free_if_on_heap(view));

        let written = self.written_types.get(name).map_or(&[][..], |ty| ty.inputs(cx));
        let mut reader = Arguments::new(&signature.inputs, inputs);
        for (argument, ty) in arguments.iter_mut().zip(written) {
            match argument {
                Datum::Buffer(buffer) if ty.is_memref() => {
                    *buffer = read(&reader.view(memory), buffer.element_type(), memory)?;
                }
                _ => reader.skip(),
            }
        }
        Ok(data)
    }
}

fn read(view: &View, element: Type, memory: &Memory) -> Result<Buffer> {
    Buffer::from_bytes(element, &view.layout.sizes, memory.read(view)?)
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Program").field("allocations", &self.allocations()).finish_non_exhaustive()
    }
}
