// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL

// Unknown.
module {
  "ext.op"() : () -> () loc(unknown)
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc(unknown)
// LOCAL-NEXT: } loc(unknown)

// -----

// File positions.
module {
  "ext.op"() : () -> () loc("a.c":3:7)
  "ext.op"() : () -> () loc("a.c":0:0)
  "ext.op"() : () -> () loc("":1:1)
  "ext.op"() : () -> () loc("dir/\"b\"\FF.c":4294967295:4294967295)
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc2)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc3)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc4)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a.c":3:7)
// CHECK-NEXT: #loc2 = loc("a.c":0:0)
// CHECK-NEXT: #loc3 = loc("-":1:1)
// CHECK-NEXT: #loc4 = loc("dir/\22b\22\FF.c":4294967295:4294967295)
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":3:7)
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":0:0)
// LOCAL-NEXT:   "ext.op"() : () -> () loc("-":1:1)
// LOCAL-NEXT:   "ext.op"() : () -> () loc("dir/\22b\22\FF.c":4294967295:4294967295)
// LOCAL-NEXT: } loc(unknown)

// -----

// A line without a column.
module {
  "ext.op"() : () -> () loc("a.c":3)
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a.c":3:0)
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":3:0)
// LOCAL-NEXT: } loc(unknown)

// -----

// Ranges.
module {
  "ext.op"() : () -> () loc("a.c":3:7 to :12)
  "ext.op"() : () -> () loc("a.c":3:7 to 5:2)
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc2)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a.c":3:7 to :12)
// CHECK-NEXT: #loc2 = loc("a.c":3:7 to 5:2)
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":3:7 to :12)
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":3:7 to 5:2)
// LOCAL-NEXT: } loc(unknown)

// -----

// Ranges that end on their first line.
module {
  "ext.op"() : () -> () loc("a.c":3:7 to 3:12)
  "ext.op"() : () -> () loc("a.c":4:7 to :7)
  "ext.op"() : () -> () loc("a.c":5:7 to 5:7)
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc2)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc3)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a.c":3:7 to :12)
// CHECK-NEXT: #loc2 = loc("a.c":4:7)
// CHECK-NEXT: #loc3 = loc("a.c":5:7)
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":3:7 to :12)
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":4:7)
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":5:7)
// LOCAL-NEXT: } loc(unknown)

// -----

// Names.
module {
  "ext.op"() : () -> () loc("x")
  "ext.op"() : () -> () loc("y"("a.c":1:2))
  "ext.op"() : () -> () loc("z"(unknown))
  "ext.op"() : () -> () loc("outer"("inner"("a.c":1:2)))
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc4)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc3)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc6)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("x")
// CHECK-NEXT: #loc2 = loc("a.c":1:2)
// CHECK-NEXT: #loc3 = loc("z")
// CHECK-NEXT: #loc4 = loc("y"(#loc2))
// CHECK-NEXT: #loc5 = loc("inner"(#loc2))
// CHECK-NEXT: #loc6 = loc("outer"(#loc5))
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc("x")
// LOCAL-NEXT:   "ext.op"() : () -> () loc("y"("a.c":1:2))
// LOCAL-NEXT:   "ext.op"() : () -> () loc("z")
// LOCAL-NEXT:   "ext.op"() : () -> () loc("outer"("inner"("a.c":1:2)))
// LOCAL-NEXT: } loc(unknown)

// -----

// Call sites.
module {
  "ext.op"() : () -> () loc(callsite("f" at "a.c":1:2))
  "ext.op"() : () -> () loc(callsite(callsite("f" at "g") at callsite("h" at unknown)))
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc5)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc8)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("f")
// CHECK-NEXT: #loc2 = loc("a.c":1:2)
// CHECK-NEXT: #loc3 = loc("g")
// CHECK-NEXT: #loc4 = loc("h")
// CHECK-NEXT: #loc5 = loc(callsite(#loc1 at #loc2))
// CHECK-NEXT: #loc6 = loc(callsite(#loc1 at #loc3))
// CHECK-NEXT: #loc7 = loc(callsite(#loc4 at #loc))
// CHECK-NEXT: #loc8 = loc(callsite(#loc6 at #loc7))
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc(callsite("f" at "a.c":1:2))
// LOCAL-NEXT:   "ext.op"() : () -> () loc(callsite(callsite("f" at "g") at callsite("h" at unknown)))
// LOCAL-NEXT: } loc(unknown)

// -----

