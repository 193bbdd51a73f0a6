// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-roundtrip --mlir-print-local-scope | FileCheck %s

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
// CHECK-NEXT: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {cast = #linalg.type_fn<cast_unsigned>, note} ins(%arg0, %arg1 : memref<3x2xi8>, memref<3xi8>) outs(%arg2 : memref<2x4xi32>)
// CHECK-NEXT: return

// -----

func.func @batch_maps(%a: memref<2x3xf32>, %b: memref<5x4x3xf32>, %c: memref<5x2x4xf32>, %d: memref<2x4xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : memref<2x3xf32>, memref<5x4x3xf32>) outs(%c : memref<5x2x4xf32>)
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a, %b : memref<2x3xf32>, memref<5x4x3xf32>) outs(%d : memref<2x4xf32>)
  return
}
// CHECK-LABEL: @batch_maps(
// CHECK-NEXT: linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%arg0, %arg1 : memref<2x3xf32>, memref<5x4x3xf32>) outs(%arg2 : memref<5x2x4xf32>)
// CHECK-NEXT: linalg.batch_reduce_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>] ins(%arg0, %arg1 : memref<2x3xf32>, memref<5x4x3xf32>) outs(%arg3 : memref<2x4xf32>)
// CHECK-NEXT: return

// -----

