// RUN: isogloss-opt %s --convert-scf-to-spirv | FileCheck %s

// The result is stored before the test, so it is right when the body never runs.
// CHECK-LABEL: spirv.func @count
// CHECK: %[[RESULT:.*]] = spirv.Variable
// CHECK: spirv.Branch ^bb1(%arg0, %arg2 : i32, f32)
// CHECK-NEXT: ^bb1(%[[I:.*]]: i32, %[[SUM:.*]]: f32):
// CHECK-NEXT: spirv.Store "Function" %[[RESULT]], %[[SUM]]
// CHECK-NEXT: spirv.ULessThan %[[I]], %arg1
// CHECK: spirv.Load "Function" %[[RESULT]]
func.func @count(%from: i32, %to: i32, %x: f32) -> f32 {
  %0 = scf.for unsigned %i = %from to %to step %from iter_args(%sum = %x) -> f32 : i32 {
    %next = arith.addf %sum, %x : f32
    scf.yield %next : f32
  }
  return %0 : f32
}

// A header holds no other construct.
// CHECK-LABEL: spirv.func @search
// CHECK: ^bb1(%[[N:.*]]: i32):
// CHECK-NEXT: spirv.Branch ^bb2(%[[N]] : i32)
// CHECK: spirv.mlir.selection
// CHECK: spirv.BranchConditional %arg1, ^bb3(%{{.*}} : i32), ^bb4
// CHECK: spirv.Branch ^bb1(
func.func @search(%start: index, %p: i1) -> index {
  %0 = scf.while (%n = %start) : (index) -> index {
    %chosen = scf.if %p -> index {
      scf.yield %n : index
    } else {
      scf.yield %start : index
    }
    scf.condition(%p) %chosen : index
  } do {
  ^bb0(%n: index):
    scf.yield %n : index
  }
  return %0 : index
}

// CHECK-LABEL: spirv.func @pick
// CHECK: default: ^bb2,
// CHECK-NEXT: 7: ^bb1
// CHECK: ^bb1:
// CHECK-NEXT: spirv.Store "Function" %{{.*}}, %arg1
func.func @pick(%i: index, %x: f32, %y: f32) -> f32 {
  %0 = scf.index_switch %i -> f32
  case 7 {
    scf.yield %x : f32
  }
  default {
    scf.yield %y : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @too_wide
// CHECK-NEXT: scf.for
func.func @too_wide(%n: i64) {
  scf.for %i = %n to %n step %n : i64 {
  }
  return
}
