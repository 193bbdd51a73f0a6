//! Types of any kind, and the builtin ones that have no shape.

use isogloss::number::FloatFormat;

use super::prelude::*;

/// Reads a type or attribute. Its own text stands for the file in a diagnostic.
pub(super) fn parse<T>(
    s: &Scope,
    text: &[u8],
    read: fn(&isogloss::Context, &str) -> isogloss::Result<T>,
) -> isogloss::Result<T> {
    let result = std::str::from_utf8(text).map_err(|_| Diagnostic::error("the text is not UTF-8"));
    result.and_then(|text| read(s, text)).map_err(|error| {
        let (line, column) = error.position().map_or((1, 1), |at| (at.line, at.column));
        let moved = Diagnostic::error(error.message()).at(Location::file(
            s,
            super::locations::file_name(text),
            line,
            column,
        ));
        error.notes().iter().fold(moved, |moved, note| moved.note(note.message()))
    })
}

fn integer(width: c_uint, signedness: Signedness) -> isogloss::Result<IntegerType> {
    ensure!(
        width <= IntegerType::MAX_WIDTH,
        "an integer type has at most {} bits",
        IntegerType::MAX_WIDTH
    );
    Ok(IntegerType::new(width, signedness))
}

identities! { MlirType: mlirTypeEqual mlirTypeGetContext; }

printers! { _s;
    mlirTypePrint / mlirTypeDump(MlirType, "<<NULL TYPE>>") |ty| ty.to_string();
}

kinds! { MlirType, true;
    IntegerType: mlirTypeIsAInteger, id mlirIntegerTypeGetTypeID "integer", name mlirIntegerTypeGetName "integer";
    IndexType: mlirTypeIsAIndex, id mlirIndexTypeGetTypeID "index", name mlirIndexTypeGetName "index";
    FloatType: mlirTypeIsAFloat;
    NoneType: mlirTypeIsANone, id mlirNoneTypeGetTypeID "none", name mlirNoneTypeGetName "none";
    ComplexType: mlirTypeIsAComplex, id mlirComplexTypeGetTypeID "complex", name mlirComplexTypeGetName "complex";
    TupleType: mlirTypeIsATuple, id mlirTupleTypeGetTypeID "tuple", name mlirTupleTypeGetName "tuple";
    FunctionType: mlirTypeIsAFunction, id mlirFunctionTypeGetTypeID "function", name mlirFunctionTypeGetName "function";
    OpaqueType: mlirTypeIsAOpaque, id mlirOpaqueTypeGetTypeID "opaque", name mlirOpaqueTypeGetName "opaque";
}

macro_rules! floats {
    ($($format:ident $name:literal $is:ident $get:ident $id:ident $get_name:ident;)*) => {$(
        scoped! { s;
            #[doc = concat!(" Whether it is `", $name, "`.")]
            fn $is(ty: MlirType) -> bool { ty.cast() == Some(FloatType::new(FloatFormat::$format)) }
            #[doc = concat!(" The type `", $name, "`.")]
            fn $get(context: MlirContext) -> MlirType { FloatType::new(FloatFormat::$format) }
        }
        plain! {
            /// The id of this kind.
            fn $id() -> MlirTypeID { MlirTypeID::of_float(FloatFormat::$format) }
        }
        kind_name!($get_name, $name);
    )*};
}

floats! {
    F4E2M1FN "f4E2M1FN" mlirTypeIsAFloat4E2M1FN mlirFloat4E2M1FNTypeGet
        mlirFloat4E2M1FNTypeGetTypeID mlirFloat4E2M1FNTypeGetName;
    F6E2M3FN "f6E2M3FN" mlirTypeIsAFloat6E2M3FN mlirFloat6E2M3FNTypeGet
        mlirFloat6E2M3FNTypeGetTypeID mlirFloat6E2M3FNTypeGetName;
    F6E3M2FN "f6E3M2FN" mlirTypeIsAFloat6E3M2FN mlirFloat6E3M2FNTypeGet
        mlirFloat6E3M2FNTypeGetTypeID mlirFloat6E3M2FNTypeGetName;
    F8E5M2 "f8E5M2" mlirTypeIsAFloat8E5M2 mlirFloat8E5M2TypeGet
        mlirFloat8E5M2TypeGetTypeID mlirFloat8E5M2TypeGetName;
    F8E4M3 "f8E4M3" mlirTypeIsAFloat8E4M3 mlirFloat8E4M3TypeGet
        mlirFloat8E4M3TypeGetTypeID mlirFloat8E4M3TypeGetName;
    F8E4M3FN "f8E4M3FN" mlirTypeIsAFloat8E4M3FN mlirFloat8E4M3FNTypeGet
        mlirFloat8E4M3FNTypeGetTypeID mlirFloat8E4M3FNTypeGetName;
    F8E5M2FNUZ "f8E5M2FNUZ" mlirTypeIsAFloat8E5M2FNUZ mlirFloat8E5M2FNUZTypeGet
        mlirFloat8E5M2FNUZTypeGetTypeID mlirFloat8E5M2FNUZTypeGetName;
    F8E4M3FNUZ "f8E4M3FNUZ" mlirTypeIsAFloat8E4M3FNUZ mlirFloat8E4M3FNUZTypeGet
        mlirFloat8E4M3FNUZTypeGetTypeID mlirFloat8E4M3FNUZTypeGetName;
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" mlirTypeIsAFloat8E4M3B11FNUZ mlirFloat8E4M3B11FNUZTypeGet
        mlirFloat8E4M3B11FNUZTypeGetTypeID mlirFloat8E4M3B11FNUZTypeGetName;
    F8E3M4 "f8E3M4" mlirTypeIsAFloat8E3M4 mlirFloat8E3M4TypeGet
        mlirFloat8E3M4TypeGetTypeID mlirFloat8E3M4TypeGetName;
    F8E8M0FNU "f8E8M0FNU" mlirTypeIsAFloat8E8M0FNU mlirFloat8E8M0FNUTypeGet
        mlirFloat8E8M0FNUTypeGetTypeID mlirFloat8E8M0FNUTypeGetName;
    BF16 "bf16" mlirTypeIsABF16 mlirBF16TypeGet mlirBFloat16TypeGetTypeID mlirBF16TypeGetName;
    F16 "f16" mlirTypeIsAF16 mlirF16TypeGet mlirFloat16TypeGetTypeID mlirF16TypeGetName;
    F32 "f32" mlirTypeIsAF32 mlirF32TypeGet mlirFloat32TypeGetTypeID mlirF32TypeGetName;
    F64 "f64" mlirTypeIsAF64 mlirF64TypeGet mlirFloat64TypeGetTypeID mlirF64TypeGetName;
    TF32 "tf32" mlirTypeIsATF32 mlirTF32TypeGet mlirFloatTF32TypeGetTypeID mlirTF32TypeGetName;
}

