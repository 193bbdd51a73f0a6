//! The two ways to write the operands of a map: after it, and in place of its inputs.

use isogloss::affine::{AffineExpr, AffineNode};
use isogloss::prelude::*;

use crate::AppliedMap;

pub fn parse_index(p: &mut Parser<'_>) -> Result<Value> {
    p.operand().and_then(|name| p.resolve(name, Type::INDEX))
}

/// Reads `(%dims)[%symbols]`, for a map or set with so many of each.
pub fn parse_inputs(p: &mut Parser<'_>, dims: u32, symbols: u32) -> Result<Vec<Value>> {
    let (start, first) = (p.position(), p.delimited("(", ")", parse_index)?);
    let second = if p.at("[") { p.delimited("[", "]", parse_index)? } else { Vec::new() };
    if (first.len(), second.len()) != (dims as usize, symbols as usize) {
        let (dims, symbols) =
            (counted(dims as usize, "dimension"), counted(symbols as usize, "symbol"));
        return Err(p.error_at(start, format_args!("expected operands for {dims} and {symbols}")));
    }
    Ok([first, second].concat())
}

pub fn print_inputs(p: &mut Printer<'_>, dims: u32, operands: Values<'_>) {
    let (dims, symbols) = (operands.slice(..dims as usize), operands.slice(dims as usize..));
    p.print(("(", dims, ")"));
    if !symbols.is_empty() {
        p.print(("[", symbols, "]"));
    }
}

/// Reads `#map(%dims)[%symbols]`.
pub fn parse_applied(p: &mut Parser<'_>) -> Result<AppliedMap> {
    let map: AffineMapAttr = p.parse()?;
    let (dims, symbols) = (map.dims(p), map.symbols(p));
    Ok(AppliedMap::new(map, parse_inputs(p, dims, symbols)?))
}

pub fn print_applied(p: &mut Printer<'_>, map: AffineMapAttr, operands: Values<'_>) {
    p.print(map);
    print_inputs(p, map.dims(p), operands);
}

/// A value that an expression names.
type Named = (Value, OperandName);

/// The values that expressions such as `%i + symbol(%n)` have named.
#[derive(Default)]
pub struct Inputs {
    dims: Vec<Named>,
    symbols: Vec<Named>,
}

/// A map that was written with its operands in place.
pub struct ParsedMap {
    pub map: AffineMapAttr,
    pub names: Vec<OperandName>,
}

impl ParsedMap {
    pub fn applied(self, p: &mut Parser<'_>) -> Result<AppliedMap> {
        Ok(AppliedMap::new(
            self.map,
            p.resolve_all(&self.names, &vec![Type::INDEX; self.names.len()])?,
        ))
    }
}

fn position_in(list: &mut Vec<Named>, named: Named) -> u32 {
    list.iter().position(|known| known.0 == named.0).unwrap_or_else(|| {
        list.push(named);
        list.len() - 1
    }) as u32
}

impl Inputs {
    /// Reads an expression. A value keeps the role in which it first came.
    pub fn parse_expr(&mut self, p: &mut Parser<'_>) -> Result<AffineExpr> {
        p.affine_expr(|p| {
            let (name, is_symbol) = match p.eat("symbol") {
                true => (p.enclosed("(", ")", Parser::operand)?, true),
                false if p.at_operand() => (p.operand()?, false),
                false => return Ok(None),
            };
            let value = p.resolve(name, Type::INDEX)?;
            let is_in = |list: &[Named]| list.iter().any(|known| known.0 == value);
            Ok(Some(match is_in(&self.symbols) || (is_symbol && !is_in(&self.dims)) {
                true => AffineExpr::symbol(position_in(&mut self.symbols, (value, name))),
                false => AffineExpr::dim(position_in(&mut self.dims, (value, name))),
            }))
        })
    }

    /// `expr`, which is over the inputs of `other`, put in terms of these.
    pub fn adopt(&mut self, cx: &Context, other: &Self, expr: AffineExpr) -> AffineExpr {
        let places =
            |own: &mut Vec<Named>, added: &[Named], input: fn(u32) -> AffineExpr| -> Vec<_> {
                added.iter().map(|named| input(position_in(own, *named))).collect()
            };
        let dims = places(&mut self.dims, &other.dims, AffineExpr::dim);
        expr.substitute(cx, &dims, &places(&mut self.symbols, &other.symbols, AffineExpr::symbol))
    }

    pub fn into_map(self, cx: &Context, results: &[AffineExpr]) -> ParsedMap {
        let map =
            AffineMapAttr::get(cx, self.dims.len() as u32, self.symbols.len() as u32, results);
        ParsedMap {
            map,
            names: self.dims.iter().chain(&self.symbols).map(|named| named.1).collect(),
        }
    }
}

/// Reads `%memref[%i + 1, symbol(%n)]`. The memref's type comes later.
pub fn parse_element(p: &mut Parser<'_>) -> Result<(OperandName, ParsedMap)> {
    let (memref, mut inputs) = (p.operand()?, Inputs::default());
    let results = p.delimited("[", "]", |p| inputs.parse_expr(p))?;
    Ok((memref, inputs.into_map(p, &results)))
}

pub fn print_element(p: &mut Printer<'_>, memref: Value, map: AffineMapAttr, operands: Values<'_>) {
    p.print((memref, "["));
    print_exprs(p, map.results(p.ir()), map.dims(p), &operands);
    p.print("]");
}

/// Writes expressions with their operands in place.
pub fn print_exprs(p: &mut Printer<'_>, exprs: &[AffineExpr], dims: u32, operands: &Values<'_>) {
    let input = |p: &mut Printer<'_>, node| match node {
        AffineNode::Dim(position) => p.list(operands.get(position as usize)),
        AffineNode::Symbol(position) => {
            p.list(operands.get((dims + position) as usize).map(|value| ("symbol(", value, ")")))
        }
        _ => {}
    };
    p.list_with(exprs, |p, expr| p.affine_expr(*expr, &input));
}
