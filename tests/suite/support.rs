//! What several modules of the suite need.

use isogloss::prelude::*;

/// A seeded source of numbers (SplitMix64), so that a failure repeats.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn wide_bits(&mut self) -> u128 {
        u128::from(self.bits()) << 64 | u128::from(self.bits())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// An empty `Ir` that takes unregistered dialects.
pub fn lenient_ir() -> Ir {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    Ir::new(&cx)
}

/// The module that `text` holds.
#[track_caller]
pub fn parsed(text: &str) -> (Ir, ModuleOp) {
    let mut ir = lenient_ir();
    let module = ir.parse_module(text).unwrap();
    (ir, module)
}

/// The first op of this name in `root`.
#[track_caller]
pub fn find(ir: &Ir, root: Op, name: &str) -> Op {
    root.walk(ir).find(|op| op.name(ir) == OpName::get(ir, name)).expect("an op has that name")
}

/// A new op in no block, with `results` of type `i32`.
pub fn new_op(ir: &mut Ir, name: &str, operands: &[Value], results: usize) -> Op {
    let mut state = OpState::new(ir, OpName::get(ir, name));
    state.add_operands(operands.iter().copied());
    state.add_results(vec![Type::I32; results]);
    ir.create_op(state, Location::UNKNOWN)
}

/// The message that `misuse` panics with.
#[track_caller]
pub fn panic_message<T>(misuse: impl FnOnce() -> T) -> String {
    let caught = std::panic::catch_unwind(std::panic::AssertUnwindSafe(misuse));
    let payload = caught.err().expect("it should have panicked");
    let fixed = payload.downcast_ref::<&str>().map(|text| text.to_string());
    fixed.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default()
}
