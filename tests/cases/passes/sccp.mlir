// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --sccp | FileCheck %s

// The branch that is never taken does not count.
// CHECK-LABEL: @branches
// CHECK: ^bb3({{.*}}):
// CHECK-NEXT: return %c4_i32
func.func @branches(%a: i32) -> i32 {
  %two = arith.constant 2 : i32
  %c = arith.cmpi eq, %two, %two : i32
  cf.cond_br %c, ^switch, ^join(%a : i32)
^switch:
  cf.switch %two : i32, [
    default: ^join(%a : i32),
    1: ^join(%a : i32),
    2: ^double
  ]
^double:
  %four = arith.addi %two, %two : i32
  cf.br ^join(%four : i32)
^join(%r: i32):
  return %r : i32
}

// -----

// One value stays 1 around the loop, and the other does not.
// CHECK-LABEL: @loop
// CHECK: %0:2 = scf.for
// CHECK: return %c1_i32, %0#1
func.func @loop(%n: index) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %r:2 = scf.for %i = %n to %n step %n iter_args(%p = %one, %s = %one) -> (i32, i32) {
    %product = arith.muli %p, %p : i32
    %sum = arith.addi %s, %p : i32
    scf.yield %product, %sum : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// -----

// CHECK-LABEL: @regions
// CHECK: return %c7, %c7, %c7
func.func @regions(%a: index) -> (index, index, index) {
  %false = arith.constant false
  %seven = arith.constant 7 : index
  %0 = scf.if %false -> index {
    scf.yield %a : index
  } else {
    scf.yield %seven : index
  }
  %1 = scf.index_switch %0 -> index
  case 7 {
    scf.yield %0 : index
  }
  default {
    scf.yield %a : index
  }
  %2 = scf.while (%x = %1) : (index) -> index {
    scf.condition(%false) %x : index
  } do {
  ^body(%y: index):
    scf.yield %a : index
  }
  return %0, %1, %2 : index, index, index
}

// -----

// CHECK-LABEL: @closed(
// CHECK: return %c3_i32
func.func private @closed(%x: i32) -> i32 {
  return %x : i32
}
// CHECK-LABEL: @open(
// CHECK-NEXT: return %arg0
func.func @open(%x: i32) -> i32 {
  return %x : i32
}
// CHECK-LABEL: @escapes(
// CHECK-NEXT: return %arg0
func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}
// CHECK-LABEL: @main
// CHECK: return %c3_i32, %1, %2
func.func @main() -> (i32, i32, i32) attributes {ext.callback = @escapes} {
  %three = arith.constant 3 : i32
  %0 = call @closed(%three) : (i32) -> i32
  %1 = call @open(%three) : (i32) -> i32
  %2 = call @escapes(%three) : (i32) -> i32
  return %0, %1, %2 : i32, i32, i32
}

// -----

// A cycle that nothing starts has a value all the same.
// CHECK: "ext.use"(%1)
%state = "ext.register"(%state) : (i1) -> i1
%one = arith.constant 1 : i8
%two = arith.constant 2 : i8
%r = scf.if %state -> i8 {
  scf.yield %one : i8
} else {
  scf.yield %two : i8
}
"ext.use"(%r) : (i8) -> ()
