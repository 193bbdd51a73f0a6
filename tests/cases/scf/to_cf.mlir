// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --convert-scf-to-cf | FileCheck %s

func.func @loops(%lo: i32, %hi: i32, %x: f32) {
  %0 = scf.for unsigned %i = %lo to %hi step %lo iter_args(%a = %x) -> f32 : i32 {
    scf.for %j = %lo to %i step %lo : i32 {
      "ext.use"(%j) : (i32) -> ()
    }
    %b = arith.addf %a, %a : f32
    scf.yield %b : f32
  }
  "ext.use"(%0) : (f32) -> ()
  return
}
// CHECK-LABEL: @loops(
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg2 : i32, f32)
// CHECK-NEXT: ^bb1(%0: i32, %1: f32):
// CHECK-NEXT: %2 = arith.cmpi ult, %0, %arg1 : i32
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb6
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb3(%arg0 : i32)
// CHECK-NEXT: ^bb3(%3: i32):
// CHECK-NEXT: %4 = arith.cmpi slt, %3, %0 : i32
// CHECK-NEXT: cf.cond_br %4, ^bb4, ^bb5
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: "ext.use"(%3) : (i32) -> ()
// CHECK-NEXT: %5 = arith.addi %3, %arg0 : i32
// CHECK-NEXT: cf.br ^bb3(%5 : i32)
// CHECK-NEXT: ^bb5:
// CHECK-NEXT: %6 = arith.addf %1, %1 : f32
// CHECK-NEXT: %7 = arith.addi %0, %arg0 : i32
// CHECK-NEXT: cf.br ^bb1(%7, %6 : i32, f32)
// CHECK-NEXT: ^bb6:
// CHECK-NEXT: "ext.use"(%1) : (f32) -> ()
// CHECK-NEXT: return

// -----

func.func @conditionals(%c: i1, %x: i32, %y: i32) {
  scf.if %c {
    "ext.use"(%x) : (i32) -> ()
  }
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %0 = scf.if %not -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %y : i32
  }
  "ext.use"(%0) : (i32) -> ()
  return
}
// CHECK-LABEL: @conditionals(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "ext.use"(%arg1) : (i32) -> ()
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT: cf.cond_br %arg0, ^bb3, ^bb4
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: cf.br ^bb5(%arg2 : i32)
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: cf.br ^bb5(%arg1 : i32)
// CHECK-NEXT: ^bb5(%1: i32):
// CHECK-NEXT: cf.br ^bb6
// CHECK-NEXT: ^bb6:
// CHECK-NEXT: "ext.use"(%1) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @while_loops(%x: i32) {
  %0 = scf.while (%a = %x) : (i32) -> i32 {
    %more = "ext.test"(%a) : (i32) -> i1
    scf.condition(%more) %a : i32
  } do {
^bb0(%b: i32):
    %next = arith.addi %b, %x : i32
    scf.yield %next : i32
  }
  %1 = scf.while (%a = %0) : (i32) -> i32 {
    %next:2 = "ext.step"(%a) : (i32) -> (i1, i32)
    scf.condition(%next#0) %next#1 : i32
  } do {
^bb0(%b: i32):
    scf.yield %b : i32
  }
  "ext.use"(%1) : (i32) -> ()
  return
}
// CHECK-LABEL: @while_loops(
// CHECK-NEXT: cf.br ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT: %1 = "ext.test"(%0) : (i32) -> i1
// CHECK-NEXT: cf.cond_br %1, ^bb2(%0 : i32), ^bb3
// CHECK-NEXT: ^bb2(%2: i32):
// CHECK-NEXT: %3 = arith.addi %2, %arg0 : i32
// CHECK-NEXT: cf.br ^bb1(%3 : i32)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: cf.br ^bb4(%0 : i32)
// CHECK-NEXT: ^bb4(%4: i32):
// CHECK-NEXT: %5:2 = "ext.step"(%4) : (i32) -> (i1, i32)
// CHECK-NEXT: cf.cond_br %5#0, ^bb4(%5#1 : i32), ^bb5
// CHECK-NEXT: ^bb5:
// CHECK-NEXT: "ext.use"(%5#1) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @region(%c: i1, %x: i32, %y: i32) {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
^a:
    scf.yield %x : i32
