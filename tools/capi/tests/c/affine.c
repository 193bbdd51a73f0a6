/* AffineExpr.h, AffineMap.h and IntegerSet.h. */

#include "common.h"

#define D(position) mlirAffineDimExprGet(cx, position)
#define SYMBOL(position) mlirAffineSymbolExprGet(cx, position)
#define N(value) mlirAffineConstantExprGet(cx, value)

static MlirAffineMap map(const char *text) {
  char whole[200];
  snprintf(whole, sizeof whole, "affine_map<%s>", text);
  return mlirAffineMapAttrGetValue(attr(whole));
}

static void describe_expr(MlirAffineExpr it) {
  mlirAffineExprDump(it);
  SAY("  kind %d%d%d %d%d%d%d%d %d", mlirAffineExprIsADim(it), mlirAffineExprIsASymbol(it),
      mlirAffineExprIsAConstant(it), mlirAffineExprIsAAdd(it), mlirAffineExprIsAMul(it),
      mlirAffineExprIsAMod(it), mlirAffineExprIsAFloorDiv(it), mlirAffineExprIsACeilDiv(it),
      mlirAffineExprIsABinary(it));
  SAY(", symbolic %d, pure %d, of d1 %d, divisor %lld, multiple %d%d%d\n",
      mlirAffineExprIsSymbolicOrConstant(it), mlirAffineExprIsPureAffine(it),
      mlirAffineExprIsFunctionOfDim(it, 1), (long long)mlirAffineExprGetLargestKnownDivisor(it),
      mlirAffineExprIsMultipleOf(it, 1), mlirAffineExprIsMultipleOf(it, 2), mlirAffineExprIsMultipleOf(it, 4));
}

static void exprs(void) {
  MlirAffineExpr scaled = mlirAffineMulExprGet(N(6), D(1)), sum = mlirAffineAddExprGet(SYMBOL(1), scaled);
  MlirAffineExpr all[] = {D(1), SYMBOL(2), N(-12), scaled, sum, mlirAffineMulExprGet(D(0), SYMBOL(0)),
                          mlirAffineModExprGet(scaled, N(4)), mlirAffineFloorDivExprGet(D(5), SYMBOL(5)),
                          mlirAffineCeilDivExprGet(D(0), N(3)), mlirAffineAddExprGet(N(1), N(1LL << 40))};
  for (intptr_t i = 0; i < COUNT(all); i++)
    describe_expr(all[i]);
  SHOW(mlirAffineDimExprGetPosition(D(3))), SHOW(mlirAffineSymbolExprGetPosition(SYMBOL(4)));
  SHOW(mlirAffineConstantExprGetValue(N(-9)));
  SHOW(mlirAffineBinaryOpExprGetLHS(sum)), SHOW(mlirAffineBinaryOpExprGetRHS(sum));
  SHOW(mlirAffineExprEqual(scaled, mlirAffineMulExprGet(D(1), N(6))));
  SHOW(mlirContextEqual(mlirAffineExprGetContext(D(0)), cx));
  SHOW(mlirAffineExprCompose(sum, map("(i, j) -> (j, i + 1)")));
  SHOW(mlirAffineExprShiftDims(mlirAffineAddExprGet(D(0), sum), 2, 3, 1));
  SHOW(mlirAffineExprShiftSymbols(sum, 2, 2, 0));
  SHOW(mlirSimplifyAffineExpr(mlirAffineAddExprGet(mlirAffineAddExprGet(scaled, D(0)), D(1)), 2, 0));
}

static void describe_map(MlirAffineMap it) {
  mlirAffineMapDump(it);
  SAY("  %ld + %ld = %ld inputs, %ld results, is %d%d%d%d%d%d\n", mlirAffineMapGetNumDims(it),
      mlirAffineMapGetNumSymbols(it), mlirAffineMapGetNumInputs(it), mlirAffineMapGetNumResults(it),
      mlirAffineMapIsIdentity(it), mlirAffineMapIsMinorIdentity(it), mlirAffineMapIsEmpty(it),
      mlirAffineMapIsSingleConstant(it), mlirAffineMapIsProjectedPermutation(it),
      mlirAffineMapIsPermutation(it));
}

