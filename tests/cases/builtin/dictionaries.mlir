// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Keys are sorted by their bytes.
"ext.op"() {b, a, B, _c, a1, a.b, "\FF", a10, a2} : () -> ()
// CHECK:      "ext.op"() {B, _c, a, a.b, a1, a10, a2, b, "\FF"} : () -> ()

// -----

// Keys are quoted only where they must be.
"ext.op"() {"plain" = 1, "two words" = 2, "1st" = 3, a$b.c = 4, "a-b" = 5, "$a" = 6, "\n" = 7} : () -> ()
// CHECK:      "ext.op"() {"\0A" = 7 : i64, "$a" = 6 : i64, "1st" = 3 : i64, a$b.c = 4 : i64, "a-b" = 5 : i64, plain = 1 : i64, "two words" = 2 : i64} : () -> ()

// -----

// Keywords and type names as keys.
"ext.op"() {dense, f32 = 1, i8 = 2, loc, true = false, unit} : () -> ()
// CHECK:      "ext.op"() {dense, f32 = 1 : i64, i8 = 2 : i64, loc, true = false, unit} : () -> ()

// -----

// Unit values.
"ext.op"() {value = unit} : () -> ()
"ext.op"() {value = [unit, unit]} : () -> ()
"ext.op"() {value = {a = unit, b}} : () -> ()
// CHECK:      "ext.op"() {value} : () -> ()
// CHECK-NEXT: "ext.op"() {value = [unit, unit]} : () -> ()
// CHECK-NEXT: "ext.op"() {value = {a, b}} : () -> ()

// -----

// An empty dictionary.
"ext.op"() {} : () -> ()
"ext.op"() {value = {}} : () -> ()
// CHECK:      "ext.op"() : () -> ()
// CHECK-NEXT: "ext.op"() {value = {}} : () -> ()

// -----

// Nesting.
"ext.op"() {value = {z = {y = [{x}], a = []}, a = i32}} : () -> ()
"ext.op"() {value = [[], [[]], {}, "s", @f, f32]} : () -> ()
// CHECK:      "ext.op"() {value = {a = i32, z = {a = [], y = [{x}]}}} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = [[], [[]], {}, "s", @f, f32]} : () -> ()
