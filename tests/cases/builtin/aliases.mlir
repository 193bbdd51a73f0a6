// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Attribute aliases are expanded.
#one = 1 : i8
#list = [#one, #one]
"ext.op"() {value = #list} : () -> ()
// CHECK:      "ext.op"() {value = [1 : i8, 1 : i8]} : () -> ()

// -----

// Type aliases are expanded.
!elem = f32
!row = tensor<4x!elem>
#zeros = dense<0.0> : !row
%0 = "ext.op"() {value = #zeros} : () -> !row
// CHECK:      %0 = "ext.op"() {value = dense<0.000000e+00> : tensor<4xf32>} : () -> tensor<4xf32>

// -----

// An alias for an op's whole type.
!sig = () -> i32
%0 = "ext.op"() : !sig
// CHECK:      %0 = "ext.op"() : () -> i32

// -----

// Types and attributes have separate names.
#a = 1
!a = i8
"ext.op"() {x = #a, y = !a} : () -> ()
// CHECK:      "ext.op"() {x = 1 : i64, y = i8} : () -> ()

// -----

// An alias between ops, and one that is unused.
"ext.op"() : () -> ()
#unused = affine_map<(i) -> (i)>
#late-1 = "x"
"ext.op"() {value = #late-1} : () -> ()
// CHECK:      "ext.op"() : () -> ()
// CHECK-NEXT: "ext.op"() {value = "x"} : () -> ()

// -----

// Maps and sets are numbered by first use.
"ext.op"() {value = affine_set<(i) : (i >= 0)>} : () -> ()
"ext.op"() {value = affine_map<(i) -> (i + 2)>} : () -> ()
"ext.op"() {value = affine_map<(i) -> (i + 1)>} : () -> ()
"ext.op"() {value = affine_set<(i) : (i == 0)>} : () -> ()
"ext.op"() {value = affine_map<(i) -> (i + 2)>} : () -> ()
// CHECK:      #map = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #set1 = affine_set<(d0) : (d0 == 0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #set} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map1} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #set1} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT: }

// -----

// More than ten aliases.
"ext.op"() {value = affine_map<() -> (0)>} : () -> ()
"ext.op"() {value = affine_map<() -> (1)>} : () -> ()
"ext.op"() {value = affine_map<() -> (2)>} : () -> ()
"ext.op"() {value = affine_map<() -> (3)>} : () -> ()
"ext.op"() {value = affine_map<() -> (4)>} : () -> ()
"ext.op"() {value = affine_map<() -> (5)>} : () -> ()
"ext.op"() {value = affine_map<() -> (6)>} : () -> ()
"ext.op"() {value = affine_map<() -> (7)>} : () -> ()
"ext.op"() {value = affine_map<() -> (8)>} : () -> ()
"ext.op"() {value = affine_map<() -> (9)>} : () -> ()
"ext.op"() {value = affine_map<() -> (10)>} : () -> ()
"ext.op"() {value = affine_map<() -> (11)>} : () -> ()
// CHECK:      #map = affine_map<() -> (0)>
// CHECK-NEXT: #map1 = affine_map<() -> (1)>
// CHECK-NEXT: #map2 = affine_map<() -> (2)>
// CHECK-NEXT: #map3 = affine_map<() -> (3)>
// CHECK-NEXT: #map4 = affine_map<() -> (4)>
// CHECK-NEXT: #map5 = affine_map<() -> (5)>
// CHECK-NEXT: #map6 = affine_map<() -> (6)>
// CHECK-NEXT: #map7 = affine_map<() -> (7)>
// CHECK-NEXT: #map8 = affine_map<() -> (8)>
// CHECK-NEXT: #map9 = affine_map<() -> (9)>
// CHECK-NEXT: #map10 = affine_map<() -> (10)>
// CHECK-NEXT: #map11 = affine_map<() -> (11)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map1} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map2} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map3} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map4} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map5} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map6} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map7} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map8} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map9} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map10} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map11} : () -> ()
// CHECK-NEXT: }

// -----

// A generic op's regions are visited before its types and attributes.
%0 = "ext.op"() ({
  "ext.op"() {value = affine_map<() -> (1)>} : () -> ()
}) {value = affine_map<() -> (2)>} : () -> memref<2xi8, affine_map<(i) -> (i + 3)>>
// CHECK:      #map = affine_map<() -> (1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 3)>
// CHECK-NEXT: #map2 = affine_map<() -> (2)>
// CHECK-NEXT: module {
// CHECK-NEXT:   %0 = "ext.op"() ({
// CHECK-NEXT:     "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT:   }) {value = #map2} : () -> memref<2xi8, #map1>
// CHECK-NEXT: }

// -----

// Argument attributes make no aliases, unlike the rest of a function.
func.func @f(%x: memref<2xi8, affine_map<(i) -> (i + 1)>> {ext.a = affine_map<() -> (2)>}) attributes {b = affine_map<() -> (3)>} {
  "ext.op"() {value = affine_map<() -> (4)>} : () -> ()
  return
}
// CHECK:      #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<() -> (3)>
// CHECK-NEXT: #map2 = affine_map<() -> (4)>
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @f(%arg0: memref<2xi8, #map> {ext.a = affine_map<() -> (2)>}) attributes {b = #map1} {
// CHECK-NEXT:     "ext.op"() {value = #map2} : () -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }

// -----

// Aliases that use others come after them.
"ext.op"() {value = distinct[0]<affine_set<(i) : (i >= 0)>>} : () -> ()
"ext.op"() {value = distinct[1]<1>} : () -> ()
"ext.op"() {value = loc("n"("a.c":1:2))} : () -> ()
"ext.op"() {value = affine_map<() -> ()>} : () -> ()
// CHECK:      #distinct = distinct[0]<1 : i64>
// CHECK-NEXT: #loc = loc("a.c":1:2)
// CHECK-NEXT: #map = affine_map<() -> ()>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #distinct1 = distinct[1]<#set>
// CHECK-NEXT: #loc1 = loc("n"(#loc))
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {value = #distinct1} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #distinct} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #loc1} : () -> ()
// CHECK-NEXT:   "ext.op"() {value = #map} : () -> ()
// CHECK-NEXT: }

// -----

// Tuples of more than 16 types get an alias.
"ext.op"() {type = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>} : () -> ()
"ext.op"() {type = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>} : () -> ()
// CHECK:      !tuple = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {type = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>} : () -> ()
// CHECK-NEXT:   "ext.op"() {type = !tuple} : () -> ()
// CHECK-NEXT: }

// -----

// A map in the properties of an unregistered op.
"ext.op"() <{a = affine_map<() -> (1)>, b = affine_map<() -> (2)>}> {c = affine_map<() -> (2)>} : () -> ()
// CHECK:      #map = affine_map<() -> (2)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() <{a = affine_map<() -> (1)>, b = #map}> {c = #map} : () -> ()
// CHECK-NEXT: }