static void compressed(void *label, intptr_t position, MlirAffineMap it) {
  SAY("%s %ld: ", (char *)label, position);
  mlirAffineMapDump(it);
}

static void maps(void) {
  MlirAffineMap rotation = mlirAffineMapPermutationGet(cx, 3, (unsigned[]){1, 2, 0});
  MlirAffineMap all[] = {mlirAffineMapEmptyGet(cx), mlirAffineMapZeroResultGet(cx, 2, 1),
                         mlirAffineMapGet(cx, 1, 1, 2, (MlirAffineExpr[]){SYMBOL(0), D(0)}),
                         mlirAffineMapConstantGet(cx, 7), mlirAffineMapMultiDimIdentityGet(cx, 2),
                         mlirAffineMapMinorIdentityGet(cx, 3, 2), rotation, map("(i)[n] -> (i)"),
                         map("(i, j) -> (j, j)"), map("(i, j) -> (j, 0)")};
  for (intptr_t i = 0; i < COUNT(all); i++)
    describe_map(all[i]);
  SHOW(mlirAffineMapGetSingleConstantResult(all[3])), SHOW(mlirAffineMapGetResult(rotation, 1));
  SHOW(mlirAffineMapGetSubMap(rotation, 2, (intptr_t[]){2, 0}));
  SHOW(mlirAffineMapGetMajorSubMap(rotation, 2)), SHOW(mlirAffineMapGetMajorSubMap(rotation, 0));
  SHOW(mlirAffineMapGetMinorSubMap(rotation, 2)), SHOW(mlirAffineMapGetMinorSubMap(rotation, 9));
  SHOW(mlirAffineMapReplace(map("(i, j) -> (i + j, j * 2)"), D(1), SYMBOL(0), 1, 1));
  SHOW(mlirAffineMapEqual(mlirAffineMapAttrGetValue(mlirAffineMapAttrGet(rotation)), rotation));
  SHOW(mlirContextEqual(mlirAffineMapGetContext(rotation), cx));
  MlirAffineMap some[] = {map("(i)[a, b, c, d] -> (i + d)"), map("(i)[a, b, c, d] -> (b, i)")};
  mlirAffineMapCompressUnusedSymbols(some, 2, "compressed", compressed);
}

static void sets(void) {
  MlirAffineExpr conditions[] = {mlirAffineAddExprGet(D(0), SYMBOL(0)), D(1), N(3)};
  MlirIntegerSet set = mlirIntegerSetGet(cx, 2, 1, 3, conditions, (bool[]){true, false, false});
  MlirIntegerSet empty = mlirIntegerSetEmptyGet(cx, 1, 0);
  mlirIntegerSetDump(set);
  SHOW(empty), SHOW(mlirIntegerSetIsCanonicalEmpty(empty)), SHOW(mlirIntegerSetIsCanonicalEmpty(set));
  SHOW(mlirIntegerSetGetNumDims(set)), SHOW(mlirIntegerSetGetNumSymbols(set));
  SHOW(mlirIntegerSetGetNumInputs(set)), SHOW(mlirIntegerSetGetNumConstraints(set));
  SHOW(mlirIntegerSetGetNumEqualities(set)), SHOW(mlirIntegerSetGetNumInequalities(set));
  SHOW(mlirIntegerSetGetConstraint(set, 0)), SHOW(mlirIntegerSetIsConstraintEq(set, 1));
  SHOW(mlirIntegerSetReplaceGet(set, (MlirAffineExpr[]){D(0), SYMBOL(1)}, (MlirAffineExpr[]){N(4)}, 1, 2));
  SHOW(mlirIntegerSetEqual(mlirIntegerSetAttrGetValue(mlirIntegerSetAttrGet(set)), set));
  SHOW(mlirContextEqual(mlirIntegerSetGetContext(set), cx));
}

int main(void) {
  open_context();
  exprs();
  maps();
  sets();
  mlirContextDestroy(cx);
}
