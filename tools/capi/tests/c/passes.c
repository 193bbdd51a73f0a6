/* Pass.h, with the shipped passes and passes written in C. */

#include "common.h"

static const char *SOURCE = "func.func @f(%x: i32) -> i32 {\n"
                            "  %a = arith.addi %x, %x : i32\n  %b = arith.addi %x, %x : i32\n"
                            "  %c = arith.muli %a, %b : i32\n  return %c : i32\n}\n"
                            "module @inner { func.func private @g() }\nfunc.func private @h()";

static void complain(MlirStringRef text, void *count) { *(int *)count += text.length > 0; }

static void try_text(MlirOpPassManager pipeline, bool replaces, const char *text) {
  int complaints = 0;
  SAY("%s: ", text);
  PUT((replaces ? mlirParsePassPipeline : mlirOpPassManagerAddPipeline)(pipeline, S(text), complain, &complaints));
  SAY(", complained %d, ", complaints > 0);
  mlirPrintPassPipeline(pipeline, emit, NULL), SAY("\n");
}

static void texts(void) {
  MlirPassManager manager = mlirPassManagerCreate(cx);
  MlirOpPassManager root = mlirPassManagerGetAsOpPassManager(manager);
  try_text(root, true, "builtin.module(func.func(print-op-stats))");
  DO(mlirRegisterTransformsPrintOpStats());
  try_text(root, true, "builtin.module(func.func(print-op-stats))");
  try_text(root, false, "cse");
  DO(mlirRegisterTransformsPasses());
  try_text(root, false, "cse,any(sccp)");
  try_text(root, true, "cse");
  try_text(root, true, "builtin.module(cse");
  try_text(root, true, "builtin.module(missing)");
  try_text(root, true, "any()");
  DO(mlirRegisterAllPasses());
  try_text(mlirPassManagerGetNestedUnder(manager, S("func.func")), false, "lower-affine, print-op-stats{json=true}");
  try_text(root, false, "");
  try_text(root, true, "any(canonicalize{top-down=false},inline)");
  mlirPassManagerDestroy(manager);
}

static void shipped(void) {
  MlirOperation module = parse(SOURCE), product = child(child(module, 0), 2);
  MlirPassManager manager = mlirPassManagerCreateOnOperation(cx, S("builtin.module"));
  MlirOpPassManager functions = mlirPassManagerGetNestedUnder(manager, S("func.func"));
  mlirPassManagerAddOwnedPass(manager, mlirCreateTransformsSymbolDCE());
  mlirOpPassManagerAddOwnedPass(functions, mlirCreateTransformsCSE());
  mlirOpPassManagerAddOwnedPass(functions, mlirCreateTransformsCanonicalizer());
  mlirOpPassManagerAddOwnedPass(functions, mlirCreateConversionSCFToControlFlowPass());
  SHOW(mlirPassManagerRunOnOp(manager, child(module, 0)));
  SHOW(mlirPassManagerRunOnOp(manager, module)), SHOW(module), SHOW(product);
  mlirPassManagerDestroy(manager);
  manager = mlirPassManagerCreate(cx);
  mlirOpPassManagerAddOwnedPass(mlirPassManagerGetNestedUnder(manager, S("arith.muli")), mlirCreateTransformsCSE());
  SHOW(mlirPassManagerRunOnOp(manager, child(module, 0)));
  mlirPassManagerDestroy(manager);
  mlirOperationDestroy(module);
}

#define EACH(Name) (mlirRegister##Name(), mlirPassManagerAddOwnedPass(manager, mlirCreate##Name()))

static void every_pass(void) {
  MlirOperation module = parse("func.func @f() { return }");
  MlirPassManager manager = mlirPassManagerCreate(cx);
  EACH(TransformsCanonicalizer);
  EACH(TransformsCSE);
  EACH(TransformsInliner);
  EACH(TransformsLoopInvariantCodeMotion);
  EACH(TransformsSCCP);
  EACH(TransformsStripDebugInfo);
  EACH(TransformsSymbolDCE);
  EACH(ConversionSCFToControlFlowPass);
  EACH(ConversionLowerAffinePass);
  EACH(ConversionReconcileUnrealizedCastsPass);
  EACH(BufferizationEmptyTensorToAllocTensorPass);
  EACH(BufferizationOneShotBufferizePass);
  EACH(LinalgConvertElementwiseToLinalgPass);
  EACH(LinalgConvertLinalgToLoopsPass);
  EACH(LinalgConvertLinalgToParallelLoopsPass);
  EACH(LinalgLinalgFoldUnitExtentDimsPass);
  EACH(LinalgLinalgElementwiseOpFusionPass);
  EACH(LinalgLinalgGeneralizeNamedOpsPass);
  EACH(MemRefResolveShapedTypeResultDimsPass);
  EACH(TransformsPrintOpStats);
  SHOW(mlirPassManagerRunOnOp(manager, module));
  mlirPassManagerDestroy(manager);
  mlirOperationDestroy(module);
}

