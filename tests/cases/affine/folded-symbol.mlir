// RUN: isogloss-opt %s --resolve-shaped-type-result-dims | FileCheck %s
// RUN: isogloss-opt %s --linalg-generalize-named-ops | FileCheck %s
// RUN: isogloss-opt %s --convert-linalg-to-loops | FileCheck %s
// RUN: isogloss-opt %s --convert-linalg-to-parallel-loops | FileCheck %s

// These passes fold the sum to the counter, which cannot be a symbol.
func.func @f(%m: memref<8xindex>) {
  %c0 = arith.constant 0 : index
  affine.for %x = 0 to 8 {
    %same = arith.addi %x, %c0 : index
    %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%same]
    affine.store %0, %m[%x] : memref<8xindex>
  }
  return
}
// CHECK:      affine.for %[[X:.*]] = 0 to 8
// CHECK-NEXT:   arith.addi %[[X]], %c1
