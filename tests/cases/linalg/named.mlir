// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-roundtrip --mlir-print-local-scope | FileCheck %s

func.func @copy(%x: tensor<2x3xf16>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.copy ins(%x : tensor<2x3xf16>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @copy(
// CHECK-NEXT: %0 = linalg.copy ins(%arg0 : tensor<2x3xf16>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @fill(%value: f32, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.fill ins(%value : f32) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @fill_rng_2d(%min: f64, %max: f64, %seed: i32, %out: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @fill_rng_2d(
// CHECK-NEXT: linalg.fill_rng_2d ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : memref<2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @exp(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.exp ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @exp(
// CHECK-NEXT: %0 = linalg.exp ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @log(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.log ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @log(
// CHECK-NEXT: %0 = linalg.log ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @abs(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.abs ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @abs(
// CHECK-NEXT: linalg.abs ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @ceil(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.ceil ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @ceil(
// CHECK-NEXT: %0 = linalg.ceil ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @floor(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.floor ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @floor(
// CHECK-NEXT: %0 = linalg.floor ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @negf(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.negf ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @negf(
// CHECK-NEXT: linalg.negf ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @reciprocal(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.reciprocal ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @reciprocal(
// CHECK-NEXT: %0 = linalg.reciprocal ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @round(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.round ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @round(
// CHECK-NEXT: %0 = linalg.round ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @sqrt(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.sqrt ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @sqrt(
// CHECK-NEXT: linalg.sqrt ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @rsqrt(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.rsqrt ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @rsqrt(
// CHECK-NEXT: %0 = linalg.rsqrt ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @square(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.square ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @square(
// CHECK-NEXT: %0 = linalg.square ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @tanh(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.tanh ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @tanh(
// CHECK-NEXT: linalg.tanh ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @erf(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.erf ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @erf(
// CHECK-NEXT: %0 = linalg.erf ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @add(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.add ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @add(
// CHECK-NEXT: %0 = linalg.add ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @sub(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.sub ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @sub(
// CHECK-NEXT: linalg.sub ins(%arg0, %arg1 : memref<2x3xf32>, memref<2x3xf32>) outs(%arg2 : memref<2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @mul(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.mul ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @mul(
// CHECK-NEXT: %0 = linalg.mul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @div(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.div ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @div(
// CHECK-NEXT: %0 = linalg.div ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @div_unsigned(%lhs: memref<2x3xi32>, %rhs: memref<2x3xi32>, %out: memref<2x3xi32>) {
  linalg.div_unsigned ins(%lhs, %rhs : memref<2x3xi32>, memref<2x3xi32>) outs(%out : memref<2x3xi32>)
  return
}
// CHECK-LABEL: @div_unsigned(
// CHECK-NEXT: linalg.div_unsigned ins(%arg0, %arg1 : memref<2x3xi32>, memref<2x3xi32>) outs(%arg2 : memref<2x3xi32>)
// CHECK-NEXT: return

// -----

func.func @max(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.max ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @max(
// CHECK-NEXT: %0 = linalg.max ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @min(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.min ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @min(
// CHECK-NEXT: %0 = linalg.min ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @powf(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.powf ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @powf(
// CHECK-NEXT: linalg.powf ins(%arg0, %arg1 : memref<2x3xf32>, memref<2x3xf32>) outs(%arg2 : memref<2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @select(%condition: tensor<2x3xi1>, %lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.select ins(%condition, %lhs, %rhs : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @select(
// CHECK-NEXT: %0 = linalg.select ins(%arg0, %arg1, %arg2 : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg3 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @dot(%x: tensor<5xf16>, %y: tensor<5xf32>, %out: tensor<f32>) -> tensor<f32> {
  %0 = linalg.dot ins(%x, %y : tensor<5xf16>, tensor<5xf32>) outs(%out : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
// CHECK-LABEL: @dot(
// CHECK-NEXT: %0 = linalg.dot ins(%arg0, %arg1 : tensor<5xf16>, tensor<5xf32>) outs(%arg2 : tensor<f32>) -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>

// -----

func.func @matvec(%a: tensor<6x5xf16>, %x: tensor<5xf32>, %out: tensor<6xf32>) -> tensor<6xf32> {
  %0 = linalg.matvec ins(%a, %x : tensor<6x5xf16>, tensor<5xf32>) outs(%out : tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
// CHECK-LABEL: @matvec(
// CHECK-NEXT: %0 = linalg.matvec ins(%arg0, %arg1 : tensor<6x5xf16>, tensor<5xf32>) outs(%arg2 : tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT: return %0 : tensor<6xf32>

// -----

func.func @vecmat(%x: memref<5xf16>, %a: memref<5x2xf32>, %out: memref<2xf32>) {
  linalg.vecmat ins(%x, %a : memref<5xf16>, memref<5x2xf32>) outs(%out : memref<2xf32>)
  return
}
// CHECK-LABEL: @vecmat(
// CHECK-NEXT: linalg.vecmat ins(%arg0, %arg1 : memref<5xf16>, memref<5x2xf32>) outs(%arg2 : memref<2xf32>)
// CHECK-NEXT: return

// -----

func.func @matmul(%a: tensor<6x5xf16>, %b: tensor<5x2xf32>, %c: tensor<6x2xf32>) -> tensor<6x2xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<6x5xf16>, tensor<5x2xf32>) outs(%c : tensor<6x2xf32>) -> tensor<6x2xf32>
  return %0 : tensor<6x2xf32>
}
// CHECK-LABEL: @matmul(
// CHECK-NEXT: %0 = linalg.matmul ins(%arg0, %arg1 : tensor<6x5xf16>, tensor<5x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
// CHECK-NEXT: return %0 : tensor<6x2xf32>

// -----

func.func @batch_matvec(%a: tensor<7x6x5xf16>, %x: tensor<7x5xf32>, %out: tensor<7x6xf32>) -> tensor<7x6xf32> {
  %0 = linalg.batch_matvec ins(%a, %x : tensor<7x6x5xf16>, tensor<7x5xf32>) outs(%out : tensor<7x6xf32>) -> tensor<7x6xf32>
  return %0 : tensor<7x6xf32>
}
// CHECK-LABEL: @batch_matvec(
// CHECK-NEXT: %0 = linalg.batch_matvec ins(%arg0, %arg1 : tensor<7x6x5xf16>, tensor<7x5xf32>) outs(%arg2 : tensor<7x6xf32>) -> tensor<7x6xf32>
// CHECK-NEXT: return %0 : tensor<7x6xf32>

// -----

func.func @batch_vecmat(%x: memref<7x5xf16>, %a: memref<7x5x2xf32>, %out: memref<7x2xf32>) {
  linalg.batch_vecmat ins(%x, %a : memref<7x5xf16>, memref<7x5x2xf32>) outs(%out : memref<7x2xf32>)
  return
}
// CHECK-LABEL: @batch_vecmat(
// CHECK-NEXT: linalg.batch_vecmat ins(%arg0, %arg1 : memref<7x5xf16>, memref<7x5x2xf32>) outs(%arg2 : memref<7x2xf32>)
// CHECK-NEXT: return

// -----

func.func @batch_matmul(%a: tensor<7x6x5xf16>, %b: tensor<7x5x2xf32>, %c: tensor<7x6x2xf32>) -> tensor<7x6x2xf32> {
  %0 = linalg.batch_matmul ins(%a, %b : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%c : tensor<7x6x2xf32>) -> tensor<7x6x2xf32>
  return %0 : tensor<7x6x2xf32>
}
// CHECK-LABEL: @batch_matmul(
// CHECK-NEXT: %0 = linalg.batch_matmul ins(%arg0, %arg1 : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%arg2 : tensor<7x6x2xf32>) -> tensor<7x6x2xf32>
// CHECK-NEXT: return %0 : tensor<7x6x2xf32>

// -----

func.func @batch_reduce_matmul(%a: tensor<7x6x5xf16>, %b: tensor<7x5x2xf32>, %c: tensor<6x2xf32>) -> tensor<6x2xf32> {
  %0 = linalg.batch_reduce_matmul ins(%a, %b : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%c : tensor<6x2xf32>) -> tensor<6x2xf32>
  return %0 : tensor<6x2xf32>
}
// CHECK-LABEL: @batch_reduce_matmul(
// CHECK-NEXT: %0 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
// CHECK-NEXT: return %0 : tensor<6x2xf32>

// -----

func.func @mmt4d(%a: memref<6x5x2x4xf16>, %b: memref<2x5x3x4xf32>, %c: memref<6x2x2x3xf32>) {
  linalg.mmt4d ins(%a, %b : memref<6x5x2x4xf16>, memref<2x5x3x4xf32>) outs(%c : memref<6x2x2x3xf32>)
  return
}
// CHECK-LABEL: @mmt4d(
// CHECK-NEXT: linalg.mmt4d ins(%arg0, %arg1 : memref<6x5x2x4xf16>, memref<2x5x3x4xf32>) outs(%arg2 : memref<6x2x2x3xf32>)
// CHECK-NEXT: return

// -----

func.func @batch_mmt4d(%a: tensor<7x6x5x2x4xf16>, %b: tensor<7x2x5x3x4xf32>, %c: tensor<7x6x2x2x3xf32>) -> tensor<7x6x2x2x3xf32> {
  %0 = linalg.batch_mmt4d ins(%a, %b : tensor<7x6x5x2x4xf16>, tensor<7x2x5x3x4xf32>) outs(%c : tensor<7x6x2x2x3xf32>) -> tensor<7x6x2x2x3xf32>
  return %0 : tensor<7x6x2x2x3xf32>
}
// CHECK-LABEL: @batch_mmt4d(
// CHECK-NEXT: %0 = linalg.batch_mmt4d ins(%arg0, %arg1 : tensor<7x6x5x2x4xf16>, tensor<7x2x5x3x4xf32>) outs(%arg2 : tensor<7x6x2x2x3xf32>) -> tensor<7x6x2x2x3xf32>
// CHECK-NEXT: return %0 : tensor<7x6x2x2x3xf32>

// -----

func.func @quantized_matmul(%a: tensor<6x5xi8>, %b: tensor<5x2xi8>, %a_zero: i32, %b_zero: i32, %c: tensor<6x2xi32>) -> tensor<6x2xi32> {
  %0 = linalg.quantized_matmul ins(%a, %b, %a_zero, %b_zero : tensor<6x5xi8>, tensor<5x2xi8>, i32, i32) outs(%c : tensor<6x2xi32>) -> tensor<6x2xi32>
  return %0 : tensor<6x2xi32>
}
// CHECK-LABEL: @quantized_matmul(
// CHECK-NEXT: %0 = linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<6x5xi8>, tensor<5x2xi8>, i32, i32) outs(%arg4 : tensor<6x2xi32>) -> tensor<6x2xi32>
// CHECK-NEXT: return %0 : tensor<6x2xi32>

// -----

func.func @quantized_batch_matmul(%a: memref<7x6x5xi8>, %b: memref<7x5x2xi8>, %a_zero: i32, %b_zero: i32, %c: memref<7x6x2xi32>) {
  linalg.quantized_batch_matmul ins(%a, %b, %a_zero, %b_zero : memref<7x6x5xi8>, memref<7x5x2xi8>, i32, i32) outs(%c : memref<7x6x2xi32>)
  return
}
// CHECK-LABEL: @quantized_batch_matmul(
// CHECK-NEXT: linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<7x6x5xi8>, memref<7x5x2xi8>, i32, i32) outs(%arg4 : memref<7x6x2xi32>)
// CHECK-NEXT: return

// -----

func.func @conv_1d(%image: tensor<5xf16>, %filter: tensor<2xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.conv_1d ins(%image, %filter : tensor<5xf16>, tensor<2xf32>) outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
// CHECK-LABEL: @conv_1d(
// CHECK-NEXT: %0 = linalg.conv_1d ins(%arg0, %arg1 : tensor<5xf16>, tensor<2xf32>) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>

// -----

func.func @conv_2d(%image: tensor<5x5xf16>, %filter: tensor<3x2xf32>, %out: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0 = linalg.conv_2d ins(%image, %filter : tensor<5x5xf16>, tensor<3x2xf32>) outs(%out : tensor<3x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}
// CHECK-LABEL: @conv_2d(
// CHECK-NEXT: %0 = linalg.conv_2d ins(%arg0, %arg1 : tensor<5x5xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<3x4xf32>) -> tensor<3x4xf32>
// CHECK-NEXT: return %0 : tensor<3x4xf32>

// -----

func.func @conv_3d(%image: memref<3x5x5xf16>, %filter: memref<2x3x2xf32>, %out: memref<2x3x4xf32>) {
  linalg.conv_3d ins(%image, %filter : memref<3x5x5xf16>, memref<2x3x2xf32>) outs(%out : memref<2x3x4xf32>)
  return
}
// CHECK-LABEL: @conv_3d(
// CHECK-NEXT: linalg.conv_3d ins(%arg0, %arg1 : memref<3x5x5xf16>, memref<2x3x2xf32>) outs(%arg2 : memref<2x3x4xf32>)
// CHECK-NEXT: return

// -----

func.func @conv_1d_nwc_wcf(%image: tensor<2x12x3xf16>, %filter: tensor<2x3x4xf32>, %out: tensor<2x4x4xf32>) -> tensor<2x4x4xf32> {
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x12x3xf16>, tensor<2x3x4xf32>) outs(%out : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return %0 : tensor<2x4x4xf32>
}
// CHECK-LABEL: @conv_1d_nwc_wcf(
// CHECK-NEXT: %0 = linalg.conv_1d_nwc_wcf {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2x3x4xf32>) outs(%arg2 : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x4xf32>

// -----

func.func @conv_1d_ncw_fcw(%image: tensor<2x3x12xf16>, %filter: tensor<4x3x2xf32>, %out: tensor<2x4x4xf32>) -> tensor<2x4x4xf32> {
  %0 = linalg.conv_1d_ncw_fcw {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x3x12xf16>, tensor<4x3x2xf32>) outs(%out : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return %0 : tensor<2x4x4xf32>
}
// CHECK-LABEL: @conv_1d_ncw_fcw(
// CHECK-NEXT: %0 = linalg.conv_1d_ncw_fcw {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x12xf16>, tensor<4x3x2xf32>) outs(%arg2 : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x4xf32>

// -----

func.func @conv_2d_nhwc_hwcf(%image: memref<2x7x12x3xf16>, %filter: memref<3x2x3x4xf32>, %out: memref<2x3x4x4xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x3xf16>, memref<3x2x3x4xf32>) outs(%out : memref<2x3x4x4xf32>)
  return
}
// CHECK-LABEL: @conv_2d_nhwc_hwcf(
// CHECK-NEXT: linalg.conv_2d_nhwc_hwcf {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x7x12x3xf16>, memref<3x2x3x4xf32>) outs(%arg2 : memref<2x3x4x4xf32>)
// CHECK-NEXT: return

// -----

func.func @conv_2d_nhwc_hwcf_q(%image: tensor<2x7x12x3xi8>, %filter: tensor<3x2x3x4xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x4xi32>) -> tensor<2x3x4x4xi32> {
  %0 = linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x3xi8>, tensor<3x2x3x4xi8>, i32, i32) outs(%out : tensor<2x3x4x4xi32>) -> tensor<2x3x4x4xi32>
  return %0 : tensor<2x3x4x4xi32>
}
// CHECK-LABEL: @conv_2d_nhwc_hwcf_q(
// CHECK-NEXT: %0 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x3xi8>, tensor<3x2x3x4xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x4xi32>) -> tensor<2x3x4x4xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x4xi32>

// -----

func.func @conv_2d_nhwc_fhwc(%image: tensor<2x7x12x3xf16>, %filter: tensor<4x3x2x3xf32>, %out: tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x7x12x3xf16>, tensor<4x3x2x3xf32>) outs(%out : tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32>
  return %0 : tensor<2x3x4x4xf32>
}
// CHECK-LABEL: @conv_2d_nhwc_fhwc(
// CHECK-NEXT: %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<4x3x2x3xf32>) outs(%arg2 : tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x4xf32>

// -----

func.func @conv_2d_nhwc_fhwc_q(%image: memref<2x7x12x3xi8>, %filter: memref<4x3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x3x4x4xi32>) {
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x7x12x3xi8>, memref<4x3x2x3xi8>, i32, i32) outs(%out : memref<2x3x4x4xi32>)
  return
}
// CHECK-LABEL: @conv_2d_nhwc_fhwc_q(
// CHECK-NEXT: linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x7x12x3xi8>, memref<4x3x2x3xi8>, i32, i32) outs(%arg4 : memref<2x3x4x4xi32>)
// CHECK-NEXT: return

// -----

func.func @conv_2d_nchw_fchw(%image: tensor<2x3x7x12xf16>, %filter: tensor<4x3x3x2xf32>, %out: tensor<2x4x3x4xf32>) -> tensor<2x4x3x4xf32> {
  %0 = linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x3x7x12xf16>, tensor<4x3x3x2xf32>) outs(%out : tensor<2x4x3x4xf32>) -> tensor<2x4x3x4xf32>
  return %0 : tensor<2x4x3x4xf32>
}
// CHECK-LABEL: @conv_2d_nchw_fchw(
// CHECK-NEXT: %0 = linalg.conv_2d_nchw_fchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x7x12xf16>, tensor<4x3x3x2xf32>) outs(%arg2 : tensor<2x4x3x4xf32>) -> tensor<2x4x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3x4xf32>

// -----

func.func @conv_2d_nchw_fchw_q(%image: tensor<2x3x7x12xi8>, %filter: tensor<4x3x3x2xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x4x3x4xi32>) -> tensor<2x4x3x4xi32> {
  %0 = linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x3x7x12xi8>, tensor<4x3x3x2xi8>, i32, i32) outs(%out : tensor<2x4x3x4xi32>) -> tensor<2x4x3x4xi32>
  return %0 : tensor<2x4x3x4xi32>
}
// CHECK-LABEL: @conv_2d_nchw_fchw_q(
// CHECK-NEXT: %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x7x12xi8>, tensor<4x3x3x2xi8>, i32, i32) outs(%arg4 : tensor<2x4x3x4xi32>) -> tensor<2x4x3x4xi32>
// CHECK-NEXT: return %0 : tensor<2x4x3x4xi32>

// -----

func.func @conv_2d_ngchw_fgchw(%image: memref<2x5x3x7x12xf16>, %filter: memref<4x5x3x3x2xf32>, %out: memref<2x5x4x3x4xf32>) {
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x5x3x7x12xf16>, memref<4x5x3x3x2xf32>) outs(%out : memref<2x5x4x3x4xf32>)
  return
}
// CHECK-LABEL: @conv_2d_ngchw_fgchw(
// CHECK-NEXT: linalg.conv_2d_ngchw_fgchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x5x3x7x12xf16>, memref<4x5x3x3x2xf32>) outs(%arg2 : memref<2x5x4x3x4xf32>)
// CHECK-NEXT: return

// -----

func.func @conv_2d_ngchw_gfchw(%image: tensor<2x5x3x7x12xf16>, %filter: tensor<5x4x3x3x2xf32>, %out: tensor<2x5x4x3x4xf32>) -> tensor<2x5x4x3x4xf32> {
  %0 = linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x5x3x7x12xf16>, tensor<5x4x3x3x2xf32>) outs(%out : tensor<2x5x4x3x4xf32>) -> tensor<2x5x4x3x4xf32>
  return %0 : tensor<2x5x4x3x4xf32>
}
// CHECK-LABEL: @conv_2d_ngchw_gfchw(
// CHECK-NEXT: %0 = linalg.conv_2d_ngchw_gfchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x5x3x7x12xf16>, tensor<5x4x3x3x2xf32>) outs(%arg2 : tensor<2x5x4x3x4xf32>) -> tensor<2x5x4x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x5x4x3x4xf32>

// -----

func.func @conv_2d_ngchw_gfchw_q(%image: tensor<2x5x3x7x12xi8>, %filter: tensor<5x4x3x3x2xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x5x4x3x4xi32>) -> tensor<2x5x4x3x4xi32> {
  %0 = linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x5x3x7x12xi8>, tensor<5x4x3x3x2xi8>, i32, i32) outs(%out : tensor<2x5x4x3x4xi32>) -> tensor<2x5x4x3x4xi32>
  return %0 : tensor<2x5x4x3x4xi32>
}
// CHECK-LABEL: @conv_2d_ngchw_gfchw_q(
// CHECK-NEXT: %0 = linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x5x3x7x12xi8>, tensor<5x4x3x3x2xi8>, i32, i32) outs(%arg4 : tensor<2x5x4x3x4xi32>) -> tensor<2x5x4x3x4xi32>
// CHECK-NEXT: return %0 : tensor<2x5x4x3x4xi32>

