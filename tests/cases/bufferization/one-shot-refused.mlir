// RUN: isogloss-opt %s --one-shot-bufferize=bufferize-function-boundaries --split-input-file --verify-diagnostics

func.func @elementwise(%t: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{it has no form on buffers}}
  %u = arith.addf %t, %t : tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

func.func @destination_read_later(%s: tensor<4xf32>, %t: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{its old elements are read later}}
  %u = bufferization.materialize_in_destination %s in %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %t : tensor<4xf32>
}

// -----

func.func private @callee(tensor<4xf32>)

func.func @function_value() {
  // expected-error @+1 {{called by name}}
  %f = func.constant @callee : (tensor<4xf32>) -> ()
  return
}
