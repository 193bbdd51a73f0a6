// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-local-scope '--linalg-tile=sizes=2,3,4 loop=forall pad=true' | FileCheck %s

func.func @uneven_matmul(%a: tensor<5x?xf32>, %b: tensor<?x6xf32>, %c: tensor<5x6xf32>) -> tensor<5x6xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<5x?xf32>, tensor<?x6xf32>) outs(%c : tensor<5x6xf32>) -> tensor<5x6xf32>
  return %0 : tensor<5x6xf32>
}
// CHECK-LABEL: @uneven_matmul(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c1 : tensor<5x?xf32>
// CHECK-NEXT: %0 = scf.forall (%arg3, %arg4) = (0, 0) to (5, 6) step (2, 3) shared_outs(%arg5 = %arg2) -> (tensor<5x6xf32>) {
// CHECK-NEXT: %1 = affine.min affine_map<(d0) -> (2, -d0 + 5)>(%arg3)
// CHECK-NEXT: %c1_0 = arith.constant 1 : index
// CHECK-NEXT: %dim_1 = tensor.dim %arg0, %c1_0 : tensor<5x?xf32>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%1, %dim_1] [1, 1] : tensor<5x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim_2 = tensor.dim %arg1, %c0 : tensor<?x6xf32>
// CHECK-NEXT: %extracted_slice_3 = tensor.extract_slice %arg1[0, %arg4] [%dim_2, 3] [1, 1] : tensor<?x6xf32> to tensor<?x3xf32>
// CHECK-NEXT: %extracted_slice_4 = tensor.extract_slice %arg5[%arg3, %arg4] [%1, 3] [1, 1] : tensor<5x6xf32> to tensor<?x3xf32>
// CHECK-NEXT: %c0_5 = arith.constant 0 : index
// CHECK-NEXT: %dim_6 = tensor.dim %extracted_slice, %c0_5 : tensor<?x?xf32>
// CHECK-NEXT: %c1_7 = arith.constant 1 : index
// CHECK-NEXT: %dim_8 = tensor.dim %extracted_slice, %c1_7 : tensor<?x?xf32>
// CHECK-NEXT: %c0_9 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %2 = scf.for %arg6 = %c0_9 to %dim_8 step %c4 iter_args(%arg7 = %extracted_slice_4) -> (tensor<?x3xf32>) {
// CHECK-NEXT: %3 = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg6)[%dim_8]
// CHECK-NEXT: %c0_10 = arith.constant 0 : index
// CHECK-NEXT: %dim_11 = tensor.dim %extracted_slice, %c0_10 : tensor<?x?xf32>
// CHECK-NEXT: %extracted_slice_12 = tensor.extract_slice %extracted_slice[0, %arg6] [%dim_11, %3] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: %extracted_slice_13 = tensor.extract_slice %extracted_slice_3[%arg6, 0] [%3, 3] [1, 1] : tensor<?x3xf32> to tensor<?x3xf32>
// CHECK-NEXT: %c0_14 = arith.constant 0 : index
// CHECK-NEXT: %dim_15 = tensor.dim %arg7, %c0_14 : tensor<?x3xf32>
// CHECK-NEXT: %c0_16 = arith.constant 0 : index
// CHECK-NEXT: %dim_17 = tensor.dim %extracted_slice_12, %c0_16 : tensor<?x?xf32>
// CHECK-NEXT: %4 = affine.apply affine_map<(d0) -> (-d0 + 2)>(%dim_17)
// CHECK-NEXT: %c1_18 = arith.constant 1 : index
// CHECK-NEXT: %dim_19 = tensor.dim %extracted_slice_12, %c1_18 : tensor<?x?xf32>
// CHECK-NEXT: %5 = affine.apply affine_map<(d0) -> (-d0 + 4)>(%dim_19)
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %padded = tensor.pad %extracted_slice_12 low[0, 0] high[%4, %5] {
// CHECK-NEXT: ^bb0(%arg8: index, %arg9: index):
// CHECK-NEXT: tensor.yield %cst : f32
// CHECK-NEXT: } : tensor<?x?xf32> to tensor<2x4xf32>
// CHECK-NEXT: %c0_20 = arith.constant 0 : index
// CHECK-NEXT: %dim_21 = tensor.dim %extracted_slice_13, %c0_20 : tensor<?x3xf32>
// CHECK-NEXT: %6 = affine.apply affine_map<(d0) -> (-d0 + 4)>(%dim_21)
// CHECK-NEXT: %cst_22 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %padded_23 = tensor.pad %extracted_slice_13 low[0, 0] high[%6, 0] {
// CHECK-NEXT: ^bb0(%arg8: index, %arg9: index):
// CHECK-NEXT: tensor.yield %cst_22 : f32
// CHECK-NEXT: } : tensor<?x3xf32> to tensor<4x3xf32>
// CHECK-NEXT: %c0_24 = arith.constant 0 : index
// CHECK-NEXT: %dim_25 = tensor.dim %arg7, %c0_24 : tensor<?x3xf32>
// CHECK-NEXT: %7 = affine.apply affine_map<(d0) -> (-d0 + 2)>(%dim_25)
// CHECK-NEXT: %cst_26 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %padded_27 = tensor.pad %arg7 low[0, 0] high[%7, 0] {
// CHECK-NEXT: ^bb0(%arg8: index, %arg9: index):
// CHECK-NEXT: tensor.yield %cst_26 : f32
// CHECK-NEXT: } : tensor<?x3xf32> to tensor<2x3xf32>
// CHECK-NEXT: %8 = linalg.matmul ins(%padded, %padded_23 : tensor<2x4xf32>, tensor<4x3xf32>) outs(%padded_27 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %c0_28 = arith.constant 0 : index
// CHECK-NEXT: %dim_29 = tensor.dim %arg7, %c0_28 : tensor<?x3xf32>
// CHECK-NEXT: %extracted_slice_30 = tensor.extract_slice %8[0, 0] [%dim_29, 3] [1, 1] : tensor<2x3xf32> to tensor<?x3xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %extracted_slice_30 into %arg7[0, 0] [%dim_15, 3] [1, 1] : tensor<?x3xf32> into tensor<?x3xf32>
// CHECK-NEXT: scf.yield %inserted_slice : tensor<?x3xf32>
// CHECK-NEXT: }
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %2 into %arg5[%arg3, %arg4] [%1, 3] [1, 1] : tensor<?x3xf32> into tensor<5x6xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<5x6xf32>

// -----

func.func @windows_and_counters(%a: tensor<20xf32>, %w: tensor<4xf32>, %c: tensor<5xf32>) -> tensor<5xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i * 2 + k * 3 + 1)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %w : tensor<20xf32>, tensor<4xf32>) outs(%c : tensor<5xf32>) {
  ^bb0(%x: f32, %y: f32, %most: f32):
    %k = linalg.index 1 : index
    %n = arith.index_cast %k : index to i32
    %f = arith.sitofp %n : i32 to f32
    %p = arith.mulf %x, %f : f32
    %z = arith.maximumf %most, %p : f32
    linalg.yield %z : f32
  } -> tensor<5xf32>
  return %0 : tensor<5xf32>
}
// CHECK-LABEL: @windows_and_counters(
// CHECK-NEXT: %0 = scf.forall (%arg3) = (0) to (5) step (2) shared_outs(%arg4 = %arg2) -> (tensor<5xf32>) {
// CHECK-NEXT: %1 = affine.min affine_map<(d0) -> (2, -d0 + 5)>(%arg3)
// CHECK-NEXT: %2 = affine.apply affine_map<(d0) -> (d0 * 2)>(%arg3)
// CHECK-NEXT: %3 = affine.max affine_map<(d0) -> (d0 * 2 + 9, 0)>(%1)
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%2] [%3] [1] : tensor<20xf32> to tensor<?xf32>
// CHECK-NEXT: %extracted_slice_0 = tensor.extract_slice %arg4[%arg3] [%1] [1] : tensor<5xf32> to tensor<?xf32>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %extracted_slice_0, %c0 : tensor<?xf32>
// CHECK-NEXT: %c0_1 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %4 = scf.for %arg5 = %c0_1 to %c4 step %c3 iter_args(%arg6 = %extracted_slice_0) -> (tensor<?xf32>) {
// CHECK-NEXT: %5 = affine.min affine_map<(d0) -> (3, -d0 + 4)>(%arg5)
// CHECK-NEXT: %6 = affine.apply affine_map<(d0) -> (d0 * 3)>(%arg5)
// CHECK-NEXT: %7 = affine.max affine_map<(d0, d1) -> (d0 * 2 + d1 * 3 - 3, 0)>(%dim, %5)
// CHECK-NEXT: %extracted_slice_2 = tensor.extract_slice %extracted_slice[%6] [%7] [1] : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT: %extracted_slice_3 = tensor.extract_slice %arg1[%arg5] [%5] [1] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: %c0_4 = arith.constant 0 : index
// CHECK-NEXT: %dim_5 = tensor.dim %arg6, %c0_4 : tensor<?xf32>
// CHECK-NEXT: %8 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 * 2 + d1 * 3 + 1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%extracted_slice_2, %extracted_slice_3 : tensor<?xf32>, tensor<?xf32>) outs(%arg6 : tensor<?xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_6: f32, %out: f32):
// CHECK-NEXT: %9 = linalg.index 1 : index
// CHECK-NEXT: %10 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%arg5)[%9]
// CHECK-NEXT: %11 = arith.index_cast %10 : index to i32
// CHECK-NEXT: %12 = arith.sitofp %11 : i32 to f32
// CHECK-NEXT: %13 = arith.mulf %in, %12 : f32
// CHECK-NEXT: %14 = arith.maximumf %out, %13 : f32
// CHECK-NEXT: linalg.yield %14 : f32
// CHECK-NEXT: } -> tensor<?xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %8 into %arg6[0] [%dim_5] [1] : tensor<?xf32> into tensor<?xf32>
// CHECK-NEXT: scf.yield %inserted_slice : tensor<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %4 into %arg4[%arg3] [%1] [1] : tensor<?xf32> into tensor<5xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<5xf32>