^b:
    scf.yield %y : i32
  }
  "ext.use"(%0) : (i32) -> ()
  return
}
// CHECK-LABEL: @region(
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.cond_br %arg0, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb4(%arg1 : i32)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: cf.br ^bb4(%arg2 : i32)
// CHECK-NEXT: ^bb4(%0: i32):
// CHECK-NEXT: "ext.use"(%0) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @switch(%n: index, %x: i32, %y: i32) {
  %0 = scf.index_switch %n -> i32
  case 2 {
    scf.yield %x : i32
  }
  default {
    scf.yield %y : i32
  }
  "ext.use"(%0) : (i32) -> ()
  return
}
// CHECK-LABEL: @switch(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i64
// CHECK-NEXT: cf.switch %0 : i64, [
// CHECK-NEXT: default: ^bb2,
// CHECK-NEXT: 2: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb3(%arg1 : i32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb3(%arg2 : i32)
// CHECK-NEXT: ^bb3(%1: i32):
// CHECK-NEXT: "ext.use"(%1) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @parallel(%n: index, %x: f32) {
  %0 = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    %a = "ext.a"(%i, %j) : (index, index) -> f32
    scf.reduce(%a : f32) {
    ^bb0(%p: f32, %q: f32):
      %sum = arith.addf %p, %q : f32
      scf.reduce.return %sum : f32
    }
  }
  "ext.use"(%0) : (f32) -> ()
  return
}
// CHECK-LABEL: @parallel(
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg1 : index, f32)
// CHECK-NEXT: ^bb1(%0: index, %1: f32):
// CHECK-NEXT: %2 = arith.cmpi slt, %0, %arg0 : index
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb6
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb3(%arg0, %1 : index, f32)
// CHECK-NEXT: ^bb3(%3: index, %4: f32):
// CHECK-NEXT: %5 = arith.cmpi slt, %3, %arg0 : index
// CHECK-NEXT: cf.cond_br %5, ^bb4, ^bb5
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: %6 = "ext.a"(%0, %3) : (index, index) -> f32
// CHECK-NEXT: %7 = arith.addf %4, %6 : f32
// CHECK-NEXT: %8 = arith.addi %3, %arg0 : index
// CHECK-NEXT: cf.br ^bb3(%8, %7 : index, f32)
// CHECK-NEXT: ^bb5:
// CHECK-NEXT: %9 = arith.addi %0, %arg0 : index
// CHECK-NEXT: cf.br ^bb1(%9, %4 : index, f32)
// CHECK-NEXT: ^bb6:
// CHECK-NEXT: "ext.use"(%1) : (f32) -> ()
// CHECK-NEXT: return

// -----

func.func @forall(%n: index) {
  scf.forall (%i, %j) in (%n, 4) {
    "ext.use"(%i, %j) : (index, index) -> ()
  }
  return
}
// CHECK-LABEL: @forall(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c1_1 = arith.constant 1 : index
// CHECK-NEXT: cf.br ^bb1(%c0 : index)
// CHECK-NEXT: ^bb1(%0: index):
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %arg0 : index
// CHECK-NEXT: cf.cond_br %1, ^bb2, ^bb6
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb3(%c0_0 : index)
// CHECK-NEXT: ^bb3(%2: index):
// CHECK-NEXT: %3 = arith.cmpi slt, %2, %c4 : index
// CHECK-NEXT: cf.cond_br %3, ^bb4, ^bb5
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: "ext.use"(%0, %2) : (index, index) -> ()
// CHECK-NEXT: %4 = arith.addi %2, %c1_1 : index
// CHECK-NEXT: cf.br ^bb3(%4 : index)
// CHECK-NEXT: ^bb5:
// CHECK-NEXT: %5 = arith.addi %0, %c1 : index
// CHECK-NEXT: cf.br ^bb1(%5 : index)
// CHECK-NEXT: ^bb6:
// CHECK-NEXT: return
