//! Carries out the plan. Ops are taken in order, so each finds that its operands are buffers.

use foldhash::HashMap;
use isogloss::prelude::*;
use isogloss_func::{self as func, FuncOp};
use isogloss_memref::{CopyOp, ranked_source};
use isogloss_scf::{ForallOp, InParallelOp};

use super::body::{Behavior, Body, Kind};
use super::decide::Plan;
use super::functions::{Program, argument_attr};
use super::{LayoutChoice, OneShotBufferize, blame, tensors};
use crate::buffers::{
    always_fits, any_layout_type, buffer_type, cast_to_shape, checked_cast, space_of,
};
use crate::transforms::flow::Slot;
use crate::transforms::schedule::Step;
use crate::{BufferRewriter, Bufferizable, ResultBuffer, ToBufferOp, ToTensorOp};

pub(super) fn rewrite(
    program: &Program,
    options: &OneShotBufferize,
    r: &mut BufferRewriter<'_>,
) -> Result<()> {
    let mut rewrites: Vec<_> =
        program.bodies.iter().map(|(body, plan)| Rewrite::new(body, plan, options, r)).collect();
    for rewrite in &rewrites {
        rewrite.convert_signature(r).map_err(|error| blame(error, rewrite.body.root, r))?;
    }
    for rewrite in &mut rewrites {
        let root = rewrite.body.root;
        for (at, step) in rewrite.body.schedule.iter() {
            let (op, outcome) = match step {
                Step::Block(block) => {
                    (block.parent(r).unwrap_or(root), rewrite.enter_block(block, at, r))
                }
                Step::Enter(op) => (op, rewrite.enter_op(op, r)),
                Step::Leave(op) => (op, rewrite.leave_op(op, r)),
            };
            outcome.map_err(|error| blame(error, op, r))?;
        }
        let infers = options.function_boundary_type_conversion == LayoutChoice::Infer
            && !program.recursive.contains(&root);
        rewrite.convert_returns(infers, r).map_err(|error| blame(error, root, r))?;
    }
    check_function_values(program, r)
}

/// A function that is also a value has callers that know nothing of its buffers.
fn check_function_values(program: &Program, ir: &Ir) -> Result<()> {
    let ops = program.bodies.iter().flat_map(|(body, _)| body.schedule.ops());
    let mut symbols = SymbolTables::new();
    for op in ops.filter_map(|(_, op)| op.is_valid(ir).then(|| op.cast::<func::ConstantOp>(ir))?) {
        let function = symbols.lookup(ir, *op, op.value(ir)).and_then(|it| it.cast::<FuncOp>(ir));
        if function.is_some_and(|it| it.function_type(ir) != op.result(ir).ty(ir)) {
            return Err(op.error(
                ir,
                "a function of tensors can only be bufferized if it is called by name",
            ));
        }
    }
    Ok(())
}

struct Rewrite<'a> {
    body: &'a Body,
    plan: &'a Plan,
    options: &'a OneShotBufferize,
    /// The root, if its signature changes.
    function: Option<FuncOp>,
    /// The tensor operands of each op, with the types that they had at first.
    operands: HashMap<Op, Vec<(usize, Type)>>,
    /// The buffer of each tensor that stays.
    seams: HashMap<Value, Value>,
    returns: Vec<Op>,
}

impl<'a> Rewrite<'a> {
    fn new(body: &'a Body, plan: &'a Plan, options: &'a OneShotBufferize, ir: &Ir) -> Self {
        let typed = |op: &Op| {
            let found = tensors(op.operands(ir), ir).into_iter();
            (*op, found.map(|(index, value)| (index, value.ty(ir))).collect())
        };
        Self {
            body,
            plan,
            options,
            function: body.root.cast::<FuncOp>(ir).filter(|it| options.covers(**it, ir)),
            operands: body.behaviors.keys().map(typed).collect(),
            seams: HashMap::default(),
            returns: Vec::new(),
        }
    }

    fn convert_signature(&self, ir: &mut Ir) -> Result<()> {
        let Some(function) = self.function else { return Ok(()) };
        let convert = |ty: &Type, layout: Option<Attribute>| match layout {
            _ if !ty.is_tensor() => Ok(*ty),
            Some(_) => buffer_type(ir, *ty, layout, None),
            None => self.options.function_boundary_type_conversion.buffer_type(*ty, ir),
        };
        let layout = |index| argument_attr(function, index, "bufferization.buffer_layout", ir);
        let signature = function.signature(ir);
        let inputs =
            signature.inputs(ir).iter().enumerate().map(|(at, ty)| convert(ty, layout(at)));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let results = signature.results(ir).iter().map(|ty| convert(ty, None));
        let signature = FunctionType::get(ir, &inputs, &results.collect::<Result<Vec<_>>>()?);
        function.set_function_type(ir, signature.into());
        for (argument, ty) in function.body(ir).arguments(ir).to_vec().into_iter().zip(inputs) {
            argument.set_type(ir, ty);
        }
        Ok(())
    }

