//! The functions that a program may declare, and leave to the runner.
//!
//! To add one, give it a line in [`FUNCTIONS`]. It reads its arguments from the [`Call`], with
//! `number` or `buffer`, and `give`s each result. An error is reported at the call.

mod printing;
mod reading;

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use isogloss::prelude::*;
pub use printing::write_nested;
use printing::{print_memref, print_number, print_shape, print_text, print_unsigned};
pub use reading::TensorFiles;
use reading::{read_floats, read_integers};

use crate::kinds::Kind;
use crate::runtime::{Call, Signature};

pub type HostFn = fn(&mut Call<'_>) -> Result<()>;

/// What a declaration may have in one place. An `index` counts as an `i64`.
#[derive(Clone, Copy)]
enum Wanted {
    Number(Type),
    /// A memref or tensor of these, with any rank and layout, or none.
    Buffer(Type),
}

use Wanted::{Buffer, Number};

/// The name, the inputs, the results, and the work.
type HostFunction = (&'static str, &'static [Wanted], &'static [Wanted], HostFn);

const INDEX: Wanted = Number(Type::INDEX);
const INDICES: Wanted = Buffer(Type::INDEX);

#[rustfmt::skip]
const FUNCTIONS: &[HostFunction] = &[
    ("printF16", &[Number(Type::F16)], &[], print_number),
    ("printBF16", &[Number(Type::BF16)], &[], print_number),
    ("printF32", &[Number(Type::F32)], &[], print_number),
    ("printF64", &[Number(Type::F64)], &[], print_number),
    ("printI64", &[Number(Type::I64)], &[], print_number),
    ("printU64", &[Number(Type::I64)], &[], print_unsigned),
    ("printNewline", &[], &[], |call| print_text(call, "\n")),
    ("printOpen", &[], &[], |call| print_text(call, "( ")),
    ("printClose", &[], &[], |call| print_text(call, " )")),
    ("printComma", &[], &[], |call| print_text(call, ", ")),

    ("printMemrefF16", &[Buffer(Type::F16)], &[], print_memref::<false>),
    ("printMemrefBF16", &[Buffer(Type::BF16)], &[], print_memref::<false>),
    ("printMemrefF32", &[Buffer(Type::F32)], &[], print_memref::<false>),
    ("printMemrefF64", &[Buffer(Type::F64)], &[], print_memref::<false>),
    ("printMemrefI8", &[Buffer(Type::I8)], &[], print_memref::<false>),
    ("printMemrefI16", &[Buffer(Type::I16)], &[], print_memref::<false>),
    ("printMemrefI32", &[Buffer(Type::I32)], &[], print_memref::<false>),
    ("printMemrefI64", &[Buffer(Type::I64)], &[], print_memref::<false>),
    ("printMemrefInd", &[Buffer(Type::INDEX)], &[], print_memref::<true>),

    ("printMemref0dF32", &[Buffer(Type::F32)], &[], print_memref::<false>),
    ("printMemref1dF32", &[Buffer(Type::F32)], &[], print_memref::<false>),
    ("printMemref2dF32", &[Buffer(Type::F32)], &[], print_memref::<false>),
    ("printMemref3dF32", &[Buffer(Type::F32)], &[], print_memref::<false>),
    ("printMemref4dF32", &[Buffer(Type::F32)], &[], print_memref::<false>),
    ("printMemref1dF64", &[Buffer(Type::F64)], &[], print_memref::<false>),
    ("printMemref1dI8", &[Buffer(Type::I8)], &[], print_memref::<false>),
    ("printMemref1dI32", &[Buffer(Type::I32)], &[], print_memref::<false>),
    ("printMemref1dI64", &[Buffer(Type::I64)], &[], print_memref::<false>),
    ("printMemref1dInd", &[Buffer(Type::INDEX)], &[], print_memref::<true>),

    ("printMemrefShapeF32", &[Buffer(Type::F32)], &[], print_shape),
    ("printMemrefShapeF64", &[Buffer(Type::F64)], &[], print_shape),
    ("printMemrefShapeI8", &[Buffer(Type::I8)], &[], print_shape),
    ("printMemrefShapeI32", &[Buffer(Type::I32)], &[], print_shape),
    ("printMemrefShapeI64", &[Buffer(Type::I64)], &[], print_shape),
    ("printMemrefShapeInd", &[Buffer(Type::INDEX)], &[], print_shape),

    ("readSparseTensorF64", &[INDEX, INDICES, INDICES], &[INDICES, Buffer(Type::F64)], read_floats),
    ("readSparseTensorI64", &[INDEX, INDICES, INDICES, INDEX], &[INDICES, Buffer(Type::I64)], read_integers),

    ("rtclock", &[], &[Number(Type::F64)], seconds),
    ("nanoTime", &[], &[Number(Type::I64)], nanoseconds),
];

fn seconds(call: &mut Call<'_>) -> Result<()> {
    call.give(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64())
}

fn nanoseconds(call: &mut Call<'_>) -> Result<()> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    call.give(START.elapsed().as_nanos() as i64)
}

impl Wanted {
    fn accepts(self, kind: &Kind) -> bool {
        match (self, kind) {
            (Buffer(ty), Kind::Buffer(buffer)) => Number(ty).accepts(&buffer.element),
            (Buffer(_), _) => false,
            (Number(ty), _) => Kind::of_number(ty).as_ref() == Some(kind),
        }
    }

    fn spelling(&self) -> String {
        match self {
            Number(ty) => ty.to_string(),
            Buffer(ty) => format!("memref<*x{ty}>"),
        }
    }
}

/// The work of the function that is declared so.
pub fn find(name: &str, declared: &Signature) -> Result<HostFn> {
    let Some(&(_, inputs, results, run)) = FUNCTIONS.iter().find(|function| function.0 == name)
    else {
        bail!("@{name} has no body, and is not a function of the runner");
    };
    let agree = |wanted: &[Wanted], kinds: &[Kind]| {
        wanted.len() == kinds.len() && wanted.iter().zip(kinds).all(|(it, kind)| it.accepts(kind))
    };
    let list = |wanted: &[Wanted]| Vec::from_iter(wanted.iter().map(Wanted::spelling)).join(", ");
    ensure!(
        agree(inputs, &declared.inputs) && agree(results, &declared.results),
        "@{name} must be declared with the type ({}) -> ({})",
        list(inputs),
        list(results)
    );
    Ok(run)
}
