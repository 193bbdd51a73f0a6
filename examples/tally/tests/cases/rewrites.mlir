// RUN: tally-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @twice_reversed
// CHECK-NEXT: tally.print %arg0
func.func @twice_reversed(%x: !tally.array) {
  %0 = tally.reverse %x : (!tally.array) -> !tally.array
  %1 = tally.reverse %0 : (!tally.array) -> !tally.array
  tally.print %1 : !tally.array
  return
}

// CHECK-LABEL: @sum_of_reverse_times_one
// CHECK-NEXT: %0 = tally.sum %arg0
// CHECK-NEXT: tally.print %0
func.func @sum_of_reverse_times_one(%x: !tally.array) {
  %one = tally.constant dense<1.0> : tensor<f64> -> !tally.array
  %0 = tally.reverse %x : (!tally.array) -> !tally.array
  %1 = tally.sum %0 : (!tally.array) -> !tally.array
  %2 = tally.mul %one, %1 : (!tally.array, !tally.array) -> !tally.array
  tally.print %2 : !tally.array
  return
}
