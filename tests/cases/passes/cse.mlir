// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @operands
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1
// CHECK-NEXT: %2 = arith.subi %arg1, %arg0
// CHECK-NEXT: %3 = arith.addi %arg0, %arg1 overflow<nsw>
// CHECK-NEXT: return %0, %0, %1, %2, %3
func.func @operands(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  %4 = arith.addi %a, %b overflow<nsw> : i32
  %unused = arith.muli %a, %b : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// -----

// Only what dominates is reused.
// CHECK-LABEL: @blocks
// CHECK: %0 = arith.addi
// CHECK: ^bb1:
// CHECK-NEXT: %1 = arith.muli %0, %0
// CHECK: ^bb2:
// CHECK-NEXT: %2 = arith.muli %0, %0
// CHECK: ^bb3({{.*}}):
// CHECK-NEXT: %4 = arith.muli %0, %0
func.func @blocks(%c: i1, %a: i32) -> (i32, i32) {
  %0 = arith.addi %a, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %0, %1 : i32
  cf.br ^join(%2 : i32)
^right:
  %3 = arith.muli %0, %0 : i32
  cf.br ^join(%3 : i32)
^join(%r: i32):
  %4 = arith.muli %0, %0 : i32
  return %r, %4 : i32, i32
}

// -----

// CHECK-LABEL: @regions
// CHECK-NEXT: %0 = arith.addi
// CHECK-NEXT: %1 = scf.if
// CHECK-NEXT: scf.yield %0
// CHECK-NOT: scf.if
// CHECK: "ext.may_be_isolated"
// CHECK-NEXT: arith.addi
// CHECK: return %1, %1
func.func @regions(%c: i1, %a: i32) -> (i32, i32) {
  %0 = arith.addi %a, %a : i32
  %1 = scf.if %c -> i32 {
    %x = arith.addi %a, %a : i32
    scf.yield %0 : i32
  } else {
    scf.yield %a : i32
  }
  %2 = scf.if %c -> i32 {
    %x = arith.addi %a, %a : i32
    scf.yield %0 : i32
  } else {
    scf.yield %a : i32
  }
  "ext.may_be_isolated"() ({
    %x = arith.addi %a, %a : i32
    "ext.use"(%x) : (i32) -> ()
  }) : () -> ()
  return %1, %2 : i32, i32
}

// -----

// A read is reused in its block, until something may write.
// CHECK-LABEL: @memory
// CHECK: %0 = memref.load
// CHECK-NEXT: scf.if
// CHECK-NEXT: %2 = memref.load
// CHECK: %1 = memref.load
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: return %0, %0, %1, %1
func.func @memory(%c: i1, %m: memref<f32>) -> (f32, f32, f32, f32, memref<f32>, memref<f32>) {
  %0 = memref.load %m[] : memref<f32>
  %1 = memref.load %m[] : memref<f32>
  scf.if %c {
    %x = memref.load %m[] : memref<f32>
    memref.store %x, %m[] : memref<f32>
  }
  %2 = memref.load %m[] : memref<f32>
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  %3 = memref.load %m[] : memref<f32>
  return %0, %1, %2, %3, %a, %b : f32, f32, f32, f32, memref<f32>, memref<f32>
}

// -----

// CHECK: %c1_i8 = arith.constant 1
// CHECK-NEXT: "ext.use"(%c1_i8, %c1_i8)
// CHECK-NEXT: func.func @isolated
// CHECK-NEXT: arith.constant 1
%0 = arith.constant 1 : i8
%1 = arith.constant 1 : i8
"ext.use"(%0, %1) : (i8, i8) -> ()
func.func @isolated() -> i8 {
  %2 = arith.constant 1 : i8
  return %2 : i8
}