scoped! { s;
    /// Reads a type. Null on an error.
    fn mlirTypeParseGet(context: MlirContext, text: MlirStringRef) -> MlirType {
        parse(s, text, isogloss::Context::parse_type)?
    }
    /// The id of its kind.
    fn mlirTypeGetTypeID(ty: MlirType) -> MlirTypeID { MlirTypeID::of_type(ty) }
    /// The dialect that declares its kind.
    fn mlirTypeGetDialect(ty: MlirType) -> MlirDialect { ty.def().dialect() }

    /// The signless integer type of this width.
    fn mlirIntegerTypeGet(context: MlirContext, width: c_uint) -> MlirType { integer(width, Signedness::Signless)? }
    /// The signed one.
    fn mlirIntegerTypeSignedGet(context: MlirContext, width: c_uint) -> MlirType { integer(width, Signedness::Signed)? }
    /// The unsigned one.
    fn mlirIntegerTypeUnsignedGet(context: MlirContext, width: c_uint) -> MlirType {
        integer(width, Signedness::Unsigned)?
    }
    /// Its number of bits.
    fn mlirIntegerTypeGetWidth(ty: MlirType as IntegerType) -> c_uint { ty.width() }
    /// Whether each op decides its sign.
    fn mlirIntegerTypeIsSignless(ty: MlirType as IntegerType) -> bool { ty.signedness() == Signedness::Signless }
    /// Whether it is signed.
    fn mlirIntegerTypeIsSigned(ty: MlirType as IntegerType) -> bool { ty.signedness() == Signedness::Signed }
    /// Whether it is unsigned.
    fn mlirIntegerTypeIsUnsigned(ty: MlirType as IntegerType) -> bool { ty.signedness() == Signedness::Unsigned }
    /// The type `index`.
    fn mlirIndexTypeGet(context: MlirContext) -> MlirType { Type::INDEX }
    /// Its number of bits.
    fn mlirFloatTypeGetWidth(ty: MlirType as FloatType) -> c_uint { ty.width() }
    /// The type `none`.
    fn mlirNoneTypeGet(context: MlirContext) -> MlirType { Type::NONE }

    /// The type of complex numbers with such parts.
    fn mlirComplexTypeGet(element: MlirType) -> MlirType { ComplexType::try_get(s, element)? }
    /// The type of each part.
    fn mlirComplexTypeGetElementType(ty: MlirType as ComplexType) -> MlirType { ty.element(s) }

    /// The tuple of these types.
    fn mlirTupleTypeGet(context: MlirContext, count: isize, elements: *const MlirType [count]) -> MlirType {
        TupleType::get(s, &elements)
    }
    /// How many types it has.
    fn mlirTupleTypeGetNumTypes(ty: MlirType as TupleType) -> isize { ty.elements(s).len() }
    /// One of them.
    fn mlirTupleTypeGetType(ty: MlirType as TupleType, position: isize) -> MlirType { *nth(ty.elements(s), position)? }

    /// The signature with these inputs and results.
    fn mlirFunctionTypeGet(
        context: MlirContext, input_count: isize, inputs: *const MlirType [input_count],
        result_count: isize, results: *const MlirType [result_count],
    ) -> MlirType {
        FunctionType::get(s, &inputs, &results)
    }
    /// How many inputs it has.
    fn mlirFunctionTypeGetNumInputs(ty: MlirType as FunctionType) -> isize { ty.inputs(s).len() }
    /// How many results it has.
    fn mlirFunctionTypeGetNumResults(ty: MlirType as FunctionType) -> isize { ty.results(s).len() }
    /// One input.
    fn mlirFunctionTypeGetInput(ty: MlirType as FunctionType, position: isize) -> MlirType {
        *nth(ty.inputs(s), position)?
    }
    /// One result.
    fn mlirFunctionTypeGetResult(ty: MlirType as FunctionType, position: isize) -> MlirType {
        *nth(ty.results(s), position)?
    }

    /// A type of an unregistered dialect, kept as text.
    fn mlirOpaqueTypeGet(context: MlirContext, dialect: MlirStringRef, data: MlirStringRef) -> MlirType {
        OpaqueType::try_get(s, &String::from_utf8_lossy(dialect), data)?
    }
    /// The name of that dialect.
    fn mlirOpaqueTypeGetDialectNamespace(ty: MlirType as OpaqueType) -> MlirStringRef {
        MlirStringRef::interned(s, ty.dialect(s))
    }
    /// That text.
    fn mlirOpaqueTypeGetData(ty: MlirType as OpaqueType) -> MlirStringRef { MlirStringRef::interned(s, ty.data(s)) }
}
