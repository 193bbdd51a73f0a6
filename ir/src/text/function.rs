//! The usual syntax of a function.

use super::{Argument, Parser, Printer, RegionStyle};
use crate::analysis::Visibility;
use crate::builtin::{ArrayAttr, DictionaryAttr, FunctionType, NamedAttr, StringAttr, TypeAttr};
use crate::interfaces::FunctionLike;
use crate::{Attribute, Context, OpState, Result, Type};

/// `private @name(%a: i32 {attrs}) -> (f32 {attrs}) attributes {..} {body}`, for the
/// [`OpSyntax`](crate::interfaces::OpSyntax) of a [`FunctionLike`] op.
///
/// The op keeps the parts in `sym_visibility`, `sym_name`, `function_type`, `arg_attrs` and `res_attrs`.
pub struct FunctionSyntax(());

const SPELLED_OUT: [&str; 4] = ["sym_name", "function_type", "arg_attrs", "res_attrs"];

type Entry = (Type, Vec<NamedAttr>);

impl FunctionSyntax {
    /// Reads what follows the op's name.
    pub fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let mut state = p.new_state();
        let visibility = p.peek_keyword().and_then(|word| Visibility::from_word(word.as_bytes()));
        if let Some(word) = visibility.and_then(|_| p.eat_keyword()) {
            state.add_attr(p, "sym_visibility", StringAttr::get(p, word))?;
        }
        Self::parse_from_name(p, state, &[Visibility::ATTR], |_, _| Ok(()))
    }

    /// Reads into `state` from the function's name on. `suffix` reads what follows the signature.
    /// The attributes in `shown` are part of the syntax, and refused in the dictionary.
    pub fn parse_from_name(
        p: &mut Parser<'_>,
        mut state: OpState,
        shown: &[&str],
        suffix: impl FnOnce(&mut Parser<'_>, &mut OpState) -> Result<()>,
    ) -> Result<OpState> {
        let name = p.symbol_name()?;
        let mut arguments: Vec<Argument> = Vec::new();
        let mut unnamed = 0;
        let inputs = p.delimited("(", ")", |p| {
            if if p.at_operand() { unnamed > 0 } else { !arguments.is_empty() } {
                return Err(p.error("either all arguments have names, or none"));
            }
            if !p.at_operand() {
                unnamed += 1;
                let entry = parse_entry(p)?;
                return p.trailing_location().map(|_| entry);
            }
            let mut argument = p.argument_with_attrs()?;
            let entry = (argument.ty, std::mem::take(&mut argument.attrs));
            arguments.push(argument);
            Ok(entry)
        })?;
        let results = match p.eat("->") {
            true if p.at("(") => p.delimited("(", ")", parse_entry)?,
            true => vec![(p.parse()?, Vec::new())],
            false => Vec::new(),
        };
        suffix(p, &mut state)?;
        let start = p.position();
        let attrs = p.attr_dict_with_keyword()?;
        if let Some(repeated) = attrs.iter().find(|attr| {
            SPELLED_OUT[..2].iter().chain(shown).any(|name| *name == attr.name.text(p))
        }) {
            return Err(p.error_at(
                start,
                format_args!("{} is part of the syntax, and cannot be listed here", repeated.name),
            ));
        }
        state.add_attrs(p, attrs)?;
        let types = |entries: &[Entry]| entries.iter().map(|(ty, _)| *ty).collect::<Vec<_>>();
        let signature = FunctionType::get(p, &types(&inputs), &types(&results));
        state.add_attr(p, "sym_name", name)?;
        state.add_attr(p, "function_type", TypeAttr::get(p, signature))?;
        for (list, entries) in [("arg_attrs", inputs), ("res_attrs", results)] {
            entry_attrs(p, entries).map_or(Ok(()), |attrs| state.add_attr(p, list, attrs))?;
        }
        if p.at("{") {
            let start = p.position();
            let body = p.region(&arguments)?;
            if body.is_empty(p) {
                return Err(p.error_at(
                    start,
                    "a function's body cannot be empty; a declaration has no braces",
                ));
            }
            state.add_regions([body]);
        }
        Ok(state)
    }

    /// Writes what follows the op's name.
    pub fn print(function: &dyn FunctionLike, p: &mut Printer<'_>) {
        let (ir, op) = (p.ir(), function.subject());

        p.print(" ");
        if op.attr(ir, Visibility::ATTR).is_some() {
            p.print((op.visibility(ir).word(), " "));
        }
        Self::print_from_name(function, p, &[Visibility::ATTR], |_| {});
    }

    /// Writes what [`Self::parse_from_name`] reads.
    pub fn print_from_name(
        function: &dyn FunctionLike,
        p: &mut Printer<'_>,
        shown: &[&str],
        suffix: impl FnOnce(&mut Printer<'_>),
    ) {
        let (ir, op) = (p.ir(), function.subject());
        let (signature, body) = (function.signature(ir), function.function_body(ir));
        op.symbol_name(ir).into_iter().for_each(|name| p.symbol_name(name));
        p.print("(");
        p.list_with(signature.inputs(ir).iter().enumerate(), |p, (index, ty)| {
            match body.arguments(ir).get(index) {
                Some(argument) => {
                    p.argument_with_attrs(argument, function.argument_attrs(ir, index))
                }
                None => print_entry(p, *ty, function.argument_attrs(ir, index)),
            }
        });
        p.print(")");
        if let results @ [first, rest @ ..] = signature.results(ir) {
            let is_bare = rest.is_empty()
                && !first.is::<FunctionType>()
                && function.result_attrs(ir, 0).is_empty();
            p.print(if is_bare { " -> " } else { " -> (" });
            p.list_with(results.iter().enumerate(), |p, (index, ty)| {
                print_entry(p, *ty, function.result_attrs(ir, index))
            });
            p.print(if is_bare { "" } else { ")" });
        }
        suffix(p);
        p.attr_dict_with_keyword(op, &[&SPELLED_OUT, shown].concat());
        if !body.is_empty(ir) {
            p.print(" ");
            p.region(body, RegionStyle::FULL.without_entry_arguments());
        }
    }
}

fn parse_entry(p: &mut Parser<'_>) -> Result<Entry> {
    Ok((p.parse()?, p.attr_dict()?))
}

fn print_entry(p: &mut Printer<'_>, ty: Type, attrs: &[NamedAttr]) {
    p.print(ty);
    p.named_attrs(attrs);
}

/// An array of dictionaries, unless all would be empty.
fn entry_attrs(cx: &Context, entries: Vec<Entry>) -> Option<ArrayAttr> {
    entries.iter().any(|(_, attrs)| !attrs.is_empty()).then(|| {
        let dicts: Vec<Attribute> =
            entries.into_iter().map(|(_, attrs)| DictionaryAttr::get(cx, attrs).into()).collect();
        ArrayAttr::get(cx, &dicts)
    })
}
