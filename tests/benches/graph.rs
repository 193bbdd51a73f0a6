//! The time of the basic edits and reads: `cargo bench -p isogloss-tests --bench graph`.

use std::hint::black_box;
use std::time::Instant;

use isogloss::prelude::*;
use isogloss_arith::{AddIOp, MulIOp};

const COUNT: usize = 100_000;
const SAMPLES: usize = 21;

/// A module of two values, and ops that each use the result before them and the first value.
struct Chain {
    ir: Ir,
    module: ModuleOp,
    values: [Value; 2],
}

impl Chain {
    fn new(length: usize) -> Self {
        let mut ir = Ir::new(&Context::new());
        let text = "%0:2 = builtin.unrealized_conversion_cast to i32, i32";
        let module = ir.parse_module(text).expect("the text is valid");
        let source = module.block(&ir).first_op(&ir).expect("it has an op");
        let mut chain = Self { module, values: [0, 1].map(|at| source.result(&ir, at)), ir };
        chain.extend(length);
        chain
    }

    fn extend(&mut self, length: usize) {
        let b = &mut Builder::at(InsertPoint::End(self.module.block(&self.ir)), &mut self.ir);
        let [shared, mut last] = self.values;
        for _ in 0..length / 2 {
            last = AddIOp::build(last, shared).insert(b).result(b);
            last = MulIOp::build(last, shared).insert(b).result(b);
        }
    }
}

/// Prints the median time of `work` on a new chain of `length` ops, for each of [`COUNT`] steps.
fn report<R>(label: &str, length: usize, work: impl Fn(&mut Chain) -> R) {
    let sample = |_| {
        let (mut chain, start) = (Chain::new(length), Instant::now());
        black_box(work(&mut chain));
        start.elapsed()
    };
    let mut samples: Vec<_> = (0..SAMPLES).map(sample).collect();
    samples.sort();
    println!("{label:<28}{:>6.1} ns", samples[SAMPLES / 2].as_secs_f64() * 1e9 / COUNT as f64);
}

fn main() {
    let intern = |ir: &Ir, size: usize| {
        black_box(RankedTensorType::get(ir, &[size as i64, 4], Type::F32, None));
    };
    report("create an op", 0, |chain| chain.extend(COUNT));
    report("walk past an op", COUNT, |Chain { ir, module, .. }| module.walk(ir).count());
    report("cast an op to its handle", COUNT, |Chain { ir, module, .. }| {
        module.block(ir).ops(ir).filter_map(|op| op.cast::<AddIOp>(ir)).count()
    });
    report("replace a use", COUNT, |Chain { ir, values, .. }| {
        values[0].replace_uses(ir, values[1])
    });
    report("clone an op", COUNT, |Chain { ir, module, .. }| {
        module.deep_clone(ir, &mut Mapping::new())
    });
    report("erase an op", COUNT, |Chain { ir, module, .. }| {
        while let Some(op) = module.block(ir).last_op(ir) {
            op.erase(ir);
        }
    });
    report("intern a new type", 0, |chain| (0..COUNT).for_each(|size| intern(&chain.ir, size)));
    report("intern a known type", 0, |chain| (0..COUNT).for_each(|n| intern(&chain.ir, n % 64)));
}
