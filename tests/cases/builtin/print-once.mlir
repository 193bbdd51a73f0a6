// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect | FileCheck %s

// Floats beyond f64 print in full, though decimals are read as f64.
"ext.op"() {value = 0x1 : f80} : () -> ()
"ext.op"() {value = 0x3FFF8000000000000001 : f80} : () -> ()
"ext.op"() {value = 0x7FFEFFFFFFFFFFFFFFFF : f80} : () -> ()
"ext.op"() {value = 0x1 : f128} : () -> ()
"ext.op"() {value = 0x3FFF0000000000000000000000000001 : f128} : () -> ()
"ext.op"() {value = 0x7FFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF : f128} : () -> ()
// CHECK:      "ext.op"() {value = 3.645200e-4951 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.00000000000000000011 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.18973149535723176502E+4932 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.475180e-4966 : f128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.00000000000000000000000000000000019 : f128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.18973149535723176508575932662800702E+4932 : f128} : () -> ()

// -----

// An affine sum that would simplify further if it were read again.
"ext.op"() {value = affine_map<(i, j) -> ((i + 1) + (j + 2))>} : () -> ()
// CHECK:      #map = affine_map<(d0, d1) -> (d0 + d1 + 2 + 1)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT: }
