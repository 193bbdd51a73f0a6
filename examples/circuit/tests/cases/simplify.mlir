// RUN: circuit-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-DAG: [[AND:%.+]] = constant 8 : i8
// CHECK-DAG: [[OR:%.+]] = constant 14 : i8
// CHECK-DAG: [[XOR:%.+]] = constant 6 : i8
// CHECK-DAG: [[ADD:%.+]] = constant 22 : i8
// CHECK-DAG: [[NOT:%.+]] = constant -13 : i8
// CHECK: output [[AND]], [[OR]], [[XOR]], [[ADD]], [[NOT]] :
circuit.component @constants() -> (i8, i8, i8, i8, i8) {
  %a = constant 12 : i8
  %b = constant 10 : i8
  %and = and %a, %b : i8
  %or = or %a, %b : i8
  %xor = xor %a, %b : i8
  %add = add %a, %b : i8
  %not = not %a : i8
  output %and, %or, %xor, %add, %not : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @detours
// CHECK-NEXT: output %arg0 : i8
circuit.component @detours(%a: i8, %b: i8, %select: i1) -> i8 {
  %zero = constant 0 : i8
  %ones = constant -1 : i8
  %true = constant true
  %0 = and %ones, %a : i8
  %1 = add %0, %zero : i8
  %2 = or %1, %a : i8
  %3 = not %2 : i8
  %4 = not %3 : i8
  %5 = mux %true, %4, %b : i8
  %6 = mux %select, %5, %a : i8
  %bus = bundle %b, %6 : <2 * i8>
  %7 = lane %bus[1] : <2 * i8>
  output %7 : i8
}

// CHECK-LABEL: @known_row
// CHECK-NEXT: %0 = constant true
// CHECK-NEXT: output %0
circuit.component @known_row() -> i1 {
  %true = constant true
  %false = constant false
  %0 = lookup "0100"[%true, %false]
  output %0 : i1
}

// CHECK-LABEL: @inverters
// CHECK-NEXT: %0 = lookup "0100"[%arg0, %arg1]
// CHECK-NEXT: %1 = mux %arg1, %0, %arg0 : i1
// CHECK-NEXT: output %1
circuit.component @inverters(%a: i1, %b: i1) -> i1 {
  %not_b = not %b : i1
  %0 = lookup "0001"[%a, %not_b]
  %1 = mux %not_b, %a, %0 : i1
  output %1 : i1
}

// One register is stuck, and nothing outside its cycle reads the other.
// CHECK-LABEL: @idle_registers
// CHECK-NEXT: %0 = constant 0 : i8
// CHECK-NEXT: output %0
circuit.component @idle_registers(%clock: !circuit.clock) -> i8 {
  %stuck = register %stuck on rising %clock : i8
  %blink = register %flipped on rising %clock : i1
  %flipped = not %blink : i1
  output %stuck : i8
}
