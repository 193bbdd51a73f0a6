// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

func.func @constant_condition(%x: i32) {
  %false = arith.constant false
  %0 = scf.if %false -> i32 {
    %a = "ext.a"() : () -> i32
    scf.yield %a : i32
  } else {
    %b = "ext.b"() : () -> i32
    scf.yield %b : i32
  }
  scf.if %false {
    "ext.use"(%x) : (i32) -> ()
  }
  "ext.use"(%0) : (i32) -> ()
  return
}
// CHECK-LABEL: @constant_condition(
// CHECK-NEXT: %0 = "ext.b"() : () -> i32
// CHECK-NEXT: "ext.use"(%0) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @negated_condition(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    "ext.a"() : () -> ()
  } else {
    "ext.b"(%c) : (i1) -> ()
  }
  return
}
// CHECK-LABEL: @negated_condition(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: "ext.b"(%true) : (i1) -> ()
// CHECK-NEXT: } else {
// CHECK-NEXT: "ext.a"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @outer_values_and_empty_else(%c: i1, %x: i32, %y: i32) {
  %0:4 = scf.if %c -> (i32, i32, i32, i32) {
    %a = "ext.a"() : () -> i32
    scf.yield %x, %a, %x, %a : i32, i32, i32, i32
  } else {
    scf.yield %y, %y, %x, %x : i32, i32, i32, i32
  }
  "ext.use"(%0#0, %0#1, %0#2) : (i32, i32, i32) -> ()
  %1 = scf.if %c -> i32 {
    %a = "ext.a"() : () -> i32
    scf.yield %a : i32
  } else {
    scf.yield %y : i32
  }
  return
}
// CHECK-LABEL: @outer_values_and_empty_else(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT: %1 = scf.if %arg0 -> (i32) {
// CHECK-NEXT: %2 = "ext.a"() : () -> i32
// CHECK-NEXT: scf.yield %2 : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%0, %1, %arg1) : (i32, i32, i32) -> ()
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: %2 = "ext.a"() : () -> i32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @adjacent_tests(%c: i1, %x: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %0 = scf.if %c -> i32 {
    %a = "ext.a"() : () -> i32
    scf.yield %a : i32
  } else {
    scf.yield %x : i32
  }
  %1 = scf.if %c -> i32 {
    %b = "ext.b"(%0) : (i32) -> i32
    scf.yield %b : i32
  } else {
    %d = "ext.d"(%0) : (i32) -> i32
    scf.yield %d : i32
  }
  scf.if %not {
    "ext.use"(%1) : (i32) -> ()
  }
  "ext.use"(%0, %1) : (i32, i32) -> ()
  return
}
// CHECK-LABEL: @adjacent_tests(
// CHECK-NEXT: %0:2 = scf.if %arg0 -> (i32, i32) {
// CHECK-NEXT: %1 = "ext.a"() : () -> i32
// CHECK-NEXT: %2 = "ext.b"(%1) : (i32) -> i32
// CHECK-NEXT: scf.yield %1, %2 : i32, i32
// CHECK-NEXT: } else {
// CHECK-NEXT: %1 = "ext.d"(%arg1) : (i32) -> i32
// CHECK-NEXT: "ext.use"(%1) : (i32) -> ()
// CHECK-NEXT: scf.yield %arg1, %1 : i32, i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%0#0, %0#1) : (i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @nested_tests(%c: i1, %d: i1, %x: i32, %y: i32) {
  %0:2 = scf.if %c -> (i32, i32) {
    %inner = scf.if %d -> i32 {
      %a = "ext.a"() : () -> i32
      scf.yield %a : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %inner, %y : i32, i32
  } else {
    scf.yield %x, %x : i32, i32
  }
  "ext.use"(%0#0, %0#1) : (i32, i32) -> ()
  return
}
// CHECK-LABEL: @nested_tests(
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i1
// CHECK-NEXT: %1 = arith.select %arg0, %arg3, %arg2 : i32
// CHECK-NEXT: %2 = scf.if %0 -> (i32) {
// CHECK-NEXT: %3 = "ext.a"() : () -> i32
// CHECK-NEXT: scf.yield %3 : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%2, %1) : (i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @constant_case(%x: i32) {
  %two = arith.constant 2 : index
  %0 = scf.index_switch %two -> i32
  case 2 {
    %a = "ext.a"() : () -> i32
    scf.yield %a : i32
  }
  default {
    scf.yield %x : i32
  }
  "ext.use"(%0) : (i32) -> ()
  return
}
// CHECK-LABEL: @constant_case(
// CHECK-NEXT: %0 = "ext.a"() : () -> i32
// CHECK-NEXT: "ext.use"(%0) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @regions_are_inlined(%c: i1, %x: i32) {
  %0 = scf.execute_region -> i32 {
    %a = "ext.a"() : () -> i32
    scf.yield %a : i32
  }
  %1 = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
