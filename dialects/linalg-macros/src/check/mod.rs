//! Gives a formula its meaning, or finds its first mistake.

mod loops;
mod values;

use proc_macro2::Ident;
use syn::Result;

pub use self::loops::Loop;
pub use self::values::{Node, Ty};
use crate::parse::{Access, Expr, Formula, Operand, Statement, Subscripts};
use crate::refuse;
use crate::subscript::Subscript;

/// Which element of an operand an iteration has.
#[derive(Clone, PartialEq)]
pub enum Indexing {
    Scalar,
    Every,
    Each(Vec<Subscript>),
}

impl Indexing {
    fn subscripts(&self) -> &[Subscript] {
        if let Self::Each(subscripts) = self { subscripts } else { &[] }
    }
}

#[derive(Default)]
pub struct Checked {
    /// For each operand, inputs first.
    pub indexing: Vec<Indexing>,
    pub types: Vec<Ty>,
    pub loops: Vec<Loop>,
    pub nodes: Vec<Node>,
    /// For each output, a node.
    pub yields: Vec<usize>,
}

struct Checker<'a> {
    formula: &'a Formula,
    operands: Vec<&'a Operand>,
    symbols: Vec<&'a Ident>,
    types: Vec<Ty>,
    indexing: Vec<Option<Indexing>>,
    is_read: Vec<bool>,
    lets: Vec<Binding<'a>>,
    nodes: Vec<(Node, Ty)>,
}

struct Binding<'a> {
    name: &'a Ident,
    node: usize,
    is_used: bool,
}

pub fn check(formula: &Formula) -> Result<Checked> {
    let mut checker = Checker::new(formula)?;
    let mut yields = vec![None; formula.outputs.len()];
    for statement in &formula.statements {
        match statement {
            Statement::Let(name, value) => checker.bind(name, value)?,
            Statement::Shape(access) => checker.access(access).map(drop)?,
            Statement::Assign { target, reducer, value } => {
                let (output, node) = checker.assign(target, reducer.as_ref(), value)?;
                if yields[output].replace(node).is_some() {
                    refuse!(&target.operand, "`{}` is assigned twice", target.operand);
                }
            }
        }
    }
    if let Some((Operand { name, .. }, _)) =
        formula.outputs.iter().zip(&yields).find(|(_, node)| node.is_none())
    {
        refuse!(name, "the output `{name}` is never assigned");
    }
    checker.check_all_is_used()?;
    let loops = checker.loops()?;
    Ok(Checked {
        indexing: checker.indexing.into_iter().flatten().collect(),
        types: checker.types,
        loops,
        nodes: checker.nodes.into_iter().map(|(node, _)| node).collect(),
        yields: yields.into_iter().flatten().collect(),
    })
}

fn check_distinct<'a>(names: impl IntoIterator<Item = &'a Ident>) -> Result<()> {
    let mut seen = Vec::new();
    for name in names {
        if seen.contains(&name) {
            refuse!(name, "`{name}` is declared twice");
        }
        seen.push(name);
    }
    Ok(())
}

fn check_attrs(formula: &Formula) -> Result<()> {
    for attr in &formula.attrs {
        let name = &attr.name;
        let is_option = name == "cast" || name == "indexing_maps";
        let is_field = ["inputs", "outputs", "results", "body", "maps"].iter().any(|it| name == it);
        match &attr.symbols {
            Some(_) if is_option => refuse!(name, "`{name}` has no elements: write its name alone"),
            _ if is_field => refuse!(name, "every named op has `{name}`: choose another name"),
            symbols if !is_option && symbols.as_ref().is_none_or(Vec::is_empty) => {
                refuse!(name, "name its elements, as in `{name} = [SH, SW]`")
            }
            _ => {}
        }
    }
    check_distinct(formula.attrs.iter().map(|attr| &attr.name))
}

