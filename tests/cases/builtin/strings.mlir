// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Plain text.
"ext.op"() {value = ""} : () -> ()
"ext.op"() {value = "two words"} : () -> ()
"ext.op"() {value = "// no comment"} : () -> ()
"ext.op"() {value = " !#$%&'()*+,-./:;<=>?@[]^_`{|}~"} : () -> ()
// CHECK:      "ext.op"() {value = ""} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "two words"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "// no comment"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = " !#$%&'()*+,-./:;<=>?@[]^_`{|}~"} : () -> ()

// -----

// Escapes.
"ext.op"() {value = "a\nb"} : () -> ()
"ext.op"() {value = "a\tb"} : () -> ()
"ext.op"() {value = "\""} : () -> ()
"ext.op"() {value = "\\"} : () -> ()
"ext.op"() {value = "\41\7a"} : () -> ()
"ext.op"() {value = "\5C\22"} : () -> ()
// CHECK:      "ext.op"() {value = "a\0Ab"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "a\09b"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\22"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\\"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "Az"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\\\22"} : () -> ()

// -----

// Control characters.
"ext.op"() {value = "\00"} : () -> ()
"ext.op"() {value = "a\00b"} : () -> ()
"ext.op"() {value = "\0D\1F\7F"} : () -> ()
// CHECK:      "ext.op"() {value = "\00"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "a\00b"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\0D\1F\7F"} : () -> ()

// -----

// UTF-8 prints as escapes.
"ext.op"() {value = "é"} : () -> ()
"ext.op"() {value = "日本"} : () -> ()
"ext.op"() {value = "🦀"} : () -> ()
// CHECK:      "ext.op"() {value = "\C3\A9"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\E6\97\A5\E6\9C\AC"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\F0\9F\A6\80"} : () -> ()

// -----

// Bytes that are not UTF-8.
"ext.op"() {value = "\FF\FE"} : () -> ()
"ext.op"() {value = "\C3"} : () -> ()
"ext.op"() {value = "\ED\A0\80"} : () -> ()
// CHECK:      "ext.op"() {value = "\FF\FE"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\C3"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "\ED\A0\80"} : () -> ()

// -----

// Typed strings.
"ext.op"() {value = "x" : i32} : () -> ()
"ext.op"() {value = "x" : !ext.text} : () -> ()
"ext.op"() {value = "x" : none} : () -> ()
"ext.op"() {value = ["x" : i64]} : () -> ()
// CHECK:      "ext.op"() {value = "x" : i32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "x" : !ext.text} : () -> ()
// CHECK-NEXT: "ext.op"() {value = "x"} : () -> ()
// CHECK-NEXT: "ext.op"() {value = ["x" : i64]} : () -> ()
