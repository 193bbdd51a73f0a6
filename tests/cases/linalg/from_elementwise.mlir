// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-local-scope --convert-elementwise-to-linalg | FileCheck %s

func.func @scalars_and_other_element_types(%a: tensor<?x3xf32>, %b: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %true = arith.constant true
  %less = arith.cmpf olt, %a, %b : tensor<?x3xf32>
  %0 = arith.select %less, %a, %b : tensor<?x3xi1>, tensor<?x3xf32>
  %1 = math.absf %0 : tensor<?x3xf32>
  %2 = arith.select %true, %1, %a : tensor<?x3xf32>
  return %2 : tensor<?x3xf32>
}
// CHECK-LABEL: @scalars_and_other_element_types(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?x3xf32>
// CHECK-NEXT: %0 = tensor.empty(%dim) : tensor<?x3xi1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<?x3xf32>, tensor<?x3xf32>) outs(%0 : tensor<?x3xi1>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: i1):
// CHECK-NEXT: %5 = arith.cmpf olt, %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %5 : i1
// CHECK-NEXT: } -> tensor<?x3xi1>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%1, %arg0, %arg1 : tensor<?x3xi1>, tensor<?x3xf32>, tensor<?x3xf32>) outs(%arg0 : tensor<?x3xf32>) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: f32, %in_1: f32, %out: f32):
// CHECK-NEXT: %5 = arith.select %in, %in_0, %in_1 : f32
// CHECK-NEXT: linalg.yield %5 : f32
// CHECK-NEXT: } -> tensor<?x3xf32>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%2 : tensor<?x3xf32>) outs(%2 : tensor<?x3xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %5 = math.absf %in : f32
// CHECK-NEXT: linalg.yield %5 : f32
// CHECK-NEXT: } -> tensor<?x3xf32>
// CHECK-NEXT: %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%true, %3, %arg0 : i1, tensor<?x3xf32>, tensor<?x3xf32>) outs(%3 : tensor<?x3xf32>) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: f32, %in_1: f32, %out: f32):
// CHECK-NEXT: %5 = arith.select %in, %in_0, %in_1 : f32
// CHECK-NEXT: linalg.yield %5 : f32
// CHECK-NEXT: } -> tensor<?x3xf32>
// CHECK-NEXT: return %4 : tensor<?x3xf32>
