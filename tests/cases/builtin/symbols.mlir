// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// References.
"ext.op"() {value = @f} : () -> ()
"ext.op"() {value = @a::@b::@c} : () -> ()
"ext.op"() {value = @a.b$c} : () -> ()
"ext.op"() {value = [@x, @y::@z]} : () -> ()
// CHECK:      "ext.op"() {value = @f} : () -> ()
// CHECK-NEXT: "ext.op"() {value = @a::@b::@c} : () -> ()
// CHECK-NEXT: "ext.op"() {value = @a.b$c} : () -> ()
// CHECK-NEXT: "ext.op"() {value = [@x, @y::@z]} : () -> ()

// -----

// Quotes are kept only where needed.
"ext.op"() {value = @"plain"} : () -> ()
"ext.op"() {value = @"two words"} : () -> ()
"ext.op"() {value = @"1"} : () -> ()
"ext.op"() {value = @"a-b"::@"c"} : () -> ()
"ext.op"() {value = @"\FF\n"} : () -> ()
// CHECK:      "ext.op"() {value = @plain} : () -> ()
// CHECK-NEXT: "ext.op"() {value = @"two words"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = @"1"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = @"a-b"::@c} : () -> ()
// CHECK-NEXT: "ext.op"() {value = @"\FF\0A"} : () -> ()

// -----

// References need not resolve.
"ext.op"() {callee = @missing} : () -> ()
// CHECK:      "ext.op"() {callee = @missing} : () -> ()

// -----

// Each module has its own table.
func.func private @f()
module @inner {
  func.func private @f(i32)
  func.func @g(%x: i32) {
    call @f(%x) : (i32) -> ()
    return
  }
}
// CHECK:      module {
// CHECK-NEXT:   func.func private @f()
// CHECK-NEXT:   module @inner {
// CHECK-NEXT:     func.func private @f(i32)
// CHECK-NEXT:     func.func @g(%arg0: i32) {
// CHECK-NEXT:       call @f(%arg0) : (i32) -> ()
// CHECK-NEXT:       return
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: }

// -----

// Names may repeat in a region that is no table.
"ext.region"() ({
  "ext.op"() {sym_name = "a"} : () -> ()
  "ext.op"() {sym_name = "a"} : () -> ()
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   "ext.op"() {sym_name = "a"} : () -> ()
// CHECK-NEXT:   "ext.op"() {sym_name = "a"} : () -> ()
// CHECK-NEXT: }) : () -> ()

// -----

// A name that is not a string makes no symbol.
"ext.op"() {sym_name = 1} : () -> ()
"ext.op"() {sym_name = 1} : () -> ()
// CHECK:      "ext.op"() {sym_name = 1 : i64} : () -> ()
// CHECK-NEXT: "ext.op"() {sym_name = 1 : i64} : () -> ()

// -----

// A function in an unregistered op.
"ext.region"() ({
  func.func private @f()
}) : () -> ()
// CHECK:      "ext.region"() ({
// CHECK-NEXT:   func.func private @f()
// CHECK-NEXT: }) : () -> ()