^a:
    %b = "ext.b"() : () -> i32
    scf.yield %b : i32
^b:
    scf.yield %x : i32
  }
  %2:2 = scf.execute_region -> (i32, i32) no_inline {
    %d = "ext.d"() : () -> i32
    scf.yield %d, %x : i32, i32
  }
  "ext.use"(%0, %1, %2#0, %2#1) : (i32, i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @regions_are_inlined(
// CHECK-NEXT: %0 = "ext.a"() : () -> i32
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %1 = "ext.b"() : () -> i32
// CHECK-NEXT: cf.br ^bb2(%1 : i32)
// CHECK-NEXT: ^bb2(%2: i32):
// CHECK-NEXT: %3 = scf.execute_region -> i32 no_inline {
// CHECK-NEXT: %4 = "ext.d"() : () -> i32
// CHECK-NEXT: scf.yield %4 : i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%0, %2, %3, %arg1) : (i32, i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @trivial_loops(%n: index, %x: i32, %y: i32) {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %eight = arith.constant 8 : index
  %0 = scf.for %i = %n to %n step %four iter_args(%a = %x) -> i32 {
    %b = "ext.never"(%a) : (i32) -> i32
    scf.yield %b : i32
  }
  %1 = scf.for %i = %zero to %four step %eight iter_args(%a = %x) -> i32 {
    %b = "ext.once"(%i, %a) : (index, i32) -> i32
    scf.yield %b : i32
  }
  %2 = scf.for %i = %zero to %eight step %four iter_args(%a = %x) -> i32 {
    scf.yield %y : i32
  }
  %3 = scf.for %i = %zero to %n step %four iter_args(%a = %x) -> i32 {
    scf.yield %y : i32
  }
  %end = arith.addi %n, %four overflow<nsw> : index
  scf.for %i = %n to %end step %four {
    "ext.use"(%i) : (index) -> ()
  }
  "ext.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @trivial_loops(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = "ext.once"(%c0, %arg1) : (index, i32) -> i32
// CHECK-NEXT: %1 = scf.for %arg3 = %c0 to %arg0 step %c4 iter_args(%arg4 = %arg1) -> (i32) {
// CHECK-NEXT: scf.yield %arg2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%arg0) : (index) -> ()
// CHECK-NEXT: "ext.use"(%arg1, %0, %arg2, %1) : (i32, i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @unsigned_bounds() {
  %one = arith.constant 1 : i8
  %large = arith.constant -56 : i8
  scf.for unsigned %i = %one to %large step %one : i8 {
    "ext.often"() : () -> ()
  }
  scf.for %i = %one to %large step %one : i8 {
    "ext.never"() : () -> ()
  }
  return
}
// CHECK-LABEL: @unsigned_bounds(
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: scf.for unsigned %arg0 = %c1_i8 to %c-56_i8 step %c1_i8  : i8 {
// CHECK-NEXT: "ext.often"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @carried_values(%n: index, %x: i32, %y: i32) {
  %0:4 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x, %c = %x, %d = %y) -> (i32, i32, i32, i32) {
    scf.yield %a, %b, %c, %d : i32, i32, i32, i32
  }
  %one = arith.constant 1 : index
  %1:4 = scf.for %i = %one to %n step %one iter_args(%same = %x, %twin = %y, %other = %y, %unused = %x) -> (i32, i32, i32, i32) {
    %next = "ext.step"(%same, %twin, %other) : (i32, i32, i32) -> i32
    scf.yield %same, %next, %next, %next : i32, i32, i32, i32
  }
  "ext.use"(%1#0, %1#1, %1#2) : (i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @carried_values(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = scf.for %arg3 = %c1 to %arg0 step %c1 iter_args(%arg4 = %arg2) -> (i32) {
// CHECK-NEXT: %1 = "ext.step"(%arg1, %arg4, %arg4) : (i32, i32, i32) -> i32
// CHECK-NEXT: scf.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%arg1, %0, %0) : (i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @condition_holds_in_body(%x: i32, %limit: i32) {
  %0:2 = scf.while (%a = %x) : (i32) -> (i32, i1) {
    %less = arith.cmpi slt, %a, %limit : i32
    scf.condition(%less) %a, %less : i32, i1
  } do {
^bb0(%b: i32, %was_less: i1):
    %again = arith.cmpi sge, %b, %limit : i32
    %next = "ext.step"(%b, %was_less, %again) : (i32, i1, i1) -> i32
    scf.yield %next : i32
  }
  "ext.use"(%0#0) : (i32) -> ()
  return
}
// CHECK-LABEL: @condition_holds_in_body(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
// CHECK-NEXT: %1 = arith.cmpi slt, %arg2, %arg1 : i32
// CHECK-NEXT: scf.condition(%1) %arg2 : i32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i32):
// CHECK-NEXT: %1 = "ext.step"(%arg2, %true, %false) : (i32, i1, i1) -> i32
// CHECK-NEXT: scf.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%0) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @values_in_order(%x: i32, %y: f32) {
  %0:2 = scf.while (%a = %x, %b = %y) : (i32, f32) -> (f32, i32) {
    %more = "ext.test"(%a, %b) : (i32, f32) -> i1
    scf.condition(%more) %b, %a : f32, i32
  } do {
^bb0(%b: f32, %a: i32):
    %next:2 = "ext.step"(%a, %b) : (i32, f32) -> (i32, f32)
    scf.yield %next#0, %next#1 : i32, f32
  }
  "ext.use"(%0#0, %0#1) : (f32, i32) -> ()
  return
}
// CHECK-LABEL: @values_in_order(
// CHECK-NEXT: %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, f32) -> (i32, f32) {
// CHECK-NEXT: %1 = "ext.test"(%arg2, %arg3) : (i32, f32) -> i1
// CHECK-NEXT: scf.condition(%1) %arg2, %arg3 : i32, f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i32, %arg3: f32):
// CHECK-NEXT: %1:2 = "ext.step"(%arg2, %arg3) : (i32, f32) -> (i32, f32)
// CHECK-NEXT: scf.yield %1#0, %1#1 : i32, f32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%0#1, %0#0) : (f32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @final_test_joins_body(%x: i32, %y: i32) {
  %0:2 = scf.while (%a = %x) : (i32) -> (i32, i32) {
    %more = "ext.test"(%a) : (i32) -> i1
    %b = "ext.b"(%a) : (i32) -> i32
    %chosen = scf.if %more -> i32 {
      %c = "ext.c"(%b) : (i32) -> i32
      scf.yield %c : i32
    } else {
      scf.yield %y : i32
    }
    scf.condition(%more) %chosen, %a : i32, i32
  } do {
^bb0(%p: i32, %q: i32):
    %next = "ext.step"(%p, %q) : (i32, i32) -> i32
    scf.yield %next : i32
  }
  "ext.use"(%0#0) : (i32) -> ()
  return
}
// CHECK-LABEL: @final_test_joins_body(
// CHECK-NEXT: %0:2 = scf.while (%arg2 = %arg0) : (i32) -> (i32, i32) {
// CHECK-NEXT: %1 = "ext.test"(%arg2) : (i32) -> i1
// CHECK-NEXT: %2 = "ext.b"(%arg2) : (i32) -> i32
// CHECK-NEXT: scf.condition(%1) %arg2, %2 : i32, i32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i32, %arg3: i32):
// CHECK-NEXT: %1 = "ext.c"(%arg3) : (i32) -> i32
// CHECK-NEXT: %2 = "ext.step"(%1, %arg2) : (i32, i32) -> i32
// CHECK-NEXT: scf.yield %2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%arg1) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @parallel_dimensions(%n: index, %x: f32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i, %j) = (%zero, %zero) to (%one, %n) step (%one, %one) {
    "ext.use"(%i, %j) : (index, index) -> ()
  }
  scf.parallel (%i, %j) = (%zero, %zero) to (%zero, %n) step (%one, %one) {
    "ext.never"() : () -> ()
  }
  %0 = scf.parallel (%i) = (%zero) to (%one) step (%one) init (%x) -> f32 {
    %a = "ext.once"(%i) : (index) -> f32
    scf.reduce(%a : f32) {
    ^bb0(%p: f32, %q: f32):
      %difference = arith.subf %p, %q : f32
      scf.reduce.return %difference : f32
    }
  }
  "ext.use"(%0) : (f32) -> ()
  return
}
// CHECK-LABEL: @parallel_dimensions(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg2) = (%c0) to (%arg0) step (%c1) {
// CHECK-NEXT: "ext.use"(%c0, %arg2) : (index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: %0 = "ext.once"(%c0) : (index) -> f32
// CHECK-NEXT: %1 = arith.subf %arg1, %0 : f32
// CHECK-NEXT: "ext.use"(%1) : (f32) -> ()
// CHECK-NEXT: return

