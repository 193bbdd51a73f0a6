// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

func.func @parts(%z: complex<f32>, %x: f32, %y: f32) {
  %c = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %made = complex.create %x, %y : complex<f32>
  %negated = complex.neg %made : complex<f32>
  %0 = complex.re %c : complex<f32>
  %1 = complex.im %c : complex<f32>
  %2 = complex.im %made : complex<f32>
  %3 = complex.re %negated : complex<f32>
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %4 = complex.create %re, %im : complex<f32>
  "ext.use"(%0, %1, %2, %3, %4) : (f32, f32, f32, f32, complex<f32>) -> ()
  return
}
// CHECK-LABEL: @parts(
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %0 = arith.negf %arg1 : f32
// CHECK-NEXT: "ext.use"(%cst, %cst_0, %arg2, %0, %arg0) : (f32, f32, f32, f32, complex<f32>) -> ()
// CHECK-NEXT: return

// -----

func.func @identities(%z: complex<f32>, %w: complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %negated = complex.neg %z : complex<f32>
  %mirrored = complex.conj %z : complex<f32>
  %difference = complex.sub %z, %w : complex<f32>
  %sum = complex.add %z, %w : complex<f32>
  %log = complex.log %z : complex<f32>
  %0 = complex.neg %negated : complex<f32>
  %1 = complex.conj %mirrored : complex<f32>
  %2 = complex.sub %z, %zero : complex<f32>
  %3 = complex.add %z, %zero fastmath<nsz> : complex<f32>
  %4 = complex.add %difference, %w fastmath<reassoc> : complex<f32>
  %5 = complex.sub %sum, %w fastmath<reassoc> : complex<f32>
  %6 = complex.mul %z, %one fastmath<fast> : complex<f32>
  %7 = complex.div %z, %one fastmath<fast> : complex<f32>
  %8 = complex.exp %log fastmath<reassoc> : complex<f32>
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) -> ()
  return
}
// CHECK-LABEL: @identities(
// CHECK-NEXT: "ext.use"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0) : (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) -> ()
// CHECK-NEXT: return

// -----

func.func @bitcasts(%z: complex<f32>, %n: i64) {
  %bits = complex.bitcast %z : complex<f32> to i64
  %0 = complex.bitcast %bits : i64 to complex<f32>
  %1 = arith.bitcast %bits : i64 to f64
  %made = complex.bitcast %n : i64 to complex<f32>
  %2 = complex.bitcast %made : complex<f32> to f64
  "ext.use"(%0, %1, %2) : (complex<f32>, f64, f64) -> ()
  return
}
// CHECK-LABEL: @bitcasts(
// CHECK-NEXT: %0 = complex.bitcast %arg0 : complex<f32> to f64
// CHECK-NEXT: %1 = arith.bitcast %arg1 : i64 to f64
// CHECK-NEXT: "ext.use"(%arg0, %0, %1) : (complex<f32>, f64, f64) -> ()
// CHECK-NEXT: return

// -----

// mlir-opt folds these without flags, which changes zeros, infinities and angles.
func.func @inexact_identities_stay(%z: complex<f32>, %w: complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %difference = complex.sub %z, %w : complex<f32>
  %exp = complex.exp %z : complex<f32>
  %0 = complex.add %z, %zero : complex<f32>
  %1 = complex.add %difference, %w : complex<f32>
  %2 = complex.log %exp : complex<f32>
  "ext.use"(%0, %1, %2) : (complex<f32>, complex<f32>, complex<f32>) -> ()
  return
}
// CHECK-LABEL: @inexact_identities_stay(
// CHECK-NEXT: %cst = complex.constant [0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
// CHECK-NEXT: %0 = complex.sub %arg0, %arg1 : complex<f32>
// CHECK-NEXT: %1 = complex.exp %arg0 : complex<f32>
// CHECK-NEXT: %2 = complex.add %arg0, %cst : complex<f32>
// CHECK-NEXT: %3 = complex.add %0, %arg1 : complex<f32>
// CHECK-NEXT: %4 = complex.log %1 : complex<f32>
// CHECK-NEXT: "ext.use"(%2, %3, %4) : (complex<f32>, complex<f32>, complex<f32>) -> ()
// CHECK-NEXT: return
