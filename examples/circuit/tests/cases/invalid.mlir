// RUN: circuit-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{a bus needs at least one lane}}
circuit.component @f(%bus: !circuit.bus<0 * i8>) { output }

// -----

// expected-error @+1 {{a bus cannot carry !circuit.clock}}
circuit.component @f(%bus: !circuit.bus<2 * !circuit.clock>) { output }

// -----

// expected-error @+1 {{a bus cannot carry i0}}
circuit.component @f(%bus: !circuit.bus<4000000000 * i0>) { output }

// -----

// expected-error @+1 {{32000000000 wires are too many}}
circuit.component @f(%bus: !circuit.bus<4000000000 * i8>) { output }

// -----

// expected-error @+1 {{its outputs must be (i8), not (i1)}}
circuit.component @f(%a: i1) -> i8 { output %a : i1 }

// -----

// expected-error @+1 {{there is no 'circuit.component' named @absent}}
circuit.instance @absent() : () -> ()

// -----

circuit.component @sink(%a: i8) { output }
// expected-error @+1 {{its inputs must be (i8), not ()}}
circuit.instance @sink() : () -> ()

// -----

circuit.component @f(%clock: !circuit.clock) {
  // expected-error @+1 {{must be a type that implements Data}}
  %0 = register %clock on rising %clock : !circuit.clock
  output
}

// -----

circuit.component @f(%a: i1) {
  // expected-error @+1 {{its table is for 2 inputs, not 1}}
  %0 = lookup "0110"[%a]
  output
}

// -----

// expected-error @+1 {{a table cannot have 3 rows}}
%0 = circuit.lookup "011"[]

// -----

// expected-error @+1 {{a row is 0 or 1}}
%0 = circuit.lookup "x"[]

// -----

circuit.component @f(%a: i8) {
  // expected-error @+1 {{it needs an input of at least 9 bits}}
  %0 = slice %a from 5 : i8 -> i4
  output
}

// -----

circuit.component @f(%a: i16777215) {
  // expected-error @+1 {{33554430 wires are too many}}
  %0 = concat %a, %a : i16777215, i16777215
  output
}

// -----

circuit.component @f(%bus: !circuit.bus<2 * i8>) {
  // expected-error @+1 {{!circuit.bus<2 * i8> has no lane 2}}
  %0 = lane %bus[2] : <2 * i8>
  output
}
