// RUN: circuit-opt %s --flatten-buses | FileCheck %s

// CHECK-LABEL: @shift(%arg0: !circuit.clock, %arg1: i1, %arg2: f16) -> i32
// CHECK-NEXT: %held = register %2 on rising %arg0 : i32
// CHECK-NEXT: %0 = slice %held from 16 : i32 -> f16
// CHECK-NEXT: %1 = concat %0, %arg2 : f16, f16
// CHECK-NEXT: %2 = mux %arg1, %1, %held : i32
// CHECK-NEXT: output %held : i32
circuit.component @shift(%clock: !circuit.clock, %enable: i1, %in: f16) -> !circuit.bus<2 * f16> {
  %stages = register %next on rising %clock : !circuit.bus<2 * f16>
  %newest = lane %stages[1] : <2 * f16>
  %shifted = bundle %newest, %in : <2 * f16>
  %next = mux %enable, %shifted, %stages : !circuit.bus<2 * f16>
  output %stages : !circuit.bus<2 * f16>
}

// CHECK-LABEL: @nested(%arg0: i24) -> i4
// CHECK-NEXT: %0 = slice %arg0 from 16 : i24 -> i8
// CHECK-NEXT: %1 = slice %0 from 4 : i8 -> i4
circuit.component @nested(%grid: !circuit.bus<3 * !circuit.bus<2 * i4>>) -> i4 {
  %row = lane %grid[2] : <3 * !circuit.bus<2 * i4>>
  %cell = lane %row[1] : <2 * i4>
  output %cell : i4
}

// CHECK-LABEL: @user
// CHECK-NEXT: %0 = slice %arg0 from 8 : i32 -> i24
// CHECK-NEXT: %1 = instance @nested(%0) : (i24) -> i4
circuit.component @user(%word: i32) -> i4 {
  %grid = slice %word from 8 : i32 -> !circuit.bus<3 * !circuit.bus<2 * i4>>
  %cell = instance @nested(%grid) : (!circuit.bus<3 * !circuit.bus<2 * i4>>) -> i4
  output %cell : i4
}
