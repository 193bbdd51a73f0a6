// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// A reshape that changes nothing, and reshapes that undo each other.
func.func @f(%t: tensor<?x4xf32>, %u: tensor<?x?xf32>, %i: index, %j: index, %k: index) -> (tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x?xf32>) {
  %0 = tensor.collapse_shape %t [[0], [1]] : tensor<?x4xf32> into tensor<?x4xf32>
  %a = tensor.collapse_shape %t [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %a [[0, 1]] output_shape [%i, 4] : tensor<?xf32> into tensor<?x4xf32>
  %b = tensor.expand_shape %u [[0, 1], [2]] output_shape [%i, %j, %k] : tensor<?x?xf32> into tensor<?x?x?xf32>
  %2 = tensor.collapse_shape %b [[0, 1], [2]] : tensor<?x?x?xf32> into tensor<?x?xf32>
  return %0, %1, %2 : tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<?x4xf32>, %arg1: tensor<?x?xf32>, %arg2: index, %arg3: index, %arg4: index) -> (tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x?xf32>) {
// CHECK-NEXT:   return %arg0, %arg0, %arg1 : tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x?xf32>
// CHECK-NEXT: }

// -----

// Two dynamic sizes that were merged may be split otherwise.
func.func @f(%t: tensor<?x?xf32>, %u: tensor<?x1x?xf32>, %i: index, %j: index) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %a = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [%i, %j] : tensor<?xf32> into tensor<?x?xf32>
  %b = tensor.collapse_shape %u [[0, 1, 2]] : tensor<?x1x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %b [[0, 1]] output_shape [%i, %j] : tensor<?xf32> into tensor<?x?xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<?x?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<?x1x?xf32>, %arg2: index, %arg3: index) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
// CHECK-NEXT:   %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1]] : tensor<?x?xf32> into tensor<?xf32>
// CHECK-NEXT:   %expanded = tensor.expand_shape %collapsed {{\[\[}}0, 1]] output_shape [%arg2, %arg3] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT:   %collapsed_0 = tensor.collapse_shape %arg1 {{\[\[}}0, 1, 2]] : tensor<?x1x?xf32> into tensor<?xf32>
// CHECK-NEXT:   %expanded_1 = tensor.expand_shape %collapsed_0 {{\[\[}}0, 1]] output_shape [%arg2, %arg3] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT:   return %expanded, %expanded_1 : tensor<?x?xf32>, tensor<?x?xf32>
// CHECK-NEXT: }

// -----

// Two reshapes of one kind are one.
func.func @f(%t: tensor<2x3x4x5xf32>, %u: tensor<?xf32>, %one: tensor<1x1xf32>, %i: index) -> (tensor<24x5xf32>, tensor<?x2x3xf32>, tensor<f32>) {
  %a = tensor.collapse_shape %t [[0, 1], [2], [3]] : tensor<2x3x4x5xf32> into tensor<6x4x5xf32>
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<6x4x5xf32> into tensor<24x5xf32>
  %b = tensor.expand_shape %u [[0, 1]] output_shape [%i, 6] : tensor<?xf32> into tensor<?x6xf32>
  %1 = tensor.expand_shape %b [[0], [1, 2]] output_shape [%i, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  %e = tensor.collapse_shape %one [[0, 1]] : tensor<1x1xf32> into tensor<1xf32>
  %2 = tensor.collapse_shape %e [] : tensor<1xf32> into tensor<f32>
  return %0, %1, %2 : tensor<24x5xf32>, tensor<?x2x3xf32>, tensor<f32>
}
// CHECK:      func.func @f(%arg0: tensor<2x3x4x5xf32>, %arg1: tensor<?xf32>, %arg2: tensor<1x1xf32>, %arg3: index) -> (tensor<24x5xf32>, tensor<?x2x3xf32>, tensor<f32>) {
// CHECK-NEXT:   %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1, 2], [3]] : tensor<2x3x4x5xf32> into tensor<24x5xf32>
// CHECK-NEXT:   %expanded = tensor.expand_shape %arg1 {{\[\[}}0, 1, 2]] output_shape [%arg3, 2, 3] : tensor<?xf32> into tensor<?x2x3xf32>
// CHECK-NEXT:   %collapsed_0 = tensor.collapse_shape %arg2 [] : tensor<1x1xf32> into tensor<f32>
// CHECK-NEXT:   return %collapsed, %expanded, %collapsed_0 : tensor<24x5xf32>, tensor<?x2x3xf32>, tensor<f32>
// CHECK-NEXT: }

// -----

// A collapse of an expansion is one of the two, unless their groups cross.
func.func @f(%t: tensor<?x6x5xf32>, %u: tensor<?xf32>, %i: index, %j: index) -> (tensor<?x30xf32>, tensor<?x15xf32>, tensor<?x3xf32>) {
  %a = tensor.expand_shape %t [[0], [1, 2], [3]] output_shape [%i, 2, 3, 5] : tensor<?x6x5xf32> into tensor<?x2x3x5xf32>
  %0 = tensor.collapse_shape %a [[0], [1, 2, 3]] : tensor<?x2x3x5xf32> into tensor<?x30xf32>
  %1 = tensor.collapse_shape %a [[0, 1], [2, 3]] : tensor<?x2x3x5xf32> into tensor<?x15xf32>
  %b = tensor.expand_shape %u [[0, 1, 2, 3]] output_shape [%i, 2, %j, 3] : tensor<?xf32> into tensor<?x2x?x3xf32>
  %2 = tensor.collapse_shape %b [[0, 1, 2], [3]] : tensor<?x2x?x3xf32> into tensor<?x3xf32>
  return %0, %1, %2 : tensor<?x30xf32>, tensor<?x15xf32>, tensor<?x3xf32>
}
// CHECK:      func.func @f(%arg0: tensor<?x6x5xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: index) -> (tensor<?x30xf32>, tensor<?x15xf32>, tensor<?x3xf32>) {
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %expanded = tensor.expand_shape %arg0 {{\[\[}}0], [1, 2], [3]] output_shape [%arg2, 2, 3, 5] : tensor<?x6x5xf32> into tensor<?x2x3x5xf32>
// CHECK-NEXT:   %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0], [1, 2]] : tensor<?x6x5xf32> into tensor<?x30xf32>
// CHECK-NEXT:   %collapsed_0 = tensor.collapse_shape %expanded {{\[\[}}0, 1], [2, 3]] : tensor<?x2x3x5xf32> into tensor<?x15xf32>
// CHECK-NEXT:   %0 = arith.muli %arg2, %arg3 : index
// CHECK-NEXT:   %1 = arith.muli %0, %c2 : index
// CHECK-NEXT:   %expanded_1 = tensor.expand_shape %arg1 {{\[\[}}0, 1]] output_shape [%1, 3] : tensor<?xf32> into tensor<?x3xf32>
// CHECK-NEXT:   return %collapsed, %collapsed_0, %expanded_1 : tensor<?x30xf32>, tensor<?x15xf32>, tensor<?x3xf32>
// CHECK-NEXT: }

// -----

// An expansion of a collapse is one of the two, if the shapes settle its groups.
func.func @f(%t: tensor<2x3x4x?xf32>, %i: index) -> (tensor<6x4x?xf32>, tensor<2x3x2x2x?xf32>, tensor<3x8x?xf32>) {
  %a = tensor.collapse_shape %t [[0, 1, 2], [3]] : tensor<2x3x4x?xf32> into tensor<24x?xf32>
  %0 = tensor.expand_shape %a [[0, 1], [2]] output_shape [6, 4, %i] : tensor<24x?xf32> into tensor<6x4x?xf32>
  %1 = tensor.expand_shape %a [[0, 1, 2, 3], [4]] output_shape [2, 3, 2, 2, %i] : tensor<24x?xf32> into tensor<2x3x2x2x?xf32>
  %2 = tensor.expand_shape %a [[0, 1], [2]] output_shape [3, 8, %i] : tensor<24x?xf32> into tensor<3x8x?xf32>
  return %0, %1, %2 : tensor<6x4x?xf32>, tensor<2x3x2x2x?xf32>, tensor<3x8x?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<2x3x4x?xf32>, %arg1: index) -> (tensor<6x4x?xf32>, tensor<2x3x2x2x?xf32>, tensor<3x8x?xf32>) {
// CHECK-NEXT:   %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1, 2], [3]] : tensor<2x3x4x?xf32> into tensor<24x?xf32>
// CHECK-NEXT:   %collapsed_0 = tensor.collapse_shape %arg0 {{\[\[}}0, 1], [2], [3]] : tensor<2x3x4x?xf32> into tensor<6x4x?xf32>
// CHECK-NEXT:   %expanded = tensor.expand_shape %arg0 {{\[\[}}0], [1], [2, 3], [4]] output_shape [2, 3, 2, 2, %arg1] : tensor<2x3x4x?xf32> into tensor<2x3x2x2x?xf32>
// CHECK-NEXT:   %expanded_1 = tensor.expand_shape %collapsed {{\[\[}}0, 1], [2]] output_shape [3, 8, %arg1] : tensor<24x?xf32> into tensor<3x8x?xf32>
// CHECK-NEXT:   return %collapsed_0, %expanded, %expanded_1 : tensor<6x4x?xf32>, tensor<2x3x2x2x?xf32>, tensor<3x8x?xf32>
// CHECK-NEXT: }

// -----

// Reshapes absorb casts.
func.func @f(%t: tensor<2x6xf32>, %i: index) -> (tensor<?xf32>, tensor<?x?x2xf32>, tensor<?x?x2xf32>) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %u = tensor.cast %t : tensor<2x6xf32> to tensor<?x?xf32>
  %0 = tensor.collapse_shape %u [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %u [[0], [1, 2]] output_shape [%c2, %c3, 2] : tensor<?x?xf32> into tensor<?x?x2xf32>
  %2 = tensor.expand_shape %u [[0], [1, 2]] output_shape [%c2, %i, 2] : tensor<?x?xf32> into tensor<?x?x2xf32>
  return %0, %1, %2 : tensor<?xf32>, tensor<?x?x2xf32>, tensor<?x?x2xf32>
}
// CHECK:      func.func @f(%arg0: tensor<2x6xf32>, %arg1: index) -> (tensor<?xf32>, tensor<?x?x2xf32>, tensor<?x?x2xf32>) {
// CHECK-NEXT:   %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1]] : tensor<2x6xf32> into tensor<12xf32>
// CHECK-NEXT:   %cast = tensor.cast %collapsed : tensor<12xf32> to tensor<?xf32>
// CHECK-NEXT:   %expanded = tensor.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [2, 3, 2] : tensor<2x6xf32> into tensor<2x3x2xf32>
// CHECK-NEXT:   %cast_0 = tensor.cast %expanded : tensor<2x3x2xf32> to tensor<?x?x2xf32>
// CHECK-NEXT:   %cast_1 = tensor.cast %arg0 : tensor<2x6xf32> to tensor<2x?xf32>
// CHECK-NEXT:   %expanded_2 = tensor.expand_shape %cast_1 {{\[\[}}0], [1, 2]] output_shape [2, %arg1, 2] : tensor<2x?xf32> into tensor<2x?x2xf32>
// CHECK-NEXT:   %cast_3 = tensor.cast %expanded_2 : tensor<2x?x2xf32> to tensor<?x?x2xf32>
// CHECK-NEXT:   return %cast, %cast_0, %cast_3 : tensor<?xf32>, tensor<?x?x2xf32>, tensor<?x?x2xf32>
// CHECK-NEXT: }

// -----

// Constants and lists are made in the new shape.
func.func @f(%f: f32, %g: f32) -> (tensor<2x2xi32>, tensor<4xf32>, tensor<1x2xf32>) {
  %table = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %0 = tensor.expand_shape %table [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  %splat = tensor.splat %f : tensor<2x2xf32>
  %1 = tensor.collapse_shape %splat [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %list = tensor.from_elements %f, %g : tensor<2xf32>
  %2 = tensor.expand_shape %list [[0, 1]] output_shape [1, 2] : tensor<2xf32> into tensor<1x2xf32>
  return %0, %1, %2 : tensor<2x2xi32>, tensor<4xf32>, tensor<1x2xf32>
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32) -> (tensor<2x2xi32>, tensor<4xf32>, tensor<1x2xf32>) {
// CHECK-NEXT:   %cst = arith.constant dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi32>
// CHECK-NEXT:   %splat = tensor.splat %arg0 : tensor<4xf32>
// CHECK-NEXT:   %from_elements = tensor.from_elements %arg0, %arg1 : tensor<1x2xf32>
// CHECK-NEXT:   return %cst, %splat, %from_elements : tensor<2x2xi32>, tensor<4xf32>, tensor<1x2xf32>
// CHECK-NEXT: }

// -----

// tensor.reshape of itself, to the shape that there is, and of a splat.
func.func @f(%t: tensor<?x4xf32>, %u: tensor<?xf32>, %s: tensor<2xindex>, %one: tensor<1xindex>) -> (tensor<?xf32>, tensor<?xf32>, tensor<?x4xf32>, tensor<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = tensor.reshape %t(%s) : (tensor<?x4xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %0 = tensor.reshape %a(%one) : (tensor<?x?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %1 = tensor.reshape %u(%one) : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %rows = tensor.dim %t, %c0 : tensor<?x4xf32>
  %own = tensor.from_elements %rows, %c4 : tensor<2xindex>
  %2 = tensor.reshape %t(%own) : (tensor<?x4xf32>, tensor<2xindex>) -> tensor<?x4xf32>
  %splat = arith.constant dense<1.0> : tensor<4xf32>
  %3 = tensor.reshape %splat(%s) : (tensor<4xf32>, tensor<2xindex>) -> tensor<2x2xf32>
  return %0, %1, %2, %3 : tensor<?xf32>, tensor<?xf32>, tensor<?x4xf32>, tensor<2x2xf32>
}
// CHECK:      func.func @f(%arg0: tensor<?x4xf32>, %arg1: tensor<?xf32>, %arg2: tensor<2xindex>, %arg3: tensor<1xindex>) -> (tensor<?xf32>, tensor<?xf32>, tensor<?x4xf32>, tensor<2x2xf32>) {
// CHECK-NEXT:   %cst = arith.constant dense<1.000000e+00> : tensor<2x2xf32>
// CHECK-NEXT:   %reshape = tensor.reshape %arg0(%arg3) : (tensor<?x4xf32>, tensor<1xindex>) -> tensor<?xf32>
// CHECK-NEXT:   return %reshape, %arg1, %arg0, %cst : tensor<?xf32>, tensor<?xf32>, tensor<?x4xf32>, tensor<2x2xf32>
// CHECK-NEXT: }

// -----

// A constant becomes static even if its group stays dynamic.
func.func @f(%t: tensor<6xf32>, %i: index) -> tensor<?x?xf32> {
  %c2 = arith.constant 2 : index
  %u = tensor.cast %t : tensor<6xf32> to tensor<?xf32>
  %0 = tensor.expand_shape %u [[0, 1]] output_shape [%c2, %i] : tensor<?xf32> into tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<6xf32>, %arg1: index) -> tensor<?x?xf32> {
// CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT:   %expanded = tensor.expand_shape %cast {{\[\[}}0, 1]] output_shape [2, %arg1] : tensor<?xf32> into tensor<2x?xf32>
// CHECK-NEXT:   %cast_0 = tensor.cast %expanded : tensor<2x?xf32> to tensor<?x?xf32>
// CHECK-NEXT:   return %cast_0 : tensor<?x?xf32>
// CHECK-NEXT: }
