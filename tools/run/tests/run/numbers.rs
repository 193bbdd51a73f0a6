//! Each op on numbers, at many widths, against its folder or else against a formula.

use isogloss::number::Rounding;
use isogloss::prelude::*;
use isogloss_arith::{RoundingMode, TruncFOp};
use isogloss_run::{Buffer, Compiler, Datum, Program};

use crate::seeds;
use crate::support::Random;

const INTEGERS: [&str; 13] =
    ["i1", "i3", "i8", "i13", "i16", "i24", "i32", "i33", "i63", "i64", "i65", "i100", "i128"];
const FLOATS: [&str; 4] = ["f16", "bf16", "f32", "f64"];

fn width(ty: Type) -> u32 {
    ty.integer_width().or(ty.bit_width()).unwrap()
}

fn size(ty: Type) -> usize {
    width(ty).div_ceil(8).next_power_of_two() as usize
}

fn int(bits: u128, width: u32) -> ApInt {
    ApInt::from_le_bytes(128, &bits.to_le_bytes()).resize(width, false)
}

fn bits_of(int: &ApInt) -> u128 {
    let mut bytes = [0; 16];
    int.resize(128, false).write_le_bytes(&mut bytes);
    u128::from_le_bytes(bytes)
}

fn float(ty: Type, bits: u128) -> Option<ApFloat> {
    ty.cast::<FloatType>().map(|float| ApFloat::from_bits(float.format(), bits))
}

/// Mostly edges: small numbers, those next to a power of two, ties, and special floats.
fn sample(ty: Type, random: &mut Random) -> u128 {
    let (width, small) = (width(ty), (random.below(7) as i128 - 3) as u128);
    let power = 1u128 << random.below(width as usize);
    let bits = match (ty.cast::<FloatType>(), random.below(6)) {
        (Some(ty), 0) => {
            let special =
                random.pick(&[0.0, -0.0, f64::INFINITY, -f64::INFINITY, f64::NAN, 1.0, -1.0]);
            ApFloat::from_f64(ty.format(), special).bits()
        }
        (Some(ty), 1 | 2) => {
            ApFloat::from_f64(ty.format(), (random.below(81) as f64 - 40.0) / 4.0).bits()
        }
        (Some(ty), 3) => {
            let near_tie = 1.0 + 0.5f64.powi(random.pick(&[8, 11, 24]));
            let scaled = near_tie * 2f64.powi(random.below(160) as i32 - 30);
            ApFloat::from_f64(ty.format(), scaled).bits().wrapping_add(small)
        }
        (None, 0) => small,
        (None, 1) => (1u128 << (width - 1)).wrapping_add(small),
        (None, 2) => (power | power >> random.pick(&[8, 11, 24, 53])).wrapping_add(small),
        (None, 3) => random.below(width as usize) as u128,
        (_, 4) => random.wide_bits() % power,
        _ => random.wide_bits(),
    };
    bits_of(&int(bits, width))
}

/// One op, with `%a`, `%b` and `%c` for its operands, in a loop over buffers.
struct Case {
    op: String,
    inputs: Vec<String>,
    results: Vec<String>,
}

fn case(op: String, inputs: &[&str], results: &[&str]) -> Case {
    let owned = |types: &[&str]| types.iter().map(|ty| ty.to_string()).collect();
    Case { op, inputs: owned(inputs), results: owned(results) }
}

impl Case {
    fn function(&self, name: usize) -> String {
        let types = self.inputs.iter().chain(&self.results).enumerate();
        let buffers =
            Vec::from_iter(types.map(|(at, ty)| format!("%m{at}: memref<?x{ty}>"))).join(", ");
        let mut body = String::new();
        for (at, (ty, name)) in self.inputs.iter().zip(["a", "b", "c"]).enumerate() {
            body += &format!("%{name} = memref.load %m{at}[%i] : memref<?x{ty}>\n");
        }
        body += &format!("%r:{} = {} loc(\"tested\")\n", self.results.len(), self.op);
        for (index, ty) in self.results.iter().enumerate() {
            let at = self.inputs.len() + index;
            body += &format!("memref.store %r#{index}, %m{at}[%i] : memref<?x{ty}>\n");
        }
        format!(
            "func.func @f{name}(%n: index, {buffers}) {{ affine.for %i = 0 to %n {{\n{body}}} return }}\n"
        )
    }
}

struct Bench {
    ir: Ir,
    program: Program,
    ops: Vec<Op>,
}

