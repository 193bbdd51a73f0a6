/* Contexts, registries and dialects; Support.h, Debug.h and RegisterEverything.h. */

#include "common.h"

static void loading(void) {
  cx = mlirContextCreate();
  MlirDialectHandle func = mlirGetDialectHandle__func__();
  SHOW(mlirContextGetNumLoadedDialects(cx));
  SHOW(mlirContextGetNumRegisteredDialects(cx));
  SHOW(mlirContextGetAllowUnregisteredDialects(cx));
  SHOW(mlirContextGetOrLoadDialect(cx, S("builtin")));
  SHOW(mlirContextGetOrLoadDialect(cx, S("func")));
  SHOW(mlirContextIsRegisteredOperation(cx, S("builtin.module")));
  DO(mlirDialectHandleRegisterDialect(func, cx));
  SHOW(mlirContextGetNumRegisteredDialects(cx));
  SHOW(mlirContextGetNumLoadedDialects(cx));
  SHOW(mlirContextIsRegisteredOperation(cx, S("func.call")));
  MlirDialect loaded = mlirContextGetOrLoadDialect(cx, S("func"));
  SHOW(mlirContextGetNumLoadedDialects(cx));
  SHOW(mlirContextIsRegisteredOperation(cx, S("func.call")));
  SHOW(mlirContextIsRegisteredOperation(cx, S("func.missing")));
  SHOW(mlirContextIsRegisteredOperation(cx, S("func")));
  SHOW(mlirDialectEqual(loaded, mlirDialectHandleLoadDialect(func, cx)));
  SHOW(mlirContextEqual(mlirDialectGetContext(loaded), cx));
  SHOW(mlirDialectHandleLoadDialect(mlirGetDialectHandle__arith__(), cx));
  SHOW(mlirContextGetNumRegisteredDialects(cx));
  SHOW(mlirContextGetNumLoadedDialects(cx));

  MlirContext other = mlirContextCreateWithThreading(false);
  SHOW(mlirContextEqual(cx, other));
  SHOW(mlirContextGetNumThreads(other));
  SHOW(mlirTypeEqual(mlirIndexTypeGet(cx), mlirIndexTypeGet(other)));
  SHOW(mlirContextEqual(mlirTypeGetContext(mlirIndexTypeGet(other)), other));
  SHOW(mlirDialectEqual(loaded, mlirDialectHandleLoadDialect(func, other)));
  mlirContextEnableMultithreading(other, true);
  SHOW(mlirContextGetNumThreads(other) >= 1);
  mlirContextDestroy(other);
  mlirContextDestroy(cx);
}

static void registries(void) {
  MlirDialectHandle handles[] = {
      mlirGetDialectHandle__affine__(),        mlirGetDialectHandle__arith__(),
      mlirGetDialectHandle__bufferization__(), mlirGetDialectHandle__cf__(),
      mlirGetDialectHandle__complex__(),       mlirGetDialectHandle__func__(),
      mlirGetDialectHandle__index__(),         mlirGetDialectHandle__linalg__(),
      mlirGetDialectHandle__math__(),          mlirGetDialectHandle__memref__(),
      mlirGetDialectHandle__scf__(),           mlirGetDialectHandle__sparse_tensor__(),
      mlirGetDialectHandle__spirv__(),         mlirGetDialectHandle__tensor__(),
      mlirGetDialectHandle__ub__()};
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  SHOW(mlirDialectRegistryIsNull(registry));
  for (intptr_t i = 0; i < COUNT(handles); i++) {
    SAY("%s ", mlirDialectHandleGetNamespace(handles[i]).data);
    mlirDialectHandleInsertDialect(handles[i], registry);
    mlirDialectHandleInsertDialect(handles[i], registry);
  }
  cx = mlirContextCreate();
  mlirContextAppendDialectRegistry(cx, registry);
  mlirDialectRegistryDestroy(registry);
  SHOW(mlirContextGetNumRegisteredDialects(cx));
  SHOW(mlirContextIsRegisteredOperation(cx, S("math.sin")));
  DO(mlirContextLoadAllAvailableDialects(cx));
  SHOW(mlirContextIsRegisteredOperation(cx, S("math.sin")));
  mlirContextDestroy(cx);
}

static void support(void) {
  SHOW(mlirStringRefEqual(S("abc"), mlirStringRefCreate("abcd", 3)));
  SHOW(mlirStringRefEqual(S("abc"), S("abd")));
  SHOW(mlirStringRefEqual(S(""), mlirStringRefCreate(NULL, 0)));
  SHOW(mlirLogicalResultIsFailure(mlirLogicalResultFailure()));
  static long long places[2];
  MlirTypeID first = mlirTypeIDCreate(&places[0]);
  SHOW(mlirTypeIDEqual(first, mlirTypeIDCreate(&places[0])));
  SHOW(mlirTypeIDEqual(first, mlirTypeIDCreate(&places[1])));
  SHOW(mlirTypeIDHashValue(first) == mlirTypeIDHashValue(mlirTypeIDCreate(&places[0])));
  MlirTypeIDAllocator allocator = mlirTypeIDAllocatorCreate();
  MlirTypeID made = mlirTypeIDAllocatorAllocateTypeID(allocator);
  SHOW(mlirTypeIDIsNull(made));
  SHOW(mlirTypeIDEqual(made, mlirTypeIDAllocatorAllocateTypeID(allocator)));
  mlirTypeIDAllocatorDestroy(allocator);
}

static void debugging(void) {
  SHOW(mlirIsGlobalDebugEnabled());
  DO(mlirEnableGlobalDebug(true));
  SHOW(mlirIsGlobalDebugEnabled());
  DO(mlirSetGlobalDebugType("mine"));
  SHOW(mlirIsCurrentDebugType("yours"));
  const char *types[] = {"one", "two"};
  DO(mlirSetGlobalDebugTypes(types, 2));
  SHOW(mlirIsCurrentDebugType("mine"));
  DO(mlirEnableGlobalDebug(false));
  SHOW(mlirIsGlobalDebugEnabled());
}

int main(void) {
  loading();
  registries();
  support();
  debugging();
}
