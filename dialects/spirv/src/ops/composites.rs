use super::*;

/// Makes a composite from its members, or a vector from shorter ones.
#[op(dialect = Spirv, name = "CompositeConstruct", facts(Opcode::OpCompositeConstruct),
     traits(Pure),
     format = "$constituents attr-dict `:` `(` type($constituents) `)` `->` type($result)")]
pub struct CompositeConstructOp {
    constituents: Vec<Operand<SpirvType>>,
    result: OpResult<Composite>,
}

#[implement]
impl Verify for CompositeConstructOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (ty, parts) = (self.result(ir).ty(ir), self.constituents(ir).types());
        if !ty.is::<VectorType>() {
            return check_members(ty, parts, ir);
        }
        let element = ty.element_or_self(ir);
        let fits = |part: Type| {
            part == element || (part.is::<VectorType>() && part.element_or_self(ir) == element)
        };
        let count: u64 = parts.clone().map(|part| lanes(part, ir)).sum();
        ensure!(
            parts.clone().all(fits) && count == lanes(ty, ir),
            "{} do not make {ty}",
            listed(parts)
        );
        Ok(())
    }
}

/// Checks that `parts` are the types of a composite's members. One fills a cooperative matrix.
pub(crate) fn check_members(
    ty: Type,
    parts: impl ExactSizeIterator<Item = Type>,
    cx: &Context,
) -> Result<()> {
    let count = if ty.is::<CooperativeMatrixType>() { Some(1) } else { member_count(ty, cx) };
    let Some(count) = count else { bail!("{ty} has no fixed number of members") };
    ensure!(
        parts.len() as u64 == count,
        "{ty} needs {}, not {}",
        counted(count as usize, "member"),
        parts.len()
    );
    for (index, part) in parts.enumerate() {
        let Some(member) = member_type(ty, index, cx) else {
            bail!("{ty} is no composite of SPIR-V")
        };
        check_type(&format!("member {index}"), part, member)?;
    }
    Ok(())
}

/// One member of a composite, at any depth.
#[op(dialect = Spirv, name = "CompositeExtract", facts(Opcode::OpCompositeExtract),
     traits(Pure, InSpecConstant),
     format = "$composite `` $indices attr-dict `:` type($composite)")]
pub struct CompositeExtractOp {
    composite: Operand<Composite>,
    indices: Attr<I32Array>,
    #[inferred]
    result: OpResult<SpirvType>,
}

#[implement]
impl InferTypes for CompositeExtractOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        let indices = op.attr(ir, "indices").and_then(|attr| I32Array::read(attr, ir));
        let ([composite], Some(indices)) = (op.operands(), indices) else {
            bail!("it needs a composite, and indices of type i32");
        };
        Ok(vec![nested_member(composite.ty(ir), indices, ir)?])
    }
}

/// A composite with one member replaced, at any depth.
#[op(dialect = Spirv, name = "CompositeInsert", facts(Opcode::OpCompositeInsert),
     traits(Pure, InSpecConstant),
     format = "$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)")]
pub struct CompositeInsertOp {
    object: Operand<SpirvType>,
    composite: Operand<Composite>,
    indices: Attr<I32Array>,
    #[ty(composite)]
    result: OpResult,
}

#[implement]
impl Verify for CompositeInsertOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let member = nested_member(self.composite(ir).ty(ir), self.indices(ir), ir)?;
        check_type("its object", self.object(ir).ty(ir), member)
    }
}

fn nested_member(composite: Type, indices: ArrayAttr, cx: &Context) -> Result<Type> {
    ensure!(!indices.elements(cx).is_empty(), "it needs at least one index");
    i32_values(indices, cx).try_fold(composite, |ty, index| {
        let is_within = member_count(ty, cx).is_none_or(|count| (index as u64) < count);
        let member = member_type(ty, index as usize, cx).filter(|_| is_within);
        member.ok_or_else(|| Diagnostic::error(format!("{ty} has no member {index}")))
    })
}

/// The element of a vector at a computed place.
#[op(dialect = Spirv, name = "VectorExtractDynamic", facts(Opcode::OpVectorExtractDynamic),
     traits(Pure), format = "$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)")]
pub struct VectorExtractDynamicOp {
    vector: Operand<Vector<Scalar>>,
    index: Operand<Integer>,
    #[ty(element_of(vector))]
    result: OpResult,
}

/// A vector with the element at a computed place replaced.
#[op(dialect = Spirv, name = "VectorInsertDynamic", facts(Opcode::OpVectorInsertDynamic),
     traits(Pure),
     format = "$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)")]
pub struct VectorInsertDynamicOp {
    vector: Operand<Vector<Scalar>>,
    #[ty(element_of(vector))]
    component: Operand,
    index: Operand<Integer>,
    #[ty(vector)]
    result: OpResult,
}

/// Picks elements from two vectors laid end to end; -1 picks an undefined one.
#[op(dialect = Spirv, name = "VectorShuffle", facts(Opcode::OpVectorShuffle),
     traits(Pure, SameOperandsAndResultElementType),
     format = "attr-dict $components $lhs `,` $rhs `:` type($lhs) `,` type($rhs) `->` type($result)")]
pub struct VectorShuffleOp {
    lhs: Operand<Vector<Scalar>>,
    rhs: Operand<Vector<Scalar>>,
    components: Attr<I32Array>,
    result: OpResult<Vector<Scalar>>,
}

#[implement]
impl Verify for VectorShuffleOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (picks, result) = (i32_values(self.components(ir), ir), self.result(ir).ty(ir));
        ensure!(
            picks.clone().count() as u64 == lanes(result, ir),
            "it needs one component for each element of {result}"
        );
        let offered: u64 = self.operands(ir).types().map(|ty| lanes(ty, ir)).sum();
        for pick in picks {
            ensure!(
                pick == -1 || (pick as u64) < offered,
                "it picks element {pick} of only {offered}"
            );
        }
        Ok(())
    }
}

/// The same value under a new id, which can have decorations of its own.
#[op(dialect = Spirv, name = "CopyObject", facts(Opcode::OpCopyObject), traits(Pure),
     format = "$operand attr-dict `:` type($operand)")]
pub struct CopyObjectOp {
    operand: Operand<SpirvType>,
    #[ty(operand)]
    result: OpResult,
}

/// The same members in a type with another layout.
#[op(dialect = Spirv, name = "CopyLogical", facts(Opcode::OpCopyLogical),
     requires(MinVersion(V1_4)), traits(Pure),
     format = "$operand attr-dict `:` type($operand) `to` type($result)")]
pub struct CopyLogicalOp {
    operand: Operand<Composite>,
    result: OpResult<Composite>,
}

#[implement]
impl Verify for CopyLogicalOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (from, to) = from_and_to(**self, ir);
        let is_alike = from.def() == to.def() && member_count(from, ir) == member_count(to, ir);
        ensure!(is_alike, "{from} and {to} must differ only in their layouts");
        Ok(())
    }
}
