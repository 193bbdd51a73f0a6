//! The format of a type or attribute. Its parameters are Rust values of any type, so it becomes code.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::LitStr;

use super::{Category, Param};
use crate::checked;
use crate::format::{Format, Kind, Node, Spacing};
use crate::support::{cx_visible_to, name_of, suggest};

/// Statements for a parser `p`, and for a printer `p` with the tuple `params`.
#[derive(Default)]
struct Code {
    parse: TokenStream,
    print: TokenStream,
}

impl Code {
    fn push(&mut self, parse: TokenStream, print: TokenStream) {
        self.parse.extend(parse);
        self.print.extend(print);
    }
}

/// The path of `ty`'s `Syntax`.
fn syntax_of(ty: &syn::Type) -> TokenStream {
    let ty = checked::inline(ty, "HasText");
    quote!(<#ty as __i::text::Syntax>)
}

/// A parameter as the format writes it.
#[derive(Clone, Copy)]
struct Use<'a> {
    index: usize,
    param: &'a Param,
    is_qualified: bool,
    /// Whether a list goes without brackets.
    is_bare: bool,
}

impl Use<'_> {
    /// Holds an `Option` of the parameter while parsing.
    fn local(self) -> Ident {
        format_ident!("param{}", self.index)
    }

    fn place(self) -> TokenStream {
        let index = syn::Index::from(self.index);
        quote!(params.#index)
    }

    fn bare_item(&self) -> Option<&syn::Type> {
        self.param.list_item().filter(|_| self.is_bare)
    }

    fn default(self) -> Option<TokenStream> {
        let Param { default, ty, .. } = self.param;
        match default {
            Some(default) => {
                let cx = cx_visible_to(default);
                Some(
                    quote!({ let #cx: &__i::Context = p; let _ = #cx; let value: #ty = #default; value }),
                )
            }
            None => self
                .param
                .optional_item()
                .or(self.param.list_item())
                .map(|_| quote!(<#ty as ::core::default::Default>::default())),
        }
    }

    fn is_present(self) -> Option<TokenStream> {
        let (place, default) = (self.place(), self.default()?);
        Some(quote!(#place != #default))
    }

    fn is_next(self) -> TokenStream {
        let ty = self.param.optional_item().or(self.bare_item()).unwrap_or(&self.param.ty);
        let syntax = syntax_of(ty);
        quote!(#syntax::is_next(p))
    }

    fn parse(self) -> TokenStream {
        let (local, is_next) = (self.local(), self.is_next());
        let (optional, bare) = (self.param.optional_item(), self.bare_item());
        let syntax = syntax_of(optional.or(bare).unwrap_or(&self.param.ty));
        let value = match (optional, bare) {
            (Some(_), _) => quote!(::core::option::Option::Some(#syntax::parse(p)?)),
            (_, Some(_)) => {
                quote!(if #is_next { p.list(#syntax::parse)? } else { ::std::vec::Vec::new() })
            }
            _ => quote!(#syntax::parse(p)?),
        };
        quote!(#local = ::core::option::Option::Some(#value);)
    }

    fn print(self) -> TokenStream {
        let (place, item) = (self.place(), self.param.optional_item().or(self.bare_item()));
        let syntax = syntax_of(item.unwrap_or(&self.param.ty));
        let print =
            if self.is_qualified { quote!(p.print(item)) } else { quote!(#syntax::print(item, p)) };
        if item.is_some() {
            quote!(p.list_with(&#place, |p, item| #print);)
        } else {
            quote!({ let item = &#place; #print; })
        }
    }
}

struct Lowering<'a> {
    format: &'a Format<'a>,
    params: &'a [Param],
    is_bound: Vec<bool>,
    spacing: Spacing,
}

impl<'a> Lowering<'a> {
    fn find(&self, node: &Node) -> syn::Result<Use<'a>> {
        match &node.kind {
            Kind::Variable(name) => {
                let names: Vec<_> = self.params.iter().map(|param| name_of(&param.ident)).collect();
                let unknown = || {
                    format!(
                        "there is no parameter `{name}`: {}",
                        suggest(name, names.iter().map(String::as_str))
                    )
                };
                let index = names
                    .iter()
                    .position(|known| known == name)
                    .ok_or_else(|| self.format.error(&node.range, unknown()))?;
                Ok(Use { index, param: &self.params[index], is_qualified: false, is_bare: true })
            }
            Kind::Directive(word, arguments) if word == "qualified" && arguments.len() == 1 => {
                Ok(Use { is_qualified: true, ..self.find(&arguments[0])? })
            }
            _ => Err(self.format.error(&node.range, "expected a parameter, as in `$name`")),
        }
    }

    fn bind(&mut self, node: &Node, found: Use<'a>) -> syn::Result<Use<'a>> {
        let name = name_of(&found.param.ident);
        if found.param.is_late {
            return Err(self.format.error(
                &node.range,
                format!(
                    "`{name}` is set late, which a format cannot do: implement the syntax by hand"
                ),
            ));
        }
        if std::mem::replace(&mut self.is_bound[found.index], true) {
            return Err(self
                .format
                .error(&node.range, format!("`{name}` is in the format twice: remove one")));
        }
        Ok(found)
    }

    /// The parameters that a variable or directive reads.
    fn uses(&self, node: &Node) -> syn::Result<Vec<Use<'a>>> {
        let is_word = |node: &Node, wanted: &str| matches!(&node.kind, Kind::Directive(word, _) if word == wanted);
        match &node.kind {
            _ if is_word(node, "params") => {
                let written =
                    self.params.iter().enumerate().filter(|(_, param)| !param.is_self_type);
                Ok(written
                    .map(|(index, param)| Use { index, param, is_qualified: false, is_bare: true })
                    .collect())
            }
            Kind::Directive(word, arguments) if word == "struct" => {
                let member = |member: &Node| match is_word(member, "params") {
                    true => self.uses(member),
                    false => Ok(vec![self.find(member)?]),
                };
                Ok(arguments.iter().map(member).collect::<syn::Result<Vec<_>>>()?.concat())
            }
            Kind::Custom(_, arguments) => {
                let read = arguments.iter().filter(|argument| !is_word(argument, "ref"));
                Ok(read
                    .map(|argument| self.uses(argument))
                    .collect::<syn::Result<Vec<_>>>()?
                    .concat())
            }
            _ => Ok(vec![self.find(node)?]),
        }
    }

    fn bind_all(&mut self, node: &Node) -> syn::Result<Vec<Use<'a>>> {
        self.uses(node)?.into_iter().map(|found| self.bind(node, found)).collect()
    }

    fn sequence(&mut self, nodes: &[Node], is_in_group: bool) -> syn::Result<Code> {
        let mut code = Code::default();
        for node in nodes {
            match &node.kind {
                Kind::Literal(token) => {
                    let text = self.spacing.literal(token);
                    code.push(quote!(p.expect(#token)?;), quote!(p.print(#text);));
                }
                Kind::Space(is_space) => {
                    self.spacing.explicit(*is_space);
                    code.print.extend(is_space.then_some(quote!(p.print(" ");)));
                }
                Kind::Newline => code.print.extend(quote!(p.newline();)),
                Kind::Group { then, otherwise } => {
                    let Code { parse, print } = self.group(node, then, otherwise)?;
                    code.push(parse, print);
                }
                _ => {
                    code.print.extend(self.spacing.value().then_some(quote!(p.print(" ");)));
                    let Code { parse, print } = self.value(node, is_in_group)?;
                    code.push(parse, print);
                }
            }
        }
        Ok(code)
    }

    fn value(&mut self, node: &Node, is_in_group: bool) -> syn::Result<Code> {
        let word = match &node.kind {
            Kind::Custom(name, arguments) => return self.custom(node, name, arguments),
            Kind::Directive(word, _) => word.as_str(),
            Kind::OiList(_) => "oilist",
            _ => "qualified",
        };
        let known = ["params", "struct", "qualified", "custom"];
        if !known.contains(&word) {
            return Err(self.format.error(
                &node.range,
                format!("a type or attribute has no directive `{word}`: {}", suggest(word, known)),
            ));
        }
        let uses = self.bind_all(node)?;
        for found in &uses {
            let name = name_of(&found.param.ident);
            if is_in_group && found.default().is_none() {
                return Err(self.format.error(&node.range, format!("`{name}` is required, so it cannot be in an optional group: make it an `Option`, or give it a default")));
            }
            if !is_in_group && word == "qualified" && found.param.optional_item().is_some() {
                return Err(self.format.error(
                    &node.range,
                    format!("`{name}` is optional: put it in a group, as in `(`,` ${name}^)?`"),
                ));
            }
        }
        match word {
            "params" => self.positional(node, &uses),
            "struct" => Ok(keyed(&uses)),
            _ => self.find(node).map(|found| Code { parse: found.parse(), print: found.print() }),
        }
    }

    /// Separated by commas. Only the last may be left out, or be a list without brackets.
    fn positional(&self, node: &Node, uses: &[Use<'a>]) -> syn::Result<Code> {
        let mut code = Code::default();
        for (position, found) in uses.iter().enumerate() {
            let is_last = position + 1 == uses.len();
            let found = Use { is_bare: is_last, ..*found };
            let (parse, print) = (found.parse(), found.print());
            let (is_next, comma) =
                if position == 0 { (found.is_next(), "") } else { (quote!(p.eat(",")), ", ") };
            match found.is_present().filter(|_| is_last) {
                Some(is_present) => code.push(
                    quote!(if #is_next { #parse }),
                    quote!(if #is_present { p.print(#comma); #print }),
                ),
                None if found.param.optional_item().is_some() => {
                    return Err(self.format.error(
                        &node.range,
                        "only the last of `params` can be optional: use `struct(params)`",
                    ));
                }
                None if position == 0 => code.push(parse, print),
                None => code.push(quote!(p.expect(",")?; #parse), quote!(p.print(", "); #print)),
            }
        }
        Ok(code)
    }

    fn custom(&mut self, node: &Node, name: &str, arguments: &[Node]) -> syn::Result<Code> {
        let [parse, print] = self.format.directive_functions(node, name)?;
        let outputs = self.bind_all(node)?;
        let (mut shown, mut inputs) = (Vec::new(), Vec::new());
        for argument in arguments {
            let referenced = match &argument.kind {
                Kind::Directive(word, inner) if word == "ref" && inner.len() == 1 => {
                    Some(self.find(&inner[0])?)
                }
                _ => None,
            };
            if referenced.is_some_and(|found| !self.is_bound[found.index]) {
                return Err(self.format.error(
                    &argument.range,
                    "`ref` names what the format has read already: move the directive after it",
                ));
            }
            inputs.extend(referenced);
            shown.push(referenced.map_or_else(|| self.find(argument), Ok)?);
        }
        let passed = |uses: &[Use<'_>]| {
            uses.iter().map(|found| found.param.passed_type()).collect::<Vec<_>>()
        };
        let (input_types, shown_types, output_types) =
            (passed(&inputs), passed(&shown), outputs.iter().map(|found| &found.param.ty));
        let input_values = inputs.iter().map(|found| {
            let (local, name) = (found.local(), name_of(&found.param.ident));
            let value = found.default().map_or(
                quote!(p.required(#local.clone(), #name)?),
                |default| quote!(#local.clone().unwrap_or_else(|| #default)),
            );
            found.param.lend(quote!((#value)))
        });
        let input_names: Vec<_> =
            (0..inputs.len()).map(|index| format_ident!("input{index}")).collect();
        let shown_values = shown.iter().map(|found| found.param.lend(found.place()));
        let (locals, values): (Vec<_>, Vec<_>) = outputs
            .iter()
            .map(|found| (found.local(), format_ident!("value{}", found.index)))
            .unzip();
        Ok(Code {
            parse: quote! {
                let parse: fn(&mut __i::text::Parser<'_>, #(#input_types),*) -> __i::Result<(#(#output_types),*)> = { use __p::Directive as _; #parse };
                #(let #input_names = #input_values;)*
                let (#(#values),*) = parse(p, #(#input_names),*)?;
                #(#locals = ::core::option::Option::Some(#values);)*
            },
            print: quote! {
                let print: fn(&mut __i::text::Printer<'_>, #(#shown_types),*) = { use __p::Directive as _; #print };
                print(p, #(#shown_values),*);
            },
        })
    }

    fn group(&mut self, node: &Node, then: &[Node], otherwise: &[Node]) -> syn::Result<Code> {
        let anchor = self.format.anchor(node, then, otherwise)?;
        let conditions: Vec<_> =
            self.uses(anchor)?.into_iter().filter_map(Use::is_present).collect();
        let first = then.iter().find(|node| !node.is_whitespace()).unwrap_or(anchor);
        let is_next = match &first.kind {
            Kind::Literal(token) => quote!(p.at(#token)),
            Kind::Directive(word, _) if word == "struct" => quote!(p.peek_keyword().is_some()),
            Kind::Variable(_) | Kind::Directive(..) => {
                self.uses(first)?.first().map_or(quote!(false), |found| found.is_next())
            }
            _ => return Err(self.format.error(
                &first.range,
                "a group must begin with a literal or a parameter, which shows that it is there",
            )),
        };
        let (Code { parse, print }, Code { parse: other_parse, print: other_print }) =
            (self.sequence(then, true)?, self.sequence(otherwise, true)?);
        Ok(Code {
            parse: quote!(if #is_next { #parse } else { #other_parse }),
            print: quote!(if false #(|| #conditions)* { #print } else { #other_print }),
        })
    }
}

/// `key = value` pairs, read in any order.
fn keyed(uses: &[Use<'_>]) -> Code {
    let uses: Vec<_> = uses.iter().map(|found| Use { is_bare: false, ..*found }).collect();
    let keys: Vec<_> = uses.iter().map(|found| name_of(&found.param.ident)).collect();
    let (indices, parses, prints) = (
        0..uses.len(),
        uses.iter().map(|found| found.parse()),
        uses.iter().map(|found| found.print()),
    );
    // Here an empty list is written as `[]`, so only a default lets one be left out.
    let is_required_list =
        |found: &Use<'_>| found.param.list_item().is_some() && found.param.default.is_none();
    let conditions = uses.iter().map(|found| {
        found.is_present().filter(|_| !is_required_list(found)).unwrap_or(quote!(true))
    });
    let checks = uses.iter().zip(&keys).filter(|(found, _)| is_required_list(found));
    let checks = checks.map(|(found, key)| {
        let local = found.local();
        quote!(p.required(#local.as_ref(), #key)?;)
    });
    Code {
        parse: quote! {
            p.keyed_values(&[#(#keys),*], |p, key| {
                match key { #(#indices => { #parses })* _ => {} }
                ::core::result::Result::Ok(())
            })?;
            #(#checks)*
        },
        print: quote! {
            let mut separator = "";
            #(if #conditions { p.print((::core::mem::replace(&mut separator, ", "), #keys, " = ")); #prints })*
        },
    }
}

/// The methods of `TypeSyntax` or `AttrSyntax`. `read` is the tuple of `self`'s parameters, and
/// `construct` makes the result from variables that hold them.
pub fn syntax_methods(
    category: Category,
    literal: &LitStr,
    params: &[Param],
    read: TokenStream,
    construct: impl FnOnce(&[Ident]) -> TokenStream,
) -> syn::Result<TokenStream> {
    let format = Format::new(literal);
    let mut lowering = Lowering {
        format: &format,
        params,
        is_bound: vec![false; params.len()],
        spacing: Spacing::new(),
    };
    let Code { parse, print } = lowering.sequence(&format.parse()?, false)?;
    let (mut locals, mut values) = (Vec::new(), Vec::new());
    for (index, param) in params.iter().enumerate().filter(|(_, param)| !param.is_late) {
        let (found, name) =
            (Use { index, param, is_qualified: false, is_bare: true }, name_of(&param.ident));
        if !lowering.is_bound[index] && !param.is_self_type {
            return Err(format.omission(format!(
                "the parameter `{name}` is missing from the format: add `${name}`"
            )));
        }
        let local = found.local();
        let given = if param.is_self_type {
            let ty = &param.ty;
            quote!(#local.or(__p::self_type::<#ty>(_ty)?))
        } else {
            quote!(#local)
        };
        values.push(found.default().map_or(
            quote!(p.required(#given, #name)?),
            |default| quote!(#given.unwrap_or_else(|| #default)),
        ));
        locals.push(local);
    }
    let (construct, ty) = (
        construct(&locals),
        (category == Category::Attribute).then_some(quote!(_ty: ::core::option::Option<__i::Type>)),
    );
    Ok(quote! {
        #[allow(unused_mut, unused_assignments, unused_parens, clippy::all)]
        fn parse(p: &mut __i::text::Parser<'_>, #ty) -> __i::Result<__i::#category> {
            #(let mut #locals = ::core::option::Option::None;)*
            #parse
            #(let #locals = #values;)*
            #construct
        }

        #[allow(unused_variables, unused_mut, clippy::all)]
        fn print(&self, p: &mut __i::text::Printer<'_>) {
            let params = &#read;
            #print
        }
    })
}
