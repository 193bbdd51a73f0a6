//! Finding symbols by name.

use crate::builtin::{StringAttr, SymbolRefAttr};
use crate::def::DefinedOp;
use crate::util::HashMap;
use crate::{Diagnostic, EditIr, InsertPoint, Ir, Op, Result};

const NAME_ATTR: &str = "sym_name";

/// Who may refer to a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Visibility {
    /// Anyone, also outside the IR at hand.
    Public,
    /// Only ops in its symbol table.
    Private,
    /// Only the IR at hand, also from outer tables.
    Nested,
}

impl Visibility {
    pub(crate) const ATTR: &str = "sym_visibility";

    /// How it is written.
    pub fn word(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Nested => "nested",
        }
    }

    /// Whether only ops in `root` can refer to a symbol inside it that has this visibility.
    pub(crate) fn is_hidden_within(self, root: Op, ir: &Ir) -> bool {
        self == Self::Private || (self == Self::Nested && root.parent(ir).is_none())
    }

    pub(crate) fn from_word(word: &[u8]) -> Option<Self> {
        [Self::Public, Self::Private, Self::Nested]
            .into_iter()
            .find(|each| each.word().as_bytes() == word)
    }
}

impl Op {
    /// The name of the symbol that it defines.
    pub fn symbol_name(self, ir: &Ir) -> Option<StringAttr> {
        self.attr(ir, NAME_ATTR)?.cast()
    }

    /// Names the symbol that it defines. [`SymbolTable::rename`] changes the references too.
    pub fn set_symbol_name(self, ir: &mut impl EditIr, name: StringAttr) -> Result<()> {
        let ir = ir.ir_mut();
        self.set_symbol_attr(ir, NAME_ATTR, Some(name))
    }

    /// Who may refer to the symbol that it defines.
    pub fn visibility(self, ir: &Ir) -> Visibility {
        let word = self.attr(ir, Visibility::ATTR).and_then(|attr| attr.cast::<StringAttr>());
        word.and_then(|word| Visibility::from_word(word.bytes(ir))).unwrap_or(Visibility::Public)
    }

    /// Changes who may refer to the symbol that it defines.
    pub fn set_visibility(self, ir: &mut impl EditIr, visibility: Visibility) -> Result<()> {
        let ir = ir.ir_mut();
        let word =
            (visibility != Visibility::Public).then(|| StringAttr::get(ir, visibility.word()));
        self.set_symbol_attr(ir, Visibility::ATTR, word)
    }

    /// These attributes are inherent in the ops that declare them, and discardable in the rest.
    fn set_symbol_attr(self, ir: &mut Ir, name: &str, value: Option<StringAttr>) -> Result<()> {
        let is_declared = self.def(ir).is_some_and(|def| def.inherent(name.as_bytes()).is_some());
        match (is_declared || self.inherent_attr(ir, name).is_some(), value) {
            (true, Some(value)) => self.set_inherent_attr(ir, name, value)?,
            (true, None) => self.remove_inherent_attr(ir, name)?,
            (false, Some(value)) => self.set_discardable_attr(ir, name, value),
            (false, None) => _ = self.remove_discardable_attr(ir, name),
        }
        Ok(())
    }

    /// Whether it is unregistered and shaped like a symbol table, so that no one can say what the
    /// references inside it mean.
    pub(crate) fn might_hide_symbols(self, ir: &Ir) -> bool {
        self.regions(ir).len() == 1 && self.dialect(ir).is_none()
    }

    /// The symbol table that it is or is in, unless an op that could be another comes first.
    pub fn nearest_symbol_table(self, ir: &Ir) -> Option<Op> {
        let outward = std::iter::once(self).chain(self.ancestors(ir));
        outward.take_while(|op| !op.might_hide_symbols(ir)).find(|op| op.flags(ir).symbol_table)
    }
}

/// The symbols directly inside one op, by name.
///
/// ```
/// # use isogloss::prelude::*;
/// let mut ir = Ir::new(&Context::new());
/// let module = ir.parse_module("module @a {}\nmodule @b {}")?;
/// let mut table = SymbolTable::new(&ir, module)?;
/// let copy = table.lookup(StringAttr::get(&ir, "a")).unwrap().deep_clone(&mut ir, &mut Mapping::new());
/// assert_eq!(table.insert(&mut ir, copy)?.text(&ir), "a_0");
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Debug)]
pub struct SymbolTable {
    op: Op,
    symbols: HashMap<StringAttr, Op>,
    next_suffix: u64,
}

impl SymbolTable {
    /// Indexes the symbols of `op`.
    ///
    /// # Errors
    /// If two symbols have one name.
    pub fn new(ir: &Ir, op: impl Into<Op>) -> Result<Self> {
        let (table, repeat) = Self::index(ir, op.into());
        let Some((first, second, name)) = repeat else { return Ok(table) };
        let error = second.error(
            ir,
            format_args!("the symbol {} is defined twice", SymbolRefAttr::get(ir, name, &[])),
        );
        Err(error.note_at(first.location(ir), "the first definition is here"))
    }

    /// The table of the first symbol of each name, and the first clash.
    pub(crate) fn index(ir: &Ir, op: Op) -> (Self, Option<(Op, Op, StringAttr)>) {
        ir.require_contents(op);
        let (mut symbols, mut repeat) = (HashMap::default(), None);
        for symbol in op.regions(ir).flat_map(|region| region.ops(ir)) {
            if let Some(name) = symbol.symbol_name(ir) {
                let first = *symbols.entry(name).or_insert(symbol);
                repeat = repeat.or((first != symbol).then_some((first, symbol, name)));
            }
        }
        (Self { op, symbols, next_suffix: 0 }, repeat)
    }

