// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect | FileCheck %s

// An affine sum that would simplify further if it were read again.
"ext.op"() {value = affine_map<(i, j) -> ((i + 1) + (j + 2))>} : () -> ()
// CHECK:      #map = affine_map<(d0, d1) -> (d0 + d1 + 2 + 1)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT: }
