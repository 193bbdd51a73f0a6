// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// A region without blocks, and one with an empty block.
"ext.op"() ({
}, {
^bb0:
}) : () -> ()
// CHECK:      "ext.op"() ({
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }) : () -> ()

// -----

// The entry label shows only with arguments.
"ext.op"() ({
^entry:
  "ext.op"() : () -> ()
}, {
^entry():
  "ext.op"() : () -> ()
}, {
^entry(%x: i32, %y: f32):
  "ext.op"() : () -> ()
}) : () -> ()
// CHECK:      "ext.op"() ({
// CHECK-NEXT:   "ext.op"() : () -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT:   "ext.op"() : () -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg0: i32, %arg1: f32):
// CHECK-NEXT:   "ext.op"() : () -> ()
// CHECK-NEXT: }) : () -> ()

// -----

// Blocks are numbered by position.
"ext.region"() ({
  "ext.br"()[^7] : () -> ()
^a-b.c:
  "ext.end"() : () -> ()
^7:
  "ext.br"()[^a-b.c] : () -> ()
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   "ext.br"()[^bb2] : () -> ()
// CHECK-NEXT: ^bb1:  // pred: ^bb2
// CHECK-NEXT:   "ext.end"() : () -> ()
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   "ext.br"()[^bb1] : () -> ()
// CHECK-NEXT: }) : () -> ()

// -----

// Predecessors are listed in order, with repeats.
"ext.region"() ({
  "ext.br"()[^c, ^a, ^c] : () -> ()
^a:
  "ext.br"()[^b, ^c] : () -> ()
^b:
  "ext.br"()[^b, ^c] : () -> ()
^c:
  "ext.end"() : () -> ()
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   "ext.br"()[^bb3, ^bb1, ^bb3] : () -> ()
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "ext.br"()[^bb2, ^bb3] : () -> ()
// CHECK-NEXT: ^bb2:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:   "ext.br"()[^bb2, ^bb3] : () -> ()
// CHECK-NEXT: ^bb3:  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
// CHECK-NEXT:   "ext.end"() : () -> ()
// CHECK-NEXT: }) : () -> ()

// -----

// An unreachable block.
func.func @f() {
  return
^dead(%x: i32):
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb1(%0: i32):  // no predecessors
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Each region has its own labels.
"ext.region"() ({
  "ext.br"()[^a] : () -> ()
^a:
  "ext.region"() ({
    "ext.br"()[^a] : () -> ()
  ^a:
    "ext.end"() : () -> ()
  }) : () -> ()
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   "ext.br"()[^bb1] : () -> ()
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   "ext.region"() ({
// CHECK-NEXT:     "ext.br"()[^bb1] : () -> ()
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     "ext.end"() : () -> ()
// CHECK-NEXT:   }) : () -> ()
// CHECK-NEXT: }) : () -> ()

// -----

// An unregistered op's single block needs no terminator.
"ext.region"() ({
  %0 = arith.constant 1 : i32
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: }) : () -> ()

// -----

// Operands of an unregistered branch are not held against its target.
"ext.region"() ({
  "ext.br"()[^a] : () -> ()
^a(%x: i32):
  "ext.end"() : () -> ()
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   "ext.br"()[^bb1] : () -> ()
// CHECK-NEXT: ^bb1(%0: i32):  // pred: ^bb0
// CHECK-NEXT:   "ext.end"() : () -> ()
// CHECK-NEXT: }) : () -> ()