impl Bench {
    fn new(cases: &[Case]) -> Self {
        let text: String = cases.iter().enumerate().map(|(at, case)| case.function(at)).collect();
        let mut ir = Ir::new(&Context::new());
        let module = ir.parse_module(text.as_str()).unwrap();
        // The loads and stores are in bounds, and without their checks this compiles much sooner.
        #[allow(unsafe_code)]
        let program = unsafe { Compiler::new().unchecked() }.compile(module, &mut ir).unwrap();
        let ops =
            module.walk(&ir).filter(|op| op.location(&ir).to_string().contains("tested")).collect();
        Self { ir, program, ops }
    }

    /// Compares the case at `index` with `expected`, for each row of inputs where that has an answer.
    fn check(
        &mut self,
        index: usize,
        rows: Vec<Vec<u128>>,
        expected: impl Fn(Op, &Ir, &[u128]) -> Option<Vec<u128>>,
    ) {
        let (ir, op) = (&self.ir, self.ops[index]);
        let with_answer = |row: Vec<u128>| Some([row.clone(), expected(op, ir, &row)?].concat());
        let rows: Vec<_> = rows.into_iter().filter_map(with_answer).collect();
        assert!(!rows.is_empty(), "nothing is known of {}", op.display(ir));
        let (inputs, count) = (op.operands(ir).len(), rows.len() as i64);
        let types: Vec<_> =
            op.operands(ir).chain(op.results(ir)).map(|value| value.ty(ir)).collect();
        let mut arguments = vec![Datum::from(count)];
        for (at, ty) in types.iter().enumerate() {
            let bits = rows.iter().map(|row| if at < inputs { row[at] } else { 0 });
            let bytes =
                bits.flat_map(|bits| bits.to_le_bytes().into_iter().take(size(*ty))).collect();
            arguments.push(Buffer::from_bytes(*ty, &[count], bytes).unwrap().into());
        }
        let outcome = self.program.call(&format!("f{index}"), &mut arguments, &mut std::io::sink());
        outcome.unwrap_or_else(|error| panic!("{}: {error}", op.display(ir)));
        for (at, ty) in types.into_iter().enumerate().skip(inputs) {
            let results = arguments[1 + at].as_buffer().unwrap().bytes().chunks(size(ty));
            for (row, found) in rows.iter().zip(results) {
                let found = found.iter().rev().fold(0, |bits, byte| bits << 8 | u128::from(*byte));
                let is_nan = |bits| float(ty, bits).is_some_and(ApFloat::is_nan);
                let agrees = found == row[at] || is_nan(found) && is_nan(row[at]);
                assert!(agrees, "{} gives {found:x} in column {at} of {row:x?}", op.display(ir));
            }
        }
    }
}

fn check_all(cases: &[Case], expected: impl Fn(Op, &Ir, &[u128]) -> Option<Vec<u128>>) {
    let (mut bench, random) = (Bench::new(cases), &mut Random(1));
    for index in 0..cases.len() {
        let types: Vec<_> = bench.ops[index].operands(&bench.ir).types().collect();
        let rows = (0..150).map(|_| types.iter().map(|ty| sample(*ty, random)).collect()).collect();
        bench.check(index, rows, &expected);
    }
}

fn folded(op: Op, ir: &Ir, row: &[u128]) -> Option<Vec<u128>> {
    let bits_at = |value| op.operands(ir).position(|operand| operand == value).map(|at| row[at]);
    let assumed = |value: Value| {
        let (ty, bits) = (value.ty(ir), bits_at(value)?);
        Some(match float(ty, bits) {
            Some(float) => FloatAttr::get(ir, float).into(),
            None => IntegerAttr::from_ap_int(ir, ty, int(bits, width(ty))).into(),
        })
    };
    let bits = |result: &Folded| match result {
        Folded::Value(value) => bits_at(*value),
        Folded::Constant(constant) => constant
            .uniform_float(ir)
            .map(ApFloat::bits)
            .or(constant.uniform_int(ir).as_ref().map(bits_of)),
        _ => None,
    };
    op.try_fold_assuming(ir, &assumed)?.results().iter().map(bits).collect()
}

/// Folders may give anything for what is undefined, where the runner fails.
fn folded_if_defined(op: Op, ir: &Ir, row: &[u128]) -> Option<Vec<u128>> {
    let (name, width) = (op.name(ir).to_string(), width(op.operand(ir, 0).ty(ir)));
    let is_undefined = match *row {
        [_, 0] => name.contains("div") || name.contains("rem"),
        [_, amount] if name.contains(".sh") => amount >= width.into(),
        [a, b] => name.contains("divs") && a == 1 << (width - 1) && b.count_ones() == width,
        _ => false,
    };
    if is_undefined { None } else { folded(op, ir, row) }
}

