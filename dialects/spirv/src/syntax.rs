//! Pieces of syntax that several ops have.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use isogloss::prelude::*;

use crate::{MemoryAccess, i32_array, i32_values};

/// An enum's case in quotes: `"Function"`.
pub struct Quoted<E>(PhantomData<E>);

impl<E: FromStr<Err = Diagnostic> + Display> Quoted<E> {
    pub fn parse(p: &mut Parser<'_>) -> Result<E> {
        p.located(|p| p.parse::<String>()?.parse())
    }

    pub fn print(p: &mut Printer<'_>, case: E) {
        p.string(case.to_string());
    }
}

/// `, 1, 2`, or nothing.
pub struct MoreIntegers;

impl MoreIntegers {
    pub fn parse(p: &mut Parser<'_>) -> Result<ArrayAttr> {
        let values = if p.eat(",") { p.list(parse_word)? } else { Vec::new() };
        Ok(i32_array(p, values))
    }

    pub fn print(p: &mut Printer<'_>, values: ArrayAttr) {
        i32_values(values, p.ir()).for_each(|value| p.print((", ", value)));
    }
}

/// Reads 32 bits, written with a sign or without.
pub fn parse_word(p: &mut Parser<'_>) -> Result<i32> {
    let attr = p.attribute_of_type(Type::I32)?;
    I32Attr::read(attr, p).ok_or_else(|| p.error(format_args!("expected an integer, found {attr}")))
}

/// `@a, @b`
pub struct SymbolList;

impl SymbolList {
    pub fn parse(p: &mut Parser<'_>) -> Result<ArrayAttr> {
        let symbol = |p: &mut Parser<'_>| p.parse::<SymbolRefAttr>().map(Attribute::from);
        let symbols = if p.at("@") { p.list(symbol)? } else { Vec::new() };
        Ok(ArrayAttr::get(p, &symbols))
    }

    pub fn print(p: &mut Printer<'_>, symbols: ArrayAttr) {
        p.list(symbols.elements(p.ir()));
    }
}

/// `, @a, @b`, or nothing.
pub struct MoreSymbols;

impl MoreSymbols {
    pub fn parse(p: &mut Parser<'_>) -> Result<ArrayAttr> {
        if p.eat(",") { SymbolList::parse(p) } else { Ok(ArrayAttr::get(p, &[])) }
    }

    pub fn print(p: &mut Printer<'_>, symbols: ArrayAttr) {
        symbols.elements(p.ir()).iter().for_each(|symbol| p.print((", ", symbol)));
    }
}

/// Reads `["Volatile"]` or `["Aligned", 4]`, if that is next.
pub fn parse_access(p: &mut Parser<'_>) -> Result<(Option<MemoryAccess>, Option<i32>)> {
    if !p.eat("[") {
        return Ok((None, None));
    }
    let access = Quoted::<MemoryAccess>::parse(p)?;
    let is_aligned = access.contains(MemoryAccess::Aligned);
    let alignment = is_aligned.then(|| p.expect(",").and_then(|()| parse_word(p))).transpose()?;
    p.expect("]").map(|()| (Some(access), alignment))
}

pub fn print_access(p: &mut Printer<'_>, access: Option<MemoryAccess>, alignment: Option<i32>) {
    let Some(access) = access else { return };
    p.print(" [");
    Quoted::print(p, access);
    alignment.into_iter().for_each(|bytes| p.print((", ", bytes)));
    p.print("]");
}

/// Reads `word(..)`, if that is next.
pub fn parse_clause<T>(
    p: &mut Parser<'_>,
    word: &str,
    inner: impl FnOnce(&mut Parser<'_>) -> Result<T>,
) -> Result<Option<T>> {
    p.eat(word).then(|| p.enclosed("(", ")", inner)).transpose()
}

/// Reads `: type`.
pub fn parse_colon_type<T: Syntax>(p: &mut Parser<'_>) -> Result<T> {
    p.expect(":")?;
    p.parse()
}

/// Reads `bind(set, binding)`, `built_in("Name")` and a dictionary, each if it is there.
pub fn parse_variable_attrs(p: &mut Parser<'_>) -> Result<Vec<NamedAttr>> {
    let mut attrs = Vec::new();
    parse_clause(p, "bind", |p| {
        let set = parse_word(p)?;
        p.expect(",")?;
        for (name, value) in [("descriptor_set", set), ("binding", parse_word(p)?)] {
            attrs.push(NamedAttr::new(p, name, I32Attr::make(value, p)));
        }
        Ok(())
    })?;
    if let Some(name) = parse_clause(p, "built_in", |p| p.parse::<StringAttr>())? {
        attrs.push(NamedAttr::new(p, "built_in", name));
    }
    attrs.extend(p.attr_dict()?);
    Ok(attrs)
}
