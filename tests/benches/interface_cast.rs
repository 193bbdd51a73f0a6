//! The time of an interface cast and one call: `cargo bench --bench interface_cast`.

use std::hint::black_box;
use std::time::Instant;

use isogloss::prelude::*;

#[dialect(name = "bench")]
struct Bench;

#[op(dialect = Bench, name = "cheap")]
struct CheapOp;

#[op(dialect = Bench, name = "dear")]
struct DearOp;

#[op(dialect = Bench, name = "free")]
struct FreeOp;

#[interface(Op)]
trait Cost {
    fn cost(&self, ir: &Ir) -> u32;
}

#[implement]
impl Cost for CheapOp {
    fn cost(&self, _: &Ir) -> u32 {
        1
    }
}

#[implement]
impl Cost for DearOp {
    fn cost(&self, _: &Ir) -> u32 {
        10
    }
}

#[interface(Type)]
trait Bits {
    fn bits(&self) -> u32;
}

#[implement]
impl Bits for IntegerType {
    fn bits(&self) -> u32 {
        self.width()
    }
}

#[implement]
impl Bits for IndexType {
    fn bits(&self) -> u32 {
        64
    }
}

const SUBJECTS: usize = 1024;
const PASSES: usize = 200;
const SAMPLES: usize = 101;

/// Prints the median time of `call`, which is given the two subjects in turn.
fn report<S: Copy>(label: &str, pair: [S; 2], call: impl Fn(S) -> Option<u32>) {
    let subjects = pair.repeat(SUBJECTS / 2);
    let sample = |_| {
        let start = Instant::now();
        for _ in 0..PASSES {
            for subject in &subjects {
                black_box(call(black_box(*subject)));
            }
        }
        start.elapsed()
    };
    let mut samples: Vec<_> = (0..SAMPLES).map(sample).collect();
    samples.sort();
    let nanoseconds = samples[SAMPLES / 2].as_secs_f64() * 1e9 / (SUBJECTS * PASSES) as f64;
    println!("{label:<24}{nanoseconds:>6.1} ns");
}

fn main() {
    let cx = Context::new();
    let mut ir = Ir::new(&cx);
    let b = &mut Builder::new(&mut ir);
    let (cheap, dear) = (*CheapOp::build().insert(b), *DearOp::build().insert(b));
    let free = *FreeOp::build().insert(b);
    let cost = |op: Op| Some(ir.cast::<dyn Cost>(op)?.cost(&ir));
    let bits = |ty: Type| Some(cx.cast::<dyn Bits>(ty)?.bits());
    assert_eq!([cheap, dear, free].map(cost), [Some(1), Some(10), None]);
    assert_eq!([Type::I32, Type::INDEX].map(bits), [Some(32), Some(64)]);
    report("op, one kind", [cheap, cheap], cost);
    report("op, two kinds in turn", [cheap, dear], cost);
    report("op, failed cast", [free, free], cost);
    report("type, one kind", [Type::I32, Type::I64], bits);
    report("type, two kinds in turn", [Type::I32, Type::INDEX], bits);
    // What the machine charges for an indirect call whose target changes, with no cast.
    let plain: [&dyn Fn() -> u32; 2] = [&|| 1, &|| 10];
    report("plain dyn, two in turn", plain, |call| Some(call()));
}
