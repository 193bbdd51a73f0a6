use super::*;

#[op_family(dialect = Spirv, traits(Pure), format = "$operand `:` type($operand) attr-dict")]
pub(super) struct FloatUnary {
    operand: Operand<OrVector<Float>>,
    #[ty(operand)]
    result: OpResult<OrVector<Float>>,
}

/// Rounds up to a whole number.
#[op(family = FloatUnary, name = "GL.Ceil", facts(Glsl::Ceil), requires(SHADER))]
pub struct GlCeilOp;

/// A float without its sign.
#[op(family = FloatUnary, name = "GL.FAbs", facts(Glsl::FAbs), requires(SHADER))]
pub struct GlFAbsOp;

/// -1, 0 or 1, by a float's sign.
#[op(family = FloatUnary, name = "GL.FSign", facts(Glsl::FSign), requires(SHADER))]
pub struct GlFSignOp;

/// Rounds down to a whole number.
#[op(family = FloatUnary, name = "GL.Floor", facts(Glsl::Floor), requires(SHADER))]
pub struct GlFloorOp;

/// What a float has beyond its floor.
#[op(family = FloatUnary, name = "GL.Fract", facts(Glsl::Fract), requires(SHADER))]
pub struct GlFractOp;

/// One over the square root.
#[op(family = FloatUnary, name = "GL.InverseSqrt", facts(Glsl::InverseSqrt), requires(SHADER))]
pub struct GlInverseSqrtOp;

/// Scales a vector to length 1.
#[op(family = FloatUnary, name = "GL.Normalize", facts(Glsl::Normalize), requires(SHADER))]
pub struct GlNormalizeOp;

/// Rounds to the nearest whole number, with ties either way.
#[op(family = FloatUnary, name = "GL.Round", facts(Glsl::Round), requires(SHADER))]
pub struct GlRoundOp;

/// Rounds to the nearest whole number, with ties to even.
#[op(family = FloatUnary, name = "GL.RoundEven", facts(Glsl::RoundEven), requires(SHADER))]
pub struct GlRoundEvenOp;

/// The square root.
#[op(family = FloatUnary, name = "GL.Sqrt", facts(Glsl::Sqrt), requires(SHADER))]
pub struct GlSqrtOp;

/// Rounds towards zero to a whole number.
#[op(family = FloatUnary, name = "GL.Trunc", facts(Glsl::Trunc), requires(SHADER))]
pub struct GlTruncOp;

#[op_family(dialect = Spirv, traits(Pure), format = "$operand `:` type($operand) attr-dict")]
struct ShortFloatUnary {
    operand: Operand<OrVector<ShortFloat>>,
    #[ty(operand)]
    result: OpResult<OrVector<ShortFloat>>,
}

/// The arc cosine.
#[op(family = ShortFloatUnary, name = "GL.Acos", facts(Glsl::Acos), requires(SHADER))]
pub struct GlAcosOp;

/// The inverse hyperbolic cosine.
#[op(family = ShortFloatUnary, name = "GL.Acosh", facts(Glsl::Acosh), requires(SHADER))]
pub struct GlAcoshOp;

/// The arc sine.
#[op(family = ShortFloatUnary, name = "GL.Asin", facts(Glsl::Asin), requires(SHADER))]
pub struct GlAsinOp;

/// The inverse hyperbolic sine.
#[op(family = ShortFloatUnary, name = "GL.Asinh", facts(Glsl::Asinh), requires(SHADER))]
pub struct GlAsinhOp;

/// The arc tangent.
#[op(family = ShortFloatUnary, name = "GL.Atan", facts(Glsl::Atan), requires(SHADER))]
pub struct GlAtanOp;

/// The inverse hyperbolic tangent.
#[op(family = ShortFloatUnary, name = "GL.Atanh", facts(Glsl::Atanh), requires(SHADER))]
pub struct GlAtanhOp;

/// The cosine.
#[op(family = ShortFloatUnary, name = "GL.Cos", facts(Glsl::Cos), requires(SHADER))]
pub struct GlCosOp;

/// The hyperbolic cosine.
#[op(family = ShortFloatUnary, name = "GL.Cosh", facts(Glsl::Cosh), requires(SHADER))]
pub struct GlCoshOp;

/// Radians as degrees.
#[op(family = ShortFloatUnary, name = "GL.Degrees", facts(Glsl::Degrees), requires(SHADER))]
pub struct GlDegreesOp;

