// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// The default type is i64.
"ext.op"() {value = 0} : () -> ()
"ext.op"() {value = 42} : () -> ()
"ext.op"() {value = -42} : () -> ()
"ext.op"() {value = 007} : () -> ()
"ext.op"() {value = 0x2A} : () -> ()
"ext.op"() {value = -0x2a} : () -> ()
"ext.op"() {value = - 5} : () -> ()
// CHECK:      "ext.op"() {value = 0 : i64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 42 : i64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -42 : i64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 7 : i64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 42 : i64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -42 : i64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -5 : i64} : () -> ()

// -----

// Booleans.
"ext.op"() {value = true} : () -> ()
"ext.op"() {value = false} : () -> ()
"ext.op"() {value = 1 : i1} : () -> ()
"ext.op"() {value = 0 : i1} : () -> ()
"ext.op"() {value = -1 : i1} : () -> ()
"ext.op"() {value = 1 : ui1} : () -> ()
"ext.op"() {value = -1 : si1} : () -> ()
"ext.op"() {value = 0 : si1} : () -> ()
// CHECK:      "ext.op"() {value = true} : () -> ()
// CHECK-NEXT: "ext.op"() {value = false} : () -> ()
// CHECK-NEXT: "ext.op"() {value = true} : () -> ()
// CHECK-NEXT: "ext.op"() {value = false} : () -> ()
// CHECK-NEXT: "ext.op"() {value = true} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1 : ui1} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : si1} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0 : si1} : () -> ()

// -----

// Signless values print as signed.
"ext.op"() {value = 127 : i8} : () -> ()
"ext.op"() {value = 128 : i8} : () -> ()
"ext.op"() {value = 255 : i8} : () -> ()
"ext.op"() {value = -128 : i8} : () -> ()
"ext.op"() {value = 0xFFFF : i16} : () -> ()
"ext.op"() {value = 3 : i2} : () -> ()
"ext.op"() {value = 18446744073709551615} : () -> ()
// CHECK:      "ext.op"() {value = 127 : i8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -128 : i8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : i8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -128 : i8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : i16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : i2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : i64} : () -> ()

// -----

// Signed and unsigned limits.
"ext.op"() {value = 127 : si8} : () -> ()
"ext.op"() {value = -128 : si8} : () -> ()
"ext.op"() {value = 255 : ui8} : () -> ()
"ext.op"() {value = 0 : ui8} : () -> ()
"ext.op"() {value = 18446744073709551615 : ui64} : () -> ()
"ext.op"() {value = -9223372036854775808 : si64} : () -> ()
// CHECK:      "ext.op"() {value = 127 : si8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -128 : si8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 255 : ui8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0 : ui8} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 18446744073709551615 : ui64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -9223372036854775808 : si64} : () -> ()

// -----

// Index limits.
"ext.op"() {value = 0 : index} : () -> ()
"ext.op"() {value = -1 : index} : () -> ()
"ext.op"() {value = 9223372036854775807 : index} : () -> ()
"ext.op"() {value = -9223372036854775808 : index} : () -> ()
// CHECK:      "ext.op"() {value = 0 : index} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : index} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 9223372036854775807 : index} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -9223372036854775808 : index} : () -> ()

// -----

// Wide values.
"ext.op"() {value = 18446744073709551616 : i65} : () -> ()
"ext.op"() {value = 18446744073709551616 : ui65} : () -> ()
"ext.op"() {value = 170141183460469231731687303715884105727 : i128} : () -> ()
"ext.op"() {value = -170141183460469231731687303715884105728 : si128} : () -> ()
"ext.op"() {value = 340282366920938463463374607431768211455 : ui128} : () -> ()
"ext.op"() {value = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : i256} : () -> ()
"ext.op"() {value = 1000000000000000000000000000000000000000000000000000000000000 : i1000} : () -> ()
"ext.op"() {value = -1 : i4096} : () -> ()
// CHECK:      "ext.op"() {value = -18446744073709551616 : i65} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 18446744073709551616 : ui65} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 170141183460469231731687303715884105727 : i128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -170141183460469231731687303715884105728 : si128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 340282366920938463463374607431768211455 : ui128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : i256} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1000000000000000000000000000000000000000000000000000000000000 : i1000} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -1 : i4096} : () -> ()

// -----

// No bits.
"ext.op"() {value = 0 : i0} : () -> ()
"ext.op"() {value = 0 : ui0} : () -> ()
"ext.op"() {value = 0 : si0} : () -> ()
// CHECK:      "ext.op"() {value = 0 : i0} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0 : ui0} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0 : si0} : () -> ()

// -----

// Arrays leave out i64 and f64.
"ext.op"() {value = [1, 2 : i64, 3 : i32, 4 : index, 5 : si64, true]} : () -> ()
"ext.op"() {value = [1.0, 2.0 : f32]} : () -> ()
"ext.op"() {value = [{a = 1}]} : () -> ()
"ext.op"() {value = [[1], []]} : () -> ()
// CHECK:      "ext.op"() {value = [1, 2, 3 : i32, 4 : index, 5 : si64, true]} : () -> ()
// CHECK-NEXT: "ext.op"() {value = [1.000000e+00, 2.000000e+00 : f32]} : () -> ()
// CHECK-NEXT: "ext.op"() {value = [{a = 1 : i64}]} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = [[1], []]} : () -> ()