// Fused.
module {
  "ext.op"() : () -> () loc(fused["a", "b.c":1:2])
  "ext.op"() : () -> () loc(fused<"why">["a", "b"])
  "ext.op"() : () -> () loc(fused<{n = 1}>["a"])
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc4)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc5)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc6)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a")
// CHECK-NEXT: #loc2 = loc("b.c":1:2)
// CHECK-NEXT: #loc3 = loc("b")
// CHECK-NEXT: #loc4 = loc(fused[#loc1, #loc2])
// CHECK-NEXT: #loc5 = loc(fused<"why">[#loc1, #loc3])
// CHECK-NEXT: #loc6 = loc(fused<{n = 1 : i64}>[#loc1])
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused["a", "b.c":1:2])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<"why">["a", "b"])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<{n = 1 : i64}>["a"])
// LOCAL-NEXT: } loc(unknown)

// -----

// Fusing drops repeats and unknowns.
module {
  "ext.op"() : () -> () loc(fused["a", "b", "a", unknown])
  "ext.op"() : () -> () loc(fused["a"])
  "ext.op"() : () -> () loc(fused["a", "a"])
  "ext.op"() : () -> () loc(fused[unknown])
  "ext.op"() : () -> () loc(fused[])
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc3)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a")
// CHECK-NEXT: #loc2 = loc("b")
// CHECK-NEXT: #loc3 = loc(fused[#loc1, #loc2])
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused["a", "b"])
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a")
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a")
// LOCAL-NEXT:   "ext.op"() : () -> () loc(unknown)
// LOCAL-NEXT:   "ext.op"() : () -> () loc(unknown)
// LOCAL-NEXT: } loc(unknown)

// -----

// Metadata keeps an empty fusion.
module {
  "ext.op"() : () -> () loc(fused<"why">[])
  "ext.op"() : () -> () loc(fused<"why">[unknown])
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc(fused<"why">[#loc])
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<"why">[unknown])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<"why">[unknown])
// LOCAL-NEXT: } loc(unknown)

// -----

// Fusions with equal metadata flatten.
module {
  "ext.op"() : () -> () loc(fused["a", fused["b", "c"]])
  "ext.op"() : () -> () loc(fused<1>["a", fused<1>["b", "c"]])
  "ext.op"() : () -> () loc(fused<1>["a", fused<2>["b", "c"]])
  "ext.op"() : () -> () loc(fused["a", fused<1>["b"]])
  "ext.op"() : () -> () loc(fused<1>[fused["a", "b"]])
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc4)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc5)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc9)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc10)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc11)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a")
// CHECK-NEXT: #loc2 = loc("b")
// CHECK-NEXT: #loc3 = loc("c")
// CHECK-NEXT: #loc4 = loc(fused[#loc1, #loc2, #loc3])
// CHECK-NEXT: #loc5 = loc(fused<1 : i64>[#loc1, #loc2, #loc3])
// CHECK-NEXT: #loc6 = loc(fused<2 : i64>[#loc2, #loc3])
// CHECK-NEXT: #loc7 = loc(fused<1 : i64>[#loc2])
// CHECK-NEXT: #loc8 = loc(fused[#loc1, #loc2])
// CHECK-NEXT: #loc9 = loc(fused<1 : i64>[#loc1, #loc6])
// CHECK-NEXT: #loc10 = loc(fused[#loc1, #loc7])
// CHECK-NEXT: #loc11 = loc(fused<1 : i64>[#loc8])
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused["a", "b", "c"])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<1 : i64>["a", "b", "c"])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<1 : i64>["a", fused<2 : i64>["b", "c"]])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused["a", fused<1 : i64>["b"]])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<1 : i64>[fused["a", "b"]])
// LOCAL-NEXT: } loc(unknown)

// -----

