// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Types.
"ext.op"() {type = !ext.name} : () -> ()
"ext.op"() {type = !ext.name<1, i32>} : () -> ()
"ext.op"() {type = !ext.a.b} : () -> ()
"ext.op"() {type = !ext<name>} : () -> ()
"ext.op"() {type = !ext<name<1>>} : () -> ()
"ext.op"() {type = !ext<"quoted">} : () -> ()
"ext.op"() {type = !ext<two words>} : () -> ()
"ext.op"() {type = !ext<>} : () -> ()
// CHECK:      "ext.op"() {type = !ext.name} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext.name<1, i32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext.a.b} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext.name} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext.name<1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext<"quoted">} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext<two words>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext<>} : () -> ()

// -----

// Attributes.
"ext.op"() {value = #ext.name} : () -> ()
"ext.op"() {value = #ext.name<a = [1]>} : () -> ()
"ext.op"() {value = #ext<name>} : () -> ()
"ext.op"() {value = #ext<"quoted">} : () -> ()
"ext.op"() {value = #ext<1 + 2>} : () -> ()
"ext.op"() {value = #ext<name<1> more>} : () -> ()
"ext.op"() {value = #ext<_name>} : () -> ()
// CHECK:      "ext.op"() {value = #ext.name} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext.name<a = [1]>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext.name} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext<"quoted">} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext<1 + 2>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext<name<1> more>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext<_name>} : () -> ()

// -----

// Typed attributes.
"ext.op"() {value = #ext.name : i32} : () -> ()
"ext.op"() {value = #ext<"x"> : tensor<2xf32>} : () -> ()
"ext.op"() {value = #ext.name : none} : () -> ()
"ext.op"() {value = [#ext.name : i64]} : () -> ()
// CHECK:      "ext.op"() {value = #ext.name : i32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext<"x"> : tensor<2xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext.name} : () -> ()
// CHECK-NEXT: "ext.op"() {value = [#ext.name : i64]} : () -> ()

// -----

// Bodies keep their text.
"ext.op"() {value = #ext.name<  spaced   out >} : () -> ()
"ext.op"() {value = #ext.name<(a) -> {b}, [c<d>]>} : () -> ()
"ext.op"() {value = #ext.name<"> ) \" ]">} : () -> ()
"ext.op"() {value = #ext.name<0x1F, 1.50, ?, *>} : () -> ()
// CHECK:      "ext.op"() {value = #ext.name<  spaced   out >} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext.name<(a) -> {b}, [c<d>]>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext.name<"> ) \" ]">} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #ext.name<0x1F, 1.50, ?, *>} : () -> ()

// -----

// Names with a dash or a dollar.
"ext.op"() {type = !ext.a-b} : () -> ()
"ext.op"() {type = !ext.a$b} : () -> ()
// CHECK:      "ext.op"() {type = !ext<a-b>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = !ext<a$b>} : () -> ()

// -----

// Ops with properties of any kind.
"ext.op"() <{b = 1, a}> {c} : () -> ()
"ext.op"() <[1, 2]> : () -> ()
"ext.op"() <"text"> : () -> ()
"ext.op"() <{}> : () -> ()
// CHECK:      "ext.op"() <{a, b = 1 : i64}> {c} : () -> ()
// CHECK-NEXT: "ext.op"() <[1, 2]> : () -> ()
// CHECK-NEXT: "ext.op"() <"text"> : () -> ()
// CHECK-NEXT: "ext.op"() <{}> : () -> ()

// -----

// Unusual op names.
"ext.a.b"() : () -> ()
"ext.two words"() : () -> ()
"ext.\22\FF"() : () -> ()
"ext"() : () -> ()
// CHECK:      "ext.a.b"() : () -> ()
// CHECK-NEXT: "ext.two words"() : () -> ()
// CHECK-NEXT: "ext.\22\FF"() : () -> ()
// CHECK-NEXT: "ext"() : () -> ()

// -----

// Two slashes begin no comment here.
"ext.op"() {link = #ext<https://example.org>, next = !ext.pair<a//b>} : () -> ()
// CHECK: "ext.op"() {link = #ext<https://example.org>, next = !ext.pair<a//b>} : () -> ()