fn unary(names: &str, types: &[&str]) -> Vec<Case> {
    each(names, types, |name, ty| case(format!("{name} %a : {ty}"), &[ty], &[ty]))
}

fn binary(names: &str, types: &[&str]) -> Vec<Case> {
    each(names, types, |name, ty| case(format!("{name} %a, %b : {ty}"), &[ty, ty], &[ty]))
}

fn each(names: &str, types: &[&str], make: impl Fn(&str, &str) -> Case) -> Vec<Case> {
    let pairs = names.split_whitespace().flat_map(|name| types.iter().map(move |ty| (name, ty)));
    pairs.map(|(name, ty)| make(name, ty)).collect()
}

fn casts(names: &str, from: &[&str], to: &[&str]) -> Vec<Case> {
    let cast = |to: &&str| {
        each(names, from, |name, ty| case(format!("{name} %a : {ty} to {to}"), &[ty], &[to]))
    };
    to.iter().flat_map(cast).collect()
}

const INTEGER_OPS: &str =
    "arith.addi arith.subi arith.muli arith.andi arith.ori arith.xori arith.maxsi
    arith.maxui arith.minsi arith.minui arith.shli arith.shrsi arith.shrui arith.remsi arith.remui
    arith.divui arith.ceildivui arith.divsi arith.ceildivsi arith.floordivsi math.ipowi";
const PREDICATES: &str = "eq ne slt sle sgt sge ult ule ugt uge";

#[test]
fn integer_arithmetic_agrees_with_the_folders() {
    for types in [&INTEGERS[..10], &INTEGERS[10..]] {
        check_all(&binary(INTEGER_OPS, types), folded_if_defined);
    }
}

/// Cranelift optimizes what has constants in it, and patterns of several ops.
#[test]
fn chains_of_integer_ops_agree_with_the_folders() {
    let [names, predicates] =
        [INTEGER_OPS, PREDICATES].map(|all| Vec::from_iter(all.split_whitespace()));
    for seed in seeds(60) {
        let (random, mut ir) = (&mut Random(seed), Ir::new(&Context::new()));
        let ty = random.pick(&INTEGERS);
        let parsed = Type::from(IntegerType::signless(ty[1..].parse().unwrap()));
        let mut values: Vec<_> = (0..8).map(|_| sample(parsed, random)).collect();
        let constant = |at: usize| format!("%v{at} = arith.constant {} : {ty}\n", values[at]);
        let mut body: String = (3..8).map(constant).collect();
        while values.len() < 40 {
            let next = values.len();
            let [a, b, c] = [0; 3]
                .map(|_| random.pick(&[next, 8, 3]))
                .map(|reach| next - 1 - random.below(reach));
            let is_choice = random.below(5) == 0;
            let name = if is_choice {
                format!("arith.cmpi {},", random.pick(&predicates))
            } else {
                random.pick(&names).into()
            };
            let probe =
                format!("func.func @f(%a: {ty}, %b: {ty}) {{ %r = {name} %a, %b : {ty} return }}");
            let function = ir.parse_op(probe.as_str()).unwrap();
            let op = function.walk(&ir).nth(1).unwrap();
            let Some(result) = folded_if_defined(op, &ir, &[values[a], values[b]]) else {
                continue;
            };
            if is_choice {
                let (yes, no) = random.pick(&[(a, b), (b, a), (a, c)]);
                body += &format!("%c{next} = {name} %v{a}, %v{b} : {ty}\n");
                body += &format!("%v{next} = arith.select %c{next}, %v{yes}, %v{no} : {ty}\n");
                values.push(values[if result == [1] { yes } else { no }]);
            } else {
                body += &format!("%v{next} = {name} %v{a}, %v{b} : {ty}\n");
                values.push(result[0]);
            }
        }
        let (all, types) =
            (Vec::from_iter((0..40).map(|at| format!("%v{at}"))).join(", "), [ty; 40].join(", "));
        let text = format!(
            "func.func @f(%v0: {ty}, %v1: {ty}, %v2: {ty}) -> ({types}) {{\n{body}return {all} : {types} }}"
        );
        let mut arguments: Vec<_> =
            values[..3].iter().map(|bits| Datum::Int(*bits as i128)).collect();
        let outcome = Compiler::new()
            .compile_source(text.as_str())
            .and_then(|mut it| it.call("f", &mut arguments, &mut std::io::sink()));
        let bits = |result| {
            if let Datum::Int(found) = result {
                bits_of(&int(found as u128, width(parsed)))
            } else {
                0
            }
        };
        assert_eq!(
            Vec::from_iter(outcome.expect(&text).into_iter().map(bits)),
            values,
            "seed {seed}: {text}"
        );
    }
}

