// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Elements of constants and lists. A subscript that is out of range stays.
func.func @f(%i: index, %f: f32, %g: f32) -> (i32, i32, i32, f32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %splat = arith.constant dense<7> : tensor<4xi32>
  %table = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %list = tensor.from_elements %f, %g : tensor<2xf32>
  %0 = tensor.extract %splat[%i] : tensor<4xi32>
  %1 = tensor.extract %table[%c1, %c2] : tensor<2x3xi32>
  %2 = tensor.extract %table[%c2, %c1] : tensor<2x3xi32>
  %3 = tensor.extract %list[%c1] : tensor<2xf32>
  return %0, %1, %2, %3 : i32, i32, i32, f32
}
// CHECK:      func.func @f(%arg0: index, %arg1: f32, %arg2: f32) -> (i32, i32, i32, f32) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %cst = arith.constant dense<{{\[\[}}1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// CHECK-NEXT:   %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT:   %c6_i32 = arith.constant 6 : i32
// CHECK-NEXT:   %extracted = tensor.extract %cst[%c2, %c1] : tensor<2x3xi32>
// CHECK-NEXT:   return %c7_i32, %c6_i32, %extracted, %arg2 : i32, i32, i32, f32
// CHECK-NEXT: }

// -----

// What was just inserted comes back.
func.func @f(%t: tensor<4xf32>, %i: index, %j: index, %f: f32) -> (f32, f32) {
  %u = tensor.insert %f into %t[%i] : tensor<4xf32>
  %0 = tensor.extract %u[%i] : tensor<4xf32>
  %1 = tensor.extract %u[%j] : tensor<4xf32>
  return %0, %1 : f32, f32
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: index, %arg3: f32) -> (f32, f32) {
// CHECK-NEXT:   %inserted = tensor.insert %arg3 into %arg0[%arg1] : tensor<4xf32>
// CHECK-NEXT:   %extracted = tensor.extract %inserted[%arg2] : tensor<4xf32>
// CHECK-NEXT:   return %arg3, %extracted : f32, f32
// CHECK-NEXT: }

// -----

// Only one element of a cast is needed.
func.func @f(%t: tensor<4xi32>, %i: index) -> index {
  %u = arith.index_cast %t : tensor<4xi32> to tensor<4xindex>
  %v = tensor.cast %u : tensor<4xindex> to tensor<?xindex>
  %0 = tensor.extract %v[%i] : tensor<?xindex>
  return %0 : index
}
// CHECK:      func.func @f(%arg0: tensor<4xi32>, %arg1: index) -> index {
// CHECK-NEXT:   %extracted = tensor.extract %arg0[%arg1] : tensor<4xi32>
// CHECK-NEXT:   %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT:   return %0 : index
// CHECK-NEXT: }

// -----

// Only one element is generated.
func.func @f(%i: index) -> index {
  %t = tensor.generate {
  ^bb0(%x: index):
    %square = arith.muli %x, %x : index
    tensor.yield %square : index
  } : tensor<8xindex>
  %0 = tensor.extract %t[%i] : tensor<8xindex>
  return %0 : index
}
// CHECK:      func.func @f(%arg0: index) -> index {
// CHECK-NEXT:   %0 = arith.muli %arg0, %arg0 : index
// CHECK-NEXT:   return %0 : index
// CHECK-NEXT: }

// -----

// An element that was generated from memory is not read again later.
func.func @f(%m: memref<8xf32>, %i: index, %f: f32) -> f32 {
  %t = tensor.generate {
  ^bb0(%x: index):
    %read = memref.load %m[%x] : memref<8xf32>
    tensor.yield %read : f32
  } : tensor<8xf32>
  memref.store %f, %m[%i] : memref<8xf32>
  %0 = tensor.extract %t[%i] : tensor<8xf32>
  return %0 : f32
}
// CHECK:      func.func @f(%arg0: memref<8xf32>, %arg1: index, %arg2: f32) -> f32 {
// CHECK-NEXT:   %generated = tensor.generate  {
// CHECK-NEXT:   ^bb0(%arg3: index):
// CHECK-NEXT:     %0 = memref.load %arg0[%arg3] : memref<8xf32>
// CHECK-NEXT:     tensor.yield %0 : f32
// CHECK-NEXT:   } : tensor<8xf32>
// CHECK-NEXT:   memref.store %arg2, %arg0[%arg1] : memref<8xf32>
// CHECK-NEXT:   %extracted = tensor.extract %generated[%arg1] : tensor<8xf32>
// CHECK-NEXT:   return %extracted : f32
// CHECK-NEXT: }

// -----

// Tensors of constants are constants.
func.func @f(%at: tensor<3x1xindex>, %i: index) -> (tensor<2xindex>, tensor<?xf32>, tensor<4xf32>, tensor<3xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1.0 : f32
  %0 = tensor.from_elements %c1, %c2 : tensor<2xindex>
  %1 = tensor.splat %one : tensor<4xf32>
  %2 = tensor.splat %one[%i] : tensor<?xf32>
  %3 = tensor.insert %one into %1[%i] : tensor<4xf32>
  %4 = tensor.gather %1[%at] gather_dims([0]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return %0, %2, %3, %4 : tensor<2xindex>, tensor<?xf32>, tensor<4xf32>, tensor<3xf32>
}
// CHECK:      func.func @f(%arg0: tensor<3x1xindex>, %arg1: index) -> (tensor<2xindex>, tensor<?xf32>, tensor<4xf32>, tensor<3xf32>) {
// CHECK-NEXT:   %cst = arith.constant dense<1.000000e+00> : tensor<3xf32>
// CHECK-NEXT:   %cst_0 = arith.constant dense<1.000000e+00> : tensor<4xf32>
// CHECK-NEXT:   %cst_1 = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %cst_2 = arith.constant dense<[1, 2]> : tensor<2xindex>
// CHECK-NEXT:   %splat = tensor.splat %cst_1[%arg1] : tensor<?xf32>
// CHECK-NEXT:   return %cst_2, %splat, %cst_0, %cst : tensor<2xindex>, tensor<?xf32>, tensor<4xf32>, tensor<3xf32>
// CHECK-NEXT: }

// -----

// Complex numbers are elements too.
func.func @f() -> (tensor<2xcomplex<f32>>, complex<f32>) {
  %c1 = arith.constant 1 : index
  %z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %table = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>
  %0 = tensor.from_elements %z, %z : tensor<2xcomplex<f32>>
  %1 = tensor.extract %table[%c1] : tensor<2xcomplex<f32>>
  return %0, %1 : tensor<2xcomplex<f32>>, complex<f32>
}
// CHECK:      func.func @f() -> (tensor<2xcomplex<f32>>, complex<f32>) {
// CHECK-NEXT:   %cst = arith.constant dense<(1.000000e+00,2.000000e+00)> : tensor<2xcomplex<f32>>
// CHECK-NEXT:   %cst_0 = complex.constant [3.000000e+00 : f32, 4.000000e+00 : f32] : complex<f32>
// CHECK-NEXT:   return %cst, %cst_0 : tensor<2xcomplex<f32>>, complex<f32>
// CHECK-NEXT: }

// -----

// Elements of a sparse constant.
func.func @f() -> (f16, f16, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %table = arith.constant sparse<[[0, 1], [1, 1]], [5.0, 6.0]> : tensor<2x2xf16>
  %ints = arith.constant sparse<[[1]], [5]> : tensor<2xi8>
  %0 = tensor.extract %table[%c1, %c1] : tensor<2x2xf16>
  %1 = tensor.extract %table[%c1, %c0] : tensor<2x2xf16>
  %2 = tensor.extract %ints[%c0] : tensor<2xi8>
  return %0, %1, %2 : f16, f16, i8
}
// CHECK:      func.func @f() -> (f16, f16, i8) {
// CHECK-NEXT:   %cst = arith.constant 6.000000e+00 : f16
// CHECK-NEXT:   %cst_0 = arith.constant 0.000000e+00 : f16
// CHECK-NEXT:   %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:   return %cst, %cst_0, %c0_i8 : f16, f16, i8
// CHECK-NEXT: }
