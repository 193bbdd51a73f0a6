// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

func.func @exact_functions() {
  %x = arith.constant -2.5 : f32
  %one = arith.constant 1.0 : f32
  %0 = math.absf %x : f32
  %1 = math.copysign %one, %x : f32
  %2 = math.ceil %x : f32
  %3 = math.floor %x : f32
  %4 = math.round %x : f32
  %5 = math.roundeven %x : f32
  %6 = math.trunc %x : f32
  %small = arith.constant -0.25 : f32
  %7 = math.ceil %small : f32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  return
}
// CHECK-LABEL: @exact_functions(
// CHECK-NEXT: %cst = arith.constant 2.500000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant -3.000000e+00 : f32
// CHECK-NEXT: %cst_3 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: "ext.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_2, %cst_1, %cst_1, %cst_3) : (f32, f32, f32, f32, f32, f32, f32, f32) -> ()
// CHECK-NEXT: return

// -----

func.func @classes() {
  %x = arith.constant dense<[1.0, 0.0, 0x7F800000, 0x7FC00000, 0x00000001]> : tensor<5xf32>
  %0 = math.isfinite %x : tensor<5xf32>
  %1 = math.isinf %x : tensor<5xf32>
  %2 = math.isnan %x : tensor<5xf32>
  %3 = math.isnormal %x : tensor<5xf32>
  "ext.use"(%0, %1, %2, %3) : (tensor<5xi1>, tensor<5xi1>, tensor<5xi1>, tensor<5xi1>) -> ()
  return
}
// CHECK-LABEL: @classes(
// CHECK-NEXT: %cst = arith.constant dense<[true, true, false, false, true]> : tensor<5xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<[false, false, true, false, false]> : tensor<5xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<[false, false, false, true, false]> : tensor<5xi1>
// CHECK-NEXT: %cst_2 = arith.constant dense<[true, false, false, false, false]> : tensor<5xi1>
// CHECK-NEXT: "ext.use"(%cst, %cst_0, %cst_1, %cst_2) : (tensor<5xi1>, tensor<5xi1>, tensor<5xi1>, tensor<5xi1>) -> ()
// CHECK-NEXT: return

// -----

func.func @trigonometry() {
  %x = arith.constant 0.5 : f32
  %two = arith.constant 2.0 : f32
  %0 = math.sin %x : f32
  %1 = math.cos %x : f32
  %2 = math.tan %x : f32
  %3 = math.asin %x : f32
  %4 = math.acos %x : f32
  %5 = math.atan %x : f32
  %6 = math.atan2 %x, %two : f32
  %7 = math.sinh %x : f32
  %8 = math.cosh %x : f32
  %9 = math.tanh %x : f32
  %10 = math.asinh %x : f32
  %11 = math.acosh %two : f32
  %12 = math.atanh %x : f32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  return
}
// CHECK-LABEL: @trigonometry(
// CHECK-NEXT: %cst = arith.constant 0.47942555 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.87758255 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.546302497 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.52359879 : f32
// CHECK-NEXT: %cst_3 = arith.constant 1.04719758 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.463647604 : f32
// CHECK-NEXT: %cst_5 = arith.constant 0.244978666 : f32
// CHECK-NEXT: %cst_6 = arith.constant 0.521095276 : f32
// CHECK-NEXT: %cst_7 = arith.constant 1.12762594 : f32
// CHECK-NEXT: %cst_8 = arith.constant 0.462117165 : f32
// CHECK-NEXT: %cst_9 = arith.constant 0.481211811 : f32
// CHECK-NEXT: %cst_10 = arith.constant 1.31695795 : f32
// CHECK-NEXT: %cst_11 = arith.constant 0.549306154 : f32
// CHECK-NEXT: "ext.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8, %cst_9, %cst_10, %cst_11) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
// CHECK-NEXT: return

// -----

