// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// A dominating block may come later in the text.
func.func @f() {
  cf.br ^def
^use:
  %1 = arith.addi %0, %x : i32
  return
^def:
  %0 = arith.constant 1 : i32
  cf.br ^args(%0 : i32)
^args(%x: i32):
  cf.br ^use
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb3
// CHECK-NEXT:   %0 = arith.addi %c1_i32, %1 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   cf.br ^bb3(%c1_i32 : i32)
// CHECK-NEXT: ^bb3(%1: i32):  // pred: ^bb2
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: }

// -----

// A value from above a diamond.
func.func @f(%cond: i1) {
  %0 = arith.constant 1 : i32
  cf.cond_br %cond, ^a, ^b
^a:
  cf.br ^join
^b:
  cf.br ^join
^join:
  %1 = arith.addi %0, %0 : i32
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:   %0 = arith.addi %c1_i32, %c1_i32 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A loop with two entries.
func.func @f() {
  %0 = arith.constant true
  cf.cond_br %0, ^a, ^b
^a:
  cf.cond_br %0, ^a, ^b
^b:
  cf.cond_br %0, ^b, ^a
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   cf.cond_br %true, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // 3 preds: ^bb0, ^bb1, ^bb2
// CHECK-NEXT:   cf.cond_br %true, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb2
// CHECK-NEXT:   cf.cond_br %true, ^bb2, ^bb1
// CHECK-NEXT: }

// -----

// Unreachable blocks are not checked.
func.func @f() {
  return
^dead:
  %0 = arith.addi %1, %0 : i32
  %1 = arith.constant 1 : i32
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb1:  // no predecessors
// CHECK-NEXT:   %0 = arith.addi %c1_i32, %0 : i32
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// An unreachable predecessor does not spoil dominance.
func.func @f() {
  cf.br ^def
^def:
  %0 = arith.constant 1 : i32
  cf.br ^use
^dead:
  cf.br ^use
^use:
  %1 = arith.addi %0, %0 : i32
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb2:  // no predecessors
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:   %0 = arith.addi %c1_i32, %c1_i32 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A module is a graph, so cycles are allowed.
%0 = arith.addi %1, %0 : i32
%1 = arith.addi %0, %0 : i32
// CHECK:      %0 = arith.addi %1, %0 : i32
// CHECK-NEXT: %1 = arith.addi %0, %0 : i32

// -----

// An unregistered op's single block is a graph.
func.func @f() {
  "ext.region"() ({
    %0 = "ext.op"(%1) : (i32) -> i32
    %1 = "ext.op"(%0) : (i32) -> i32
  }) : () -> ()
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   "ext.region"() ({
// CHECK-NEXT:     %0 = "ext.op"(%1) : (i32) -> i32
// CHECK-NEXT:     %1 = "ext.op"(%0) : (i32) -> i32
// CHECK-NEXT:   }) : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// In a graph, an op's region may use its result.
%0 = "ext.region"() ({
  "ext.use"(%0) : (i32) -> ()
}) : () -> i32
// CHECK:      %0 = "ext.region"() ({
// CHECK-NEXT:   "ext.use"(%0) : (i32) -> ()
// CHECK-NEXT: }) : () -> i32
