// RUN: isogloss-opt %s --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// RUN: isogloss-opt %s --inline='op-pipelines=func.func(cse)' | FileCheck %s --check-prefix=CSE
// RUN: isogloss-opt %s --inline=inlining-threshold=50 | FileCheck %s --check-prefix=SMALL

// CHECK: arith.subi %arg0, %arg0 : i32 loc(callsite("body" at "first"))
// CHECK-NEXT: arith.subi %arg0, %arg0 : i32 loc(callsite("body" at "second"))
// CSE: %0 = arith.subi
// CSE-NEXT: return %0, %0
// SMALL: call @zero
func.func private @zero(%x: i32) -> i32 {
  %0 = arith.subi %x, %x : i32 loc("body")
  return %0 : i32
}
func.func @main(%x: i32) -> (i32, i32) {
  %0 = call @zero(%x) : (i32) -> i32 loc("first")
  %1 = call @zero(%x) : (i32) -> i32 loc("second")
  return %0, %1 : i32, i32
}