    /// The op that holds the symbols.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The symbol of this name.
    pub fn lookup(&self, name: StringAttr) -> Option<Op> {
        self.symbols.get(&name).copied()
    }

    /// Adds a symbol, and returns its name, which gets a suffix if it is taken.
    ///
    /// An op that is not in the table's block yet goes to its end, before any terminator.
    ///
    /// # Errors
    /// If the op has no name, or the table no block.
    pub fn insert(&mut self, ir: &mut Ir, symbol: Op) -> Result<StringAttr> {
        let wanted =
            symbol.symbol_name(ir).ok_or_else(|| symbol.error(ir, "it has no symbol name"))?;
        let block = self.op.regions(ir).find_map(|region| region.entry(ir));
        let block = block.ok_or_else(|| self.op.error(ir, "it has no block for symbols"))?;
        let mut name = wanted;
        while self.lookup(name).is_some_and(|holder| holder != symbol) {
            name = StringAttr::get(
                ir,
                [wanted.bytes(ir), format!("_{}", self.next_suffix).as_bytes()].concat(),
            );
            self.next_suffix += 1;
        }
        symbol.set_symbol_name(ir, name)?;
        if symbol.block(ir) != Some(block) {
            let terminator = block.last_op(ir).filter(|last| last.flags(ir).terminator);
            symbol.move_to(ir, terminator.map_or(InsertPoint::End(block), InsertPoint::Before));
        }
        self.symbols.insert(name, symbol);
        Ok(name)
    }

    /// Forgets a symbol, and leaves its op where it is.
    pub fn remove(&mut self, ir: &Ir, symbol: Op) {
        if let Some(name) = symbol.symbol_name(ir).filter(|name| self.lookup(*name) == Some(symbol))
        {
            self.symbols.remove(&name);
        }
    }

    /// Forgets a symbol, and erases its op.
    #[track_caller]
    pub fn erase(&mut self, ir: &mut Ir, symbol: Op) {
        self.remove(ir, symbol);
        symbol.erase(ir);
    }

    /// Renames a symbol and every reference to it, also from outer tables.
    ///
    /// # Errors
    /// If the name is taken or not all references can be found. Nothing is then changed.
    pub fn rename(&mut self, ir: &mut Ir, symbol: Op, name: StringAttr) -> Result<()> {
        if self.lookup(name).is_some_and(|holder| holder != symbol) {
            return Err(symbol.error(
                ir,
                format_args!("the name {} is taken", SymbolRefAttr::get(ir, name, &[])),
            ));
        }
        symbol.replace_symbol_uses(ir, name, self.op.ancestors(ir).last().unwrap_or(self.op))?;
        self.remove(ir, symbol);
        self.symbols.insert(name, symbol);
        symbol.set_symbol_name(ir, name)
    }
}

/// Resolves references, indexing each symbol table when it is first needed.
#[derive(Debug, Default)]
pub struct SymbolTables {
    tables: HashMap<Op, SymbolTable>,
    /// For ops with regions, so that deep nesting is climbed once.
    nearest: HashMap<Op, Option<Op>>,
}

impl SymbolTables {
    /// Tables that have looked at nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The table of `op`. Edit symbols through it, or it goes out of date.
    pub fn table(&mut self, ir: &Ir, op: Op) -> &mut SymbolTable {
        self.tables.entry(op).or_insert_with(|| SymbolTable::index(ir, op).0)
    }

    pub(crate) fn remember(&mut self, table: SymbolTable) {
        self.tables.insert(table.op, table);
    }

    /// The symbol that `reference` names, starting in the symbol table `table`.
    pub fn lookup_in(
        &mut self,
        ir: &Ir,
        table: impl Into<Op>,
        reference: SymbolRefAttr,
    ) -> Option<Op> {
        reference.path(ir).try_fold(table.into(), |op, name| {
            op.flags(ir).symbol_table.then(|| self.table(ir, op).lookup(name))?
        })
    }

    /// The symbol that `reference` names, as `user` sees it.
    pub fn lookup(&mut self, ir: &Ir, user: impl Into<Op>, reference: SymbolRefAttr) -> Option<Op> {
        let table = self.table_around(ir, user.into())?;
        self.lookup_in(ir, table, reference)
    }

    /// As [`Self::lookup`], for a [`SymbolUser`](crate::interfaces::SymbolUser) that needs a `T`.
    ///
    /// # Errors
    /// If there is no such symbol, or it is another op.
    pub fn resolve<T: DefinedOp>(
        &mut self,
        ir: &Ir,
        user: impl Into<Op>,
        reference: SymbolRefAttr,
    ) -> Result<T> {
        let found = self.lookup(ir, user, reference).and_then(|symbol| symbol.cast(ir));
        found.ok_or_else(|| {
            Diagnostic::error(format!("there is no '{}' named {reference}", T::def().name()))
        })
    }

    fn table_around(&mut self, ir: &Ir, user: Op) -> Option<Op> {
        let (mut climbed, mut outward) =
            (Vec::new(), std::iter::once(user).chain(user.ancestors(ir)));
        let table = outward.find_map(|op| {
            if op.flags(ir).symbol_table || op.might_hide_symbols(ir) {
                return Some(op.nearest_symbol_table(ir));
            }
            climbed.extend((op != user).then_some(op));
            self.nearest.get(&op).copied()
        });
        self.nearest.extend(climbed.into_iter().map(|op| (op, table.flatten())));
        table.flatten()
    }
}