/// e to a power.
#[op(family = ShortFloatUnary, name = "GL.Exp", facts(Glsl::Exp), requires(SHADER))]
pub struct GlExpOp;

/// 2 to a power.
#[op(family = ShortFloatUnary, name = "GL.Exp2", facts(Glsl::Exp2), requires(SHADER))]
pub struct GlExp2Op;

/// The natural logarithm.
#[op(family = ShortFloatUnary, name = "GL.Log", facts(Glsl::Log), requires(SHADER))]
pub struct GlLogOp;

/// The logarithm to base 2.
#[op(family = ShortFloatUnary, name = "GL.Log2", facts(Glsl::Log2), requires(SHADER))]
pub struct GlLog2Op;

/// Degrees as radians.
#[op(family = ShortFloatUnary, name = "GL.Radians", facts(Glsl::Radians), requires(SHADER))]
pub struct GlRadiansOp;

/// The sine.
#[op(family = ShortFloatUnary, name = "GL.Sin", facts(Glsl::Sin), requires(SHADER))]
pub struct GlSinOp;

/// The hyperbolic sine.
#[op(family = ShortFloatUnary, name = "GL.Sinh", facts(Glsl::Sinh), requires(SHADER))]
pub struct GlSinhOp;

/// The tangent.
#[op(family = ShortFloatUnary, name = "GL.Tan", facts(Glsl::Tan), requires(SHADER))]
pub struct GlTanOp;

/// The hyperbolic tangent.
#[op(family = ShortFloatUnary, name = "GL.Tanh", facts(Glsl::Tanh), requires(SHADER))]
pub struct GlTanhOp;

/// The place of the lowest set bit, or -1.
#[op(family = IntegerUnary, name = "GL.FindILsb", facts(Glsl::FindILsb), requires(SHADER))]
pub struct GlFindILsbOp;

/// The magnitude of a signed integer.
#[op(family = IntegerUnary, name = "GL.SAbs", facts(Glsl::SAbs), requires(SHADER))]
pub struct GlSAbsOp;

/// -1, 0 or 1, by an integer's sign.
#[op(family = IntegerUnary, name = "GL.SSign", facts(Glsl::SSign), requires(SHADER))]
pub struct GlSSignOp;

#[op_family(dialect = Spirv, traits(Pure), format = "$operand `:` type($operand) attr-dict")]
struct WordUnary {
    operand: Operand<OrVector<I32>>,
    #[ty(operand)]
    result: OpResult<OrVector<I32>>,
}

/// The place of the highest bit that differs from the sign, or -1.
#[op(family = WordUnary, name = "GL.FindSMsb", facts(Glsl::FindSMsb), requires(SHADER))]
pub struct GlFindSMsbOp;

/// The place of the highest set bit, or -1.
#[op(family = WordUnary, name = "GL.FindUMsb", facts(Glsl::FindUMsb), requires(SHADER))]
pub struct GlFindUMsbOp;

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type($lhs)")]
pub(super) struct FloatPair {
    lhs: Operand<OrVector<Float>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Float>>,
    #[ty(lhs)]
    result: OpResult<OrVector<Float>>,
}

/// The cross product.
#[op(family = FloatPair, name = "GL.Cross", facts(Glsl::Cross), requires(SHADER))]
pub struct GlCrossOp;

/// The greater float; undefined for NaN.
#[op(family = FloatPair, name = "GL.FMax", facts(Glsl::FMax), requires(SHADER))]
pub struct GlFMaxOp;

/// The lesser float; undefined for NaN.
#[op(family = FloatPair, name = "GL.FMin", facts(Glsl::FMin), requires(SHADER))]
pub struct GlFMinOp;

/// The greater float, ignoring a NaN.
#[op(family = FloatPair, name = "GL.NMax", facts(Glsl::NMax), requires(SHADER))]
pub struct GlNMaxOp;

/// The lesser float, ignoring a NaN.
#[op(family = FloatPair, name = "GL.NMin", facts(Glsl::NMin), requires(SHADER))]
pub struct GlNMinOp;

/// Mirrors a direction in the surface that has a given normal.
#[op(family = FloatPair, name = "GL.Reflect", facts(Glsl::Reflect), requires(SHADER))]
pub struct GlReflectOp;

