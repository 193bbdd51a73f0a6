//! The scalar expressions of a formula, and their types.

use proc_macro2::Ident;
use syn::Result;

use super::Checker;
use crate::parse::{Access, Expr, Operand, Subscripts};
use crate::refuse;

const FIXED_TYPES: [&str; 10] =
    ["i1", "i8", "i16", "i32", "i64", "index", "f16", "bf16", "f32", "f64"];

/// The name in a formula, the case of `ElementwiseKind`, the number of arguments, and whether those
/// must be floats.
const FUNCTIONS: [(&str, &str, usize, bool); 24] = [
    ("exp", "Exp", 1, true),
    ("log", "Log", 1, true),
    ("abs", "Abs", 1, true),
    ("ceil", "Ceil", 1, true),
    ("floor", "Floor", 1, true),
    ("negf", "Negf", 1, true),
    ("reciprocal", "Reciprocal", 1, true),
    ("round", "Round", 1, true),
    ("sqrt", "Sqrt", 1, true),
    ("rsqrt", "Rsqrt", 1, true),
    ("square", "Square", 1, true),
    ("tanh", "Tanh", 1, true),
    ("erf", "Erf", 1, true),
    ("add", "Add", 2, false),
    ("sub", "Sub", 2, false),
    ("mul", "Mul", 2, false),
    ("div", "Div", 2, false),
    ("div_unsigned", "DivUnsigned", 2, false),
    ("max", "MaxSigned", 2, false),
    ("min", "MinSigned", 2, false),
    ("max_unsigned", "MaxUnsigned", 2, false),
    ("min_unsigned", "MinUnsigned", 2, false),
    ("powf", "Powf", 2, true),
    ("select", "Select", 3, false),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Ty {
    /// The element type of the first operand that has this type variable, or of one without a type.
    Of(usize),
    Fixed(&'static str),
}

impl Ty {
    fn fixed(name: &str) -> Option<Self> {
        FIXED_TYPES.into_iter().find(|it| *it == name).map(Self::Fixed)
    }

    fn named(name: &Ident, operands: &[&Operand]) -> Option<Self> {
        let first = operands.iter().position(|operand| operand.ty.as_ref() == Some(name));
        Self::fixed(&name.to_string()).or(first.map(Self::Of))
    }

    pub(super) fn declared(operands: &[&Operand], at: usize) -> Result<Self> {
        let Some(name) = &operands[at].ty else { return Ok(Self::Of(at)) };
        match Self::named(name, operands) {
            Some(ty @ Self::Fixed(_)) => Ok(ty),
            Some(ty) if name.to_string().starts_with(char::is_uppercase) => Ok(ty),
            _ => refuse!(
                name,
                "write a type variable, which begins with a capital, or one of {}",
                FIXED_TYPES.join(", ")
            ),
        }
    }

    fn is_fixed_integer(self) -> bool {
        matches!(self, Self::Fixed(name) if name.starts_with('i'))
    }
}

/// Other nodes are named by their positions.
pub enum Node {
    Argument(usize),
    Integer(i64, &'static str),
    Float(f64, &'static str),
    Index(Ident),
    /// A case of `TypeFn`, unless the op's attribute decides.
    Cast(Option<&'static str>, Ty, usize),
    Apply(&'static str, Vec<usize>),
}

fn as_name(expr: &Expr) -> Option<&Ident> {
    match expr {
        Expr::Access(Access { operand, subscripts: Subscripts::None }) => Some(operand),
        _ => None,
    }
}

impl<'a> Checker<'a> {
    fn push(&mut self, node: Node, ty: Ty) -> usize {
        self.nodes.push((node, ty));
        self.nodes.len() - 1
    }

    pub(super) fn read(&mut self, operand: usize) -> usize {
        self.is_read[operand] = true;
        self.push(Node::Argument(operand), self.types[operand])
    }

    pub(super) fn value(&mut self, expr: &'a Expr) -> Result<usize> {
        if let Some(binding) = self.lets.iter_mut().find(|it| Some(it.name) == as_name(expr)) {
            binding.is_used = true;
            return Ok(binding.node);
        }
        match expr {
            Expr::Access(access) => self.access(access).map(|at| self.read(at)),
            Expr::Number { literal, is_negative } => self.number(literal, *is_negative),
            Expr::Call(name, arguments) => match name.to_string().as_str() {
                "cast" => self.cast(name, None, arguments),
                "cast_signed" => self.cast(name, Some("CastSigned"), arguments),
                "cast_unsigned" => self.cast(name, Some("CastUnsigned"), arguments),
                "index" => match arguments.first().and_then(as_name) {
                    Some(counter) if arguments.len() == 1 => {
                        Ok(self.push(Node::Index(counter.clone()), Ty::Fixed("index")))
                    }
                    _ => refuse!(name, "`index` takes the name of a loop, as in `index(i)`"),
                },
                _ => {
                    let nodes = arguments.iter().map(|it| self.value(it)).collect::<Result<_>>()?;
                    self.apply(name, nodes)
                }
            },
        }
    }

    fn number(&mut self, literal: &syn::Lit, is_negative: bool) -> Result<usize> {
        let (digits, usual) = match literal {
            syn::Lit::Int(int) => (int.base10_digits(), "i64"),
            syn::Lit::Float(float) => (float.base10_digits(), "f64"),
            _ => refuse!(literal, "write a number here"),
        };
        let suffix = if literal.suffix().is_empty() { usual } else { literal.suffix() };
        let Some(ty @ Ty::Fixed(name)) = Ty::fixed(suffix) else {
            refuse!(literal, "a number's suffix is one of {}", FIXED_TYPES.join(", "))
        };
        let text = format!("{}{digits}", if is_negative { "-" } else { "" });
        let node = if ty.is_fixed_integer() {
            // A signless integer may be written signed or unsigned.
            let width: u32 = name[1..].parse().unwrap_or(64);
            let fits = |value: &i128| (-(1 << (width - 1))..1 << width).contains(value);
            text.parse().ok().filter(fits).map(|value| Node::Integer(value as i64, name))
        } else {
            text.parse().ok().filter(|it: &f64| it.is_finite()).map(|it| Node::Float(it, name))
        };
        let Some(node) = node else { refuse!(literal, "{text} is not a value of {name}") };
        Ok(self.push(node, ty))
    }

    fn cast(
        &mut self,
        name: &Ident,
        kind: Option<&'static str>,
        arguments: &'a [Expr],
    ) -> Result<usize> {
        let (Some(target), [_, value]) = (arguments.first().and_then(as_name), arguments) else {
            refuse!(name, "`{name}` takes a type and a value, as in `{name}(T, x)`")
        };
        let Some(ty) = Ty::named(target, &self.operands) else {
            refuse!(
                target,
                "`{target}` is the type of no operand: declare one as `x: {target}`, or write a type such as `f32`"
            )
        };
        let value = self.value(value)?;
        Ok(self.push(Node::Cast(kind, ty, value), ty))
    }

    pub(super) fn apply(&mut self, name: &Ident, arguments: Vec<usize>) -> Result<usize> {
        let Some((_, kind, count, needs_floats)) = FUNCTIONS.into_iter().find(|it| name == it.0)
        else {
            let known = FUNCTIONS.map(|function| function.0).join(", ");
            refuse!(
                name,
                "`{name}` is no function: write cast, cast_signed, cast_unsigned, index, {known}"
            )
        };
        if arguments.len() != count {
            let plural = if count == 1 { "" } else { "s" };
            refuse!(name, "`{name}` takes {count} argument{plural}, not {}", arguments.len());
        }
        let mut types: Vec<_> = arguments.iter().map(|node| self.nodes[*node].1).collect();
        if name == "select" && types.remove(0) != Ty::Fixed("i1") {
            refuse!(name, "the first argument of `select` must have type `i1`");
        }
        let ty = types[0];
        types.iter().try_for_each(|other| self.check_same_type(name, ty, *other))?;
        if needs_floats && ty.is_fixed_integer() {
            refuse!(name, "`{name}` needs a float, not {}", self.describe(ty));
        }
        if ty == Ty::Fixed("index") && name != "select" {
            refuse!(name, "cast an index before computing with it, as in `cast(i64, index(i))`");
        }
        Ok(self.push(Node::Apply(kind, arguments), ty))
    }

    pub(super) fn check_same_type(&self, at: &Ident, a: Ty, b: Ty) -> Result<()> {
        if a != b {
            let (a, b) = (self.describe(a), self.describe(b));
            refuse!(
                at,
                "this mixes {a} with {b}: declare one type for both, or write `cast(T, ..)`"
            );
        }
        Ok(())
    }

    fn describe(&self, ty: Ty) -> String {
        match ty {
            Ty::Fixed(name) => format!("`{name}`"),
            Ty::Of(at) => match self.operands[at] {
                Operand { ty: Some(variable), .. } => format!("`{variable}`"),
                Operand { name, .. } => format!("the type of `{name}`"),
            },
        }
    }
}
