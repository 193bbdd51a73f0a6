// Each op reads back the same from its own syntax, from the generic form and from bytecode.
// RUN: circuit-opt %s --verify-roundtrip | FileCheck %s
// RUN: circuit-opt %s --emit-bytecode | circuit-opt | FileCheck %s
// RUN: circuit-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: circuit.component @counter(%arg0: !circuit.clock) -> i8 {
// CHECK-NEXT: %held = register %1 on rising %arg0 : i8
// CHECK-NEXT: %0 = constant 1 : i8
// CHECK-NEXT: %1 = add %held, %0 : i8
// CHECK-NEXT: output %held : i8
circuit.component @counter(%clock: !circuit.clock) -> i8 {
  %count = register %next on rising %clock : i8
  %one = constant 1 : i8
  %next = add %count, %one : i8
  output %count : i8
}

// CHECK-LABEL: circuit.component private @late_counter
// CHECK-NEXT: %0 = instance @counter(%arg0) : (!circuit.clock) -> i8
// CHECK-NEXT: %held = register %0 on falling %arg0 : i8
circuit.component private @late_counter(%clock: !circuit.clock) -> i8 {
  %count = instance @counter(%clock) : (!circuit.clock) -> i8
  %late = register %count on falling %clock : i8
  output %late : i8
}

// CHECK-LABEL: @gates
// CHECK-NEXT: %0 = and %arg0, %arg1 : i1
// CHECK-NEXT: %1 = or %arg0, %arg1 : i1
// CHECK-NEXT: %2 = xor %0, %1 : i1
// CHECK-NEXT: %3 = not %2 : i1
// CHECK-NEXT: %4 = lookup "00010111"[%arg0, %arg1, %3]
// CHECK-NEXT: %5 = mux %4, %arg2, %arg3 : f32
// GENERIC: "circuit.lookup"({{.*}}) <{table = "00010111"}> : (i1, i1, i1) -> i1
circuit.component @gates(%a: i1, %b: i1, %x: f32, %y: f32) -> f32 {
  %both = and %a, %b : i1
  %either = or %a, %b : i1
  %differ = xor %both, %either : i1
  %same = not %differ : i1
  %majority = lookup "00010111"[%a, %b, %same]
  %chosen = mux %majority, %x, %y : f32
  output %chosen : f32
}

// CHECK-LABEL: @wiring(%arg0: i8, %arg1: i8) -> (!circuit.bus<2 * i8>, f16)
// CHECK-NEXT: %0 = bundle %arg0, %arg1 : <2 * i8>
// CHECK-NEXT: %1 = lane %0[1] : <2 * i8>
// CHECK-NEXT: %2 = concat %0, %1 : !circuit.bus<2 * i8>, i8
// CHECK-NEXT: %3 = slice %2 from 4 : i24 -> f16
circuit.component @wiring(%a: i8, %b: i8) -> (!circuit.bus<2 * i8>, f16) {
  %bus = bundle %a, %b : <2 * i8>
  %second = lane %bus[1] : <2 * i8>
  %all = concat %bus, %second : !circuit.bus<2 * i8>, i8
  %middle = slice %all from 4 : i24 -> f16
  output %bus, %middle : !circuit.bus<2 * i8>, f16
}
