// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// A reshape that changes nothing, and reshapes that undo each other.
func.func @f(%t: memref<?x4xf32>, %u: memref<?x?xf32>, %i: index, %j: index, %k: index) -> (memref<?x4xf32>, memref<?x4xf32>, memref<?x?xf32>) {
  %0 = memref.collapse_shape %t [[0], [1]] : memref<?x4xf32> into memref<?x4xf32>
  %a = memref.collapse_shape %t [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %1 = memref.expand_shape %a [[0, 1]] output_shape [%i, 4] : memref<?xf32> into memref<?x4xf32>
  %b = memref.expand_shape %u [[0, 1], [2]] output_shape [%i, %j, %k] : memref<?x?xf32> into memref<?x?x?xf32>
  %2 = memref.collapse_shape %b [[0, 1], [2]] : memref<?x?x?xf32> into memref<?x?xf32>
  return %0, %1, %2 : memref<?x4xf32>, memref<?x4xf32>, memref<?x?xf32>
}
// CHECK:      func.func @f(%arg0: memref<?x4xf32>, %arg1: memref<?x?xf32>, %arg2: index, %arg3: index, %arg4: index) -> (memref<?x4xf32>, memref<?x4xf32>, memref<?x?xf32>) {
// CHECK-NEXT:   return %arg0, %arg0, %arg1 : memref<?x4xf32>, memref<?x4xf32>, memref<?x?xf32>
// CHECK-NEXT: }

// -----

// Two dynamic sizes that were merged may be split otherwise.
func.func @f(%t: memref<?x?xf32>, %u: memref<?x1x?xf32>, %i: index, %j: index) -> (memref<?x?xf32>, memref<?x?xf32>) {
  %a = memref.collapse_shape %t [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %0 = memref.expand_shape %a [[0, 1]] output_shape [%i, %j] : memref<?xf32> into memref<?x?xf32>
  %b = memref.collapse_shape %u [[0, 1, 2]] : memref<?x1x?xf32> into memref<?xf32>
  %1 = memref.expand_shape %b [[0, 1]] output_shape [%i, %j] : memref<?xf32> into memref<?x?xf32>
  return %0, %1 : memref<?x?xf32>, memref<?x?xf32>
}
// CHECK:      func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<?x1x?xf32>, %arg2: index, %arg3: index) -> (memref<?x?xf32>, memref<?x?xf32>) {
// CHECK-NEXT:   %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<?x?xf32> into memref<?xf32>
// CHECK-NEXT:   %expand_shape = memref.expand_shape %collapse_shape {{\[\[}}0, 1]] output_shape [%arg2, %arg3] : memref<?xf32> into memref<?x?xf32>
// CHECK-NEXT:   %collapse_shape_0 = memref.collapse_shape %arg1 {{\[\[}}0, 1, 2]] : memref<?x1x?xf32> into memref<?xf32>
// CHECK-NEXT:   %expand_shape_1 = memref.expand_shape %collapse_shape_0 {{\[\[}}0, 1]] output_shape [%arg2, %arg3] : memref<?xf32> into memref<?x?xf32>
// CHECK-NEXT:   return %expand_shape, %expand_shape_1 : memref<?x?xf32>, memref<?x?xf32>
// CHECK-NEXT: }

// -----

// Two reshapes of one kind are one.
func.func @f(%t: memref<2x3x4x5xf32>, %u: memref<?xf32>, %one: memref<1x1xf32>, %i: index) -> (memref<24x5xf32>, memref<?x2x3xf32>, memref<f32>) {
  %a = memref.collapse_shape %t [[0, 1], [2], [3]] : memref<2x3x4x5xf32> into memref<6x4x5xf32>
  %0 = memref.collapse_shape %a [[0, 1], [2]] : memref<6x4x5xf32> into memref<24x5xf32>
  %b = memref.expand_shape %u [[0, 1]] output_shape [%i, 6] : memref<?xf32> into memref<?x6xf32>
  %1 = memref.expand_shape %b [[0], [1, 2]] output_shape [%i, 2, 3] : memref<?x6xf32> into memref<?x2x3xf32>
  %e = memref.collapse_shape %one [[0, 1]] : memref<1x1xf32> into memref<1xf32>
  %2 = memref.collapse_shape %e [] : memref<1xf32> into memref<f32>
  return %0, %1, %2 : memref<24x5xf32>, memref<?x2x3xf32>, memref<f32>
}
// CHECK:      func.func @f(%arg0: memref<2x3x4x5xf32>, %arg1: memref<?xf32>, %arg2: memref<1x1xf32>, %arg3: index) -> (memref<24x5xf32>, memref<?x2x3xf32>, memref<f32>) {
// CHECK-NEXT:   %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1, 2], [3]] : memref<2x3x4x5xf32> into memref<24x5xf32>
// CHECK-NEXT:   %expand_shape = memref.expand_shape %arg1 {{\[\[}}0, 1, 2]] output_shape [%arg3, 2, 3] : memref<?xf32> into memref<?x2x3xf32>
// CHECK-NEXT:   %collapse_shape_0 = memref.collapse_shape %arg2 [] : memref<1x1xf32> into memref<f32>
// CHECK-NEXT:   return %collapse_shape, %expand_shape, %collapse_shape_0 : memref<24x5xf32>, memref<?x2x3xf32>, memref<f32>
// CHECK-NEXT: }

// -----

// A collapse of an expansion is one of the two, unless their groups cross.
func.func @f(%t: memref<?x6x5xf32>, %u: memref<?xf32>, %i: index, %j: index) -> (memref<?x30xf32>, memref<?x15xf32>, memref<?x3xf32>) {
  %a = memref.expand_shape %t [[0], [1, 2], [3]] output_shape [%i, 2, 3, 5] : memref<?x6x5xf32> into memref<?x2x3x5xf32>
  %0 = memref.collapse_shape %a [[0], [1, 2, 3]] : memref<?x2x3x5xf32> into memref<?x30xf32>
  %1 = memref.collapse_shape %a [[0, 1], [2, 3]] : memref<?x2x3x5xf32> into memref<?x15xf32>
  %b = memref.expand_shape %u [[0, 1, 2, 3]] output_shape [%i, 2, %j, 3] : memref<?xf32> into memref<?x2x?x3xf32>
  %2 = memref.collapse_shape %b [[0, 1, 2], [3]] : memref<?x2x?x3xf32> into memref<?x3xf32>
  return %0, %1, %2 : memref<?x30xf32>, memref<?x15xf32>, memref<?x3xf32>
}
// CHECK:      func.func @f(%arg0: memref<?x6x5xf32>, %arg1: memref<?xf32>, %arg2: index, %arg3: index) -> (memref<?x30xf32>, memref<?x15xf32>, memref<?x3xf32>) {
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %expand_shape = memref.expand_shape %arg0 {{\[\[}}0], [1, 2], [3]] output_shape [%arg2, 2, 3, 5] : memref<?x6x5xf32> into memref<?x2x3x5xf32>
// CHECK-NEXT:   %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0], [1, 2]] : memref<?x6x5xf32> into memref<?x30xf32>
// CHECK-NEXT:   %collapse_shape_0 = memref.collapse_shape %expand_shape {{\[\[}}0, 1], [2, 3]] : memref<?x2x3x5xf32> into memref<?x15xf32>
// CHECK-NEXT:   %0 = arith.muli %arg2, %arg3 : index
// CHECK-NEXT:   %1 = arith.muli %0, %c2 : index
// CHECK-NEXT:   %expand_shape_1 = memref.expand_shape %arg1 {{\[\[}}0, 1]] output_shape [%1, 3] : memref<?xf32> into memref<?x3xf32>
// CHECK-NEXT:   return %collapse_shape, %collapse_shape_0, %expand_shape_1 : memref<?x30xf32>, memref<?x15xf32>, memref<?x3xf32>
// CHECK-NEXT: }

// -----

// An expansion of a collapse is one of the two, if the shapes settle its groups.
func.func @f(%t: memref<2x3x4x?xf32>, %i: index) -> (memref<6x4x?xf32>, memref<2x3x2x2x?xf32>, memref<3x8x?xf32>) {
  %a = memref.collapse_shape %t [[0, 1, 2], [3]] : memref<2x3x4x?xf32> into memref<24x?xf32>
  %0 = memref.expand_shape %a [[0, 1], [2]] output_shape [6, 4, %i] : memref<24x?xf32> into memref<6x4x?xf32>
  %1 = memref.expand_shape %a [[0, 1, 2, 3], [4]] output_shape [2, 3, 2, 2, %i] : memref<24x?xf32> into memref<2x3x2x2x?xf32>
  %2 = memref.expand_shape %a [[0, 1], [2]] output_shape [3, 8, %i] : memref<24x?xf32> into memref<3x8x?xf32>
  return %0, %1, %2 : memref<6x4x?xf32>, memref<2x3x2x2x?xf32>, memref<3x8x?xf32>
}
// CHECK:      func.func @f(%arg0: memref<2x3x4x?xf32>, %arg1: index) -> (memref<6x4x?xf32>, memref<2x3x2x2x?xf32>, memref<3x8x?xf32>) {
// CHECK-NEXT:   %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1, 2], [3]] : memref<2x3x4x?xf32> into memref<24x?xf32>
// CHECK-NEXT:   %collapse_shape_0 = memref.collapse_shape %arg0 {{\[\[}}0, 1], [2], [3]] : memref<2x3x4x?xf32> into memref<6x4x?xf32>
// CHECK-NEXT:   %expand_shape = memref.expand_shape %arg0 {{\[\[}}0], [1], [2, 3], [4]] output_shape [2, 3, 2, 2, %arg1] : memref<2x3x4x?xf32> into memref<2x3x2x2x?xf32>
// CHECK-NEXT:   %expand_shape_1 = memref.expand_shape %collapse_shape {{\[\[}}0, 1], [2]] output_shape [3, 8, %arg1] : memref<24x?xf32> into memref<3x8x?xf32>
// CHECK-NEXT:   return %collapse_shape_0, %expand_shape, %expand_shape_1 : memref<6x4x?xf32>, memref<2x3x2x2x?xf32>, memref<3x8x?xf32>
// CHECK-NEXT: }

// -----

// Reshapes absorb casts.
func.func @f(%t: memref<2x6xf32>, %i: index) -> (memref<?xf32>, memref<?x?x2xf32>, memref<?x?x2xf32>) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %u = memref.cast %t : memref<2x6xf32> to memref<?x?xf32>
  %0 = memref.collapse_shape %u [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %1 = memref.expand_shape %u [[0], [1, 2]] output_shape [%c2, %c3, 2] : memref<?x?xf32> into memref<?x?x2xf32>
  %2 = memref.expand_shape %u [[0], [1, 2]] output_shape [%c2, %i, 2] : memref<?x?xf32> into memref<?x?x2xf32>
  return %0, %1, %2 : memref<?xf32>, memref<?x?x2xf32>, memref<?x?x2xf32>
}
// CHECK:      func.func @f(%arg0: memref<2x6xf32>, %arg1: index) -> (memref<?xf32>, memref<?x?x2xf32>, memref<?x?x2xf32>) {
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<2x6xf32> to memref<?x?xf32>
// CHECK-NEXT:   %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<2x6xf32> into memref<12xf32>
// CHECK-NEXT:   %cast_0 = memref.cast %collapse_shape : memref<12xf32> to memref<?xf32>
// CHECK-NEXT:   %expand_shape = memref.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [2, 3, 2] : memref<2x6xf32> into memref<2x3x2xf32>
// CHECK-NEXT:   %cast_1 = memref.cast %expand_shape : memref<2x3x2xf32> to memref<?x?x2xf32>
// CHECK-NEXT:   %expand_shape_2 = memref.expand_shape %cast {{\[\[}}0], [1, 2]] output_shape [%c2, %arg1, 2] : memref<?x?xf32> into memref<?x?x2xf32>
// CHECK-NEXT:   return %cast_0, %cast_1, %expand_shape_2 : memref<?xf32>, memref<?x?x2xf32>, memref<?x?x2xf32>
// CHECK-NEXT: }

// -----

// Transposes compose, and the identity goes.
func.func @f(%m: memref<2x3x4xf32>) -> (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>) {
  %a = memref.transpose %m (i, j, k) -> (j, i, k) : memref<2x3x4xf32> to memref<3x2x4xf32, strided<[4, 12, 1]>>
  %0 = memref.transpose %a (i, j, k) -> (k, i, j) : memref<3x2x4xf32, strided<[4, 12, 1]>> to memref<4x3x2xf32, strided<[1, 4, 12]>>
  %1 = memref.transpose %a (i, j, k) -> (j, i, k) : memref<3x2x4xf32, strided<[4, 12, 1]>> to memref<2x3x4xf32>
  return %0, %1 : memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>
}
// CHECK:      func.func @f(%arg0: memref<2x3x4xf32>) -> (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>) {
// CHECK-NEXT:   %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d2, d1, d0) : memref<2x3x4xf32> to memref<4x3x2xf32, strided<[1, 4, 12]>>
// CHECK-NEXT:   return %transpose, %arg0 : memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>
// CHECK-NEXT: }