func.func @contract(%a: tensor<2x3xf16>, %b: tensor<3xf32>, %c: tensor<2xf32>) -> (tensor<2xf32>) {
  %0 = linalg.contract indexing_maps = [affine_map<(k, m) -> (m, k)>, affine_map<(k, m) -> (k)>, affine_map<(k, m) -> (m)>] {note} ins(%a, %b : tensor<2x3xf16>, tensor<3xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
// CHECK-LABEL: @contract(
// CHECK-NEXT: %0 = linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>] {note} ins(%arg0, %arg1 : tensor<2x3xf16>, tensor<3xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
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
// CHECK-NEXT: linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : memref<2x3xf32>) outs(%arg0 : memref<2x3xf32>)
// CHECK-NEXT: linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>] {note} ins(%arg1, %arg0 : memref<3x2xf32>, memref<2x3xf32>) outs(%arg0 : memref<2x3xf32>)
// CHECK-NEXT: linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%arg2, %arg0, %arg0 : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>) outs(%arg0 : memref<2x3xf32>)
// CHECK-NEXT: linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%arg3, %arg3 : memref<2xi8>, memref<2xi8>) outs(%arg3 : memref<2xi8>)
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
// CHECK-NEXT: linalg.add ins(%arg0, %arg0 : memref<2xi1>, memref<2xi1>) outs(%arg0 : memref<2xi1>)
// CHECK-NEXT: linalg.mul ins(%arg0, %arg0 : memref<2xi1>, memref<2xi1>) outs(%arg0 : memref<2xi1>)
// CHECK-NEXT: linalg.add ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>)
// CHECK-NEXT: linalg.sub ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>)
// CHECK-NEXT: linalg.mul ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>)
// CHECK-NEXT: linalg.div ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>)
// CHECK-NEXT: linalg.max ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>)
// CHECK-NEXT: linalg.min ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg1 : memref<2xi8>)
// CHECK-NEXT: linalg.add ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>)
// CHECK-NEXT: linalg.sub ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>)
// CHECK-NEXT: linalg.mul ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>)
// CHECK-NEXT: linalg.div ins(%arg2, %arg2 : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%arg2 : memref<2xcomplex<f32>>)
// CHECK-NEXT: linalg.add ins(%arg3, %arg1 : i8, memref<2xi8>) outs(%arg1 : memref<2xi8>)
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
// CHECK-NEXT: linalg.copy ins(%arg0 : memref<2xi8>) outs(%arg1 : memref<2xi32>)
// CHECK-NEXT: linalg.copy ins(%arg1 : memref<2xi32>) outs(%arg0 : memref<2xi8>)
// CHECK-NEXT: linalg.copy ins(%arg1 : memref<2xi32>) outs(%arg3 : memref<2xf32>)
// CHECK-NEXT: linalg.copy ins(%arg3 : memref<2xf32>) outs(%arg1 : memref<2xi32>)
// CHECK-NEXT: linalg.copy ins(%arg2 : memref<2xf16>) outs(%arg3 : memref<2xf32>)
// CHECK-NEXT: linalg.copy ins(%arg3 : memref<2xf32>) outs(%arg2 : memref<2xf16>)
// CHECK-NEXT: linalg.copy ins(%arg4 : memref<2xindex>) outs(%arg1 : memref<2xi32>)
// CHECK-NEXT: linalg.copy ins(%arg1 : memref<2xi32>) outs(%arg5 : memref<2xcomplex<f32>>)
// CHECK-NEXT: linalg.copy ins(%arg2 : memref<2xf16>) outs(%arg5 : memref<2xcomplex<f32>>)
// CHECK-NEXT: linalg.copy ins(%arg5 : memref<2xcomplex<f32>>) outs(%arg6 : memref<2xcomplex<f64>>)
// CHECK-NEXT: linalg.copy ins(%arg6 : memref<2xcomplex<f64>>) outs(%arg5 : memref<2xcomplex<f32>>)
// CHECK-NEXT: linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0 : memref<2xi8>) outs(%arg1 : memref<2xi32>)
// CHECK-NEXT: linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1 : memref<2xi32>) outs(%arg3 : memref<2xf32>)
// CHECK-NEXT: linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg3 : memref<2xf32>) outs(%arg1 : memref<2xi32>)
// CHECK-NEXT: return

// -----

func.func @default_strides(%i: memref<1x?x2xf32>, %k: memref<3xf32>, %o: memref<1x?x2xf32>) {
  linalg.pooling_nwc_max ins(%i, %k : memref<1x?x2xf32>, memref<3xf32>) outs(%o : memref<1x?x2xf32>)
  linalg.pooling_nwc_sum {strides = dense<2> : vector<1xi64>} ins(%i, %k : memref<1x?x2xf32>, memref<3xf32>) outs(%o : memref<1x?x2xf32>)
  return
}
// CHECK-LABEL: @default_strides(
// CHECK-NEXT: linalg.pooling_nwc_max ins(%arg0, %arg1 : memref<1x?x2xf32>, memref<3xf32>) outs(%arg2 : memref<1x?x2xf32>)
// CHECK-NEXT: linalg.pooling_nwc_sum {strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<1x?x2xf32>, memref<3xf32>) outs(%arg2 : memref<1x?x2xf32>)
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
// CHECK-NEXT: %mapped = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) {note}
// CHECK-NEXT: linalg.map { arith.addi {overflowFlags = #arith.overflow<none>} } ins(%arg1, %arg1 : memref<4xi32>, memref<4xi32>) outs(%arg1 : memref<4xi32>)
// CHECK-NEXT: %mapped_0 = linalg.map ins(%arg0, %mapped : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>)
// CHECK-NEXT: (%in: f32, %in_1: f32, %init: f32) {
// CHECK-NEXT: %0 = arith.subf %in_1, %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %mapped_0 : tensor<4xf32>

// -----

func.func @reduce(%a: tensor<2x3xf32>, %o: tensor<2xf32>, %m: memref<2x3xf32>, %s: memref<f32>) -> (tensor<2xf32>) {
  %0 = linalg.reduce { arith.addf } ins(%a : tensor<2x3xf32>) outs(%o : tensor<2xf32>) dimensions = [1] {note}
  linalg.reduce ins(%m, %m : memref<2x3xf32>, memref<2x3xf32>) outs(%s, %s : memref<f32>, memref<f32>) dimensions = [0, 1] (%w: f32, %x: f32, %y: f32, %z: f32) {
    linalg.yield %w, %x : f32, f32
  }
  return %0 : tensor<2xf32>
}
// CHECK-LABEL: @reduce(
// CHECK-NEXT: %reduced = linalg.reduce { arith.addf } ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2xf32>) dimensions = [1]  {note}
// CHECK-NEXT: linalg.reduce ins(%arg2, %arg2 : memref<2x3xf32>, memref<2x3xf32>) outs(%arg3, %arg3 : memref<f32>, memref<f32>) dimensions = [0, 1]
// CHECK-NEXT: (%in: f32, %in_0: f32, %init: f32, %init_1: f32) {
// CHECK-NEXT: linalg.yield %in, %in_0 : f32, f32
// CHECK-NEXT: }
// CHECK-NEXT: return %reduced : tensor<2xf32>

// -----

func.func @transpose(%a: tensor<2x3x4xf32>, %o: tensor<3x4x2xf32>, %m: memref<2x?xf32>, %n: memref<?x2xf32>) -> (tensor<3x4x2xf32>) {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%o : tensor<3x4x2xf32>) permutation = [1, 2, 0] {note}
  linalg.transpose ins(%m : memref<2x?xf32>) outs(%n : memref<?x2xf32>) permutation = [1, 0]
  return %0 : tensor<3x4x2xf32>
}
// CHECK-LABEL: @transpose(
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg1 : tensor<3x4x2xf32>) permutation = [1, 2, 0]  {note}
// CHECK-NEXT: linalg.transpose ins(%arg2 : memref<2x?xf32>) outs(%arg3 : memref<?x2xf32>) permutation = [1, 0]
// CHECK-NEXT: return %transposed : tensor<3x4x2xf32>

// -----

func.func @broadcast(%a: tensor<3xf32>, %o: tensor<2x3x4xf32>, %m: memref<f32>, %n: memref<?xf32>) -> (tensor<2x3x4xf32>) {
  %0 = linalg.broadcast ins(%a : tensor<3xf32>) outs(%o : tensor<2x3x4xf32>) dimensions = [2, 0]
  linalg.broadcast ins(%m : memref<f32>) outs(%n : memref<?xf32>) dimensions = [0]
  return %0 : tensor<2x3x4xf32>
}
// CHECK-LABEL: @broadcast(
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg0 : tensor<3xf32>) outs(%arg1 : tensor<2x3x4xf32>) dimensions = [2, 0]
// CHECK-NEXT: linalg.broadcast ins(%arg2 : memref<f32>) outs(%arg3 : memref<?xf32>) dimensions = [0]
// CHECK-NEXT: return %broadcasted : tensor<2x3x4xf32>

