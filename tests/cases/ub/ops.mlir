// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Poison of any type.
func.func @f() {
  %0 = ub.poison : i32
  %1 = ub.poison : vector<4xf32>
  %2 = ub.poison : tensor<?xindex>
  %3 = ub.poison : complex<f64>
  %4 = ub.poison : !ext.handle
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %0 = ub.poison : i32
// CHECK-NEXT:   %1 = ub.poison : vector<4xf32>
// CHECK-NEXT:   %2 = ub.poison : tensor<?xindex>
// CHECK-NEXT:   %3 = ub.poison : complex<f64>
// CHECK-NEXT:   %4 = ub.poison : !ext.handle
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Poison with attributes.
func.func @f() {
  %0 = ub.poison {note} : i32
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %0 = ub.poison {note} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Poison with its value spelled out.
func.func @f() {
  %0 = ub.poison <#ub.poison> : i32
  %1 = ub.poison {note} <#ub.poison> : f32
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %0 = ub.poison : i32
// CHECK-NEXT:   %1 = ub.poison {note} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Poison without a value in the generic form.
func.func @f() {
  %0 = "ub.poison"() : () -> i8
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %0 = ub.poison : i8
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The poison attribute on its own.
"ext.op"() {value = #ub.poison} : () -> ()
"ext.op"() {value = #ub<poison>} : () -> ()
// CHECK:      "ext.op"() {value = #ub.poison} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ub.poison} : () -> ()

// -----

// ub.unreachable ends a function whatever its results.
func.func @f() -> i32 {
  ub.unreachable
}
// CHECK:      func.func @f() -> i32 {
// CHECK-NEXT:   ub.unreachable
// CHECK-NEXT: }

// -----

// ub.unreachable with attributes.
func.func @f(%cond: i1) {
  cf.cond_br %cond, ^dead, ^live
^dead:
  ub.unreachable {note}
^live:
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   ub.unreachable {note}
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }
