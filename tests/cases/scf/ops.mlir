// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// scf.for hides an empty yield, written or not.
func.func @f(%lb: index, %ub: index, %step: index) {
  scf.for %i = %lb to %ub step %step {
  }
  scf.for %i = %lb to %ub step %step {
    scf.yield
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT:   scf.for %arg3 = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.for %arg3 = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.for with carried values.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32, %i32: i32) {
  %0:2 = scf.for %i = %lb to %ub step %step iter_args(%x = %f32, %y = %i32) -> (f32, i32) {
    %1 = arith.negf %x : f32
    scf.yield {note} %1, %y : f32, i32
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: i32) {
// CHECK-NEXT:   %0:2 = scf.for %arg5 = %arg0 to %arg1 step %arg2 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (f32, i32) {
// CHECK-NEXT:     %1 = arith.negf %arg6 : f32
// CHECK-NEXT:     scf.yield {note} %1, %arg7 : f32, i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.for with one carried value.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  %0 = scf.for %i = %lb to %ub step %step iter_args(%x = %f32) -> f32 {
    scf.yield %x : f32
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: f32) {
// CHECK-NEXT:   %0 = scf.for %arg4 = %arg0 to %arg1 step %arg2 iter_args(%arg5 = %arg3) -> (f32) {
// CHECK-NEXT:     scf.yield %arg5 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.for over integers.
func.func @f(%i32: i32, %i32_b: i32, %i32_c: i32, %lb: index, %ub: index, %step: index, %f32: f32) {
  scf.for %i = %i32 to %i32_b step %i32_c : i32 {
  }
  scf.for %i = %lb to %ub step %step : index {
  }
  %0 = scf.for %i = %i32 to %i32_b step %i32_c iter_args(%x = %f32) -> (f32) : i32 {
    scf.yield %x : f32
  }
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: index, %arg4: index, %arg5: index, %arg6: f32) {
// CHECK-NEXT:   scf.for %arg7 = %arg0 to %arg1 step %arg2  : i32 {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.for %arg7 = %arg3 to %arg4 step %arg5 {
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = scf.for %arg7 = %arg0 to %arg1 step %arg2 iter_args(%arg8 = %arg6) -> (f32)  : i32 {
// CHECK-NEXT:     scf.yield %arg8 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Unsigned scf.for.
func.func @f(%i8: i8, %i8_b: i8, %i8_c: i8) {
  scf.for unsigned %i = %i8 to %i8_b step %i8_c : i8 {
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) {
// CHECK-NEXT:   scf.for unsigned %arg3 = %arg0 to %arg1 step %arg2  : i8 {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A constant step of zero is not refused.
func.func @f(%lb: index, %ub: index) {
  %0 = arith.constant 0 : index
  scf.for %i = %lb to %ub step %0 {
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   scf.for %arg2 = %arg0 to %arg1 step %c0 {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Nested loops go on numbering arguments, and siblings reuse the numbers.
func.func @f(%lb: index, %ub: index, %step: index) {
  scf.for %i = %lb to %ub step %step {
    scf.for %j = %i to %ub step %step {
      %0 = arith.addi %i, %j : index
    }
  }
  scf.for %k = %lb to %ub step %step {
    %0 = arith.muli %k, %k : index
  }
  %1 = arith.addi %lb, %ub : index
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT:   scf.for %arg3 = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT:     scf.for %arg4 = %arg3 to %arg1 step %arg2 {
// CHECK-NEXT:       %1 = arith.addi %arg3, %arg4 : index
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.for %arg3 = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT:     %1 = arith.muli %arg3, %arg3 : index
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg1 : index
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.if without results.
func.func @f(%cond: i1) {
  scf.if %cond {
  }
  scf.if %cond {
    "ext.then"() : () -> ()
  } else {
    "ext.else"() : () -> ()
    scf.yield
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     "ext.then"() : () -> ()
// CHECK-NEXT:   } else {
// CHECK-NEXT:     "ext.else"() : () -> ()
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// An empty else branch is kept.
func.func @f(%cond: i1) {
  scf.if %cond {
  } else {
    scf.yield
  }
  scf.if %cond {
  } else {
  }
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:   } else {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:   } else {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.if with results.
func.func @f(%cond: i1, %i32: i32, %i32_b: i32, %f32: f32) {
  %0 = scf.if %cond -> i32 {
    scf.yield %i32 : i32
  } else {
    scf.yield %i32_b : i32
  }
  %1:2 = scf.if %cond -> (i32, f32) {
    scf.yield %0, %f32 : i32, f32
  } else {
    scf.yield %i32, %f32 : i32, f32
  }
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: f32) {
// CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:     scf.yield %arg1 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   %1:2 = scf.if %arg0 -> (i32, f32) {
// CHECK-NEXT:     scf.yield %0, %arg3 : i32, f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg1, %arg3 : i32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.execute_region keeps its yield.
func.func @f(%i32: i32) {
  scf.execute_region {
    scf.yield
  }
  %0 = scf.execute_region -> i32 {
    scf.yield %i32 : i32
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: i32) {
// CHECK-NEXT:   scf.execute_region {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = scf.execute_region -> i32 {
// CHECK-NEXT:     scf.yield %arg0 : i32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.execute_region with several blocks.
func.func @f(%cond: i1, %i32: i32, %f32: f32, %i32_b: i32) {
  %0:2 = scf.execute_region -> (i32, f32) {
    cf.cond_br %cond, ^a, ^b
  ^a:
    scf.yield %i32, %f32 : i32, f32
  ^b:
    scf.yield %i32_b, %f32 : i32, f32
  }
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: i32, %arg2: f32, %arg3: i32) {
// CHECK-NEXT:   %0:2 = scf.execute_region -> (i32, f32) {
// CHECK-NEXT:     cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     scf.yield %arg1, %arg2 : i32, f32
// CHECK-NEXT:   ^bb2:  // pred: ^bb0
// CHECK-NEXT:     scf.yield %arg3, %arg2 : i32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.execute_region that must not be inlined.
func.func @f(%i32: i32) {
  scf.execute_region no_inline {
    scf.yield
  }
  %0 = scf.execute_region -> i32 no_inline {
    scf.yield %i32 : i32
  }
  return
}
// CHECK:      func.func @f(%arg0: i32) {
// CHECK-NEXT:   scf.execute_region no_inline {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = scf.execute_region -> i32 no_inline {
// CHECK-NEXT:     scf.yield %arg0 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.while without values.
func.func @f(%cond: i1) {
  scf.while : () -> () {
    scf.condition(%cond)
  } do {
    scf.yield
  }
  return
}
// CHECK:      func.func @f(%arg0: i1) {
// CHECK-NEXT:   scf.while : () -> () {
// CHECK-NEXT:     scf.condition(%arg0)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.while whose two regions carry different types.
func.func @f(%i32: i32, %cond: i1, %f32: f32) {
  %0:2 = scf.while (%x = %i32) : (i32) -> (f32, i32) {
    scf.condition(%cond) {note} %f32, %x : f32, i32
  } do {
  ^body(%y: f32, %z: i32):
    scf.yield %z : i32
  } attributes {note}
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i1, %arg2: f32) {
// CHECK-NEXT:   %0:2 = scf.while (%arg3 = %arg0) : (i32) -> (f32, i32) {
// CHECK-NEXT:     scf.condition(%arg1) {note} %arg2, %arg3 : f32, i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg3: f32, %arg4: i32):
// CHECK-NEXT:     scf.yield %arg4 : i32
// CHECK-NEXT:   } attributes {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.while with two operands and no result.
func.func @f(%i32: i32, %cond: i1) {
  scf.while (%x = %i32, %y = %cond) : (i32, i1) -> () {
    scf.condition(%y)
  } do {
    scf.yield %i32, %cond : i32, i1
  }
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i1) {
// CHECK-NEXT:   scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i1) -> () {
// CHECK-NEXT:     scf.condition(%arg3)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.yield %arg0, %arg1 : i32, i1
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.index_switch with only a default.
func.func @f(%index: index) {
  scf.index_switch %index
  default {
    scf.yield
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   scf.index_switch %arg0 
// CHECK-NEXT:   default {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.index_switch without results.
func.func @f(%index: index) {
  scf.index_switch %index {note}
  case 3 {
    scf.yield
  }
  case -1 {
    "ext.op"() : () -> ()
    scf.yield
  }
  default {
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   scf.index_switch %arg0 {note} 
// CHECK-NEXT:   case 3 {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   case -1 {
// CHECK-NEXT:     "ext.op"() : () -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.index_switch with results.
func.func @f(%index: index, %i32: i32, %f32: f32, %i32_b: i32) {
  %0:2 = scf.index_switch %index -> i32, f32
  case 0 {
    scf.yield %i32, %f32 : i32, f32
  }
  default {
    scf.yield %i32_b, %f32 : i32, f32
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: i32, %arg2: f32, %arg3: i32) {
// CHECK-NEXT:   %0:2 = scf.index_switch %arg0 -> i32, f32 
// CHECK-NEXT:   case 0 {
// CHECK-NEXT:     scf.yield %arg1, %arg2 : i32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:     scf.yield %arg3, %arg2 : i32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Numbering across the regions of scf.index_switch.
func.func @f(%index: index) {
  %0 = scf.index_switch %index -> i32
  case 1 {
    %1 = arith.constant 1 : i32
    %2 = arith.addi %1, %1 : i32
    scf.yield %2 : i32
  }
  default {
    %1 = arith.constant 1 : i32
    scf.yield %1 : i32
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   %0 = scf.index_switch %arg0 -> i32 
// CHECK-NEXT:   case 1 {
// CHECK-NEXT:     %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:     %1 = arith.addi %c1_i32, %c1_i32 : i32
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:     %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:     scf.yield %c1_i32 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.parallel with its scf.reduce implied or written.
func.func @f(%lb: index, %ub: index, %step: index, %n: index) {
  scf.parallel (%i) = (%lb) to (%ub) step (%step) {
  }
  scf.parallel (%i, %j) = (%lb, %lb) to (%ub, %n) step (%step, %step) {
    scf.reduce
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
// CHECK-NEXT:   scf.parallel (%arg4) = (%arg0) to (%arg1) step (%arg2) {
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg1, %arg3) step (%arg2, %arg2) {
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.parallel with two reductions.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32, %i32: i32) {
  %0:2 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32, %i32) -> (f32, i32) {
    scf.reduce(%f32, %i32 : f32, i32) {
    ^bb0(%x: f32, %y: f32):
      %1 = arith.addf %x, %y : f32
      scf.reduce.return %1 : f32
    }, {
    ^bb0(%x: i32, %y: i32):
      scf.reduce.return %y {note} : i32
    } {note}
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: i32) {
// CHECK-NEXT:   %0:2 = scf.parallel (%arg5) = (%arg0) to (%arg1) step (%arg2) init (%arg3, %arg4) -> (f32, i32) {
// CHECK-NEXT:     scf.reduce(%arg3, %arg4 : f32, i32) {
// CHECK-NEXT:     ^bb0(%arg6: f32, %arg7: f32):
// CHECK-NEXT:       %1 = arith.addf %arg6, %arg7 : f32
// CHECK-NEXT:       scf.reduce.return %1 : f32
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0(%arg6: i32, %arg7: i32):
// CHECK-NEXT:       scf.reduce.return %arg7 {note} : i32
// CHECK-NEXT:     } {note}
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.parallel with one reduction.
func.func @f(%lb: index, %ub: index, %step: index, %n: index) {
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%x: index, %y: index):
      scf.reduce.return %x : index
    }
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
// CHECK-NEXT:   %0 = scf.parallel (%arg4) = (%arg0) to (%arg1) step (%arg2) init (%arg3) -> index {
// CHECK-NEXT:     scf.reduce(%arg4 : index) {
// CHECK-NEXT:     ^bb0(%arg5: index, %arg6: index):
// CHECK-NEXT:       scf.reduce.return %arg5 : index
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall over static and dynamic counts.
func.func @f(%n: index) {
  scf.forall (%i, %j) in (4, %n) {
  }
  scf.forall (%i) in (%n) {
    scf.forall.in_parallel {
    }
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   scf.forall (%arg1, %arg2) in (4, %arg0) {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.forall (%arg1) in (%arg0) {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall with bounds and steps.
func.func @f(%lb: index, %ub: index, %step: index) {
  scf.forall (%i, %j) = (%lb, -2) to (16, %ub) step (2, %step) {
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT:   scf.forall (%arg3, %arg4) = (%arg0, -2) to (16, %arg1) step (2, %arg2) {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall from zero in steps of one prints as counts.
func.func @f(%ub: index) {
  scf.forall (%i, %j) = (0, 0) to (8, %ub) step (1, 1) {
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   scf.forall (%arg1, %arg2) in (8, %arg0) {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall with shared outputs.
func.func @f(%tensor_f32: tensor<4xf32>, %dyn_i8: tensor<?xi8>) {
  %0:2 = scf.forall (%i) in (4) shared_outs(%x = %tensor_f32, %y = %dyn_i8) -> (tensor<4xf32>, tensor<?xi8>) {
    scf.forall.in_parallel {
    } {note}
  }
  return
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<?xi8>) {
// CHECK-NEXT:   %0:2 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0, %arg4 = %arg1) -> (tensor<4xf32>, tensor<?xi8>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:     } {note}
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall with one shared output.
func.func @f(%n: index, %tensor_f32: tensor<4xf32>) {
  %0 = scf.forall (%i) = (1) to (%n) step (3) shared_outs(%x = %tensor_f32) -> tensor<4xf32> {
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: tensor<4xf32>) {
// CHECK-NEXT:   %0 = scf.forall (%arg2) = (1) to (%arg0) step (3) shared_outs(%arg3 = %arg1) -> (tensor<4xf32>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall without dimensions.
func.func @f() {
  scf.forall () in () {
  }
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   scf.forall () in () {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall with an empty mapping.
func.func @f() {
  scf.forall (%i) in (2) {
  } {mapping = []}
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   scf.forall (%arg0) in (2) {
// CHECK-NEXT:   } {mapping = []}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// scf.forall prints as counts when its operands are the constants zero and one.
func.func @f(%n: index) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  scf.forall (%i) = (%0) to (%n) step (%1) {
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   scf.forall (%arg1) in (%arg0) {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
