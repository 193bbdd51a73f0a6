// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// A slice of everything, and one of a splat.
func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>, %i: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<2xf32>) {
  %splat = arith.constant dense<1.0> : tensor<4xf32>
  %0 = tensor.extract_slice %t[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.insert_slice %u into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  %2 = tensor.extract_slice %splat[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf32>, tensor<2xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<2xf32>) {
// CHECK-NEXT:   %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
// CHECK-NEXT:   return %arg0, %arg1, %cst : tensor<4xf32>, tensor<4xf32>, tensor<2xf32>
// CHECK-NEXT: }

// -----

// Taking what was put, putting what was taken, putting twice, and putting nothing.
func.func @f(%t: tensor<8xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>, %none: tensor<0xf32>, %i: index, %j: index) -> (tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
  %u = tensor.insert_slice %a into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %0 = tensor.extract_slice %u[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %s = tensor.extract_slice %t[%j] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %1 = tensor.insert_slice %s into %t[%j] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %2 = tensor.insert_slice %b into %u[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %3 = tensor.insert_slice %none into %t[%i] [0] [1] : tensor<0xf32> into tensor<8xf32>
  return %0, %1, %2, %3 : tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<0xf32>, %arg4: index, %arg5: index) -> (tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg2 into %arg0[%arg4] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:   return %arg1, %arg0, %inserted_slice, %arg0 : tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
// CHECK-NEXT: }

// -----

// Constants become static.
func.func @f(%t: tensor<8x8xf32>, %s: tensor<?xf32>, %i: index) -> (tensor<?xf32>, tensor<8x8xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %0 = tensor.extract_slice %t[%c1, %i] [1, %c4] [1, %c2] : tensor<8x8xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %s into %t[%c1, %i] [1, %c4] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
  return %0, %1 : tensor<?xf32>, tensor<8x8xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8x8xf32>, %arg1: tensor<?xf32>, %arg2: index) -> (tensor<?xf32>, tensor<8x8xf32>) {
// CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[1, %arg2] [1, 4] [1, 2] : tensor<8x8xf32> to tensor<4xf32>
// CHECK-NEXT:   %cast = tensor.cast %extracted_slice : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   %cast_0 = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %cast_0 into %arg0[1, %arg2] [1, 4] [1, 1] : tensor<4xf32> into tensor<8x8xf32>
// CHECK-NEXT:   return %cast, %inserted_slice : tensor<?xf32>, tensor<8x8xf32>
// CHECK-NEXT: }

// -----

// A size that turns out to be 1 is not the one that is left out.
func.func @f(%t: tensor<8x8x8xf32>) -> tensor<?x4xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %t[0, 0, 0] [%c1, 4, 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8x8x8xf32>) -> tensor<?x4xf32> {
// CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, 4, 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<1x4xf32>
// CHECK-NEXT:   %cast = tensor.cast %extracted_slice : tensor<1x4xf32> to tensor<?x4xf32>
// CHECK-NEXT:   return %cast : tensor<?x4xf32>
// CHECK-NEXT: }

// -----

// Constants that are out of bounds stay operands.
func.func @f(%t: tensor<8xf32>) -> tensor<?xf32> {
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %0 = tensor.extract_slice %t[%c6] [%c4] [1] : tensor<8xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:   %c4 = arith.constant 4 : index
// CHECK-NEXT:   %c6 = arith.constant 6 : index
// CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[%c6] [%c4] [1] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:   return %extracted_slice : tensor<?xf32>
// CHECK-NEXT: }

// -----

// An extraction absorbs casts on both sides, unless it would be out of bounds.
func.func @f(%t: tensor<8xf32>, %i: index, %j: index) -> (tensor<3xf32>, tensor<9xf32>) {
  %u = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %s = tensor.extract_slice %u[%i] [%j] [1] : tensor<?xf32> to tensor<?xf32>
  %0 = tensor.cast %s : tensor<?xf32> to tensor<3xf32>
  %1 = tensor.extract_slice %u[0] [9] [1] : tensor<?xf32> to tensor<9xf32>
  return %0, %1 : tensor<3xf32>, tensor<9xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8xf32>, %arg1: index, %arg2: index) -> (tensor<3xf32>, tensor<9xf32>) {
// CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[%arg1] [3] [1] : tensor<8xf32> to tensor<3xf32>
// CHECK-NEXT:   %extracted_slice_0 = tensor.extract_slice %cast[0] [9] [1] : tensor<?xf32> to tensor<9xf32>
// CHECK-NEXT:   return %extracted_slice, %extracted_slice_0 : tensor<3xf32>, tensor<9xf32>
// CHECK-NEXT: }

// -----

// An insertion absorbs casts.
func.func @f(%t: tensor<8x8xf32>, %s: tensor<3xf32>, %i: index, %j: index) -> tensor<?x?xf32> {
  %u = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %v = tensor.cast %s : tensor<3xf32> to tensor<?xf32>
  %0 = tensor.insert_slice %v into %u[%i, 0] [1, %j] [1, 1] : tensor<?xf32> into tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8x8xf32>, %arg1: tensor<3xf32>, %arg2: index, %arg3: index) -> tensor<?x?xf32> {
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg1 into %arg0[%arg2, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<8x8xf32>
// CHECK-NEXT:   %cast = tensor.cast %inserted_slice : tensor<8x8xf32> to tensor<?x?xf32>
// CHECK-NEXT:   return %cast : tensor<?x?xf32>
// CHECK-NEXT: }

// -----

// The cast for a parallel insertion goes before the updates.
func.func @f(%t: tensor<8xf32>, %s: tensor<?xf32>) -> tensor<8xf32> {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %0 = scf.forall (%x) in (4) shared_outs(%o = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%x] [%c2] [%c4] : tensor<?xf32> into tensor<8xf32>
    }
  }
  return %0 : tensor<8xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<?xf32>) -> tensor<8xf32> {
// CHECK-NEXT:   %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0) -> (tensor<8xf32>) {
// CHECK-NEXT:     %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       tensor.parallel_insert_slice %cast into %arg3[%arg2] [2] [4] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0 : tensor<8xf32>
// CHECK-NEXT: }
