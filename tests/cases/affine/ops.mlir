// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Evaluating maps.
func.func @f(%i: index, %j: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * s0 + 1)>(%i)[%j] {note}
  %1 = affine.min affine_map<(d0, d1) -> (d0, d1 floordiv 2)>(%i, %j)
  %2 = affine.max affine_map<() -> (1, 2)>()
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0 = affine.apply affine_map<(d0)[s0] -> (d0 * s0 + 1)>(%arg0)[%arg1] {note}
// CHECK-NEXT:   %1 = affine.min affine_map<(d0, d1) -> (d0, d1 floordiv 2)>(%arg0, %arg1)
// CHECK-NEXT:   %2 = affine.max affine_map<() -> (1, 2)>()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The bounds of a loop are numbers, values or maps.
func.func @f(%i: index, %j: index, %f: f32) {
  affine.for %x = -2 to %i step 3 {
    affine.for %y = affine_map<(d0) -> (d0)>(%x) to min affine_map<(d0)[s0] -> (d0 + 3, s0)>(%x)[%i] {
    } {note}
  }
  %0 = affine.for %x = max affine_map<()[s0] -> (0, s0)>()[%j] to 8 iter_args(%sum = %f) -> f32 {
    affine.yield %sum : f32
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: f32) {
// CHECK-NEXT:   affine.for %arg3 = -2 to %arg0 step 3 {
// CHECK-NEXT:     affine.for %arg4 = affine_map<(d0) -> (d0)>(%arg3) to min affine_map<(d0)[s0] -> (d0 + 3, s0)>(%arg3)[%arg0] {
// CHECK-NEXT:     } {note}
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = affine.for %arg3 = max affine_map<()[s0] -> (0, s0)>()[%arg1] to 8 iter_args(%arg4 = %arg2) -> (f32) {
// CHECK-NEXT:     affine.yield %arg4 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Conditions.
func.func @f(%i: index, %j: index, %f: f32, %g: f32) {
  affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%i) {
  }
  %0 = affine.if affine_set<(d0)[s0] : (d0 >= s0)>(%i)[%j] -> f32 {
    affine.yield %f : f32
  } else {
    affine.yield %g : f32
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32) {
// CHECK-NEXT:   affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%arg0) {
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%arg0)[%arg1] -> f32 {
// CHECK-NEXT:     affine.yield %arg2 : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     affine.yield %arg3 : f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Parallel loops.
func.func @f(%i: index, %j: index, %f: f32, %g: f32) {
  affine.parallel (%x) = (0) to (symbol(%i)) {
  }
  %0:2 = affine.parallel (%x, %y) = (max(0, %i), %i) to (min(symbol(%j), %i), 10) step (1, 2) reduce ("addf", "maximumf") -> (f32, f32) {
    affine.yield %f, %g : f32, f32
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32) {
// CHECK-NEXT:   affine.parallel (%arg4) = (0) to (symbol(%arg0)) {
// CHECK-NEXT:   }
// CHECK-NEXT:   %0:2 = affine.parallel (%arg4, %arg5) = (max(0, %arg0), %arg0) to (min(symbol(%arg1), %arg0), 10) step (1, 2) reduce ("addf", "maximumf") -> (f32, f32) {
// CHECK-NEXT:     affine.yield %arg2, %arg3 : f32, f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Accesses name a value once, in the role in which it first comes.
func.func @f(%m: memref<4x?xf32>, %i: index, %j: index) {
  %0 = affine.load %m[%i + 1, symbol(%j) * 2 - %i] {note} : memref<4x?xf32>
  affine.store %0, %m[symbol(%i), %i] : memref<4x?xf32>
  %1 = affine.vector_load %m[0, %i ceildiv 4] : memref<4x?xf32>, vector<2xf32>
  affine.vector_store %1, %m[%j, %i] : memref<4x?xf32>, vector<2xf32>
  affine.prefetch %m[%i, 3], write, locality<1>, data : memref<4x?xf32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4x?xf32>, %arg1: index, %arg2: index) {
// CHECK-NEXT:   %0 = affine.load %arg0[%arg1 + 1, -%arg1 + symbol(%arg2) * 2] {note} : memref<4x?xf32>
// CHECK-NEXT:   affine.store %0, %arg0[symbol(%arg1), symbol(%arg1)] : memref<4x?xf32>
// CHECK-NEXT:   %1 = affine.vector_load %arg0[0, %arg1 ceildiv 4] : memref<4x?xf32>, vector<2xf32>
// CHECK-NEXT:   affine.vector_store %1, %arg0[%arg2, %arg1] : memref<4x?xf32>, vector<2xf32>
// CHECK-NEXT:   affine.prefetch %arg0[%arg1, 3], write, locality<1>, data : memref<4x?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Copies in the background.
func.func @f(%m: memref<4x4xf32>, %n: memref<16xf32, 1>, %tag: memref<1xi32>, %i: index, %j: index, %k: index) {
  affine.dma_start %m[%i, symbol(%j)], %n[%i * 4], %tag[0], %k : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
  affine.dma_start %m[0, 0], %n[0], %tag[0], %k, %i, %j : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[%i], %k : memref<1xi32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4x4xf32>, %arg1: memref<16xf32, 1>, %arg2: memref<1xi32>, %arg3: index, %arg4: index, %arg5: index) {
// CHECK-NEXT:   affine.dma_start %arg0[%arg3, symbol(%arg4)], %arg1[%arg3 * 4], %arg2[0], %arg5 : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
// CHECK-NEXT:   affine.dma_start %arg0[0, 0], %arg1[0], %arg2[0], %arg5, %arg3, %arg4 : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
// CHECK-NEXT:   affine.dma_wait %arg2[%arg3], %arg5 : memref<1xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Mixed radixes.
func.func @f(%i: index, %j: index) {
  %0:3 = affine.delinearize_index %i into (%j, 4) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (2, %j) {note} : index
  %2 = affine.linearize_index disjoint [%0#1, %0#2] by (4) : index
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %0:3 = affine.delinearize_index %arg0 into (%arg1, 4) : index, index, index
// CHECK-NEXT:   %1 = affine.linearize_index [%0#0, %0#1] by (2, %arg1) {note} : index
// CHECK-NEXT:   %2 = affine.linearize_index disjoint [%0#1, %0#2] by (4) : index
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// What counts as a dimension or a symbol.
func.func @f(%m: memref<?xf32>, %i: index, %j: index) {
  %c0 = arith.constant 0 : index
  affine.for %x = 0 to 8 {
    %twice = arith.addi %i, %i : index
    %size = memref.dim %m, %c0 : memref<?xf32>
    %local = memref.alloc(%j) : memref<?xf32>
    %local_size = memref.dim %local, %c0 : memref<?xf32>
    %digits:2 = affine.delinearize_index %x into (2, 4) : index, index
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%digits#1)
    %0 = affine.load %m[%next + symbol(%twice) + symbol(%size) + symbol(%local_size)] : memref<?xf32>
  }
  return
}
// CHECK:      func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   affine.for %arg3 = 0 to 8 {
// CHECK-NEXT:     %0 = arith.addi %arg1, %arg1 : index
// CHECK-NEXT:     %dim = memref.dim %arg0, %c0 : memref<?xf32>
// CHECK-NEXT:     %alloc = memref.alloc(%arg2) : memref<?xf32>
// CHECK-NEXT:     %dim_0 = memref.dim %alloc, %c0 : memref<?xf32>
// CHECK-NEXT:     %1:2 = affine.delinearize_index %arg3 into (2, 4) : index, index
// CHECK-NEXT:     %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%1#1)
// CHECK-NEXT:     %3 = affine.load %arg0[%2 + symbol(%0) + symbol(%dim) + symbol(%dim_0)] : memref<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