impl<'a> Checker<'a> {
    fn new(formula: &'a Formula) -> Result<Self> {
        if formula.outputs.is_empty() {
            return Err(syn::Error::new(formula.body, "a formula needs an output, after `->`"));
        }
        check_attrs(formula)?;
        let operands: Vec<_> = formula.inputs.iter().chain(&formula.outputs).collect();
        let symbols = formula.attrs.iter().flat_map(|attr| attr.symbols.iter().flatten());
        check_distinct(operands.iter().map(|operand| &operand.name).chain(symbols.clone()))?;
        Ok(Self {
            formula,
            symbols: symbols.collect(),
            types: (0..operands.len())
                .map(|at| Ty::declared(&operands, at))
                .collect::<Result<_>>()?,
            indexing: vec![None; operands.len()],
            is_read: vec![false; operands.len()],
            operands,
            lets: Vec::new(),
            nodes: Vec::new(),
        })
    }

    fn bind(&mut self, name: &'a Ident, value: &'a Expr) -> Result<()> {
        let operands = self.operands.iter().map(|operand| &operand.name);
        check_distinct(operands.chain(self.lets.iter().map(|it| it.name)).chain([name]))?;
        let node = self.value(value)?;
        self.lets.push(Binding { name, node, is_used: false });
        Ok(())
    }

    /// Records how an operand is indexed, and returns its position.
    fn access(&mut self, Access { operand: name, subscripts }: &Access) -> Result<usize> {
        let Some(at) = self.operands.iter().position(|operand| operand.name == *name) else {
            let known: Vec<_> = self.operands.iter().map(|it| format!("`{}`", it.name)).collect();
            refuse!(name, "`{name}` is not an operand: those are {}", known.join(", "))
        };
        let indexing = match subscripts {
            Subscripts::None => Indexing::Scalar,
            Subscripts::Every => Indexing::Every,
            Subscripts::Each(each) => Indexing::Each(
                each.iter().map(|it| Subscript::new(it, &self.symbols)).collect::<Result<_>>()?,
            ),
        };
        if *self.indexing[at].get_or_insert_with(|| indexing.clone()) != indexing {
            refuse!(
                name,
                "`{name}` has other subscripts elsewhere: to read two of its elements, take it as two operands"
            );
        }
        let has = |wanted: fn(&Indexing) -> bool| self.indexing.iter().flatten().any(wanted);
        if has(|it| *it == Indexing::Every) && has(|it| matches!(it, Indexing::Each(_))) {
            refuse!(name, "a formula cannot mix `[..]` with subscripts");
        }
        Ok(at)
    }

    /// The position of the output among the outputs, and the node of its new element.
    fn assign(
        &mut self,
        target: &Access,
        reducer: Option<&Ident>,
        value: &'a Expr,
    ) -> Result<(usize, usize)> {
        let (at, name) = (self.access(target)?, &target.operand);
        let Some(output) = at.checked_sub(self.formula.inputs.len()) else {
            refuse!(name, "`{name}` is an input: only the operands after `->` can be assigned")
        };
        if matches!(target.subscripts, Subscripts::None) {
            refuse!(name, "an output is no scalar: write `{name}[]` for one of rank 0");
        }
        let mut node = self.value(value)?;
        self.check_same_type(name, self.types[at], self.nodes[node].1)?;
        if let Some(reducer) = reducer {
            let old = self.read(at);
            node = self.apply(reducer, vec![old, node])?;
        }
        Ok((output, node))
    }

    fn check_all_is_used(&self) -> Result<()> {
        if let Some(at) = self.indexing.iter().position(Option::is_none) {
            let name = &self.operands[at].name;
            refuse!(
                name,
                "`{name}` is never used: if it only gives sizes, write `shape {name}[i, j];`"
            );
        }
        let subscripts = self.indexing.iter().flatten().flat_map(Indexing::subscripts);
        let used: Vec<_> =
            subscripts.flat_map(|it| &it.0).filter_map(|term| term.symbol.as_ref()).collect();
        let symbols = self.symbols.iter().copied().filter(|symbol| !used.contains(symbol));
        let lets = self.lets.iter().filter(|it| !it.is_used).map(|it| it.name);
        let casts = self.nodes.iter().any(|(node, _)| matches!(node, Node::Cast(None, ..)));
        let attrs = self.formula.attrs.iter().map(|attr| &attr.name);
        match symbols.chain(lets).chain(attrs.filter(|name| *name == "cast" && !casts)).next() {
            Some(name) => refuse!(name, "`{name}` is never used"),
            None => Ok(()),
        }
    }
}
