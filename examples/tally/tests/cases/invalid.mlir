// RUN: tally-opt %s --split-input-file --verify-diagnostics --lower-tally

// expected-error @+1 {{its shape must be [3], not [4]}}
%0 = tally.range 3 : !tally.array<[4]>

// -----

// expected-error @+1 {{a length cannot be negative}}
func.func private @f(!tally.array<[-1]>)

// -----

// Lowering needs shapes.
func.func @main() {
  // expected-error @+1 {{'tally.range'}}
  %0 = tally.range 3 : !tally.array
  return
}
