// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Casts and questions about types.
func.func @f(%t: tensor<4x?xf32>, %u: tensor<*xf32>, %i: index) {
  %0 = tensor.cast %t {note} : tensor<4x?xf32> to tensor<?x8xf32>
  %1 = tensor.cast %u : tensor<*xf32> to tensor<2xf32>
  %2 = tensor.bitcast %t : tensor<4x?xf32> to tensor<4x?xui32>
  %3 = tensor.dim {note} %t, %i : tensor<4x?xf32>
  %4 = tensor.dim %u, %i : tensor<*xf32>
  %5 = tensor.rank %u : tensor<*xf32>
  return
}
// CHECK:      func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<*xf32>, %arg2: index) {
// CHECK-NEXT:   %cast = tensor.cast %arg0 {note} : tensor<4x?xf32> to tensor<?x8xf32>
// CHECK-NEXT:   %cast_0 = tensor.cast %arg1 : tensor<*xf32> to tensor<2xf32>
// CHECK-NEXT:   %0 = tensor.bitcast %arg0 : tensor<4x?xf32> to tensor<4x?xui32>
// CHECK-NEXT:   %dim = tensor.dim {note} %arg0, %arg2 : tensor<4x?xf32>
// CHECK-NEXT:   %dim_1 = tensor.dim %arg1, %arg2 : tensor<*xf32>
// CHECK-NEXT:   %rank = tensor.rank %arg1 : tensor<*xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Making tensors.
func.func @f(%t: tensor<4x?xf32>, %u: tensor<?x3xf32>, %i: index, %j: index, %f: f32, %g: f32) {
  %0 = tensor.empty(%i) : tensor<?x2xf32, "encoded">
  %1 = tensor.splat %f : tensor<2xf32>
  %2 = tensor.splat %f[%i, %j] : tensor<?x2x?xf32>
  %3 = tensor.from_elements %f, %g : tensor<2x1xf32>
  %4 = tensor.from_elements : tensor<0xf32>
  %5 = tensor.concat dim(0) %t, %u : (tensor<4x?xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %6 = tensor.generate %i {
  ^bb0(%x: index, %y: index):
    tensor.yield %y : index
  } {note} : tensor<?x2xindex>
  return
}
// CHECK:      func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<?x3xf32>, %arg2: index, %arg3: index, %arg4: f32, %arg5: f32) {
// CHECK-NEXT:   %0 = tensor.empty(%arg2) : tensor<?x2xf32, "encoded">
// CHECK-NEXT:   %splat = tensor.splat %arg4 : tensor<2xf32>
// CHECK-NEXT:   %splat_0 = tensor.splat %arg4[%arg2, %arg3] : tensor<?x2x?xf32>
// CHECK-NEXT:   %from_elements = tensor.from_elements %arg4, %arg5 : tensor<2x1xf32>
// CHECK-NEXT:   %from_elements_1 = tensor.from_elements  : tensor<0xf32>
// CHECK-NEXT:   %concat = tensor.concat dim(0) %arg0, %arg1 : (tensor<4x?xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
// CHECK-NEXT:   %generated = tensor.generate %arg2 {
// CHECK-NEXT:   ^bb0(%arg6: index, %arg7: index):
// CHECK-NEXT:     tensor.yield %arg7 : index
// CHECK-NEXT:   } {note} : tensor<?x2xindex>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Elements.
func.func @f(%t: tensor<4x?xf32>, %s: tensor<f32>, %i: index, %j: index) {
  %0 = tensor.extract %t[%i, %j] : tensor<4x?xf32>
  %1 = tensor.insert %0 into %s[] : tensor<f32>
  return
}
// CHECK:      func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<f32>, %arg2: index, %arg3: index) {
// CHECK-NEXT:   %extracted = tensor.extract %arg0[%arg2, %arg3] : tensor<4x?xf32>
// CHECK-NEXT:   %inserted = tensor.insert %extracted into %arg1[] : tensor<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Slices may leave out sizes of 1.
func.func @f(%t: tensor<8x?x4xf32>, %i: index, %j: index, %k: index) {
  %0 = tensor.extract_slice %t[1, %i, 0] [1, %j, 2] [1, %k, 2] : tensor<8x?x4xf32> to tensor<?x2xf32>
  %1 = tensor.insert_slice %0 into %t[0, 0, 0] [1, %j, 2] [1, 1, 1] {note} : tensor<?x2xf32> into tensor<8x?x4xf32>
  %2 = tensor.extract_slice %t[7, 0, 3] [1, 1, 4] [1, 1, -1] : tensor<8x?x4xf32> to tensor<1x4xf32>
  return
}
// CHECK:      func.func @f(%arg0: tensor<8x?x4xf32>, %arg1: index, %arg2: index, %arg3: index) {
// CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[1, %arg1, 0] [1, %arg2, 2] [1, %arg3, 2] : tensor<8x?x4xf32> to tensor<?x2xf32>
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0, 0] [1, %arg2, 2] [1, 1, 1] {note} : tensor<?x2xf32> into tensor<8x?x4xf32>
// CHECK-NEXT:   %extracted_slice_0 = tensor.extract_slice %arg0[7, 0, 3] [1, 1, 4] [1, 1, -1] : tensor<8x?x4xf32> to tensor<1x4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The iterations of a loop each replace a slice.
func.func @f(%t: tensor<8xf32>, %s: tensor<f32>) {
  %0 = scf.forall (%x) in (8) shared_outs(%o = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%x] [1] [1] : tensor<f32> into tensor<8xf32>
    }
  }
  return
}
// CHECK:      func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<f32>) {
// CHECK-NEXT:   %0 = scf.forall (%arg2) in (8) shared_outs(%arg3 = %arg0) -> (tensor<8xf32>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<f32> into tensor<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Reshapes.
func.func @f(%t: tensor<2x3x?xf32>, %s: tensor<1x1xf32>, %shape: tensor<2xi32>, %any: tensor<?xindex>, %i: index) {
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x?xf32> into tensor<6x?xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [6, %i, 4] : tensor<6x?xf32> into tensor<6x?x4xf32>
  %2 = tensor.collapse_shape %s [] : tensor<1x1xf32> into tensor<f32>
  %3 = tensor.expand_shape %2 [] output_shape [1] : tensor<f32> into tensor<1xf32>
  %4 = tensor.reshape %t(%shape) : (tensor<2x3x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %5 = tensor.reshape %t(%any) : (tensor<2x3x?xf32>, tensor<?xindex>) -> tensor<*xf32>
  return
}
// CHECK:      func.func @f(%arg0: tensor<2x3x?xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<2xi32>, %arg3: tensor<?xindex>, %arg4: index) {
// CHECK-NEXT:   %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1], [2]] : tensor<2x3x?xf32> into tensor<6x?xf32>
// CHECK-NEXT:   %expanded = tensor.expand_shape %collapsed {{\[\[}}0], [1, 2]] output_shape [6, %arg4, 4] : tensor<6x?xf32> into tensor<6x?x4xf32>
// CHECK-NEXT:   %collapsed_0 = tensor.collapse_shape %arg1 [] : tensor<1x1xf32> into tensor<f32>
// CHECK-NEXT:   %expanded_1 = tensor.expand_shape %collapsed_0 [] output_shape [1] : tensor<f32> into tensor<1xf32>
// CHECK-NEXT:   %reshape = tensor.reshape %arg0(%arg2) : (tensor<2x3x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
// CHECK-NEXT:   %reshape_2 = tensor.reshape %arg0(%arg3) : (tensor<2x3x?xf32>, tensor<?xindex>) -> tensor<*xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Padding.
func.func @f(%t: tensor<4x5xf32>, %i: index, %f: f32) {
  %0 = tensor.pad %t nofold low[1, %i] high[2, 0] {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } {note} : tensor<4x5xf32> to tensor<7x9xf32>
  return
}
// CHECK:      func.func @f(%arg0: tensor<4x5xf32>, %arg1: index, %arg2: f32) {
// CHECK-NEXT:   %padded = tensor.pad %arg0 nofold low[1, %arg1] high[2, 0] {
// CHECK-NEXT:   ^bb0(%arg3: index, %arg4: index):
// CHECK-NEXT:     tensor.yield %arg2 : f32
// CHECK-NEXT:   } {note} : tensor<4x5xf32> to tensor<7x9xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Gathering and scattering.
func.func @f(%t: tensor<4x5x6xf32>, %at: tensor<7x2xindex>) {
  %0 = tensor.gather %t[%at] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x1x5x1xf32>
  %1 = tensor.gather %t[%at] gather_dims([0, 2]) unique : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x5xf32>
  %2 = tensor.scatter %1 into %t[%at] scatter_dims([0, 2]) unique : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
  return
}
// CHECK:      func.func @f(%arg0: tensor<4x5x6xf32>, %arg1: tensor<7x2xindex>) {
// CHECK-NEXT:   %gather = tensor.gather %arg0[%arg1] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x1x5x1xf32>
// CHECK-NEXT:   %gather_0 = tensor.gather %arg0[%arg1] gather_dims([0, 2]) unique : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x5xf32>
// CHECK-NEXT:   %scatter = tensor.scatter %gather_0 into %arg0[%arg1] scatter_dims([0, 2]) unique : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
