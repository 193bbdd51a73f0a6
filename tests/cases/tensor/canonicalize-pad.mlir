// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Padding by nothing goes, unless it must stay.
func.func @f(%t: tensor<4xf32>, %u: tensor<?xf32>, %i: index, %j: index, %f: f32) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %0 = tensor.pad %t low[%i] high[%j] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.pad %u low[0] high[%c0] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<4xf32>
  %2 = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: index, %arg4: f32) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:   %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:   %padded = tensor.pad %arg0 nofold low[0] high[0] {
// CHECK-NEXT:   ^bb0(%arg5: index):
// CHECK-NEXT:     tensor.yield %arg4 : f32
// CHECK-NEXT:   } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT:   return %arg0, %cast, %padded : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
// CHECK-NEXT: }

// -----

// Padding absorbs casts on both sides.
func.func @f(%t: tensor<4xf32>, %i: index, %f: f32) -> (tensor<?xf32>, tensor<9xf32>) {
  %u = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %u low[1] high[2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<?xf32>
  %p = tensor.pad %t low[1] high[%i] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.cast %p : tensor<?xf32> to tensor<9xf32>
  return %0, %1 : tensor<?xf32>, tensor<9xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32) -> (tensor<?xf32>, tensor<9xf32>) {
// CHECK-NEXT:   %padded = tensor.pad %arg0 low[1] high[2] {
// CHECK-NEXT:   ^bb0(%arg3: index):
// CHECK-NEXT:     tensor.yield %arg2 : f32
// CHECK-NEXT:   } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT:   %cast = tensor.cast %padded : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT:   %padded_0 = tensor.pad %arg0 low[1] high[%arg1] {
// CHECK-NEXT:   ^bb0(%arg3: index):
// CHECK-NEXT:     tensor.yield %arg2 : f32
// CHECK-NEXT:   } : tensor<4xf32> to tensor<9xf32>
// CHECK-NEXT:   return %cast, %padded_0 : tensor<?xf32>, tensor<9xf32>
// CHECK-NEXT: }

// -----

// Constant padding becomes static where that settles a size.
func.func @f(%t: tensor<4xf32>, %u: tensor<?xf32>, %f: f32) -> (tensor<?xf32>, tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.pad %t low[%c1] high[%c2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.pad %u low[%c1] high[%c2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: f32) -> (tensor<?xf32>, tensor<?xf32>) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %padded = tensor.pad %arg0 low[1] high[2] {
// CHECK-NEXT:   ^bb0(%arg3: index):
// CHECK-NEXT:     tensor.yield %arg2 : f32
// CHECK-NEXT:   } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT:   %cast = tensor.cast %padded : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT:   %padded_0 = tensor.pad %arg1 low[%c1] high[%c2] {
// CHECK-NEXT:   ^bb0(%arg3: index):
// CHECK-NEXT:     tensor.yield %arg2 : f32
// CHECK-NEXT:   } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:   return %cast, %padded_0 : tensor<?xf32>, tensor<?xf32>
// CHECK-NEXT: }

// -----

// Padding twice with one value is padding once.
func.func @f(%t: tensor<4xf32>, %i: index, %f: f32, %g: f32) -> (tensor<?xf32>, tensor<?xf32>) {
  %p = tensor.pad %t low[1] high[%i] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %p low[2] high[3] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %p low[2] high[3] {
  ^bb0(%x: index):
    tensor.yield %g : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32, %arg3: f32) -> (tensor<?xf32>, tensor<?xf32>) {
// CHECK-NEXT:   %padded = tensor.pad %arg0 low[1] high[%arg1] {
// CHECK-NEXT:   ^bb0(%arg4: index):
// CHECK-NEXT:     tensor.yield %arg2 : f32
// CHECK-NEXT:   } : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   %0 = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%arg1]
// CHECK-NEXT:   %padded_0 = tensor.pad %arg0 low[3] high[%0] {
// CHECK-NEXT:   ^bb0(%arg4: index):
// CHECK-NEXT:     tensor.yield %arg2 : f32
// CHECK-NEXT:   } : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   %padded_1 = tensor.pad %padded low[2] high[3] {
// CHECK-NEXT:   ^bb0(%arg4: index):
// CHECK-NEXT:     tensor.yield %arg3 : f32
// CHECK-NEXT:   } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:   return %padded_0, %padded_1 : tensor<?xf32>, tensor<?xf32>
// CHECK-NEXT: }
