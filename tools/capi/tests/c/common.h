/* What the test programs share. With USE_MLIR_HEADERS they are compiled against MLIR's own headers.
 * Everything goes to standard error, as dumps do, so that it stays in order. */

#ifdef USE_MLIR_HEADERS
#include <mlir-c/AffineExpr.h>
#include <mlir-c/AffineMap.h>
#include <mlir-c/BuiltinAttributes.h>
#include <mlir-c/BuiltinTypes.h>
#include <mlir-c/Conversion.h>
#include <mlir-c/Debug.h>
#include <mlir-c/Diagnostics.h>
#include <mlir-c/Dialect/Affine.h>
#include <mlir-c/Dialect/Arith.h>
#include <mlir-c/Dialect/Bufferization.h>
#include <mlir-c/Dialect/Complex.h>
#include <mlir-c/Dialect/ControlFlow.h>
#include <mlir-c/Dialect/Func.h>
#include <mlir-c/Dialect/Index.h>
#include <mlir-c/Dialect/Linalg.h>
#include <mlir-c/Dialect/Math.h>
#include <mlir-c/Dialect/MemRef.h>
#include <mlir-c/Dialect/SCF.h>
#include <mlir-c/Dialect/SPIRV.h>
#include <mlir-c/Dialect/SparseTensor.h>
#include <mlir-c/Dialect/Tensor.h>
#include <mlir-c/Dialect/UB.h>
#include <mlir-c/IR.h>
#include <mlir-c/IntegerSet.h>
#include <mlir-c/Interfaces.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>
#include <mlir-c/Support.h>
#include <mlir-c/Transforms.h>
#else
#include <isogloss.h>
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAY(...) fprintf(stderr, __VA_ARGS__)
#define COUNT(array) ((intptr_t)(sizeof(array) / sizeof *(array)))
#define S(text) mlirStringRefCreateFromCString(text)

static inline void emit(MlirStringRef text, void *unused) {
  (void)unused;
  fwrite(text.data, 1, text.length, stderr);
}

static inline void show_integer(long long value) { SAY("%lld", value); }
static inline void show_unsigned(unsigned long long value) { SAY("%llu", value); }
static inline void show_real(double value) { SAY("%g", value); }
static inline void show_text(MlirStringRef text) { emit(text, NULL); }
static inline void show_identifier(MlirIdentifier name) { SAY("%s", mlirIdentifierStr(name).data); }
static inline void show_result(MlirLogicalResult result) {
  SAY(mlirLogicalResultIsSuccess(result) ? "success" : "failure");
}
static inline void show_dialect(MlirDialect dialect) {
  show_text(mlirDialectIsNull(dialect) ? S("null") : mlirDialectGetNamespace(dialect));
}

#define SHOWER(Name) \
  static inline void show_##Name(Mlir##Name handle) { \
    if (mlir##Name##IsNull(handle)) \
      SAY("null"); \
    else \
      mlir##Name##Print(handle, emit, NULL); \
  }
SHOWER(AffineExpr)
SHOWER(AffineMap)
SHOWER(Attribute)
SHOWER(Block)
SHOWER(IntegerSet)
SHOWER(Location)
SHOWER(Operation)
SHOWER(Type)
SHOWER(Value)

#define PUT(value) \
  _Generic((value), \
      float: show_real, double: show_real, unsigned long: show_unsigned, \
      MlirStringRef: show_text, MlirIdentifier: show_identifier, MlirLogicalResult: show_result, \
      MlirDialect: show_dialect, MlirAffineExpr: show_AffineExpr, MlirAffineMap: show_AffineMap, \
      MlirAttribute: show_Attribute, MlirBlock: show_Block, MlirIntegerSet: show_IntegerSet, \
      MlirLocation: show_Location, MlirOperation: show_Operation, MlirType: show_Type, \
      MlirValue: show_Value, default: show_integer)(value)

/* Prints an expression and its value, and prints a statement and runs it. */
#define SHOW(...) (SAY("%s: ", #__VA_ARGS__), PUT((__VA_ARGS__)), SAY("\n"))
#define DO(...) (SAY("%s\n", #__VA_ARGS__), __VA_ARGS__)

/* The wording of messages is each implementation's own, so only the severity is shown. */
static inline MlirLogicalResult note_diagnostic(MlirDiagnostic diagnostic, void *unused) {
  (void)unused;
  SAY("[diagnostic %d] ", (int)mlirDiagnosticGetSeverity(diagnostic));
  return mlirLogicalResultSuccess();
}

static MlirContext cx;

static inline void open_context(void) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  cx = mlirContextCreateWithRegistry(registry, false);
  mlirDialectRegistryDestroy(registry);
  mlirContextSetAllowUnregisteredDialects(cx, true);
  mlirContextAttachDiagnosticHandler(cx, note_diagnostic, NULL, NULL);
  const char *dialects[] = {"arith", "cf", "complex", "func", "memref", "scf", "tensor"};
  for (intptr_t i = 0; i < COUNT(dialects); i++)
    mlirContextGetOrLoadDialect(cx, S(dialects[i]));
}

static inline MlirType type(const char *text) { return mlirTypeParseGet(cx, S(text)); }
static inline MlirAttribute attr(const char *text) { return mlirAttributeParseGet(cx, S(text)); }
static inline MlirLocation nowhere(void) { return mlirLocationUnknownGet(cx); }
static inline MlirNamedAttribute named(const char *name, const char *text) {
  return mlirNamedAttributeGet(mlirIdentifierGet(cx, S(name)), attr(text));
}
static inline MlirOperation parse(const char *text) {
  return mlirModuleGetOperation(mlirModuleCreateParse(cx, S(text)));
}
static inline MlirBlock body(MlirOperation op) {
  return mlirRegionGetFirstBlock(mlirOperationGetRegion(op, 0));
}
static inline MlirOperation op_at(MlirBlock block, int position) {
  MlirOperation op = mlirBlockGetFirstOperation(block);
  while (position--)
    op = mlirOperationGetNextInBlock(op);
  return op;
}
static inline MlirOperation child(MlirOperation op, int position) { return op_at(body(op), position); }
static inline MlirOperation bare_op(const char *name) {
  MlirOperationState state = mlirOperationStateGet(S(name), nowhere());
  return mlirOperationCreate(&state);
}
