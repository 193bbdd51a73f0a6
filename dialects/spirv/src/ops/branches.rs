use std::ops::Range;

use isogloss_cf::SwitchCases;

use super::*;

/// Goes to another block.
#[op(dialect = Spirv, name = "Branch", traits(Pure, Terminator, InFunction),
     format = "$target (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")]
pub struct BranchOp {
    target: Successor,
    arguments: Vec<Operand<SpirvType>>,
}

#[implement]
impl Branch for BranchOp {
    fn successor_operands(&self, ir: &Ir, _: usize) -> Range<usize> {
        0..self.arguments(ir).len()
    }
}

/// Goes to one of two blocks.
#[op(dialect = Spirv, name = "BranchConditional", segments(operands),
     traits(Pure, Terminator, InFunction),
     format = "$condition `` custom<Weights>($branch_weights) `,`
               $true_target (`(` $true_arguments^ `:` type($true_arguments) `)`)? `,`
               $false_target (`(` $false_arguments^ `:` type($false_arguments) `)`)? attr-dict")]
pub struct BranchConditionalOp {
    condition: Operand<I1>,
    true_target: Successor,
    false_target: Successor,
    true_arguments: Vec<Operand<SpirvType>>,
    false_arguments: Vec<Operand<SpirvType>>,
    /// How often each way is taken, relative to the other.
    branch_weights: Option<Attr<I32Array>>,
}

#[implement]
impl Branch for BranchConditionalOp {
    fn successor_operands(&self, ir: &Ir, index: usize) -> Range<usize> {
        positions(if index == 0 { self.true_arguments(ir) } else { self.false_arguments(ir) })
    }
}

fn positions(operands: Values<'_>) -> Range<usize> {
    operands.first_position()..operands.first_position() + operands.len()
}

#[implement]
impl Verify for BranchConditionalOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let Some(weights) = self.branch_weights(ir) else { return Ok(()) };
        let weights: Vec<_> = i32_values(weights, ir).collect();
        ensure!(
            weights.len() == 2 && weights != [0, 0],
            "it needs two weights, which are not both zero"
        );
        Ok(())
    }
}

/// ` [5, 10]`, or nothing.
struct Weights;

impl Weights {
    fn parse(p: &mut Parser<'_>) -> Result<Option<ArrayAttr>> {
        let weights = p.at("[").then(|| p.delimited("[", "]", parse_word)).transpose()?;
        Ok(weights.map(|weights| i32_array(p, weights)))
    }

    fn print(p: &mut Printer<'_>, weights: Option<ArrayAttr>) {
        let Some(weights) = weights else { return };
        p.print(" [");
        p.list(i32_values(weights, p.ir()));
        p.print("]");
    }
}

/// Goes to the block of the case that equals an integer, or else to a default one.
#[op(dialect = Spirv, name = "Switch", segments(operands), traits(Pure, Terminator, InFunction),
     format = "$selector `:` type($selector) `,` `[` `\n`
               custom<SwitchCases>(ref(type($selector)), $default_target, $default_arguments,
                                   type($default_arguments), $literals, $targets, $arguments, type($arguments))
               `]` attr-dict")]
pub struct SwitchOp {
    selector: Operand<Integer>,
    default_target: Successor,
    targets: Vec<Successor>,
    default_arguments: Vec<Operand>,
    /// The arguments of each of `targets`.
    #[lengths("case_operand_segments")]
    arguments: Vec<Vec<Operand>>,
    /// The integer for each of `targets`, if there are any.
    literals: Option<Attr<DenseElementsOf<IntegerType>>>,
}

#[implement]
impl Branch for SwitchOp {
    fn successor_operands(&self, ir: &Ir, index: usize) -> Range<usize> {
        self.passed_operands(ir).nth(index).unwrap_or_default()
    }

    fn all_successor_operands(&self, ir: &Ir) -> Vec<Range<usize>> {
        self.passed_operands(ir).collect()
    }
}

impl SwitchOp {
    fn passed_operands(self, ir: &Ir) -> impl Iterator<Item = Range<usize>> {
        let default = positions(self.default_arguments(ir));
        let lengths = attr_of::<DenseI32ArrayAttr>(*self, "case_operand_segments", ir);
        let cases = lengths.map_or(&[][..], |lengths| lengths.values(ir)).iter();
        let cases = cases.scan(default.end, |end, length| {
            Some(std::mem::replace(end, *end + *length as usize)..*end)
        });
        std::iter::once(default).chain(cases)
    }
}

#[implement]
impl Verify for SwitchOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (cases, literals) = (self.targets(ir).len(), self.literals(ir));
        ensure!(
            literals.map_or(0, |all| all.len(ir)) == cases as u64
                && self.arguments(ir).len() == cases,
            "it needs a literal and a list of arguments for each of its {}",
            counted(cases, "case")
        );
        let Some(literals) = literals else { return Ok(()) };
        check_type("each literal", literals.ty(ir).element_or_self(ir), self.selector(ir).ty(ir))
    }
}

/// Ends a block that control never reaches.
#[op(dialect = Spirv, name = "Unreachable", facts(Opcode::OpUnreachable),
     traits(Terminator, InFunction), format = "attr-dict")]
pub struct UnreachableOp;

#[implement]
impl Verify for UnreachableOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(
            !self.block(ir).is_some_and(|block| block.is_entry(ir)),
            "control always reaches an entry block"
        );
        Ok(())
    }
}