/// 0 if the second float is below the first, and else 1.
#[op(family = FloatPair, name = "GL.Step", facts(Glsl::Step), requires(SHADER))]
pub struct GlStepOp;

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type($lhs)")]
struct ShortFloatPair {
    lhs: Operand<OrVector<ShortFloat>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<ShortFloat>>,
    #[ty(lhs)]
    result: OpResult<OrVector<ShortFloat>>,
}

/// The angle of the point whose y and x are given.
#[op(family = ShortFloatPair, name = "GL.Atan2", facts(Glsl::Atan2), requires(SHADER))]
pub struct GlAtan2Op;

/// A float to a power.
#[op(family = ShortFloatPair, name = "GL.Pow", facts(Glsl::Pow), requires(SHADER))]
pub struct GlPowOp;

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type($lhs)")]
pub(super) struct IntegerPair {
    lhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    result: OpResult<OrVector<Integer>>,
}

/// The greater signed integer.
#[op(family = IntegerPair, name = "GL.SMax", facts(Glsl::SMax), requires(SHADER))]
pub struct GlSMaxOp;

/// The lesser signed integer.
#[op(family = IntegerPair, name = "GL.SMin", facts(Glsl::SMin), requires(SHADER))]
pub struct GlSMinOp;

/// The greater unsigned integer.
#[op(family = IntegerPair, name = "GL.UMax", facts(Glsl::UMax), requires(SHADER))]
pub struct GlUMaxOp;

/// The lesser unsigned integer.
#[op(family = IntegerPair, name = "GL.UMin", facts(Glsl::UMin), requires(SHADER))]
pub struct GlUMinOp;

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type($x)")]
pub(super) struct FloatTriple {
    x: Operand<OrVector<Float>>,
    #[ty(x)]
    y: Operand<OrVector<Float>>,
    #[ty(x)]
    z: Operand<OrVector<Float>>,
    #[ty(x)]
    result: OpResult<OrVector<Float>>,
}

/// `x`, negated unless the dot product of `y` and `z` is negative.
#[op(family = FloatTriple, name = "GL.FaceForward", facts(Glsl::FaceForward), requires(SHADER))]
pub struct GlFaceForwardOp;

/// Keeps `x` between `y` and `z`, ignoring a NaN.
#[op(family = FloatTriple, name = "GL.NClamp", facts(Glsl::NClamp), requires(SHADER))]
pub struct GlNClampOp;

/// Rises smoothly from 0 to 1 as `z` goes from `x` to `y`.
#[op(family = FloatTriple, name = "GL.SmoothStep", facts(Glsl::SmoothStep), requires(SHADER))]
pub struct GlSmoothStepOp;

/// Goes the fraction `a` of the way from `x` to `y`.
#[op(dialect = Spirv, name = "GL.FMix", facts(Glsl::FMix), requires(SHADER), traits(Pure),
     format = "attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)")]
pub struct GlFMixOp {
    x: Operand<OrVector<Float>>,
    #[ty(x)]
    y: Operand,
    #[ty(x)]
    a: Operand,
    #[ty(x)]
    result: OpResult,
}

/// Reserved by the instruction set, which gives it no meaning.
#[op(dialect = Spirv, name = "GL.IMix", facts(Glsl::IMix), requires(SHADER), traits(Pure),
     format = "operands attr-dict `:` type($x)")]
pub struct GlIMixOp {
    x: Operand<OrVector<Integer>>,
    #[ty(x)]
    y: Operand,
    #[ty(x)]
    a: Operand,
    #[ty(x)]
    result: OpResult,
}

#[op_family(dialect = Spirv, traits(Pure))]
struct LooseFloat {
    x: Operand<OrVector<Float>>,
    y: Operand<OrVector<Float>>,
    z: Operand<OrVector<Float>>,
    #[inferred]
    result: OpResult<OrVector<Float>>,
}

/// Keeps the float `x` between `y` and `z`.
#[op(family = LooseFloat, name = "GL.FClamp", facts(Glsl::FClamp), requires(SHADER))]
pub struct GlFClampOp;

/// `x * y + z`.
#[op(family = LooseFloat, name = "GL.Fma", facts(Glsl::Fma), requires(SHADER))]
pub struct GlFmaOp;

#[op_family(dialect = Spirv, traits(Pure))]
struct LooseInteger {
    x: Operand<OrVector<Integer>>,
    y: Operand<OrVector<Integer>>,
    z: Operand<OrVector<Integer>>,
    #[inferred]
    result: OpResult<OrVector<Integer>>,
}

