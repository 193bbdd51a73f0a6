// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Empty arrays.
"ext.op"() {value = array<i1>} : () -> ()
"ext.op"() {value = array<i32>} : () -> ()
"ext.op"() {value = array<f64>} : () -> ()
// CHECK:      "ext.op"() {value = array<i1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<i32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<f64>} : () -> ()

// -----

// Booleans.
"ext.op"() {value = array<i1: true, false, true>} : () -> ()
// CHECK:      "ext.op"() {value = array<i1: true, false, true>} : () -> ()

// -----

// Integers.
"ext.op"() {value = array<i8: -128, 127, 255>} : () -> ()
"ext.op"() {value = array<i16: 0x7FFF>} : () -> ()
"ext.op"() {value = array<i32: 1, 1, 1>} : () -> ()
"ext.op"() {value = array<i64: -9223372036854775808>} : () -> ()
// CHECK:      "ext.op"() {value = array<i8: -128, 127, -1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<i16: 32767>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<i32: 1, 1, 1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<i64: -9223372036854775808>} : () -> ()

// -----

// Other widths and signs.
"ext.op"() {value = array<ui8: 255>} : () -> ()
"ext.op"() {value = array<si16: -3>} : () -> ()
"ext.op"() {value = array<i24: 1, -1>} : () -> ()
"ext.op"() {value = array<i128: 1267650600228229401496703205376>} : () -> ()
// CHECK:      "ext.op"() {value = array<ui8: 255>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<si16: -3>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<i24: 1, -1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<i128: 1267650600228229401496703205376>} : () -> ()

// -----

// Floats.
"ext.op"() {value = array<f32: 1.0, -0.1, 0x7F800000>} : () -> ()
"ext.op"() {value = array<f64: 3.141592653589793, 123456789.0>} : () -> ()
"ext.op"() {value = array<f16: 0.5>} : () -> ()
"ext.op"() {value = array<bf16: 2.0>} : () -> ()
"ext.op"() {value = array<f8E5M2: 1.0>} : () -> ()
"ext.op"() {value = array<f80: 1.0>} : () -> ()
// CHECK:      "ext.op"() {value = array<f32: 1.000000e+00, -1.000000e-01, 0x7F800000>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<f64: 3.1415926535897931, 0x419D6F3454000000>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<f16: 5.000000e-01>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<bf16: 2.000000e+00>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<f8E5M2: 1.000000e+00>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<f80: 1.000000e+00>} : () -> ()

// -----

// A long array stays a list.
"ext.op"() {value = array<i8: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100>} : () -> ()
// CHECK:      "ext.op"() {value = array<i8: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100>} : () -> ()
