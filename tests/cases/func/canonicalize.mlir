// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

func.func @direct_call(%x: i32) {
  %f = func.constant @direct_call : (i32) -> ()
  func.call_indirect %f(%x) : (i32) -> ()
  return
}
// CHECK-LABEL: @direct_call(
// CHECK-NEXT: call @direct_call(%arg0) : (i32) -> ()
// CHECK-NEXT: return

// -----

func.func @unrealized_casts(%x: i32, %y: f32) {
  %0 = builtin.unrealized_conversion_cast %x : i32 to i32
  %pair = builtin.unrealized_conversion_cast %x, %y : i32, f32 to tuple<i32, f32>
  %1:2 = builtin.unrealized_conversion_cast %pair : tuple<i32, f32> to i32, f32
  %2 = builtin.unrealized_conversion_cast %pair : tuple<i32, f32> to i64
  "ext.use"(%0, %1#0, %1#1, %2) : (i32, i32, f32, i64) -> ()
  return
}
// CHECK-LABEL: @unrealized_casts(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to tuple<i32, f32>
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0 : tuple<i32, f32> to i64
// CHECK-NEXT: "ext.use"(%arg0, %arg0, %arg1, %1) : (i32, i32, f32, i64) -> ()
// CHECK-NEXT: return
