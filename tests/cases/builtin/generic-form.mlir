// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// Every part of an op.
"ext.region"() ({
  %0 = "ext.op"() : () -> i32
  %1:2 = "ext.all"(%0, %0)[^next] <{p = 1}> ({
  }, {
  }) {a} : (i32, i32) -> (f32, f32)
^next:
  "ext.end"() : () -> ()
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   %0 = "ext.op"() : () -> i32
// CHECK-NEXT:   %1:2 = "ext.all"(%0, %0)[^bb1] <{p = 1 : i64}> ({
// CHECK-NEXT:   }, {
// CHECK-NEXT:   }) {a} : (i32, i32) -> (f32, f32)
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "ext.end"() : () -> ()
// CHECK-NEXT: }) : () -> ()
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "ext.region"() ({
// GENERIC-NEXT:     %0 = "ext.op"() : () -> i32
// GENERIC-NEXT:     %1:2 = "ext.all"(%0, %0)[^bb1] <{p = 1 : i64}> ({
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:     }) {a} : (i32, i32) -> (f32, f32)
// GENERIC-NEXT:   ^bb1:  // pred: ^bb0
// GENERIC-NEXT:     "ext.end"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// -----

// A result of function type.
%0 = "ext.op"() : () -> (() -> ())
// CHECK:      %0 = "ext.op"() : () -> (() -> ())
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   %0 = "ext.op"() : () -> (() -> ())
// GENERIC-NEXT: }) : () -> ()

// -----

// Inherent attributes in the dictionary become properties.
%0 = "arith.constant"() {value = 1 : i32, note} : () -> i32
// CHECK:      %c1_i32 = arith.constant {note} 1 : i32
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   %0 = "arith.constant"() <{value = 1 : i32}> {note} : () -> i32
// GENERIC-NEXT: }) : () -> ()

// -----

// Defaults are filled in.
func.func @f(%i32: i32, %f32: f32) {
  %0 = "arith.addi"(%i32, %i32) : (i32, i32) -> i32
  %1 = "arith.negf"(%f32) : (f32) -> f32
  %2 = "arith.extf"(%f32) : (f32) -> f64
  %3 = "ub.poison"() : () -> i8
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT:   %1 = arith.negf %arg1 : f32
// CHECK-NEXT:   %2 = arith.extf %arg1 : f32 to f64
// CHECK-NEXT:   %3 = ub.poison : i8
// CHECK-NEXT:   return
// CHECK-NEXT: }
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (i32, f32) -> (), sym_name = "f"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i32, %arg1: f32):
// GENERIC-NEXT:     %0 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
// GENERIC-NEXT:     %1 = "arith.negf"(%arg1) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
// GENERIC-NEXT:     %2 = "arith.extf"(%arg1) : (f32) -> f64
// GENERIC-NEXT:     %3 = "ub.poison"() <{value = #ub.poison}> : () -> i8
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// -----

// Operand segments.
func.func @f(%cond: i1, %i32: i32) {
  "cf.cond_br"(%cond, %i32)[^a, ^b] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
^a:
  return
^b(%x: i32):
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: i32) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2(%0: i32):  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (i1, i32) -> (), sym_name = "f"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i1, %arg1: i32):
// GENERIC-NEXT:     "cf.cond_br"(%arg0, %arg1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
// GENERIC-NEXT:   ^bb1:  // pred: ^bb0
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   ^bb2(%0: i32):  // pred: ^bb0
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// -----

// The older spelling of operand segments.
func.func @f(%cond: i1) {
  "cf.cond_br"(%cond)[^a, ^a] {operand_segment_sizes = array<i32: 1, 0, 0>} : (i1) -> ()
^a:
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb1
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i1):
// GENERIC-NEXT:     "cf.cond_br"(%arg0)[^bb1, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
// GENERIC-NEXT:   ^bb1:  // 2 preds: ^bb0, ^bb0
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// -----

// The cases of a switch.
func.func @f(%i8: i8) {
  cf.switch %i8 : i8, [
    default: ^a,
    1: ^b(%i8 : i8),
    -2: ^a
  ]
^a:
  return
^b(%x: i8):
  return
}
// CHECK:      func.func @f(%arg0: i8) {
// CHECK-NEXT:   cf.switch %arg0 : i8, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     1: ^bb2(%arg0 : i8),
// CHECK-NEXT:     254: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2(%0: i8):  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (i8) -> (), sym_name = "f"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i8):
// GENERIC-NEXT:     "cf.switch"(%arg0, %arg0)[^bb1, ^bb2, ^bb1] <{case_operand_segments = array<i32: 1, 0>, case_values = dense<[1, -2]> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i8, i8) -> ()
// GENERIC-NEXT:   ^bb1:  // 2 preds: ^bb0, ^bb0
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   ^bb2(%0: i8):  // pred: ^bb0
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// -----

// Implied terminators appear.
func.func @f(%lb: index, %ub: index, %step: index, %n: index) {
  scf.for %i = %lb to %ub step %step {
  }
  scf.forall (%i, %j) in (%n, 2) {
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
// CHECK-NEXT:   scf.for %arg4 = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.forall (%arg4, %arg5) in (%arg3, 2) {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (index, index, index, index) -> (), sym_name = "f"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index):
// GENERIC-NEXT:     "scf.for"(%arg0, %arg1, %arg2) ({
// GENERIC-NEXT:     ^bb0(%arg6: index):
// GENERIC-NEXT:       "scf.yield"() : () -> ()
// GENERIC-NEXT:     }) : (index, index, index) -> ()
// GENERIC-NEXT:     "scf.forall"(%arg3) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0, 0>, staticStep = array<i64: 1, 1>, staticUpperBound = array<i64: -9223372036854775808, 2>}> ({
// GENERIC-NEXT:     ^bb0(%arg4: index, %arg5: index):
// GENERIC-NEXT:       "scf.forall.in_parallel"() ({
// GENERIC-NEXT:       ^bb0:
// GENERIC-NEXT:       }) : () -> ()
// GENERIC-NEXT:     }) : (index) -> ()
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// -----

// Values are numbered across functions, and hints are unused.
func.func @a(%x: i32) {
  %0 = arith.constant 1 : i32
  return
}
func.func @b(%x: i32) {
  %0 = arith.constant 2 : i32
  return
}
// CHECK:      func.func @a(%arg0: i32) {
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @b(%arg0: i32) {
// CHECK-NEXT:   %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (i32) -> (), sym_name = "a"}> ({
// GENERIC-NEXT:   ^bb0(%arg1: i32):
// GENERIC-NEXT:     %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT:   "func.func"() <{function_type = (i32) -> (), sym_name = "b"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i32):
// GENERIC-NEXT:     %0 = "arith.constant"() <{value = 2 : i32}> : () -> i32
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// -----

// Space and comments between tokens.
%0 = "ext.op" ( ) // a comment
{ a = 1 } : ( ) -> ( i32 )
// CHECK:      %0 = "ext.op"() {a = 1 : i64} : () -> i32
// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   %0 = "ext.op"() {a = 1 : i64} : () -> i32
// GENERIC-NEXT: }) : () -> ()
