use super::*;

#[op_family(dialect = Spirv, traits(Pure, Multiplies),
            format = "operands attr-dict `:` type(operands) `->` type($result)")]
struct Product {}

/// The product of two matrices.
#[op(family = Product, name = "MatrixTimesMatrix", facts(Opcode::OpMatrixTimesMatrix),
     requires(Capabilities(&[Capability::Matrix])))]
pub struct MatrixTimesMatrixOp {
    lhs: Operand<Matrix>,
    rhs: Operand<Matrix>,
    result: OpResult<Matrix>,
}

/// The product of a matrix and a column.
#[op(family = Product, name = "MatrixTimesVector", facts(Opcode::OpMatrixTimesVector),
     requires(Capabilities(&[Capability::Matrix])))]
pub struct MatrixTimesVectorOp {
    matrix: Operand<Matrix>,
    vector: Operand<Vector<Float>>,
    result: OpResult<Vector<Float>>,
}

/// The product of a row and a matrix.
#[op(family = Product, name = "VectorTimesMatrix", facts(Opcode::OpVectorTimesMatrix),
     requires(Capabilities(&[Capability::Matrix])))]
pub struct VectorTimesMatrixOp {
    vector: Operand<Vector<Float>>,
    matrix: Operand<Matrix>,
    result: OpResult<Vector<Float>>,
}

/// The product of a column and a row.
#[op(family = Product, name = "OuterProduct", facts(Opcode::OpOuterProduct),
     requires(Capabilities(&[Capability::Matrix])))]
pub struct OuterProductOp {
    column: Operand<Vector<Float>>,
    row: Operand<Vector<Float>>,
    result: OpResult<Matrix>,
}

rules! {
    fn Multiplies(op, ir) {
        let (lhs, rhs, result) = (op.operand(ir, 0).ty(ir), op.operand(ir, 1).ty(ir), op.result(ir, 0).ty(ir));
        let form = |ty: Type, is_row: bool| match ty.cast::<MatrixType>() {
            Some(matrix) => (matrix.rows(ir).into(), matrix.columns(ir).into(), matrix.element(ir)),
            None if is_row => (1, lanes(ty, ir), ty.element_or_self(ir)),
            None => (lanes(ty, ir), 1, ty.element_or_self(ir)),
        };
        let takes_row = rhs.is::<MatrixType>();
        let (rows, inner, element) = form(lhs, takes_row);
        let (other_inner, columns, other_element) = form(rhs, !lhs.is::<MatrixType>());
        ensure!((inner, element) == (other_inner, other_element), "it cannot multiply {lhs} by {rhs}");
        ensure!(form(result, takes_row) == (rows, columns, element), "its result must have {rows} by {columns} of {element}, but is {result}");
    }
}

/// Scales each element of a matrix.
#[op(dialect = Spirv, name = "MatrixTimesScalar", facts(Opcode::OpMatrixTimesScalar),
     requires(Capabilities(&[Capability::Matrix])), traits(Pure),
     format = "operands attr-dict `:` type($matrix) `,` type($scalar)")]
pub struct MatrixTimesScalarOp {
    matrix: Operand<AnyOf<(Matrix, CooperativeMatrix)>>,
    #[ty(matrix_element(matrix))]
    scalar: Operand<Component>,
    #[ty(matrix)]
    result: OpResult,
}

fn matrix_element(ty: Type, cx: &Context) -> Option<Type> {
    Some(first_member(ty, cx)?.element_or_self(cx))
}

/// Swaps a matrix's rows and columns.
#[op(dialect = Spirv, name = "Transpose", facts(Opcode::OpTranspose),
     requires(Capabilities(&[Capability::Matrix])), traits(Pure),
     format = "$matrix attr-dict `:` type($matrix) `->` type($result)")]
pub struct TransposeOp {
    matrix: Operand<Matrix>,
    #[ty(transposed(matrix))]
    result: OpResult<Matrix>,
}

fn transposed(ty: Type, cx: &Context) -> Option<Type> {
    let matrix = ty.cast::<MatrixType>()?;
    let row = VectorType::fixed(cx, &[matrix.columns(cx).into()], matrix.element(cx));
    Some(*MatrixType::get(cx, matrix.rows(cx), row))
}

/// How many elements of a cooperative matrix each invocation holds.
#[op(dialect = Spirv, name = "KHR.CooperativeMatrixLength",
     facts(Opcode::OpCooperativeMatrixLengthKHR),
     requires(Extensions(&[Extension::SPV_KHR_cooperative_matrix]),
              Capabilities(&[Capability::CooperativeMatrixKHR])),
     traits(Pure), format = "attr-dict `:` $cooperative_matrix_type")]
