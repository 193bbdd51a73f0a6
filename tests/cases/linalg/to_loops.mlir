// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-local-scope --convert-linalg-to-parallel-loops | FileCheck %s

func.func @scalars_windows_and_counters(%a: memref<?xi32>, %w: memref<3xi32>, %c: memref<2x?xi32>, %bias: i32) {
  linalg.generic {indexing_maps = [affine_map<(n, i, k) -> (i + k)>, affine_map<(n, i, k) -> (k)>, affine_map<(n, i, k) -> ()>, affine_map<(n, i, k) -> (n, i)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %w, %bias : memref<?xi32>, memref<3xi32>, i32) outs(%c : memref<2x?xi32>) {
  ^bb0(%x: i32, %unread: i32, %s: i32, %sum: i32):
    %n = linalg.index 0 : index
    %m = arith.index_cast %n : index to i32
    %y = arith.muli %x, %m : i32
    %z = arith.addi %y, %s : i32
    %total = arith.addi %sum, %z : i32
    linalg.yield %total : i32
  }
  return
}
// CHECK-LABEL: @scalars_windows_and_counters(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %dim = memref.dim %arg2, %c1 : memref<2x?xi32>
// CHECK-NEXT: scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%c2, %dim) step (%c1, %c1) {
// CHECK-NEXT: scf.for %arg6 = %c0 to %c3 step %c1 {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%arg5, %arg6)
// CHECK-NEXT: %1 = memref.load %arg0[%0] : memref<?xi32>
// CHECK-NEXT: %2 = memref.load %arg2[%arg4, %arg5] : memref<2x?xi32>
// CHECK-NEXT: %3 = arith.index_cast %arg4 : index to i32
// CHECK-NEXT: %4 = arith.muli %1, %3 : i32
// CHECK-NEXT: %5 = arith.addi %4, %arg3 : i32
// CHECK-NEXT: %6 = arith.addi %2, %5 : i32
// CHECK-NEXT: memref.store %6, %arg2[%arg4, %arg5] : memref<2x?xi32>
// CHECK-NEXT: }
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @tensors_stay(%x: f32, %t: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
// CHECK-LABEL: @tensors_stay(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
