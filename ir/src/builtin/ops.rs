//! The builtin ops.

use crate::prelude::*;

/// A container for ops, with a symbol table. It is the usual root of a file.
#[op(dialect = Builtin, name = "module", default_dialect = "builtin",
     traits(AffineScope, IsolatedFromAbove, NoRegionArguments, HasSymbolTable, NoTerminator, SingleBlock, GraphRegions),
     format = "($sym_name^)? attr-dict-with-keyword $body")]
pub struct ModuleOp {
    /// Its name, if it is a symbol.
    sym_name: Option<Attr<SymbolNameAttr>>,
    /// Who may refer to it.
    sym_visibility: Option<Attr<StringAttr>>,
    /// Its ops, in any order.
    #[blocks(1)]
    body: Region,
}

impl ModuleOp {
    /// Creates an empty module, in no block.
    pub fn create(ir: &mut Ir, location: Location) -> Self {
        let module = Self(ir.create_op(Self::build().into_state(ir), location));
        module.body(ir).add_block(ir);
        module
    }

    /// The block of its body.
    ///
    /// # Panics
    /// If it has none, and so would not verify.
    #[track_caller]
    pub fn block(self, ir: &Ir) -> Block {
        self.body(ir).entry(ir).expect("a module has a block")
    }
}

#[implement]
impl Symbol for ModuleOp {
    fn may_be_unnamed(&self) -> bool {
        true
    }
}

#[implement]
impl Verify for ModuleOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        for attr in self.discardable_attrs(ir) {
            ensure!(
                attr.dialect_name(ir).is_some(),
                "the attribute {} needs a dialect prefix",
                attr.name
            );
        }
        Ok(())
    }
}

/// Stands for a conversion between types that a later step must supply or remove.
#[op(dialect = Builtin, name = "unrealized_conversion_cast", traits(Pure),
     format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")]
pub struct UnrealizedConversionCastOp {
    /// The values in their old types.
    inputs: Vec<Operand>,
    /// The values in their new types.
    outputs: Vec<OpResult>,
}

#[implement]
impl Verify for UnrealizedConversionCastOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(!self.outputs(ir).is_empty(), "it needs at least one result");
        Ok(())
    }
}

/// A cast to the same types, or back to those before another cast, changes nothing.
#[implement]
impl Fold for UnrealizedConversionCastOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let earlier = self.inputs(f).get(0)?.defined_by::<Self>(f);
        let earlier = earlier.filter(|earlier| earlier.outputs(f).eq(self.inputs(f)));
        let mut sources = [self.inputs(f)].into_iter().chain(earlier.map(|cast| cast.inputs(f)));
        sources.find(|values| values.types().eq(self.outputs(f).types())).map(Iterator::collect)
    }
}
