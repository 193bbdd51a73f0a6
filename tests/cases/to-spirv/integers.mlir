// RUN: isogloss-opt %s --convert-to-spirv --inline | FileCheck %s

// The default target has only 32-bit integers. Inlining after lowering lets the folders of SPIR-V
// work out what the lowered code gives.

func.func private @narrow(%a: i32, %b: i32) -> i32 {
  %x = arith.trunci %a : i32 to i8
  %y = arith.trunci %b : i32 to i8
  %sum = arith.addi %x, %y : i8
  %quotient = arith.divsi %sum, %y : i8
  %wide = arith.extsi %quotient : i8 to i32
  return %wide : i32
}

// 100 + 50 wraps to -106.
// CHECK-LABEL: @wraps_before_dividing
// CHECK-NEXT: spirv.Constant -2 : i32
func.func @wraps_before_dividing() -> i32 {
  %a = arith.constant 100 : i32
  %b = arith.constant 306 : i32
  %0 = call @narrow(%a, %b) : (i32, i32) -> i32
  return %0 : i32
}

func.func private @high(%x: i8, %y: i8) -> i16 {
  %low, %high = arith.mului_extended %x, %y : i8
  %wide = arith.extsi %high : i8 to i16
  %one = arith.constant 1 : i16
  %half = arith.shrui %wide, %one : i16
  return %half : i16
}

// 255 * 255 is 0xfe01, and 0xfffe >> 1 is 0x7fff.
// CHECK-LABEL: @high_half
// CHECK-NEXT: spirv.Constant 32767 : i32
func.func @high_half() -> i16 {
  %a = arith.constant -1 : i8
  %0 = call @high(%a, %a) : (i8, i8) -> i16
  return %0 : i16
}

func.func private @remainder(%x: i32, %y: i32) -> i32 {
  %0 = arith.remsi %x, %y : i32
  return %0 : i32
}

// CHECK-LABEL: @least_remainder
// CHECK-NEXT: spirv.Constant -2 : i32
func.func @least_remainder() -> i32 {
  %a = arith.constant -2147483648 : i32
  %b = arith.constant 3 : i32
  %0 = call @remainder(%a, %b) : (i32, i32) -> i32
  return %0 : i32
}

func.func private @bounds(%x: index, %y: index) -> index {
  %floor = index.floordivs %x, %y
  %ceiling = index.ceildivs %x, %y
  %hundred = index.constant 100
  %scaled = index.mul %floor, %hundred
  %0 = index.add %scaled, %ceiling
  return %0 : index
}

// -7 / 2 lies between -4 and -3.
// CHECK-LABEL: @rounded_quotients
// CHECK-NEXT: spirv.Constant -403 : i32
func.func @rounded_quotients() -> index {
  %a = index.constant -7
  %b = index.constant 2
  %0 = call @bounds(%a, %b) : (index, index) -> index
  return %0 : index
}

func.func private @less(%p: i1, %q: i1) -> i1 {
  %0 = arith.cmpi slt, %p, %q : i1
  return %0 : i1
}

// CHECK-LABEL: @true_is_minus_one
// CHECK-NEXT: spirv.Constant true
func.func @true_is_minus_one() -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %0 = call @less(%true, %false) : (i1, i1) -> i1
  return %0 : i1
}
