//! The text of `sparse_tensor.iterate` and `sparse_tensor.coiterate`.

use isogloss::prelude::*;

use super::iteration::{has_bit, space_rank};
use super::{CoIterateOp, IterateOp};
use crate::IterSpaceType;

const BODY: RegionStyle = RegionStyle::FULL.without_entry_arguments().without_bare_terminator();

/// Reads `%a, _, %b`, and gives a bit for the place of each name.
fn parse_some(p: &mut Parser<'_>) -> Result<(i64, Vec<Argument>)> {
    let item =
        |p: &mut Parser<'_>| (!p.eat("_")).then(|| p.argument_of_type(Type::INDEX)).transpose();
    let items = if p.at("_") || p.at_operand() { p.list(item)? } else { Vec::new() };
    ensure!(items.len() <= 64, "such a list has at most 64 places");
    let bits = items.iter().rev().fold(0, |bits, item| bits << 1 | i64::from(item.is_some()));
    Ok((bits, items.into_iter().flatten().collect()))
}

fn print_some(p: &mut Printer<'_>, bits: i64, places: u64, values: &mut Values<'_>) {
    p.list_with(0..if bits == 0 { 0 } else { places.min(64) as usize }, |p, place| match has_bit(
        bits, place,
    )
    .then(|| values.next())
    .flatten()
    {
        Some(value) => p.print(value),
        None => p.print("_"),
    });
}

/// What follows the spaces: `at(..) iter_args(..) : types -> results`.
struct Header {
    spaces: Vec<Value>,
    inits: Vec<Value>,
    used_levels: i64,
    results: Vec<Type>,
    /// The carried values, and then the coordinates.
    arguments: Vec<Argument>,
}

impl Header {
    fn parse(
        p: &mut Parser<'_>,
        spaces: &[OperandName],
        space_types: fn(&mut Parser<'_>) -> Result<Vec<Type>>,
    ) -> Result<Self> {
        let (used_levels, coordinates) =
            if p.eat("at") { p.enclosed("(", ")", parse_some)? } else { Default::default() };
        let carried = p.eat("iter_args").then(|| p.assignments()).transpose()?;
        p.expect(":")?;
        let types = space_types(p)?;
        ensure!(types.iter().all(|ty| ty.is::<IterSpaceType>()), "it can only iterate over spaces");
        let results = if carried.is_some() {
            p.expect("->").and_then(|()| p.result_types())?
        } else {
            vec![]
        };
        let (mut arguments, inits) = carried.unwrap_or_default();
        let (spaces, inits) = (p.resolve_all(spaces, &types)?, p.resolve_all(&inits, &results)?);
        arguments.iter_mut().zip(&results).for_each(|(argument, ty)| argument.ty = *ty);
        arguments.extend(coordinates);
        Ok(Self { spaces, inits, used_levels, results, arguments })
    }

    fn parse_body(&self, p: &mut Parser<'_>, case: i64, entries: Vec<Argument>) -> Result<Region> {
        let mut spaces = self.spaces.iter().enumerate().filter(|(at, _)| has_bit(case, *at));
        let mut arguments = self.arguments.clone();
        for mut entry in entries {
            let Some((_, space)) = spaces.next() else {
                bail!("a case names a space that it lacks")
            };
            entry.ty = *space.ty_as::<IterSpaceType>(p).iterator(p);
            arguments.push(entry);
        }
        let body = p.region(&arguments)?;
        p.complete_region(body);
        Ok(body)
    }

    /// Writes all that comes before the colon.
    fn print(p: &mut Printer<'_>, space: Value, inits: Values<'_>, used_levels: i64, body: Region) {
        let (ir, count) = (p.ir(), inits.len());
        if used_levels != 0 {
            p.print(" at(");
            print_some(
                p,
                used_levels,
                space_rank(space, ir),
                &mut body.arguments(ir).slice(count..),
            );
            p.print(")");
        }
        if count > 0 {
            p.print(" iter_args");
            p.assignments(body.arguments(ir).take(count), inits);
        }
    }
}

#[implement]
impl OpSyntax for IterateOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let entry = p.argument_of_type(Type::NONE)?;
        p.expect("in")?;
        let space = p.operand()?;
        let header = Header::parse(p, &[space], |p| p.parse().map(|ty| vec![ty]))?;
        let (body, attrs) = (header.parse_body(p, 1, vec![entry])?, p.attr_dict()?);
        let op = Self::build(header.spaces[0], header.used_levels).inits(header.inits);
        op.results(header.results).body(body).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        let (space, body) = (self.space(ir), self.body(ir));
        body.arguments(ir)
            .next_back()
            .into_iter()
            .for_each(|entry| p.print((" ", entry, " in ", space)));
        Header::print(p, space, self.inits(ir), self.used_levels(ir), body);
        p.print((" : ", space.ty(ir), " "));
        p.arrow_types(self.results(ir).types());
        p.print(" ");
        p.region(body, BODY);
        p.attr_dict(**self, &["crdUsedLvls"]);
    }
}

#[implement]
impl OpSyntax for CoIterateOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let spaces = p.delimited("(", ")", Parser::operand)?;
        let header = Header::parse(p, &spaces, |p| p.enclosed("(", ")", |p| p.types()))?;
        let (mut cases, mut bodies) = (Vec::new(), Vec::new());
        while p.eat("case") {
            let (case, entries) = parse_some(p)?;
            bodies.push(header.parse_body(p, case, entries)?);
            cases.push(I64Attr::make(case, p));
        }
        let (cases, attrs) = (ArrayAttr::get(p, &cases), p.attr_dict()?);
        let op = Self::build(header.used_levels, cases).spaces(header.spaces).inits(header.inits);
        op.results(header.results).bodies(bodies).into_state(p).with_attrs(p, attrs)
    }

    // The header names the arguments of the first case.
    fn fits(&self, ir: &Ir) -> bool {
        self.regions(ir).len() > 0 || (self.inits(ir).is_empty() && self.used_levels(ir) == 0)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        let (spaces, inits, used) = (self.spaces(ir), self.inits(ir), self.used_levels(ir));
        p.print(" (");
        p.list(spaces.clone());
        p.print(")");
        if let Some((space, body)) = spaces.get(0).zip(self.regions(ir).next()) {
            Header::print(p, space, inits.clone(), used, body);
        }
        p.print(" : (");
        p.list(spaces.types());
        p.print(")");
        p.arrow_types(self.results(ir).types());
        for (body, case) in self.regions(ir).zip(self.case_bits(ir)) {
            let mut entries = body.arguments(ir).slice(inits.len() + used.count_ones() as usize..);
            p.newline();
            p.print("case ");
            print_some(p, case, spaces.len() as u64, &mut entries);
            p.print(" ");
            p.region(body, BODY);
        }
        p.attr_dict(**self, &["crdUsedLvls", "cases", "operandSegmentSizes"]);
    }
}