    fn convert_returns(&self, infers: bool, r: &mut BufferRewriter<'_>) -> Result<()> {
        let Some((function, first)) = self.function.zip(self.returns.first()) else {
            return Ok(());
        };
        let mut results = function.signature(r).results(r).to_vec();
        for (index, _) in self.operands[first].iter().copied() {
            let uses: Vec<_> = self.returns.iter().map(|&op| Slot { op, index }).collect();
            if infers {
                if let [only] = uses[..] {
                    drop_casts(only, r);
                }
                results[index] = common_type(&uses, r)?.unwrap_or(results[index]);
            }
            for Slot { op, index } in uses {
                r.begin_at(op);
                let fitted = r.fit(op.operand(r, index), results[index])?;
                op.set_operand(r, index, fitted);
            }
        }
        let signature = FunctionType::get(r, function.signature(r).inputs(r), &results);
        function.set_function_type(r, signature.into());
        Ok(())
    }

    fn enter_block(&mut self, block: Block, at: usize, r: &mut BufferRewriter<'_>) -> Result<()> {
        let forall = block.parent(r).and_then(|op| op.cast::<ForallOp>(r));
        for (index, argument) in tensors(block.arguments(r), r) {
            if self.body.sources.contains_key(&argument) {
                self.receive(argument, at, r)?;
            } else if let Some(forall) = forall {
                let output = forall.outputs(r).get(index - forall.rank(r));
                if let Some(buffer) = output.filter(|it| it.ty(r).is_memref()) {
                    argument.replace_uses(r, buffer);
                }
            }
        }
        Ok(())
    }

    /// Gives `target` a type that all operands which flow to it can have, and casts the earlier ones.
    fn receive(&self, target: Value, at: usize, r: &mut BufferRewriter<'_>) -> Result<()> {
        let sources: Vec<_> = self.body.sources_before(target, at).collect();
        let may_change =
            self.body.carried.contains_key(&target) && !self.plan.steady.contains(&target);
        let ty = match common_type(&sources, r)? {
            Some(ty) if !may_change => ty,
            known => any_layout_type(r, target.ty(r), known.and_then(|ty| space_of(ty, r)))?,
        };
        target.set_type(r, ty);
        sources.into_iter().try_for_each(|source| cast_operand(source, ty, r))
    }

    fn enter_op(&mut self, op: Op, r: &mut BufferRewriter<'_>) -> Result<()> {
        let Some(behavior) = self.body.behaviors.get(&op) else { return Ok(()) };
        for (index, tensor) in self.operands[&op].clone() {
            let (operand, mut value) = (Slot { op, index }, op.operand(r, index));
            if let Kind::Unknown = behavior.kind {
                if value.ty(r).is_memref() {
                    begin_at(op, r);
                    value = ToTensorOp::build(value, tensor).insert(r).tensor(r);
                }
            } else {
                value = self.buffer_of(value, r)?;
                begin_at(op, r);
                value = match self.plan.copies.get(&operand) {
                    Some(false) if value.ty(r).is::<MemRefType>() => r.allocate_like(value)?,
                    Some(_) => r.copy_of(value)?,
                    None => value,
                };
            }
            op.set_operand(r, index, value);
            let carried = self.body.carried_by(operand).map(|(argument, _)| argument.ty(r));
            if let Some(ty) = carried.filter(|ty| ty.is_memref()) {
                cast_operand(operand, ty, r)?;
            }
        }
        Ok(())
    }

    /// `value` if it is a buffer, or else the buffer of a tensor that stays.
    fn buffer_of(&mut self, value: Value, r: &mut BufferRewriter<'_>) -> Result<Value> {
        if value.ty(r).is_memref() {
            return Ok(value);
        }
        if let Some(known) = self.seams.get(&value) {
            return Ok(*known);
        }
        let ty = self.options.unknown_type_conversion.buffer_type(value.ty(r), r)?;
        let (location, definition) = (value.location(r), value.definition(r));
        r.set_location(location);
        r.set_point(match definition {
            isogloss::Definition::Result(op, _) => InsertPoint::After(op),
            isogloss::Definition::Argument(block, _) => InsertPoint::Start(block),
        });
        let buffer = ToBufferOp::build(value, ty).read_only(true).insert(r).buffer(r);
        self.seams.insert(value, buffer);
        Ok(buffer)
    }

