// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

func.func @integer_identities(%x: i32, %y: i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %0 = arith.addi %zero, %x : i32
  %1 = arith.subi %x, %zero : i32
  %2 = arith.subi %x, %x : i32
  %3 = arith.muli %one, %x : i32
  %4 = arith.muli %x, %zero : i32
  %5 = arith.divsi %x, %one : i32
  %6 = arith.divui %x, %one : i32
  %7 = arith.ceildivsi %x, %one : i32
  %8 = arith.ceildivui %x, %one : i32
  %9 = arith.floordivsi %x, %one : i32
  %10 = arith.remsi %x, %one : i32
  %11 = arith.remui %x, %one : i32
  %12 = arith.shli %x, %zero : i32
  %13 = arith.shrsi %x, %zero : i32
  %14 = arith.shrui %x, %zero : i32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14) : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @integer_identities(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: "ext.use"(%arg0, %arg0, %c0_i32, %arg0, %c0_i32, %arg0, %arg0, %arg0, %arg0, %arg0, %c0_i32, %c0_i32, %arg0, %arg0, %arg0) : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @inverse_operations(%x: i32, %y: i32) {
  %diff = arith.subi %x, %y : i32
  %sum = arith.addi %x, %y : i32
  %0 = arith.addi %diff, %y : i32
  %1 = arith.addi %y, %diff : i32
  %2 = arith.subi %sum, %y : i32
  %3 = arith.subi %sum, %x : i32
  %4 = arith.subi %diff, %x : i32
  %exact = arith.muli %x, %y overflow<nsw> : i32
  %5 = arith.divsi %exact, %y : i32
  %6 = arith.divui %exact, %y : i32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6) : (i32, i32, i32, i32, i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @inverse_operations(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.subi %c0_i32, %arg1 : i32
// CHECK-NEXT: %1 = arith.muli %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT: %2 = arith.divui %1, %arg1 : i32
// CHECK-NEXT: "ext.use"(%arg0, %arg0, %arg0, %arg1, %0, %arg0, %2) : (i32, i32, i32, i32, i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @division_rounds(%x: i8) {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  %0 = arith.divsi %a, %b : i8
  %1 = arith.divui %a, %b : i8
  %2 = arith.ceildivsi %a, %b : i8
  %3 = arith.ceildivui %a, %b : i8
  %4 = arith.floordivsi %a, %b : i8
  %5 = arith.remsi %a, %b : i8
  %6 = arith.remui %a, %b : i8
  %7 = arith.shli %a, %b : i8
  %8 = arith.shrsi %a, %b : i8
  %9 = arith.shrui %a, %b : i8
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}
// CHECK-LABEL: @division_rounds(
// CHECK-NEXT: %c-3_i8 = arith.constant -3 : i8
// CHECK-NEXT: %c124_i8 = arith.constant 124 : i8
// CHECK-NEXT: %c125_i8 = arith.constant 125 : i8
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c-28_i8 = arith.constant -28 : i8
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %c62_i8 = arith.constant 62 : i8
// CHECK-NEXT: "ext.use"(%c-3_i8, %c124_i8, %c-3_i8, %c125_i8, %c-4_i8, %c-1_i8, %c1_i8, %c-28_i8, %c-2_i8, %c62_i8) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
// CHECK-NEXT: return

// -----

func.func @undefined_results_stay() {
  %least = arith.constant -128 : i8
  %minus = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %eight = arith.constant 8 : i8
  %0 = arith.divsi %least, %minus : i8
  %1 = arith.divui %least, %zero : i8
  %2 = arith.remsi %least, %zero : i8
  %3 = arith.floordivsi %least, %minus : i8
  %4 = arith.ceildivsi %least, %zero : i8
  %5 = arith.shli %minus, %eight : i8
  "ext.use"(%0, %1, %2, %3, %4, %5) : (i8, i8, i8, i8, i8, i8) -> ()
  return
}
// CHECK-LABEL: @undefined_results_stay(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.divui %c-128_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.remsi %c-128_i8, %c0_i8 : i8
// CHECK-NEXT: %3 = arith.floordivsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %4 = arith.ceildivsi %c-128_i8, %c0_i8 : i8
// CHECK-NEXT: %5 = arith.shli %c-1_i8, %c8_i8 : i8
// CHECK-NEXT: "ext.use"(%0, %1, %2, %3, %4, %5) : (i8, i8, i8, i8, i8, i8) -> ()
// CHECK-NEXT: return

// -----

func.func @wide_integers() {
  %a = arith.constant 170141183460469231731687303715884105727 : i128
  %b = arith.constant 3 : i128
  %0 = arith.muli %a, %b : i128
  %1 = arith.divui %a, %b : i128
  %2:2 = arith.mului_extended %a, %a : i128
  "ext.use"(%0, %1, %2#0, %2#1) : (i128, i128, i128, i128) -> ()
  return
}
// CHECK-LABEL: @wide_integers(
// CHECK-NEXT: %c170141183460469231731687303715884105725_i128 = arith.constant 170141183460469231731687303715884105725 : i128
// CHECK-NEXT: %c56713727820156410577229101238628035242_i128 = arith.constant 56713727820156410577229101238628035242 : i128
// CHECK-NEXT: %c1_i128 = arith.constant 1 : i128
// CHECK-NEXT: %c85070591730234615865843651857942052863_i128 = arith.constant 85070591730234615865843651857942052863 : i128
// CHECK-NEXT: "ext.use"(%c170141183460469231731687303715884105725_i128, %c56713727820156410577229101238628035242_i128, %c1_i128, %c85070591730234615865843651857942052863_i128) : (i128, i128, i128, i128) -> ()
// CHECK-NEXT: return

// -----

func.func @dense_and_splat(%x: tensor<2xi32>) {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %b = arith.constant dense<10> : tensor<2xi32>
  %zero = arith.constant dense<0> : tensor<2xi32>
  %0 = arith.addi %a, %b : tensor<2xi32>
  %1 = arith.muli %b, %b : tensor<2xi32>
  %2 = arith.addi %x, %zero : tensor<2xi32>
  %3 = arith.xori %x, %x : tensor<2xi32>
  %4 = arith.divsi %b, %zero : tensor<2xi32>
  "ext.use"(%0, %1, %2, %3, %4) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> ()
  return
}
// CHECK-LABEL: @dense_and_splat(
// CHECK-NEXT: %cst = arith.constant dense<10> : tensor<2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<0> : tensor<2xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[11, 12]> : tensor<2xi32>
// CHECK-NEXT: %cst_2 = arith.constant dense<100> : tensor<2xi32>
// CHECK-NEXT: %0 = arith.divsi %cst, %cst_0 : tensor<2xi32>
// CHECK-NEXT: "ext.use"(%cst_1, %cst_2, %arg0, %cst_0, %0) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> ()
// CHECK-NEXT: return

// -----

func.func @huge_splat() {
  %a = arith.constant dense<3> : tensor<1000000x1000000xi32>
  %0 = arith.muli %a, %a : tensor<1000000x1000000xi32>
  "ext.use"(%0) : (tensor<1000000x1000000xi32>) -> ()
  return
}
// CHECK-LABEL: @huge_splat(
// CHECK-NEXT: %cst = arith.constant dense<9> : tensor<1000000x1000000xi32>
// CHECK-NEXT: "ext.use"(%cst) : (tensor<1000000x1000000xi32>) -> ()
// CHECK-NEXT: return

// -----

func.func @dynamic_shape_has_no_constant(%x: tensor<?xi32>) {
  %0 = arith.subi %x, %x : tensor<?xi32>
  %1 = arith.cmpi eq, %x, %x : tensor<?xi32>
  "ext.use"(%0, %1) : (tensor<?xi32>, tensor<?xi1>) -> ()
  return
}
// CHECK-LABEL: @dynamic_shape_has_no_constant(
// CHECK-NEXT: %0 = arith.subi %arg0, %arg0 : tensor<?xi32>
// CHECK-NEXT: %1 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi32>
// CHECK-NEXT: "ext.use"(%0, %1) : (tensor<?xi32>, tensor<?xi1>) -> ()
// CHECK-NEXT: return

// -----

func.func @poison_spreads(%x: i32, %c: i1) {
  %p = ub.poison : i32
  %0 = arith.addi %x, %p : i32
  %1 = arith.select %c, %p, %x : i32
  %2 = arith.extsi %p : i32 to i64
  "ext.use"(%0, %1, %2) : (i32, i32, i64) -> ()
  return
}
// CHECK-LABEL: @poison_spreads(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %1 = ub.poison : i64
// CHECK-NEXT: "ext.use"(%0, %arg0, %1) : (i32, i32, i64) -> ()
// CHECK-NEXT: return

// -----

func.func @logic(%x: i32, %y: i32) {
  %zero = arith.constant 0 : i32
  %ones = arith.constant -1 : i32
  %not = arith.xori %x, %ones : i32
  %both = arith.andi %x, %y : i32
  %either = arith.xori %x, %y : i32
  %0 = arith.andi %x, %zero : i32
  %1 = arith.andi %x, %ones : i32
  %2 = arith.andi %x, %not : i32
  %3 = arith.andi %y, %both : i32
  %4 = arith.ori %x, %zero : i32
  %5 = arith.ori %x, %ones : i32
  %6 = arith.ori %not, %x : i32
  %7 = arith.ori %x, %x : i32
  %8 = arith.xori %either, %x : i32
  %9 = arith.xori %y, %either : i32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9) : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @logic(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i32
// CHECK-NEXT: "ext.use"(%c0_i32, %arg0, %c0_i32, %0, %arg0, %c-1_i32, %c-1_i32, %arg0, %arg1, %arg0) : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @extremes(%x: i8) {
  %top = arith.constant 127 : i8
  %bottom = arith.constant -128 : i8
  %ones = arith.constant -1 : i8
  %0 = arith.maxsi %x, %top : i8
  %1 = arith.maxsi %x, %bottom : i8
  %2 = arith.minsi %x, %top : i8
  %3 = arith.minui %x, %ones : i8
  %4 = arith.maxui %x, %x : i8
  %5 = arith.maxui %top, %bottom : i8
  %6 = arith.minsi %top, %bottom : i8
  "ext.use"(%0, %1, %2, %3, %4, %5, %6) : (i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}
// CHECK-LABEL: @extremes(
// CHECK-NEXT: %c127_i8 = arith.constant 127 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: "ext.use"(%c127_i8, %arg0, %arg0, %arg0, %arg0, %c-128_i8, %c-128_i8) : (i8, i8, i8, i8, i8, i8, i8) -> ()
// CHECK-NEXT: return

// -----

func.func @extended(%x: i8, %y: i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %big = arith.constant -100 : i8
  %0:2 = arith.addui_extended %x, %zero : i8, i1
  %1:2 = arith.addui_extended %big, %big : i8, i1
  %2:2 = arith.addui_extended %x, %y : i8, i1
  %3:2 = arith.mulsi_extended %big, %big : i8
  %4:2 = arith.mulsi_extended %x, %one : i8
  %5:2 = arith.mului_extended %x, %one : i8
  %6:2 = arith.mului_extended %x, %y : i8
  %7:2 = arith.mulsi_extended %x, %zero : i8
  "ext.use"(%0#0, %1#0, %2#0, %3#0, %3#1, %4#0, %4#1, %5#0, %5#1, %6#0, %7#1) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  "ext.use"(%0#1, %1#1) : (i1, i1) -> ()
  return
}
// CHECK-LABEL: @extended(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c39_i8 = arith.constant 39 : i8
// CHECK-NEXT: %c16_i8 = arith.constant 16 : i8
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c56_i8 = arith.constant 56 : i8
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.cmpi slt, %arg0, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.extsi %1 : i1 to i8
// CHECK-NEXT: %3 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT: "ext.use"(%arg0, %c56_i8, %0, %c16_i8, %c39_i8, %arg0, %2, %arg0, %c0_i8, %3, %c0_i8) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
// CHECK-NEXT: "ext.use"(%false, %true) : (i1, i1) -> ()
// CHECK-NEXT: return

// -----

func.func @offsets(%x: i32) {
  %a = arith.constant 100 : i32
  %b = arith.constant 7 : i32
  %plus = arith.addi %x, %a : i32
  %minus = arith.subi %x, %a : i32
  %from = arith.subi %a, %x : i32
  %0 = arith.addi %plus, %b : i32
  %1 = arith.addi %minus, %b : i32
  %2 = arith.addi %from, %b : i32
  %3 = arith.subi %plus, %b : i32
  %4 = arith.subi %minus, %b : i32
  %5 = arith.subi %from, %b : i32
  %6 = arith.subi %b, %plus : i32
  %7 = arith.subi %b, %minus : i32
  %8 = arith.subi %b, %from : i32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @offsets(
// CHECK-NEXT: %c93_i32 = arith.constant 93 : i32
// CHECK-NEXT: %c-93_i32 = arith.constant -93 : i32
// CHECK-NEXT: %c107_i32 = arith.constant 107 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %c107_i32 : i32
// CHECK-NEXT: %1 = arith.addi %arg0, %c-93_i32 : i32
// CHECK-NEXT: %2 = arith.subi %c107_i32, %arg0 : i32
// CHECK-NEXT: %3 = arith.addi %arg0, %c93_i32 : i32
// CHECK-NEXT: %4 = arith.subi %arg0, %c107_i32 : i32
// CHECK-NEXT: %5 = arith.subi %c93_i32, %arg0 : i32
// CHECK-NEXT: %6 = arith.subi %c-93_i32, %arg0 : i32
// CHECK-NEXT: %7 = arith.subi %c107_i32, %arg0 : i32
// CHECK-NEXT: %8 = arith.addi %arg0, %c-93_i32 : i32
// CHECK-NEXT: "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @factors(%x: i32, %y: i32) {
  %a = arith.constant 3 : i32
  %minus = arith.constant -1 : i32
  %inner = arith.muli %x, %a overflow<nsw, nuw> : i32
  %0 = arith.muli %inner, %a overflow<nsw> : i32
  %negated = arith.muli %y, %minus : i32
  %1 = arith.addi %x, %negated : i32
  %2 = arith.addi %negated, %x : i32
  "ext.use"(%0, %1, %2) : (i32, i32, i32) -> ()
  return
}
// CHECK-LABEL: @factors(
// CHECK-NEXT: %c9_i32 = arith.constant 9 : i32
// CHECK-NEXT: %0 = arith.muli %arg0, %c9_i32 overflow<nsw> : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: "ext.use"(%0, %1, %2) : (i32, i32, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @float_identities(%x: f32) {
  %zero = arith.constant 0.0 : f32
  %negative_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %inf = arith.constant 0x7F800000 : f32
  %0 = arith.addf %x, %negative_zero : f32
  %1 = arith.addf %x, %zero : f32
  %2 = arith.subf %x, %zero : f32
  %3 = arith.subf %x, %negative_zero : f32
  %4 = arith.mulf %one, %x : f32
  %5 = arith.mulf %x, %zero : f32
  %6 = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  %7 = arith.divf %x, %one : f32
  %8 = arith.maxnumf %x, %nan : f32
  %9 = arith.minimumf %x, %inf : f32
  %10 = arith.maximumf %x, %x : f32
  %11 = arith.minnumf %x, %inf : f32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  return
}
// CHECK-LABEL: @float_identities(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: %1 = arith.subf %arg0, %cst_0 : f32
// CHECK-NEXT: %2 = arith.mulf %arg0, %cst : f32
// CHECK-NEXT: %3 = arith.minnumf %arg0, %cst_1 : f32
// CHECK-NEXT: "ext.use"(%arg0, %0, %arg0, %1, %arg0, %2, %cst, %arg0, %arg0, %arg0, %arg0, %3) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
// CHECK-NEXT: return

// -----

func.func @float_constants() {
  %zero = arith.constant 0.0 : f16
  %negative_zero = arith.negf %zero : f16
  %three = arith.constant 3.0 : f16
  %tenth = arith.constant 0.1 : f16
  %0 = arith.divf %tenth, %three : f16
  %1 = arith.divf %three, %negative_zero : f16
  %2 = arith.divf %zero, %zero : f16
  %3 = arith.remf %three, %tenth : f16
  %4 = arith.minimumf %zero, %negative_zero : f16
  %5 = arith.maximumf %three, %2 : f16
  %6 = arith.minnumf %2, %three : f16
  %7 = arith.subf %three, %three : f16
  %8 = arith.mulf %negative_zero, %three : f16
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (f16, f16, f16, f16, f16, f16, f16, f16, f16) -> ()
  return
}
// CHECK-LABEL: @float_constants(
// CHECK-NEXT: %cst = arith.constant 3.332520e-02 : f16
// CHECK-NEXT: %cst_0 = arith.constant 0xFC00 : f16
// CHECK-NEXT: %cst_1 = arith.constant 0x7E00 : f16
// CHECK-NEXT: %cst_2 = arith.constant 7.324210e-04 : f16
// CHECK-NEXT: %cst_3 = arith.constant -0.000000e+00 : f16
// CHECK-NEXT: %cst_4 = arith.constant 3.000000e+00 : f16
// CHECK-NEXT: %cst_5 = arith.constant 0.000000e+00 : f16
// CHECK-NEXT: "ext.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_1, %cst_4, %cst_5, %cst_3) : (f16, f16, f16, f16, f16, f16, f16, f16, f16) -> ()
// CHECK-NEXT: return

// -----

func.func @negations(%x: f32, %y: f32) {
  %a = arith.negf %x : f32
  %b = arith.negf %y : f32
  %0 = arith.negf %a : f32
  %1 = arith.mulf %a, %b : f32
  %2 = arith.divf %a, %b : f32
  "ext.use"(%0, %1, %2) : (f32, f32, f32) -> ()
  return
}
// CHECK-LABEL: @negations(
// CHECK-NEXT: %0 = arith.mulf %arg0, %arg1 : f32
// CHECK-NEXT: %1 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT: "ext.use"(%arg0, %0, %1) : (f32, f32, f32) -> ()
// CHECK-NEXT: return

// -----

func.func @constant_casts() {
  %byte = arith.constant -3 : i8
  %tenth = arith.constant 0.1 : f64
  %half = arith.constant -2.5 : f32
  %0 = arith.extsi %byte : i8 to i32
  %1 = arith.extui %byte : i8 to i32
  %2 = arith.trunci %byte : i8 to i2
  %3 = arith.sitofp %byte : i8 to f32
  %4 = arith.uitofp %byte : i8 to bf16
  %5 = arith.fptosi %half : f32 to i8
  %6 = arith.fptoui %half : f32 to i8
  %7 = arith.truncf %tenth : f64 to f32
  %8 = arith.truncf %half : f32 to f16
  %9 = arith.extf %half : f32 to f64
  %10 = arith.index_cast %byte : i8 to index
  %11 = arith.index_castui %byte : i8 to index
  %12 = arith.bitcast %half : f32 to i32
  %13 = arith.bitcast %byte : i8 to f8E5M2
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13) : (i32, i32, i2, f32, bf16, i8, i8, f32, f16, f64, index, index, i32, f8E5M2) -> ()
  return
}
// CHECK-LABEL: @constant_casts(
// CHECK-NEXT: %cst = arith.constant 0xFD : f8E5M2
// CHECK-NEXT: %c-1071644672_i32 = arith.constant -1071644672 : i32
// CHECK-NEXT: %c253 = arith.constant 253 : index
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %cst_0 = arith.constant -2.500000e+00 : f64
// CHECK-NEXT: %cst_1 = arith.constant -2.500000e+00 : f16
// CHECK-NEXT: %cst_2 = arith.constant 1.000000e-01 : f64
// CHECK-NEXT: %cst_3 = arith.constant -2.500000e+00 : f32
// CHECK-NEXT: %c-3_i32 = arith.constant -3 : i32
// CHECK-NEXT: %c253_i32 = arith.constant 253 : i32
// CHECK-NEXT: %c1_i2 = arith.constant 1 : i2
// CHECK-NEXT: %cst_4 = arith.constant -3.000000e+00 : f32
// CHECK-NEXT: %cst_5 = arith.constant 2.530000e+02 : bf16
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %0 = arith.fptoui %cst_3 : f32 to i8
// CHECK-NEXT: %1 = arith.truncf %cst_2 : f64 to f32
// CHECK-NEXT: "ext.use"(%c-3_i32, %c253_i32, %c1_i2, %cst_4, %cst_5, %c-2_i8, %0, %1, %cst_1, %cst_0, %c-3, %c253, %c-1071644672_i32, %cst) : (i32, i32, i2, f32, bf16, i8, i8, f32, f16, f64, index, index, i32, f8E5M2) -> ()
// CHECK-NEXT: return

// -----

func.func @integer_cast_chains(%x: i8, %y: i64) {
  %signed = arith.extsi %x : i8 to i32
  %unsigned = arith.extui %x : i8 to i32
  %short = arith.trunci %y : i64 to i32
  %0 = arith.extsi %signed : i32 to i64
  %1 = arith.extsi %unsigned : i32 to i64
  %2 = arith.extui %signed : i32 to i64
  %3 = arith.trunci %signed : i32 to i8
  %4 = arith.trunci %signed : i32 to i4
  %5 = arith.trunci %unsigned : i32 to i16
  %6 = arith.trunci %short : i32 to i8
  %amount = arith.constant 32 : i64
  %shifted = arith.shrsi %y, %amount : i64
  %7 = arith.trunci %shifted : i64 to i32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (i64, i64, i64, i8, i4, i16, i8, i32) -> ()
  return
}
// CHECK-LABEL: @integer_cast_chains(
// CHECK-NEXT: %c32_i64 = arith.constant 32 : i64
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extsi %arg0 : i8 to i64
// CHECK-NEXT: %2 = arith.extui %arg0 : i8 to i64
// CHECK-NEXT: %3 = arith.extui %0 : i32 to i64
// CHECK-NEXT: %4 = arith.trunci %arg0 : i8 to i4
// CHECK-NEXT: %5 = arith.extui %arg0 : i8 to i16
// CHECK-NEXT: %6 = arith.trunci %arg1 : i64 to i8
// CHECK-NEXT: %7 = arith.shrui %arg1, %c32_i64 : i64
// CHECK-NEXT: %8 = arith.trunci %7 : i64 to i32
// CHECK-NEXT: "ext.use"(%1, %2, %3, %arg0, %4, %5, %6, %8) : (i64, i64, i64, i8, i4, i16, i8, i32) -> ()
// CHECK-NEXT: return

// -----

func.func @index_and_bit_casts(%x: i32, %i: index, %h: f16) {
  %there = arith.index_cast %x : i32 to index
  %0 = arith.index_cast %there : index to i32
  %wide = arith.extui %x : i32 to i64
  %1 = arith.index_castui %wide : i64 to index
  %2 = arith.index_cast %wide : i64 to index
  %bits = arith.bitcast %h : f16 to i16
  %3 = arith.bitcast %bits : i16 to bf16
  %4 = arith.bitcast %bits : i16 to f16
  "ext.use"(%0, %1, %2, %3, %4) : (i32, index, index, bf16, f16) -> ()
  return
}
// CHECK-LABEL: @index_and_bit_casts(
// CHECK-NEXT: %0 = arith.extui %arg0 : i32 to i64
// CHECK-NEXT: %1 = arith.index_castui %arg0 : i32 to index
// CHECK-NEXT: %2 = arith.index_cast %0 : i64 to index
// CHECK-NEXT: %3 = arith.bitcast %arg2 : f16 to bf16
// CHECK-NEXT: "ext.use"(%arg0, %1, %2, %3, %arg2) : (i32, index, index, bf16, f16) -> ()
// CHECK-NEXT: return

// -----

func.func @float_cast_chains(%x: f32, %n: i32) {
  %wide = arith.extf %x : f32 to f64
  %0 = arith.truncf %wide : f64 to f32
  %1 = arith.truncf %wide : f64 to f16
  %exact = arith.sitofp %n : i32 to f64
  %2 = arith.truncf %exact : f64 to f32
  %loose = arith.truncf %x fastmath<contract> : f32 to bf16
  %3 = arith.extf %loose fastmath<contract> : bf16 to f32
  %4 = arith.extf %loose : bf16 to f32
  "ext.use"(%0, %1, %2, %3, %4) : (f32, f16, f32, f32, f32) -> ()
  return
}
// CHECK-LABEL: @float_cast_chains(
// CHECK-NEXT: %0 = arith.truncf %arg0 : f32 to f16
// CHECK-NEXT: %1 = arith.sitofp %arg1 : i32 to f32
// CHECK-NEXT: %2 = arith.truncf %arg0 fastmath<contract> : f32 to bf16
// CHECK-NEXT: %3 = arith.extf %2 : bf16 to f32
// CHECK-NEXT: "ext.use"(%arg0, %0, %1, %arg0, %3) : (f32, f16, f32, f32, f32) -> ()
// CHECK-NEXT: return

// -----

func.func @narrow_logic(%x: i8, %y: i8) {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %c = arith.extui %y : i8 to i32
  %0 = arith.andi %a, %b : i32
  %1 = arith.xori %a, %c : i32
  %2 = arith.cmpi ne, %a, %b : i32
  %3 = arith.cmpi ult, %a, %b : i32
  "ext.use"(%0, %1, %2, %3) : (i32, i32, i1, i1) -> ()
  return
}
// CHECK-LABEL: @narrow_logic(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extsi %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %3 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: %4 = arith.extsi %3 : i8 to i32
// CHECK-NEXT: %5 = arith.xori %0, %2 : i32
// CHECK-NEXT: %6 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: %7 = arith.cmpi ult, %0, %1 : i32
// CHECK-NEXT: "ext.use"(%4, %5, %6, %7) : (i32, i32, i1, i1) -> ()
// CHECK-NEXT: return

// -----

func.func @comparisons(%x: i32, %flag: i1, %f: f32) {
  %zero = arith.constant 0 : i32
  %minus = arith.constant -1 : i32
  %true = arith.constant true
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.cmpi sle, %x, %x : i32
  %1 = arith.cmpi ult, %minus, %zero : i32
  %2 = arith.cmpi slt, %zero, %x : i32
  %wide = arith.extui %flag : i1 to i32
  %3 = arith.cmpi ne, %wide, %zero : i32
  %4 = arith.cmpi eq, %flag, %true : i1
  %5 = arith.xori %2, %true : i1
  %6 = arith.cmpf olt, %f, %nan : f32
  %7 = arith.cmpf une, %nan, %f : f32
  %8 = arith.cmpf oeq, %f, %f : f32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
  return
}
// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
// CHECK-NEXT: %1 = arith.cmpi sle, %arg0, %c0_i32 : i32
// CHECK-NEXT: %2 = arith.cmpf oeq, %arg2, %arg2 : f32
// CHECK-NEXT: "ext.use"(%true, %false, %0, %arg1, %arg1, %1, %false, %true, %2) : (i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
// CHECK-NEXT: return

// -----

func.func @compare_converted_integer(%x: i8, %n: i32) {
  %s = arith.sitofp %x : i8 to f32
  %u = arith.uitofp %x : i8 to f32
  %rounded = arith.sitofp %n : i32 to f32
  %whole = arith.constant 4.0 : f32
  %part = arith.constant -4.5 : f32
  %far = arith.constant 1.0e9 : f32
  %0 = arith.cmpf ole, %s, %whole : f32
  %1 = arith.cmpf ole, %s, %part : f32
  %2 = arith.cmpf ugt, %s, %part : f32
  %3 = arith.cmpf oeq, %s, %part : f32
  %4 = arith.cmpf ogt, %u, %part : f32
  %5 = arith.cmpf olt, %s, %far : f32
  %6 = arith.cmpf one, %u, %whole : f32
  %7 = arith.cmpf olt, %rounded, %whole : f32
  %8 = arith.cmpf olt, %rounded, %far : f32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
  return
}
// CHECK-LABEL: @compare_converted_integer(
// CHECK-NEXT: %c4_i32 = arith.constant 4 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %cst = arith.constant 1.000000e+09 : f32
// CHECK-NEXT: %0 = arith.sitofp %arg1 : i32 to f32
// CHECK-NEXT: %1 = arith.cmpi sle, %arg0, %c4_i8 : i8
// CHECK-NEXT: %2 = arith.cmpi slt, %arg0, %c-4_i8 : i8
// CHECK-NEXT: %3 = arith.cmpi sge, %arg0, %c-4_i8 : i8
// CHECK-NEXT: %4 = arith.cmpi ne, %arg0, %c4_i8 : i8
// CHECK-NEXT: %5 = arith.cmpi slt, %arg1, %c4_i32 : i32
// CHECK-NEXT: %6 = arith.cmpf olt, %0, %cst : f32
// CHECK-NEXT: "ext.use"(%1, %2, %3, %false, %true, %true, %4, %5, %6) : (i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()
// CHECK-NEXT: return

// -----

func.func @choices(%c: i1, %x: i32, %y: i32, %z: i32) {
  %true = arith.constant true
  %false = arith.constant false
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %not = arith.xori %c, %true : i1
  %same = arith.cmpi eq, %x, %y : i32
  %inner = arith.select %c, %x, %y : i32
  %0 = arith.select %false, %x, %y : i32
  %1 = arith.select %c, %x, %x : i32
  %2 = arith.select %same, %x, %y : i32
  %3 = arith.select %not, %x, %z : i32
  %4 = arith.select %c, %inner, %z : i32
  %5 = arith.select %c, %z, %inner : i32
  %6 = arith.select %c, %one, %zero : i32
  %7 = arith.select %c, %zero, %one : i32
  %8 = arith.select %c, %true, %false : i1
  %9 = arith.select %c, %false, %true : i1
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (i32, i32, i32, i32, i32, i32, i32, i32) -> ()
  "ext.use"(%8, %9) : (i1, i1) -> ()
  return
}
// CHECK-LABEL: @choices(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.select %arg0, %arg3, %arg1 : i32
// CHECK-NEXT: %1 = arith.select %arg0, %arg1, %arg3 : i32
// CHECK-NEXT: %2 = arith.select %arg0, %arg3, %arg2 : i32
// CHECK-NEXT: %3 = arith.extui %arg0 : i1 to i32
// CHECK-NEXT: %4 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %5 = arith.extui %4 : i1 to i32
// CHECK-NEXT: %6 = arith.xori %arg0, %true : i1
// CHECK-NEXT: "ext.use"(%arg2, %arg1, %arg2, %0, %1, %2, %3, %5) : (i32, i32, i32, i32, i32, i32, i32, i32) -> ()
// CHECK-NEXT: "ext.use"(%arg0, %6) : (i1, i1) -> ()
// CHECK-NEXT: return

// -----

func.func @choice_of_elements() {
  %c = arith.constant dense<[true, false]> : vector<2xi1>
  %a = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %b = arith.constant dense<9.0> : vector<2xf32>
  %0 = arith.select %c, %a, %b : vector<2xi1>, vector<2xf32>
  "ext.use"(%0) : (vector<2xf32>) -> ()
  return
}
// CHECK-LABEL: @choice_of_elements(
// CHECK-NEXT: %cst = arith.constant dense<[1.000000e+00, 9.000000e+00]> : vector<2xf32>
// CHECK-NEXT: "ext.use"(%cst) : (vector<2xf32>) -> ()
// CHECK-NEXT: return

// -----

// mlir-opt keeps the promise, which x = -100 would then break.
func.func @combined_constant_overflows(%x: i8) {
  %a = arith.constant 100 : i8
  %inner = arith.addi %x, %a overflow<nsw> : i8
  %0 = arith.addi %inner, %a overflow<nsw> : i8
  "ext.use"(%0) : (i8) -> ()
  return
}
// CHECK-LABEL: @combined_constant_overflows(
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-56_i8 : i8
// CHECK-NEXT: "ext.use"(%0) : (i8) -> ()
// CHECK-NEXT: return

// -----

// mlir-opt drops these casts, although they lose bits.
func.func @lossy_casts_stay(%i: index, %n: i64) {
  %byte = arith.index_cast %i : index to i8
  %0 = arith.index_cast %byte : i8 to index
  %rounded = arith.sitofp %n : i64 to f64
  %1 = arith.truncf %rounded : f64 to f32
  "ext.use"(%0, %1) : (index, f32) -> ()
  return
}
// CHECK-LABEL: @lossy_casts_stay(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i8
// CHECK-NEXT: %1 = arith.index_cast %0 : i8 to index
// CHECK-NEXT: %2 = arith.sitofp %arg1 : i64 to f64
// CHECK-NEXT: %3 = arith.truncf %2 : f64 to f32
// CHECK-NEXT: "ext.use"(%1, %3) : (index, f32) -> ()
// CHECK-NEXT: return
