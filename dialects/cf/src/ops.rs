use std::ops::Range;

use isogloss::prelude::*;

use crate::Cf;

/// Stops the program with a message, unless a condition holds.
#[op(dialect = Cf, name = "assert", format = "$condition `,` $message attr-dict")]
pub struct AssertOp {
    condition: Operand<I1>,
    #[attr(rename = "msg")]
    message: Attr<StringAttr>,
}

#[implement]
impl MemoryEffects for AssertOp {
    fn effects(&self, _: &Ir) -> Vec<Effect> {
        vec![Effect::anywhere(EffectKind::Write)]
    }
}

/// Goes to another block.
#[op(dialect = Cf, name = "br", traits(Pure, Terminator), format = "$dest (`(` $operands^ `:` type($operands) `)`)? attr-dict")]
pub struct BranchOp {
    dest: Successor,
    /// The arguments of `dest`.
    operands: Vec<Operand>,
}

#[implement]
impl Branch for BranchOp {
    fn successor_operands(&self, ir: &Ir, _: usize) -> Range<usize> {
        0..self.operands(ir).len()
    }
}

/// Goes to one of two blocks.
#[op(dialect = Cf, name = "cond_br", segments(operands), traits(Pure, Terminator),
     format = "$condition (`weights` `(` $branch_weights^ `)`)? `,`
               $true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
               $false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict")]
pub struct CondBranchOp {
    condition: Operand<I1>,
    true_dest: Successor,
    false_dest: Successor,
    /// The arguments of `true_dest`.
    true_operands: Vec<Operand>,
    /// The arguments of `false_dest`.
    false_operands: Vec<Operand>,
    /// How often each way is taken, relative to the other.
    branch_weights: Option<Attr<DenseI32ArrayAttr>>,
}

#[implement]
impl Branch for CondBranchOp {
    fn successor_operands(&self, ir: &Ir, index: usize) -> Range<usize> {
        let middle = 1 + self.true_operands(ir).len();
        if index == 0 { 1..middle } else { middle..self.operands(ir).len() }
    }

    fn taken_successor(&self, ir: &Ir, constant: Constants<'_>) -> Option<usize> {
        Some(constant(self.condition(ir))?.uniform_int(ir)?.is_zero().into())
    }
}

#[implement]
impl Verify for CondBranchOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let weights = self.branch_weights(ir).map_or(&[][..], |weights| weights.values(ir));
        ensure!(
            matches!(weights.len(), 0 | 2),
            "it needs one weight for each of its 2 successors, but has {}",
            weights.len()
        );
        ensure!(weights != [0, 0], "its weights cannot both be zero");
        Ok(())
    }
}

/// Goes to the block of the case that equals an integer, or else to a default one.
#[op(dialect = Cf, name = "switch", segments(operands), traits(Pure, Terminator),
     format = "$flag `:` type($flag) `,` `[` `\n`
               custom<SwitchCases>(ref(type($flag)), $default_dest, $default_operands, type($default_operands),
                                   $case_values, $case_dests, $case_operands, type($case_operands))
               `]` attr-dict")]
pub struct SwitchOp {
    flag: Operand<IntegerType>,
    default_dest: Successor,
    case_dests: Vec<Successor>,
    /// The arguments of `default_dest`.
    default_operands: Vec<Operand>,
    /// The arguments of each of `case_dests`.
    #[lengths("case_operand_segments")]
    case_operands: Vec<Vec<Operand>>,
    /// The integer for each of `case_dests`, if there are any.
    case_values: Option<Attr<DenseElementsOf<IntegerType>>>,
}

#[implement]
impl Branch for SwitchOp {
    fn successor_operands(&self, ir: &Ir, index: usize) -> Range<usize> {
        self.passed_operands(ir).nth(index).unwrap_or_default()
    }

    fn all_successor_operands(&self, ir: &Ir) -> Vec<Range<usize>> {
        self.passed_operands(ir).collect()
    }

    fn taken_successor(&self, ir: &Ir, constant: Constants<'_>) -> Option<usize> {
        let flag = constant(self.flag(ir))?.uniform_int(ir)?;
        let case = self.case_values(ir).and_then(|values| {
            let is_flag =
                |case| values.element(ir, case)?.uniform_int(ir).filter(|int| *int == flag);
            (0..values.len(ir)).position(|case| is_flag(case).is_some())
        });
        Some(case.map_or(0, |case| case + 1))
    }
}