    /// The updates of a parallel loop wait for each other, so that their sources are copied first.
    fn leave_op(&mut self, op: Op, r: &mut BufferRewriter<'_>) -> Result<()> {
        if let Some(end) = op.cast::<InParallelOp>(r) {
            for update in end.body(r).ops(r).collect::<Vec<_>>() {
                self.convert(update, r).map_err(|error| blame(error, update, r))?;
            }
        }
        let waits = op.parent(r).is_some_and(|parent| parent.is::<InParallelOp>(r));
        if waits { Ok(()) } else { self.convert(op, r) }
    }

    fn convert(&mut self, op: Op, r: &mut BufferRewriter<'_>) -> Result<()> {
        let Some(behavior) = self.body.behaviors.get(&op) else { return Ok(()) };
        match behavior.kind {
            Kind::Model(model) => {
                let mut tied = vec![None; op.results(r).len()];
                for ((index, _), (_, buffer)) in
                    tensors(op.results(r), r).iter().zip(&behavior.results)
                {
                    if let ResultBuffer::Operand(operand) = buffer {
                        tied[*index] = Some(*operand);
                    }
                }
                (r.tied_operands, r.is_redundant) = (tied, self.plan.redundant.contains(&op));
                begin_at(op, r);
                let mut replacements = model.bufferize(r)?;
                let fits = replacements.len() == op.results(r).len()
                    && !replacements.iter().any(|value| value.ty(r).is_tensor());
                ensure!(
                    fits,
                    "its form on buffers must replace each result, and not with a tensor"
                );
                if self.plan.copied_slices.contains(&op) {
                    replacements[0] = r.copy_of(replacements[0])?;
                }
                r.replace(op, replacements);
            }
            Kind::Flow => {
                for (_, result) in tensors(op.results(r), r) {
                    self.receive(result, usize::MAX, r)?;
                }
            }
            Kind::Call(callee) => self.convert_call(op, callee, behavior, r)?,
            Kind::Return => self.returns.push(op),
            Kind::Unknown => {}
        }
        Ok(())
    }

    fn convert_call(
        &self,
        op: Op,
        callee: Op,
        behavior: &Behavior,
        r: &mut BufferRewriter<'_>,
    ) -> Result<()> {
        let Some(callee) = callee.cast::<FuncOp>(r) else { bail!("it calls no function") };
        let (signature, given) = (callee.signature(r), op.operands(r).to_vec());
        let (after, mut copies) = (InsertPoint::After(op), Vec::new());
        r.begin_at(op);
        for (index, _) in self.operands[&op].iter().copied() {
            let (buffer, ty) = (given[index], signature.inputs(r)[index]);
            let fitted = r.fit(buffer, ty)?;
            op.set_operand(r, index, fitted);
            if behavior.accesses[index].writes() && !always_fits(buffer.ty(r), ty, r) {
                copies.push(CopyOp::build(fitted, buffer));
            }
        }
        r.set_point(after);
        copies.into_iter().for_each(|back| _ = back.insert(r));
        for ((index, result), (_, buffer)) in
            tensors(op.results(r), r).into_iter().zip(&behavior.results)
        {
            let (tensor, ty) = (result.ty(r), signature.results(r)[index]);
            let users: Vec<_> = result.uses(r).collect();
            result.set_type(r, ty);
            let found = if let ResultBuffer::Operand(at) = buffer { given[*at] } else { result };
            let shaped = cast_to_shape(r, found, tensor)?;
            users.into_iter().for_each(|user| user.op.set_operand(r, user.index, shaped));
        }
        Ok(())
    }
}

/// Inserts before `op`, or before the `scf.forall.in_parallel` that it is in.
fn begin_at(op: Op, r: &mut Rewriter<'_>) {
    r.begin_at(op);
    if let Some(end) = op.parent(r).filter(|parent| parent.is::<InParallelOp>(r)) {
        r.set_point(InsertPoint::Before(end));
    }
}

fn cast_operand(Slot { op, index }: Slot, ty: Type, r: &mut Rewriter<'_>) -> Result<()> {
    let buffer = op.operand(r, index);
    r.begin_at(op);
    let cast = checked_cast(r, buffer, ty).map_err(|error| blame(error, op, r))?;
    op.set_operand(r, index, cast);
    Ok(())
}

/// Replaces an operand with what it is a cast of.
fn drop_casts(Slot { op, index }: Slot, ir: &mut Ir) {
    while let Some(source) = ranked_source(op.operand(ir, index), ir) {
        op.set_operand(ir, index, source);
    }
}

/// The type that all these buffers can be cast to, if there are any.
fn common_type(operands: &[Slot], ir: &Ir) -> Result<Option<Type>> {
    let mut types = operands.iter().map(|operand| operand.op.operand(ir, operand.index).ty(ir));
    let Some(first) = types.next() else { return Ok(None) };
    match types.all(|ty| ty == first) {
        true => Ok(Some(first)),
        false => any_layout_type(ir, first, space_of(first, ir)).map(Some),
    }
}
