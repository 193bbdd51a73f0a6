// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

func.func @true_assertion(%c: i1) {
  %true = arith.constant true
  cf.assert %true, "never"
  cf.assert %c, "perhaps"
  return
}
// CHECK-LABEL: @true_assertion(
// CHECK-NEXT: cf.assert %arg0, "perhaps"
// CHECK-NEXT: return

// -----

func.func @chain_of_blocks(%x: i32) {
  cf.br ^a(%x : i32)
^unreachable:
  %self = arith.addi %self, %self : i32
  cf.br ^a(%self : i32)
^a(%y: i32):
  "ext.use"(%y) : (i32) -> ()
  cf.br ^b
^b:
  return
}
// CHECK-LABEL: @chain_of_blocks(
// CHECK-NEXT: "ext.use"(%arg0) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @empty_blocks_are_skipped(%c: i1, %d: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^through(%x : i32), ^other
^other:
  "ext.use"(%y) : (i32) -> ()
  cf.br ^through(%y : i32)
^through(%z: i32):
  cf.br ^end(%z, %x : i32, i32)
^end(%a: i32, %b: i32):
  "ext.use"(%a, %b) : (i32, i32) -> ()
  cf.cond_br %d, ^end(%b, %a : i32, i32), ^exit
^exit:
  return
}
// CHECK-LABEL: @empty_blocks_are_skipped(
// CHECK-NEXT: cf.cond_br %arg0, ^bb2(%arg2, %arg2 : i32, i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "ext.use"(%arg3) : (i32) -> ()
// CHECK-NEXT: cf.br ^bb2(%arg3, %arg2 : i32, i32)
// CHECK-NEXT: ^bb2(%0: i32, %1: i32):
// CHECK-NEXT: "ext.use"(%0, %1) : (i32, i32) -> ()
// CHECK-NEXT: cf.cond_br %arg1, ^bb2(%1, %0 : i32, i32), ^bb3
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: return

// -----

func.func @ring_of_empty_blocks(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}
// CHECK-LABEL: @ring_of_empty_blocks(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb1

// -----

func.func @constant_condition(%x: i32, %y: i32) {
  %false = arith.constant false
  cf.cond_br %false, ^a, ^b
^a:
  "ext.use"(%x) : (i32) -> ()
  return
^b:
  "ext.use"(%y) : (i32) -> ()
  return
}
// CHECK-LABEL: @constant_condition(
// CHECK-NEXT: "ext.use"(%arg1) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @both_ways_lead_to_one_block(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^a(%x, %x : i32, i32), ^a(%y, %x : i32, i32)
^a(%p: i32, %q: i32):
  "ext.use"(%p, %q) : (i32, i32) -> ()
  return
}
// CHECK-LABEL: @both_ways_lead_to_one_block(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT: "ext.use"(%0, %arg1) : (i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @known_condition(%c: i1, %x: i32) {
  cf.cond_br %c, ^yes, ^no
^yes:
  "ext.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^again, ^never
^no:
  "ext.use"(%c) : (i1) -> ()
  return
^again:
  "ext.use"(%x) : (i32) -> ()
  return
^never:
  "ext.never"() : () -> ()
  return
}
// CHECK-LABEL: @known_condition(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "ext.use"(%true) : (i1) -> ()
// CHECK-NEXT: "ext.use"(%arg1) : (i32) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: "ext.use"(%false) : (i1) -> ()
// CHECK-NEXT: return

// -----

func.func @unreachable_way(%c: i1, %x: i32) {
  cf.cond_br %c, ^never, ^always
^never:
  ub.unreachable
^always:
  "ext.use"(%x) : (i32) -> ()
  return
}
// CHECK-LABEL: @unreachable_way(
// CHECK-NEXT: "ext.use"(%arg1) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @unused_cycle(%c: i1, %x: i32) {
  cf.br ^loop(%x, %x : i32, i32)
^loop(%unused: i32, %used: i32):
  %next = arith.addi %unused, %used : i32
  %more = "ext.step"(%used) : (i32) -> i32
  cf.cond_br %c, ^loop(%next, %more : i32, i32), ^exit
^exit:
  return
}
// CHECK-LABEL: @unused_cycle(
// CHECK-NEXT: cf.br ^bb1(%arg1 : i32)
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT: %1 = "ext.step"(%0) : (i32) -> i32
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%1 : i32), ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return

// -----

func.func @constant_switch(%x: i32, %y: i32) {
  %flag = arith.constant 2 : i32
  cf.switch %flag : i32, [default: ^a(%x : i32), 1: ^a(%x : i32), 2: ^a(%y : i32)]
^a(%z: i32):
  "ext.use"(%z) : (i32) -> ()
  return
}
// CHECK-LABEL: @constant_switch(
// CHECK-NEXT: "ext.use"(%arg1) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @needless_cases(%flag: i32, %x: i32, %y: i32) {
  cf.switch %flag : i32, [default: ^a(%x : i32), 1: ^a(%x : i32), 2: ^a(%y : i32), 3: ^through]
^through:
  cf.br ^a(%flag : i32)
^a(%z: i32):
  "ext.use"(%z) : (i32) -> ()
  return
}
// CHECK-LABEL: @needless_cases(
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb1(%arg1 : i32),
// CHECK-NEXT: 2: ^bb1(%arg2 : i32),
// CHECK-NEXT: 3: ^bb1(%arg0 : i32)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT: "ext.use"(%0) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @switch_after_switch(%flag: i32) {
  cf.switch %flag : i32, [default: ^other, 1: ^one]
^one:
  "ext.one"() : () -> ()
  cf.switch %flag : i32, [default: ^b, 1: ^a]
^other:
  "ext.other"() : () -> ()
  cf.switch %flag : i32, [default: ^b, 1: ^a, 2: ^c]
^a:
  "ext.a"() : () -> ()
  return
^b:
  "ext.b"() : () -> ()
  return
^c:
  "ext.c"() : () -> ()
  return
}
// CHECK-LABEL: @switch_after_switch(
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb2,
// CHECK-NEXT: 1: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "ext.one"() : () -> ()
// CHECK-NEXT: "ext.a"() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: "ext.other"() : () -> ()
// CHECK-NEXT: cf.switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb3,
// CHECK-NEXT: 2: ^bb4
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: "ext.b"() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: "ext.c"() : () -> ()
// CHECK-NEXT: return
