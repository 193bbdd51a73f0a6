//! The rules for `scf`. Results leave a selection or a loop through variables.

use isogloss::prelude::*;
use isogloss_scf as scf;
use isogloss_spirv::*;

use crate::driver::Rules;
use crate::emitter::Emitter;
use crate::integers::Upper;

pub(crate) fn rules(rules: &mut Rules) {
    rules.add_structural(conditional);
    rules.add_structural(switch);
    rules.add_structural(counted_loop);
    rules.add_structural(while_loop);
}

/// A selection or loop that is being built.
struct Construct {
    body: Region,
    merge: Block,
    variables: Vec<Value>,
}

impl Construct {
    /// Fails unless all that the op takes, gives and carries can be lowered.
    fn check(e: &Emitter<'_, '_>) -> Result<()> {
        e.check_in_function()?;
        let mut types = e.op.operands(e).types().chain(e.op.results(e).types());
        types
            .try_for_each(|ty| e.lowering.env.check(&Needs::of_type(e.variable_type(ty)?, None, e)))
    }

    /// Inserts `state`, and goes on in its first block.
    fn begin(state: OpState, e: &mut Emitter<'_, '_>) -> Result<Self> {
        let mut variables = Vec::new();
        for ty in Vec::from_iter(e.op.results(e).types()) {
            let ty = PointerType::get(e, e.lowered_type(ty)?, StorageClass::Function);
            variables.push(VariableOp::build(StorageClass::Function, *ty).insert(e).pointer(e));
        }
        let body = e.create(state).region(e, 0);
        let (first, merge) = (body.add_block(e), body.add_block(e));
        e.within(merge, |b| MergeOp::build().insert(b));
        e.set_point(InsertPoint::End(first));
        Ok(Self { body, merge, variables })
    }

    fn selection(e: &mut Emitter<'_, '_>) -> Result<Self> {
        Self::begin(SelectionOp::build(SelectionControl::None).into_state(e), e)
    }

    fn repetition(e: &mut Emitter<'_, '_>) -> Result<Self> {
        Self::begin(LoopOp::build(LoopControl::None).into_state(e), e)
    }

    /// Adds a block before the merge block, with arguments like `passed`, and branches to it.
    fn enter_header(&self, passed: Vec<Value>, e: &mut Emitter<'_, '_>) -> Block {
        let types = Vec::from_iter(passed.iter().map(|value| value.ty(e)));
        let header = e.add_block(self.body, types);
        header.move_to(e, self.body, Some(self.merge));
        BranchOp::build(header).arguments(passed).insert(e);
        e.set_point(InsertPoint::End(header));
        header
    }

    /// Moves the block of `region` before the merge block, and goes on in place of its terminator.
    /// Returns the block, and the terminator's operands.
    fn take(&self, region: Region, e: &mut Emitter<'_, '_>) -> Result<(Block, Vec<Value>)> {
        let block = region.entry(e).expect("the region has one block");
        block.move_to(e, self.body, Some(self.merge));
        e.convert_arguments(block);
        let end = block.last_op(e).expect("the block has a terminator");
        let values = e.lowered_all(end.operands(e).to_vec())?;
        e.erase(end);
        e.set_point(InsertPoint::End(block));
        Ok((block, values))
    }

    /// Takes each region as one way through a selection, and goes on in the first block. Returns
    /// where each way begins.
    fn take_ways(&self, regions: &[Region], e: &mut Emitter<'_, '_>) -> Result<Vec<Block>> {
        let (start, mut ways) = (e.point().expect("it is in the first block"), Vec::new());
        for region in regions {
            if region.is_empty(e) {
                ways.push(self.merge);
                continue;
            }
            let (block, results) = self.take(*region, e)?;
            self.store(&results, e);
            BranchOp::build(self.merge).insert(e);
            ways.push(block);
        }
        e.set_point(start);
        Ok(ways)
    }

    fn store(&self, results: &[Value], e: &mut Emitter<'_, '_>) {
        for (variable, value) in self.variables.iter().zip(results) {
            StoreOp::build(*variable, *value).insert(e);
        }
    }

