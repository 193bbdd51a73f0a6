// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect --no-implicit-module | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --no-implicit-module --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect --no-implicit-module | FileCheck %s

// A function as the root.
func.func @f(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
// CHECK:      func.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }

// -----

// An unregistered root, with an alias.
"ext.region"() ({
  "ext.op"() {value = affine_map<(i) -> (i)>} : () -> ()
}) : () -> ()
// CHECK:      #map = affine_map<(d0) -> (d0)>
// CHECK-NEXT: "ext.region"() ({
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT: }) : () -> ()

// -----

// A module as the root.
module @m {
}
// CHECK:      module @m {
// CHECK-NEXT: }
