// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --sparse-to-loops | FileCheck %s

// The inner loop goes over the entries of a row, and sums in a register.
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<1000000x1000000xf64, #CSR>, %x: tensor<1000000xf64>, %y: tensor<1000000xf64>) -> (tensor<1000000xf64>) {
  %r = linalg.matvec ins(%a, %x : tensor<1000000x1000000xf64, #CSR>, tensor<1000000xf64>) outs(%y : tensor<1000000xf64>) -> tensor<1000000xf64>
  return %r : tensor<1000000xf64>
}
// CHECK: func.func @f(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xf64>, %arg3: tensor<1000000xf64>, %arg4: tensor<1000000xf64>) -> tensor<1000000xf64> {
// CHECK-NEXT: %c1000000 = arith.constant 1000000 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = scf.for %arg5 = %c0 to %c1000000 step %c1 iter_args(%arg6 = %arg4) -> (tensor<1000000xf64>) {
// CHECK-NEXT: %extracted = tensor.extract %arg6[%arg5] : tensor<1000000xf64>
// CHECK-NEXT: %1 = memref.load %arg0[%arg5] : memref<?xindex>
// CHECK-NEXT: %2 = arith.addi %arg5, %c1 : index
// CHECK-NEXT: %3 = memref.load %arg0[%2] : memref<?xindex>
// CHECK-NEXT: %4 = scf.for %arg7 = %1 to %3 step %c1 iter_args(%arg8 = %extracted) -> (f64) {
// CHECK-NEXT: %5 = memref.load %arg1[%arg7] : memref<?xindex>
// CHECK-NEXT: %6 = memref.load %arg2[%arg7] : memref<?xf64>
// CHECK-NEXT: %extracted_0 = tensor.extract %arg3[%5] : tensor<1000000xf64>
// CHECK-NEXT: %7 = arith.mulf %6, %extracted_0 : f64
// CHECK-NEXT: %8 = arith.addf %arg8, %7 : f64
// CHECK-NEXT: scf.yield %8 : f64
// CHECK-NEXT: }
// CHECK-NEXT: %inserted = tensor.insert %4 into %arg6[%arg5] : tensor<1000000xf64>
// CHECK-NEXT: scf.yield %inserted : tensor<1000000xf64>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<1000000xf64>
// CHECK-NEXT: }

// -----

// An intersection ends when either operand does.
#SV = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%a: tensor<8xf64, #SV>, %b: tensor<8xf64, #SV>, %s: tensor<f64>) -> (tensor<f64>) {
  %r = linalg.dot ins(%a, %b : tensor<8xf64, #SV>, tensor<8xf64, #SV>) outs(%s : tensor<f64>) -> tensor<f64>
  return %r : tensor<f64>
}
// CHECK: func.func @f(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xf64>, %arg3: memref<?xindex>, %arg4: memref<?xindex>, %arg5: memref<?xf64>, %arg6: tensor<f64>) -> tensor<f64> {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %extracted = tensor.extract %arg6[] : tensor<f64>
// CHECK-NEXT: %0 = memref.load %arg0[%c0] : memref<?xindex>
// CHECK-NEXT: %1 = memref.load %arg0[%c1] : memref<?xindex>
// CHECK-NEXT: %2 = memref.load %arg3[%c0] : memref<?xindex>
// CHECK-NEXT: %3 = memref.load %arg3[%c1] : memref<?xindex>
// CHECK-NEXT: %4:3 = scf.while (%arg7 = %0, %arg8 = %2, %arg9 = %extracted) : (index, index, f64) -> (index, index, f64) {
// CHECK-NEXT: %5 = arith.cmpi ult, %arg7, %1 : index
// CHECK-NEXT: %6 = arith.cmpi ult, %arg8, %3 : index
// CHECK-NEXT: %7 = arith.andi %5, %6 : i1
// CHECK-NEXT: scf.condition(%7) %arg7, %arg8, %arg9 : index, index, f64
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg7: index, %arg8: index, %arg9: f64):
// CHECK-NEXT: %5 = memref.load %arg1[%arg7] : memref<?xindex>
// CHECK-NEXT: %6 = memref.load %arg4[%arg8] : memref<?xindex>
// CHECK-NEXT: %7 = arith.minui %5, %6 : index
// CHECK-NEXT: %8 = arith.addi %arg7, %c1 : index
// CHECK-NEXT: %9 = arith.cmpi eq, %5, %7 : index
// CHECK-NEXT: %10 = arith.select %9, %8, %arg7 : index
// CHECK-NEXT: %11 = arith.addi %arg8, %c1 : index
// CHECK-NEXT: %12 = arith.cmpi eq, %6, %7 : index
// CHECK-NEXT: %13 = arith.select %12, %11, %arg8 : index
// CHECK-NEXT: %14 = arith.andi %9, %12 : i1
// CHECK-NEXT: %15 = scf.if %14 -> (f64) {
// CHECK-NEXT: %16 = memref.load %arg2[%arg7] : memref<?xf64>
// CHECK-NEXT: %17 = memref.load %arg5[%arg8] : memref<?xf64>
// CHECK-NEXT: %18 = arith.mulf %16, %17 : f64
// CHECK-NEXT: %19 = arith.addf %arg9, %18 : f64
// CHECK-NEXT: scf.yield %19 : f64
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg9 : f64
// CHECK-NEXT: }
// CHECK-NEXT: scf.yield %10, %13, %15 : index, index, f64
// CHECK-NEXT: }
// CHECK-NEXT: %inserted = tensor.insert %4#2 into %arg6[] : tensor<f64>
// CHECK-NEXT: return %inserted : tensor<f64>
// CHECK-NEXT: }
