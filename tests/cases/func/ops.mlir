// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Declarations with each visibility that they may have.
func.func private @a()
func.func nested @b(i32, f32) -> i1
func.func private @c(i32) -> (i32, f32)
func.func private @d() -> ()
// CHECK:      func.func private @a()
// CHECK-NEXT: func.func nested @b(i32, f32) -> i1
// CHECK-NEXT: func.func private @c(i32) -> (i32, f32)
// CHECK-NEXT: func.func private @d()

// -----

// Definitions with each visibility.
func.func @a() {
  return
}
func.func public @b() {
  return
}
func.func private @c() {
  return
}
func.func nested @d() {
  return
}
// CHECK:      func.func @a() {
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func public @b() {
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @c() {
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func nested @d() {
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A declaration drops its arguments' names.
func.func private @f(%x: i32, %y: f32 {ext.a})
// CHECK:      func.func private @f(i32, f32 {ext.a})

// -----

// A single result needs parentheses only if it is a function or has attributes.
func.func private @a() -> (i32)
func.func private @b() -> (() -> i32)
func.func private @c() -> (i32 {ext.a})
func.func private @d((i32) -> i32, () -> ())
// CHECK:      func.func private @a() -> i32
// CHECK-NEXT: func.func private @b() -> (() -> i32)
// CHECK-NEXT: func.func private @c() -> (i32 {ext.a})
// CHECK-NEXT: func.func private @d((i32) -> i32, () -> ())

// -----

// Argument and result attributes.
func.func @f(%x: i32 {ext.b = 2, ext.a}, %y: f32) -> (i32, f32 {ext.c = "r"}) {
  return %x, %y : i32, f32
}
// CHECK:      func.func @f(%arg0: i32 {ext.a, ext.b = 2 : i64}, %arg1: f32) -> (i32, f32 {ext.c = "r"}) {
// CHECK-NEXT:   return %arg0, %arg1 : i32, f32
// CHECK-NEXT: }

// -----

// Empty argument attributes vanish.
func.func private @f(i32 {}) -> (i32 {})
// CHECK:      func.func private @f(i32) -> i32

// -----

// Function attributes.
func.func private @a() attributes {z, ext.a = 1 : i8}
func.func private @b() attributes {}
func.func @c() attributes {no_inline} {
  return
}
// CHECK:      func.func private @a() attributes {ext.a = 1 : i8, z}
// CHECK-NEXT: func.func private @b()
// CHECK-NEXT: func.func @c() attributes {no_inline} {
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Names that need quotes.
func.func private @"two words"()
func.func private @"plain"()
func.func private @"9lives"()
func.func private @a.b$c_1()
// CHECK:      func.func private @"two words"()
// CHECK-NEXT: func.func private @plain()
// CHECK-NEXT: func.func private @"9lives"()
// CHECK-NEXT: func.func private @a.b$c_1()

// -----

// Unnamed arguments take their names from the entry block.
func.func @f(i32) -> i32 {
^start(%x: i32):
  return %x : i32
}
// CHECK:      func.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }

// -----

// func.return, with and without its prefix and attributes.
func.func @f(%x: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^a, ^b
^a:
  func.return %x : i32
^b:
  return {note} %x : i32
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i1) -> i32 {
// CHECK-NEXT:   cf.cond_br %arg1, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   return {note} %arg0 : i32
// CHECK-NEXT: }

// -----

// func.call with no, one and two results.
func.func private @none()
func.func private @one(i32) -> f32
func.func private @two(i32, f32) -> (f32, i32)
func.func @f(%x: i32) {
  func.call @none() : () -> ()
  %0 = call @one(%x) {note} : (i32) -> f32
  %1:2 = call @two(%x, %0) : (i32, f32) -> (f32, i32)
  %2 = call @one(%1#1) : (i32) -> f32
  return
}
// CHECK:      func.func private @none()
// CHECK-NEXT: func.func private @one(i32) -> f32
// CHECK-NEXT: func.func private @two(i32, f32) -> (f32, i32)
// CHECK-NEXT: func.func @f(%arg0: i32) {
// CHECK-NEXT:   call @none() : () -> ()
// CHECK-NEXT:   %0 = call @one(%arg0) {note} : (i32) -> f32
// CHECK-NEXT:   %1:2 = call @two(%arg0, %0) : (i32, f32) -> (f32, i32)
// CHECK-NEXT:   %2 = call @one(%1#1) : (i32) -> f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A call's own attributes print in its dictionary.
func.func @f(%x: i32) -> i32 {
  %0 = call @f(%x) {no_inline, res_attrs = [{ext.r}], arg_attrs = [{ext.a}], b} : (i32) -> i32
  return %0 : i32
}
// CHECK:      func.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = call @f(%arg0) {arg_attrs = [{ext.a}], b, no_inline, res_attrs = [{ext.r}]} : (i32) -> i32
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }

// -----

// A callee may be defined later.
func.func @f() {
  call @"later one"() : () -> ()
  return
}
func.func private @"later one"()
// CHECK:      func.func @f() {
// CHECK-NEXT:   call @"later one"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @"later one"()

// -----

// func.constant is named `f`.
func.func @g() {
  %0 = func.constant @g : () -> ()
  %1 = constant {note} @g : () -> ()
  call_indirect %1() : () -> ()
  return
}
// CHECK:      func.func @g() {
// CHECK-NEXT:   %f = constant @g : () -> ()
// CHECK-NEXT:   %f_0 = constant {note} @g : () -> ()
// CHECK-NEXT:   call_indirect %f_0() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// func.call_indirect.
func.func @f(%callee: (i32) -> f32, %i32: i32) {
  %0 = func.call_indirect %callee(%i32) : (i32) -> f32
  %1 = call_indirect %callee(%i32) {arg_attrs = [{ext.a}], note} : (i32) -> f32
  return
}
// CHECK:      func.func @f(%arg0: (i32) -> f32, %arg1: i32) {
// CHECK-NEXT:   %0 = call_indirect %arg0(%arg1) : (i32) -> f32
// CHECK-NEXT:   %1 = call_indirect %arg0(%arg1) {arg_attrs = [{ext.a}], note} : (i32) -> f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The prefix is kept in regions of other ops.
func.func @f(%c: i1, %g: () -> ()) {
  scf.if %c {
    func.call @f(%c, %g) : (i1, () -> ()) -> ()
  }
  "ext.region"() ({
    func.call_indirect %g() : () -> ()
  }) : () -> ()
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: () -> ()) {
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     func.call @f(%arg0, %arg1) : (i1, () -> ()) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   "ext.region"() ({
// CHECK-NEXT:     func.call_indirect %arg1() : () -> ()
// CHECK-NEXT:   }) : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A call outside any function.
func.func private @f()
func.call @f() : () -> ()
// CHECK:      func.func private @f()
// CHECK-NEXT: func.call @f() : () -> ()

// -----

// An unregistered op may end a body.
func.func @f() {
  "ext.exit"() : () -> ()
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   "ext.exit"() : () -> ()
// CHECK-NEXT: }

// -----

// Builtin ops keep their prefix in a function.
func.func @f(%i32: i32) {
  %0 = builtin.unrealized_conversion_cast %i32 : i32 to f32
  builtin.module {
  }
  return
}
// CHECK:      module {
// CHECK-NEXT:   func.func @f(%arg0: i32) {
// CHECK-NEXT:     %0 = builtin.unrealized_conversion_cast %arg0 : i32 to f32
// CHECK-NEXT:     builtin.module {
// CHECK-NEXT:     }
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }

// -----

// The generic form, with properties.
"func.func"() <{sym_name = "f", function_type = (i32) -> (), arg_attrs = [{ext.a}], sym_visibility = "private"}> ({
^bb0(%x: i32):
  "func.return"() : () -> ()
}) : () -> ()
// CHECK:      func.func private @f(%arg0: i32 {ext.a}) {
// CHECK-NEXT:   return
// CHECK-NEXT: }
