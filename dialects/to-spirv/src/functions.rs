//! The rules for `func` and `cf`.

use isogloss::prelude::*;
use isogloss_spirv::*;
use {isogloss_cf as cf, isogloss_func as func};

use crate::driver::Rules;
use crate::emitter::Emitter;

pub(crate) fn func_rules(rules: &mut Rules) {
    rules.add_structural(function);
    rules.add_structural(call);
    rules.add_structural(leave);
}

pub(crate) fn cf_rules(rules: &mut Rules) {
    rules.add_structural(|op: cf::BranchOp, e| {
        retype_successors(e)?;
        BranchOp::build(op.dest(e)).arguments(op.operands(e)).insert(e);
        Ok(Vec::new())
    });
    rules.add_structural(|op: cf::CondBranchOp, e| {
        retype_successors(e)?;
        let weights = op.branch_weights(e).map(|weights| weights.values(e));
        let weights = weights.filter(|weights| weights.len() == 2 && *weights != [0, 0]);
        BranchConditionalOp::build(op.condition(e), op.true_dest(e), op.false_dest(e))
            .true_arguments(op.true_operands(e))
            .false_arguments(op.false_operands(e))
            .branch_weights(weights.map(|weights| i32_array(e, weights.iter().copied())))
            .insert(e);
        Ok(Vec::new())
    });
}

/// A function and its calls have the same types, so either all are lowered or none.
fn signature(inputs: &[Type], results: &[Type], e: &Emitter<'_, '_>) -> Result<FunctionType> {
    ensure!(results.len() <= 1, "a function of SPIR-V has at most one result");
    let lower =
        |types: &[Type]| -> Result<Vec<_>> { types.iter().map(|ty| e.lowered_type(*ty)).collect() };
    Ok(FunctionType::get(e, &lower(inputs)?, &lower(results)?))
}

fn function(op: func::FuncOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    let old = op.signature(e);
    let ty = signature(old.inputs(e), old.results(e), e)?;
    let is_in_module = op.parent(e).is_some_and(|parent| parent.has_trait::<HasSymbolTable>(e));
    ensure!(is_in_module, "a function of SPIR-V is directly inside a module");
    let is_entry = op.attr(e, EntryPointAbiAttr::NAME).is_some();
    let is_widened = |(old, new): &(&Type, &Type)| old.is::<FloatType>() && old != new;
    if let Some((old, _)) = old.inputs(e).iter().zip(ty.inputs(e)).find(is_widened) {
        ensure!(!is_entry, "the target lacks {old}, so the host cannot pass one");
    }
    let control = if op.no_inline(e) { FunctionControl::DontInline } else { FunctionControl::None };
    let replaced = ["sym_name", "function_type", "no_inline"];
    let mut attrs = op.attrs(e);
    attrs.retain(|attr| !replaced.contains(&&*attr.name.text(e)));
    let state = FuncOp::build(op.sym_name(e), *ty, control).into_state(e).with_attrs(e, attrs)?;
    let (old, new) = (op.body(e), e.create(state).region(e, 0));
    new.take_blocks(e, old, None);
    new.entry(e).and_then(|entry| e.convert_arguments(entry));
    Ok(Vec::new())
}

fn call(op: func::CallOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    e.check_in_function()?;
    let [inputs, results] = [op.operands(e), op.results(e)].map(|all| Vec::from_iter(all.types()));
    let result = signature(&inputs, &results, e)?.results(e).first().copied();
    let arguments = e.lowered_all(op.operands(e).to_vec())?;
    let call = FunctionCallOp::build(op.callee(e)).arguments(arguments).return_value(result);
    let call = call.arg_attrs(op.arg_attrs(e)).res_attrs(op.res_attrs(e)).insert(e);
    Ok(call.results(e).to_vec())
}

fn leave(op: func::ReturnOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    let is_lowered = op.parent(e).is_some_and(|parent| parent.is::<FuncOp>(e));
    match op.operands(e).to_vec()[..] {
        [] => _ = ReturnOp::build().insert(e),
        [value] if is_lowered || e.lowered_type(value.ty(e))? == value.ty(e) => {
            _ = ReturnValueOp::build(e.lowered(value)?).insert(e);
        }
        _ => bail!("its function has not been lowered"),
    }
    Ok(Vec::new())
}

/// Lowers the arguments of the op's successors, and what every branch passes to those.
fn retype_successors(e: &mut Emitter<'_, '_>) -> Result<()> {
    e.check_in_function()?;
    let (mut blocks, mut passed) = (Vec::from_iter(e.op.successors(e)), Vec::new());
    blocks.dedup();
    for block in &blocks {
        let mut changes = false;
        for ty in block.arguments(e).types() {
            changes |= e.variable_type(ty)? != ty;
        }
        for (user, index) in block.uses(e).filter(|_| changes) {
            let branch = e.cast::<dyn Branch>(user).map(|own| own.successor_operands(e, index));
            let Some(places) = branch.filter(|places| places.len() == block.arguments(e).len())
            else {
                bail!("{} also leads to its successor", user.name(e))
            };
            passed.extend(places.map(|place| (user, place)));
        }
    }
    for (user, place) in passed {
        let value = e.lowered(user.operand(e, place))?;
        user.set_operand(e, place, value);
    }
    blocks.into_iter().for_each(|block| _ = e.convert_arguments(block));
    Ok(())
}
