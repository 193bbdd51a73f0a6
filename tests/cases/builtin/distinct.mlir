// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Numbers follow the order of printing.
"ext.op"() {value = distinct[7]<"a">} : () -> ()
"ext.op"() {value = distinct[3]<"a">} : () -> ()
"ext.op"() {value = distinct[7]<"a">} : () -> ()
// CHECK:      #distinct = distinct[0]<"a">
// CHECK-NEXT: #distinct1 = distinct[1]<"a">
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #distinct} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #distinct1} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #distinct} : () -> ()
// CHECK-NEXT: }

// -----

// A unit payload.
"ext.op"() {value = distinct[0]<>} : () -> ()
"ext.op"() {value = distinct[1]<unit>} : () -> ()
"ext.op"() {value = distinct[0]<unit>} : () -> ()
// CHECK:      "ext.op"() {value = distinct[0]<>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = distinct[1]<>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = distinct[0]<>} : () -> ()

// -----

// Nested.
"ext.op"() {value = distinct[0]<[distinct[1]<1 : i8>, distinct[2]<>]>} : () -> ()
"ext.op"() {value = distinct[1]<1 : i8>} : () -> ()
// CHECK:      #distinct = distinct[0]<1 : i8>
// CHECK-NEXT: #distinct1 = distinct[1]<[#distinct, distinct[2]<>]>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #distinct1} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #distinct} : () -> ()
// CHECK-NEXT: }

// -----

// A payload with an alias.
"ext.op"() {value = distinct[18446744073709551615]<affine_map<(i) -> (i)>>} : () -> ()
// CHECK:      #map = affine_map<(d0) -> (d0)>
// CHECK-NEXT: #distinct = distinct[0]<#map>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #distinct} : () -> ()
// CHECK-NEXT: }

// -----

// Within a type.
#tag = distinct[5]<"tag">
"ext.op"() {type = tensor<2xf32, #tag>} : () -> ()
// CHECK:      #distinct = distinct[0]<"tag">
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {type = tensor<2xf32, #distinct>} : () -> ()
// CHECK-NEXT: }

// -----

// Through an alias.
#id = distinct[4]<42>
"ext.op"() {a = #id, b = #id, c = distinct[4]<42>} : () -> ()
// CHECK:      #distinct = distinct[0]<42 : i64>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {a = #distinct, b = #distinct, c = #distinct} : () -> ()
// CHECK-NEXT: }
