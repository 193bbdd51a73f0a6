//! Integer folders, against Rust's own 128-bit arithmetic.

use isogloss::prelude::*;

use super::fold;
use crate::support::{Random, lenient_ir};

/// An integer of up to 128 bits, read both ways.
#[derive(Clone, Copy, Debug)]
struct Int {
    signed: i128,
    unsigned: u128,
}

impl Int {
    fn new(width: u32, bits: u128) -> Self {
        let spare = 128 - width;
        Self { signed: (bits << spare) as i128 >> spare, unsigned: bits << spare >> spare }
    }

    /// Often one of the numbers at which arithmetic turns.
    fn random(width: u32, random: &mut Random) -> Self {
        let (top, any) = (1 << (width - 1), random.wide_bits());
        let short = any >> random.below(128);
        let edges = [0, 1, 2, u128::MAX, top, top - 1, width.into(), any % u128::from(width)];
        let edge = random.pick(&edges);
        Self::new(width, random.pick(&[any, short, edge]))
    }
}

fn attr(width: u32, bits: u128, cx: &Context) -> Attribute {
    let value = ApInt::from_le_bytes(width, &bits.to_le_bytes());
    IntegerAttr::from_ap_int(cx, IntegerType::signless(width), value).into()
}

fn expected(name: &str, width: u32, a: Int, b: Int) -> Option<u128> {
    let fitting = |x: i128| Some(x as u128).filter(|bits| Int::new(width, *bits).signed == x);
    let shift = u32::try_from(b.unsigned).ok().filter(|amount| *amount < width);
    let rest = || a.signed.wrapping_rem(b.signed).signum() * b.signed.signum();
    match name {
        "addi" => Some(a.unsigned.wrapping_add(b.unsigned)),
        "subi" => Some(a.unsigned.wrapping_sub(b.unsigned)),
        "muli" => Some(a.unsigned.wrapping_mul(b.unsigned)),
        "andi" => Some(a.unsigned & b.unsigned),
        "ori" => Some(a.unsigned | b.unsigned),
        "xori" => Some(a.unsigned ^ b.unsigned),
        "maxsi" => Some(a.signed.max(b.signed) as u128),
        "minsi" => Some(a.signed.min(b.signed) as u128),
        "maxui" => Some(a.unsigned.max(b.unsigned)),
        "minui" => Some(a.unsigned.min(b.unsigned)),
        "divui" => a.unsigned.checked_div(b.unsigned),
        "remui" => a.unsigned.checked_rem(b.unsigned),
        "ceildivui" => (b.unsigned != 0).then(|| a.unsigned.div_ceil(b.unsigned)),
        "divsi" => fitting(a.signed.checked_div(b.signed)?),
        "remsi" => (b.signed != 0).then(|| a.signed.wrapping_rem(b.signed) as u128),
        "floordivsi" => fitting(a.signed.checked_div(b.signed)? + rest().min(0)),
        "ceildivsi" => fitting(a.signed.checked_div(b.signed)? + rest().max(0)),
        "shli" => Some(a.unsigned << shift?),
        "shrui" => Some(a.unsigned >> shift?),
        "shrsi" => Some((a.signed >> shift?) as u128),
        _ => panic!("no such op"),
    }
}

#[test]
fn binary_ops_match_native_arithmetic_at_every_width() {
    const OPS: &str = "addi subi muli andi ori xori maxsi minsi maxui minui divui remui ceildivui \
                       divsi remsi floordivsi ceildivsi shli shrui shrsi";
    let (mut ir, mut random) = (lenient_ir(), Random(11));
    for width in (2..=128).flat_map(|width| [width; 6]) {
        for name in OPS.split_whitespace() {
            let [a, b] = [(); 2].map(|()| Int::random(width, &mut random));
            let operands = [a, b].map(|x| attr(width, x.unsigned, &ir));
            let ty = IntegerType::signless(width).into();
            let folded = fold(&format!("arith.{name}"), &operands, &[], &[ty], &mut ir);
            let wanted = expected(name, width, a, b).map(|bits| vec![attr(width, bits, &ir)]);
            assert_eq!(folded, wanted, "{name} of {a:?} and {b:?} at {width} bits");
        }
    }
}

#[test]
fn comparisons_and_casts_match_native_ones() {
    let (mut ir, mut random) = (lenient_ir(), Random(12));
    for width in (1..=127).flat_map(|width| [width; 4]) {
        let [a, b] = [(); 2].map(|()| Int::random(width, &mut random));
        let operands = [a, b].map(|x| attr(width, x.unsigned, &ir));
        let (s, u) = (a.signed.cmp(&b.signed), a.unsigned.cmp(&b.unsigned));
        let signed = [s.is_eq(), s.is_ne(), s.is_lt(), s.is_le(), s.is_gt(), s.is_ge()];
        let answers = signed.into_iter().chain([u.is_lt(), u.is_le(), u.is_gt(), u.is_ge()]);
        for (number, answer) in (0..).zip(answers) {
            let predicate = [("predicate", IntegerAttr::get(&ir, Type::I64, number).into())];
            let folded = fold("arith.cmpi", &operands, &predicate, &[Type::I1], &mut ir);
            assert_eq!(folded, Some(vec![IntegerAttr::from_bool(answer).into()]), "{a:?} {b:?}");
        }
        let wider = width + 1 + random.below(128 - width as usize) as u32;
        let [narrow_type, wide_type] = [width, wider].map(|n| [IntegerType::signless(n).into()]);
        for (name, bits) in [("arith.extsi", a.signed as u128), ("arith.extui", a.unsigned)] {
            let wide = attr(wider, bits, &ir);
            assert_eq!(fold(name, &operands[..1], &[], &wide_type, &mut ir), Some(vec![wide]));
            let back = fold("arith.trunci", &[wide], &[], &narrow_type, &mut ir);
            assert_eq!(back.as_deref(), Some(&operands[..1]));
        }
    }
}

#[test]
fn extended_ops_and_bit_counts_match_native_ones() {
    let (mut ir, mut random) = (lenient_ir(), Random(13));
    for width in (1..=64).flat_map(|width| [width; 8]) {
        let [a, b] = [(); 2].map(|()| Int::random(width, &mut random));
        let operands = [a, b].map(|x| attr(width, x.unsigned, &ir));
        let (ty, sum) = (IntegerType::signless(width).into(), a.unsigned + b.unsigned);
        for (name, whole) in [
            ("arith.mulsi_extended", (a.signed * b.signed) as u128),
            ("arith.mului_extended", a.unsigned * b.unsigned),
        ] {
            let halves = vec![attr(width, whole, &ir), attr(width, whole >> width, &ir)];
            assert_eq!(fold(name, &operands, &[], &[ty, ty], &mut ir), Some(halves));
        }
        let with_carry = Some(vec![attr(width, sum, &ir), attr(1, sum >> width, &ir)]);
        assert_eq!(
            fold("arith.addui_extended", &operands, &[], &[ty, Type::I1], &mut ir),
            with_carry
        );
        for (name, count) in [
            ("math.ctpop", a.unsigned.count_ones()),
            ("math.ctlz", a.unsigned.leading_zeros() - (128 - width)),
            ("math.cttz", a.unsigned.trailing_zeros().min(width)),
        ] {
            let wanted = Some(vec![attr(width, count.into(), &ir)]);
            assert_eq!(fold(name, &operands[..1], &[], &[ty], &mut ir), wanted, "{name} {a:?}");
        }
    }
}
