//! Constants that the environment can change before a module runs.

use super::*;

/// A scalar that the environment can set by its `spec_id`.
#[op(dialect = Spirv, name = "SpecConstant", traits(InModule))]
pub struct SpecConstantOp {
    sym_name: Attr<SymbolNameAttr>,
    default_value: Attr<AnyAttr>,
}

impl SpecConstantOp {
    /// The number by which the environment knows it, which is a discardable attribute.
    pub fn spec_id(self, ir: &Ir) -> Option<i64> {
        self.attr(ir, "spec_id")?.cast::<IntegerAttr>()?.to_i64(ir)
    }
}

#[implement]
impl Verify for SpecConstantOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(self.spec_id(ir).is_none_or(|id| id >= 0), "its spec_id cannot be negative");
        let value = self.default_value(ir);
        let is_scalar = (value.is::<IntegerAttr>() || value.is::<FloatAttr>())
            && value.ty(ir).is_some_and(|ty| Scalar::accepts(ty, ir));
        ensure!(is_scalar, "its default must be {}, but is {value}", Scalar::describe());
        Ok(())
    }
}

#[implement]
impl OpSyntax for SpecConstantOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (name, id) =
            (p.symbol_name()?, parse_clause(p, "spec_id", |p| p.parse::<IntegerAttr>())?);
        p.expect("=")?;
        let (constant, mut attrs) = (Self::build(name, p.parse::<Attribute>()?), p.attr_dict()?);
        attrs.extend(id.map(|id| NamedAttr::new(p, "spec_id", id)));
        constant.into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(" ");
        p.symbol_name(self.sym_name(p));
        self.spec_id(p).into_iter().for_each(|id| p.print((" spec_id(", id, ")")));
        p.print((" = ", self.default_value(p)));
        let id = if self.spec_id(p).is_some() { "spec_id" } else { "" };
        p.attr_dict(**self, &["sym_name", "default_value", id]);
    }
}

#[op_family(dialect = Spirv, traits(InModule))]
struct Computed {
    sym_name: Attr<SymbolNameAttr>,
    #[attr(rename = "type")]
    value_type: Attr<TypeAttrOf<SpirvType>>,
}

/// A composite of named constants.
#[op(family = Computed, name = "SpecConstantComposite",
     format = "$sym_name ` ` `(` custom<SymbolList>($constituents) `)` attr-dict `:` $value_type")]
pub struct SpecConstantCompositeOp {
    constituents: Attr<Symbols>,
}

#[implement]
impl SymbolUser for SpecConstantCompositeOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let parts = constant_types(**self, self.constituents(ir), ir, symbols)?;
        check_members(self.value_type(ir), parts.into_iter(), ir)
    }
}

/// A composite that has one named constant throughout.
#[op(family = Computed, name = "EXT.SpecConstantCompositeReplicate",
     requires(Extensions(&[Extension::SPV_EXT_replicated_composites]),
              Capabilities(&[Capability::ReplicatedCompositesEXT])),
     format = "$sym_name ` ` `(` $constituent `)` attr-dict `:` $value_type")]
pub struct ExtSpecConstantCompositeReplicateOp {
    constituent: Attr<SymbolRefAttr>,
}

#[implement]
impl SymbolUser for ExtSpecConstantCompositeReplicateOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let Some(member) = first_member(self.value_type(ir), ir) else {
            bail!("its type must be a composite")
        };
        check_type(
            "its constituent",
            constant_type(**self, self.constituent(ir), ir, symbols)?,
            member,
        )
    }
}

/// What one instruction makes of named constants, and of any literals after them.
#[op(family = Computed, name = "SpecConstantExpression",
     format = "$sym_name `=` $opcode `(` custom<SymbolList>($arguments) `)` `` custom<MoreIntegers>($literals)
               attr-dict `:` $value_type")]
pub struct SpecConstantExpressionOp {
    opcode: Attr<Opcode>,
    arguments: Attr<Symbols>,
    literals: Attr<I32Array>,
}

#[implement]
impl SymbolUser for SpecConstantExpressionOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        constant_types(**self, self.arguments(ir), ir, symbols).map(drop)
    }
}

#[implement(
    GlobalConstantOp,
    SpecConstantOp,
    SpecConstantCompositeOp,
    ExtSpecConstantCompositeReplicateOp,
    SpecConstantExpressionOp
)]
impl Symbol for _ {}

