//! `--one-shot-bufferize`
//!
//! Each function is walked once, in order. A write goes to its operand's buffer unless a tensor that
//! overlaps it is still going to be read. [`body`] gathers what the ops do, [`liveness`] when tensors
//! are read, and [`places`] where they are. [`decide`] then plans the copies, [`functions`] carries
//! that across calls, and [`rewrite`] changes the IR.

mod body;
mod decide;
mod functions;
mod liveness;
mod places;
mod rewrite;

use isogloss::prelude::*;
use isogloss_arith::Arith;
use isogloss_memref::MemRef;
use isogloss_scf::Scf;
use isogloss_tensor::EmptyOp;

use crate::buffers::{any_layout_type, buffer_type};
use crate::{BufferRewriter, Bufferization};

/// The layout of a buffer whose maker is out of sight.
#[enum_def]
#[non_exhaustive]
pub enum LayoutChoice {
    /// Any strides and offset, but a function's results have those of what it returns.
    #[case("infer-layout-map")]
    Infer,
    /// Row-major. A buffer that may not be is copied.
    #[case("identity-layout-map")]
    Identity,
    /// Any strides and offset.
    #[case("fully-dynamic-layout-map")]
    FullyDynamic,
}

impl LayoutChoice {
    fn buffer_type(self, tensor: Type, cx: &Context) -> Result<Type> {
        match self {
            Self::Identity => buffer_type(cx, tensor, None, None),
            Self::Infer | Self::FullyDynamic => any_layout_type(cx, tensor, None),
        }
    }
}

/// Replaces tensors with buffers, which are written in place where no later read can tell.
#[pass(on = ModuleOp, depends(Arith, Bufferization, MemRef, Scf))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OneShotBufferize {
    /// Whether functions take and return buffers too. They may then write to their arguments.
    pub bufferize_function_boundaries: bool,
    /// The layouts in signatures: `infer-layout-map`, `identity-layout-map` or
    /// `fully-dynamic-layout-map`.
    #[option(default = LayoutChoice::Infer)]
    pub function_boundary_type_conversion: LayoutChoice,
    /// The layout of the buffers of tensors that stay: `fully-dynamic-layout-map` or
    /// `identity-layout-map`.
    #[option(default = LayoutChoice::FullyDynamic)]
    pub unknown_type_conversion: LayoutChoice,
    /// Whether an op that cannot be bufferized stays on tensors, and is no error.
    pub allow_unknown_ops: bool,
    /// Changes nothing, since a loop may always yield a new buffer.
    pub allow_return_allocs_from_loops: bool,
    /// Whether every write goes to a copy.
    pub copy_before_write: bool,
    /// Functions in which every write goes to a copy.
    pub no_analysis_func_filter: Vec<String>,
    /// If any are named, the only dialects whose ops are bufferized.
    pub dialect_filter: Vec<String>,
    /// The alignment of new buffers in bytes, or 0 to state none.
    #[option(default = 64)]
    pub buffer_alignment: u64,
}

impl Pass for OneShotBufferize {
    fn run(&self, module: ModuleOp, cx: &mut PassContext<'_>) -> Result<()> {
        self.apply(module, cx)
    }
}

impl OneShotBufferize {
    /// Bufferizes all that is in `module`. After an error, the module may not be valid.
    pub fn apply(&self, module: ModuleOp, ir: &mut Ir) -> Result<()> {
        let alignment = Some(self.buffer_alignment).filter(|bytes| *bytes != 0);
        ensure!(
            alignment.is_none_or(u64::is_power_of_two),
            "'buffer-alignment' must be a power of two, not {}",
            self.buffer_alignment
        );
        let is_needless = |op: &Op| op.is::<EmptyOp>(ir) && !op.is_used(ir) && self.covers(*op, ir);
        let needless: Vec<_> = module.walk(ir).filter(is_needless).collect();
        needless.into_iter().for_each(|op| op.erase(ir));
        let program = functions::Program::analyze(*module, self, ir)?;
        rewrite::rewrite(&program, self, &mut BufferRewriter::new(*module, ir, alignment))
    }

    /// Whether the options let `op` be bufferized.
    fn covers(&self, op: Op, ir: &Ir) -> bool {
        let is_named = |name: &String| {
            op.name(ir).to_string().split_once('.').is_some_and(|(dialect, _)| dialect == name)
        };
        (self.dialect_filter.is_empty() || self.dialect_filter.iter().any(is_named))
            && (self.bufferize_function_boundaries
                || op.dialect(ir) != Some(Dialect::of::<isogloss_func::Func>()))
    }
}

/// Runs [`OneShotBufferize`] on a whole program: with `bufferize-function-boundaries`.
pub fn bufferize(module: ModuleOp, ir: &mut Ir) -> Result<()> {
    OneShotBufferize::default().bufferize_function_boundaries(true).apply(module, ir)
}

/// `error` as one of `op`, unless it has a place already.
fn blame(error: Diagnostic, op: Op, ir: &Ir) -> Diagnostic {
    if error.location().is_some() { error } else { op.error(ir, error.message()) }
}

/// The positions and values of the tensors in a list.
fn tensors(values: Values<'_>, ir: &Ir) -> Vec<(usize, Value)> {
    values.enumerate().filter(|(_, value)| value.ty(ir).is_tensor()).collect()
}