static void construct(void *name) { SAY("construct %s\n", (char *)name); }
static void destruct(void *name) { SAY("destruct %s\n", (char *)name); }
static void *clone(void *name) { return name; }

static MlirLogicalResult initialize(MlirContext context, void *name) {
  SAY("initialize %s, with math %d\n", (char *)name, mlirContextIsRegisteredOperation(context, S("math.sin")));
  return strcmp(name, "unready") == 0 ? mlirLogicalResultFailure() : mlirLogicalResultSuccess();
}

static void run(MlirOperation op, MlirExternalPass pass, void *name) {
  SAY("run %s on ", (char *)name), PUT(mlirOperationGetAttributeByName(op, S("sym_name"))), SAY("\n");
  if (strcmp(name, "mark") == 0)
    mlirOperationSetAttributeByName(op, S("ext.marked"), mlirUnitAttrGet(cx));
  if (strcmp(name, "spoil") == 0)
    mlirOperationSetAttributeByName(op, S("unprefixed"), mlirUnitAttrGet(cx));
  if (strcmp(name, "fail") == 0)
    mlirExternalPassSignalFailure(pass);
}

static MlirPass external(char *name, const char *anchor) {
  static long long ids[40], *next = ids;
  MlirExternalPassCallbacks callbacks = {construct, destruct, initialize, clone, run};
  MlirDialectHandle math = mlirGetDialectHandle__math__();
  return mlirCreateExternalPass(mlirTypeIDCreate(next++), S("InC"), S(name), S(""), S(anchor), 1, &math, callbacks, name);
}

static void run_alone(char *name, const char *anchor, bool verifies) {
  MlirOperation module = parse("");
  MlirPassManager manager = mlirPassManagerCreate(cx);
  mlirPassManagerEnableVerifier(manager, verifies);
  mlirPassManagerAddOwnedPass(manager, external(name, anchor));
  SHOW(mlirPassManagerRunOnOp(manager, module));
  mlirPassManagerDestroy(manager);
  mlirOperationDestroy(module);
}

static void written_in_c(void) {
  MlirOperation module = parse(SOURCE);
  MlirPassManager manager = mlirPassManagerCreate(cx);
  mlirPassManagerAddOwnedPass(manager, external("whole", ""));
  MlirOpPassManager functions = mlirPassManagerGetNestedUnder(manager, S("func.func"));
  mlirOpPassManagerAddOwnedPass(functions, external("mark", "func.func"));
  mlirOpPassManagerAddOwnedPass(functions, mlirCreateTransformsCSE());
  mlirOpPassManagerAddOwnedPass(functions, external("look", ""));
  MlirOpPassManager modules = mlirPassManagerGetNestedUnder(manager, S("builtin.module"));
  mlirOpPassManagerAddOwnedPass(mlirOpPassManagerGetNestedUnder(modules, S("any")), external("deep", ""));
  mlirPrintPassPipeline(mlirPassManagerGetAsOpPassManager(manager), emit, NULL), SAY("\n");
  SHOW(mlirPassManagerRunOnOp(manager, module)), SHOW(module);
  SHOW(mlirPassManagerRunOnOp(manager, module));
  mlirPassManagerDestroy(manager);
  mlirOperationDestroy(module);
  run_alone("fail", "", true), run_alone("unready", "", true), run_alone("misplaced", "func.func", true);
  run_alone("spoil", "", true), run_alone("spoil", "", false);
}

static void dumps(bool before, bool after, bool whole, bool on_change, bool on_failure, const char *directory) {
  SAY("dumps %d%d%d%d%d\n", before, after, whole, on_change, on_failure);
  MlirOperation module = parse("func.func @f() { %0 = arith.constant 1 : i8\n return }");
  MlirPassManager manager = mlirPassManagerCreate(cx);
  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  mlirPassManagerEnableIRPrinting(manager, before, after, whole, on_change, on_failure, flags, S(directory));
  mlirOpPrintingFlagsDestroy(flags);
  mlirPassManagerAddOwnedPass(manager, mlirCreateTransformsSymbolDCE());
  mlirOpPassManagerAddOwnedPass(mlirPassManagerGetNestedUnder(manager, S("func.func")), mlirCreateTransformsCSE());
  mlirPassManagerAddOwnedPass(manager, external("fail", ""));
  SHOW(mlirPassManagerRunOnOp(manager, module));
  mlirPassManagerDestroy(manager);
  mlirOperationDestroy(module);
}

int main(void) {
  open_context();
  texts();
  shipped();
  written_in_c();
  every_pass();
  dumps(true, false, false, false, false, "");
  dumps(false, true, true, false, false, "");
  dumps(false, true, false, true, false, "");
  dumps(false, true, false, false, true, "");
  dumps(false, false, false, false, true, "");
  dumps(true, true, false, false, false, "tree");
  SHOW(system("for file in $(find tree -type f | LC_ALL=C sort); do echo $file; cat $file; done >&2"));
  mlirContextDestroy(cx);
}