impl SwitchOp {
    fn passed_operands(self, ir: &Ir) -> impl Iterator<Item = Range<usize>> {
        let cases = self.case_operand_lengths(ir).iter().map(|length| *length as usize);
        let lengths = std::iter::once(self.default_operands(ir).len()).chain(cases);
        lengths.scan(1, |end, length| Some(std::mem::replace(end, *end + length)..*end))
    }

    fn case_operand_lengths(self, ir: &Ir) -> &[i32] {
        let lengths = self
            .inherent_attr(ir, "case_operand_segments")
            .and_then(|attr| DenseI32ArrayAttr::read(attr, ir));
        lengths.map_or(&[], |lengths| lengths.values(ir))
    }
}

#[implement]
impl Verify for SwitchOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (cases, flag) = (self.case_dests(ir).len(), self.flag(ir).ty(ir));
        let values = self.case_values(ir).map_or(0, |values| values.len(ir) as usize);
        ensure!(
            values == cases,
            "it has {}, but {}",
            counted(values, "case value"),
            counted(cases, "case successor")
        );
        ensure!(
            self.case_operand_lengths(ir).len() == cases,
            "it needs one list of operands for each of its {}",
            counted(cases, "case")
        );
        let element = self.case_values(ir).map_or(flag, |values| values.ty(ir).element_or_self(ir));
        ensure!(element == flag, "its flag is {flag}, but its case values are {element}");
        Ok(())
    }
}

/// `default: ^a(%x : i32), 1: ^b, 2: ^c`
///
/// The directive of [`SwitchOp`]'s format, for other dialects' switches too.
pub struct SwitchCases(());

type Target = (Block, Vec<OperandName>, Vec<Type>);
type ParsedCases = (
    Block,
    Vec<OperandName>,
    Vec<Type>,
    Option<DenseElementsAttr>,
    Vec<Block>,
    Vec<Vec<OperandName>>,
    Vec<Vec<Type>>,
);

impl SwitchCases {
    /// Reads the default, and then the cases of an integer of type `flag`.
    pub fn parse(p: &mut Parser<'_>, flag: Type) -> Result<ParsedCases> {
        let width = IntegerType::try_from(flag)?.width();
        p.expect("default")?;
        let (default, operands, types) = Self::parse_target(p)?;
        let (mut values, mut cases) = (Vec::new(), (Vec::new(), Vec::new(), Vec::new()));
        while p.eat(",") {
            values.push(p.integer_of_type(IntegerType::signless(width).into())?);
            cases.extend([Self::parse_target(p)?]);
        }
        let values = match values.len() {
            0 => None,
            count => Some(DenseElementsAttr::from_ints(
                p,
                VectorType::fixed(p, &[count as i64], flag),
                values,
            )?),
        };
        Ok((default, operands, types, values, cases.0, cases.1, cases.2))
    }

    fn parse_target(p: &mut Parser<'_>) -> Result<Target> {
        p.expect(":")?;
        let block = p.successor()?;
        let (mut operands, mut types) = (Vec::new(), Vec::new());
        if p.eat("(") {
            operands = p.operands()?;
            p.expect(":")?;
            types = p.types()?;
            p.expect(")")?;
        }
        ensure!(
            operands.len() == types.len(),
            "a case has {}, but {}",
            counted(operands.len(), "operand"),
            counted(types.len(), "type")
        );
        Ok((block, operands, types))
    }

    /// Writes them, a line each.
    #[allow(clippy::too_many_arguments, reason = "one for each argument of the directive")]
    pub fn print(
        p: &mut Printer<'_>,
        _: Type,
        default: Block,
        default_operands: Values<'_>,
        _: Vec<Type>,
        values: Option<DenseElementsAttr>,
        blocks: Vec<Block>,
        operands: Vec<Values<'_>>,
        _: Vec<Vec<Type>>,
    ) {
        p.print("  default");
        Self::print_target(p, default, default_operands);
        let Some(values) = values else { return };
        for ((value, block), operands) in values.ints(p.ir()).zip(blocks).zip(operands) {
            p.print(",");
            p.newline();
            // Unsigned, as MLIR writes it, unless MLIR could then not read it.
            let is_signed = value.to_u64().is_none_or(|unsigned| i64::try_from(unsigned).is_err());
            p.print(("  ", value.to_decimal(is_signed).as_str()));
            Self::print_target(p, block, operands);
        }
        p.newline();
    }

    fn print_target(p: &mut Printer<'_>, block: Block, operands: Values<'_>) {
        p.print((": ", block));
        if !operands.is_empty() {
            p.print(("(", &operands, " : "));
            p.list(operands.types());
            p.print(")");
        }
    }
}
