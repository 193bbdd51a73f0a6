// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --symbol-dce | FileCheck %s

// CHECK: module {
// CHECK-NEXT: func.func private @called
// CHECK-NEXT: func.func private @in_attribute
// CHECK-NEXT: func.func @main
// CHECK-NOT: @ping
func.func private @called()
func.func private @unused()
func.func nested @unused_too()
func.func private @in_attribute()
func.func @main() attributes {ext.list = [{deep = @in_attribute}]} {
  call @called() : () -> ()
  return
}
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}

// -----

// CHECK: module @inner {
// CHECK-NEXT: func.func nested @reached()
// CHECK-NEXT: }
// CHECK-NEXT: "ext.use"
module @inner attributes {} {
  func.func nested @reached()
  func.func nested @unreached()
}
module @dead attributes {sym_visibility = "private"} {
  func.func @public() {
    return
  }
}
"ext.use"() {symbol = @inner::@reached} : () -> ()

// -----

// What no dialect here understands may still name a symbol.
// CHECK: func.func private @in_text
// CHECK-NEXT: func.func private @in_region
// CHECK-NEXT: "ext.may_be_table"
func.func private @in_text()
func.func private @in_region()
func.func private @unused()
"ext.may_be_table"() ({
  "ext.use"() {symbol = @in_region, other = #ext.link<to = @in_text>} : () -> ()
}) : () -> ()