// -----

func.func @conv_2d_nhwgc_gfhwc(%image: memref<2x7x12x5x3xf16>, %filter: memref<5x4x3x2x3xf32>, %out: memref<2x3x4x5x4xf32>) {
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x5x3xf16>, memref<5x4x3x2x3xf32>) outs(%out : memref<2x3x4x5x4xf32>)
  return
}
// CHECK-LABEL: @conv_2d_nhwgc_gfhwc(
// CHECK-NEXT: linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x7x12x5x3xf16>, memref<5x4x3x2x3xf32>) outs(%arg2 : memref<2x3x4x5x4xf32>)
// CHECK-NEXT: return

// -----

func.func @conv_2d_nhwgc_gfhwc_q(%image: tensor<2x7x12x5x3xi8>, %filter: tensor<5x4x3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x5x4xi32>) -> tensor<2x3x4x5x4xi32> {
  %0 = linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x5x3xi8>, tensor<5x4x3x2x3xi8>, i32, i32) outs(%out : tensor<2x3x4x5x4xi32>) -> tensor<2x3x4x5x4xi32>
  return %0 : tensor<2x3x4x5x4xi32>
}
// CHECK-LABEL: @conv_2d_nhwgc_gfhwc_q(
// CHECK-NEXT: %0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x5x3xi8>, tensor<5x4x3x2x3xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x5x4xi32>) -> tensor<2x3x4x5x4xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x5x4xi32>