#[test]
fn other_integer_ops_agree_with_the_folders() {
    let mut cases = unary("math.absi math.ctlz math.cttz math.ctpop", &INTEGERS);
    cases.extend(each("mulsi_extended mului_extended", &INTEGERS, |name, ty| {
        case(format!("arith.{name} %a, %b : {ty}"), &[ty, ty], &[ty, ty])
    }));
    cases.extend(each("addui_extended", &INTEGERS, |name, ty| {
        case(format!("arith.{name} %a, %b : {ty}, i1"), &[ty, ty], &[ty, "i1"])
    }));
    cases.extend(each("select", &["i1", "i13", "i128", "f16", "f64"], |name, ty| {
        case(format!("arith.{name} %a, %b, %c : {ty}"), &["i1", ty, ty], &[ty])
    }));
    cases.extend(each(PREDICATES, &["i1", "i8", "i13", "i64", "i100", "i128"], |how, ty| {
        case(format!("arith.cmpi {how}, %a, %b : {ty}"), &[ty, ty], &["i1"])
    }));
    for (at, wide) in INTEGERS.iter().enumerate() {
        let narrower: Vec<_> = INTEGERS[..at].iter().rev().step_by(3).copied().collect();
        cases.extend(casts("arith.extsi arith.extui", &narrower, &[wide]));
        cases.extend(casts("arith.trunci", &[wide], &narrower));
    }
    check_all(&cases, folded);
}

#[test]
fn index_ops_agree_with_the_folders() {
    let names = "add sub mul divs divu ceildivs ceildivu floordivs rems remu maxs maxu mins minu shl shrs shru and or xor";
    let mut cases =
        each(names, &["index"], |name, ty| case(format!("index.{name} %a, %b"), &[ty, ty], &[ty]));
    cases.extend(each(PREDICATES, &["index"], |how, ty| {
        case(format!("index.cmp {how}(%a, %b)"), &[ty, ty], &["i1"])
    }));
    let (names, others) = (
        "index.casts index.castu arith.index_cast arith.index_castui",
        ["i1", "i13", "i32", "i64", "i100"],
    );
    cases.extend(casts(names, &["index"], &others).into_iter().chain(casts(
        names,
        &others,
        &["index"],
    )));
    check_all(&cases, folded_if_defined);
}

#[test]
fn float_ops_agree_with_the_folders() {
    let names =
        "arith.addf arith.subf arith.mulf arith.divf arith.remf arith.maximumf arith.minimumf
        arith.maxnumf arith.minnumf math.copysign";
    let mut cases = binary(names, &FLOATS);
    cases.extend(unary(
        "arith.negf math.absf math.ceil math.floor math.round math.roundeven math.trunc",
        &FLOATS,
    ));
    cases.extend(each("isfinite isinf isnan isnormal", &FLOATS, |name, ty| {
        case(format!("math.{name} %a : {ty}"), &[ty], &["i1"])
    }));
    let predicates = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true";
    cases.extend(each(predicates, &["f16", "f64"], |how, ty| {
        case(format!("arith.cmpf {how}, %a, %b : {ty}"), &[ty, ty], &["i1"])
    }));
    let names = "math.acos math.acosh math.asin math.asinh math.atan math.atanh math.cos math.cosh math.erf
        math.erfc math.exp math.exp2 math.expm1 math.log math.log10 math.log1p math.log2 math.sin math.sinh
        math.sqrt math.tan math.tanh";
    cases.extend(
        unary(names, &FLOATS[2..]).into_iter().chain(binary("math.atan2 math.powf", &FLOATS[2..])),
    );
    check_all(&cases, folded);
}

#[test]
fn conversions_agree_with_the_folders() {
    let integers = ["i1", "i13", "i24", "i32", "i63", "i64", "i100", "i128"];
    let mut cases = casts("arith.sitofp arith.uitofp", &integers, &FLOATS);
    cases.extend(casts("arith.fptosi arith.fptoui", &FLOATS, &integers));
    for same_width in [&["i16", "f16", "bf16"][..], &["i32", "f32"], &["i64", "f64"]] {
        cases.extend(casts("arith.bitcast", same_width, same_width));
    }
    check_all(&cases, folded);
}

