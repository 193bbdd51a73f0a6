use super::*;

/// Any value of a type.
#[op(dialect = Spirv, name = "Undef", traits(Pure), format = "attr-dict `:` type($result)")]
pub struct UndefOp {
    result: OpResult<SpirvType>,
}

/// A fixed scalar, vector, array or cooperative matrix.
#[op(dialect = Spirv, name = "Constant", traits(ConstantLike, Pure))]
pub struct ConstantOp {
    value: Attr<AnyAttr>,
    result: OpResult<SpirvType>,
}

impl ConstantOp {
    /// Inserts an integer, or a vector that has it in every element.
    ///
    /// # Panics
    /// If `ty` is not of integers.
    #[track_caller]
    pub fn integer(ty: Type, value: i64, b: &mut Builder<'_>) -> Value {
        let attr = Attribute::filled_int(b, ty, value).expect("the type is of integers");
        Self::build(attr, ty).insert(b).result(b)
    }
}

/// The integer that a `spirv.Constant` gives.
pub(crate) fn constant_index(value: Value, ir: &Ir) -> Option<i64> {
    value.defined_by::<ConstantOp>(ir).and(value.constant_i64(ir))
}

#[implement]
impl Verify for ConstantOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_constant(self.value(ir), self.result(ir).ty(ir), ir)
    }
}

pub(crate) fn check_constant(value: Attribute, ty: Type, cx: &Context) -> Result<()> {
    if let Some(elements) = value.cast::<ArrayAttr>() {
        let Some(array) = ty.cast::<ArrayType>() else {
            bail!("a list makes a !spirv.array, not {ty}")
        };
        let check = |each: &Attribute| {
            isogloss::with_stack(|| check_constant(*each, array.element(cx), cx))
        };
        return elements.elements(cx).iter().try_for_each(check);
    }
    let (dense, is_number) =
        (value.cast::<DenseElementsAttr>(), value.is::<IntegerAttr>() || value.is::<FloatAttr>());
    let is_known = is_number || dense.is_some() || value.is::<SparseElementsAttr>();
    let Some(own) = value.ty(cx).filter(|_| is_known) else {
        bail!("{value} cannot be a constant")
    };
    if ty.is::<CooperativeMatrixType>() {
        ensure!(
            dense.is_some_and(|dense| dense.is_splat(cx)),
            "a constant cooperative matrix has one value throughout"
        );
    }
    if is_number || own == ty || !ty.is::<ArrayType>() {
        return check_type("its result", ty, own);
    }
    let (mut element, mut count) = (ty, 1u64);
    while let Some(array) = element.cast::<ArrayType>() {
        (element, count) = (array.element(cx), count.saturating_mul(array.count(cx).into()));
    }
    let given = cx.cast::<dyn ShapedType>(own).and_then(|shaped| shaped.element_count(cx));
    ensure!(
        (own.element_or_self(cx), given) == (element, Some(count)),
        "the elements of {own} do not fill {ty}"
    );
    Ok(())
}

/// Reads an attribute, and its type if that is not the attribute's own.
fn parse_constant(p: &mut Parser<'_>) -> Result<(Attribute, Type)> {
    let value: Attribute = p.parse()?;
    let own = value.ty(p).filter(|own| !own.is_tensor() && *own != Type::NONE && !p.at(":"));
    Ok((value, own.map_or_else(|| parse_colon_type(p), Ok)?))
}

fn print_constant(p: &mut Printer<'_>, value: Attribute, ty: Type) {
    p.print(value);
    if value.ty(p) != Some(ty) {
        p.print((" : ", ty));
    }
}

#[implement]
impl OpSyntax for ConstantOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let ((value, ty), attrs) = (parse_constant(p)?, p.attr_dict()?);
        Self::build(value, ty).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(" ");
        print_constant(p, self.value(p), self.result(p).ty(p));
        p.attr_dict(**self, &["value"]);
    }
}

