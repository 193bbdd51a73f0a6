// RUN: isogloss-opt %s --loop-invariant-code-motion --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// What does not change leaves a loop. A size does so only if its dimension is known to exist.
func.func @f(%m: memref<?xf32>, %t: tensor<?xf32>, %i: index) {
  %c0 = arith.constant 0 : index
  affine.for %x = 0 to 8 {
    %0 = memref.dim %m, %c0 : memref<?xf32>
    %1 = tensor.dim %t, %i : tensor<?xf32>
    affine.parallel (%y) = (0) to (8) {
      %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%x)
      "ext.use"(%0, %1, %2) : (index, index, index) -> ()
    }
  }
  return
}
// CHECK:      func.func @f(%arg0: memref<?xf32>, %arg1: tensor<?xf32>, %arg2: index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?xf32>
// CHECK-NEXT:   affine.for %arg3 = 0 to 8 {
// CHECK-NEXT:     %dim_0 = tensor.dim %arg1, %arg2 : tensor<?xf32>
// CHECK-NEXT:     %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg3)
// CHECK-NEXT:     affine.parallel (%arg4) = (0) to (8) {
// CHECK-NEXT:       "ext.use"(%dim, %dim_0, %0) : (index, index, index) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