func.func @powers_and_logarithms() {
  %x = arith.constant 4.0 : f32
  %half = arith.constant 0.5 : f32
  %0 = math.exp %half : f32
  %1 = math.exp2 %x : f32
  %2 = math.expm1 %half : f32
  %3 = math.log %x : f32
  %4 = math.log2 %x : f32
  %5 = math.log10 %x : f32
  %6 = math.log1p %x : f32
  %7 = math.sqrt %x : f32
  %8 = math.powf %x, %x : f32
  %9 = math.erf %half : f32
  %10 = math.erfc %half : f32
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  return
}
// CHECK-LABEL: @powers_and_logarithms(
// CHECK-NEXT: %cst = arith.constant 1.64872122 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.600000e+01 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.648721277 : f32
// CHECK-NEXT: %cst_2 = arith.constant 1.38629436 : f32
// CHECK-NEXT: %cst_3 = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %cst_4 = arith.constant 6.020600e-01 : f32
// CHECK-NEXT: %cst_5 = arith.constant 1.60943794 : f32
// CHECK-NEXT: %cst_6 = arith.constant 2.560000e+02 : f32
// CHECK-NEXT: %cst_7 = arith.constant 0.520499885 : f32
// CHECK-NEXT: %cst_8 = arith.constant 0.479500115 : f32
// CHECK-NEXT: "ext.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_3, %cst_6, %cst_7, %cst_8) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
// CHECK-NEXT: return

// -----

func.func @left_to_the_target() {
  %negative = arith.constant -4.0 : f64
  %half = arith.constant 0.5 : f16
  %0 = math.sqrt %negative : f64
  %1 = math.log %negative : f64
  %2 = math.log1p %negative : f64
  %3 = math.sin %half : f16
  "ext.use"(%0, %1, %2, %3) : (f64, f64, f64, f16) -> ()
  return
}
// CHECK-LABEL: @left_to_the_target(
// CHECK-NEXT: %cst = arith.constant -4.000000e+00 : f64
// CHECK-NEXT: %cst_0 = arith.constant 5.000000e-01 : f16
// CHECK-NEXT: %0 = math.sqrt %cst : f64
// CHECK-NEXT: %1 = math.log %cst : f64
// CHECK-NEXT: %2 = math.log1p %cst : f64
// CHECK-NEXT: %3 = math.sin %cst_0 : f16
// CHECK-NEXT: "ext.use"(%0, %1, %2, %3) : (f64, f64, f64, f16) -> ()
// CHECK-NEXT: return

// -----

func.func @integers() {
  %x = arith.constant -24 : i16
  %three = arith.constant 3 : i16
  %minus = arith.constant -1 : i16
  %zero = arith.constant 0 : i16
  %0 = math.absi %x : i16
  %1 = math.ctlz %three : i16
  %2 = math.cttz %x : i16
  %3 = math.ctpop %x : i16
  %4 = math.ipowi %x, %three : i16
  %5 = math.ipowi %minus, %x : i16
  %6 = math.ipowi %three, %x : i16
  %7 = math.ipowi %zero, %minus : i16
  %8 = math.cttz %zero : i16
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i16, i16, i16, i16, i16, i16, i16, i16, i16) -> ()
  return
}
// CHECK-LABEL: @integers(
// CHECK-NEXT: %c16_i16 = arith.constant 16 : i16
// CHECK-NEXT: %c-1_i16 = arith.constant -1 : i16
// CHECK-NEXT: %c0_i16 = arith.constant 0 : i16
// CHECK-NEXT: %c24_i16 = arith.constant 24 : i16
// CHECK-NEXT: %c14_i16 = arith.constant 14 : i16
// CHECK-NEXT: %c3_i16 = arith.constant 3 : i16
// CHECK-NEXT: %c12_i16 = arith.constant 12 : i16
// CHECK-NEXT: %c-13824_i16 = arith.constant -13824 : i16
// CHECK-NEXT: %c1_i16 = arith.constant 1 : i16
// CHECK-NEXT: %0 = math.ipowi %c0_i16, %c-1_i16 : i16
// CHECK-NEXT: "ext.use"(%c24_i16, %c14_i16, %c3_i16, %c12_i16, %c-13824_i16, %c1_i16, %c0_i16, %0, %c16_i16) : (i16, i16, i16, i16, i16, i16, i16, i16, i16) -> ()
// CHECK-NEXT: return