// -----

func.func @conv_3d_ndhwc_dhwcf(%image: tensor<2x5x7x12x3xf16>, %filter: tensor<2x3x2x3x4xf32>, %out: tensor<2x2x3x4x4xf32>) -> tensor<2x2x3x4x4xf32> {
  %0 = linalg.conv_3d_ndhwc_dhwcf {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x4xf32>) outs(%out : tensor<2x2x3x4x4xf32>) -> tensor<2x2x3x4x4xf32>
  return %0 : tensor<2x2x3x4x4xf32>
}
// CHECK-LABEL: @conv_3d_ndhwc_dhwcf(
// CHECK-NEXT: %0 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x4xf32>) outs(%arg2 : tensor<2x2x3x4x4xf32>) -> tensor<2x2x3x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x4xf32>

// -----

func.func @conv_3d_ndhwc_dhwcf_q(%image: memref<2x5x7x12x3xi8>, %filter: memref<2x3x2x3x4xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x2x3x4x4xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x5x7x12x3xi8>, memref<2x3x2x3x4xi8>, i32, i32) outs(%out : memref<2x2x3x4x4xi32>)
  return
}
// CHECK-LABEL: @conv_3d_ndhwc_dhwcf_q(
// CHECK-NEXT: linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x5x7x12x3xi8>, memref<2x3x2x3x4xi8>, i32, i32) outs(%arg4 : memref<2x2x3x4x4xi32>)
// CHECK-NEXT: return

