// RUN: isogloss-opt %s --one-shot-bufferize=bufferize-function-boundaries --convert-linalg-to-loops --split-input-file | FileCheck %s

// CHECK-LABEL: @from_elements
// CHECK: memref.store %arg0, %alloc[%c0, %c0]
// CHECK-NEXT: memref.store %arg1, %alloc[%c1, %c0]
func.func @from_elements(%x: f32, %y: f32) -> tensor<2x1xf32> {
  %t = tensor.from_elements %x, %y : tensor<2x1xf32>
  return %t : tensor<2x1xf32>
}

// -----

// CHECK-LABEL: @pad
// CHECK: memref.alloc() {{.*}} : memref<7xf32>
// CHECK: memref.store %arg1, %alloc
// CHECK: memref.subview %alloc[1] [4] [1]
// CHECK-NEXT: memref.copy %arg0, %subview
func.func @pad(%t: tensor<4xf32>, %x: f32) -> tensor<7xf32> {
  %p = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<7xf32>
  return %p : tensor<7xf32>
}

// -----

// CHECK-LABEL: @concat
// CHECK: %dim = memref.dim %arg0
// CHECK: memref.subview %alloc[0] [%dim] [1]
// CHECK: memref.subview %alloc[%dim] [2] [1]
func.func @concat(%s: tensor<?xf32>, %t: tensor<2xf32>) -> tensor<?xf32> {
  %c = tensor.concat dim(0) %s, %t : (tensor<?xf32>, tensor<2xf32>) -> tensor<?xf32>
  return %c : tensor<?xf32>
}

// -----

// CHECK-LABEL: @gather_and_scatter
// CHECK: scf.for %[[K:.*]] = %c0 to %c2
// CHECK-NEXT: scf.for %[[J:.*]] = %c0 to %c3
// CHECK-NEXT: %[[ROW:.*]] = memref.load %arg1[%[[K]], %c0]
// CHECK-NEXT: %[[X:.*]] = memref.load %arg0[%[[ROW]], %[[J]]]
// CHECK-NEXT: memref.store %[[X]], %alloc[%[[K]], %[[J]]]
// CHECK: %[[COLUMN:.*]] = memref.load %arg1
// CHECK-NEXT: memref.store %{{.*}}, %arg0[%{{.*}}, %[[COLUMN]]]
func.func @gather_and_scatter(%t: tensor<3x3xf32>, %at: tensor<2x1xindex>) -> tensor<3x3xf32> {
  %g = tensor.gather %t[%at] gather_dims([0]) : (tensor<3x3xf32>, tensor<2x1xindex>) -> tensor<2x3xf32>
  %s = tensor.scatter %g into %t[%at] scatter_dims([1]) unique : (tensor<2x3xf32>, tensor<3x3xf32>, tensor<2x1xindex>) -> tensor<3x3xf32>
  return %s : tensor<3x3xf32>
}

// -----

// CHECK-LABEL: @conversions
// CHECK: arith.index_cast %{{.*}} : index to i32
// CHECK: arith.bitcast %{{.*}} : i32 to f32
func.func @conversions(%t: tensor<4xindex>) -> tensor<4xf32> {
  %i = arith.index_cast %t : tensor<4xindex> to tensor<4xi32>
  %f = tensor.bitcast %i : tensor<4xi32> to tensor<4xf32>
  return %f : tensor<4xf32>
}

// -----

// CHECK-LABEL: @pack_and_unpack
// CHECK: arith.muli %{{.*}}, %c2
// CHECK: %[[INSIDE:.*]] = arith.cmpi ult, %[[AT:.*]], %c5
// CHECK-NEXT: scf.if %[[INSIDE]]
// CHECK-NEXT: memref.load %arg0[%[[AT]]]
// CHECK: scf.yield %arg2
// CHECK: %[[TILE:.*]] = arith.divui %[[I:.*]], %c2
// CHECK-NEXT: %[[WITHIN:.*]] = arith.remui %[[I]], %c2
// CHECK-NEXT: memref.load %arg1[%[[TILE]], %[[WITHIN]]]
func.func @pack_and_unpack(%t: tensor<5xf32>, %tiles: tensor<3x2xf32>, %x: f32) -> tensor<5xf32> {
  %p = linalg.pack %t padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<5xf32> -> tensor<3x2xf32>
  %u = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<3x2xf32> -> tensor<5xf32>
  return %u : tensor<5xf32>
}

// -----

// CHECK-LABEL: @softmax
// CHECK-NOT: memref.alloc
// CHECK: arith.maxnumf
// CHECK: arith.subf
// CHECK-NEXT: math.exp
// CHECK: arith.divf
// CHECK-NOT: linalg.softmax
func.func @softmax(%t: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %s = linalg.softmax dimension(1) ins(%t : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %s : tensor<2x3xf32>
}
