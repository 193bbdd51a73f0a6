// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Types give sizes and ranks. A dimension that is out of range stays.
func.func @f(%t: tensor<4x?xf32>) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.dim %t, %c0 : tensor<4x?xf32>
  %1 = tensor.dim %t, %c2 : tensor<4x?xf32>
  %2 = tensor.rank %t : tensor<4x?xf32>
  return %0, %1, %2 : index, index, index
}
// CHECK:      func.func @f(%arg0: tensor<4x?xf32>) -> (index, index, index) {
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %c4 = arith.constant 4 : index
// CHECK-NEXT:   %dim = tensor.dim %arg0, %c2 : tensor<4x?xf32>
// CHECK-NEXT:   return %c4, %dim, %c2 : index, index, index
// CHECK-NEXT: }

// -----

// Ops that are given their sizes give them back.
func.func @f(%t: tensor<?x?xf32>, %i: index, %j: index, %k: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %e = tensor.empty(%i, %j) : tensor<?x3x?xf32>
  %0 = tensor.dim %e, %c2 : tensor<?x3x?xf32>
  %gen = tensor.generate %k {
  ^bb0(%x: index):
    tensor.yield %x : index
  } : tensor<?xindex>
  %1 = tensor.dim %gen, %c0 : tensor<?xindex>
  %s = tensor.extract_slice %t[0, 0] [%i, %j] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
  %2 = tensor.dim %s, %c0 : tensor<?x?xf32>
  %r = tensor.extract_slice %t[0, 0] [1, %j] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %3 = tensor.dim %r, %c0 : tensor<?xf32>
  return %0, %1, %2, %3 : index, index, index, index
}
// CHECK:      func.func @f(%arg0: tensor<?x?xf32>, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index, index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, %arg2] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
// CHECK-NEXT:   %dim = tensor.dim %extracted_slice, %c0 : tensor<?xf32>
// CHECK-NEXT:   return %arg2, %arg3, %arg1, %dim : index, index, index, index
// CHECK-NEXT: }

// -----

// Casts and updates keep sizes.
func.func @f(%t: tensor<?xf32>, %s: tensor<2xf32>, %i: index, %f: f32) -> index {
  %c0 = arith.constant 0 : index
  %u = tensor.insert %f into %t[%i] : tensor<?xf32>
  %v = scf.forall (%x) in (4) shared_outs(%o = %u) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%x] [2] [4] : tensor<2xf32> into tensor<?xf32>
    }
  }
  %w = tensor.cast %v : tensor<?xf32> to tensor<*xf32>
  %0 = tensor.dim %w, %c0 : tensor<*xf32>
  return %0 : index
}
// CHECK:      func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>, %arg2: index, %arg3: f32) -> index {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
// CHECK-NEXT:   return %dim : index
// CHECK-NEXT: }

// -----

// The sizes of a reshape are in its shape.
func.func @f(%t: tensor<*xf32>, %s: tensor<?xi32>, %i: index) -> index {
  %r = tensor.reshape %t(%s) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %0 = tensor.dim %r, %i : tensor<*xf32>
  return %0 : index
}
// CHECK:      func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<?xi32>, %arg2: index) -> index {
// CHECK-NEXT:   %extracted = tensor.extract %arg1[%arg2] : tensor<?xi32>
// CHECK-NEXT:   %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT:   return %0 : index
// CHECK-NEXT: }

// -----

// Constant sizes go into types, unless they are negative.
func.func @f(%i: index) -> (tensor<?x?x?xf32>, tensor<?xindex>) {
  %c3 = arith.constant 3 : index
  %minus = arith.constant -1 : index
  %0 = tensor.empty(%c3, %i, %minus) : tensor<?x?x?xf32>
  %1 = tensor.generate %c3 {
  ^bb0(%x: index):
    tensor.yield %x : index
  } : tensor<?xindex>
  return %0, %1 : tensor<?x?x?xf32>, tensor<?xindex>
}
// CHECK:      func.func @f(%arg0: index) -> (tensor<?x?x?xf32>, tensor<?xindex>) {
// CHECK-NEXT:   %c-1 = arith.constant -1 : index
// CHECK-NEXT:   %0 = tensor.empty(%arg0, %c-1) : tensor<3x?x?xf32>
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<3x?x?xf32> to tensor<?x?x?xf32>
// CHECK-NEXT:   %generated = tensor.generate  {
// CHECK-NEXT:   ^bb0(%arg1: index):
// CHECK-NEXT:     tensor.yield %arg1 : index
// CHECK-NEXT:   } : tensor<3xindex>
// CHECK-NEXT:   %cast_0 = tensor.cast %generated : tensor<3xindex> to tensor<?xindex>
// CHECK-NEXT:   return %cast, %cast_0 : tensor<?x?x?xf32>, tensor<?xindex>
// CHECK-NEXT: }

// -----

// An empty tensor absorbs a cast that states more.
func.func @f(%i: index, %j: index) -> tensor<4x?xf32> {
  %0 = tensor.empty(%i, %j) : tensor<?x?xf32>
  %1 = tensor.cast %0 : tensor<?x?xf32> to tensor<4x?xf32>
  return %1 : tensor<4x?xf32>
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) -> tensor<4x?xf32> {
// CHECK-NEXT:   %0 = tensor.empty(%arg1) : tensor<4x?xf32>
// CHECK-NEXT:   return %0 : tensor<4x?xf32>
// CHECK-NEXT: }

// -----

// Joining one tensor does nothing, and joined tensors share what they know.
func.func @f(%t: tensor<2x?xf32>, %u: tensor<3x5xf32>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %0 = tensor.concat dim(0) %t : (tensor<2x?xf32>) -> tensor<?x?xf32>
  %1 = tensor.concat dim(0) %t, %u : (tensor<2x?xf32>, tensor<3x5xf32>) -> tensor<?x?xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<?x?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<2x?xf32>, %arg1: tensor<3x5xf32>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
// CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<2x?xf32> to tensor<?x?xf32>
// CHECK-NEXT:   %cast_0 = tensor.cast %arg0 : tensor<2x?xf32> to tensor<2x5xf32>
// CHECK-NEXT:   %concat = tensor.concat dim(0) %cast_0, %arg1 : (tensor<2x5xf32>, tensor<3x5xf32>) -> tensor<5x5xf32>
// CHECK-NEXT:   %cast_1 = tensor.cast %concat : tensor<5x5xf32> to tensor<?x?xf32>
// CHECK-NEXT:   return %cast, %cast_1 : tensor<?x?xf32>, tensor<?x?xf32>
// CHECK-NEXT: }

// -----

// The size of a reshape stays where it must be an affine symbol.
func.func @f(%t: tensor<*xf32>, %s: tensor<1xindex>) {
  %c0 = arith.constant 0 : index
  %r = tensor.reshape %t(%s) : (tensor<*xf32>, tensor<1xindex>) -> tensor<?xf32>
  affine.for %x = 0 to 4 {
    %size = tensor.dim %r, %c0 : tensor<?xf32>
    affine.for %y = 0 to %size {
      "ext.use"(%y) : (index) -> ()
    }
  }
  return
}
// CHECK:      func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<1xindex>) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %reshape = tensor.reshape %arg0(%arg1) : (tensor<*xf32>, tensor<1xindex>) -> tensor<?xf32>
// CHECK-NEXT:   affine.for %arg2 = 0 to 4 {
// CHECK-NEXT:     %dim = tensor.dim %reshape, %c0 : tensor<?xf32>
// CHECK-NEXT:     affine.for %arg3 = 0 to %dim {
// CHECK-NEXT:       "ext.use"(%arg3) : (index) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
