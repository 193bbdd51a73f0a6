/* BuiltinTypes.h. */

#include "common.h"

#define KIND(text, Is, Id, Name) \
  (SAY("%s: %d %d %d %s\n", text, mlirTypeIsA##Is(type(text)), mlirTypeIsA##Is(type("f128")), \
       mlirTypeIDEqual(mlirTypeGetTypeID(type(text)), mlir##Id##TypeGetTypeID()), \
       mlir##Name##TypeGetName().data))
#define SAME(text, Name) KIND(text, Name, Name, Name)
#define FLOAT(text, Name, Id) (KIND(text, Name, Id, Name), SHOW(mlir##Name##TypeGet(cx)))
#define SMALL(Bits) FLOAT("f" #Bits, Float##Bits, Float##Bits)

static void kinds(void) {
  SAME("i7", Integer), SAME("index", Index), SAME("none", None), SAME("complex<f32>", Complex);
  SAME("vector<2xf32>", Vector), SAME("tensor<2xf32>", RankedTensor);
  SAME("tensor<*xf32>", UnrankedTensor), SAME("memref<2xf32>", MemRef);
  SAME("memref<*xf32>", UnrankedMemRef), SAME("tuple<>", Tuple), SAME("() -> ()", Function);
  SAME("!ext.t", Opaque);
  SMALL(4E2M1FN), SMALL(6E2M3FN), SMALL(6E3M2FN), SMALL(8E5M2), SMALL(8E4M3), SMALL(8E4M3FN);
  SMALL(8E5M2FNUZ), SMALL(8E4M3FNUZ), SMALL(8E4M3B11FNUZ), SMALL(8E3M4), SMALL(8E8M0FNU);
  FLOAT("bf16", BF16, BFloat16), FLOAT("f16", F16, Float16), FLOAT("f32", F32, Float32);
  FLOAT("f64", F64, Float64), FLOAT("tf32", TF32, FloatTF32);
  SHOW(mlirTypeIDEqual(mlirFloat16TypeGetTypeID(), mlirFloat32TypeGetTypeID()));
}

static void unshaped(void) {
  SHOW(type("i32 i32"));
  SHOW(type("nonsense"));
  mlirTypeDump((MlirType){NULL});
  mlirTypeDump(mlirIntegerTypeGet(cx, 0));
  SHOW(mlirIntegerTypeGetWidth(mlirIntegerTypeSignedGet(cx, 9)));
  SHOW(mlirIntegerTypeIsSigned(type("si9")) + 2 * mlirIntegerTypeIsSignless(type("si9")));
  SHOW(mlirIntegerTypeIsUnsigned(mlirIntegerTypeUnsignedGet(cx, 1)));
  SHOW(mlirTypeIsAFloat(type("f80")));
  SHOW(mlirFloatTypeGetWidth(type("f6E2M3FN")));
  SHOW(mlirFloatTypeGetWidth(type("tf32")));
  SHOW(mlirComplexTypeGetElementType(mlirComplexTypeGet(type("f16"))));
  MlirType parts[] = {mlirIndexTypeGet(cx), mlirNoneTypeGet(cx), type("i1")};
  MlirType tuple = mlirTupleTypeGet(cx, 3, parts), function = mlirFunctionTypeGet(cx, 2, parts, 1, parts + 2);
  SHOW(tuple), SHOW(mlirTupleTypeGetNumTypes(tuple)), SHOW(mlirTupleTypeGetType(tuple, 1));
  SHOW(function), SHOW(mlirFunctionTypeGetNumInputs(function));
  SHOW(mlirFunctionTypeGetNumResults(function)), SHOW(mlirFunctionTypeGetInput(function, 1));
  SHOW(mlirFunctionTypeGetResult(function, 0)), SHOW(mlirFunctionTypeGet(cx, 0, NULL, 0, NULL));
  MlirType opaque = mlirOpaqueTypeGet(cx, S("ext"), S("a b"));
  SHOW(opaque), SHOW(mlirOpaqueTypeGetDialectNamespace(opaque)), SHOW(mlirOpaqueTypeGetData(opaque));
  SHOW(mlirTypeGetDialect(opaque)), SHOW(mlirTypeGetDialect(type("!spirv.array<2 x f32>")));
}

static void strides(const char *text) {
  int64_t each[2] = {0, 0}, offset = 0;
  SAY("%s\n", text);
  SHOW(mlirMemRefTypeGetLayout(type(text))), SHOW(mlirMemRefTypeGetAffineMap(type(text)));
  MlirLogicalResult found = mlirMemRefTypeGetStridesAndOffset(type(text), each, &offset);
  SHOW(found), SHOW(each[0]), SHOW(each[1]), SHOW(offset);
}

static void shaped(void) {
  MlirType f32 = type("f32"), none = type("none");
  MlirAttribute null = mlirAttributeGetNull();
  int64_t fixed[] = {2, 3}, open[] = {mlirShapedTypeGetDynamicSize(), 3};
  bool scalable[] = {false, true};
  MlirType vector = mlirVectorTypeGetScalable(2, fixed, scalable, f32);
  MlirType tensor = mlirRankedTensorTypeGet(2, open, f32, attr("\"packed\""));
  SHOW(vector), SHOW(mlirVectorTypeIsScalable(vector)), SHOW(mlirVectorTypeIsDimScalable(vector, 0));
  SHOW(mlirVectorTypeGet(0, NULL, f32)), SHOW(mlirVectorTypeGetChecked(nowhere(), 2, open, f32));
  SHOW(mlirVectorTypeGetScalableChecked(nowhere(), 2, fixed, scalable, none));
  SHOW(tensor), SHOW(mlirRankedTensorTypeGetEncoding(tensor)), SHOW(mlirTypeIsATensor(tensor));
  SHOW(mlirRankedTensorTypeGetEncoding(mlirRankedTensorTypeGetChecked(nowhere(), 2, fixed, f32, null)));
  SHOW(mlirRankedTensorTypeGetChecked(nowhere(), 2, fixed, none, null));
  SHOW(mlirUnrankedTensorTypeGet(f32)), SHOW(mlirUnrankedTensorTypeGetChecked(nowhere(), none));
  SHOW(mlirTypeIsAShaped(tensor) + 2 * mlirTypeIsAShaped(f32)), SHOW(mlirShapedTypeGetElementType(tensor));
  SHOW(mlirShapedTypeHasRank(type("tensor<*xf32>"))), SHOW(mlirShapedTypeGetRank(tensor));
  SHOW(mlirShapedTypeHasStaticShape(tensor)), SHOW(mlirShapedTypeHasStaticShape(vector));
  SHOW(mlirShapedTypeIsDynamicDim(tensor, 0)), SHOW(mlirShapedTypeIsStaticDim(tensor, 0));
  SHOW(mlirShapedTypeGetDimSize(tensor, 0)), SHOW(mlirShapedTypeIsDynamicSize(-1));
  SHOW(mlirShapedTypeIsStaticSize(open[0])), SHOW(mlirShapedTypeIsStaticStrideOrOffset(-1));
  SHOW(mlirShapedTypeIsDynamicStrideOrOffset(mlirShapedTypeGetDynamicStrideOrOffset()));
  SHOW(mlirMemRefTypeGet(f32, 2, open, attr("strided<[?, 1]>"), attr("3")));
  SHOW(mlirMemRefTypeGetChecked(nowhere(), f32, 2, open, attr("strided<[1]>"), null));
  SHOW(mlirMemRefTypeGetMemorySpace(mlirMemRefTypeContiguousGet(f32, 2, fixed, attr("0"))));
  SHOW(mlirMemRefTypeContiguousGetChecked(nowhere(), none, 2, fixed, null));
  SHOW(mlirUnrankedMemrefGetMemorySpace(mlirUnrankedMemRefTypeGet(f32, attr("4"))));
  SHOW(mlirUnrankedMemRefTypeGetChecked(nowhere(), f32, attr("[]")));
  strides("memref<2x3xf32>");
  strides("memref<?x?xf32, strided<[?, 2], offset: ?>>");
  strides("memref<4x4xf32, strided<[8, 1], offset: 5>>");
  strides("memref<4x4xf32, affine_map<(i, j) -> (j, i)>>");
}

int main(void) {
  open_context();
  kinds();
  unshaped();
  shaped();
  mlirContextDestroy(cx);
}