// -----

func.func @softmax(%a: tensor<2x?xf32>, %o: tensor<2x3xf32>, %m: memref<4xf32>) {
  %0 = linalg.softmax dimension(1) ins(%a : tensor<2x?xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.softmax {note} dimension(0) ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return
}
// CHECK-LABEL: @softmax(
// CHECK-NEXT: %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<2x?xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: linalg.softmax {note} dimension(0) ins(%arg2 : memref<4xf32>) outs(%arg2 : memref<4xf32>)
// CHECK-NEXT: return

// -----

func.func @pack(%a: tensor<7x8xf32>, %o: tensor<4x2x4x2xf32>, %p: f32, %d: tensor<?x8x?xf32>, %n: index) {
  %0 = linalg.pack %a padding_value(%p : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %o {note} : tensor<7x8xf32> -> tensor<4x2x4x2xf32>
  %1 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%n] into %d : tensor<7x8xf32> -> tensor<?x8x?xf32>
  return
}
// CHECK-LABEL: @pack(
// CHECK-NEXT: %pack = linalg.pack %arg0 padding_value(%arg2 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %arg1 {note} : tensor<7x8xf32> -> tensor<4x2x4x2xf32>
// CHECK-NEXT: %pack_0 = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [%arg4] into %arg3 : tensor<7x8xf32> -> tensor<?x8x?xf32>
// CHECK-NEXT: return

// -----

func.func @unpack(%a: tensor<7x8xf32>, %o: tensor<4x2x4x2xf32>, %d: tensor<?x8x?xf32>, %n: index) {
  %0 = linalg.unpack %o outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %a : tensor<4x2x4x2xf32> -> tensor<7x8xf32>
  %1 = linalg.unpack %d inner_dims_pos = [0] inner_tiles = [%n] into %a : tensor<?x8x?xf32> -> tensor<7x8xf32>
  return
}
// CHECK-LABEL: @unpack(
// CHECK-NEXT: %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %arg0 : tensor<4x2x4x2xf32> -> tensor<7x8xf32>
// CHECK-NEXT: %unpack_0 = linalg.unpack %arg2 inner_dims_pos = [0] inner_tiles = [%arg3] into %arg0 : tensor<?x8x?xf32> -> tensor<7x8xf32>
// CHECK-NEXT: return

// -----

func.func @winograd_filter(%a: tensor<2x3x1x5xf32>, %o: tensor<6x1x5x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x3x1x5xf32>) outs(%o : tensor<6x1x5x2xf32>) -> tensor<6x1x5x2xf32>
  return
}
// CHECK-LABEL: @winograd_filter(
// CHECK-NEXT: %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg0 : tensor<2x3x1x5xf32>) outs(%arg1 : tensor<6x1x5x2xf32>) -> tensor<6x1x5x2xf32>
// CHECK-NEXT: return

// -----

func.func @winograd_input(%a: tensor<2x10x?x5xf32>, %o: tensor<4x4x4x?x2x5xf32>) {
  %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%a : tensor<2x10x?x5xf32>) outs(%o : tensor<4x4x4x?x2x5xf32>) -> tensor<4x4x4x?x2x5xf32>
  return
}
// CHECK-LABEL: @winograd_input(
// CHECK-NEXT: %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%arg0 : tensor<2x10x?x5xf32>) outs(%arg1 : tensor<4x4x4x?x2x5xf32>) -> tensor<4x4x4x?x2x5xf32>
// CHECK-NEXT: return

// -----

func.func @winograd_output(%a: tensor<6x1x3x4x2x5xf32>, %o: tensor<2x6x4x5xf32>) {
  %0 = linalg.winograd_output_transform fmr(F_2_5) ins(%a : tensor<6x1x3x4x2x5xf32>) outs(%o : tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xf32>
  return
}
// CHECK-LABEL: @winograd_output(
// CHECK-NEXT: %0 = linalg.winograd_output_transform fmr(F_2_5) ins(%arg0 : tensor<6x1x3x4x2x5xf32>) outs(%arg1 : tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xf32>
// CHECK-NEXT: return

// -----

func.func @function_attributes() {
  "ext.op"() {a = #linalg.unary_fn<erf>, b = #linalg.binary_fn<div_unsigned>, c = #linalg.ternary_fn<select>, d = #linalg.iterator_type<reduction>} : () -> ()
  return
}
// CHECK-LABEL: @function_attributes(
// CHECK-NEXT: "ext.op"() {a = #linalg.unary_fn<erf>, b = #linalg.binary_fn<div_unsigned>, c = #linalg.ternary_fn<select>, d = #linalg.iterator_type<reduction>} : () -> ()
// CHECK-NEXT: return

// -----

// CHECK: linalg.transpose ins(%0 : tensor<4xf32>) outs(%0 : tensor<4xf32>) permutation = [0]
%early = linalg.transpose ins(%late : tensor<4xf32>) outs(%late : tensor<4xf32>) permutation = [0]
%late = tensor.empty() : tensor<4xf32>
