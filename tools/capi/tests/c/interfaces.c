/* Interfaces.h, and making ops whose result types are inferred. */

#include "common.h"

static void inferred(intptr_t count, MlirType *types, void *label) {
  for (intptr_t i = 0; i < count; i++)
    SAY("%s ", (char *)label), PUT(types[i]), SAY(", ");
}

static void never(bool has_rank, intptr_t rank, const int64_t *dims, MlirType element, MlirAttribute more, void *data) {
  (void)has_rank, (void)rank, (void)dims, (void)element, (void)more, (void)data;
  SAY("unexpected ");
}

static MlirLogicalResult infer(const char *name, intptr_t count, MlirValue *operands, const char *attrs) {
  return mlirInferTypeOpInterfaceInferReturnTypes(S(name), cx, nowhere(), count, operands,
                                                  attrs ? attr(attrs) : mlirAttributeGetNull(), NULL, 0,
                                                  NULL, inferred, "result");
}

static void create(const char *name, intptr_t count, MlirValue *operands, const char *key, const char *value) {
  MlirOperationState state = mlirOperationStateGet(S(name), nowhere());
  mlirOperationStateAddOperands(&state, count, operands);
  if (key)
    mlirOperationStateAddAttributes(&state, 1, (MlirNamedAttribute[]){named(key, value)});
  mlirOperationStateEnableResultTypeInference(&state);
  MlirOperation op = mlirOperationCreate(&state);
  SHOW(op);
  if (!mlirOperationIsNull(op))
    mlirOperationDestroy(op);
}

int main(void) {
  open_context();
  MlirTypeID types = mlirInferTypeOpInterfaceTypeID(), shapes = mlirInferShapedTypeOpInterfaceTypeID();
  const char *names[] = {"arith.addi", "arith.constant", "arith.cmpi", "arith.extsi", "arith.select",
                         "complex.abs", "func.call", "func.return", "memref.dim", "memref.load",
                         "memref.alloc", "scf.for", "tensor.extract", "spirv.IAdd", "ext.op"};
  for (intptr_t i = 0; i < COUNT(names); i++)
    SAY("%s %d %d\n", names[i], mlirOperationImplementsInterfaceStatic(S(names[i]), cx, types),
        mlirOperationImplementsInterfaceStatic(S(names[i]), cx, shapes));
  MlirOperation module = parse("%c = arith.constant dense<1> : vector<2xi8>");
  SHOW(mlirOperationImplementsInterface(child(module, 0), types));
  SHOW(mlirOperationImplementsInterface(module, types));
  MlirValue value = mlirOperationGetResult(child(module, 0), 0), pair[] = {value, value};
  SHOW(infer("arith.addi", 2, pair, NULL));
  SHOW(infer("arith.mulsi_extended", 2, pair, NULL)), SHOW(infer("arith.cmpi", 2, pair, "{predicate = 0}"));
  SHOW(infer("arith.constant", 0, NULL, "{value = 1.0 : f16}"));
  SHOW(infer("ext.op", 0, NULL, NULL));
  SHOW(mlirInferShapedTypeOpInterfaceInferReturnTypes(S("ext.op"), cx, nowhere(), 2, pair,
                                                      mlirAttributeGetNull(), NULL, 0, NULL, never, NULL));
  create("arith.constant", 0, NULL, "value", "7 : index");
  create("arith.cmpi", 2, pair, "predicate", "2");
  create("arith.extsi", 1, pair, NULL, NULL);
  create("ext.op", 0, NULL, NULL, NULL);
  mlirOperationDestroy(module);
  mlirContextDestroy(cx);
}
