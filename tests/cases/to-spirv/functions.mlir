// RUN: isogloss-opt %s --convert-cf-to-spirv --convert-func-to-spirv --reconcile-unrealized-casts | FileCheck %s
// RUN: isogloss-opt %s --convert-func-to-spirv='use-64bit-index emulate-lt-32-bit-scalar-types=false' | FileCheck %s --check-prefix=WIDE

// CHECK: spirv.func @choose(%arg0: i1, %arg1: i32) -> i32 "DontInline"
// CHECK-NEXT: spirv.BranchConditional %arg0 [3, 1], ^bb1(%arg1 : i32), ^bb2
// CHECK: spirv.ReturnValue
// CHECK: spirv.FunctionCall @choose(%arg0, %arg1) : (i1, i32) -> i32
// WIDE: spirv.func @choose(%arg0: i1, %arg1: i64) -> i64
func.func @choose(%p: i1, %i: index) -> index attributes {no_inline} {
  cf.cond_br %p weights([3, 1]), ^done(%i : index), ^again
^done(%result: index):
  return %result : index
^again:
  %0 = call @choose(%p, %i) : (i1, index) -> index
  cf.br ^done(%0 : index)
}

// A branch that stays passes the new type too.
// CHECK: spirv.func @mixed(%arg0: i32, %arg1: i32)
// CHECK: default: ^bb2(%arg1 : i32)
// WIDE: func.func @mixed(%arg0: i32, %arg1: i8)
func.func @mixed(%flag: i32, %n: i8) {
  cf.switch %flag : i32, [default: ^end(%n : i8), 1: ^other]
^other:
  cf.br ^end(%n : i8)
^end(%unused: i8):
  return
}

// CHECK: func.func @pair
// CHECK-NEXT: return
func.func @pair(%x: i32) -> (i32, i32) {
  return %x, %x : i32, i32
}
