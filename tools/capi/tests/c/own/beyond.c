/* Where the words are our own, or MLIR promises nothing. */

#include "../common.h"

static MlirLogicalResult quote(MlirDiagnostic diagnostic, void *unused) {
  (void)unused;
  SAY("["), mlirDiagnosticPrint(diagnostic, emit, NULL), SAY("] ");
  return mlirLogicalResultSuccess();
}

static void refusals(void) {
  SHOW(mlirComplexTypeGet(type("none"))), SHOW(mlirIntegerTypeGet(cx, 1u << 24));
  SHOW(mlirDenseElementsAttrInt32Get(type("tensor<3xi32>"), 2, (int32_t[]){1, 2}));
  SHOW(mlirDenseElementsAttrInt8Get(type("tensor<1xi16>"), 2, (int8_t[]){1, 2}));
  SHOW(mlirAffineMapGet(cx, 0, 0, 1, (MlirAffineExpr[]){mlirAffineDimExprGet(cx, 0)}));
  const char *names[] = {"arith.addi", "arith.extsi"};
  for (intptr_t i = 0; i < COUNT(names); i++) {
    MlirOperationState state = mlirOperationStateGet(S(names[i]), nowhere());
    mlirOperationStateAddOwnedRegions(&state, 1, (MlirRegion[]){mlirRegionCreate()});
    mlirOperationStateEnableResultTypeInference(&state);
    SHOW(mlirOperationCreate(&state));
  }
}

static void run(const char *pipeline, bool counts) {
  MlirOperation module = parse("func.func @f() { %0 = arith.constant 1 : i8\n return }");
  MlirPassManager manager = mlirPassManagerCreate(cx);
  mlirParsePassPipeline(mlirPassManagerGetAsOpPassManager(manager), S(pipeline), emit, NULL);
  if (counts)
    mlirPassManagerEnableStatistics(manager, MLIR_PASS_DISPLAY_MODE_LIST);
  mlirPassManagerRunOnOp(manager, module);
  mlirPassManagerDestroy(manager);
  SAY("\n");
}

int main(void) {
  open_context();
  mlirContextAttachDiagnosticHandler(cx, quote, NULL, NULL);
  refusals();
  run("any(cse)", false);
  mlirRegisterAllPasses();
  run("any(cse,func.func(cse))", true);
  DO(mlirEnableGlobalDebug(true)), run("any(canonicalize)", false);
  DO(mlirSetGlobalDebugType("mine")), run("any(canonicalize)", false);
  SHOW(mlirIsCurrentDebugType("mine"));
  /* This frees the modules too. */
  mlirContextDestroy(cx);
}
