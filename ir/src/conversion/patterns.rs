//! Patterns that change only types, for ops that a target has as
//! [`legal_once_typed`](super::Target::legal_once_typed).

use crate::def::{Arity, Sizing};
use crate::prelude::*;

/// Converts the types of a function's signature and blocks. Where an argument or result becomes
/// several, each gets its attributes.
#[pattern(benefit = 0)]
pub fn retype_function(function: Dyn<dyn FunctionLike>, r: &mut Rewriter<'_>) -> Option<()> {
    let (old, types) = (function.signature(r), r.types());
    let each = |list: &[Type]| -> Option<Vec<_>> {
        list.iter().map(|ty| types.convert_all([*ty])).collect()
    };
    let (inputs, results) = (each(old.inputs(r))?, each(old.results(r))?);
    if r.types.is_converted(*function, r) || !can_convert_blocks(*function, r) {
        return None;
    }
    let new = FunctionType::get(r, &inputs.concat(), &results.concat());
    let signature = TypeAttr::get(r, new);
    function.set_inherent_attr(r, "function_type", signature).ok()?;
    for (name, lists) in [("arg_attrs", inputs), ("res_attrs", results)] {
        if let Some(dicts) = function.inherent_attr(r, name).and_then(Attribute::cast::<ArrayAttr>)
        {
            let pairs = dicts.elements(r).iter().zip(lists);
            let dicts: Vec<_> = pairs.flat_map(|(dict, types)| vec![*dict; types.len()]).collect();
            let dicts = ArrayAttr::get(r, &dicts);
            function.set_inherent_attr(r, name, dicts).ok()?;
        }
    }
    convert_blocks(*function, r)
}

/// Converts the types of an op's operands, results and blocks, and leaves the rest of it as it is.
/// That suits ops that only pass values along, such as calls, returns, branches and loops.
#[pattern(benefit = 0)]
pub fn retype_op(op: Op, r: &mut Rewriter<'_>) -> Option<()> {
    let def = op.def(r).filter(|_| r.cast::<dyn FunctionLike>(op).is_none())?;
    let can_convert = |side: usize| {
        def.fields(side).iter().enumerate().all(|(index, field)| {
            let is_list = matches!(field.arity, Arity::Variadic | Arity::Nested);
            let can_resize = is_list && (side == 0 || def.sizing[side] != Sizing::Segments);
            op.field_values(r, side, index).types().all(|ty| {
                r.types().convert_all([ty]).is_some_and(|types| can_resize || types.len() == 1)
            })
        })
    };
    let is_possible = can_convert(0) && can_convert(1) && can_convert_blocks(op, r);
    if !is_possible || r.types.is_converted(op, r) {
        return None;
    }
    for (index, old) in op.operands(r).to_vec().into_iter().enumerate().rev() {
        match &r.converted_all([old])?[..] {
            [new] => op.set_operand(r, index, *new),
            several => {
                op.insert_operands(r, index, several);
                op.erase_operands(r, index + several.len()..index + several.len() + 1);
            }
        }
    }
    convert_blocks(op, r)?;
    let results: Option<Vec<_>> =
        op.results(r).types().map(|ty| r.types().convert_all([ty])).collect();
    let results = results?;
    if !results.iter().zip(op.results(r).types()).all(|(new, old)| *new == [old]) {
        let rebuilt = r.rebuild(op, results.concat());
        let mut values = rebuilt.results(r);
        let groups: Vec<Vec<_>> =
            results.iter().map(|types| values.by_ref().take(types.len()).collect()).collect();
        r.replace(op, groups);
    }
    Some(())
}

fn blocks(op: Op, ir: &Ir) -> Vec<Block> {
    op.regions(ir).flat_map(|region| region.blocks(ir)).collect()
}

fn can_convert_blocks(op: Op, r: &Rewriter<'_>) -> bool {
    blocks(op, r).iter().all(|block| r.types().convert_all(block.arguments(r).types()).is_some())
}

fn convert_blocks(op: Op, r: &mut Rewriter<'_>) -> Option<()> {
    blocks(op, r).into_iter().try_for_each(|block| r.convert_arguments(block))
}
