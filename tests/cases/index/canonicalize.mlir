// RUN: isogloss-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

func.func @constants() {
  %a = index.constant -7
  %b = index.constant 2
  %c = index.constant 7
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.divs %a, %b
  %4 = index.divu %c, %b
  %5 = index.ceildivs %a, %b
  %6 = index.ceildivu %c, %b
  %7 = index.floordivs %a, %b
  %8 = index.rems %a, %b
  %9 = index.remu %c, %b
  %10 = index.maxs %a, %b
  %11 = index.maxu %a, %b
  %12 = index.mins %a, %b
  %13 = index.minu %a, %b
  %14 = index.shl %c, %b
  %15 = index.shrs %a, %b
  %16 = index.shru %c, %b
  %17 = index.and %a, %c
  %18 = index.or %a, %c
  %19 = index.xor %a, %c
  "ext.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19) : (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
  return
}
// CHECK-LABEL: @constants(
// CHECK-NEXT: %idx-5 = index.constant -5
// CHECK-NEXT: %idx-9 = index.constant -9
// CHECK-NEXT: %idx-14 = index.constant -14
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %idx-4 = index.constant -4
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx-7 = index.constant -7
// CHECK-NEXT: %idx28 = index.constant 28
// CHECK-NEXT: %idx-2 = index.constant -2
// CHECK-NEXT: "ext.use"(%idx-5, %idx-9, %idx-14, %idx-3, %idx3, %idx-3, %idx4, %idx-4, %idx-1, %idx1, %idx2, %idx-7, %idx-7, %idx2, %idx28, %idx-2, %idx1, %idx1, %idx-1, %idx-2) : (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
// CHECK-NEXT: return

// -----

func.func @depends_on_the_width() {
  %a = index.constant -8
  %big = index.constant 4294967296
  %three = index.constant 3
  %forty = index.constant 40
  %zero = index.constant 0
  %0 = index.divu %a, %three
  %1 = index.shl %three, %forty
  %2 = index.maxs %big, %three
  %3 = index.divs %a, %zero
  %4 = index.cmp ugt(%big, %three)
  %5 = index.casts %big : index to i64
  "ext.use"(%0, %1, %2, %3, %4, %5) : (index, index, index, index, i1, i64) -> ()
  return
}
// CHECK-LABEL: @depends_on_the_width(
// CHECK-NEXT: %idx-8 = index.constant -8
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx40 = index.constant 40
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %idx6148914691236517202 = index.constant 6148914691236517202
// CHECK-NEXT: %0 = index.shl %idx3, %idx40
// CHECK-NEXT: %1 = index.maxs %idx4294967296, %idx3
// CHECK-NEXT: %2 = index.divs %idx-8, %idx0
// CHECK-NEXT: %3 = index.cmp ugt(%idx4294967296, %idx3)
// CHECK-NEXT: %4 = index.casts %idx4294967296 : index to i64
// CHECK-NEXT: "ext.use"(%idx6148914691236517202, %0, %1, %2, %3, %4) : (index, index, index, index, i1, i64) -> ()
// CHECK-NEXT: return

// -----

func.func @identities(%x: index) {
  %zero = index.constant 0
  %one = index.constant 1
  %0 = index.add %zero, %x
  %1 = index.sub %x, %zero
  %2 = index.mul %x, %one
  %3 = index.mul %x, %zero
  "ext.use"(%0, %1, %2, %3) : (index, index, index, index) -> ()
  return
}
// CHECK-LABEL: @identities(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: "ext.use"(%arg0, %arg0, %arg0, %idx0) : (index, index, index, index) -> ()
// CHECK-NEXT: return

// -----

func.func @casts() {
  %a = index.constant -3
  %byte = arith.constant -3 : i8
  %0 = index.casts %a : index to i16
  %1 = index.casts %a : index to i64
  %2 = index.castu %a : index to i64
  %3 = index.casts %byte : i8 to index
  %4 = index.castu %byte : i8 to index
  "ext.use"(%0, %1, %2, %3, %4) : (i16, i64, i64, index, index) -> ()
  return
}
// CHECK-LABEL: @casts(
// CHECK-NEXT: %idx253 = index.constant 253
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %0 = index.casts %idx-3 : index to i16
// CHECK-NEXT: %1 = index.casts %idx-3 : index to i64
// CHECK-NEXT: %2 = index.castu %idx-3 : index to i64
// CHECK-NEXT: "ext.use"(%0, %1, %2, %idx-3, %idx253) : (i16, i64, i64, index, index) -> ()
// CHECK-NEXT: return

// -----

func.func @comparisons(%x: index, %y: index) {
  %zero = index.constant 0
  %one = index.constant 1
  %positive = index.maxs %x, %one
  %small = index.minu %x, %one
  %difference = index.sub %x, %y
  %0 = index.cmp slt(%zero, %one)
  %1 = index.cmp uge(%x, %x)
  %2 = index.cmp sgt(%positive, %zero)
  %3 = index.cmp ugt(%small, %one)
  %4 = index.cmp sgt(%positive, %one)
  %5 = index.cmp eq(%difference, %zero)
  %6 = index.cmp ne(%zero, %difference)
  "ext.use"(%0, %1, %2, %3, %4, %5, %6) : (i1, i1, i1, i1, i1, i1, i1) -> ()
  return
}
// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: %0 = index.maxs %arg0, %idx1
// CHECK-NEXT: %1 = index.cmp sgt(%0, %idx1)
// CHECK-NEXT: %2 = index.cmp eq(%arg0, %arg1)
// CHECK-NEXT: %3 = index.cmp ne(%arg1, %arg0)
// CHECK-NEXT: "ext.use"(%true, %true, %true, %false, %1, %2, %3) : (i1, i1, i1, i1, i1, i1, i1) -> ()
// CHECK-NEXT: return

// -----

func.func @gathered_constants(%x: index) {
  %two = index.constant 2
  %five = index.constant 5
  %sum = index.add %x, %two
  %0 = index.add %sum, %five
  %greater = index.maxs %x, %two
  %1 = index.maxs %greater, %five
  "ext.use"(%0, %1) : (index, index) -> ()
  return
}
// CHECK-LABEL: @gathered_constants(
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %idx7 = index.constant 7
// CHECK-NEXT: %0 = index.add %arg0, %idx7
// CHECK-NEXT: %1 = index.maxs %arg0, %idx5
// CHECK-NEXT: "ext.use"(%0, %1) : (index, index) -> ()
// CHECK-NEXT: return

// -----

// mlir-opt compares %x with %y, which differs where the difference wraps.
func.func @order_of_a_difference_stays(%x: index, %y: index) {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %0 = index.cmp ult(%difference, %zero)
  "ext.use"(%0) : (i1) -> ()
  return
}
// CHECK-LABEL: @order_of_a_difference_stays(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: %1 = index.cmp ult(%0, %idx0)
// CHECK-NEXT: "ext.use"(%1) : (i1) -> ()
// CHECK-NEXT: return
