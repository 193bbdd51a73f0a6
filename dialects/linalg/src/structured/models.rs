//! The interfaces that follow from being structured.

use isogloss::prelude::*;

use super::{StructuredOp, size};

/// Implements `DestinationStyle`, `MemoryEffects`, `ConditionallySpeculatable`, `ResultSizes`,
/// `Tileable` and `Bufferizable` for ops that implement [`Structured`](crate::Structured) by hand.
///
/// Give the ops the traits `RecursiveMemoryEffects` and `SingleBlockImplicitTerminator<YieldOp>`.
#[macro_export]
macro_rules! implement_structured {
    ($($op:ident),*) => {
        const _: () = {
            use $crate::__private::prelude::*;
            use $crate::__private::{Access, Bufferizable};

            #[implement($($op),*)]
            impl Bufferizable for _ {
                fn access(&self, ir: &Ir, operand: usize) -> Access {
                    $crate::StructuredOp::__of(**self, ir).__access(ir, operand)
                }

                fn is_elementwise(&self, ir: &Ir, input: usize, output: usize) -> bool {
                    $crate::StructuredOp::__of(**self, ir).__is_elementwise(ir, input, output)
                }
            }

            #[implement($($op),*)]
            impl DestinationStyle for _ {
                fn destination_range(&self, ir: &Ir) -> ::core::ops::Range<usize> {
                    $crate::Structured::input_count(self, ir)..Op::operands(**self, ir).len()
                }

                fn absorbs_casts(&self, ir: &Ir) -> bool {
                    $crate::StructuredOp::__absorbs_casts(**self, ir)
                }
            }

            #[implement($($op),*)]
            impl MemoryEffects for _ {
                fn effects(&self, ir: &Ir) -> Vec<Effect> {
                    $crate::StructuredOp::__effects(**self, ir)
                }
            }

            #[implement($($op),*)]
            impl ConditionallySpeculatable for _ {
                fn may_speculate(&self, ir: &Ir) -> bool {
                    $crate::StructuredOp::__may_speculate(**self, ir)
                }
            }

            #[implement($($op),*)]
            impl Tileable for _ {
                fn divisions(&self, ir: &Ir) -> Vec<Division> {
                    $crate::StructuredOp::__of(**self, ir).__divisions(ir)
                }

                fn step_counts(&self, b: &mut Builder<'_>) -> Vec<Mixed> {
                    $crate::StructuredOp::__of(**self, b).loop_sizes(b)
                }

                fn operand_slice(&self, operand: usize, tile: &Slice, b: &mut Builder<'_>) -> Option<Slice> {
                    $crate::StructuredOp::__of(**self, b).__operand_slice(operand, tile, b)
                }

                fn build_tile(&self, operands: &[Value], tile: &Slice, b: &mut Builder<'_>) -> Op {
                    $crate::StructuredOp::__of(**self, b).__build_tile(operands, tile, b)
                }
            }

            #[implement($($op),*)]
            impl ResultSizes for _ {
                fn result_size(&self, result: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
                    $crate::StructuredOp::__result_size(**self, result, dim, b)
                }
            }
        };
    };
}

#[doc(hidden)]
impl StructuredOp {
    pub fn __of(op: Op, ir: &Ir) -> Self {
        Self::of(op, ir).expect("it is structured")
    }

    /// An output counts as read unless the body ignores it.
    pub fn __effects(op: Op, ir: &Ir) -> Vec<Effect> {
        let (op, mut effects) = (Self::__of(op, ir), Vec::new());
        for (at, buffer) in op.operands(ir).enumerate().filter(|(_, it)| it.ty(ir).is_memref()) {
            if op.reads(ir, at) {
                effects.push(Effect::on(buffer, EffectKind::Read));
            }
            if at >= op.inputs(ir).len() {
                effects.push(Effect::on(buffer, EffectKind::Write));
            }
        }
        effects
    }

    pub fn __absorbs_casts(op: Op, ir: &Ir) -> bool {
        ir.cast(op).is_some_and(|op| crate::canonicalize::can_absorb_tensor_casts(op, ir))
    }

    pub fn __may_speculate(op: Op, ir: &Ir) -> bool {
        Self::of(op, ir).is_some_and(|op| op.is_on_tensors(ir))
    }

    /// An input says it where one can, so that the output may become unused.
    pub fn __result_size(op: Op, result: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let op = Self::of(op, b)?;
        let inputs = op.inputs(b).len();
        let counter = op.indexing_maps(b)[inputs + result].results(b)[dim].as_dim(b);
        let source = counter.map(|at| op.loop_sources(b)[at][0]).filter(|it| it.0 < inputs);
        let (operand, dim) = source.unwrap_or((inputs + result, dim));
        Some(size(op.operand(b, operand), dim, b))
    }
}
