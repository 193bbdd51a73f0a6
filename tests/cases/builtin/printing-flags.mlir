// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDE

// Elements up to the limit, and splats, are never elided.
"ext.op"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> ()
"ext.op"() {value = dense<1> : tensor<9xi8>} : () -> ()
"ext.op"() {value = array<i8: 1, 2, 3>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<1> : tensor<9xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = array<i8: 1, 2, 3>} : () -> ()
// LOCAL:      "ext.op"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> ()
// LOCAL-NEXT: "ext.op"() {value = dense<1> : tensor<9xi8>} : () -> ()
// LOCAL-NEXT: "ext.op"() {value = array<i8: 1, 2, 3>} : () -> ()
// ELIDE:      "ext.op"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> ()
// ELIDE-NEXT: "ext.op"() {value = dense<1> : tensor<9xi8>} : () -> ()
// ELIDE-NEXT: "ext.op"() {value = array<i8: 1, 2, 3>} : () -> ()

// -----

// Larger elements are elided, and a sparse literal is judged by its stored values.
"ext.op"() {value = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()
"ext.op"() {value = [dense<["a", "b", "c"]> : tensor<3x!ext.text>]} : () -> ()
"ext.op"() {value = sparse<[[1]], [5]> : tensor<3xi8>} : () -> ()
"ext.op"() {value = sparse<[[0], [1], [2]], [5, 6, 7]> : tensor<3xi8>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = [dense<["a", "b", "c"]> : tensor<3x!ext.text>]} : () -> ()
// CHECK-NEXT: "ext.op"() {value = sparse<1, 5> : tensor<3xi8>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = sparse<[[0], [1], [2]], [5, 6, 7]> : tensor<3xi8>} : () -> ()
// LOCAL:      "ext.op"() {value = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()
// LOCAL-NEXT: "ext.op"() {value = [dense<["a", "b", "c"]> : tensor<3x!ext.text>]} : () -> ()
// LOCAL-NEXT: "ext.op"() {value = sparse<1, 5> : tensor<3xi8>} : () -> ()
// LOCAL-NEXT{LITERAL}: "ext.op"() {value = sparse<[[0], [1], [2]], [5, 6, 7]> : tensor<3xi8>} : () -> ()
// ELIDE:      "ext.op"() {value = dense_resource<__elided__> : tensor<3xi8>} : () -> ()
// ELIDE-NEXT: "ext.op"() {value = [dense_resource<__elided__> : tensor<3x!ext.text>]} : () -> ()
// ELIDE-NEXT: "ext.op"() {value = sparse<1, 5> : tensor<3xi8>} : () -> ()
// ELIDE-NEXT: "ext.op"() {value = dense_resource<__elided__> : tensor<3xi8>} : () -> ()

// -----

// Aliases are not used in local scope.
"ext.op"() {value = affine_map<(i) -> (i + 1)>} : () -> ()
"ext.op"() {value = affine_set<(i) : (i >= 0)>} : () -> ()
"ext.op"() {value = distinct[3]<1>} : () -> ()
"ext.op"() {value = loc("a.c":1:2)} : () -> ()
// CHECK:      #distinct = distinct[0]<1 : i64>
// CHECK-NEXT: #loc = loc("a.c":1:2)
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #set} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #distinct} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #loc} : () -> ()
// CHECK-NEXT: }
// LOCAL:      "ext.op"() {value = affine_map<(d0) -> (d0 + 1)>} : () -> ()
// LOCAL-NEXT: "ext.op"() {value = affine_set<(d0) : (d0 >= 0)>} : () -> ()
// LOCAL-NEXT: "ext.op"() {value = distinct[0]<1 : i64>} : () -> ()
// LOCAL-NEXT: "ext.op"() {value = loc("a.c":1:2)} : () -> ()
// ELIDE:      #distinct = distinct[0]<1 : i64>
// ELIDE-NEXT: #loc = loc("a.c":1:2)
// ELIDE-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// ELIDE-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// ELIDE-NEXT: module {
// ELIDE-NEXT:   "ext.op"() {value = #map} : () -> ()
// ELIDE-NEXT:   "ext.op"() {value = #set} : () -> ()
// ELIDE-NEXT:   "ext.op"() {value = #distinct} : () -> ()
// ELIDE-NEXT:   "ext.op"() {value = #loc} : () -> ()
// ELIDE-NEXT: }

// -----

// Resources.
"ext.op"() {value = dense_resource<three> : tensor<3xi8>} : () -> ()
{-#
  dialect_resources: {
    builtin: {
      three: "0x01000000010203"
    }
  }
#-}
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() {value = dense_resource<three> : tensor<3xi8>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       three: "0x01000000010203"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}
// LOCAL:      "ext.op"() {value = dense_resource<three> : tensor<3xi8>} : () -> ()
// ELIDE:      module {
// ELIDE-NEXT:   "ext.op"() {value = dense_resource<three> : tensor<3xi8>} : () -> ()
// ELIDE-NEXT: }
// ELIDE-EMPTY:
// ELIDE-NEXT: {-#
// ELIDE-NEXT:   dialect_resources: {
// ELIDE-NEXT:     builtin: {
// ELIDE-NEXT:       three: "0x01000000010203"
// ELIDE-NEXT:     }
// ELIDE-NEXT:   }
// ELIDE-NEXT: #-}

// -----

// Locations are not printed unless asked for.
"ext.op"() : () -> () loc("a.c":1:2)
// CHECK:      "ext.op"() : () -> ()
// LOCAL:      "ext.op"() : () -> ()
// ELIDE:      "ext.op"() : () -> ()
