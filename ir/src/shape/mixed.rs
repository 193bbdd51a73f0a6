//! Numbers that are known now or only at run time, and lists of them: `[%offset, 1]`.

use crate::builtin::{DYNAMIC, DenseI64ArrayAttr};
use crate::text::{OperandName, Parser, Print, Printer};
use crate::{Context, Ir, Result, Value, Values, counted, ensure};

/// An index that is a constant or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mixed {
    /// It is known now. A list cannot hold [`DYNAMIC`], which marks the places of its values.
    Constant(i64),
    /// It is this value of type `index`.
    Value(Value),
}

impl From<i64> for Mixed {
    fn from(constant: i64) -> Self {
        Self::Constant(constant)
    }
}

impl From<Value> for Mixed {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl Mixed {
    /// The value, if it is one.
    pub fn as_value(self) -> Option<Value> {
        match self {
            Self::Constant(_) => None,
            Self::Value(value) => Some(value),
        }
    }

    /// The constant, or [`DYNAMIC`] for any value: what a type says of such a size.
    pub fn static_size(self) -> i64 {
        match self {
            Self::Constant(constant) => constant,
            Self::Value(_) => DYNAMIC,
        }
    }

    /// What it is, if it is a constant or the result of a constant op.
    pub fn constant(self, ir: &Ir) -> Option<i64> {
        match self {
            Self::Constant(constant) => Some(constant),
            Self::Value(value) => value.constant_i64(ir),
        }
    }

    /// The same, with the result of a constant op turned into its constant.
    #[must_use]
    pub fn folded(self, ir: &Ir) -> Self {
        self.constant(ir).filter(|constant| *constant != DYNAMIC).map_or(self, Self::Constant)
    }

    /// Whether both are the same value, or the same constant in either form.
    pub fn is_same(self, ir: &Ir, other: Self) -> bool {
        self.folded(ir) == other.folded(ir)
    }

    /// The attribute and the operands that an op keeps for this list; see [`MixedList`].
    pub fn split(
        cx: &Context,
        items: impl IntoIterator<Item = Self>,
    ) -> (DenseI64ArrayAttr, Vec<Value>) {
        let (numbers, values): (Vec<_>, Vec<_>) =
            items.into_iter().map(|item| (item.static_size(), item.as_value())).unzip();
        (DenseI64ArrayAttr::get(cx, &numbers), values.into_iter().flatten().collect())
    }
}

impl Print for Mixed {
    fn print_to(&self, p: &mut Printer<'_>) {
        match self {
            Self::Constant(constant) => p.print(constant),
            Self::Value(value) => p.print(value),
        }
    }
}

/// Iterates over a list that an op keeps as numbers, with an operand for each that is [`DYNAMIC`].
///
/// It is also the custom directive for such a list.
///
/// ```
/// # use isogloss::prelude::*;
/// # #[dialect(name = "grid")]
/// # pub struct Grid;
/// #[op(dialect = Grid, name = "tile", format = "custom<MixedList>($sizes, $static_sizes) attr-dict")]
/// pub struct TileOp {
///     sizes: Vec<Operand<Index>>,
///     static_sizes: Attr<DenseI64ArrayAttr>,
/// }
///
/// let mut ir = Ir::new(&Context::new());
/// let module = ir.parse_module("%n = unrealized_conversion_cast to index\n grid.tile [%n, 4]")?;
/// let tile = module.walk(&ir).find_map(|op| op.cast::<TileOp>(&ir)).unwrap();
/// let mut sizes = MixedList::new(tile.static_sizes(&ir).values(&ir), tile.sizes(&ir));
/// assert_eq!(sizes.nth(1), Some(Mixed::Constant(4)));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct MixedList<'a> {
    numbers: &'a [i64],
    values: Values<'a>,
}

impl<'a> MixedList<'a> {
    /// The list of `numbers`, with the next of `values` for each that is [`DYNAMIC`].
    pub fn new(numbers: &'a [i64], values: Values<'a>) -> Self {
        Self { numbers, values }
    }

    /// Its constants, with [`DYNAMIC`] for each value.
    pub fn numbers(&self) -> &'a [i64] {
        self.numbers
    }

    /// Fails unless it has `length` items, and one value for each dynamic one. `noun` says what an
    /// item is, such as `offset`.
    pub fn verify(&self, noun: &str, length: usize) -> Result<()> {
        let (items, dynamic) = (self.numbers.len(), super::dynamic_count(self.numbers));
        ensure!(items == length, "it needs {}, but has {items}", counted(length, noun));
        ensure!(
            self.values.len() == dynamic,
            "it has {}, but {} for them",
            counted(dynamic, &format!("dynamic {noun}")),
            counted(self.values.len(), "operand")
        );
        Ok(())
    }

    /// Reads `[%a, 1]`, for `custom<MixedList>($operands, $numbers)`.
    pub fn parse(p: &mut Parser<'_>) -> Result<(Vec<OperandName>, DenseI64ArrayAttr)> {
        parse_between(p, "[", "]")
    }

    /// Writes `[%a, 1]`, for `custom<MixedList>($operands, $numbers)`.
    pub fn print(p: &mut Printer<'_>, values: Values<'_>, numbers: DenseI64ArrayAttr) {
        p.print(("[", MixedList::new(numbers.values(p.ir()), values), "]"));
    }
}

impl Iterator for MixedList<'_> {
    type Item = Mixed;

    fn next(&mut self) -> Option<Mixed> {
        let number = *self.numbers.split_off_first()?;
        let value = (number == DYNAMIC).then(|| self.values.next()).flatten();
        Some(value.map_or(Mixed::Constant(number), Mixed::Value))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.numbers.len(), Some(self.numbers.len()))
    }
}

impl ExactSizeIterator for MixedList<'_> {}

impl Print for MixedList<'_> {
    fn print_to(&self, p: &mut Printer<'_>) {
        p.list(self.clone());
    }
}

/// The custom directive for a [`MixedList`] in parentheses.
pub struct MixedTuple(());

impl MixedTuple {
    /// Reads `(%a, 1)`.
    pub fn parse(p: &mut Parser<'_>) -> Result<(Vec<OperandName>, DenseI64ArrayAttr)> {
        parse_between(p, "(", ")")
    }

    /// Writes `(%a, 1)`.
    pub fn print(p: &mut Printer<'_>, values: Values<'_>, numbers: DenseI64ArrayAttr) {
        p.print(("(", MixedList::new(numbers.values(p.ir()), values), ")"));
    }
}

fn parse_between(
    p: &mut Parser<'_>,
    open: &str,
    close: &str,
) -> Result<(Vec<OperandName>, DenseI64ArrayAttr)> {
    let mut names = Vec::new();
    let numbers = p.delimited(open, close, |p| match p.at_operand() {
        true => p.operand().map(|name| names.push(name)).map(|()| DYNAMIC),
        false => p.integer(),
    })?;
    Ok((names, DenseI64ArrayAttr::get(p, &numbers)))
}