// An alias defined earlier.
#here = loc("a.c":1:2)
module {
  "ext.op"() : () -> () loc(#here)
  "ext.op"() : () -> () loc(callsite(#here at "caller"(#here)))
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc3)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a.c":1:2)
// CHECK-NEXT: #loc2 = loc("caller"(#loc1))
// CHECK-NEXT: #loc3 = loc(callsite(#loc1 at #loc2))
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc("a.c":1:2)
// LOCAL-NEXT:   "ext.op"() : () -> () loc(callsite("a.c":1:2 at "caller"("a.c":1:2)))
// LOCAL-NEXT: } loc(unknown)

// -----

// Aliases defined later.
module {
  "ext.op"() ({
  ^bb0(%x: i32 loc(#argument)):
    "ext.op"() : () -> () loc(#op)
  }) : () -> () loc(#op)
} loc(#op)
#op = loc("a.c":1:2)
#argument = loc("x"(#op))
// CHECK:      #loc = loc("a.c":1:2)
// CHECK-NEXT: #loc1 = loc("x"(#loc))
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() ({
// CHECK-NEXT:   ^bb0(%arg0: i32 loc("x"(#loc))):
// CHECK-NEXT:     "ext.op"() : () -> () loc(#loc)
// CHECK-NEXT:   }) : () -> () loc(#loc)
// CHECK-NEXT: } loc(#loc)
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() ({
// LOCAL-NEXT:   ^bb0(%arg0: i32 loc("x"("a.c":1:2))):
// LOCAL-NEXT:     "ext.op"() : () -> () loc("a.c":1:2)
// LOCAL-NEXT:   }) : () -> () loc("a.c":1:2)
// LOCAL-NEXT: } loc("a.c":1:2)

// -----

// Function arguments.
module {
  func.func @f(%x: i32 {ext.a} loc("x"), %y: f32 loc("a.c":1:9)) {
    cf.br ^next(%x : i32) loc("branch")
  ^next(%z: i32 loc("z")):
    return loc("return")
  } loc("f")
} loc("module")
// CHECK:      #loc2 = loc("x")
// CHECK-NEXT: #loc3 = loc("a.c":1:9)
// CHECK-NEXT: #loc5 = loc("z")
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @f(%arg0: i32 {ext.a} loc("x"), %arg1: f32 loc("a.c":1:9)) {
// CHECK-NEXT:     cf.br ^bb1(%arg0 : i32) loc(#loc4)
// CHECK-NEXT:   ^bb1(%0: i32 loc("z")):  // pred: ^bb0
// CHECK-NEXT:     return loc(#loc6)
// CHECK-NEXT:   } loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc("module")
// CHECK-NEXT: #loc1 = loc("f")
// CHECK-NEXT: #loc4 = loc("branch")
// CHECK-NEXT: #loc6 = loc("return")
// LOCAL:      module {
// LOCAL-NEXT:   func.func @f(%arg0: i32 {ext.a} loc("x"), %arg1: f32 loc("a.c":1:9)) {
// LOCAL-NEXT:     cf.br ^bb1(%arg0 : i32) loc("branch")
// LOCAL-NEXT:   ^bb1(%0: i32 loc("z")):  // pred: ^bb0
// LOCAL-NEXT:     return loc("return")
// LOCAL-NEXT:   } loc("f")
// LOCAL-NEXT: } loc("module")

// -----

// Locations as attributes.
module {
  "ext.op"() {a = loc("a.c":1:2), b = [loc(unknown), loc("n")]} : () -> () loc("a.c":1:2)
} loc("m")
// CHECK:      #loc1 = loc("a.c":1:2)
// CHECK-NEXT: #loc2 = loc(unknown)
// CHECK-NEXT: #loc3 = loc("n")
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {a = #loc1, b = [#loc2, #loc3]} : () -> () loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc("m")
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() {a = loc("a.c":1:2), b = [loc(unknown), loc("n")]} : () -> () loc("a.c":1:2)
// LOCAL-NEXT: } loc("m")

// -----

// Metadata that has an alias of its own.
module {
  "ext.op"() : () -> () loc(fused<affine_map<(i) -> (i)>>["a", "b"])
  "ext.op"() : () -> () loc(fused<loc("m")>["a"])
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc4)
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc5)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("a")
// CHECK-NEXT: #loc2 = loc("b")
// CHECK-NEXT: #loc3 = loc("m")
// CHECK-NEXT: #map = affine_map<(d0) -> (d0)>
// CHECK-NEXT: #loc4 = loc(fused<#map>[#loc1, #loc2])
// CHECK-NEXT: #loc5 = loc(fused<#loc3>[#loc1])
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<affine_map<(d0) -> (d0)>>["a", "b"])
// LOCAL-NEXT:   "ext.op"() : () -> () loc(fused<loc("m")>["a"])
// LOCAL-NEXT: } loc(unknown)

// -----

// An op without a location gets its place in the file.
module {
  "ext.op"() : () -> ()
} loc(unknown)
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> () loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc({{.*}})
// LOCAL:      module {
// LOCAL-NEXT:   "ext.op"() : () -> () loc({{.*}})
// LOCAL-NEXT: } loc(unknown)
