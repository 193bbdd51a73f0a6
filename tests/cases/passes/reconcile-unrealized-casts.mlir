// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: @round_trip
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i8 to i16
// CHECK-NEXT: return %arg0, %0, %arg0
func.func @round_trip(%a: i8) -> (i8, i16, i8) {
  %0 = builtin.unrealized_conversion_cast %a : i8 to i16
  %1 = builtin.unrealized_conversion_cast %0 : i16 to i32
  %2 = builtin.unrealized_conversion_cast %1 : i32 to i8
  %3 = builtin.unrealized_conversion_cast %2 : i8 to i8
  %unused = builtin.unrealized_conversion_cast %1 : i32 to f32
  return %2, %0, %3 : i8, i16, i8
}

// -----

// CHECK-LABEL: @several
// CHECK-NEXT: %0:2 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0#1, %0#0
// CHECK-NEXT: return %arg0, %1
func.func @several(%a: i16) -> (i16, i16) {
  %0:2 = builtin.unrealized_conversion_cast %a : i16 to i8, i8
  %1 = builtin.unrealized_conversion_cast %0#0, %0#1 : i8, i8 to i16
  %2 = builtin.unrealized_conversion_cast %0#1, %0#0 : i8, i8 to i16
  return %1, %2 : i16, i16
}

// -----

// CHECK: module {
// CHECK-NEXT: }
%0 = builtin.unrealized_conversion_cast %1 : i8 to i16
%1 = builtin.unrealized_conversion_cast %0 : i16 to i8
