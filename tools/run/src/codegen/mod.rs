//! Turns lowered functions into machine code.

mod buffers;
mod control;
mod emitter;
mod floats;
mod globals;
mod integers;
mod math;
mod parts;
mod reshapes;
mod views;

use std::collections::HashMap;

use cranelift_frontend::FunctionBuilderContext;
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};
use emitter::Emitter;
use isogloss::Location;
use isogloss::def::Handle;
use isogloss::prelude::*;
use isogloss_func::FuncOp;
use isogloss_memref::GlobalOp;

use crate::host;
use crate::lowering::{defined_types, name_of};
use crate::runtime::{Code, Entry, Import, Memory, Signature, View};

/// Cranelift's IR, whose names are those of ours.
mod cl {
    pub use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
    pub use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64, I128};
    pub use cranelift_codegen::ir::*;
}

const SETTINGS: &[(&str, &str)] = &[
    ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
    ("unwind_info", "false"),
    // A frame larger than the stack's reserve must meet the guard page, and not jump over it.
    ("enable_probestack", "true"),
    ("probestack_strategy", "inline"),
];

pub struct Compiled {
    pub code: Code,
    pub memory: Memory,
    pub functions: HashMap<String, Function>,
}

/// A function with a body.
#[derive(Clone)]
pub struct Function {
    pub callee: usize,
    pub ty: FunctionType,
    pub signature: Signature,
    pub location: Location,
}

/// What the functions of a module share while they are compiled.
struct Unit {
    code: Code,
    memory: Memory,
    is_checked: bool,
    symbols: SymbolTable,
    callees: HashMap<Op, usize>,
    globals: HashMap<Op, View>,
}

fn backend_error(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("Cranelift cannot compile this: {cause}"))
}

pub fn compile(module: ModuleOp, ir: &Ir, is_checked: bool) -> Result<Compiled> {
    let mut unit = Unit::new(module, ir, is_checked)?;
    let (mut context, mut scratch) =
        (unit.code.module.make_context(), FunctionBuilderContext::new());
    let (mut functions, mut defined) = (HashMap::new(), Vec::new());
    for op in module.block(ir).ops(ir).filter(|op| !op.is::<GlobalOp>(ir)) {
        let function = op.cast::<FuncOp>(ir).ok_or_else(|| unsupported(op, ir))?;
        if function.body(ir).is_empty(ir) {
            continue;
        }
        let (ty, location) = (function.signature(ir), op.location(ir));
        let signature = Signature::of(ty, ir).map_err(|error| error.at(location))?;
        let callee = unit.callee(function, ir)?;
        Emitter::new(&mut unit, &mut context.func, &mut scratch, ir, location)
            .function(function.body(ir), &signature)?;

        let (jit, failed) = (&mut *unit.code.module, |cause| backend_error(cause).at(location));
        let id = jit.declare_anonymous_function(&context.func.signature).map_err(failed)?;
        jit.define_function(id, &mut context).map_err(failed)?;
        jit.clear_context(&mut context);
        defined.push((callee, id));
        functions.insert(name_of(function, ir), Function { callee, ty, signature, location });
    }
    let Unit { mut code, memory, .. } = unit;
    code.module.finalize_definitions().map_err(backend_error)?;
    for (callee, id) in defined {
        let address = code.module.get_finalized_function(id);
        // SAFETY: the function was compiled with the signature of an `Entry`.
        code.define(callee, unsafe { std::mem::transmute::<*const u8, Entry>(address) });
    }
    Ok(Compiled { code, memory, functions })
}

fn unsupported(op: Op, ir: &Ir) -> Diagnostic {
    Diagnostic::error(format!("the op '{}' cannot be run", op.name(ir))).at(op.location(ir))
}

impl Unit {
    fn new(module: ModuleOp, ir: &Ir, is_checked: bool) -> Result<Self> {
        // Cranelift's optimizer makes instructions on `i128` that its back ends then lack.
        let is_wide = |ty: Type| ty.integer_width() > Some(64);
        let level = if defined_types(*module, ir).any(is_wide) { "none" } else { "speed" };
        let settings = [SETTINGS, &[("opt_level", level)]].concat();
        let (symbols, location) = (SymbolTable::new(ir, *module)?, module.location(ir));
        let jit =
            JITBuilder::with_flags(&settings, default_libcall_names()).map_err(backend_error)?;
        let mut code = Code::new(JITModule::new(jit));
        // Poison is all zeros, so it is the first callee.
        let run = Box::new(|_: &mut crate::runtime::Call<'_>| bail!("the function is poison"));
        code.add_callee(Some(Import { signature: Signature::default(), location, run }));
        let (memory, callees, globals) = Default::default();
        Ok(Self { code, memory, is_checked, symbols, callees, globals })
    }

    /// The position of a function in the table of callees.
    fn callee(&mut self, function: FuncOp, ir: &Ir) -> Result<usize> {
        if let Some(callee) = self.callees.get(&function) {
            return Ok(*callee);
        }
        let mut import = None;
        if function.body(ir).is_empty(ir) {
            let (signature, location) =
                (Signature::of(function.signature(ir), ir)?, function.location(ir));
            let run = host::find(&name_of(function, ir), &signature)
                .map_err(|error| error.note_at(location, "it is declared here"))?;
            import = Some(Import { signature, location, run: Box::new(run) });
        }
        let callee = self.code.add_callee(import);
        self.callees.insert(*function, callee);
        Ok(callee)
    }

    fn symbol<T: Handle<Subject = Op>>(&self, name: SymbolRefAttr, ir: &Ir) -> Result<T> {
        let found = self.symbols.lookup(name.leaf(ir)).and_then(|op| op.cast(ir));
        found.ok_or_else(|| Diagnostic::error(format!("{name} cannot be run")))
    }
}
