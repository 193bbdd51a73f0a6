/* Reports the time of a pass. */

#include "../common.h"

int main(void) {
  open_context();
  MlirPassManager manager = mlirPassManagerCreate(cx);
  mlirPassManagerEnableTiming(manager);
  mlirPassManagerAddOwnedPass(manager, mlirCreateTransformsCSE());
  mlirPassManagerRunOnOp(manager, parse(""));
  mlirPassManagerDestroy(manager);
  mlirContextDestroy(cx);
}
