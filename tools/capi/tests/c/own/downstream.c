/* Uses the dialect and the pass of examples/toy.rs. */

#include "../common.h"

MLIR_DECLARE_CAPI_DIALECT_REGISTRATION(Toy, toy);
MlirPass mlirCreateToyDropCopies(void);

static void shape(bool has_rank, intptr_t rank, const int64_t *dims, MlirType element, MlirAttribute more, void *unused) {
  (void)unused;
  SHOW(has_rank), SHOW(dims[rank - 1]), SHOW(element), SHOW(more);
}

int main(void) {
  cx = mlirContextCreate();
  mlirContextSetAllowUnregisteredDialects(cx, true);
  SHOW(mlirDialectHandleLoadDialect(mlirGetDialectHandle__toy__(), cx));
  MlirOperation module = parse("%a = \"ext.make\"() : () -> tensor<2x3xf64>\n"
                               "%b = toy.copy %a : tensor<2x3xf64>\n"
                               "\"ext.use\"(%b) : (tensor<2x3xf64>) -> ()");
  MlirValue input = mlirOperationGetResult(child(module, 0), 0);
  SHOW(mlirOperationImplementsInterface(child(module, 1), mlirInferShapedTypeOpInterfaceTypeID()));
  MlirLogicalResult inferred = mlirInferShapedTypeOpInterfaceInferReturnTypes(
      S("toy.copy"), cx, nowhere(), 1, &input, mlirAttributeGetNull(), NULL, 0, NULL, shape, NULL);
  MlirPassManager manager = mlirPassManagerCreate(cx);
  MlirOpPassManager root = mlirPassManagerGetAsOpPassManager(manager);
  mlirPassManagerAddOwnedPass(manager, mlirCreateToyDropCopies());
  SHOW(inferred), SHOW(mlirOpPassManagerAddPipeline(root, S("toy-drop-copies"), emit, NULL));
  SHOW(mlirPassManagerRunOnOp(manager, module)), SHOW(module);
  mlirPassManagerDestroy(manager);
  mlirContextDestroy(cx);
}
