/* BuiltinAttributes.h but for tensors; locations, identifiers, and complex numbers. */

#include "common.h"

#define KIND(text, Name) \
  SAY("%s: %d %d %d %s\n", text, mlirAttributeIsA##Name(attr(text)), \
      mlirAttributeIsA##Name(attr("loc(unknown)")), \
      mlirTypeIDEqual(mlirAttributeGetTypeID(attr(text)), mlir##Name##AttrGetTypeID()), \
      mlir##Name##AttrGetName().data)

static void kinds(void) {
  KIND("affine_map<() -> ()>", AffineMap), KIND("[]", Array), KIND("{}", Dictionary);
  KIND("1.0", Float), KIND("true", Integer), KIND("affine_set<(i) : (i == 0)>", IntegerSet);
  KIND("#ext.a", Opaque), KIND("\"\"", String), KIND("@a", SymbolRef), KIND("f32", Type);
  KIND("unit", Unit), KIND("strided<[]>", StridedLayout);
  SHOW(mlirFlatSymbolRefAttrGetName()), SHOW(mlirDenseResourceElementsAttrGetName());
  SHOW(attr("[1,")), SHOW(mlirAttributeGetType(attr("[]"))), SHOW(mlirAttributeGetType(attr("1")));
  SHOW(mlirAttributeGetDialect(attr("#arith.fastmath<fast>")));
  SHOW(mlirContextEqual(mlirAttributeGetContext(mlirUnitAttrGet(cx)), cx));
  mlirAttributeDump(mlirAttributeGetNull());
}

static void numbers(void) {
  SHOW(mlirIntegerAttrGet(type("i8"), 200)), SHOW(mlirIntegerAttrGet(type("ui8"), -1));
  SHOW(mlirIntegerAttrGet(type("i128"), -1)), SHOW(mlirIntegerAttrGet(type("si128"), -1));
  SHOW(mlirIntegerAttrGet(type("index"), -5)), SHOW(mlirIntegerAttrGet(type("i1"), 1));
  SHOW(mlirIntegerAttrGetValueInt(attr("255 : i8"))), SHOW(mlirIntegerAttrGetValueInt(attr("true")));
  SHOW(mlirIntegerAttrGetValueSInt(attr("-3 : si4"))), SHOW(mlirIntegerAttrGetValueUInt(attr("255 : ui8")));
  SHOW(mlirIntegerAttrGetValueUInt(attr("18446744073709551615 : ui64")));
  SHOW(mlirAttributeIsABool(attr("1 : i1"))), SHOW(mlirAttributeIsABool(attr("1 : ui1")));
  SHOW(mlirBoolAttrGetValue(mlirBoolAttrGet(cx, 7)));
  SHOW(mlirFloatAttrDoubleGet(cx, type("bf16"), 0.1)), SHOW(mlirFloatAttrGetValueDouble(attr("0.1 : f16")));
  SHOW(mlirFloatAttrDoubleGetChecked(nowhere(), type("i32"), 1));
  MlirAttribute number = mlirComplexAttrDoubleGet(cx, type("complex<f64>"), 1.5, -2);
  SHOW(number), SHOW(mlirAttributeIsAComplex(number)), SHOW(mlirComplexAttrGetRealDouble(number));
  SHOW(mlirComplexAttrGetImagDouble(number));
  SHOW(mlirComplexAttrDoubleGetChecked(nowhere(), type("complex<f32>"), 0.25, 4));
  SHOW(mlirTypeIDEqual(mlirAttributeGetTypeID(number), mlirComplexAttrGetTypeID()));
}

static void containers(void) {
  MlirAttribute parts[] = {attr("@b"), mlirFlatSymbolRefAttrGet(cx, S("c d"))};
  MlirAttribute array = mlirArrayAttrGet(cx, 2, parts), path = mlirSymbolRefAttrGet(cx, S("a"), 2, parts);
  SHOW(array), SHOW(mlirArrayAttrGetNumElements(array)), SHOW(mlirArrayAttrGetElement(array, 1));
  SHOW(path), SHOW(mlirSymbolRefAttrGetRootReference(path)), SHOW(mlirSymbolRefAttrGetLeafReference(path));
  SHOW(mlirSymbolRefAttrGetNumNestedReferences(path)), SHOW(mlirSymbolRefAttrGetNestedReference(path, 0));
  SHOW(mlirAttributeIsAFlatSymbolRef(path)), SHOW(mlirFlatSymbolRefAttrGetValue(parts[1]));
  MlirNamedAttribute entries[] = {named("z", "1"), named("a", "unit")};
  MlirAttribute dictionary = mlirDictionaryAttrGet(cx, 2, entries);
  SHOW(dictionary), SHOW(mlirDictionaryAttrGetNumElements(dictionary));
  SHOW(mlirDictionaryAttrGetElement(dictionary, 0).name);
  SHOW(mlirDictionaryAttrGetElementByName(dictionary, S("z")));
  SHOW(mlirDictionaryAttrGetElementByName(dictionary, S("y")));
  SHOW(mlirIdentifierEqual(entries[0].name, mlirIdentifierGet(cx, S("z"))));
  SHOW(mlirContextEqual(mlirIdentifierGetContext(entries[0].name), cx));
  MlirAttribute bytes = mlirStringAttrGet(cx, mlirStringRefCreate("a\0\xff", 3));
  MlirStringRef borrowed = mlirStringAttrGetValue(bytes);
  for (int i = 0; i < 2000; i++)
    mlirStringAttrGetValue(mlirStringAttrGet(cx, mlirStringRefCreate((char *)&i, sizeof i)));
  SHOW(bytes), SHOW(memcmp(borrowed.data, "a\0\xff", 4)), SHOW(mlirStringAttrTypedGet(type("i8"), S("x")));
  MlirAttribute opaque = mlirOpaqueAttrGet(cx, S("ext"), 3, "abcdef", type("i32"));
  SHOW(opaque), SHOW(mlirOpaqueAttrGetDialectNamespace(opaque)), SHOW(mlirOpaqueAttrGetData(opaque));
  SHOW(mlirTypeAttrGetValue(mlirTypeAttrGet(type("f32"))));
  SHOW(mlirAttributeEqual(mlirDisctinctAttrCreate(array), mlirDisctinctAttrCreate(array)));
  SHOW(mlirDisctinctAttrCreate(array));
  MlirAttribute layout = mlirStridedLayoutAttrGet(cx, 4, 2, (int64_t[]){8, 1});
  SHOW(layout), SHOW(mlirStridedLayoutAttrGetOffset(layout));
  SHOW(mlirStridedLayoutAttrGetNumStrides(layout)), SHOW(mlirStridedLayoutAttrGetStride(layout, 0));
}

#define ARRAY(Name, Element) \
  do { \
    MlirAttribute array = mlirDense##Name##ArrayGet(cx, 2, (Element[]){0, -7}); \
    SHOW(array), SHOW(mlirDense##Name##ArrayGetElement(array, 1)); \
    SAY("%d %d\n", mlirAttributeIsADense##Name##Array(array), \
        mlirAttributeIsADense##Name##Array(attr("array<f16>"))); \
  } while (0)

static void arrays(void) {
  ARRAY(Bool, int);
  ARRAY(I8, int8_t);
  ARRAY(I16, int16_t);
  ARRAY(I32, int32_t);
  ARRAY(I64, int64_t);
  ARRAY(F32, float);
  ARRAY(F64, double);
  SHOW(mlirDenseArrayGetNumElements(attr("array<i16: 1, 2, 3>")));
  SHOW(mlirTypeIDEqual(mlirAttributeGetTypeID(attr("array<i8>")), mlirDenseArrayAttrGetTypeID()));
}

#define LOCATION_KIND(location, Name) \
  SAY(#Name ": %d %d %d\n", mlirLocationIsA##Name(location), mlirLocationIsA##Name(nowhere()), \
      mlirTypeIDEqual(mlirAttributeGetTypeID(mlirLocationGetAttribute(location)), \
                      mlirLocation##Name##GetTypeID()))

static void locations(void) {
  MlirLocation point = mlirLocationFileLineColGet(cx, S("a.c"), 1, 2), null = {NULL};
  MlirLocation range = mlirLocationFileLineColRangeGet(cx, S("a.c"), 3, 4, 5, 6);
  MlirLocation name = mlirLocationNameGet(cx, S("x"), point), call = mlirLocationCallSiteGet(name, range);
  MlirLocation parts[] = {point, nowhere(), range, point}, found[2];
  MlirLocation fused = mlirLocationFusedGet(cx, 4, parts, attr("\"why\""));
  SHOW(point), SHOW(range), SHOW(call), SHOW(fused), SHOW(mlirLocationNameGet(cx, S("y"), null));
  SHOW(mlirLocationFileLineColGet(cx, S(""), 1, 2)), SHOW(mlirLocationFileLineColRangeGet(cx, S(""), 1, 2, 1, 3));
  SHOW(mlirLocationFileLineColRangeGetFilename(range)), SHOW(mlirLocationFileLineColRangeGetStartLine(range));
  SHOW(mlirLocationFileLineColRangeGetStartColumn(range)), SHOW(mlirLocationFileLineColRangeGetEndLine(point));
  SHOW(mlirLocationFileLineColRangeGetEndColumn(range)), SHOW(mlirLocationFileLineColRangeGetEndLine(name));
  SHOW(mlirLocationNameGetName(name)), SHOW(mlirLocationNameGetChildLoc(name));
  SHOW(mlirLocationCallSiteGetCallee(call)), SHOW(mlirLocationCallSiteGetCaller(call));
  SHOW(mlirLocationFusedGetNumLocations(fused)), SHOW(mlirLocationFusedGetNumLocations(point));
  mlirLocationFusedGetLocations(fused, found);
  SHOW(mlirLocationEqual(found[1], range)), SHOW(mlirLocationFusedGetMetadata(fused));
  SHOW(mlirLocationFusedGet(cx, 2, parts, mlirAttributeGetNull()));
  SHOW(mlirLocationFusedGet(cx, 0, NULL, attr("1")));
  LOCATION_KIND(range, FileLineColRange), LOCATION_KIND(call, CallSite);
  LOCATION_KIND(fused, Fused), LOCATION_KIND(name, Name);
  SHOW(mlirLocationFromAttribute(attr("loc(\"n\")"))), SHOW(mlirLocationFromAttribute(attr("1")));
  SHOW(mlirAttributeIsALocation(mlirLocationGetAttribute(nowhere())));
  SHOW(mlirContextEqual(mlirLocationGetContext(nowhere()), cx));
}

int main(void) {
  open_context();
  kinds();
  numbers();
  containers();
  arrays();
  locations();
  mlirContextDestroy(cx);
}
