// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --linalg-generalize-named-ops --mlir-print-local-scope | FileCheck %s

func.func @copy(%x: tensor<2x3xf16>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.copy ins(%x : tensor<2x3xf16>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @copy(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf16>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @fill(%value: f32, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.fill ins(%value : f32) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @fill(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : f32) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @fill_rng_2d(%min: f64, %max: f64, %seed: i32, %out: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @fill_rng_2d(
// CHECK-NEXT: %c12345_i32 = arith.constant 12345 : i32
// CHECK-NEXT: %c1103515245_i32 = arith.constant 1103515245 : i32
// CHECK-NEXT: %cst = arith.constant 0x41DFFFFFFFC00000 : f64
// CHECK-NEXT: %cst_0 = arith.constant 2.3283063999999999E-10 : f64
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f64, %in_1: f64, %in_2: i32, %out: f32):
// CHECK-NEXT: %0 = linalg.index 1 : index
// CHECK-NEXT: %1 = arith.index_cast %0 : index to i32
// CHECK-NEXT: %2 = linalg.index 0 : index
// CHECK-NEXT: %3 = arith.index_cast %2 : index to i32
// CHECK-NEXT: %4 = arith.addi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %4, %c1103515245_i32 : i32
// CHECK-NEXT: %6 = arith.addi %5, %c12345_i32 : i32
// CHECK-NEXT: %7 = arith.addi %1, %6 : i32
// CHECK-NEXT: %8 = arith.muli %7, %c1103515245_i32 : i32
// CHECK-NEXT: %9 = arith.addi %8, %c12345_i32 : i32
// CHECK-NEXT: %10 = arith.sitofp %9 : i32 to f64
// CHECK-NEXT: %11 = arith.addf %10, %cst : f64
// CHECK-NEXT: %12 = arith.subf %in_1, %in : f64
// CHECK-NEXT: %13 = arith.mulf %12, %cst_0 : f64
// CHECK-NEXT: %14 = arith.mulf %11, %13 : f64
// CHECK-NEXT: %15 = arith.addf %14, %in : f64
// CHECK-NEXT: %16 = arith.truncf %15 : f64 to f32
// CHECK-NEXT: linalg.yield %16 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @exp(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.exp ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @exp(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = math.exp %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @log(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.log ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @log(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = math.log %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @abs(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.abs ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @abs(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %0 = math.absf %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @ceil(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.ceil ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @ceil(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = math.ceil %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @floor(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.floor ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @floor(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = math.floor %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @negf(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.negf ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @negf(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %0 = arith.negf %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @reciprocal(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.reciprocal ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @reciprocal(
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = arith.divf %cst, %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @round(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.round ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @round(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = math.round %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @sqrt(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.sqrt ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @sqrt(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %0 = math.sqrt %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @rsqrt(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.rsqrt ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @rsqrt(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = math.rsqrt %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @square(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.square ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @square(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @tanh(%x: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.tanh ins(%x : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @tanh(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %0 = math.tanh %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @erf(%x: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.erf ins(%x : tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @erf(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = math.erf %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @add(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.add ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @add(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @sub(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.sub ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @sub(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : memref<2x3xf32>, memref<2x3xf32>) outs(%arg2 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.subf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @mul(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.mul ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @mul(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @div(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.div ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @div(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.divf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @div_unsigned(%lhs: memref<2x3xi32>, %rhs: memref<2x3xi32>, %out: memref<2x3xi32>) {
  linalg.div_unsigned ins(%lhs, %rhs : memref<2x3xi32>, memref<2x3xi32>) outs(%out : memref<2x3xi32>)
  return
}
// CHECK-LABEL: @div_unsigned(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : memref<2x3xi32>, memref<2x3xi32>) outs(%arg2 : memref<2x3xi32>) {
// CHECK-NEXT: ^bb0(%in: i32, %in_0: i32, %out: i32):
// CHECK-NEXT: %0 = arith.divui %in, %in_0 : i32
// CHECK-NEXT: linalg.yield %0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @max(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.max ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @max(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.maximumf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @min(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.min ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @min(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.minimumf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @powf(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x3xf32>) {
  linalg.powf ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
// CHECK-LABEL: @powf(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : memref<2x3xf32>, memref<2x3xf32>) outs(%arg2 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = math.powf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @select(%condition: tensor<2x3xi1>, %lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.select ins(%condition, %lhs, %rhs : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%out : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @select(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1, %arg2 : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg3 : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: f32, %in_1: f32, %out: f32):
// CHECK-NEXT: %1 = arith.select %in, %in_0, %in_1 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>

// -----

func.func @dot(%x: tensor<5xf16>, %y: tensor<5xf32>, %out: tensor<f32>) -> tensor<f32> {
  %0 = linalg.dot ins(%x, %y : tensor<5xf16>, tensor<5xf32>) outs(%out : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
// CHECK-LABEL: @dot(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<5xf16>, tensor<5xf32>) outs(%arg2 : tensor<f32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>

// -----

func.func @matvec(%a: tensor<6x5xf16>, %x: tensor<5xf32>, %out: tensor<6xf32>) -> tensor<6xf32> {
  %0 = linalg.matvec ins(%a, %x : tensor<6x5xf16>, tensor<5xf32>) outs(%out : tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
// CHECK-LABEL: @matvec(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<6x5xf16>, tensor<5xf32>) outs(%arg2 : tensor<6xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<6xf32>
// CHECK-NEXT: return %0 : tensor<6xf32>

// -----

func.func @vecmat(%x: memref<5xf16>, %a: memref<5x2xf32>, %out: memref<2xf32>) {
  linalg.vecmat ins(%x, %a : memref<5xf16>, memref<5x2xf32>) outs(%out : memref<2xf32>)
  return
}
// CHECK-LABEL: @vecmat(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : memref<5xf16>, memref<5x2xf32>) outs(%arg2 : memref<2xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @matmul(%a: tensor<6x5xf16>, %b: tensor<5x2xf32>, %c: tensor<6x2xf32>) -> tensor<6x2xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<6x5xf16>, tensor<5x2xf32>) outs(%c : tensor<6x2xf32>) -> tensor<6x2xf32>
  return %0 : tensor<6x2xf32>
}
// CHECK-LABEL: @matmul(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<6x5xf16>, tensor<5x2xf32>) outs(%arg2 : tensor<6x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<6x2xf32>
// CHECK-NEXT: return %0 : tensor<6x2xf32>

// -----

func.func @batch_matvec(%a: tensor<7x6x5xf16>, %x: tensor<7x5xf32>, %out: tensor<7x6xf32>) -> tensor<7x6xf32> {
  %0 = linalg.batch_matvec ins(%a, %x : tensor<7x6x5xf16>, tensor<7x5xf32>) outs(%out : tensor<7x6xf32>) -> tensor<7x6xf32>
  return %0 : tensor<7x6xf32>
}
// CHECK-LABEL: @batch_matvec(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<7x6x5xf16>, tensor<7x5xf32>) outs(%arg2 : tensor<7x6xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<7x6xf32>
// CHECK-NEXT: return %0 : tensor<7x6xf32>

// -----

func.func @batch_vecmat(%x: memref<7x5xf16>, %a: memref<7x5x2xf32>, %out: memref<7x2xf32>) {
  linalg.batch_vecmat ins(%x, %a : memref<7x5xf16>, memref<7x5x2xf32>) outs(%out : memref<7x2xf32>)
  return
}
// CHECK-LABEL: @batch_vecmat(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<7x5xf16>, memref<7x5x2xf32>) outs(%arg2 : memref<7x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @batch_matmul(%a: tensor<7x6x5xf16>, %b: tensor<7x5x2xf32>, %c: tensor<7x6x2xf32>) -> tensor<7x6x2xf32> {
  %0 = linalg.batch_matmul ins(%a, %b : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%c : tensor<7x6x2xf32>) -> tensor<7x6x2xf32>
  return %0 : tensor<7x6x2xf32>
}
// CHECK-LABEL: @batch_matmul(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%arg2 : tensor<7x6x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<7x6x2xf32>
// CHECK-NEXT: return %0 : tensor<7x6x2xf32>

// -----

func.func @batch_reduce_matmul(%a: tensor<7x6x5xf16>, %b: tensor<7x5x2xf32>, %c: tensor<6x2xf32>) -> tensor<6x2xf32> {
  %0 = linalg.batch_reduce_matmul ins(%a, %b : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%c : tensor<6x2xf32>) -> tensor<6x2xf32>
  return %0 : tensor<6x2xf32>
}
// CHECK-LABEL: @batch_reduce_matmul(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>], iterator_types = ["reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<7x6x5xf16>, tensor<7x5x2xf32>) outs(%arg2 : tensor<6x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<6x2xf32>
// CHECK-NEXT: return %0 : tensor<6x2xf32>

// -----

func.func @mmt4d(%a: memref<6x5x2x4xf16>, %b: memref<2x5x3x4xf32>, %c: memref<6x2x2x3xf32>) {
  linalg.mmt4d ins(%a, %b : memref<6x5x2x4xf16>, memref<2x5x3x4xf32>) outs(%c : memref<6x2x2x3xf32>)
  return
}
// CHECK-LABEL: @mmt4d(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<6x5x2x4xf16>, memref<2x5x3x4xf32>) outs(%arg2 : memref<6x2x2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @batch_mmt4d(%a: tensor<7x6x5x2x4xf16>, %b: tensor<7x2x5x3x4xf32>, %c: tensor<7x6x2x2x3xf32>) -> tensor<7x6x2x2x3xf32> {
  %0 = linalg.batch_mmt4d ins(%a, %b : tensor<7x6x5x2x4xf16>, tensor<7x2x5x3x4xf32>) outs(%c : tensor<7x6x2x2x3xf32>) -> tensor<7x6x2x2x3xf32>
  return %0 : tensor<7x6x2x2x3xf32>
}
// CHECK-LABEL: @batch_mmt4d(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<7x6x5x2x4xf16>, tensor<7x2x5x3x4xf32>) outs(%arg2 : tensor<7x6x2x2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<7x6x2x2x3xf32>
// CHECK-NEXT: return %0 : tensor<7x6x2x2x3xf32>

// -----

func.func @quantized_matmul(%a: tensor<6x5xi8>, %b: tensor<5x2xi8>, %a_zero: i32, %b_zero: i32, %c: tensor<6x2xi32>) -> tensor<6x2xi32> {
  %0 = linalg.quantized_matmul ins(%a, %b, %a_zero, %b_zero : tensor<6x5xi8>, tensor<5x2xi8>, i32, i32) outs(%c : tensor<6x2xi32>) -> tensor<6x2xi32>
  return %0 : tensor<6x2xi32>
}
// CHECK-LABEL: @quantized_matmul(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : tensor<6x5xi8>, tensor<5x2xi8>, i32, i32) outs(%arg4 : tensor<6x2xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %1 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %2 = arith.subi %1, %in_1 : i32
// CHECK-NEXT: %3 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %4 = arith.subi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %2, %4 : i32
// CHECK-NEXT: %6 = arith.addi %out, %5 : i32
// CHECK-NEXT: linalg.yield %6 : i32
// CHECK-NEXT: } -> tensor<6x2xi32>
// CHECK-NEXT: return %0 : tensor<6x2xi32>

// -----

func.func @quantized_batch_matmul(%a: memref<7x6x5xi8>, %b: memref<7x5x2xi8>, %a_zero: i32, %b_zero: i32, %c: memref<7x6x2xi32>) {
  linalg.quantized_batch_matmul ins(%a, %b, %a_zero, %b_zero : memref<7x6x5xi8>, memref<7x5x2xi8>, i32, i32) outs(%c : memref<7x6x2xi32>)
  return
}
// CHECK-LABEL: @quantized_batch_matmul(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> ()>, affine_map<(d0, d1, d2, d3) -> ()>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : memref<7x6x5xi8>, memref<7x5x2xi8>, i32, i32) outs(%arg4 : memref<7x6x2xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %0 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %1 = arith.subi %0, %in_1 : i32
// CHECK-NEXT: %2 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %3 = arith.subi %2, %in_2 : i32
// CHECK-NEXT: %4 = arith.muli %1, %3 : i32
// CHECK-NEXT: %5 = arith.addi %out, %4 : i32
// CHECK-NEXT: linalg.yield %5 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @conv_1d(%image: tensor<5xf16>, %filter: tensor<2xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.conv_1d ins(%image, %filter : tensor<5xf16>, tensor<2xf32>) outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
// CHECK-LABEL: @conv_1d(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<5xf16>, tensor<2xf32>) outs(%arg2 : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>

// -----

func.func @conv_2d(%image: tensor<5x5xf16>, %filter: tensor<3x2xf32>, %out: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0 = linalg.conv_2d ins(%image, %filter : tensor<5x5xf16>, tensor<3x2xf32>) outs(%out : tensor<3x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}
// CHECK-LABEL: @conv_2d(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<5x5xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<3x4xf32>
// CHECK-NEXT: return %0 : tensor<3x4xf32>

// -----

func.func @conv_3d(%image: memref<3x5x5xf16>, %filter: memref<2x3x2xf32>, %out: memref<2x3x4xf32>) {
  linalg.conv_3d ins(%image, %filter : memref<3x5x5xf16>, memref<2x3x2xf32>) outs(%out : memref<2x3x4xf32>)
  return
}
// CHECK-LABEL: @conv_3d(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d2 + d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<3x5x5xf16>, memref<2x3x2xf32>) outs(%arg2 : memref<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @conv_1d_nwc_wcf(%image: tensor<2x12x3xf16>, %filter: tensor<2x3x4xf32>, %out: tensor<2x4x4xf32>) -> tensor<2x4x4xf32> {
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x12x3xf16>, tensor<2x3x4xf32>) outs(%out : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return %0 : tensor<2x4x4xf32>
}
// CHECK-LABEL: @conv_1d_nwc_wcf(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 3 + d3 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2x3x4xf32>) outs(%arg2 : tensor<2x4x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x4xf32>

// -----

func.func @conv_1d_ncw_fcw(%image: tensor<2x3x12xf16>, %filter: tensor<4x3x2xf32>, %out: tensor<2x4x4xf32>) -> tensor<2x4x4xf32> {
  %0 = linalg.conv_1d_ncw_fcw {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x3x12xf16>, tensor<4x3x2xf32>) outs(%out : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return %0 : tensor<2x4x4xf32>
}
// CHECK-LABEL: @conv_1d_ncw_fcw(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d2 * 3 + d4 * 2)>, affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x3x12xf16>, tensor<4x3x2xf32>) outs(%arg2 : tensor<2x4x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x4xf32>

// -----

func.func @conv_2d_nhwc_hwcf(%image: memref<2x7x12x3xf16>, %filter: memref<3x2x3x4xf32>, %out: memref<2x3x4x4xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x3xf16>, memref<3x2x3x4xf32>) outs(%out : memref<2x3x4x4xf32>)
  return
}
// CHECK-LABEL: @conv_2d_nhwc_hwcf(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x7x12x3xf16>, memref<3x2x3x4xf32>) outs(%arg2 : memref<2x3x4x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @conv_2d_nhwc_hwcf_q(%image: tensor<2x7x12x3xi8>, %filter: tensor<3x2x3x4xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x4xi32>) -> tensor<2x3x4x4xi32> {
  %0 = linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x3xi8>, tensor<3x2x3x4xi8>, i32, i32) outs(%out : tensor<2x3x4x4xi32>) -> tensor<2x3x4x4xi32>
  return %0 : tensor<2x3x4x4xi32>
}
// CHECK-LABEL: @conv_2d_nhwc_hwcf_q(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x3xi8>, tensor<3x2x3x4xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x4xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %1 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %2 = arith.subi %1, %in_1 : i32
// CHECK-NEXT: %3 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %4 = arith.subi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %2, %4 : i32
// CHECK-NEXT: %6 = arith.addi %out, %5 : i32
// CHECK-NEXT: linalg.yield %6 : i32
// CHECK-NEXT: } -> tensor<2x3x4x4xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x4xi32>

// -----

func.func @conv_2d_nhwc_fhwc(%image: tensor<2x7x12x3xf16>, %filter: tensor<4x3x2x3xf32>, %out: tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x7x12x3xf16>, tensor<4x3x2x3xf32>) outs(%out : tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32>
  return %0 : tensor<2x3x4x4xf32>
}
// CHECK-LABEL: @conv_2d_nhwc_fhwc(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<4x3x2x3xf32>) outs(%arg2 : tensor<2x3x4x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x3x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x4xf32>

// -----

func.func @conv_2d_nhwc_fhwc_q(%image: memref<2x7x12x3xi8>, %filter: memref<4x3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x3x4x4xi32>) {
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x7x12x3xi8>, memref<4x3x2x3xi8>, i32, i32) outs(%out : memref<2x3x4x4xi32>)
  return
}
// CHECK-LABEL: @conv_2d_nhwc_fhwc_q(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x7x12x3xi8>, memref<4x3x2x3xi8>, i32, i32) outs(%arg4 : memref<2x3x4x4xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %0 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %1 = arith.subi %0, %in_1 : i32
// CHECK-NEXT: %2 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %3 = arith.subi %2, %in_2 : i32
// CHECK-NEXT: %4 = arith.muli %1, %3 : i32
// CHECK-NEXT: %5 = arith.addi %out, %4 : i32
// CHECK-NEXT: linalg.yield %5 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @conv_2d_nchw_fchw(%image: tensor<2x3x7x12xf16>, %filter: tensor<4x3x3x2xf32>, %out: tensor<2x4x3x4xf32>) -> tensor<2x4x3x4xf32> {
  %0 = linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x3x7x12xf16>, tensor<4x3x3x2xf32>) outs(%out : tensor<2x4x3x4xf32>) -> tensor<2x4x3x4xf32>
  return %0 : tensor<2x4x3x4xf32>
}
// CHECK-LABEL: @conv_2d_nchw_fchw(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5, d3 * 3 + d6 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x3x7x12xf16>, tensor<4x3x3x2xf32>) outs(%arg2 : tensor<2x4x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x4x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3x4xf32>

// -----

func.func @conv_2d_nchw_fchw_q(%image: tensor<2x3x7x12xi8>, %filter: tensor<4x3x3x2xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x4x3x4xi32>) -> tensor<2x4x3x4xi32> {
  %0 = linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x3x7x12xi8>, tensor<4x3x3x2xi8>, i32, i32) outs(%out : tensor<2x4x3x4xi32>) -> tensor<2x4x3x4xi32>
  return %0 : tensor<2x4x3x4xi32>
}
// CHECK-LABEL: @conv_2d_nchw_fchw_q(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5, d3 * 3 + d6 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x7x12xi8>, tensor<4x3x3x2xi8>, i32, i32) outs(%arg4 : tensor<2x4x3x4xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %1 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %2 = arith.subi %1, %in_1 : i32
// CHECK-NEXT: %3 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %4 = arith.subi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %2, %4 : i32
// CHECK-NEXT: %6 = arith.addi %out, %5 : i32
// CHECK-NEXT: linalg.yield %6 : i32
// CHECK-NEXT: } -> tensor<2x4x3x4xi32>
// CHECK-NEXT: return %0 : tensor<2x4x3x4xi32>

// -----

func.func @conv_2d_ngchw_fgchw(%image: memref<2x5x3x7x12xf16>, %filter: memref<4x5x3x3x2xf32>, %out: memref<2x5x4x3x4xf32>) {
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x5x3x7x12xf16>, memref<4x5x3x3x2xf32>) outs(%out : memref<2x5x4x3x4xf32>)
  return
}
// CHECK-LABEL: @conv_2d_ngchw_fgchw(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6, d4 * 3 + d7 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x5x3x7x12xf16>, memref<4x5x3x3x2xf32>) outs(%arg2 : memref<2x5x4x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @conv_2d_ngchw_gfchw(%image: tensor<2x5x3x7x12xf16>, %filter: tensor<5x4x3x3x2xf32>, %out: tensor<2x5x4x3x4xf32>) -> tensor<2x5x4x3x4xf32> {
  %0 = linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x5x3x7x12xf16>, tensor<5x4x3x3x2xf32>) outs(%out : tensor<2x5x4x3x4xf32>) -> tensor<2x5x4x3x4xf32>
  return %0 : tensor<2x5x4x3x4xf32>
}
// CHECK-LABEL: @conv_2d_ngchw_gfchw(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6, d4 * 3 + d7 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x5x3x7x12xf16>, tensor<5x4x3x3x2xf32>) outs(%arg2 : tensor<2x5x4x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x5x4x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x5x4x3x4xf32>

// -----

func.func @conv_2d_ngchw_gfchw_q(%image: tensor<2x5x3x7x12xi8>, %filter: tensor<5x4x3x3x2xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x5x4x3x4xi32>) -> tensor<2x5x4x3x4xi32> {
  %0 = linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x5x3x7x12xi8>, tensor<5x4x3x3x2xi8>, i32, i32) outs(%out : tensor<2x5x4x3x4xi32>) -> tensor<2x5x4x3x4xi32>
  return %0 : tensor<2x5x4x3x4xi32>
}
// CHECK-LABEL: @conv_2d_ngchw_gfchw_q(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6, d4 * 3 + d7 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x5x3x7x12xi8>, tensor<5x4x3x3x2xi8>, i32, i32) outs(%arg4 : tensor<2x5x4x3x4xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %1 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %2 = arith.subi %1, %in_1 : i32
// CHECK-NEXT: %3 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %4 = arith.subi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %2, %4 : i32
// CHECK-NEXT: %6 = arith.addi %out, %5 : i32
// CHECK-NEXT: linalg.yield %6 : i32
// CHECK-NEXT: } -> tensor<2x5x4x3x4xi32>
// CHECK-NEXT: return %0 : tensor<2x5x4x3x4xi32>

// -----

func.func @conv_2d_nhwgc_gfhwc(%image: memref<2x7x12x5x3xf16>, %filter: memref<5x4x3x2x3xf32>, %out: memref<2x3x4x5x4xf32>) {
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x5x3xf16>, memref<5x4x3x2x3xf32>) outs(%out : memref<2x3x4x5x4xf32>)
  return
}
// CHECK-LABEL: @conv_2d_nhwgc_gfhwc(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5, d2 * 3 + d6 * 2, d3, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x7x12x5x3xf16>, memref<5x4x3x2x3xf32>) outs(%arg2 : memref<2x3x4x5x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @conv_2d_nhwgc_gfhwc_q(%image: tensor<2x7x12x5x3xi8>, %filter: tensor<5x4x3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x5x4xi32>) -> tensor<2x3x4x5x4xi32> {
  %0 = linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x5x3xi8>, tensor<5x4x3x2x3xi8>, i32, i32) outs(%out : tensor<2x3x4x5x4xi32>) -> tensor<2x3x4x5x4xi32>
  return %0 : tensor<2x3x4x5x4xi32>
}
// CHECK-LABEL: @conv_2d_nhwgc_gfhwc_q(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5, d2 * 3 + d6 * 2, d3, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x5x3xi8>, tensor<5x4x3x2x3xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x5x4xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %1 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %2 = arith.subi %1, %in_1 : i32
// CHECK-NEXT: %3 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %4 = arith.subi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %2, %4 : i32
// CHECK-NEXT: %6 = arith.addi %out, %5 : i32
// CHECK-NEXT: linalg.yield %6 : i32
// CHECK-NEXT: } -> tensor<2x3x4x5x4xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x5x4xi32>

// -----

func.func @conv_3d_ndhwc_dhwcf(%image: tensor<2x5x7x12x3xf16>, %filter: tensor<2x3x2x3x4xf32>, %out: tensor<2x2x3x4x4xf32>) -> tensor<2x2x3x4x4xf32> {
  %0 = linalg.conv_3d_ndhwc_dhwcf {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x4xf32>) outs(%out : tensor<2x2x3x4x4xf32>) -> tensor<2x2x3x4x4xf32>
  return %0 : tensor<2x2x3x4x4xf32>
}
// CHECK-LABEL: @conv_3d_ndhwc_dhwcf(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5 * 3, d2 * 2 + d6, d3 * 3 + d7 * 2, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x4xf32>) outs(%arg2 : tensor<2x2x3x4x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x2x3x4x4xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x4xf32>

// -----

func.func @conv_3d_ndhwc_dhwcf_q(%image: memref<2x5x7x12x3xi8>, %filter: memref<2x3x2x3x4xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x2x3x4x4xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x5x7x12x3xi8>, memref<2x3x2x3x4xi8>, i32, i32) outs(%out : memref<2x2x3x4x4xi32>)
  return
}
// CHECK-LABEL: @conv_3d_ndhwc_dhwcf_q(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5 * 3, d2 * 2 + d6, d3 * 3 + d7 * 2, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x5x7x12x3xi8>, memref<2x3x2x3x4xi8>, i32, i32) outs(%arg4 : memref<2x2x3x4x4xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %0 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %1 = arith.subi %0, %in_1 : i32
// CHECK-NEXT: %2 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %3 = arith.subi %2, %in_2 : i32
// CHECK-NEXT: %4 = arith.muli %1, %3 : i32
// CHECK-NEXT: %5 = arith.addi %out, %4 : i32
// CHECK-NEXT: linalg.yield %5 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @conv_3d_ncdhw_fcdhw(%image: tensor<2x3x5x7x12xf16>, %filter: tensor<4x3x2x3x2xf32>, %out: tensor<2x4x2x3x4xf32>) -> tensor<2x4x2x3x4xf32> {
  %0 = linalg.conv_3d_ncdhw_fcdhw {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x3x5x7x12xf16>, tensor<4x3x2x3x2xf32>) outs(%out : tensor<2x4x2x3x4xf32>) -> tensor<2x4x2x3x4xf32>
  return %0 : tensor<2x4x2x3x4xf32>
}
// CHECK-LABEL: @conv_3d_ncdhw_fcdhw(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d5, d2 + d6 * 3, d3 * 2 + d7, d4 * 3 + d8 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d1, d5, d6, d7, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x3x5x7x12xf16>, tensor<4x3x2x3x2xf32>) outs(%arg2 : tensor<2x4x2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x4x2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4x2x3x4xf32>

// -----

func.func @depthwise_conv_1d_nwc_wc(%image: tensor<2x12x3xf16>, %filter: tensor<2x3xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x12x3xf16>, tensor<2x3xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @depthwise_conv_1d_nwc_wc(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 3 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2x3xf32>) outs(%arg2 : tensor<2x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @depthwise_conv_1d_ncw_cw(%image: tensor<2x3x12xf16>, %filter: tensor<3x2xf32>, %out: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.depthwise_conv_1d_ncw_cw {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : tensor<2x3x12xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}
// CHECK-LABEL: @depthwise_conv_1d_ncw_cw(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d1 * 3 + d3 * 2)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x3x12xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4xf32>

// -----

func.func @depthwise_conv_1d_nwc_wcm(%image: memref<2x12x3xf16>, %filter: memref<2x3x6xf32>, %out: memref<2x4x3x6xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : memref<2x12x3xf16>, memref<2x3x6xf32>) outs(%out : memref<2x4x3x6xf32>)
  return
}
// CHECK-LABEL: @depthwise_conv_1d_nwc_wcm(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 3 + d4 * 2, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x12x3xf16>, memref<2x3x6xf32>) outs(%arg2 : memref<2x4x3x6xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @depthwise_conv_2d_nhwc_hwc(%image: tensor<2x7x12x3xf16>, %filter: tensor<3x2x3xf32>, %out: tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x7x12x3xf16>, tensor<3x2x3xf32>) outs(%out : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
  return %0 : tensor<2x3x4x3xf32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwc(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2x3xf32>) outs(%arg2 : tensor<2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xf32>

// -----

func.func @depthwise_conv_2d_nhwc_hwc_q(%image: tensor<2x7x12x3xi8>, %filter: tensor<3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x3xi8>, tensor<3x2x3xi8>, i32, i32) outs(%out : tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32>
  return %0 : tensor<2x3x4x3xi32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwc_q(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x3xi8>, tensor<3x2x3xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x3xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %1 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %2 = arith.subi %1, %in_1 : i32
// CHECK-NEXT: %3 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %4 = arith.subi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %2, %4 : i32
// CHECK-NEXT: %6 = arith.addi %out, %5 : i32
// CHECK-NEXT: linalg.yield %6 : i32
// CHECK-NEXT: } -> tensor<2x3x4x3xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xi32>

// -----

func.func @depthwise_conv_2d_nchw_chw(%image: memref<2x3x7x12xf16>, %filter: memref<3x3x2xf32>, %out: memref<2x3x3x4xf32>) {
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x3x7x12xf16>, memref<3x3x2xf32>) outs(%out : memref<2x3x3x4xf32>)
  return
}
// CHECK-LABEL: @depthwise_conv_2d_nchw_chw(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1 * 2 + d4, d2 * 3 + d5 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x3x7x12xf16>, memref<3x3x2xf32>) outs(%arg2 : memref<2x3x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @depthwise_conv_2d_nhwc_hwcm(%image: tensor<2x7x12x3xf16>, %filter: tensor<3x2x3x6xf32>, %out: tensor<2x3x4x3x6xf32>) -> tensor<2x3x4x3x6xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : tensor<2x7x12x3xf16>, tensor<3x2x3x6xf32>) outs(%out : tensor<2x3x4x3x6xf32>) -> tensor<2x3x4x3x6xf32>
  return %0 : tensor<2x3x4x3x6xf32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwcm(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 * 3 + d6 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2x3x6xf32>) outs(%arg2 : tensor<2x3x4x3x6xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x3x4x3x6xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3x6xf32>

// -----

func.func @depthwise_conv_2d_nhwc_hwcm_q(%image: tensor<2x7x12x3xi8>, %filter: tensor<3x2x3x6xi8>, %image_zero: i32, %filter_zero: i32, %out: tensor<2x3x4x3x6xi32>) -> tensor<2x3x4x3x6xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : tensor<2x7x12x3xi8>, tensor<3x2x3x6xi8>, i32, i32) outs(%out : tensor<2x3x4x3x6xi32>) -> tensor<2x3x4x3x6xi32>
  return %0 : tensor<2x3x4x3x6xi32>
}
// CHECK-LABEL: @depthwise_conv_2d_nhwc_hwcm_q(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 * 3 + d6 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x7x12x3xi8>, tensor<3x2x3x6xi8>, i32, i32) outs(%arg4 : tensor<2x3x4x3x6xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %1 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %2 = arith.subi %1, %in_1 : i32
// CHECK-NEXT: %3 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %4 = arith.subi %3, %in_2 : i32
// CHECK-NEXT: %5 = arith.muli %2, %4 : i32
// CHECK-NEXT: %6 = arith.addi %out, %5 : i32
// CHECK-NEXT: linalg.yield %6 : i32
// CHECK-NEXT: } -> tensor<2x3x4x3x6xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3x6xi32>

// -----

func.func @depthwise_conv_3d_ndhwc_dhwc(%image: memref<2x5x7x12x3xf16>, %filter: memref<2x3x2x3xf32>, %out: memref<2x2x3x4x3xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : memref<2x5x7x12x3xf16>, memref<2x3x2x3xf32>) outs(%out : memref<2x2x3x4x3xf32>)
  return
}
// CHECK-LABEL: @depthwise_conv_3d_ndhwc_dhwc(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d4 * 3, d2 * 2 + d5, d3 * 3 + d6 * 2, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d4, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d7)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "parallel"]} ins(%arg0, %arg1 : memref<2x5x7x12x3xf16>, memref<2x3x2x3xf32>) outs(%arg2 : memref<2x2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.mulf %0, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @depthwise_conv_3d_ncdhw_cdhw(%image: tensor<2x3x5x7x12xf16>, %filter: tensor<3x2x3x2xf32>, %out: tensor<2x3x2x3x4xf32>) -> tensor<2x3x2x3x4xf32> {
  %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x3x5x7x12xf16>, tensor<3x2x3x2xf32>) outs(%out : tensor<2x3x2x3x4xf32>) -> tensor<2x3x2x3x4xf32>
  return %0 : tensor<2x3x2x3x4xf32>
}
// CHECK-LABEL: @depthwise_conv_3d_ncdhw_cdhw(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 + d4 * 3, d2 * 2 + d5, d3 * 3 + d6 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "parallel"]} ins(%arg0, %arg1 : tensor<2x3x5x7x12xf16>, tensor<3x2x3x2xf32>) outs(%arg2 : tensor<2x3x2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x3x2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x2x3x4xf32>

// -----

func.func @depthwise_conv_3d_ndhwc_dhwcm(%image: tensor<2x5x7x12x3xf16>, %filter: tensor<2x3x2x3x6xf32>, %out: tensor<2x2x3x4x3x6xf32>) -> tensor<2x2x3x4x3x6xf32> {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x6xf32>) outs(%out : tensor<2x2x3x4x3x6xf32>) -> tensor<2x2x3x4x3x6xf32>
  return %0 : tensor<2x2x3x4x3x6xf32>
}
// CHECK-LABEL: @depthwise_conv_3d_ndhwc_dhwcm(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5 * 3, d2 * 2 + d6, d3 * 3 + d7 * 2, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d8, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "parallel"]} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2x3x6xf32>) outs(%arg2 : tensor<2x2x3x4x3x6xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x2x3x4x3x6xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x3x6xf32>

// -----

func.func @pooling_nwc_sum(%image: tensor<2x12x3xf16>, %window: tensor<2xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.pooling_nwc_sum {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xf16>, tensor<2xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @pooling_nwc_sum(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 3 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @pooling_nwc_max(%image: tensor<2x12x3xf16>, %window: tensor<2xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.pooling_nwc_max {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xf16>, tensor<2xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @pooling_nwc_max(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 3 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.maximumf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @pooling_nwc_max_unsigned(%image: memref<2x12x3xi8>, %window: memref<2xi8>, %out: memref<2x4x3xi32>) {
  linalg.pooling_nwc_max_unsigned {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x12x3xi8>, memref<2xi8>) outs(%out : memref<2x4x3xi32>)
  return
}
// CHECK-LABEL: @pooling_nwc_max_unsigned(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 3 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x12x3xi8>, memref<2xi8>) outs(%arg2 : memref<2x4x3xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: %0 = arith.extui %in : i8 to i32
// CHECK-NEXT: %1 = arith.maxui %out, %0 : i32
// CHECK-NEXT: linalg.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @pooling_nwc_min(%image: tensor<2x12x3xf16>, %window: tensor<2xf32>, %out: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.pooling_nwc_min {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xf16>, tensor<2xf32>) outs(%out : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}
// CHECK-LABEL: @pooling_nwc_min(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 3 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x12x3xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.minimumf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>

// -----

func.func @pooling_nwc_min_unsigned(%image: tensor<2x12x3xi8>, %window: tensor<2xi8>, %out: tensor<2x4x3xi32>) -> tensor<2x4x3xi32> {
  %0 = linalg.pooling_nwc_min_unsigned {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x12x3xi8>, tensor<2xi8>) outs(%out : tensor<2x4x3xi32>) -> tensor<2x4x3xi32>
  return %0 : tensor<2x4x3xi32>
}
// CHECK-LABEL: @pooling_nwc_min_unsigned(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 3 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x12x3xi8>, tensor<2xi8>) outs(%arg2 : tensor<2x4x3xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: %1 = arith.extui %in : i8 to i32
// CHECK-NEXT: %2 = arith.minui %out, %1 : i32
// CHECK-NEXT: linalg.yield %2 : i32
// CHECK-NEXT: } -> tensor<2x4x3xi32>
// CHECK-NEXT: return %0 : tensor<2x4x3xi32>

// -----

func.func @pooling_ncw_sum(%image: memref<2x3x12xf16>, %window: memref<2xf32>, %out: memref<2x3x4xf32>) {
  linalg.pooling_ncw_sum {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x3x12xf16>, memref<2xf32>) outs(%out : memref<2x3x4xf32>)
  return
}
// CHECK-LABEL: @pooling_ncw_sum(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 3 + d3 * 2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x3x12xf16>, memref<2xf32>) outs(%arg2 : memref<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.addf %out, %0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @pooling_ncw_max(%image: tensor<2x3x12xf16>, %window: tensor<2xf32>, %out: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.pooling_ncw_max {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : tensor<2x3x12xf16>, tensor<2xf32>) outs(%out : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}
// CHECK-LABEL: @pooling_ncw_max(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 3 + d3 * 2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x3x12xf16>, tensor<2xf32>) outs(%arg2 : tensor<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.maximumf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4xf32>

// -----

func.func @pooling_nhwc_sum(%image: tensor<2x7x12x3xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
  %0 = linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
  return %0 : tensor<2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_nhwc_sum(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xf32>

// -----

func.func @pooling_nhwc_max(%image: memref<2x7x12x3xf16>, %window: memref<3x2xf32>, %out: memref<2x3x4x3xf32>) {
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xf16>, memref<3x2xf32>) outs(%out : memref<2x3x4x3xf32>)
  return
}
// CHECK-LABEL: @pooling_nhwc_max(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x7x12x3xf16>, memref<3x2xf32>) outs(%arg2 : memref<2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.maximumf %out, %0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @pooling_nhwc_max_unsigned(%image: tensor<2x7x12x3xi8>, %window: tensor<3x2xi8>, %out: tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32> {
  %0 = linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x7x12x3xi8>, tensor<3x2xi8>) outs(%out : tensor<2x3x4x3xi32>) -> tensor<2x3x4x3xi32>
  return %0 : tensor<2x3x4x3xi32>
}
// CHECK-LABEL: @pooling_nhwc_max_unsigned(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x7x12x3xi8>, tensor<3x2xi8>) outs(%arg2 : tensor<2x3x4x3xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: %1 = arith.extui %in : i8 to i32
// CHECK-NEXT: %2 = arith.maxui %out, %1 : i32
// CHECK-NEXT: linalg.yield %2 : i32
// CHECK-NEXT: } -> tensor<2x3x4x3xi32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xi32>

// -----

func.func @pooling_nhwc_min(%image: tensor<2x7x12x3xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32> {
  %0 = linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x4x3xf32>) -> tensor<2x3x4x3xf32>
  return %0 : tensor<2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_nhwc_min(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x7x12x3xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.minimumf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3x4x3xf32>

// -----

func.func @pooling_nhwc_min_unsigned(%image: memref<2x7x12x3xi8>, %window: memref<3x2xi8>, %out: memref<2x3x4x3xi32>) {
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xi8>, memref<3x2xi8>) outs(%out : memref<2x3x4x3xi32>)
  return
}
// CHECK-LABEL: @pooling_nhwc_min_unsigned(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x7x12x3xi8>, memref<3x2xi8>) outs(%arg2 : memref<2x3x4x3xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: %0 = arith.extui %in : i8 to i32
// CHECK-NEXT: %1 = arith.minui %out, %0 : i32
// CHECK-NEXT: linalg.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @pooling_nchw_sum(%image: tensor<2x3x7x12xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32> {
  %0 = linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32>
  return %0 : tensor<2x3x3x4xf32>
}
// CHECK-LABEL: @pooling_nchw_sum(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4, d3 * 3 + d5 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x3x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x3x4xf32>

// -----

func.func @pooling_nchw_max(%image: tensor<2x3x7x12xf16>, %window: tensor<3x2xf32>, %out: tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32> {
  %0 = linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%out : tensor<2x3x3x4xf32>) -> tensor<2x3x3x4xf32>
  return %0 : tensor<2x3x3x4xf32>
}
// CHECK-LABEL: @pooling_nchw_max(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4, d3 * 3 + d5 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x3x7x12xf16>, tensor<3x2xf32>) outs(%arg2 : tensor<2x3x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.maximumf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x3x3x4xf32>
// CHECK-NEXT: return %0 : tensor<2x3x3x4xf32>

// -----

func.func @pooling_ndhwc_sum(%image: memref<2x5x7x12x3xf16>, %window: memref<2x3x2xf32>, %out: memref<2x2x3x4x3xf32>) {
  linalg.pooling_ndhwc_sum {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : memref<2x5x7x12x3xf16>, memref<2x3x2xf32>) outs(%out : memref<2x2x3x4x3xf32>)
  return
}
// CHECK-LABEL: @pooling_ndhwc_sum(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5 * 3, d2 * 2 + d6, d3 * 3 + d7 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x5x7x12x3xf16>, memref<2x3x2xf32>) outs(%arg2 : memref<2x2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = arith.addf %out, %0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @pooling_ndhwc_max(%image: tensor<2x5x7x12x3xf16>, %window: tensor<2x3x2xf32>, %out: tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32> {
  %0 = linalg.pooling_ndhwc_max {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%out : tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32>
  return %0 : tensor<2x2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_ndhwc_max(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5 * 3, d2 * 2 + d6, d3 * 3 + d7 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%arg2 : tensor<2x2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.maximumf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x3xf32>

// -----

func.func @pooling_ndhwc_min(%image: tensor<2x5x7x12x3xf16>, %window: tensor<2x3x2xf32>, %out: tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32> {
  %0 = linalg.pooling_ndhwc_min {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%out : tensor<2x2x3x4x3xf32>) -> tensor<2x2x3x4x3xf32>
  return %0 : tensor<2x2x3x4x3xf32>
}
// CHECK-LABEL: @pooling_ndhwc_min(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5 * 3, d2 * 2 + d6, d3 * 3 + d7 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x5x7x12x3xf16>, tensor<2x3x2xf32>) outs(%arg2 : tensor<2x2x3x4x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.minimumf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x2x3x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x2x3x4x3xf32>

// -----

func.func @generic(%a: tensor<?x4xf32>, %s: f32, %v: vector<2xf32>, %o: tensor<?xf32>, %p: tensor<?xindex>) {
  %0:2 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a, %s, %v : tensor<?x4xf32>, f32, vector<2xf32>) outs(%o, %p : tensor<?xf32>, tensor<?xindex>) attrs = {note} {
  ^bb0(%x: f32, %y: f32, %w: vector<2xf32>, %z: f32, %k: index):
    %j = linalg.index 1 : index
    %m = arith.mulf %x, %y : f32
    linalg.yield %m, %j {note} : f32, index
  } -> (tensor<?xf32>, tensor<?xindex>)
  "ext.use"(%0#0) : (tensor<?xf32>) -> ()
  return
}
// CHECK-LABEL: @generic(
// CHECK-NEXT: %0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1, %arg2 : tensor<?x4xf32>, f32, vector<2xf32>) outs(%arg3, %arg4 : tensor<?xf32>, tensor<?xindex>) attrs =  {note} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %in_1: vector<2xf32>, %out: f32, %out_2: index):
// CHECK-NEXT: %1 = linalg.index 1 : index
// CHECK-NEXT: %2 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %2, %1 {note} : f32, index
// CHECK-NEXT: } -> (tensor<?xf32>, tensor<?xindex>)
// CHECK-NEXT: "ext.use"(%0#0) : (tensor<?xf32>) -> ()
// CHECK-NEXT: return

// -----

func.func @generic_on_buffers(%o: memref<f32>) {
  linalg.generic {doc = "x", library_call = "y", other, indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%o : memref<f32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// CHECK-LABEL: @generic_on_buffers(
// CHECK-NEXT: linalg.generic {doc = "x", indexing_maps = [affine_map<() -> ()>], iterator_types = [], library_call = "y"} outs(%arg0 : memref<f32>) attrs =  {other} {
// CHECK-NEXT: ^bb0(%out: f32):
// CHECK-NEXT: linalg.yield %out : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @matmul_maps(%a: memref<3x2xi8>, %b: memref<3xi8>, %c: memref<2x4xi32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : memref<3x2xi8>, memref<3xi8>) outs(%c : memref<2x4xi32>) {note}
  return
}
// CHECK-LABEL: @matmul_maps(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<3x2xi8>, memref<3xi8>) outs(%arg2 : memref<2x4xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: %0 = arith.extui %in : i8 to i32
// CHECK-NEXT: %1 = arith.extui %in_0 : i8 to i32
// CHECK-NEXT: %2 = arith.muli %0, %1 : i32
// CHECK-NEXT: %3 = arith.addi %out, %2 : i32
// CHECK-NEXT: linalg.yield %3 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @batch_maps(%a: memref<2x3xf32>, %b: memref<5x4x3xf32>, %c: memref<5x2x4xf32>, %d: memref<2x4xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : memref<2x3xf32>, memref<5x4x3xf32>) outs(%c : memref<5x2x4xf32>)
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a, %b : memref<2x3xf32>, memref<5x4x3xf32>) outs(%d : memref<2x4xf32>)
  return
}
// CHECK-LABEL: @batch_maps(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x3xf32>, memref<5x4x3xf32>) outs(%arg2 : memref<5x2x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %1 = arith.addf %out, %0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>], iterator_types = ["reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x3xf32>, memref<5x4x3xf32>) outs(%arg3 : memref<2x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %1 = arith.addf %out, %0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @contract(%a: tensor<2x3xf16>, %b: tensor<3xf32>, %c: tensor<2xf32>) -> (tensor<2xf32>) {
  %0 = linalg.contract indexing_maps = [affine_map<(k, m) -> (m, k)>, affine_map<(k, m) -> (k)>, affine_map<(k, m) -> (m)>] {note} ins(%a, %b : tensor<2x3xf16>, tensor<3xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
// CHECK-LABEL: @contract(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf16>, tensor<3xf32>) outs(%arg2 : tensor<2xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.extf %in : f16 to f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>

// -----

func.func @elementwise(%a: memref<2x3xf32>, %t: memref<3x2xf32>, %c: memref<2x3xi1>, %i: memref<2xi8>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>] {note} ins(%t, %a : memref<3x2xf32>, memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%c, %a, %a : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%i, %i : memref<2xi8>, memref<2xi8>) outs(%i : memref<2xi8>)
  return
}
// CHECK-LABEL: @elementwise(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x3xf32>) outs(%arg0 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %0 = math.exp %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : memref<3x2xf32>, memref<2x3xf32>) outs(%arg0 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.subf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg0, %arg0 : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>) outs(%arg0 : memref<2x3xf32>) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: f32, %in_1: f32, %out: f32):
// CHECK-NEXT: %0 = arith.select %in, %in_0, %in_1 : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg3, %arg3 : memref<2xi8>, memref<2xi8>) outs(%arg3 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.maxui %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @arithmetic_by_type(%b: memref<2xi1>, %i: memref<2xi8>, %c: memref<2xcomplex<f32>>, %s: i8) {
  linalg.add ins(%b, %b : memref<2xi1>, memref<2xi1>) outs(%b : memref<2xi1>)
  linalg.mul ins(%b, %b : memref<2xi1>, memref<2xi1>) outs(%b : memref<2xi1>)
  linalg.add ins(%i, %i : memref<2xi8>, memref<2xi8>) outs(%i : memref<2xi8>)
  linalg.sub ins(%i, %i : memref<2xi8>, memref<2xi8>) outs(%i : memref<2xi8>)
  linalg.mul ins(%i, %i : memref<2xi8>, memref<2xi8>) outs(%i : memref<2xi8>)
  linalg.div ins(%i, %i : memref<2xi8>, memref<2xi8>) outs(%i : memref<2xi8>)
  linalg.max ins(%i, %i : memref<2xi8>, memref<2xi8>) outs(%i : memref<2xi8>)
  linalg.min ins(%i, %i : memref<2xi8>, memref<2xi8>) outs(%i : memref<2xi8>)
  linalg.add ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)
  linalg.sub ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)
  linalg.mul ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)
  linalg.div ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)
  linalg.add ins(%s, %i : i8, memref<2xi8>) outs(%i : memref<2xi8>)
  return
}
// CHECK-LABEL: @arithmetic_by_type(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<2xi1>, memref<2xi1>) outs(%arg0 : memref<2xi1>) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// CHECK-NEXT: %0 = arith.ori %in, %in_0 : i1
// CHECK-NEXT: linalg.yield %0 : i1
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<2xi1>, memref<2xi1>) outs(%arg0 : memref<2xi1>) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// CHECK-NEXT: %0 = arith.andi %in, %in_0 : i1
// CHECK-NEXT: linalg.yield %0 : i1
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.addi %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.subi %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.muli %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.divsi %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.maxsi %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.minsi %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>) {
// CHECK-NEXT: ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
// CHECK-NEXT: %0 = complex.add %in, %in_0 : complex<f32>
// CHECK-NEXT: linalg.yield %0 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>) {
// CHECK-NEXT: ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
// CHECK-NEXT: %0 = complex.sub %in, %in_0 : complex<f32>
// CHECK-NEXT: linalg.yield %0 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>) {
// CHECK-NEXT: ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
// CHECK-NEXT: %0 = complex.mul %in, %in_0 : complex<f32>
// CHECK-NEXT: linalg.yield %0 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>) {
// CHECK-NEXT: ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
// CHECK-NEXT: %0 = complex.div %in, %in_0 : complex<f32>
// CHECK-NEXT: linalg.yield %0 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg3, %arg1 : i8, memref<2xi8>) outs(%arg1 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i8):
// CHECK-NEXT: %0 = arith.addi %in, %in_0 : i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @casts(%b: memref<2xi8>, %i: memref<2xi32>, %h: memref<2xf16>, %f: memref<2xf32>, %x: memref<2xindex>, %c: memref<2xcomplex<f32>>, %z: memref<2xcomplex<f64>>) {
  linalg.copy ins(%b : memref<2xi8>) outs(%i : memref<2xi32>)
  linalg.copy ins(%i : memref<2xi32>) outs(%b : memref<2xi8>)
  linalg.copy ins(%i : memref<2xi32>) outs(%f : memref<2xf32>)
  linalg.copy ins(%f : memref<2xf32>) outs(%i : memref<2xi32>)
  linalg.copy ins(%h : memref<2xf16>) outs(%f : memref<2xf32>)
  linalg.copy ins(%f : memref<2xf32>) outs(%h : memref<2xf16>)
  linalg.copy ins(%x : memref<2xindex>) outs(%i : memref<2xi32>)
  linalg.copy ins(%i : memref<2xi32>) outs(%c : memref<2xcomplex<f32>>)
  linalg.copy ins(%h : memref<2xf16>) outs(%c : memref<2xcomplex<f32>>)
  linalg.copy ins(%c : memref<2xcomplex<f32>>) outs(%z : memref<2xcomplex<f64>>)
  linalg.copy ins(%z : memref<2xcomplex<f64>>) outs(%c : memref<2xcomplex<f32>>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : memref<2xi8>) outs(%i : memref<2xi32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : memref<2xi32>) outs(%f : memref<2xf32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%f : memref<2xf32>) outs(%i : memref<2xi32>)
  return
}
// CHECK-LABEL: @casts(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : memref<2xi8>) outs(%arg1 : memref<2xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %out: i32):
// CHECK-NEXT: %0 = arith.extsi %in : i8 to i32
// CHECK-NEXT: linalg.yield %0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : memref<2xi32>) outs(%arg0 : memref<2xi8>) {
// CHECK-NEXT: ^bb0(%in: i32, %out: i8):
// CHECK-NEXT: %0 = arith.trunci %in : i32 to i8
// CHECK-NEXT: linalg.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : memref<2xi32>) outs(%arg3 : memref<2xf32>) {
// CHECK-NEXT: ^bb0(%in: i32, %out: f32):
// CHECK-NEXT: %0 = arith.sitofp %in : i32 to f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg3 : memref<2xf32>) outs(%arg1 : memref<2xi32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: i32):
// CHECK-NEXT: %0 = arith.fptosi %in : f32 to i32
// CHECK-NEXT: linalg.yield %0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : memref<2xf16>) outs(%arg3 : memref<2xf32>) {
// CHECK-NEXT: ^bb0(%in: f16, %out: f32):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg3 : memref<2xf32>) outs(%arg2 : memref<2xf16>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f16):
// CHECK-NEXT: %0 = arith.truncf %in : f32 to f16
// CHECK-NEXT: linalg.yield %0 : f16
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg4 : memref<2xindex>) outs(%arg1 : memref<2xi32>) {
// CHECK-NEXT: ^bb0(%in: index, %out: i32):
// CHECK-NEXT: %0 = arith.index_cast %in : index to i32
// CHECK-NEXT: linalg.yield %0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : memref<2xi32>) outs(%arg5 : memref<2xcomplex<f32>>) {
// CHECK-NEXT: ^bb0(%in: i32, %out: complex<f32>):
// CHECK-NEXT: %0 = arith.sitofp %in : i32 to f32
// CHECK-NEXT: %1 = complex.create %0, %cst : complex<f32>
// CHECK-NEXT: linalg.yield %1 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : memref<2xf16>) outs(%arg5 : memref<2xcomplex<f32>>) {
// CHECK-NEXT: ^bb0(%in: f16, %out: complex<f32>):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = complex.create %0, %cst : complex<f32>
// CHECK-NEXT: linalg.yield %1 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg5 : memref<2xcomplex<f32>>) outs(%arg6 : memref<2xcomplex<f64>>) {
// CHECK-NEXT: ^bb0(%in: complex<f32>, %out: complex<f64>):
// CHECK-NEXT: %0 = complex.re %in : complex<f32>
// CHECK-NEXT: %1 = complex.im %in : complex<f32>
// CHECK-NEXT: %2 = arith.extf %0 : f32 to f64
// CHECK-NEXT: %3 = arith.extf %1 : f32 to f64
// CHECK-NEXT: %4 = complex.create %2, %3 : complex<f64>
// CHECK-NEXT: linalg.yield %4 : complex<f64>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg6 : memref<2xcomplex<f64>>) outs(%arg5 : memref<2xcomplex<f32>>) {
// CHECK-NEXT: ^bb0(%in: complex<f64>, %out: complex<f32>):
// CHECK-NEXT: %0 = complex.re %in : complex<f64>
// CHECK-NEXT: %1 = complex.im %in : complex<f64>
// CHECK-NEXT: %2 = arith.truncf %0 : f64 to f32
// CHECK-NEXT: %3 = arith.truncf %1 : f64 to f32
// CHECK-NEXT: %4 = complex.create %2, %3 : complex<f32>
// CHECK-NEXT: linalg.yield %4 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : memref<2xi8>) outs(%arg1 : memref<2xi32>) {
// CHECK-NEXT: ^bb0(%in: i8, %out: i32):
// CHECK-NEXT: %0 = arith.extui %in : i8 to i32
// CHECK-NEXT: linalg.yield %0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : memref<2xi32>) outs(%arg3 : memref<2xf32>) {
// CHECK-NEXT: ^bb0(%in: i32, %out: f32):
// CHECK-NEXT: %0 = arith.uitofp %in : i32 to f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg3 : memref<2xf32>) outs(%arg1 : memref<2xi32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: i32):
// CHECK-NEXT: %0 = arith.fptoui %in : f32 to i32
// CHECK-NEXT: linalg.yield %0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @default_strides(%i: memref<1x?x2xf32>, %k: memref<3xf32>, %o: memref<1x?x2xf32>) {
  linalg.pooling_nwc_max ins(%i, %k : memref<1x?x2xf32>, memref<3xf32>) outs(%o : memref<1x?x2xf32>)
  linalg.pooling_nwc_sum {strides = dense<2> : vector<1xi64>} ins(%i, %k : memref<1x?x2xf32>, memref<3xf32>) outs(%o : memref<1x?x2xf32>)
  return
}
// CHECK-LABEL: @default_strides(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<1x?x2xf32>, memref<3xf32>) outs(%arg2 : memref<1x?x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.maximumf %out, %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<1x?x2xf32>, memref<3xf32>) outs(%arg2 : memref<1x?x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %0 = arith.addf %out, %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @map(%a: tensor<4xf32>, %i: memref<4xi32>) -> (tensor<4xf32>) {
  %0 = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%a : tensor<4xf32>) {note}
  linalg.map { arith.addi } ins(%i, %i : memref<4xi32>, memref<4xi32>) outs(%i : memref<4xi32>)
  %1 = linalg.map ins(%a, %0 : tensor<4xf32>, tensor<4xf32>) outs(%a : tensor<4xf32>) (%x: f32, %y: f32, %z: f32) {
    %d = arith.subf %y, %x : f32
    linalg.yield %d : f32
  }
  return %1 : tensor<4xf32>
}
// CHECK-LABEL: @map(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %2 = arith.addf %in, %in_0 fastmath<fast> : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg1 : memref<4xi32>, memref<4xi32>) outs(%arg1 : memref<4xi32>) {
// CHECK-NEXT: ^bb0(%in: i32, %in_0: i32, %out: i32):
// CHECK-NEXT: %2 = arith.addi %in, %in_0 : i32
// CHECK-NEXT: linalg.yield %2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %2 = arith.subf %in_0, %in : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: return %1 : tensor<4xf32>

// -----

func.func @reduce(%a: tensor<2x3xf32>, %o: tensor<2xf32>, %m: memref<2x3xf32>, %s: memref<f32>) -> (tensor<2xf32>) {
  %0 = linalg.reduce { arith.addf } ins(%a : tensor<2x3xf32>) outs(%o : tensor<2xf32>) dimensions = [1] {note}
  linalg.reduce ins(%m, %m : memref<2x3xf32>, memref<2x3xf32>) outs(%s, %s : memref<f32>, memref<f32>) dimensions = [0, 1] (%w: f32, %x: f32, %y: f32, %z: f32) {
    linalg.yield %w, %x : f32, f32
  }
  return %0 : tensor<2xf32>
}
// CHECK-LABEL: @reduce(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = arith.addf %out, %in : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2xf32>
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"]} ins(%arg2, %arg2 : memref<2x3xf32>, memref<2x3xf32>) outs(%arg3, %arg3 : memref<f32>, memref<f32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32):
// CHECK-NEXT: linalg.yield %in, %in_0 : f32, f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<2xf32>

// -----

func.func @transpose(%a: tensor<2x3x4xf32>, %o: tensor<3x4x2xf32>, %m: memref<2x?xf32>, %n: memref<?x2xf32>) -> (tensor<3x4x2xf32>) {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%o : tensor<3x4x2xf32>) permutation = [1, 2, 0] {note}
  linalg.transpose ins(%m : memref<2x?xf32>) outs(%n : memref<?x2xf32>) permutation = [1, 0]
  return %0 : tensor<3x4x2xf32>
}
// CHECK-LABEL: @transpose(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x3x4xf32>) outs(%arg1 : tensor<3x4x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<3x4x2xf32>
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg2 : memref<2x?xf32>) outs(%arg3 : memref<?x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<3x4x2xf32>

// -----

func.func @broadcast(%a: tensor<3xf32>, %o: tensor<2x3x4xf32>, %m: memref<f32>, %n: memref<?xf32>) -> (tensor<2x3x4xf32>) {
  %0 = linalg.broadcast ins(%a : tensor<3xf32>) outs(%o : tensor<2x3x4xf32>) dimensions = [2, 0]
  linalg.broadcast ins(%m : memref<f32>) outs(%n : memref<?xf32>) dimensions = [0]
  return %0 : tensor<2x3x4xf32>
}
// CHECK-LABEL: @broadcast(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<3xf32>) outs(%arg1 : tensor<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<2x3x4xf32>
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : memref<f32>) outs(%arg3 : memref<?xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<2x3x4xf32>