// -----

func.func @conv_3d_ncdhw_fcdhw(%image: tensor<2x3x5x7x12xf16>, %filter: tensor<4x3x2x3x2xf32>, %out: tensor<2x4x2x3x4xf32>) -> tensor<2x4x2x3x4xf32> {
  %0 = linalg.conv_3d_ncdhw_fcdhw {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x3x5x7x12xf16>, tensor<4x3x2x3x2xf32>) outs(%out : tensor<2x4x2x3x4xf32>) -> tensor<2x4x2x3x4xf32>
  return %0 : tensor<2x4x2x3x4xf32>
}
// CHECK-LABEL: @conv_3d_ncdhw_fcdhw(
// CHECK-NEXT: %0 = linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x3x5x7x12xf16>, tensor<4x3x2x3x2xf32>) outs(%arg2 : tensor<2x4x2x3x4xf32>) -> tensor<2x4x2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x2x3x4xf32>

// -----

func.func @depthwise_conv_1d_nwc_wc(%image: tensor<2x12x3xf16>, %filter: tensor<2x3xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x12x3xf16>, tensor<2x3xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @depthwise_conv_1d_nwc_wc(
// CHECK-NEXT: %0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2x3xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @depthwise_conv_1d_ncw_cw(%image: tensor<2x3x12xf16>, %filter: tensor<3x2xf32>, %out: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.depthwise_conv_1d_ncw_cw {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x3x12xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}
// CHECK-LABEL: @depthwise_conv_1d_ncw_cw(
// CHECK-NEXT: %0 = linalg.depthwise_conv_1d_ncw_cw {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x12xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4xf32>

// -----

func.func @depthwise_conv_1d_nwc_wcm(%image: memref<2x12x3xf16>, %filter: memref<2x3x6xf32>, %out: memref<2x4x3x6xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : memref<2x12x3xf16>, memref<2x3x6xf32>) outs(%out : memref<2x4x3x6xf32>)
  return
}
// CHECK-LABEL: @depthwise_conv_1d_nwc_wcm(
// CHECK-NEXT: linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x12x3xf16>, memref<2x3x6xf32>) outs(%arg2 : memref<2x4x3x6xf32>)
// CHECK-NEXT: return

// -----

func.func @depthwise_conv_2d_nhwc_hwc(%image: tensor<2x7x12x3xf16>, %filter: tensor<3x2x3xf32>, %out: tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x7x12x3xf16>, tensor<3x2x3xf32>) outs(%out : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
  return %0 : tensor<2x3x4x3xf32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwc(
// CHECK-NEXT: %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2x3xf32>) outs(%arg2 : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xf32>

// -----

func.func @depthwise_conv_2d_nhwc_hwc_q(%image: tensor<2x7x12x3xi8>, %filter: tensor<3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x3xi8>, tensor<3x2x3xi8>, i32, i32) outs(%out : tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32>
  return %0 : tensor<2x3x4x3xi32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwc_q(
// CHECK-NEXT: %0 = linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x3xi8>, tensor<3x2x3xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xi32>

// -----

func.func @depthwise_conv_2d_nchw_chw(%image: memref<2x3x7x12xf16>, %filter: memref<3x3x2xf32>, %out: memref<2x3x3x4xf32>) {
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x3x7x12xf16>, memref<3x3x2xf32>) outs(%out : memref<2x3x3x4xf32>)
  return
}
// CHECK-LABEL: @depthwise_conv_2d_nchw_chw(
// CHECK-NEXT: linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x7x12xf16>, memref<3x3x2xf32>) outs(%arg2 : memref<2x3x3x4xf32>)
// CHECK-NEXT: return

// -----

func.func @depthwise_conv_2d_nhwc_hwcm(%image: tensor<2x7x12x3xf16>, %filter: tensor<3x2x3x6xf32>, %out: tensor<2x3x4x3x6xf32>) -> tensor<2x3x4x3x6xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x7x12x3xf16>, tensor<3x2x3x6xf32>) outs(%out : tensor<2x3x4x3x6xf32>) -> tensor<2x3x4x3x6xf32>
  return %0 : tensor<2x3x4x3x6xf32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwcm(
// CHECK-NEXT: %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2x3x6xf32>) outs(%arg2 : tensor<2x3x4x3x6xf32>) -> tensor<2x3x4x3x6xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3x6xf32>

// -----

func.func @depthwise_conv_2d_nhwc_hwcm_q(%image: tensor<2x7x12x3xi8>, %filter: tensor<3x2x3x6xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x3x6xi32>) -> tensor<2x3x4x3x6xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x3xi8>, tensor<3x2x3x6xi8>, i32, i32) outs(%out : tensor<2x3x4x3x6xi32>) -> tensor<2x3x4x3x6xi32>
  return %0 : tensor<2x3x4x3x6xi32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwcm_q(
// CHECK-NEXT: %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x3xi8>, tensor<3x2x3x6xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x3x6xi32>) -> tensor<2x3x4x3x6xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3x6xi32>

// -----

func.func @depthwise_conv_3d_ndhwc_dhwc(%image: memref<2x5x7x12x3xf16>, %filter: memref<2x3x2x3xf32>, %out: memref<2x2x3x4x3xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : memref<2x5x7x12x3xf16>, memref<2x3x2x3xf32>) outs(%out : memref<2x2x3x4x3xf32>)
  return
}
// CHECK-LABEL: @depthwise_conv_3d_ndhwc_dhwc(
// CHECK-NEXT: linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x5x7x12x3xf16>, memref<2x3x2x3xf32>) outs(%arg2 : memref<2x2x3x4x3xf32>)
// CHECK-NEXT: return

// -----

func.func @depthwise_conv_3d_ncdhw_cdhw(%image: tensor<2x3x5x7x12xf16>, %filter: tensor<3x2x3x2xf32>, %out: tensor<2x3x2x3x4xf32>) -> tensor<2x3x2x3x4xf32> {
  %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x3x5x7x12xf16>, tensor<3x2x3x2xf32>) outs(%out : tensor<2x3x2x3x4xf32>) -> tensor<2x3x2x3x4xf32>
  return %0 : tensor<2x3x2x3x4xf32>
}
// CHECK-LABEL: @depthwise_conv_3d_ncdhw_cdhw(
// CHECK-NEXT: %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x3x5x7x12xf16>, tensor<3x2x3x2xf32>) outs(%arg2 : tensor<2x3x2x3x4xf32>) -> tensor<2x3x2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x2x3x4xf32>

// -----

func.func @depthwise_conv_3d_ndhwc_dhwcm(%image: tensor<2x5x7x12x3xf16>, %filter: tensor<2x3x2x3x6xf32>, %out: tensor<2x2x3x4x3x6xf32>) -> tensor<2x2x3x4x3x6xf32> {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x6xf32>) outs(%out : tensor<2x2x3x4x3x6xf32>) -> tensor<2x2x3x4x3x6xf32>
  return %0 : tensor<2x2x3x4x3x6xf32>
}
// CHECK-LABEL: @depthwise_conv_3d_ndhwc_dhwcm(
// CHECK-NEXT: %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x6xf32>) outs(%arg2 : tensor<2x2x3x4x3x6xf32>) -> tensor<2x2x3x4x3x6xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x3x6xf32>

// -----

func.func @pooling_nwc_sum(%image: tensor<2x12x3xf16>, %window: tensor<2xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.pooling_nwc_sum {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xf16>, tensor<2xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @pooling_nwc_sum(
// CHECK-NEXT: %0 = linalg.pooling_nwc_sum {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @pooling_nwc_max(%image: tensor<2x12x3xf16>, %window: tensor<2xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.pooling_nwc_max {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xf16>, tensor<2xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @pooling_nwc_max(
// CHECK-NEXT: %0 = linalg.pooling_nwc_max {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @pooling_nwc_max_unsigned(%image: memref<2x12x3xi8>, %window: memref<2xi8>, %out: memref<2x4x3xi32>) {
  linalg.pooling_nwc_max_unsigned {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x12x3xi8>, memref<2xi8>) outs(%out : memref<2x4x3xi32>)
  return
}
// CHECK-LABEL: @pooling_nwc_max_unsigned(
// CHECK-NEXT: linalg.pooling_nwc_max_unsigned {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x12x3xi8>, memref<2xi8>) outs(%arg2 : memref<2x4x3xi32>)
// CHECK-NEXT: return

// -----

func.func @pooling_nwc_min(%image: tensor<2x12x3xf16>, %window: tensor<2xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.pooling_nwc_min {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xf16>, tensor<2xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @pooling_nwc_min(
// CHECK-NEXT: %0 = linalg.pooling_nwc_min {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @pooling_nwc_min_unsigned(%image: tensor<2x12x3xi8>, %window: tensor<2xi8>, %out: tensor<2x4x3xi32>) -> tensor<2x4x3xi32> {
  %0 = linalg.pooling_nwc_min_unsigned {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xi8>, tensor<2xi8>) outs(%out : tensor<2x4x3xi32>) -> tensor<2x4x3xi32>
  return %0 : tensor<2x4x3xi32>
}
// CHECK-LABEL: @pooling_nwc_min_unsigned(
// CHECK-NEXT: %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x12x3xi8>, tensor<2xi8>) outs(%arg2 : tensor<2x4x3xi32>) -> tensor<2x4x3xi32>
// CHECK-NEXT: return %0 : tensor<2x4x3xi32>

// -----

func.func @pooling_ncw_sum(%image: memref<2x3x12xf16>, %window: memref<2xf32>, %out: memref<2x3x4xf32>) {
  linalg.pooling_ncw_sum {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x3x12xf16>, memref<2xf32>) outs(%out : memref<2x3x4xf32>)
  return
}
// CHECK-LABEL: @pooling_ncw_sum(
// CHECK-NEXT: linalg.pooling_ncw_sum {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x12xf16>, memref<2xf32>) outs(%arg2 : memref<2x3x4xf32>)
// CHECK-NEXT: return

// -----

func.func @pooling_ncw_max(%image: tensor<2x3x12xf16>, %window: tensor<2xf32>, %out: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.pooling_ncw_max {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x3x12xf16>, tensor<2xf32>) outs(%out : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}
// CHECK-LABEL: @pooling_ncw_max(
// CHECK-NEXT: %0 = linalg.pooling_ncw_max {dilations = dense<2> : tensor<1xi64>, strides = dense<3> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x12xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4xf32>

// -----

func.func @pooling_nhwc_sum(%image: tensor<2x7x12x3xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
  %0 = linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
  return %0 : tensor<2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_nhwc_sum(
// CHECK-NEXT: %0 = linalg.pooling_nhwc_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xf32>

// -----

func.func @pooling_nhwc_max(%image: memref<2x7x12x3xf16>, %window: memref<3x2xf32>, %out: memref<2x3x4x3xf32>) {
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xf16>, memref<3x2xf32>) outs(%out : memref<2x3x4x3xf32>)
  return
}
// CHECK-LABEL: @pooling_nhwc_max(
// CHECK-NEXT: linalg.pooling_nhwc_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x7x12x3xf16>, memref<3x2xf32>) outs(%arg2 : memref<2x3x4x3xf32>)
// CHECK-NEXT: return

// -----

func.func @pooling_nhwc_max_unsigned(%image: tensor<2x7x12x3xi8>, %window: tensor<3x2xi8>, %out: tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32> {
  %0 = linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x7x12x3xi8>, tensor<3x2xi8>) outs(%out : tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32>
  return %0 : tensor<2x3x4x3xi32>
}
// CHECK-LABEL: @pooling_nhwc_max_unsigned(
// CHECK-NEXT: %0 = linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x7x12x3xi8>, tensor<3x2xi8>) outs(%arg2 : tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xi32>

// -----

func.func @pooling_nhwc_min(%image: tensor<2x7x12x3xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
  %0 = linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
  return %0 : tensor<2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_nhwc_min(
// CHECK-NEXT: %0 = linalg.pooling_nhwc_min {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xf32>

// -----

func.func @pooling_nhwc_min_unsigned(%image: memref<2x7x12x3xi8>, %window: memref<3x2xi8>, %out: memref<2x3x4x3xi32>) {
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xi8>, memref<3x2xi8>) outs(%out : memref<2x3x4x3xi32>)
  return
}
// CHECK-LABEL: @pooling_nhwc_min_unsigned(
// CHECK-NEXT: linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x7x12x3xi8>, memref<3x2xi8>) outs(%arg2 : memref<2x3x4x3xi32>)
// CHECK-NEXT: return

// -----

func.func @pooling_nchw_sum(%image: tensor<2x3x7x12xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32> {
  %0 = linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32>
  return %0 : tensor<2x3x3x4xf32>
}
// CHECK-LABEL: @pooling_nchw_sum(
// CHECK-NEXT: %0 = linalg.pooling_nchw_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x3x4xf32>

// -----

func.func @pooling_nchw_max(%image: tensor<2x3x7x12xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32> {
  %0 = linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32>
  return %0 : tensor<2x3x3x4xf32>
}
// CHECK-LABEL: @pooling_nchw_max(
// CHECK-NEXT: %0 = linalg.pooling_nchw_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x3x4xf32>

// -----

func.func @pooling_ndhwc_sum(%image: memref<2x5x7x12x3xf16>, %window: memref<2x3x2xf32>, %out: memref<2x2x3x4x3xf32>) {
  linalg.pooling_ndhwc_sum {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : memref<2x5x7x12x3xf16>, memref<2x3x2xf32>) outs(%out : memref<2x2x3x4x3xf32>)
  return
}
// CHECK-LABEL: @pooling_ndhwc_sum(
// CHECK-NEXT: linalg.pooling_ndhwc_sum {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x5x7x12x3xf16>, memref<2x3x2xf32>) outs(%arg2 : memref<2x2x3x4x3xf32>)
// CHECK-NEXT: return

// -----

func.func @pooling_ndhwc_max(%image: tensor<2x5x7x12x3xf16>, %window: tensor<2x3x2xf32>, %out: tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32> {
  %0 = linalg.pooling_ndhwc_max {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%out : tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32>
  return %0 : tensor<2x2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_ndhwc_max(
// CHECK-NEXT: %0 = linalg.pooling_ndhwc_max {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%arg2 : tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x3xf32>

// -----

func.func @pooling_ndhwc_min(%image: tensor<2x5x7x12x3xf16>, %window: tensor<2x3x2xf32>, %out: tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32> {
  %0 = linalg.pooling_ndhwc_min {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%out : tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32>
  return %0 : tensor<2x2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_ndhwc_min(
// CHECK-NEXT: %0 = linalg.pooling_ndhwc_min {dilations = dense<[3, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%arg2 : tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x3xf32>
