// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Names are replaced by numbers.
%first = "ext.op"() : () -> i32
%a-b.c$_ = "ext.op"(%first) : (i32) -> i32
%99 = "ext.op"(%a-b.c$_) : (i32) -> i32
// CHECK:      %0 = "ext.op"() : () -> i32
// CHECK-NEXT: %1 = "ext.op"(%0) : (i32) -> i32
// CHECK-NEXT: %2 = "ext.op"(%1) : (i32) -> i32

// -----

// Results need no name.
"ext.op"() : () -> i32
"ext.op"() : () -> (i32, f32)
// CHECK:      %0 = "ext.op"() : () -> i32
// CHECK-NEXT: %1:2 = "ext.op"() : () -> (i32, f32)

// -----

// Several results print as one group.
%a, %b:2, %c = "ext.op"() : () -> (i1, i8, i16, i32)
"ext.use"(%c, %b#1, %b, %a#0) : (i32, i16, i8, i1) -> ()
// CHECK:      %0:4 = "ext.op"() : () -> (i1, i8, i16, i32)
// CHECK-NEXT: "ext.use"(%0#3, %0#2, %0#1, %0#0) : (i32, i16, i8, i1) -> ()

// -----

// A group of one.
%a:1 = "ext.op"() : () -> i32
"ext.use"(%a#0) : (i32) -> ()
// CHECK:      %0 = "ext.op"() : () -> i32
// CHECK-NEXT: "ext.use"(%0) : (i32) -> ()

// -----

// Forward references.
"ext.use"(%late#1, %late#0, %late#1) : (f32, i32, f32) -> ()
%late:2 = "ext.op"() : () -> (i32, f32)
// CHECK:      "ext.use"(%0#1, %0#0, %0#1) : (f32, i32, f32) -> ()
// CHECK-NEXT: %0:2 = "ext.op"() : () -> (i32, f32)

// -----

// A forward reference out of a region.
"ext.region"() ({
  "ext.use"(%late) : (i32) -> ()
}) : () -> ()
%late = "ext.op"() : () -> i32
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   "ext.use"(%0) : (i32) -> ()
// CHECK-NEXT: }) : () -> ()
// CHECK-NEXT: %0 = "ext.op"() : () -> i32

// -----

// Sibling regions may reuse a name.
"ext.op"() ({
  %x = "ext.op"() : () -> i32
}, {
  %x = "ext.op"() : () -> f32
}) : () -> ()
%x = "ext.op"() : () -> i1
// CHECK:      "ext.op"() ({
// CHECK-NEXT:   %1 = "ext.op"() : () -> i32
// CHECK-NEXT: }, {
// CHECK-NEXT:   %1 = "ext.op"() : () -> f32
// CHECK-NEXT: }) : () -> ()
// CHECK-NEXT: %0 = "ext.op"() : () -> i1

// -----

// Only entry blocks have `arg` names.
func.func @f(%i32: i32) {
  cf.br ^next(%i32 : i32)
^next(%x: i32):
  %y = arith.addi %x, %x : i32
  return
}
// CHECK:      func.func @f(%arg0: i32) {
// CHECK-NEXT:   cf.br ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%0: i32):  // pred: ^bb0
// CHECK-NEXT:   %1 = arith.addi %0, %0 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Isolated regions go on from the numbers outside.
%a = "ext.op"() : () -> i32
%b = arith.constant 1 : i32
func.func @f() {
  %c = "ext.op"() : () -> i32
  %d = arith.constant 1 : i32
  return
}
// CHECK:      %0 = "ext.op"() : () -> i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: func.func @f() {
// CHECK-NEXT:   %1 = "ext.op"() : () -> i32
// CHECK-NEXT:   %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Hints in nested regions avoid names that come later outside.
func.func @f(%cond: i1) {
  scf.if %cond {
    %a = arith.constant 0 : index
  } else {
    %a = arith.constant 0 : index
  }
  %b = arith.constant 0 : index
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     %c0_0 = arith.constant 0 : index
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %c0_0 = arith.constant 0 : index
// CHECK-NEXT:   }
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   return
// CHECK-NEXT: }