pub struct KhrCooperativeMatrixLengthOp {
    cooperative_matrix_type: Attr<TypeAttrOf<CooperativeMatrix>>,
    result: OpResult<I32>,
}

/// Reads a cooperative matrix.
#[op(dialect = Spirv, name = "KHR.CooperativeMatrixLoad", facts(Opcode::OpCooperativeMatrixLoadKHR),
     requires(Extensions(&[Extension::SPV_KHR_cooperative_matrix]),
              Capabilities(&[Capability::CooperativeMatrixKHR])),
     format = "$pointer `,` $stride `,` $matrix_layout (`,` $memory_operand^)? (`,` $alignment^)?
               attr-dict `:` type(operands) `->` type($result)")]
pub struct KhrCooperativeMatrixLoadOp {
    pointer: Operand<Pointer>,
    matrix_layout: Attr<CooperativeMatrixLayout>,
    stride: Operand<Integer>,
    memory_operand: Option<Attr<MemoryAccess>>,
    alignment: Option<Attr<I32Attr>>,
    result: OpResult<CooperativeMatrix>,
}

/// Writes a cooperative matrix.
#[op(dialect = Spirv, name = "KHR.CooperativeMatrixStore",
     facts(Opcode::OpCooperativeMatrixStoreKHR),
     requires(Extensions(&[Extension::SPV_KHR_cooperative_matrix]),
              Capabilities(&[Capability::CooperativeMatrixKHR])),
     format = "$pointer `,` $object `,` $stride `,` $matrix_layout (`,` $memory_operand^)?
               (`,` $alignment^)? attr-dict `:` type(operands)")]
pub struct KhrCooperativeMatrixStoreOp {
    pointer: Operand<Pointer>,
    object: Operand<CooperativeMatrix>,
    matrix_layout: Attr<CooperativeMatrixLayout>,
    stride: Operand<Integer>,
    memory_operand: Option<Attr<MemoryAccess>>,
    alignment: Option<Attr<I32Attr>>,
}

#[implement(KhrCooperativeMatrixLoadOp, KhrCooperativeMatrixStoreOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let pointee = pointer_type(self.pointer(ir), ir).pointee(ir);
        let is_plain = Scalar::accepts(pointee, ir) || pointee.is::<VectorType>();
        ensure!(is_plain, "it must point to a scalar or a vector, not {pointee}");
        let is_load = !self.results(ir).is_empty();
        let refused = if is_load {
            MemoryAccess::MakePointerAvailable
        } else {
            MemoryAccess::MakePointerVisible
        };
        ensure!(
            !self.memory_operand(ir).unwrap_or_default().contains(refused),
            "it cannot be {refused}"
        );
        check_alignment(self.memory_operand(ir), self.alignment(ir))
    }
}

/// `a * b + c`, on cooperative matrices.
#[op(dialect = Spirv, name = "KHR.CooperativeMatrixMulAdd",
     facts(Opcode::OpCooperativeMatrixMulAddKHR),
     requires(Extensions(&[Extension::SPV_KHR_cooperative_matrix]),
              Capabilities(&[Capability::CooperativeMatrixKHR])),
     traits(Pure),
     format = "$a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` type($a) `,` type($b) `->` type($c)")]
pub struct KhrCooperativeMatrixMulAddOp {
    a: Operand<CooperativeMatrix>,
    b: Operand<CooperativeMatrix>,
    c: Operand<CooperativeMatrix>,
    matrix_operands: Option<Attr<CooperativeMatrixOperands>>,
    #[ty(c)]
    result: OpResult,
}

#[implement]
impl Verify for KhrCooperativeMatrixMulAddOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        use CooperativeMatrixUse::*;
        let matrix = |value: Value| CooperativeMatrixType::try_from(value.ty(ir));
        let all @ [a, b, c] = [matrix(self.a(ir))?, matrix(self.b(ir))?, matrix(self.c(ir))?];
        let is_in_order = all.map(|each| each.usage(ir)) == [MatrixA, MatrixB, MatrixAcc];
        ensure!(is_in_order, "its operands must be a MatrixA, a MatrixB and a MatrixAcc");
        ensure!(
            all.iter().all(|each| each.scope(ir) == a.scope(ir)),
            "its operands must have one scope"
        );
        let (left, right) = (a.shape(ir), b.shape(ir));
        ensure!(
            left[1] == right[0] && c.shape(ir) == [left[0], right[1]],
            "the sizes of {a}, {b} and {c} do not fit"
        );
        let is_integer = all.iter().all(|each| each.element(ir).is::<IntegerType>());
        ensure!(
            is_integer || self.matrix_operands(ir).is_none(),
            "only matrices of integers take matrix operands"
        );
        Ok(())
    }
}
