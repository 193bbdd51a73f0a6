//! A whole op as the user declared it, and the checks that span its fields.

use proc_macro2::{Ident, TokenStream};
use syn::LitStr;

use super::field::{Arity, Field, Kind, Sort};
use crate::args::Args;
use crate::support::{
    Errors, doc_text, name_of, named_fields, pretty, refuse_generics, suggest, type_head,
};

const RESERVED: [&str; 5] = ["build", "insert", "into_state", "subject", "verify"];
const SIZES_NAMES: [&str; 4] =
    ["operandSegmentSizes", "resultSegmentSizes", "operand_segment_sizes", "result_segment_sizes"];
/// The interfaces of the prelude that ODS lists among an op's traits. Left to itself, the compiler
/// would advise `dyn`.
const INTERFACES: [&str; 14] = [
    "Branch",
    "CallLike",
    "Callable",
    "CastLike",
    "ConditionallySpeculatable",
    "DestinationStyle",
    "FunctionLike",
    "InferTypes",
    "LoopLike",
    "MemoryEffects",
    "RegionBranch",
    "RegionExit",
    "Symbol",
    "SymbolUser",
];
/// Sets of fields are bits of a `u64`.
const MAX_FIELDS: usize = 63;

pub struct Declaration {
    pub ident: Ident,
    pub vis: syn::Visibility,
    pub doc: String,
    pub dialect: TokenStream,
    pub mnemonic: String,
    pub traits: Vec<syn::Type>,
    pub facts: Vec<syn::Expr>,
    pub requires: Vec<syn::Expr>,
    pub format: Option<LitStr>,
    pub default_dialect: String,
    /// Whether the sizes of operand fields, and of result fields, are stored.
    pub has_segments: [bool; 2],
    pub fields: Vec<Field>,
    /// Declares the checked types that the fields name.
    pub aliases: TokenStream,
}

fn traits(args: &Args, errors: &mut Errors) -> Vec<syn::Type> {
    let mut listed: Vec<syn::Type> = args.list("traits", errors);
    listed.retain(|ty| {
        let name = pretty(ty);
        let is_interface = INTERFACES.contains(&name.as_str());
        if is_interface {
            errors.add(ty, format!("`{name}` is an interface: write `impl {name} for ..` under `#[implement]`, or for a trait of your own, `self::{name}` here"));
        }
        !is_interface
    });
    listed
}

impl Declaration {
    pub fn new(
        args: &Args,
        item: &syn::ItemStruct,
        family: Option<&syn::ItemStruct>,
        errors: &mut Errors,
    ) -> Self {
        args.require("dialect", "MyDialect", errors);
        args.require("name", "\"..\"", errors);
        refuse_generics(&item.generics, "an op", errors);
        let [segments, equal_sizes] = ["segments", "equal_sizes"]
            .map(|key| args.choices(key, ["operands", "results"], errors));
        let mut op = Self {
            ident: item.ident.clone(),
            vis: item.vis.clone(),
            doc: doc_text(&item.attrs),
            dialect: crate::dialect::def_of(args, errors),
            mnemonic: crate::dialect::mnemonic(args, errors),
            traits: traits(args, errors),
            facts: args.list("facts", errors),
            requires: args.list("requires", errors),
            format: args.string("format", errors),
            default_dialect: args
                .word("default_dialect", errors)
                .map(|name| name.value())
                .unwrap_or_default(),
            has_segments: segments.each_ref().map(Option::is_some),
            fields: Vec::new(),
            aliases: TokenStream::new(),
        };
        for source in family.into_iter().chain([item]) {
            for (ident, field) in named_fields(source, errors) {
                if op.fields.len() + op.nested().count() >= MAX_FIELDS {
                    errors.add(ident, format!("an op has at most {MAX_FIELDS} fields: gather some in a `Vec` or a property"));
                    break;
                }
                op.add(Field::new(ident, &field, errors), errors);
            }
        }
        if errors.any() {
            op.fields.iter_mut().for_each(|field| field.rule = None);
            return op;
        }
        for (side, (sort, word)) in
            [(Sort::Operand, "operands"), (Sort::Result, "results")].into_iter().enumerate()
        {
            op.check_sizing(
                sort,
                word,
                segments[side].as_ref(),
                equal_sizes[side].as_ref(),
                errors,
            );
        }
        op.check_trailing_lists(errors);
        op.check_rules(errors);
        op.check_constant(errors);
        for (index, listed) in op.traits.iter().enumerate() {
            if op.traits[..index].iter().any(|earlier| pretty(earlier) == pretty(listed)) {
                errors.add(listed, "this trait is listed twice: remove one");
            }
        }
        op
    }

