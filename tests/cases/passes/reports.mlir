// RUN: isogloss-opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=STRIP
// RUN: isogloss-opt %s --print-op-stats 2>&1 | FileCheck %s --check-prefix=STATS
// RUN: isogloss-opt %s --view-op-graph='print-control-flow-edges max-label-len=6' 2>&1 | FileCheck %s --check-prefix=GRAPH

// STRIP: @f(%arg0: i32 loc(unknown))
// STRIP-NOT: loc("

// STATS: arith.addi , 2
// STATS-NEXT: builtin.module , 1
// STATS-NEXT: func.func , 1

// GRAPH: digraph {
// GRAPH: [label="func.func\nfunction_type = (i32) ...\nsym_name = \"f\""
// GRAPH-NEXT: [[ARGUMENT:n[0-9]+]] [label="argument 0\n: i32"
// GRAPH-NEXT: [[FIRST:n[0-9]+]] [label="arith.addi
// GRAPH-NEXT: [[SECOND:n[0-9]+]] [label="arith.addi
// GRAPH: [[FIRST]] -> [[SECOND]] [style=dashed];
// GRAPH-NEXT: [[FIRST]] -> [[SECOND]] [label="0"];
// GRAPH-NEXT: [[ARGUMENT]] -> [[SECOND]] [label="1"];
func.func @f(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %0, %a : i32
  return %1 : i32
}
