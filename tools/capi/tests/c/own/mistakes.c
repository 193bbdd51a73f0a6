/* Makes the mistake that its argument names. Each must stop the program with a message. */

#include "../common.h"

#define MISTAKE(name, ...) \
  if (strcmp(argv[argc - 1], name) == 0) \
  (void)(__VA_ARGS__)

int main(int argc, char **argv) {
  open_context();
  MlirOperation module = parse("%0 = arith.constant 1 : i8\n%1 = arith.addi %0, %0 : i8");
  MlirOperation constant = child(module, 0), add = child(module, 1);
  MlirValue sum = mlirOperationGetResult(add, 0);
  MlirType i8 = type("i8");
  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  MISTAKE("erased", mlirOperationDestroy(add), mlirOperationGetName(add));
  MISTAKE("value", mlirOperationDestroy(module), mlirValueGetType(sum));
  MISTAKE("used", mlirOperationDestroy(constant));
  MISTAKE("context", mlirContextDestroy(cx), mlirTypeIsAInteger(i8));
  MISTAKE("foreign", mlirValueSetType(sum, mlirIndexTypeGet(mlirContextCreate())));
  MISTAKE("null", mlirOperationGetNumResults(mlirOperationGetNextInBlock(add)));
  MISTAKE("range", mlirOperationGetOperand(add, 2));
  MISTAKE("kind", mlirTupleTypeGetNumTypes(i8));
  MISTAKE("twice", mlirOpPrintingFlagsDestroy(flags), mlirOpPrintingFlagsDestroy(flags));
  MISTAKE("cycle", mlirOperationMoveBefore(module, add));
}