/// The type of the constant that a name in `user` refers to.
pub(super) fn constant_type(
    user: Op,
    name: SymbolRefAttr,
    ir: &Ir,
    symbols: &mut SymbolTables,
) -> Result<Type> {
    let ty =
        symbols.lookup(ir, user, name).and_then(|symbol| match symbol.cast::<SpecConstantOp>(ir) {
            Some(scalar) => scalar.default_value(ir).ty(ir),
            None if symbol.is::<GlobalVariableOp>(ir) || symbol.dialect(ir) != user.dialect(ir) => {
                None
            }
            None => attr_of::<TypeAttrOf<AnyType>>(symbol, "type", ir),
        });
    ty.ok_or_else(|| Diagnostic::error(format!("there is no constant {name}")))
}

pub(super) fn constant_types(
    user: Op,
    names: ArrayAttr,
    ir: &Ir,
    symbols: &mut SymbolTables,
) -> Result<Vec<Type>> {
    names
        .elements(ir)
        .iter()
        .map(|name| constant_type(user, (*name).try_into()?, ir, symbols))
        .collect()
}

/// The value of a named constant.
#[op(dialect = Spirv, name = "mlir.referenceof", traits(Pure),
     format = "$spec_const attr-dict `:` type($result)")]
pub struct ReferenceOfOp {
    spec_const: Attr<FlatSymbolRefAttr>,
    result: OpResult<SpirvType>,
}

#[implement]
impl SymbolUser for ReferenceOfOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        check_type(
            "its result",
            self.result(ir).ty(ir),
            constant_type(**self, self.spec_const(ir), ir, symbols)?,
        )
    }
}

/// Runs its one op on constants when the module is specialized.
#[op(dialect = Spirv, name = "SpecConstantOperation",
     traits(Pure, InFunction, SingleBlockImplicitTerminator<YieldOp>))]
pub struct SpecConstantOperationOp {
    #[blocks(1)]
    body: Region,
    result: OpResult,
}

impl SpecConstantOperationOp {
    /// The op that it runs.
    pub fn wrapped(self, ir: &Ir) -> Op {
        self.body(ir).ops(ir).next().expect("a valid one holds an op")
    }
}

#[implement]
impl Verify for SpecConstantOperationOp {
    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        ensure!(self.body(ir).ops(ir).count() == 2, "it must hold one op and a spirv.mlir.yield");
        let wrapped = self.wrapped(ir);
        ensure!(
            wrapped.has_trait::<InSpecConstant>(ir),
            "'{}' cannot compute a constant",
            wrapped.name(ir)
        );
        let is_constant =
            |op: Op| op.is::<ConstantOp>(ir) || op.is::<ReferenceOfOp>(ir) || op.is::<Self>(ir);
        ensure!(
            wrapped.operands(ir).all(|operand| operand.defining_op(ir).is_some_and(is_constant)),
            "the operands of its op must be constants"
        );
        Ok(())
    }
}

#[implement]
impl OpSyntax for SpecConstantOperationOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        p.expect("wraps")?;
        let body = p.create_region();
        let block = body.add_block(p);
        let wrapped = p.generic_form(block)?;
        let Some(value) = wrapped.results(p).get(0) else { bail!("its op must have a result") };
        let (location, attrs) = (wrapped.location(p), p.attr_dict()?);
        p.set_op_location(location);
        let b = &mut Builder::at(InsertPoint::End(block), p);
        b.set_location(location);
        YieldOp::build(value).insert(b);
        Self::build(value.ty(p)).body(body).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(" wraps ");
        p.generic_form(self.wrapped(p));
        p.attr_dict(**self, &[]);
    }

    fn fits(&self, ir: &Ir) -> bool {
        let (value, end) = (self.wrapped(ir).results(ir).get(0), self.wrapped(ir).next(ir));
        self.body(ir).arguments(ir).is_empty()
            && value.is_some_and(|value| value.ty(ir) == self.result(ir).ty(ir))
            && end.is_some_and(|end| {
                end.operands(ir).eq(value) && end.discardable_attrs(ir).is_empty()
            })
    }
}

/// Gives a `spirv.SpecConstantOperation` its result.
#[op(dialect = Spirv, name = "mlir.yield",
     traits(Pure, Terminator, HasParent<SpecConstantOperationOp>),
     format = "attr-dict $value `:` type($value)")]
pub struct YieldOp {
    value: Operand,
}
