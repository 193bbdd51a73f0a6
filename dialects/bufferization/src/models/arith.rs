//! The ops of `arith` that have a form on buffers.

use isogloss::prelude::*;
use isogloss_arith::{ConstantOp, IndexCastOp, IndexCastUIOp, SelectOp};
use isogloss_memref::{self as memref, GetGlobalOp, GlobalOp};

use super::{convert_elements, generate, load};
use crate::buffers::{any_layout_type, buffer_type, checked_cast, space_of};
use crate::{Access, BufferRewriter, Bufferizable, ResultBuffer};

#[implement]
impl Bufferizable for ConstantOp {
    fn result_buffer(&self, _: &Ir, _: usize) -> ResultBuffer {
        ResultBuffer::ReadOnly
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (value, ty) = (self.value(r), buffer_type(r, self.result(r).ty(r), None, None)?);
        let Some(table) = self.nearest_symbol_table(r) else { bail!("it is in no module") };
        let name = match r.globals.get(&(table, value)) {
            Some(name) => *name,
            None => add_global(table, value, ty, r)?,
        };
        r.globals.insert((table, value), name);
        Ok(vec![GetGlobalOp::build(SymbolRefAttr::get(r, name, &[]), ty).insert(r).result(r)])
    }
}

fn add_global(
    table: Op,
    value: Attribute,
    ty: Type,
    r: &mut BufferRewriter<'_>,
) -> Result<StringAttr> {
    let sizes = ty.ranked_shape(r).unwrap_or_default().iter().map(|size| format!("{size}x"));
    let name = format!("__constant_{}{}", sizes.collect::<String>(), ty.element_or_self(r));
    let global = GlobalOp::build(StringAttr::get(r, name), ty)
        .sym_visibility(StringAttr::get(r, "private"))
        .initial_value(value)
        .constant(true);
    let (alignment, location) = (r.alignment(), r.location());
    let state = global.into_state(r);
    let global = r.create_op(state, location);
    if let Some(global) = global.cast::<GlobalOp>(r) {
        global.set_alignment(r, alignment);
    }
    let mut symbols = std::mem::take(&mut r.symbols);
    let name = symbols.table(r, table).insert(r, global);
    r.symbols = symbols;
    if let Some(block) = global.block(r) {
        global.detach(r);
        global.move_to(r, InsertPoint::Start(block));
    }
    name
}

#[implement(IndexCastOp, IndexCastUIOp)]
impl Bufferizable for _ {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        convert_elements(**self, r, |b, old, ty| Self::build(old, ty).insert(b).output(b))
    }
}

/// With one condition it chooses a buffer, and with a tensor of them, each element.
#[implement]
impl Bufferizable for SelectOp {
    fn access(&self, ir: &Ir, _: usize) -> Access {
        Access::of(self.condition(ir).ty(ir) != Type::I1, false)
    }

    fn result_buffer(&self, ir: &Ir, _: usize) -> ResultBuffer {
        match self.condition(ir).ty(ir) {
            Type::I1 => ResultBuffer::AnyOf(vec![1, 2]),
            _ => ResultBuffer::New,
        }
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let operands = [self.condition(r), self.true_value(r), self.false_value(r)];
        let select = |b: &mut Builder<'_>, [condition, yes, no]: [Value; 3]| {
            SelectOp::build(condition, yes, no).insert(b).result(b)
        };
        let [condition, mut yes, mut no] = operands;
        if condition.ty(r) != Type::I1 {
            let sizes = memref::sizes(condition, r);
            return Ok(vec![generate(**self, &sizes, r, |r, indices| {
                let elements = operands.map(|buffer| load(r, buffer, indices));
                select(r, elements)
            })?]);
        }
        if yes.ty(r) != no.ty(r) {
            let ty = any_layout_type(r, yes.ty(r), space_of(yes.ty(r), r))?;
            (yes, no) = (checked_cast(r, yes, ty)?, checked_cast(r, no, ty)?);
        }
        Ok(vec![select(r, [condition, yes, no])])
    }
}
