//! The passes, each with its function.

use isogloss::prelude::*;
use isogloss_spirv::Spirv;

use crate::driver::{ALL, convert};
use crate::{Options, arith, functions, index, math, memref, scf};

/// Declares a pass for each function. All take every option, since passes that run one after
/// another must agree on what types become.
macro_rules! passes {
    ($($(#[doc = $doc:literal])* $pass:ident: fn $name:ident($op:ident, $ir:ident, $options:ident) $body:block)*) => {$(
        $(#[doc = $doc])*
        #[pass(depends(Spirv))]
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub struct $pass {
            /// Whether an `index` has 64 bits and not 32.
            pub use_64bit_index: bool,
            /// Whether narrow numbers that the target lacks are held in 32 bits.
            #[option(default = true)]
            pub emulate_lt_32_bit_scalar_types: bool,
            /// Whether 8-bit floats are held as integers.
            #[option(default = true)]
            pub emulate_unsupported_float_types: bool,
            /// How many bits an `i1` takes in memory.
            #[option(default = 8)]
            pub bool_num_bits: u32,
        }

        impl Pass for $pass {
            fn run(&self, op: Op, cx: &mut PassContext) -> Result<()> {
                let options = Options {
                    use_64bit_index: self.use_64bit_index,
                    emulate_lt_32_bit_scalar_types: self.emulate_lt_32_bit_scalar_types,
                    emulate_unsupported_float_types: self.emulate_unsupported_float_types,
                    bool_num_bits: self.bool_num_bits,
                };
                $name(op, cx, options)
            }
        }

        $(#[doc = $doc])*
        pub fn $name($op: Op, $ir: &mut Ir, $options: Options) -> Result<()> $body
    )*};
}

passes! {
    /// Lowers `arith` to SPIR-V, and fails at an op that cannot be.
    ConvertArithToSpirv: fn convert_arith_to_spirv(op, ir, options) {
        convert(op, ir, options, &[arith::rules], is_of::<isogloss_arith::Arith>)
    }

    /// Lowers `math` to SPIR-V, where the target has a way.
    ConvertMathToSpirv: fn convert_math_to_spirv(op, ir, options) {
        convert(op, ir, options, &[math::rules], |_, _| false)
    }

    /// Lowers `index` to SPIR-V, and fails at an op that cannot be.
    ConvertIndexToSpirv: fn convert_index_to_spirv(op, ir, options) {
        convert(op, ir, options, &[index::rules], is_of::<isogloss_index::IndexDialect>)
    }

    /// Lowers `cf.br` and `cf.cond_br` to SPIR-V, where their types allow.
    ConvertCfToSpirv: fn convert_cf_to_spirv(op, ir, options) {
        convert(op, ir, options, &[functions::cf_rules], |_, _| false)
    }

    /// Lowers functions, calls and returns to SPIR-V, where their types allow.
    ConvertFuncToSpirv: fn convert_func_to_spirv(op, ir, options) {
        convert(op, ir, options, &[functions::func_rules], |_, _| false)
    }

    /// Lowers allocations, loads, stores, atomics and casts to SPIR-V, where their types allow.
    ConvertMemrefToSpirv: fn convert_memref_to_spirv(op, ir, options) {
        convert(op, ir, options, &[memref::rules], |_, _| false)
    }

    /// Lowers loops and conditionals to SPIR-V, with `arith`, `index`, `func` and `memref`, where
    /// their types allow.
    ConvertScfToSpirv: fn convert_scf_to_spirv(op, ir, options) {
        let sources = [scf::rules, arith::rules, index::rules, functions::func_rules, memref::rules];
        convert(op, ir, options, &sources, |_, _| false)
    }

    /// Lowers all seven dialects to SPIR-V at once, and fails at any op that stays.
    ConvertToSpirv: fn convert_to_spirv(op, ir, options) {
        let must_go = |op: Op, ir: &Ir| !is_of::<Spirv>(op, ir) && !is_of::<Builtin>(op, ir);
        convert(op, ir, options, ALL, must_go)?;
        isogloss::transforms::reconcile_unrealized_casts(op, ir)
    }
}

fn is_of<D: isogloss::def::DefinedDialect>(op: Op, ir: &Ir) -> bool {
    op.dialect(ir) == Some(Dialect::of::<D>())
}
