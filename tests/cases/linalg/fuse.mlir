// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-local-scope --linalg-fuse-elementwise-ops | FileCheck %s

func.func @chain_through_a_transpose(%a: tensor<?x5xf32>, %b: tensor<5x?xf32>) -> tensor<5x?xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x5xf32>) outs(%b : tensor<5x?xf32>) {
  ^bb0(%x: f32, %old: f32):
    %j = linalg.index 1 : index
    %n = arith.index_cast %j : index to i32
    %f = arith.sitofp %n : i32 to f32
    %y = arith.mulf %x, %f : f32
    %z = arith.subf %y, %old : f32
    linalg.yield %z : f32
  } -> tensor<5x?xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%0, %b : tensor<5x?xf32>, tensor<5x?xf32>) outs(%b : tensor<5x?xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %z = arith.mulf %x, %y : f32
    linalg.yield %z : f32
  } -> tensor<5x?xf32>
  return %1 : tensor<5x?xf32>
}
// CHECK-LABEL: @chain_through_a_transpose(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %dim = tensor.dim %arg1, %c1 : tensor<5x?xf32>
// CHECK-NEXT: %0 = tensor.empty(%dim) : tensor<5x?xf32>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<?x5xf32>, tensor<5x?xf32>) outs(%0 : tensor<5x?xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %2 = linalg.index 0 : index
// CHECK-NEXT: %3 = arith.index_cast %2 : index to i32
// CHECK-NEXT: %4 = arith.sitofp %3 : i32 to f32
// CHECK-NEXT: %5 = arith.mulf %in, %4 : f32
// CHECK-NEXT: %6 = arith.subf %5, %in_0 : f32
// CHECK-NEXT: %7 = arith.mulf %6, %in_0 : f32
// CHECK-NEXT: linalg.yield %7 : f32
// CHECK-NEXT: } -> tensor<5x?xf32>
// CHECK-NEXT: return %1 : tensor<5x?xf32>

// -----

func.func @rank_zero_into_a_reduction(%a: tensor<f32>, %b: tensor<7xf32>) -> tensor<f32> {
  %two = arith.constant dense<2.0> : tensor<f32>
  %0 = linalg.generic {indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = []}
      ins(%a, %two : tensor<f32>, tensor<f32>) outs(%a : tensor<f32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %z = arith.addf %x, %y : f32
    linalg.yield %z : f32
  } -> tensor<f32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%0, %b : tensor<f32>, tensor<7xf32>) outs(%a : tensor<f32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %p = arith.mulf %x, %y : f32
    %z = arith.addf %sum, %p : f32
    linalg.yield %z : f32
  } -> tensor<f32>
  return %1 : tensor<f32>
}
// CHECK-LABEL: @rank_zero_into_a_reduction(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<f32>, tensor<7xf32>) outs(%arg0 : tensor<f32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.addf %in, %cst : f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>

// -----

// Only the broadcast says how long the reduction is.
func.func @a_loop_keeps_its_size(%a: tensor<f32>, %b: tensor<7xf32>) -> tensor<f32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<f32>) outs(%b : tensor<7xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<7xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%0 : tensor<7xf32>) outs(%a : tensor<f32>) {
  ^bb0(%x: f32, %sum: f32):
    %z = arith.addf %sum, %x : f32
    linalg.yield %z : f32
  } -> tensor<f32>
  return %1 : tensor<f32>
}
// CHECK-LABEL: @a_loop_keeps_its_size(
// CHECK-NEXT: %0 = tensor.empty() : tensor<7xf32>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<f32>) outs(%0 : tensor<7xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<7xf32>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%1 : tensor<7xf32>) outs(%arg0 : tensor<f32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %3 = arith.addf %out, %in : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<f32>
// CHECK-NEXT: return %2 : tensor<f32>

// -----

