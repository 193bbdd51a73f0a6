// RUN: isogloss-opt %s --one-shot-bufferize | FileCheck %s --check-prefix=INSIDE
// RUN: isogloss-opt %s --one-shot-bufferize=unknown-type-conversion=identity-layout-map | FileCheck %s --check-prefix=SEAM
// RUN: isogloss-opt %s --one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map' | FileCheck %s --check-prefix=IDENTITY
// RUN: isogloss-opt %s --one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=fully-dynamic-layout-map' | FileCheck %s --check-prefix=DYNAMIC
// RUN: isogloss-opt %s --one-shot-bufferize='bufferize-function-boundaries copy-before-write buffer-alignment=16' | FileCheck %s --check-prefix=COPY
// RUN: isogloss-opt %s --one-shot-bufferize='bufferize-function-boundaries dialect-filter=func,tensor' | FileCheck %s --check-prefix=FILTER
// RUN: isogloss-opt %s --empty-tensor-to-alloc-tensor | FileCheck %s --check-prefix=ALLOC

// INSIDE: @fill(%arg0: tensor<2xf32>, %arg1: f32) -> tensor<2xf32>
// INSIDE-NEXT: bufferization.to_buffer %arg0 read_only : tensor<2xf32> to memref<2xf32, strided<[?], offset: ?>>
// INSIDE: linalg.fill ins(%arg1 : f32) outs(%alloc :
// INSIDE-NEXT: bufferization.to_tensor %alloc
// SEAM: bufferization.to_buffer %arg0 read_only : tensor<2xf32> to memref<2xf32>
// IDENTITY: @fill(%arg0: memref<2xf32>, %arg1: f32) -> memref<2xf32>
// COPY: memref.alloc() {alignment = 16 : i64}
// COPY-NEXT: linalg.fill ins(%arg1 : f32) outs(%alloc :
// FILTER: %0 = bufferization.to_tensor %arg0
// FILTER-NEXT: linalg.fill ins(%arg1 : f32) outs(%0 : tensor<2xf32>)
func.func @fill(%t: tensor<2xf32>, %x: f32) -> tensor<2xf32> {
  %u = linalg.fill ins(%x : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  return %u : tensor<2xf32>
}

// A slice is passed as a row-major copy, and what was written to that is copied back.
// IDENTITY: @caller
// IDENTITY: memref.copy %subview, %[[DENSE:.*]] : memref
// IDENTITY-NEXT: call @fill(%[[DENSE]],
// IDENTITY-NEXT: memref.copy %[[DENSE]], %subview
// DYNAMIC: @caller(%arg0: f32) -> memref<4xf32, strided<[?], offset: ?>>
// ALLOC: bufferization.alloc_tensor() : tensor<4xf32>
func.func @caller(%x: f32) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %s = tensor.extract_slice %e[0] [2] [2] : tensor<4xf32> to tensor<2xf32>
  %f = call @fill(%s, %x) : (tensor<2xf32>, f32) -> tensor<2xf32>
  %u = tensor.insert_slice %f into %e[0] [2] [2] : tensor<2xf32> into tensor<4xf32>
  return %u : tensor<4xf32>
}
