//! A library that exports the whole C API, with a dialect and a pass of its own.

use isogloss::prelude::*;

/// Arrays of floats.
#[dialect(name = "toy")]
pub struct Toy;

/// Gives its operand back.
#[op(dialect = Toy, name = "copy", traits(Pure, SameOperandsAndResultType),
     format = "$input attr-dict `:` type($output)")]
pub struct CopyOp {
    /// What is copied.
    input: Operand<TensorOf<F64>>,
    /// The copy.
    output: OpResult<TensorOf<F64>>,
}

#[implement]
impl InferShapes for CopyOp {
    fn infer_shapes(op: &OpState, ir: &Ir) -> Result<Vec<InferredShape>> {
        let [input] = op.operands() else { bail!("it needs one operand") };
        let mut shape = InferredShape::default();
        shape.dims = input.ty(ir).cast::<RankedTensorType>().map(|ty| ty.shape(ir).to_vec());
        shape.element = Some(Type::F64);
        Ok(vec![shape])
    }
}

/// Replaces each copy by its original.
#[pass]
pub fn toy_drop_copies(root: Op, ir: &mut Ir) {
    root.walk_post_order_mut(ir, |op, ir| {
        if let Some(copy) = op.cast::<CopyOp>(ir) {
            op.replace_uses(ir, &[copy.input(ir)]);
            op.erase(ir);
        }
    });
}

isogloss_c::dialect_handle!(mlirGetDialectHandle__toy__, Toy);
isogloss_c::pass_constructor!(mlirCreateToyDropCopies, ToyDropCopies);
