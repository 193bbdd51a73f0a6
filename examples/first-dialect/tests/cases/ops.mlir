// RUN: toy-opt %s | FileCheck %s
// RUN: toy-opt %s --mlir-print-op-generic | toy-opt | FileCheck %s

// CHECK: %[[X:.*]] = toy.constant dense<[1.000000e+00, 2.500000e+00]> : tensor<2xf64>
%x = toy.constant dense<[1.0, 2.5]> : tensor<2xf64>
// CHECK-NEXT: %[[SUM:.*]] = toy.add %[[X]], %[[X]] : tensor<2xf64>
%sum = toy.add %x, %x : tensor<2xf64>
// CHECK-NEXT: toy.print %[[SUM]] : tensor<2xf64>
toy.print %sum : tensor<2xf64>
