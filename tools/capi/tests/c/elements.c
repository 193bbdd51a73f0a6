/* The constant tensors of BuiltinAttributes.h. */

#include "common.h"

#define DENSE(Name, Element, text) \
  do { \
    static Element values[] = {1, 0, 100, 7}; \
    MlirType shape = type("tensor<2x2x" text ">"); \
    MlirAttribute dense = mlirDenseElementsAttr##Name##Get(shape, 4, values); \
    MlirAttribute resource = mlirUnmanagedDense##Name##ResourceElementsAttrGet(shape, S("blob"), 4, values); \
    SHOW(dense), SHOW(mlirDenseElementsAttrGet##Name##Value(dense, 2)); \
    SHOW(resource), SHOW(mlirDense##Name##ResourceElementsAttrGetValue(resource, 2)); \
  } while (0)

#define SPLAT(Name, Element, text) \
  do { \
    DENSE(Name, Element, text); \
    MlirAttribute splat = mlirDenseElementsAttr##Name##SplatGet(type("vector<9x" text ">"), 1); \
    SHOW(splat), SHOW(mlirDenseElementsAttrGet##Name##SplatValue(splat)); \
    SHOW(mlirDenseElementsAttrGet##Name##Value(splat, 8)); \
  } while (0)

static void typed(void) {
  SPLAT(Bool, int, "i1");
  SPLAT(Int8, int8_t, "i8");
  SPLAT(UInt8, uint8_t, "ui8");
  DENSE(Int16, int16_t, "si16");
  DENSE(UInt16, uint16_t, "ui16");
  SPLAT(Int32, int32_t, "i32");
  SPLAT(UInt32, uint32_t, "ui32");
  SPLAT(Int64, int64_t, "i64");
  SPLAT(UInt64, uint64_t, "ui64");
  SPLAT(Float, float, "f32");
  SPLAT(Double, double, "f64");
  uint16_t halves[] = {0x3c00, 0x4000};
  SHOW(mlirDenseElementsAttrFloat16Get(type("tensor<2xf16>"), 2, halves));
  SHOW(mlirDenseElementsAttrBFloat16Get(type("tensor<2xbf16>"), 2, halves));
  SHOW(mlirDenseElementsAttrGetIndexValue(attr("dense<[4, 5]> : tensor<2xindex>"), 1));
  SHOW(mlirDenseElementsAttrInt32Get(type("tensor<0xi32>"), 0, NULL));
}

static void describe(const char *text, intptr_t rank, uint64_t *place) {
  MlirAttribute it = attr(text);
  SAY("%s: %d %d %d %d %d\n", text, mlirAttributeIsAElements(it), mlirAttributeIsADenseElements(it),
      mlirAttributeIsADenseIntElements(it), mlirAttributeIsADenseFPElements(it),
      mlirAttributeIsASparseElements(it));
  SHOW(mlirElementsAttrGetNumElements(it)), SHOW(mlirElementsAttrIsValidIndex(it, rank, place));
  SHOW(mlirElementsAttrIsValidIndex(it, 2, (uint64_t[]){0, 9}));
  SHOW(mlirElementsAttrGetValue(it, rank, place));
}

static void generic(void) {
  describe("dense<[[1, 2], [3, 4]]> : tensor<2x2xindex>", 2, (uint64_t[]){1, 0});
  describe("dense<2.5> : tensor<f16>", 0, NULL);
  describe("dense<[true, false]> : tensor<2xi1>", 1, (uint64_t[]){1});
  describe("dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>", 1, (uint64_t[]){1});
  describe("dense<[\"a\", \"b\"]> : tensor<2x!ext.s>", 1, (uint64_t[]){1});
  describe("sparse<[[0, 1]], [5.0]> : tensor<2x2xf32>", 2, (uint64_t[]){0, 1});
  describe("sparse<[[0, 1]], [5]> : tensor<2x2xi32>", 2, (uint64_t[]){1, 1});
  MlirAttribute floats[] = {attr("1.0 : f32"), attr("2.0 : f32")}, words[] = {attr("\"a\""), attr("\"b\"")};
  MlirAttribute pair = mlirDenseElementsAttrGet(type("tensor<2xf32>"), 2, floats);
  SHOW(pair), SHOW(mlirDenseElementsAttrIsSplat(pair)), SHOW(mlirAttributeGetType(pair));
  SHOW(mlirTypeIDEqual(mlirAttributeGetTypeID(pair), mlirDenseIntOrFPElementsAttrGetTypeID()));
  SHOW(((const float *)mlirDenseElementsAttrGetRawData(pair))[1]);
  SHOW(mlirDenseElementsAttrReshapeGet(pair, type("tensor<2x1xf32>")));
  SHOW(mlirDenseElementsAttrGet(type("tensor<2x!ext.s>"), 2, words));
  SHOW(mlirDenseElementsAttrGetSplatValue(mlirDenseElementsAttrSplatGet(type("tensor<3xi4>"), attr("-2 : i4"))));
  MlirAttribute strings = mlirDenseElementsAttrStringGet(type("tensor<2x!ext.s>"), 2, (MlirStringRef[]){S("x"), S("x")});
  SHOW(strings), SHOW(mlirDenseElementsAttrIsSplat(strings));
  SHOW(mlirDenseElementsAttrGetStringSplatValue(strings)), SHOW(mlirDenseElementsAttrGetStringValue(strings, 1));
  uint8_t raw[] = {5, 1, 2, 3};
  SHOW(mlirDenseElementsAttrRawBufferGet(type("tensor<2xi16>"), 4, raw));
  SHOW(mlirDenseElementsAttrRawBufferGet(type("tensor<2xi16>"), 2, raw));
  SHOW(mlirDenseElementsAttrRawBufferGet(type("tensor<2xi16>"), 3, raw));
  SHOW(mlirDenseElementsAttrRawBufferGet(type("tensor<3xi1>"), 1, raw));
  MlirAttribute sparse = mlirSparseElementsAttribute(type("tensor<9xf32>"), attr("dense<[[1], [4]]> : tensor<2x1xi64>"), pair);
  SHOW(sparse), SHOW(mlirSparseElementsAttrGetIndices(sparse)), SHOW(mlirSparseElementsAttrGetValues(sparse));
  SHOW(mlirTypeIDEqual(mlirAttributeGetTypeID(sparse), mlirSparseElementsAttrGetTypeID()));
}

static void release(void *label, const void *data, size_t size, size_t alignment) {
  SAY("released %s: %zu bytes, aligned to %zu\n", (char *)label, size, alignment);
  free((void *)data);
}

static void unmanaged(void) {
  int32_t *data = calloc(2, sizeof *data);
  MlirAttribute resource =
      mlirUnmanagedDenseResourceElementsAttrGet(type("tensor<2xi32>"), S("mine"), data, 8, 8, true, release, "it");
  data[1] = 42;
  SHOW(mlirAttributeIsADenseResourceElements(resource)), SHOW(mlirAttributeIsADenseElements(resource));
  SHOW(mlirDenseInt32ResourceElementsAttrGetValue(resource, 1));
  MlirOperation module = parse("");
  mlirOperationSetAttributeByName(module, S("ext.data"), resource);
  SHOW(module);
  mlirOperationDestroy(module);
}

int main(void) {
  open_context();
  typed();
  generic();
  unmanaged();
  DO(mlirContextDestroy(cx));
}
