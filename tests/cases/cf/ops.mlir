// RUN: isogloss-opt %s --verify-roundtrip --split-input-file | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --mlir-print-op-generic | isogloss-opt --split-input-file | FileCheck %s

// cf.assert.
func.func @f(%cond: i1) {
  cf.assert %cond, "plain"
  cf.assert %cond, "line\nbreak \"quoted\"" {note}
  cf.assert %cond, ""
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.assert %arg0, "plain"
// CHECK-NEXT:   cf.assert %arg0, "line\0Abreak \22quoted\22" {note}
// CHECK-NEXT:   cf.assert %arg0, ""
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// cf.br.
func.func @f(%i32: i32, %f32: f32) {
  cf.br ^a
^a:
  cf.br ^b(%i32, %f32 : i32, f32) {note}
^b(%x: i32, %y: f32):
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   cf.br ^bb2(%arg0, %arg1 : i32, f32) {note}
// CHECK-NEXT: ^bb2(%0: i32, %1: f32):  // pred: ^bb1
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A block that branches to itself.
func.func @f(%i32: i32) {
  cf.br ^loop(%i32 : i32)
^loop(%x: i32):
  cf.br ^loop(%x : i32)
}
// CHECK:      func.func @f(%arg0: i32) {
// CHECK-NEXT:   cf.br ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   cf.br ^bb1(%0 : i32)
// CHECK-NEXT: }

// -----

// cf.cond_br.
func.func @f(%cond: i1) {
  cf.cond_br %cond, ^a, ^b {note}
^a:
  return
^b:
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2 {note}
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// cf.cond_br with operands on either side.
func.func @f(%cond: i1, %i32: i32, %f32: f32) {
  cf.cond_br %cond, ^a(%i32 : i32), ^b
^a(%x: i32):
  cf.cond_br %cond, ^b, ^c(%x, %f32 : i32, f32)
^b:
  return
^c(%y: i32, %z: f32):
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: i32, %arg2: f32) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb2
// CHECK-NEXT: ^bb1(%0: i32):  // pred: ^bb0
// CHECK-NEXT:   cf.cond_br %arg0, ^bb2, ^bb3(%0, %arg2 : i32, f32)
// CHECK-NEXT: ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb3(%1: i32, %2: f32):  // pred: ^bb1
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// cf.cond_br to one block twice.
func.func @f(%cond: i1, %i32: i32, %i32_b: i32) {
  cf.cond_br %cond, ^a(%i32 : i32), ^a(%i32_b : i32)
^a(%x: i32):
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
// CHECK-NEXT: ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Branch weights.
func.func @f(%cond: i1) {
  cf.cond_br %cond weights([90, 10]), ^a, ^b
^a:
  cf.cond_br %cond weights([0, 1]), ^a, ^b
^b:
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.cond_br %arg0 weights([90, 10]), ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   cf.cond_br %arg0 weights([0, 1]), ^bb1, ^bb2
// CHECK-NEXT: ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// cf.switch with only a default.
func.func @f(%i32: i32) {
  cf.switch %i32 : i32, [
    default: ^a
  ]
^a:
  return
}
// CHECK:      func.func @f(%arg0: i32) {
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb1]
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// cf.switch with cases and operands.
func.func @f(%i32: i32, %f32: f32, %f32_b: f32) {
  cf.switch %i32 : i32, [
    default: ^a(%f32 : f32),
    7: ^b,
    0: ^c(%i32, %f32 : i32, f32),
    3: ^a(%f32_b : f32)
  ] {note}
^a(%x: f32):
  return
^b:
  return
^c(%y: i32, %z: f32):
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: f32, %arg2: f32) {
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb1(%arg1 : f32),
// CHECK-NEXT:     7: ^bb2,
// CHECK-NEXT:     0: ^bb3(%arg0, %arg1 : i32, f32),
// CHECK-NEXT:     3: ^bb1(%arg2 : f32)
// CHECK-NEXT:   ] {note}
// CHECK-NEXT: ^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb3(%1: i32, %2: f32):  // pred: ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Negative cases.
func.func @f(%i8: i8) {
  cf.switch %i8 : i8, [
    default: ^a,
    -1: ^a,
    -128: ^a,
    127: ^a
  ]
^a:
  return
}
// CHECK:      func.func @f(%arg0: i8) {
// CHECK-NEXT:   cf.switch %arg0 : i8, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     255: ^bb1,
// CHECK-NEXT:     128: ^bb1,
// CHECK-NEXT:     127: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The greatest 64-bit case.
func.func @f(%i64: i64) {
  cf.switch %i64 : i64, [
    default: ^a,
    2: ^a,
    9223372036854775807: ^a
  ]
^a:
  return
}
// CHECK:      func.func @f(%arg0: i64) {
// CHECK-NEXT:   cf.switch %arg0 : i64, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     2: ^bb1,
// CHECK-NEXT:     9223372036854775807: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A switch on a boolean.
func.func @f(%cond: i1) {
  cf.switch %cond : i1, [
    default: ^a,
    0: ^a,
    1: ^a
  ]
^a:
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.switch %arg0 : i1, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     0: ^bb1,
// CHECK-NEXT:     1: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A switch on an unsigned integer.
func.func @f(%ui16: ui16) {
  cf.switch %ui16 : ui16, [
    default: ^a,
    65535: ^a
  ]
^a:
  return
}
// CHECK:      func.func @f(%arg0: ui16) {
// CHECK-NEXT:   cf.switch %arg0 : ui16, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     65535: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Cases may repeat.
func.func @f(%i32: i32) {
  cf.switch %i32 : i32, [
    default: ^a,
    4: ^a,
    4: ^a
  ]
^a:
  return
}
// CHECK:      func.func @f(%arg0: i32) {
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     4: ^bb1,
// CHECK-NEXT:     4: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb0
// CHECK-NEXT:   return
// CHECK-NEXT: }