    fn add(&mut self, mut field: Field, errors: &mut Errors) {
        let (ident, name) = (&field.ident, name_of(&field.ident));
        let methods = |name: &str| [name.to_owned(), format!("set_{name}"), format!("{name}_mut")];
        let clashes = |other: &&Field| {
            methods(&name_of(&other.ident)).contains(&name)
                || methods(&name).contains(&name_of(&other.ident))
        };
        let is_named_in_ir = |field: &Field| matches!(field.sort(), Sort::Slot | Sort::Derived);
        if RESERVED.contains(&name.as_str()) {
            let hint = if is_named_in_ir(&field) {
                format!(", and keep this one in IR with `rename = \"{name}\"`")
            } else {
                String::new()
            };
            errors.add(
                ident,
                format!("`{name}` is the name of a generated method: give the field another{hint}"),
            );
        } else if self.named(&name).is_some() {
            errors.add(ident, format!("`{name}` is declared twice: rename or remove one"));
        } else if let Some(other) = self.fields.iter().find(clashes) {
            errors.add(ident, format!("the methods of this field would clash with those of `{}`: give it another name", other.ident));
        } else if is_named_in_ir(&field) && SIZES_NAMES.contains(&field.name.as_str()) {
            errors.add(ident, "segment sizes are not declared as a field: add `segments(operands)` or `segments(results)` to `#[op]`");
        } else if let Some(other) = self.fields.iter().find(|other| {
            is_named_in_ir(&field) && is_named_in_ir(other) && other.name == field.name
        }) {
            errors.add(
                ident,
                format!("`{}` is called \"{}\" in IR too: rename one", other.ident, field.name),
            );
        } else {
            field.index = self.of(field.sort()).count();
            self.aliases.extend(field.check_type(&self.ident));
            self.fields.push(field);
        }
    }

    fn check_sizing(
        &self,
        sort: Sort,
        word: &str,
        segments: Option<&Ident>,
        equal: Option<&Ident>,
        errors: &mut Errors,
    ) {
        let varying: Vec<_> = self.of(sort).filter(|field| field.arity != Arity::Single).collect();
        match (&varying[..], segments, equal) {
            (_, Some(_), Some(equal)) => errors.add(equal, format!("`segments({word})` and `equal_sizes({word})` contradict each other: remove one")),
            ([first, second, ..], None, None) => errors.add(
                &second.ident,
                format!("with `{}` varying too, nothing says where this field begins: add `segments({word})` or `equal_sizes({word})` to `#[op]`", first.ident),
            ),
            ([], Some(needless), _) | ([], _, Some(needless)) => errors.add(needless, format!("no field of {word} varies in size: remove this")),
            _ => {}
        }
    }

    fn check_trailing_lists(&self, errors: &mut Errors) {
        for (sort, noun) in [(Sort::Region, "region"), (Sort::Successor, "successor")] {
            let count = self.of(sort).count();
            for field in self
                .of(sort)
                .filter(|field| field.arity != Arity::Single && field.index + 1 < count)
            {
                errors.add(
                    &field.ident,
                    format!(
                        "only the last {noun} field can be a `Vec`: move this one after the others"
                    ),
                );
            }
        }
    }

    fn check_rules(&mut self, errors: &mut Errors) {
        for index in 0..self.fields.len() {
            let Some(rule) = &self.fields[index].rule else { continue };
            let name = name_of(&rule.source);
            let fault = match self.named(&name) {
                None => format!("there is no field `{name}`: {}", self.suggest(&name)),
                Some(source) if source.ident == self.fields[index].ident => "a field's type cannot follow from itself: name another field".into(),
                Some(Field { kind: Kind::Operand | Kind::Result, arity: Arity::Single | Arity::Optional, .. }) => continue,
                Some(Field { kind: Kind::Attr, .. }) if rule.compute.is_none() => continue,
                Some(Field { kind: Kind::Attr, .. }) => "a function takes the type of an operand or result: for an attribute's own type, write `#[ty(field)]`".into(),
                Some(_) => format!("`{name}` does not have one type: name a single operand, result or attribute"),
            };
            errors.add(&rule.source, fault);
            self.fields[index].rule = None;
        }
    }

    /// Without its `value`, nothing would ever see the op as a constant.
    fn check_constant(&self, errors: &mut Errors) {
        let has_value = self.of(Sort::Slot).any(|slot| slot.name == "value");
        if let Some(listed) = self.listed_trait("ConstantLike").filter(|_| !has_value) {
            errors.add(listed, "a constant is read from its attribute `value`: give a field that name, or `rename = \"value\"`");
        }
    }

    pub fn listed_trait(&self, name: &str) -> Option<&syn::Type> {
        self.traits.iter().find(|listed| type_head(listed).is_some_and(|(head, _)| head == name))
    }

    pub fn of(&self, sort: Sort) -> impl Iterator<Item = &Field> + Clone {
        self.fields.iter().filter(move |field| field.sort() == sort)
    }

    pub fn named(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| name_of(&field.ident) == name)
    }

    pub fn suggest(&self, name: &str) -> String {
        let names: Vec<_> = self.fields.iter().map(|field| name_of(&field.ident)).collect();
        suggest(name, names.iter().map(String::as_str))
    }

    /// The number of an operand or result field, where results follow operands.
    pub fn value_index(&self, field: &Field) -> usize {
        field.index + if field.sort() == Sort::Result { self.of(Sort::Operand).count() } else { 0 }
    }

    /// The fields of nested operands. Their lengths are slots, after the declared ones.
    pub fn nested(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| field.arity == Arity::Nested)
    }

    pub fn lengths_slot(&self, field: &Field) -> Option<usize> {
        Some(
            self.of(Sort::Slot).count()
                + self.nested().position(|nested| nested.ident == field.ident)?,
        )
    }
}
