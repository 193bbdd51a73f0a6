//! A dialect and a pass in Rust, as a Python package. Only the last function is there for Python.

use isogloss::prelude::*;
use pyo3::prelude::{Bound, PyModule, PyResult, pymodule};

/// Numbers with units.
#[dialect(name = "units")]
pub struct Units;

/// What a number measures.
#[enum_def(dialect = Units, name = "unit")]
pub enum Unit {
    /// A length.
    Meter,
    /// A time.
    Second,
}

/// Says what a number measures, and how well.
#[op(dialect = Units, name = "label", traits(Pure), format = "$input $unit attr-dict `:` type($input)")]
pub struct LabelOp {
    input: Operand<FloatType>,
    unit: Attr<Unit>,
    /// How far off the number may be.
    tolerance: Option<Attr<F64Attr>>,
    #[ty(input)]
    labelled: OpResult<FloatType>,
}

/// Replaces each label with its number.
#[pass]
fn units_drop_labels(root: Op, ir: &mut Ir) {
    root.walk_post_order_mut(ir, |op, ir| {
        if let Some(label) = op.cast::<LabelOp>(ir) {
            op.replace_uses(ir, &[label.input(ir)]);
            op.erase(ir);
        }
    });
}

#[pymodule]
fn _units(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // The place to attach models, or to choose settings, for every context that Python makes.
    isogloss_python::export(module, |context| {
        context.use_threads(false);
        Ok(())
    })
}
