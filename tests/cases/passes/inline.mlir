// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --inline | FileCheck %s

// CHECK-NOT: private
// CHECK: func.func @square
// CHECK: func.func @main
// CHECK-NEXT: %c81_i32 = arith.constant 81
// CHECK-NEXT: return %c81_i32
func.func private @fourth(%x: i32) -> i32 {
  %0 = call @square(%x) : (i32) -> i32
  %1 = call @square(%0) : (i32) -> i32
  return %1 : i32
}
func.func private @unused() {
  return
}
func.func @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func @main() -> i32 {
  %three = arith.constant 3 : i32
  %0 = call @fourth(%three) : (i32) -> i32
  return %0 : i32
}

// -----

// Several blocks go only where there is room for them.
// CHECK-LABEL: func.func private @pick
func.func private @pick(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  cf.assert %c, "yes"
  %0 = arith.muli %a, %a : i32
  return %0 : i32
^no:
  %1 = arith.addi %a, %a : i32
  return %1 : i32
}
// CHECK-LABEL: @main
// CHECK: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK: cf.br ^bb3(
// CHECK: cf.br ^bb3(
// CHECK-NEXT: ^bb3([[R:%[0-9]+]]: i32)
// CHECK-NEXT: scf.if
// CHECK-NEXT: call @pick({{.*}}, [[R]])
func.func @main(%c: i1, %a: i32) {
  %0 = call @pick(%c, %a) : (i1, i32) -> i32
  scf.if %c {
    %1 = func.call @pick(%c, %0) : (i1, i32) -> i32
  }
  return
}

// -----

func.func private @declared()
func.func private @recursive() {
  call @recursive() : () -> ()
  return
}
func.func private @forbidden() attributes {no_inline} {
  return
}
func.func private @plain() {
  return
}
func.func private @unknown_ops() {
  "ext.op"() : () -> ()
  return
}
// CHECK-LABEL: @main
// CHECK-NEXT: call @declared
// CHECK-NEXT: call @recursive
// CHECK-NEXT: call @forbidden
// CHECK-NEXT: call @plain() {no_inline}
// CHECK-NEXT: call @unknown_ops
// CHECK-NEXT: return
func.func @main() {
  call @declared() : () -> ()
  call @recursive() : () -> ()
  call @forbidden() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @plain() : () -> ()
  call @unknown_ops() : () -> ()
  return
}

// -----

// Inlining makes an indirect call direct, and then inlines that.
// CHECK-LABEL: func.func @indirect
// CHECK-NEXT: arith.negf %arg0
// CHECK-NEXT: return
func.func @negate(%x: f32) -> f32 {
  %0 = arith.negf %x : f32
  return %0 : f32
}
func.func private @apply(%f: (f32) -> f32, %x: f32) -> f32 {
  %0 = call_indirect %f(%x) : (f32) -> f32
  return %0 : f32
}
func.func @indirect(%x: f32) -> f32 {
  %f = constant @negate : (f32) -> f32
  %0 = call @apply(%f, %x) : ((f32) -> f32, f32) -> f32
  return %0 : f32
}