/// Keeps the signed integer `x` between `y` and `z`.
#[op(family = LooseInteger, name = "GL.SClamp", facts(Glsl::SClamp), requires(SHADER))]
pub struct GlSClampOp;

/// Keeps the unsigned integer `x` between `y` and `z`.
#[op(family = LooseInteger, name = "GL.UClamp", facts(Glsl::UClamp), requires(SHADER))]
pub struct GlUClampOp;

// MLIR lets the types of these ops differ, and then writes them all.
#[implement(GlFClampOp, GlFmaOp, GlSClampOp, GlUClampOp)]
impl InferTypes for _ {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        Ok(op.operands().iter().take(1).map(|x| x.ty(ir)).collect())
    }

    fn accepts_types(_: &[Type], _: &[Type], _: &Context) -> bool {
        true
    }
}

#[implement(GlFClampOp, GlFmaOp, GlSClampOp, GlUClampOp)]
impl OpSyntax for _ {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        parse_loose(p)
    }

    fn print(&self, p: &mut Printer<'_>) {
        print_loose(**self, p);
    }
}

fn parse_loose(p: &mut Parser<'_>) -> Result<OpState> {
    let is_in_full = p.at("(");
    let names = if is_in_full { p.delimited("(", ")", Parser::operand)? } else { p.operands()? };
    let attrs = p.attr_dict()?;
    let ty: Type = parse_colon_type(p)?;
    let (inputs, results) = match ty.cast::<FunctionType>().filter(|_| is_in_full) {
        Some(types) => (types.inputs(p).to_vec(), types.results(p).to_vec()),
        None => (vec![ty; names.len()], vec![ty]),
    };
    let mut state = p.new_state();
    state.add_operands(p.resolve_all(&names, &inputs)?);
    state.add_results(results);
    state.with_attrs(p, attrs)
}

fn print_loose(op: Op, p: &mut Printer<'_>) {
    let (operands, ty) = (op.operands(p.ir()), op.result(p, 0).ty(p));
    let is_uniform = operands.types().all(|each| each == ty);
    p.print(if is_uniform { (" ", &operands, "") } else { ("(", &operands, ")") });
    p.attr_dict(op, &[]);
    p.print(" : ");
    if is_uniform { p.print(ty) } else { p.functional_type(operands.types(), [ty].into_iter()) }
}

/// The length of a vector.
#[op(dialect = Spirv, name = "GL.Length", facts(Glsl::Length), requires(SHADER), traits(Pure),
     format = "$operand attr-dict `:` type($operand) `->` type($result)")]
pub struct GlLengthOp {
    operand: Operand<OrVector<Float>>,
    #[ty(component(operand))]
    result: OpResult<Float>,
}

/// The distance between two points.
#[op(dialect = Spirv, name = "GL.Distance", facts(Glsl::Distance), requires(SHADER), traits(Pure),
     format = "operands attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")]
pub struct GlDistanceOp {
    lhs: Operand<OrVector<Float>>,
    #[ty(lhs)]
    rhs: Operand,
    #[ty(component(lhs))]
    result: OpResult<Float>,
}

/// Bends a direction at a surface, by the ratio of two refractive indices.
#[op(dialect = Spirv, name = "GL.Refract", facts(Glsl::Refract), requires(SHADER), traits(Pure),
     format = "operands attr-dict `:` type($incident) `,` type($ratio)")]
pub struct GlRefractOp {
    incident: Operand<OrVector<Float>>,
    #[ty(incident)]
    normal: Operand,
    ratio: Operand<Float>,
    #[ty(incident)]
    result: OpResult,
}

fn component(ty: Type, cx: &Context) -> Option<Type> {
    Some(ty.element_or_self(cx))
}

/// `x` times 2 to the power `exp`.
#[op(dialect = Spirv, name = "GL.Ldexp", facts(Glsl::Ldexp), requires(SHADER),
     traits(Pure, SameOperandsShape),
     format = "attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($result)")]
pub struct GlLdexpOp {
    x: Operand<OrVector<Float>>,
    exp: Operand<OrVector<Integer>>,
    #[ty(x)]
    result: OpResult,
}

#[op_family(dialect = Spirv,
            format = "operands attr-dict `:` type($x) `,` type($other_part)")]
struct Split {
    x: Operand<OrVector<Float>>,
    #[effects(Write)]
    other_part: Operand<Pointer>,
    #[ty(x)]
    result: OpResult,
}

