//! Canonicalization keeps the meaning of random programs, as the folders compute it.

use isogloss::prelude::*;
use isogloss::transforms::canonicalize;

use crate::support::{Random, find, parsed};

const NUMBERS: [i64; 8] = [0, 1, -1, 2, 3, 100, -128, 127];

struct Program {
    random: Random,
    lines: Vec<String>,
    values: Vec<(String, &'static str)>,
}

impl Program {
    fn define(&mut self, text: String, ty: &'static str) -> String {
        let name = format!("%v{}", self.lines.len());
        self.lines.push(format!("{name} = {text}"));
        self.values.push((name.clone(), ty));
        name
    }

    /// A recent value or a constant, so that patterns find their chains.
    fn operand(&mut self, ty: &'static str) -> String {
        if self.random.below(3) == 0 {
            let number = self.random.pick(&NUMBERS);
            let literal = if ty == "i1" { number & 1 } else { number };
            self.lines.push(format!("%v{} = arith.constant {literal} : {ty}", self.lines.len()));
            return format!("%v{}", self.lines.len() - 1);
        }
        let recent: Vec<_> = self.values.iter().rev().filter(|v| v.1 == ty).take(3).collect();
        recent[self.random.below(recent.len())].0.clone()
    }

    fn step(&mut self) {
        let ty = self.random.pick(&["i8", "i8", "i16", "i1"]);
        let (a, b, flag) = (self.operand(ty), self.operand(ty), self.operand("i1"));
        let byte = self.operand("i8");
        match self.random.below(10) {
            0..4 => {
                let ops = [
                    "addi", "subi", "addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minui",
                ];
                let op = self.random.pick(&ops);
                self.define(format!("arith.{op} {a}, {b} : {ty}"), ty)
            }
            4 => {
                let predicate = self.random.pick(&["eq", "ne", "slt", "sge", "ule", "ugt"]);
                self.define(format!("arith.cmpi {predicate}, {a}, {b} : {ty}"), "i1")
            }
            5 => self.define(format!("arith.select {flag}, {a}, {b} : {ty}"), ty),
            6 => {
                let op = self.random.pick(&["extsi", "extui"]);
                let (from, source) = self.random.pick(&[("i1", &flag), ("i8", &byte)]);
                self.define(format!("arith.{op} {source} : {from} to i16"), "i16")
            }
            7 => {
                let (wide, to) = (self.operand("i16"), self.random.pick(&["i8", "i1"]));
                self.define(format!("arith.trunci {wide} : i16 to {to}"), to)
            }
            8 => {
                let op = self.random.pick(&["sitofp", "uitofp"]);
                let format = self.random.pick(&["f16", "bf16", "f32"]);
                let bound = self
                    .random
                    .pick(&[0.0, -0.5, 0.5, 1.0, 100.0, -128.0, 127.5, 255.0, 256.0, 65000.0]);
                let predicate =
                    self.random.pick(&["oeq", "une", "olt", "ule", "ogt", "uge", "ord"]);
                let float = self.define(format!("arith.{op} {a} : {ty} to {format}"), "float");
                let bound = self.define(format!("arith.constant {bound:.1} : {format}"), "float");
                self.define(format!("arith.cmpf {predicate}, {float}, {bound} : {format}"), "i1")
            }
            _ => {
                let inner = format!("%t = arith.addi {a}, {b} : {ty}\n scf.yield %t : {ty}");
                let otherwise = format!("scf.yield {b} : {ty}");
                self.define(
                    format!("scf.if {flag} -> {ty} {{ {inner} }} else {{ {otherwise} }}"),
                    ty,
                )
            }
        };
    }

    fn text(seed: u64) -> String {
        let values = ["i8", "i8", "i16", "i1"].iter().enumerate();
        let values = values.map(|(n, ty)| (format!("%in#{n}"), *ty)).collect();
        let lines = vec![r#"%in:4 = "ext.inputs"() : () -> (i8, i8, i16, i1)"#.into()];
        let mut program = Self { random: Random(seed), lines, values };
        (0..25).for_each(|_| program.step());
        let (names, types): (Vec<_>, Vec<_>) =
            program.values.into_iter().filter(|value| value.1 != "float").unzip();
        let outputs =
            format!(r#""ext.outputs"({}) : ({}) -> ()"#, names.join(", "), types.join(", "));
        format!("func.func @f() {{\n{}\n{outputs}\nreturn\n}}", program.lines.join("\n"))
    }
}

/// The outputs for these inputs. With constant inputs, folding alone computes them.
fn evaluate(module: Op, inputs: [i64; 4], ir: &mut Ir) -> Vec<Attribute> {
    let copy = module.deep_clone(ir, &mut Mapping::new());
    let source = find(ir, copy, "ext.inputs");
    let mut r = Rewriter::at(source, ir);
    let constants = std::array::from_fn::<_, 4, _>(|n| {
        let value = IntegerAttr::get(&r, source.result(&r, n).ty(&r), inputs[n]);
        isogloss_arith::ConstantOp::build(value).insert(&mut r).result(&r)
    });
    r.replace(source, constants);
    let only_branches =
        PatternSet::canonicalizations().filtered(|p| p.name() == "take_constant_branch");
    isogloss::rewrite::Greedy::new(&only_branches).run(copy, ir);
    find(ir, copy, "ext.outputs").operands(ir).map(|value| value.constant(ir).unwrap()).collect()
}

#[test]
fn canonical_forms_compute_the_same() {
    let mut random = Random(31);
    for seed in 0..150 {
        let text = Program::text(seed);
        let (mut ir, original) = parsed(&text);
        let canonical = original.deep_clone(&mut ir, &mut Mapping::new());
        assert!(canonicalize(canonical, &mut ir).unwrap().converged, "{text}");
        canonical.verify(&ir).unwrap();
        for _ in 0..4 {
            let inputs = [(); 4].map(|()| random.pick(&NUMBERS) + random.pick(&[0, 0, 1, 155]));
            let wanted = evaluate(*original, inputs, &mut ir);
            assert_eq!(evaluate(canonical, inputs, &mut ir), wanted, "{inputs:?} in\n{text}");
        }
    }
}
