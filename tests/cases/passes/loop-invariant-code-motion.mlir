// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --loop-invariant-code-motion | FileCheck %s

// Each op goes as far as its operands allow.
// CHECK-LABEL: @nest
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.xori
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.subi
func.func @nest(%n: index) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %0 = arith.muli %n, %n : index
      %1 = arith.addi %0, %i : index
      %2 = arith.subi %1, %j : index
      %3 = arith.xori %0, %n : index
      "ext.use"(%2, %3) : (index, index) -> ()
    }
  }
  return
}

// -----

// CHECK-LABEL: @division
// CHECK: arith.divsi %arg0, %c2
// CHECK-NEXT: arith.divui %arg0, %c-1
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.divsi %arg0, %c-1
// CHECK-NEXT: arith.divui %arg0, %arg0
// CHECK-NEXT: memref.load
func.func @division(%n: index, %m: memref<f32>) {
  %two = arith.constant 2 : index
  %minus = arith.constant -1 : index
  scf.for %i = %n to %n step %n {
    %0 = arith.divsi %n, %two : index
    %1 = arith.divsi %n, %minus : index
    %2 = arith.divui %n, %minus : index
    %3 = arith.divui %n, %n : index
    %4 = memref.load %m[] : memref<f32>
  }
  return
}

// -----

// MLIR moves this one, though the loop may be there to keep zero away from it.
// CHECK-LABEL: @remainder
// CHECK: scf.for
// CHECK-NEXT: arith.remui
func.func @remainder(%zero: index, %n: index, %one: index) {
  scf.for %i = %zero to %n step %one {
    %0 = arith.remui %one, %n : index
    "ext.use"(%0) : (index) -> ()
  }
  return
}

// -----

// An op with regions moves whole, or not at all.
// CHECK-LABEL: @regions
// CHECK: scf.if
// CHECK-NEXT: arith.muli
// CHECK: scf.for %{{.*}} step %c1
// CHECK: scf.while
// CHECK-NEXT: scf.if
// CHECK-NEXT: arith.addi %arg1, %arg1
// CHECK: scf.for %{{.*}} step %arg1
func.func @regions(%c: i1, %n: index) {
  %one = arith.constant 1 : index
  scf.while (%i = %n) : (index) -> () {
    %0 = scf.if %c -> index {
      %x = arith.muli %n, %n : index
      scf.yield %x : index
    } else {
      scf.yield %n : index
    }
    %1 = scf.if %c -> index {
      %x = arith.addi %n, %n : index
      scf.yield %x : index
    } else {
      scf.yield %i : index
    }
    scf.for %j = %0 to %n step %one {
    }
    scf.for %j = %0 to %n step %n {
    }
    scf.condition(%c)
  } do {
    scf.yield %n : index
  }
  return
}

// -----

// CHECK-LABEL: @parallel
// CHECK-NEXT: arith.muli
// CHECK-NEXT: scf.parallel
func.func @parallel(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.forall (%j) in (4) {
      %0 = arith.muli %n, %n : index
      "ext.use"(%0, %i, %j) : (index, index, index) -> ()
    }
  }
  return
}
