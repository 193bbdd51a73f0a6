//! The text of an encoding.

use std::collections::HashMap;

use isogloss::affine::{AffineExpr, AffineNode};
use isogloss::prelude::*;

use super::{EncodingAttr, LevelType, SliceAttr};

/// What `map = [symbols] {levels} (dimensions) -> (levels)` says.
#[derive(Default)]
struct Mapping {
    symbols: u32,
    /// For each dimension, its expression in the levels and its slice, if they are given.
    dims: Vec<(Option<AffineExpr>, Option<SliceAttr>)>,
    exprs: Vec<AffineExpr>,
    levels: Vec<LevelType>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Symbol,
    Level,
    Dimension,
}

#[derive(Default)]
struct Names<'a> {
    known: HashMap<&'a str, (Sort, u32)>,
    counts: [u32; 3],
}

impl<'a> Names<'a> {
    fn declare(&mut self, p: &mut Parser<'a>, sort: Sort) -> Result<()> {
        let (start, name, count) = (p.position(), p.keyword()?, &mut self.counts[sort as usize]);
        if self.known.insert(name, (sort, *count)).is_some() {
            return Err(p.error_at(start, format_args!("'{name}' is declared twice")));
        }
        *count += 1;
        Ok(())
    }

    /// Reads an expression of symbols, and of levels or dimensions.
    fn expression(&self, p: &mut Parser<'a>, of: Sort) -> Result<AffineExpr> {
        p.affine_expr(|p| {
            let (start, Some(name)) = (p.position(), p.eat_keyword()) else { return Ok(None) };
            match self.known.get(name) {
                Some((Sort::Symbol, at)) => Ok(Some(AffineExpr::symbol(*at))),
                Some((sort, at)) if *sort == of => Ok(Some(AffineExpr::dim(*at))),
                _ => Err(p.error_at(start, format_args!("'{name}' cannot be used here"))),
            }
        })
    }
}

impl Mapping {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let mut names = Names::default();
        for (open, close, sort) in [("[", "]", Sort::Symbol), ("{", "}", Sort::Level)] {
            if p.at(open) {
                p.delimited(open, close, |p| names.declare(p, sort))?;
            }
        }
        let dims = p.delimited("(", ")", |p| {
            names.declare(p, Sort::Dimension)?;
            let expr = p.eat("=").then(|| names.expression(p, Sort::Level)).transpose()?;
            let slice = p.eat(":").then(|| p.located(|p| p.parse::<Attribute>()?.try_into()));
            Ok((expr, slice.transpose()?))
        })?;
        p.expect("->")?;
        let ([symbols, declared, _], mut count) = (names.counts, 0);
        let levels = p.delimited("(", ")", |p| {
            if declared > 0 {
                let named = p.peek_keyword().and_then(|name| names.known.get(name));
                if named != Some(&(Sort::Level, count)) {
                    return Err(p.expected(format_args!("the name of level {count}")));
                }
                p.keyword()?;
                p.expect("=")?;
            }
            count += 1;
            let expr = names.expression(p, Sort::Dimension)?;
            p.expect(":")?;
            Ok((expr, p.parse::<LevelType>()?))
        })?;
        ensure!(count >= declared, "the map names more levels than it defines");
        let (exprs, levels) = levels.into_iter().unzip();
        Ok(Self { symbols, dims, exprs, levels })
    }
}

const KEYS: [&str; 5] = ["map", "posWidth", "crdWidth", "explicitVal", "implicitVal"];

fn width(p: &mut Parser<'_>) -> Result<u32> {
    let number = IntegerAttr::try_from(p.parse::<Attribute>()?)?.to_i64(p);
    number.and_then(|it| it.try_into().ok()).ok_or_else(|| Diagnostic::error("this is no width"))
}

#[implement]
impl AttrSyntax for EncodingAttr {
    fn parse(p: &mut Parser<'_>, _: Option<Type>) -> Result<Attribute> {
        let (mut mapping, mut widths, mut values) = (Mapping::default(), [0; 2], [None; 2]);
        p.expect("<")?;
        p.expect("{")?;
        while !p.at("}") {
            let key = KEYS.iter().position(|key| p.eat(key));
            let key = key.ok_or_else(|| p.expected(format_args!("one of {}", listed(KEYS))))?;
            p.expect("=")?;
            match key {
                0 => mapping = p.located(Mapping::parse)?,
                1 | 2 => widths[key - 1] = p.located(width)?,
                _ => values[key - 3] = Some(p.parse()?),
            }
            if !p.eat(",") {
                break;
            }
        }
        p.expect("}")?;
        p.expect(">")?;

        let Mapping { symbols, dims, exprs, levels } = mapping;
        let is_slice = dims.iter().any(|(_, slice)| slice.is_some());
        let whole = || SliceAttr::get(p, 0, DYNAMIC, 1);
        let slices = dims.iter().filter(|_| is_slice).map(|(_, slice)| slice.unwrap_or_else(whole));
        let map = AffineMapAttr::try_get(p, dims.len() as u32, symbols, &exprs)?;
        let ([position, coordinate], [explicit, implicit]) = (widths, values);
        let slices: Vec<_> = slices.collect();
        let new =
            Self::try_get(p, &levels, map, position, coordinate, explicit, implicit, &slices)?;
        let stated: Vec<_> = dims.iter().filter_map(|(expr, _)| *expr).collect();
        ensure!(
            stated.is_empty() || new.inverse(p) == Some(stated),
            "the expressions of the dimensions do not undo those of the levels"
        );
        Ok(new.into())
    }

    fn print(&self, p: &mut Printer<'_>) {
        let cx = p.ir();
        let map = self.map(cx);
        p.print("<{ map = ");
        if map.symbols(cx) > 0 {
            p.print("[");
            p.list((0..map.symbols(cx)).map(|at| ("s", at)));
            p.print("]");
        }
        p.print("(");
        p.list_with(0..map.dims(cx), |p, at| {
            p.print(("d", at));
            if let Some(slice) = self.slices(cx).get(at as usize) {
                p.print((" : ", Attribute::from(*slice)));
            }
        });
        p.print(") -> (");
        p.list_with(map.results(cx).iter().zip(self.levels(cx)), |p, (expr, level)| {
            p.affine_expr(*expr, &|p, input| match input {
                AffineNode::Dim(at) => p.print(("d", at)),
                AffineNode::Symbol(at) => p.print(("s", at)),
                _ => {}
            });
            p.print(" : ");
            level.print(p);
        });
        p.print(")");
        for (key, width) in
            KEYS[1..].iter().zip([self.position_width(cx), self.coordinate_width(cx)])
        {
            if width != 0 {
                p.print((", ", *key, " = ", width));
            }
        }
        for (key, value) in KEYS[3..].iter().zip([self.explicit_value(cx), self.implicit_value(cx)])
        {
            value.into_iter().for_each(|value| p.print((", ", *key, " = ", value)));
        }
        p.print(" }>");
    }
}