/// The significand of a float. It stores the exponent.
#[op(family = Split, name = "GL.Frexp", facts(Glsl::Frexp), requires(SHADER))]
pub struct GlFrexpOp;

/// The fraction of a float. It stores the whole part.
#[op(family = Split, name = "GL.Modf", facts(Glsl::Modf), requires(SHADER))]
pub struct GlModfOp;

#[op_family(dialect = Spirv, traits(Pure),
            format = "attr-dict $operand `:` type($operand) `->` type($result)")]
struct Retyping {}

/// The significand and the exponent of a float.
#[op(family = Retyping, name = "GL.FrexpStruct", facts(Glsl::FrexpStruct), requires(SHADER))]
pub struct GlFrexpStructOp {
    operand: Operand<OrVector<Float>>,
    result: OpResult<Struct>,
}

/// The fraction and the whole part of a float.
#[op(family = Retyping, name = "GL.ModfStruct", facts(Glsl::ModfStruct), requires(SHADER))]
pub struct GlModfStructOp {
    operand: Operand<OrVector<Float>>,
    result: OpResult<Struct>,
}

/// The determinant of a square matrix.
#[op(family = Retyping, name = "GL.Determinant", facts(Glsl::Determinant), requires(SHADER))]
pub struct GlDeterminantOp {
    operand: Operand<Matrix>,
    result: OpResult<Float>,
}

/// The inverse of a square matrix.
#[op(family = Retyping, name = "GL.MatrixInverse", facts(Glsl::MatrixInverse), requires(SHADER))]
pub struct GlMatrixInverseOp {
    operand: Operand<Matrix>,
    result: OpResult<Matrix>,
}

/// The `f64` whose halves are given.
#[op(family = Retyping, name = "GL.PackDouble2x32", facts(Glsl::PackDouble2x32),
     requires(Capabilities(&[Capability::Float64])))]
pub struct GlPackDouble2x32Op {
    operand: Operand<Vector<Word, 2>>,
    result: OpResult<F64>,
}

/// The halves of an `f64`.
#[op(family = Retyping, name = "GL.UnpackDouble2x32", facts(Glsl::UnpackDouble2x32),
     requires(Capabilities(&[Capability::Float64])))]
pub struct GlUnpackDouble2x32Op {
    operand: Operand<F64>,
    result: OpResult<Vector<Word, 2>>,
}

#[op_family(dialect = Spirv, traits(Pure),
            format = "attr-dict $operand `:` type($operand) `->` type($result)")]
struct Pack2 {
    operand: Operand<Vector<F32, 2>>,
    result: OpResult<I32>,
}

/// Packs 2 floats as `f16`s.
#[op(family = Pack2, name = "GL.PackHalf2x16", facts(Glsl::PackHalf2x16), requires(SHADER))]
pub struct GlPackHalf2x16Op;

/// Packs 2 floats as 16-bit fractions from -1 to 1.
#[op(family = Pack2, name = "GL.PackSnorm2x16", facts(Glsl::PackSnorm2x16), requires(SHADER))]
pub struct GlPackSnorm2x16Op;

/// Packs 2 floats as 16-bit fractions from 0 to 1.
#[op(family = Pack2, name = "GL.PackUnorm2x16", facts(Glsl::PackUnorm2x16), requires(SHADER))]
pub struct GlPackUnorm2x16Op;

#[op_family(dialect = Spirv, traits(Pure),
            format = "attr-dict $operand `:` type($operand) `->` type($result)")]
struct Unpack2 {
    operand: Operand<I32>,
    result: OpResult<Vector<F32, 2>>,
}

/// The floats for 2 packed `f16`s.
#[op(family = Unpack2, name = "GL.UnpackHalf2x16", facts(Glsl::UnpackHalf2x16), requires(SHADER))]
pub struct GlUnpackHalf2x16Op;

/// The floats for 2 packed 16-bit fractions from -1 to 1.
#[op(family = Unpack2, name = "GL.UnpackSnorm2x16", facts(Glsl::UnpackSnorm2x16), requires(SHADER))]
pub struct GlUnpackSnorm2x16Op;

/// The floats for 2 packed 16-bit fractions from 0 to 1.
#[op(family = Unpack2, name = "GL.UnpackUnorm2x16", facts(Glsl::UnpackUnorm2x16), requires(SHADER))]
pub struct GlUnpackUnorm2x16Op;

#[op_family(dialect = Spirv, traits(Pure),
            format = "attr-dict $operand `:` type($operand) `->` type($result)")]
