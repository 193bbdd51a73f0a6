// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// index.add.
func.func @f(%index: index, %index_b: index) {
  %0 = index.add %index, %index_b
  %1 = index.add %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.add %arg0, %arg1
// CHECK-NEXT:   %1 = index.add %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.sub.
func.func @f(%index: index, %index_b: index) {
  %0 = index.sub %index, %index_b
  %1 = index.sub %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.sub %arg0, %arg1
// CHECK-NEXT:   %1 = index.sub %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.mul.
func.func @f(%index: index, %index_b: index) {
  %0 = index.mul %index, %index_b
  %1 = index.mul %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.mul %arg0, %arg1
// CHECK-NEXT:   %1 = index.mul %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.divs.
func.func @f(%index: index, %index_b: index) {
  %0 = index.divs %index, %index_b
  %1 = index.divs %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.divs %arg0, %arg1
// CHECK-NEXT:   %1 = index.divs %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.divu.
func.func @f(%index: index, %index_b: index) {
  %0 = index.divu %index, %index_b
  %1 = index.divu %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.divu %arg0, %arg1
// CHECK-NEXT:   %1 = index.divu %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.ceildivs.
func.func @f(%index: index, %index_b: index) {
  %0 = index.ceildivs %index, %index_b
  %1 = index.ceildivs %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.ceildivs %arg0, %arg1
// CHECK-NEXT:   %1 = index.ceildivs %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.ceildivu.
func.func @f(%index: index, %index_b: index) {
  %0 = index.ceildivu %index, %index_b
  %1 = index.ceildivu %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.ceildivu %arg0, %arg1
// CHECK-NEXT:   %1 = index.ceildivu %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.floordivs.
func.func @f(%index: index, %index_b: index) {
  %0 = index.floordivs %index, %index_b
  %1 = index.floordivs %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.floordivs %arg0, %arg1
// CHECK-NEXT:   %1 = index.floordivs %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.rems.
func.func @f(%index: index, %index_b: index) {
  %0 = index.rems %index, %index_b
  %1 = index.rems %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.rems %arg0, %arg1
// CHECK-NEXT:   %1 = index.rems %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.remu.
func.func @f(%index: index, %index_b: index) {
  %0 = index.remu %index, %index_b
  %1 = index.remu %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.remu %arg0, %arg1
// CHECK-NEXT:   %1 = index.remu %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.maxs.
func.func @f(%index: index, %index_b: index) {
  %0 = index.maxs %index, %index_b
  %1 = index.maxs %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.maxs %arg0, %arg1
// CHECK-NEXT:   %1 = index.maxs %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.maxu.
func.func @f(%index: index, %index_b: index) {
  %0 = index.maxu %index, %index_b
  %1 = index.maxu %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.maxu %arg0, %arg1
// CHECK-NEXT:   %1 = index.maxu %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.mins.
func.func @f(%index: index, %index_b: index) {
  %0 = index.mins %index, %index_b
  %1 = index.mins %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.mins %arg0, %arg1
// CHECK-NEXT:   %1 = index.mins %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.minu.
func.func @f(%index: index, %index_b: index) {
  %0 = index.minu %index, %index_b
  %1 = index.minu %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.minu %arg0, %arg1
// CHECK-NEXT:   %1 = index.minu %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.shl.
func.func @f(%index: index, %index_b: index) {
  %0 = index.shl %index, %index_b
  %1 = index.shl %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.shl %arg0, %arg1
// CHECK-NEXT:   %1 = index.shl %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.shrs.
func.func @f(%index: index, %index_b: index) {
  %0 = index.shrs %index, %index_b
  %1 = index.shrs %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.shrs %arg0, %arg1
// CHECK-NEXT:   %1 = index.shrs %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.shru.
func.func @f(%index: index, %index_b: index) {
  %0 = index.shru %index, %index_b
  %1 = index.shru %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.shru %arg0, %arg1
// CHECK-NEXT:   %1 = index.shru %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.and.
func.func @f(%index: index, %index_b: index) {
  %0 = index.and %index, %index_b
  %1 = index.and %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.and %arg0, %arg1
// CHECK-NEXT:   %1 = index.and %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.or.
func.func @f(%index: index, %index_b: index) {
  %0 = index.or %index, %index_b
  %1 = index.or %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.or %arg0, %arg1
// CHECK-NEXT:   %1 = index.or %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.xor.
func.func @f(%index: index, %index_b: index) {
  %0 = index.xor %index, %index_b
  %1 = index.xor %0, %index {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.xor %arg0, %arg1
// CHECK-NEXT:   %1 = index.xor %0, %arg0 {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.casts.
func.func @f(%index: index, %i64: i64, %ui16: ui16, %i1: i1) {
  %0 = index.casts %index : index to i32
  %1 = index.casts %i64 : i64 to index
  %2 = index.casts %index : index to si8
  %3 = index.casts %ui16 : ui16 to index
  %4 = index.casts %i1 : i1 to index
  %5 = index.casts %index {note} : index to i32
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: i64, %arg2: ui16, %arg3: i1) {
// CHECK-NEXT:   %0 = index.casts %arg0 : index to i32
// CHECK-NEXT:   %1 = index.casts %arg1 : i64 to index
// CHECK-NEXT:   %2 = index.casts %arg0 : index to si8
// CHECK-NEXT:   %3 = index.casts %arg2 : ui16 to index
// CHECK-NEXT:   %4 = index.casts %arg3 : i1 to index
// CHECK-NEXT:   %5 = index.casts %arg0 {note} : index to i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.castu.
func.func @f(%index: index, %i64: i64, %ui16: ui16, %i1: i1) {
  %0 = index.castu %index : index to i32
  %1 = index.castu %i64 : i64 to index
  %2 = index.castu %index : index to si8
  %3 = index.castu %ui16 : ui16 to index
  %4 = index.castu %i1 : i1 to index
  %5 = index.castu %index {note} : index to i32
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: i64, %arg2: ui16, %arg3: i1) {
// CHECK-NEXT:   %0 = index.castu %arg0 : index to i32
// CHECK-NEXT:   %1 = index.castu %arg1 : i64 to index
// CHECK-NEXT:   %2 = index.castu %arg0 : index to si8
// CHECK-NEXT:   %3 = index.castu %arg2 : ui16 to index
// CHECK-NEXT:   %4 = index.castu %arg3 : i1 to index
// CHECK-NEXT:   %5 = index.castu %arg0 {note} : index to i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Each predicate of index.cmp.
func.func @f(%index: index, %index_b: index) {
  %0 = index.cmp eq(%index, %index_b)
  %1 = index.cmp ne(%index, %index_b)
  %2 = index.cmp slt(%index, %index_b)
  %3 = index.cmp sle(%index, %index_b)
  %4 = index.cmp sgt(%index, %index_b)
  %5 = index.cmp sge(%index, %index_b)
  %6 = index.cmp ult(%index, %index_b)
  %7 = index.cmp ule(%index, %index_b)
  %8 = index.cmp ugt(%index, %index_b)
  %9 = index.cmp uge(%index, %index_b)
  %10 = index.cmp eq(%index, %index_b) {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = index.cmp eq(%arg0, %arg1)
// CHECK-NEXT:   %1 = index.cmp ne(%arg0, %arg1)
// CHECK-NEXT:   %2 = index.cmp slt(%arg0, %arg1)
// CHECK-NEXT:   %3 = index.cmp sle(%arg0, %arg1)
// CHECK-NEXT:   %4 = index.cmp sgt(%arg0, %arg1)
// CHECK-NEXT:   %5 = index.cmp sge(%arg0, %arg1)
// CHECK-NEXT:   %6 = index.cmp ult(%arg0, %arg1)
// CHECK-NEXT:   %7 = index.cmp ule(%arg0, %arg1)
// CHECK-NEXT:   %8 = index.cmp ugt(%arg0, %arg1)
// CHECK-NEXT:   %9 = index.cmp uge(%arg0, %arg1)
// CHECK-NEXT:   %10 = index.cmp eq(%arg0, %arg1) {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.constant is named for its value.
func.func @f() {
  %0 = index.constant 1
  %1 = index.constant -3
  %2 = index.constant 1
  %3 = index.constant {note} 0x20
  %4 = index.constant 9223372036854775807
  %5 = index.constant -9223372036854775808
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %idx1 = index.constant 1
// CHECK-NEXT:   %idx-3 = index.constant -3
// CHECK-NEXT:   %idx1_0 = index.constant 1
// CHECK-NEXT:   %idx32 = index.constant {note} 32
// CHECK-NEXT:   %idx9223372036854775807 = index.constant 9223372036854775807
// CHECK-NEXT:   %idx-9223372036854775808 = index.constant -9223372036854775808
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.bool.constant.
func.func @f() {
  %0 = index.bool.constant true
  %1 = index.bool.constant {note} false
  %2 = arith.constant true
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %true = index.bool.constant true
// CHECK-NEXT:   %false = index.bool.constant {note} false
// CHECK-NEXT:   %true_0 = arith.constant true
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// index.sizeof.
func.func @f() {
  %0 = index.sizeof
  %1 = index.sizeof {note}
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %0 = index.sizeof
// CHECK-NEXT:   %1 = index.sizeof {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The predicate attribute on its own.
"ext.op"() {value = #index<cmp_predicate sge>} : () -> ()
// CHECK:      "ext.op"() {value = #index<cmp_predicate sge>} : () -> ()