func.func @through_a_collapse(%a: tensor<?x2xf32>, %b: tensor<12xf32>) -> tensor<?xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%a : tensor<?x2xf32>) {
  ^bb0(%x: f32):
    %y = arith.mulf %x, %x : f32
    linalg.yield %y : f32
  } -> tensor<?x2xf32>
  %flat = tensor.collapse_shape %0 [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  %zero = arith.constant 0 : index
  %size = tensor.dim %b, %zero : tensor<12xf32>
  %count = tensor.dim %a, %zero : tensor<?x2xf32>
  %twice = arith.addi %count, %count : index
  %empty = tensor.empty(%twice) : tensor<?xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%flat : tensor<?xf32>) outs(%empty : tensor<?xf32>) {
  ^bb0(%x: f32, %old: f32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %f = arith.sitofp %n : i32 to f32
    %y = arith.addf %x, %f : f32
    linalg.yield %y : f32
  } -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
// CHECK-LABEL: @through_a_collapse(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?x2xf32>
// CHECK-NEXT: %0 = arith.addi %dim, %dim : index
// CHECK-NEXT: %1 = tensor.empty(%0) : tensor<?xf32>
// CHECK-NEXT: %dim_0 = tensor.dim %arg0, %c0 : tensor<?x2xf32>
// CHECK-NEXT{LITERAL}: %expanded = tensor.expand_shape %1 [[0, 1]] output_shape [%dim_0, 2] : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT: %dim_1 = tensor.dim %expanded, %c0 : tensor<?x2xf32>
// CHECK-NEXT: %2 = tensor.empty(%dim_1) : tensor<?x2xf32>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x2xf32>) outs(%2 : tensor<?x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %4 = arith.mulf %in, %in : f32
// CHECK-NEXT: %5 = linalg.index 0 : index
// CHECK-NEXT: %6 = linalg.index 1 : index
// CHECK-NEXT: %7 = affine.apply affine_map<()[s0, s1] -> (s0 * 2 + s1)>()[%5, %6]
// CHECK-NEXT: %8 = arith.index_cast %7 : index to i32
// CHECK-NEXT: %9 = arith.sitofp %8 : i32 to f32
// CHECK-NEXT: %10 = arith.addf %4, %9 : f32
// CHECK-NEXT: linalg.yield %10 : f32
// CHECK-NEXT: } -> tensor<?x2xf32>
// CHECK-NEXT{LITERAL}: %collapsed = tensor.collapse_shape %3 [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT: return %collapsed : tensor<?xf32>

// -----

func.func @through_an_expansion(%a: tensor<12xf32>, %b: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0:2 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<12xf32>) outs(%a, %a : tensor<12xf32>, tensor<12xf32>) {
  ^bb0(%x: f32, %old: f32, %unused: f32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %f = arith.sitofp %n : i32 to f32
    %y = arith.mulf %x, %f : f32
    linalg.yield %y, %f : f32, f32
  } -> (tensor<12xf32>, tensor<12xf32>)
  %grid = tensor.expand_shape %0#0 [[0, 1]] output_shape [3, 4] : tensor<12xf32> into tensor<3x4xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%grid : tensor<3x4xf32>) outs(%b : tensor<3x4xf32>) {
  ^bb0(%x: f32, %old: f32):
    %y = arith.subf %x, %old : f32
    linalg.yield %y : f32
  } -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}
// CHECK-LABEL: @through_an_expansion(
// CHECK-NEXT{LITERAL}: %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [3, 4] : tensor<12xf32> into tensor<3x4xf32>
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%expanded : tensor<3x4xf32>) outs(%arg1 : tensor<3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = linalg.index 0 : index
// CHECK-NEXT: %2 = linalg.index 1 : index
// CHECK-NEXT: %3 = affine.apply affine_map<()[s0, s1] -> (s0 * 4 + s1)>()[%1, %2]
// CHECK-NEXT: %4 = arith.index_cast %3 : index to i32
// CHECK-NEXT: %5 = arith.sitofp %4 : i32 to f32
// CHECK-NEXT: %6 = arith.mulf %in, %5 : f32
// CHECK-NEXT: %7 = arith.subf %6, %out : f32
// CHECK-NEXT: linalg.yield %7 : f32
// CHECK-NEXT: } -> tensor<3x4xf32>
// CHECK-NEXT: return %0 : tensor<3x4xf32>

// -----

func.func @empty_behind_a_cast(%a: tensor<4xf32>) -> tensor<?xf32> {
  %c5 = arith.constant 5 : index
  %empty = tensor.empty(%c5) : tensor<?xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%empty : tensor<?xf32>) {
  ^bb0(%x: f32, %out: f32):
    %negated = arith.negf %x : f32
    linalg.yield %negated : f32
  } -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
// CHECK-LABEL: @empty_behind_a_cast(
// CHECK-NEXT: tensor.empty() : tensor<5xf32>
// CHECK-NEXT: tensor.cast
// CHECK-NEXT: linalg.generic