/// What the folders leave alone.
fn by_formula(op: Op, ir: &Ir, row: &[u128]) -> Option<Vec<u128>> {
    let format = op.result(ir, 0).ty_as::<FloatType>(ir).format();
    let input = |at: usize| float(op.operand(ir, at).ty(ir), row[at]).unwrap();
    let (a, mode) = (input(0), op.cast::<TruncFOp>(ir).and_then(|op| op.rounding(ir)));
    // A function of a half float is that of an `f32`, rounded.
    let via = |single: fn(f32) -> f32, double: fn(f64) -> f64| match format {
        FloatFormat::F64 => ApFloat::from(double(a.to_f64())),
        _ => ApFloat::from(single(a.to_f64() as f32)).convert(format),
    };
    let rounding = match mode {
        Some(RoundingMode::Downward) => Rounding::Down,
        Some(RoundingMode::Upward) => Rounding::Up,
        Some(RoundingMode::TowardZero) => Rounding::TowardZero,
        Some(RoundingMode::ToNearestAway) => Rounding::NearestAway,
        _ => Rounding::NearestEven,
    };
    let results = match op.name(ir).to_string().as_str() {
        "arith.extf" | "arith.truncf" => vec![a.convert_rounding(format, rounding)],
        "math.fma" => vec![a.mul_add(input(1), input(2))],
        "math.clampf" => {
            vec![
                a.extreme(input(2), std::cmp::Ordering::Less)
                    .extreme(input(1), std::cmp::Ordering::Greater),
            ]
        }
        "math.cbrt" => vec![via(f32::cbrt, f64::cbrt)],
        "math.exp" => vec![via(f32::exp, f64::exp)],
        "math.sqrt" => vec![via(f32::sqrt, f64::sqrt)],
        "math.rsqrt" => vec![via(|x| x.sqrt().recip(), |x| x.sqrt().recip())],
        "math.sincos" => vec![via(f32::sin, f64::sin), via(f32::cos, f64::cos)],
        other => panic!("there is no formula for {other}"),
    };
    Some(results.into_iter().map(ApFloat::bits).collect())
}

#[test]
fn other_float_ops_agree_with_their_formulas() {
    let mut cases = unary("math.cbrt math.exp math.sqrt math.rsqrt", &FLOATS);
    cases.extend(each("math.sincos", &FLOATS, |name, ty| {
        case(format!("{name} %a : {ty}"), &[ty], &[ty, ty])
    }));
    cases.extend(each("math.fma", &FLOATS, |name, ty| {
        case(format!("{name} %a, %b, %c : {ty}"), &[ty; 3], &[ty])
    }));
    cases.extend(each("math.clampf", &FLOATS, |name, ty| {
        case(format!("{name} %a to [%b, %c] : {ty}"), &[ty; 3], &[ty])
    }));
    for (wide, narrower) in [("f32", &FLOATS[..2]), ("f64", &FLOATS[..3])] {
        cases.extend(casts("arith.extf", narrower, &[wide]).into_iter().chain(casts(
            "arith.truncf",
            &[wide],
            narrower,
        )));
        cases.extend(each(
            "to_nearest_even downward upward toward_zero to_nearest_away",
            narrower,
            |mode, ty| case(format!("arith.truncf %a {mode} : {wide} to {ty}"), &[wide], &[ty]),
        ));
    }
    check_all(&cases, by_formula);
}

#[test]
fn every_half_float_converts_and_every_tie_rounds() {
    let cases: Vec<_> = [
        casts("arith.extf", &FLOATS[..2], &["f32"]),
        casts("arith.truncf", &["f32"], &FLOATS[..2]),
    ]
    .into_iter()
    .flatten()
    .collect();
    let mut bench = Bench::new(&cases);
    let converted = |op: Op, ir: &Ir, row: &[u128]| {
        let format = op.result(ir, 0).ty_as::<FloatType>(ir).format();
        Some(vec![float(op.operand(ir, 0).ty(ir), row[0])?.convert(format).bits()])
    };
    for (index, format) in [FloatFormat::F16, FloatFormat::BF16].into_iter().enumerate() {
        bench.check(index, (0..1 << 16).map(|bits| vec![bits]).collect(), converted);
        let value = |bits| ApFloat::from_bits(format, bits).to_f64();
        let ties = (1..0x7FFF).map(|bits| (value(bits) * 1.5 - value(bits - 1) * 0.5) as f32);
        let near = ties.flat_map(|tie| [tie.next_down(), tie, -tie.next_up()]);
        bench.check(2 + index, near.map(|float| vec![float.to_bits().into()]).collect(), converted);
    }
}