#[implement]
impl ValueNames for ConstantOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        let (result, ty) = (self.result(ir), self.result(ir).ty(ir));
        let name = match (self.value(ir).cast::<IntegerAttr>(), ty.cast::<VectorType>()) {
            (Some(truth), _) if ty == Type::I1 => (!truth.value(ir).is_zero()).to_string(),
            (Some(int), _) => {
                format!(
                    "cst{}_{ty}",
                    int.value(ir).to_decimal(ty.signedness() != Some(Signedness::Unsigned))
                )
            }
            (_, Some(vector)) => format!("cst_vec_{}x{}", vector.shape(ir)[0], vector.element(ir)),
            _ if ty.is::<FloatType>() => format!("cst_{ty}"),
            _ => "cst".into(),
        };
        names.name(result, name);
    }
}

/// A composite that has one constant throughout.
#[op(dialect = Spirv, name = "EXT.ConstantCompositeReplicate",
     requires(Extensions(&[Extension::SPV_EXT_replicated_composites]),
              Capabilities(&[Capability::ReplicatedCompositesEXT])),
     traits(Pure), format = "` ` `[` $value `]` `:` type($result) attr-dict")]
pub struct ExtConstantCompositeReplicateOp {
    value: Attr<AnyAttr>,
    result: OpResult<Composite>,
}

impl ExtConstantCompositeReplicateOp {
    /// The type of what is repeated, which is that of a member at some depth.
    pub(crate) fn repeated_type(self, ir: &Ir) -> Option<Type> {
        let (mut value, mut counts) = (self.value(ir), Vec::new());
        while let Some(array) = value.cast::<ArrayAttr>() {
            counts.push(array.elements(ir).len() as u32);
            value = *array.elements(ir).first()?;
        }
        let wanted =
            counts.iter().rfold(value.ty(ir)?, |ty, count| *ArrayType::get(ir, *count, ty, 0));
        let members =
            std::iter::successors(Some(self.result(ir).ty(ir)), |ty| first_member(*ty, ir));
        // A struct can be its own first member.
        members.skip(1).take(isogloss::MAX_NESTING).find(|ty| *ty == wanted)
    }
}

#[implement]
impl Verify for ExtConstantCompositeReplicateOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (value, ty) = (self.value(ir), self.result(ir).ty(ir));
        ensure!(self.repeated_type(ir).is_some(), "{ty} has no members like {value}");
        Ok(())
    }
}

/// A constant with a name. Lists make any composite, and `unit` is all zeros.
#[op(dialect = Spirv, name = "GlobalConstant", traits(InModule),
     format = "$sym_name `=` custom<Typed>($value, $value_type) attr-dict")]
pub struct GlobalConstantOp {
    sym_name: Attr<SymbolNameAttr>,
    value: Attr<AnyAttr>,
    #[attr(rename = "type")]
    value_type: Attr<TypeAttrOf<SpirvType>>,
}

struct Typed;

impl Typed {
    fn parse(p: &mut Parser<'_>) -> Result<(Attribute, Type)> {
        parse_constant(p)
    }

    fn print(p: &mut Printer<'_>, value: Attribute, ty: Type) {
        print_constant(p, value, ty);
    }
}

#[implement]
impl Verify for GlobalConstantOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (mut pending, mut seen) =
            (vec![(self.value(ir), self.value_type(ir))], std::collections::HashSet::new());
        while let Some((value, ty)) = pending.pop() {
            match value.cast::<ArrayAttr>().map(|list| list.elements(ir)) {
                _ if value == Attribute::UNIT || !seen.insert((value, ty)) => {}
                Some(parts) => {
                    ensure!(
                        member_count(ty, ir) == Some(parts.len() as u64),
                        "a list of {} does not fill {ty}",
                        parts.len()
                    );
                    pending.extend(
                        parts
                            .iter()
                            .copied()
                            .zip((0..).map_while(|index| member_type(ty, index, ir))),
                    );
                }
                None => check_constant(value, ty, ir)?,
            }
        }
        Ok(())
    }
}
