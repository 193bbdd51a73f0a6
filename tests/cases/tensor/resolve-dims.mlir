// RUN: isogloss-opt %s --resolve-shaped-type-result-dims --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Sizes that are given.
func.func @f(%t: tensor<?x?xf32>, %i: index, %j: index, %k: index, %f: f32) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = tensor.splat %f[%i] : tensor<?xf32>
  %b = tensor.extract_slice %t[0, 0] [1, %j] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %e = tensor.expand_shape %b [[0, 1]] output_shape [2, %k] : tensor<?xf32> into tensor<2x?xf32>
  %0 = tensor.dim %a, %c0 : tensor<?xf32>
  %1 = tensor.dim %b, %c0 : tensor<?xf32>
  %2 = tensor.dim %e, %c1 : tensor<2x?xf32>
  return %0, %1, %2 : index, index, index
}
// CHECK:      func.func @f(%arg0: tensor<?x?xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: f32) -> (index, index, index) {
// CHECK-NEXT:   return %arg1, %arg2, %arg3 : index, index, index
// CHECK-NEXT: }

// -----

// Sizes that are computed.
func.func @f(%t: tensor<?x?xf32>, %u: tensor<3x?xf32>, %i: index, %f: f32) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = tensor.pad %t low[1, 0] high[%i, 0] {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  %b = tensor.concat dim(0) %t, %u : (tensor<?x?xf32>, tensor<3x?xf32>) -> tensor<?x?xf32>
  %e = tensor.collapse_shape %u [[0, 1]] : tensor<3x?xf32> into tensor<?xf32>
  %0 = tensor.dim %a, %c0 : tensor<?x?xf32>
  %1 = tensor.dim %b, %c0 : tensor<?x?xf32>
  %2 = tensor.dim %b, %c1 : tensor<?x?xf32>
  %3 = tensor.dim %e, %c0 : tensor<?xf32>
  return %0, %1, %2, %3 : index, index, index, index
}
// CHECK:      func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<3x?xf32>, %arg2: index, %arg3: f32) -> (index, index, index, index) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %dim = tensor.dim %arg0, %c0 : tensor<?x?xf32>
// CHECK-NEXT:   %0 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 + 1)>()[%dim, %arg2]
// CHECK-NEXT:   %dim_0 = tensor.dim %arg0, %c0 : tensor<?x?xf32>
// CHECK-NEXT:   %1 = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%dim_0]
// CHECK-NEXT:   %dim_1 = tensor.dim %arg0, %c1 : tensor<?x?xf32>
// CHECK-NEXT:   %dim_2 = tensor.dim %arg1, %c1 : tensor<3x?xf32>
// CHECK-NEXT:   %2 = affine.apply affine_map<()[s0] -> (s0 * 3)>()[%dim_2]
// CHECK-NEXT:   return %0, %1, %dim_1, %2 : index, index, index, index
// CHECK-NEXT: }

// -----

// Updates have the sizes of their destinations, and so do shared outputs.
func.func @f(%t: tensor<?xf32>, %s: tensor<2xf32>) {
  %c0 = arith.constant 0 : index
  %a = tensor.insert_slice %s into %t[0] [2] [1] : tensor<2xf32> into tensor<?xf32>
  %b = bufferization.materialize_in_destination %t in %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %0 = scf.forall (%x) in (4) shared_outs(%o = %b) -> tensor<?xf32> {
    %size = tensor.dim %o, %c0 : tensor<?xf32>
    "ext.use"(%size) : (index) -> ()
  }
  return
}
// CHECK:      func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [2] [1] : tensor<2xf32> into tensor<?xf32>
// CHECK-NEXT:   %0 = bufferization.materialize_in_destination %arg0 in %inserted_slice : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:   %1 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %0) -> (tensor<?xf32>) {
// CHECK-NEXT:     %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
// CHECK-NEXT:     "ext.use"(%dim) : (index) -> ()
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Buffers.
func.func @f(%m: memref<?xf32>, %k: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.assume_alignment %m, 8 : memref<?xf32>
  %e = memref.expand_shape %m [[0, 1]] output_shape [2, %k] : memref<?xf32> into memref<2x?xf32>
  %0 = memref.dim %a, %c0 : memref<?xf32>
  %1 = memref.dim %e, %c1 : memref<2x?xf32>
  return %0, %1 : index, index
}
// CHECK:      func.func @f(%arg0: memref<?xf32>, %arg1: index) -> (index, index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?xf32>
// CHECK-NEXT:   return %dim, %arg1 : index, index
// CHECK-NEXT: }
