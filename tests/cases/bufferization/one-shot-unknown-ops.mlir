// RUN: isogloss-opt %s --one-shot-bufferize='bufferize-function-boundaries allow-unknown-ops' --allow-unregistered-dialect | FileCheck %s

// What an unknown op gives may be its operand, and is never written.
// CHECK: %0 = bufferization.to_tensor %arg0
// CHECK-NEXT: %1 = "ext.op"(%0)
// CHECK-NEXT: %2 = bufferization.to_buffer %1 read_only
// CHECK: memref.copy %arg0, %alloc
// CHECK: memref.copy %2, %alloc_0
func.func @unknown(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = "ext.op"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  %v = tensor.insert %x into %a[%i] : tensor<4xf32>
  return %u, %v : tensor<4xf32>, tensor<4xf32>
}