struct Pack4 {
    operand: Operand<Vector<F32, 4>>,
    result: OpResult<I32>,
}

/// Packs 4 floats as 8-bit fractions from -1 to 1.
#[op(family = Pack4, name = "GL.PackSnorm4x8", facts(Glsl::PackSnorm4x8), requires(SHADER))]
pub struct GlPackSnorm4x8Op;

/// Packs 4 floats as 8-bit fractions from 0 to 1.
#[op(family = Pack4, name = "GL.PackUnorm4x8", facts(Glsl::PackUnorm4x8), requires(SHADER))]
pub struct GlPackUnorm4x8Op;

#[op_family(dialect = Spirv, traits(Pure),
            format = "attr-dict $operand `:` type($operand) `->` type($result)")]
struct Unpack4 {
    operand: Operand<I32>,
    result: OpResult<Vector<F32, 4>>,
}

/// The floats for 4 packed 8-bit fractions from -1 to 1.
#[op(family = Unpack4, name = "GL.UnpackSnorm4x8", facts(Glsl::UnpackSnorm4x8), requires(SHADER))]
pub struct GlUnpackSnorm4x8Op;

/// The floats for 4 packed 8-bit fractions from 0 to 1.
#[op(family = Unpack4, name = "GL.UnpackUnorm4x8", facts(Glsl::UnpackUnorm4x8), requires(SHADER))]
pub struct GlUnpackUnorm4x8Op;

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type(operands)")]
struct Interpolation {
    input: Operand<Pointer>,
    #[ty(pointee(input))]
    result: OpResult<OrVector<Float>>,
}

/// An input's value within the covered part of the pixel.
#[op(family = Interpolation, name = "GL.InterpolateAtCentroid", facts(Glsl::InterpolateAtCentroid),
     requires(Capabilities(&[Capability::InterpolationFunction])))]
pub struct GlInterpolateAtCentroidOp;

/// An input's value at one sample.
#[op(family = Interpolation, name = "GL.InterpolateAtSample", facts(Glsl::InterpolateAtSample),
     requires(Capabilities(&[Capability::InterpolationFunction])))]
pub struct GlInterpolateAtSampleOp {
    sample: Operand<Word>,
}

/// An input's value at a distance from the pixel's center.
#[op(family = Interpolation, name = "GL.InterpolateAtOffset", facts(Glsl::InterpolateAtOffset),
     requires(Capabilities(&[Capability::InterpolationFunction])))]
pub struct GlInterpolateAtOffsetOp {
    offset: Operand<Vector<F32, 2>>,
}

#[implement]
impl Verify for GlFrexpStructOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (significand, exponent) = result_pair(**self, ir)?;
        check_type("the first member of its result", significand, self.operand(ir).ty(ir))?;
        check_exponent(exponent, significand, ir)
    }
}

#[implement]
impl Verify for GlFrexpOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_exponent(pointer_type(self.other_part(ir), ir).pointee(ir), self.x(ir).ty(ir), ir)
    }
}

fn check_exponent(exponent: Type, float: Type, cx: &Context) -> Result<()> {
    ensure!(
        OrVector::<Word>::accepts(exponent, cx) && lanes(exponent, cx) == lanes(float, cx),
        "the exponent must have a 32-bit integer for each element of {float}, but is {exponent}"
    );
    Ok(())
}

#[implement]
impl Verify for GlModfStructOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let parts: [Type; 2] = result_pair(**self, ir)?.into();
        parts.into_iter().try_for_each(|part| {
            check_type("each member of its result", part, self.operand(ir).ty(ir))
        })
    }
}

#[implement]
impl Verify for GlModfOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_type(
            "the whole part",
            pointer_type(self.other_part(ir), ir).pointee(ir),
            self.x(ir).ty(ir),
        )
    }
}

#[implement]
impl Verify for GlDeterminantOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_type("its result", self.result(ir).ty(ir), square(self.operand(ir), ir)?.element(ir))
    }
}

#[implement]
impl Verify for GlMatrixInverseOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_type("its result", self.result(ir).ty(ir), *square(self.operand(ir), ir)?)
    }
}

fn square(matrix: Value, ir: &Ir) -> Result<MatrixType> {
    let ty = MatrixType::try_from(matrix.ty(ir))?;
    ensure!(ty.rows(ir) == ty.columns(ir), "its matrix must be square, but is {ty}");
    Ok(ty)
}