// -----

func.func @nested_parallel_loops(%m: index, %n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%m) step (%one) {
    scf.parallel (%j) = (%zero) to (%n) step (%one) {
      scf.parallel (%k) = (%zero) to (%j) step (%one) {
        "ext.use"(%i, %j, %k) : (index, index, index) -> ()
      }
    }
  }
  return
}
// CHECK-LABEL: @nested_parallel_loops(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%arg0, %arg1) step (%c1, %c1) {
// CHECK-NEXT: scf.parallel (%arg4) = (%c0) to (%arg3) step (%c1) {
// CHECK-NEXT: "ext.use"(%arg2, %arg3, %arg4) : (index, index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @forall_dimensions(%n: index, %t: tensor<4xf32>) {
  %one = arith.constant 1 : index
  %four = arith.constant 4 : index
  %0 = scf.forall (%i, %j, %k) in (%n, %one, %four) shared_outs(%unwritten = %t) -> tensor<4xf32> {
    "ext.use"(%i, %j, %k, %unwritten) : (index, index, index, tensor<4xf32>) -> ()
  }
  scf.forall (%i) in (0) {
    "ext.never"() : () -> ()
  }
  scf.forall (%i) = (3) to (4) step (2) {
    "ext.use"(%i) : (index) -> ()
  }
  "ext.use"(%0) : (tensor<4xf32>) -> ()
  return
}
// CHECK-LABEL: @forall_dimensions(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: scf.forall (%arg2, %arg3) in (%arg0, 4) {
// CHECK-NEXT: "ext.use"(%arg2, %c0, %arg3, %arg1) : (index, index, index, tensor<4xf32>) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"(%c3) : (index) -> ()
// CHECK-NEXT: "ext.use"(%arg1) : (tensor<4xf32>) -> ()
// CHECK-NEXT: return

// -----

func.func @forall_outputs(%n: index, %t: tensor<4xf32>, %s: tensor<1xf32>) {
  %0:2 = scf.forall (%i) in (%n) shared_outs(%used = %t, %unused = %t) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %used[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %s into %unused[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  %1 = scf.forall (%i) = (2) to (3) step (1) shared_outs(%only = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %only[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  "ext.use"(%0#0, %1) : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}
// CHECK-LABEL: @forall_outputs(
// CHECK-NEXT: %0 = scf.forall (%arg3) in (%arg0) shared_outs(%arg4 = %arg1) -> (tensor<4xf32>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %arg1[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT: "ext.use"(%0, %inserted_slice) : (tensor<4xf32>, tensor<4xf32>) -> ()
// CHECK-NEXT: return
