// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-local-scope --linalg-fold-unit-extent-dims | FileCheck %s

func.func @a_unit_reduction_reads_its_initial_value(%a: tensor<1x?x1xf32>, %b: tensor<1x?xf32>) -> tensor<1x?xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a : tensor<1x?x1xf32>) outs(%b : tensor<1x?xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %both = arith.addi %i, %j : index
    %n = arith.index_cast %both : index to i32
    %f = arith.sitofp %n : i32 to f32
    %y = arith.mulf %x, %f : f32
    %z = arith.addf %sum, %y : f32
    linalg.yield %z : f32
  } -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}
// CHECK-LABEL: @a_unit_reduction_reads_its_initial_value(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT{LITERAL}: %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<1x?x1xf32> into tensor<?xf32>
// CHECK-NEXT{LITERAL}: %collapsed_0 = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x?xf32> into tensor<?xf32>
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%collapsed : tensor<?xf32>) outs(%collapsed_0 : tensor<?xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = linalg.index 0 : index
// CHECK-NEXT: %2 = arith.index_cast %1 : index to i32
// CHECK-NEXT: %3 = arith.sitofp %2 : i32 to f32
// CHECK-NEXT: %4 = arith.mulf %in, %3 : f32
// CHECK-NEXT: %5 = arith.addf %out, %4 : f32
// CHECK-NEXT: linalg.yield %5 : f32
// CHECK-NEXT: } -> tensor<?xf32>
// CHECK-NEXT: %dim = tensor.dim %arg1, %c1 : tensor<1x?xf32>
// CHECK-NEXT{LITERAL}: %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [1, %dim] : tensor<?xf32> into tensor<1x?xf32>
// CHECK-NEXT: return %expanded : tensor<1x?xf32>

// -----

func.func @no_loop_is_left(%a: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      outs(%a : tensor<1x1xf32>) {
  ^bb0(%x: f32):
    %y = arith.negf %x : f32
    linalg.yield %y : f32
  } -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
// CHECK-LABEL: @no_loop_is_left(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 [] : tensor<1x1xf32> into tensor<f32>
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%collapsed : tensor<f32>) {
// CHECK-NEXT: ^bb0(%out: f32):
// CHECK-NEXT: %1 = arith.negf %out : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<f32>
// CHECK-NEXT: %expanded = tensor.expand_shape %0 [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
// CHECK-NEXT: return %expanded : tensor<1x1xf32>
