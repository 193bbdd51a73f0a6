//! `--buffer-deallocation-pipeline`
//!
//! At any time, each allocation has one owner: a value, in the block that is running or one around
//! it. A block frees what it owns, but for what it passes on. Beside each buffer that it passes goes
//! an `i1`, which says whether ownership does too. Canonicalization removes those that are constant.

mod aliases;
mod blocks;
mod expand;
mod ownership;
mod returns;

use foldhash::HashSet;
use isogloss::analysis::Visibility;
use isogloss::prelude::*;
use isogloss::transforms::Canonicalize;
use isogloss_arith::Arith;
use isogloss_cf::Cf;
use isogloss_func::{self as func, FuncOp};
use isogloss_memref::MemRef;
use isogloss_scf::Scf;

/// Frees each buffer that a function allocates or is returned, once, unless it returns that itself.
#[pipeline]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BufferDeallocationPipeline {
    /// Whether private functions say with more results which buffers their caller must free. If not,
    /// they copy what they return but do not own, as public ones do.
    pub private_function_dynamic_ownership: bool,
}

impl BuildPipeline for BufferDeallocationPipeline {
    fn build(&self) -> Pipeline {
        let private_function_dynamic_ownership = self.private_function_dynamic_ownership;
        Pipeline::new()
            .then(Canonicalize::default())
            .then(InsertDeallocations { private_function_dynamic_ownership })
    }
}

/// Runs the [`BufferDeallocationPipeline`], without options.
pub fn deallocate_buffers(module: ModuleOp, ir: &mut Ir) -> Result<()> {
    BufferDeallocationPipeline::default().build().run(*module, ir)
}

/// The step of `buffer-deallocation-pipeline` that frees buffers. It canonicalizes afterwards.
#[pass(on = ModuleOp, depends(Arith, Cf, MemRef, Scf))]
struct InsertDeallocations {
    /// Whether private functions say with more results which buffers their caller must free.
    private_function_dynamic_ownership: bool,
}

impl Pass for InsertDeallocations {
    fn run(&self, module: ModuleOp, cx: &mut PassContext<'_>) -> Result<()> {
        let functions = functions_in(module, cx);
        let mut callees = Callees::default();
        if self.private_function_dynamic_ownership {
            let is_private =
                |it: &&FuncOp| it.visibility(cx) == Visibility::Private && !it.is_declaration(cx);
            callees.flagged = functions.iter().filter(is_private).map(|it| **it).collect();
            for value in module.walk(cx).filter_map(|op| op.cast::<func::ConstantOp>(cx)) {
                if let Some(function) = callees.symbols.lookup(cx, *value, value.value(cx)) {
                    callees.flagged.remove(&function);
                }
            }
        }
        for function in functions {
            expand::expand_copies(function, cx)?;
            blocks::pass_buffers_explicitly(function, &mut callees, cx)?;
            ownership::insert_frees(function, &mut callees, cx)?;
        }
        // Canonicalization makes equal constants one value, and can then fold those that are passed on.
        let canonicalize = Pipeline::new().then(Canonicalize::default());
        cx.run(&canonicalize, *module)?;
        let functions = functions_in(module, cx).into_iter();
        if functions.filter(|function| blocks::drop_needless_arguments(*function, cx)).count() > 0 {
            cx.run(&canonicalize, *module)?;
        }
        returns::respell_returned_casts(*module, cx);
        Ok(())
    }
}

fn functions_in(module: ModuleOp, ir: &Ir) -> Vec<FuncOp> {
    module.walk(ir).filter_map(|op| op.cast(ir)).collect()
}

#[derive(Default)]
struct Callees {
    symbols: SymbolTables,
    /// The functions that return an `i1` for each buffer.
    flagged: HashSet<Op>,
}

impl Callees {
    fn is_flagged_call(&mut self, op: Op, ir: &Ir) -> bool {
        let call = op.cast::<func::CallOp>(ir).filter(|_| !self.flagged.is_empty());
        let callee = call.and_then(|call| self.symbols.lookup(ir, op, call.callee(ir)));
        callee.is_some_and(|callee| self.flagged.contains(&callee))
    }
}

/// Whether the program sees to the life of this op's buffer itself.
fn is_manual(op: Op, ir: &Ir) -> bool {
    op.discardable_attr(ir, "bufferization.manual_deallocation").is_some()
}

fn buffers(values: Values<'_>, ir: &Ir) -> Vec<Value> {
    values.filter(|value| value.ty(ir).is_memref()).collect()
}