    fn finish(self, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
        let after = InsertPoint::Before(e.op);
        e.set_point(after);
        Ok(self.variables.into_iter().map(|held| LoadOp::build(held).insert(e).value(e)).collect())
    }
}

fn conditional(op: scf::IfOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    Construct::check(e)?;
    let construct = Construct::selection(e)?;
    let ways = construct.take_ways(&[op.then_region(e), op.else_region(e)], e)?;
    BranchConditionalOp::build(op.condition(e), ways[0], ways[1]).insert(e);
    construct.finish(e)
}

fn switch(op: scf::IndexSwitchOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    Construct::check(e)?;
    let (cases, ty) = (op.cases(e).values(e).to_vec(), e.lowering.index_type());
    let literals = Vec::from_iter(cases.iter().map(|case| ApInt::new(e.width(ty), *case)));
    let fits = literals.iter().zip(&cases).all(|(literal, case)| literal.to_i64() == Some(*case));
    ensure!(fits, "one of its cases does not fit in {ty}");
    let list = |e: &Context| VectorType::fixed(e, &[cases.len() as i64], ty);
    let literals = (!cases.is_empty()).then(|| DenseElementsAttr::from_ints(e, list(e), literals));
    let (literals, selector) = (literals.transpose()?, e.lowered(op.index(e))?);
    let construct = Construct::selection(e)?;
    let regions: Vec<_> = op.case_regions(e).into_iter().chain([op.default_region(e)]).collect();
    let ways = construct.take_ways(&regions, e)?;
    SwitchOp::build(selector, ways[cases.len()])
        .targets(ways[..cases.len()].to_vec())
        .arguments(cases.iter().map(|_| Vec::new()))
        .literals(literals)
        .insert(e);
    construct.finish(e)
}

fn counted_loop(op: scf::ForOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    Construct::check(e)?;
    ensure!(op.step(e).ty(e) != Type::I1, "SPIR-V cannot count in i1");
    let is_unsigned = op.is_unsigned(e);
    let upper = if is_unsigned { Upper::Zero } else { Upper::Sign };
    let [start, end] = e.integer_pair([upper; 2])?;
    let step = e.integer(op.step(e), upper)?;
    let inits = e.lowered_all(op.inits(e).to_vec())?;

    let construct = Construct::repetition(e)?;
    let header = construct.enter_header([vec![start], inits].concat(), e);
    let current = header.arguments(e).to_vec();
    // Stored here, the results are right even if the body never runs.
    construct.store(&current[1..], e);
    let test =
        if is_unsigned { Emitter::test::<ULessThanOp> } else { Emitter::test::<SLessThanOp> };
    let goes_on = test(e, &[current[0], end]);

    let (body, carried) = construct.take(op.body(e), e)?;
    let next = e.apply::<IAddOp>(&[current[0], step]);
    BranchOp::build(header).arguments([vec![next], carried].concat()).insert(e);
    for (index, value) in current.into_iter().enumerate().rev() {
        body.argument(e, index).replace_uses(e, value);
        body.erase_argument(e, index);
    }
    e.within(header, |b| BranchConditionalOp::build(goes_on, body, construct.merge).insert(b));
    construct.finish(e)
}

fn while_loop(op: scf::WhileOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    Construct::check(e)?;
    let inits = e.lowered_all(op.inits(e).to_vec())?;
    let construct = Construct::repetition(e)?;
    // A header is one block of the binary, so it cannot hold another construct.
    let is_nested = op.before(e).ops(e).any(|inner| inner.regions(e).next().is_some());
    let header = is_nested.then(|| construct.enter_header(inits.clone(), e));
    let passed = header.map_or(inits, |header| header.arguments(e).to_vec());
    let first = op.before(e).entry(e).expect("the region has one block");
    BranchOp::build(first).arguments(passed).insert(e);

    let (test, given) = construct.take(op.before(e), e)?;
    construct.store(&given[1..], e);
    let (body, carried) = construct.take(op.after(e), e)?;
    BranchOp::build(header.unwrap_or(test)).arguments(carried).insert(e);
    let branch = BranchConditionalOp::build(given[0], body, construct.merge);
    e.within(test, |b| branch.true_arguments(given[1..].to_vec()).insert(b));
    construct.finish(e)
}
