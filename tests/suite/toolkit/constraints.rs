//! Users' own traits and constraints.

use isogloss::def::{EqualTypes, Needs, TraitDef};

use super::*;

#[dialect(name = "rules")]
struct Rules;

struct Distinct;

impl OpTrait for Distinct {
    const NAME: &str = "Distinct";
    const IMPLIES: &[TraitDef] = &[TraitDef::of::<SameTypeOperands>()];
    const NEEDS: Needs = Needs::NOTHING.operands(2, 3);
    const EQUAL_TYPES: EqualTypes = EqualTypes::Operands;

    fn verify(op: Op, ir: &Ir) -> Result<()> {
        ensure!(op.operand(ir, 0) != op.operand(ir, 1), "it compares a value with itself");
        Ok(())
    }
}

struct AtMost<const OPS: usize>;

impl<const OPS: usize> OpTrait for AtMost<OPS> {
    const NAME: &str = "AtMost";

    fn verify_regions(op: Op, ir: &Ir) -> Result<()> {
        ensure!(op.walk(ir).count() <= OPS + 1, "it holds over {}", counted(OPS, "op"));
        Ok(())
    }
}

/// `i24` alone, so a format need not write it.
struct Sample;

impl TypeConstraint for Sample {
    const ONLY: Option<fn(&Context) -> Type> = Some(|_| IntegerType::signless(24).into());

    fn accepts(ty: Type, _: &Context) -> bool {
        ty == IntegerType::signless(24).into()
    }

    fn describe() -> String {
        "a sample".into()
    }
}

struct Percent;

impl AttrConstraint for Percent {
    type Value = u8;

    fn accepts(attr: Attribute, cx: &Context) -> bool {
        Self::read(attr, cx).is_some_and(|value| value <= 100)
    }

    fn describe() -> String {
        "a percentage".into()
    }

    fn read(attr: Attribute, cx: &Context) -> Option<u8> {
        I64Attr::read(attr, cx)?.try_into().ok()
    }

    fn make(value: u8, cx: &Context) -> Attribute {
        I64Attr::make(value.into(), cx)
    }
}

#[op(dialect = Rules, name = "compare", traits(Distinct),
     format = "$first `[` $rest `]` attr-dict `:` type($first)")]
struct CompareOp {
    first: Operand,
    rest: Vec<Operand>,
}

#[op(dialect = Rules, name = "scope", traits(NoTerminator, AtMost<1>), format = "$body attr-dict")]
struct ScopeOp {
    #[blocks(1)]
    body: Region,
}

#[op(dialect = Rules, name = "tone", format = "$volume attr-dict")]
struct ToneOp {
    volume: Attr<Percent>,
    sample: OpResult<Sample>,
}

#[op(dialect = Rules, name = "mix", format = "attr-dict `:` type($mixed)")]
struct MixOp {
    mixed: OpResult<AnyOf<(VectorOf<Sample>, F32)>>,
}

#[test]
fn a_trait_is_verified_after_its_needs_and_what_it_implies() {
    let (ir, op) = parse::<CompareOp>("rules.compare %arg0[%arg1] : i32");
    assert!(op.has_trait::<Distinct>(&ir) && op.has_trait::<SameTypeOperands>(&ir));
    assert!(!op.has_trait::<Pure>(&ir));
    assert_refused("rules.compare %arg0[%arg0] : i32", "a value with itself");
    assert_refused("rules.compare %arg0[] : i32", "at least 2 operands");
    assert_refused("rules.compare %arg0[%arg1, %arg1, %arg1] : i32", "at most 3 operands");
    assert_refused(r#""rules.compare"(%arg0, %arg0, %arg2) : (i32, i32, f32) -> ()"#, "one type");
}

#[test]
fn a_trait_can_check_regions_after_their_ops() {
    let (ir, op) = parse::<ScopeOp>("rules.scope { rules.tone 1 }");
    assert!(op.has_trait::<AtMost<1>>(&ir) && !op.has_trait::<AtMost<2>>(&ir));
    assert_refused("rules.scope { rules.tone 1 rules.tone 2 }", "it holds over 1 op");
    assert_refused("rules.scope { rules.tone 1 rules.tone 101 }", "a percentage");
    assert_refused(r#""rules.scope"() ({}) : () -> ()"#, "region 'body' needs 1 block");
}

#[test]
fn constraints_check_and_convert() {
    let (mut ir, op) = parse::<ToneOp>("%0 = rules.tone 40");
    assert_eq!((op.volume(&ir), op.sample(&ir).ty(&ir).to_string()), (40, "i24".into()));
    op.set_volume(&mut ir, 101);
    assert_fails(op.verify(&ir), "attribute 'volume' must be a percentage, but is 101");
    assert_round_trips("%0 = rules.mix : vector<2xi24>");
    assert_refused("%0 = rules.mix : vector<2xi8>", "whose element is a sample or f32");
}
