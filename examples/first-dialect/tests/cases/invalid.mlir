// RUN: toy-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{attribute 'value' must be dense elements, each f64}}
%x = toy.constant dense<1> : tensor<2xi32>

// -----

%x = toy.constant dense<1.0> : tensor<2xf64>
// expected-error @+1 {{one type}}
%sum = "toy.add"(%x, %x) : (tensor<2xf64>, tensor<2xf64>) -> tensor<3xf64>