// -----

// No value is neutral for this reduction, and the other loop runs backwards through its input.
func.func @neither_padded_nor_divided(%a: tensor<5x7xf32>, %c: tensor<5xf32>) -> tensor<5xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, k) -> (4 - i, k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<5x7xf32>) outs(%c : tensor<5xf32>) {
  ^bb0(%x: f32, %most: f32):
    %z = arith.maximumf %most, %x : f32
    linalg.yield %z : f32
  } -> tensor<5xf32>
  return %0 : tensor<5xf32>
}
// CHECK-LABEL: @neither_padded_nor_divided(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %0 = scf.for %arg2 = %c0 to %c7 step %c3 iter_args(%arg3 = %arg1) -> (tensor<5xf32>) {
// CHECK-NEXT: %1 = affine.min affine_map<(d0) -> (3, -d0 + 7)>(%arg2)
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, %arg2] [5, %1] [1, 1] : tensor<5x7xf32> to tensor<5x?xf32>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (-d0 + 4, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%extracted_slice : tensor<5x?xf32>) outs(%arg3 : tensor<5xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %3 = arith.maximumf %out, %in : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<5xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %2 into %arg3[0] [5] [1] : tensor<5xf32> into tensor<5xf32>
// CHECK-NEXT: scf.yield %inserted_slice : tensor<5xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<5xf32>

// -----

func.func @buffers(%a: memref<5x7xf32>, %b: memref<7xf32>, %c: memref<5xf32>) {
  linalg.matvec ins(%a, %b : memref<5x7xf32>, memref<7xf32>) outs(%c : memref<5xf32>)
  return
}
// CHECK-LABEL: @buffers(
// CHECK-NEXT: scf.forall (%arg3) = (0) to (5) step (2) {
// CHECK-NEXT: %0 = affine.min affine_map<(d0) -> (2, -d0 + 5)>(%arg3)
// CHECK-NEXT: %subview = memref.subview %arg0[%arg3, 0] [%0, 7] [1, 1] : memref<5x7xf32> to memref<?x7xf32, strided<[7, 1], offset: ?>>
// CHECK-NEXT: %subview_0 = memref.subview %arg2[%arg3] [%0] [1] : memref<5xf32> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = memref.dim %subview, %c0 : memref<?x7xf32, strided<[7, 1], offset: ?>>
// CHECK-NEXT: %c0_1 = arith.constant 0 : index
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: scf.for %arg4 = %c0_1 to %c7 step %c3 {
// CHECK-NEXT: %1 = affine.min affine_map<(d0) -> (3, -d0 + 7)>(%arg4)
// CHECK-NEXT: %c0_2 = arith.constant 0 : index
// CHECK-NEXT: %dim_3 = memref.dim %subview, %c0_2 : memref<?x7xf32, strided<[7, 1], offset: ?>>
// CHECK-NEXT: %subview_4 = memref.subview %subview[0, %arg4] [%dim_3, %1] [1, 1] : memref<?x7xf32, strided<[7, 1], offset: ?>> to memref<?x?xf32, strided<[7, 1], offset: ?>>
// CHECK-NEXT: %subview_5 = memref.subview %arg1[%arg4] [%1] [1] : memref<7xf32> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT: linalg.matvec ins(%subview_4, %subview_5 : memref<?x?xf32, strided<[7, 1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>) outs(%subview_0 : memref<?xf32, strided<[1], offset: ?>>)
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @empty(%a: tensor<5x0xf32>, %b: tensor<?xf32>, %c: tensor<5xf32>) -> tensor<5xf32> {
  %0 = linalg.matvec ins(%a, %b : tensor<5x0xf32>, tensor<?xf32>) outs(%c : tensor<5xf32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}
// CHECK-LABEL: @empty(
// CHECK-NEXT: linalg.matvec
