// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// A single module is not wrapped again.
module {
}
// CHECK:      module {
// CHECK-NEXT: }

// -----

// Two modules are wrapped.
module {
}
builtin.module {
}
// CHECK:      module {
// CHECK-NEXT:   module {
// CHECK-NEXT:   }
// CHECK-NEXT:   module {
// CHECK-NEXT:   }
// CHECK-NEXT: }

// -----

// A name and attributes.
module @"top level" attributes {ext.b = 1, ext.a} {
  module @inner attributes {sym_visibility = "private"} {
  }
}
// CHECK:      module @"top level" attributes {ext.a, ext.b = 1 : i64} {
// CHECK-NEXT:   module @inner attributes {sym_visibility = "private"} {
// CHECK-NEXT:   }
// CHECK-NEXT: }

// -----

// A name given as an attribute.
module attributes {sym_name = "m"} {
}
// CHECK:      module @m {
// CHECK-NEXT: }

// -----

// The generic form.
"builtin.module"() <{sym_name = "m"}> ({
^bb0:
}) : () -> ()
// CHECK:      module @m {
// CHECK-NEXT: }

// -----

// An input without ops is an empty module.
#unused = 1
// CHECK:      module {
// CHECK-NEXT: }

// -----

// Casts of any arity.
%0 = unrealized_conversion_cast to i32
%1 = builtin.unrealized_conversion_cast %0 : i32 to f32 {note}
%2:2 = unrealized_conversion_cast %0, %1 : i32, f32 to !ext.a, tuple<>
%3 = unrealized_conversion_cast %2#0, %2#1 : !ext.a, tuple<> to i32
// CHECK:      %0 = unrealized_conversion_cast to i32
// CHECK-NEXT: %1 = unrealized_conversion_cast %0 : i32 to f32 {note}
// CHECK-NEXT: %2:2 = unrealized_conversion_cast %0, %1 : i32, f32 to !ext.a, tuple<>
// CHECK-NEXT: %3 = unrealized_conversion_cast %2#0, %2#1 : !ext.a, tuple<> to i32
