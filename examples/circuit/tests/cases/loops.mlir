// RUN: circuit-opt %s --check-loops --split-input-file --verify-diagnostics

circuit.component @blinker(%clock: !circuit.clock) -> i1 {
  %flipped = not %light : i1
  %light = register %flipped on rising %clock : i1
  output %light : i1
}

// -----

circuit.component @latch(%set: i1, %keep: i1) -> i1 {
  %outside = not %state : i1
  %kept = and %state, %keep : i1
  // expected-error @+1 {{it depends on itself, through no register}}
  %state = or %set, %kept : i1
  output %outside : i1
}
