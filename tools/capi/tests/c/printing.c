/* Reading and writing text and bytecode, with IR.h. */

#include "common.h"

static const char *SOURCE =
    "func.func @f(%n: index loc(\"size\"), %m: memref<4xf32, affine_map<(i) -> (i + 1)>> loc(unknown)) {\n"
    "  %c = arith.constant dense<[1, 2, 3]> : tensor<3xi32> loc(\"table\"(\"a.c\":1:2))\n"
    "  %r:2 = \"ext.two\"() {data = dense_resource<blob> : tensor<1xi8>} : () -> (i1, i1) loc(\"pair\")\n"
    "  scf.for %i = %n to %n step %n {\n"
    "    %s = arith.addi %i, %n : index loc(callsite(\"g\" at \"a.c\":3:4))\n"
    "    %t = arith.addi %s, %n : index loc(callsite(\"a.c\":7:7 at \"a.c\":3:4))\n"
    "  } loc(fused<\"why\">[\"a.c\":5:6 to :9, \"h\"])\n"
    "  return loc(unknown)\n"
    "}\n"
    "{-# dialect_resources: { builtin: { blob: \"0x0100000007\" } } #-}";

#define WITH(op, ...) \
  do { \
    MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate(); \
    DO(__VA_ARGS__); \
    mlirOperationPrintWithFlags(op, flags, emit, NULL); \
    SAY("<end>\n"); \
    mlirOpPrintingFlagsDestroy(flags); \
  } while (0)

static void flags_of_printing(MlirOperation module) {
  MlirOperation function = child(module, 0);
  SHOW(module), SHOW(function), SHOW(body(function)), SHOW(child(child(function, 2), 0));
  WITH(module, mlirOpPrintingFlagsPrintGenericOpForm(flags), mlirOpPrintingFlagsElideLargeElementsAttrs(flags, 2));
  WITH(module, mlirOpPrintingFlagsUseLocalScope(flags), mlirOpPrintingFlagsAssumeVerified(flags));
  WITH(module, mlirOpPrintingFlagsEnableDebugInfo(flags, true, false));
  WITH(module, mlirOpPrintingFlagsEnableDebugInfo(flags, true, true));
  WITH(function, mlirOpPrintingFlagsEnableDebugInfo(flags, true, true));
  WITH(function, mlirOpPrintingFlagsPrintNameLocAsPrefix(flags));
  WITH(function, mlirOpPrintingFlagsPrintNameLocAsPrefix(flags), mlirOpPrintingFlagsPrintGenericOpForm(flags));
  WITH(function, mlirOpPrintingFlagsSkipRegions(flags));
  WITH(module, mlirOpPrintingFlagsSkipRegions(flags), mlirOpPrintingFlagsPrintGenericOpForm(flags));
  WITH(module, mlirOpPrintingFlagsElideLargeResourceString(flags, 13));
  WITH(module, mlirOpPrintingFlagsElideLargeResourceString(flags, 14));
  mlirOperationDump(child(function, 1));
}

static void states(MlirOperation module) {
  MlirOperation function = child(module, 0), loop = child(function, 2);
  MlirValue second = mlirOperationGetResult(child(function, 1), 1), size = mlirBlockGetArgument(body(function), 0);
  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  MlirAsmState all[] = {mlirAsmStateCreateForValue(size, flags), mlirAsmStateCreateForOperation(function, flags),
                        mlirAsmStateCreateForOperation(loop, flags)};
  for (intptr_t i = 0; i < COUNT(all); i++) {
    mlirValuePrintAsOperand(second, all[i], emit, NULL), SAY(" ");
    mlirValuePrintAsOperand(size, all[i], emit, NULL), SAY(" ");
    mlirOperationPrintWithState(child(loop, 1), all[i], emit, NULL), SAY("\n");
    mlirAsmStateDestroy(all[i]);
  }
  mlirOpPrintingFlagsDestroy(flags);
}

static char written[4096];
static size_t written_size;

static void keep(MlirStringRef bytes, void *op) {
  mlirOperationGetNumRegions(*(MlirOperation *)op);
  memcpy(written + written_size, bytes.data, bytes.length);
  written_size += bytes.length;
}

static void read_back(void) {
  MlirOperation op = mlirOperationCreateParse(cx, mlirStringRefCreate(written, written_size), S("bytes"));
  SAY("version %d: ", written[4] >> 1), SHOW(op);
  mlirOperationDestroy(op);
  written_size = 0;
}

static void reading_and_bytecode(void) {
  MlirOperation op = mlirOperationCreateParse(cx, S("func.func private @f(i32)"), S("name.mlir"));
  SHOW(mlirOperationGetLocation(op));
  mlirOperationWriteBytecode(op, keep, &op);
  read_back();
  int64_t versions[] = {1, 5, 99, -1};
  for (intptr_t i = 0; i < COUNT(versions); i++) {
    MlirBytecodeWriterConfig config = mlirBytecodeWriterConfigCreate();
    mlirBytecodeWriterConfigDesiredEmitVersion(config, versions[i]);
    SHOW(mlirOperationWriteBytecodeWithConfig(op, config, keep, &op));
    if (i < 2)
      read_back();
    mlirBytecodeWriterConfigDestroy(config);
  }
  mlirOperationDestroy(op);
  SHOW(mlirOperationCreateParse(cx, S("module {}\nmodule {}"), S("")));
  SHOW(mlirOperationCreateParse(cx, S(""), S("")));
  SHOW(mlirModuleIsNull(mlirModuleCreateParse(cx, S("func.return"))));
  SHOW(mlirModuleIsNull(mlirModuleCreateParseFromFile(cx, S("missing.mlir"))));
  FILE *file = fopen("input.mlir", "w");
  fputs("module @from_file {}", file);
  fclose(file);
  op = mlirModuleGetOperation(mlirModuleCreateParseFromFile(cx, S("input.mlir")));
  SHOW(op), SHOW(mlirOperationGetLocation(op));
  mlirOperationDestroy(op);
}

int main(void) {
  open_context();
  MlirOperation module = parse(SOURCE);
  flags_of_printing(module);
  states(module);
  mlirOperationDestroy(module);
  reading_and_bytecode();
  mlirContextDestroy(cx);
}
