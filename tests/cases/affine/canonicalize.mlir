// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Maps of constants, and maps that give an operand.
func.func @f(%i: index, %j: index) -> (index, index, index, index) {
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0 - 9)>(%c7)[%c2]
  %1 = affine.apply affine_map<(d0, d1) -> (d1)>(%i, %j)
  %2 = affine.min affine_map<(d0) -> (d0, 3)>(%c7)
  %3 = affine.max affine_map<(d0) -> (d0, 3)>(%c7)
  return %0, %1, %2, %3 : index, index, index, index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) -> (index, index, index, index) {
// CHECK-NEXT:   %c-6 = arith.constant -6 : index
// CHECK-NEXT:   %c3 = arith.constant 3 : index
// CHECK-NEXT:   %c7 = arith.constant 7 : index
// CHECK-NEXT:   return %c-6, %arg1, %c3, %c7 : index, index, index, index
// CHECK-NEXT: }

// -----

// Maps compose, take in constants, and lose operands that are unused or repeated.
func.func @f(%i: index, %j: index, %k: index) -> (index, index) {
  %c2 = arith.constant 2 : index
  %a = affine.apply affine_map<(d0, d1) -> (d0 * 4 + d1)>(%i, %c2)
  %0 = affine.apply affine_map<(d0, d1, d2)[s0] -> (d0 * 2 + d1 + s0)>(%a, %i, %k)[%j]
  %1 = affine.apply affine_map<()[s0, s1] -> (s0 * s1 + s0 mod 4)>()[%a, %j]
  return %0, %1 : index, index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (index, index) {
// CHECK-NEXT:   %0 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 * 9 + 4)>()[%arg1, %arg0]
// CHECK-NEXT:   %1 = affine.apply affine_map<()[s0, s1] -> ((s1 * 4 + 2) * s0 + 2)>()[%arg1, %arg0]
// CHECK-NEXT:   return %0, %1 : index, index
// CHECK-NEXT: }

// -----

// Results are distinct and in order, and nested minimums merge.
func.func @f(%i: index, %j: index) -> (index, index) {
  %a = affine.min affine_map<()[s0] -> (s0, 8)>()[%i]
  %0 = affine.min affine_map<()[s0, s1] -> (s1 + 1, s0, s1 + 1, 4)>()[%a, %j]
  %1 = affine.max affine_map<()[s0] -> (s0 + 1)>()[%i]
  return %0, %1 : index, index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) -> (index, index) {
// CHECK-NEXT:   %0 = affine.min affine_map<()[s0, s1] -> (4, 8, s1, s0 + 1)>()[%arg1, %arg0]
// CHECK-NEXT:   %1 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg0]
// CHECK-NEXT:   return %0, %1 : index, index
// CHECK-NEXT: }

// -----

// Subscripts compose, and see through casts.
func.func @f(%m: memref<8x8xf32>, %i: index) {
  %c2 = arith.constant 2 : index
  %u = memref.cast %m : memref<8x8xf32> to memref<?x?xf32>
  affine.for %x = 0 to 4 {
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%x)
    %0 = affine.load %u[%next, %c2] : memref<?x?xf32>
    affine.store %0, %u[%i, %next * 2] : memref<?x?xf32>
    affine.prefetch %u[%next, 0], read, locality<1>, data : memref<?x?xf32>
    affine.dma_wait %u[0, 0], %i : memref<?x?xf32>
  }
  return
}
// CHECK:      func.func @f(%arg0: memref<8x8xf32>, %arg1: index) {
// CHECK-NEXT:   affine.for %arg2 = 0 to 4 {
// CHECK-NEXT:     %0 = affine.load %arg0[%arg2 + 1, 2] : memref<8x8xf32>
// CHECK-NEXT:     affine.store %0, %arg0[symbol(%arg1), %arg2 * 2 + 2] : memref<8x8xf32>
// CHECK-NEXT:     affine.prefetch %arg0[%arg2 + 1, 0], read, locality<1>, data : memref<8x8xf32>
// CHECK-NEXT:     affine.dma_wait %arg0[0, 0], %arg1 : memref<8x8xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The bounds and steps of loops settle divisions.
func.func @f(%m: memref<?x?x?x?xf32>, %f: f32) {
  affine.for %x = 0 to 64 step 8 {
    affine.for %y = 0 to 8 {
      affine.store %f, %m[%y floordiv 8, %y mod 16, (%x + %y) floordiv 8, (%x + %y) mod 8] : memref<?x?x?x?xf32>
      affine.store %f, %m[%x mod 4, %y floordiv 4, (%x + %y) floordiv 4, (%x - %y) mod 8] : memref<?x?x?x?xf32>
    }
  }
  return
}
// CHECK:      func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: f32) {
// CHECK-NEXT:   affine.for %arg2 = 0 to 64 step 8 {
// CHECK-NEXT:     affine.for %arg3 = 0 to 8 {
// CHECK-NEXT:       affine.store %arg1, %arg0[0, %arg3, %arg2 floordiv 8, %arg3] : memref<?x?x?x?xf32>
// CHECK-NEXT:       affine.store %arg1, %arg0[0, %arg3 floordiv 4, (%arg2 + %arg3) floordiv 4, (%arg2 - %arg3) mod 8] : memref<?x?x?x?xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Bounds take in constants, and lose results that never count.
func.func @f(%i: index) {
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  affine.for %x = %c2 to min affine_map<()[s0] -> (s0, 10)>()[%c6] {
    affine.for %y = 0 to min affine_map<(d0)[s0] -> (d0 + 4, 32, s0, s0)>(%x)[%i] {
      "ext.use"(%y) : (index) -> ()
    }
  }
  affine.parallel (%x) = (%c2) to (%i) {
    "ext.use"(%x) : (index) -> ()
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   affine.for %arg1 = 2 to 6 {
// CHECK-NEXT:     affine.for %arg2 = 0 to min affine_map<(d0)[s0] -> (d0 + 4, s0)>(%arg1)[%arg0] {
// CHECK-NEXT:       "ext.use"(%arg2) : (index) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   affine.parallel (%arg1) = (2) to (symbol(%arg0)) {
// CHECK-NEXT:     "ext.use"(%arg1) : (index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Loops that never run, or only pass values on.
func.func @f(%f: f32, %g: f32) -> (f32, f32, f32, f32) {
  %0 = affine.for %x = 4 to 4 iter_args(%a = %f) -> f32 {
    %next = "ext.next"(%a) : (f32) -> f32
    affine.yield %next : f32
  }
  %1:2 = affine.for %x = 0 to 4 iter_args(%a = %f, %b = %f) -> (f32, f32) {
    affine.yield %a, %g : f32, f32
  }
  %2:2 = affine.for %x = 0 to 2 iter_args(%a = %f, %b = %g) -> (f32, f32) {
    affine.yield %b, %a : f32, f32
  }
  return %0, %1#0, %1#1, %2#0 : f32, f32, f32, f32
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32) -> (f32, f32, f32, f32) {
// CHECK-NEXT:   %0:2 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (f32, f32) {
// CHECK-NEXT:     affine.yield %arg4, %arg3 : f32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg0, %arg0, %arg1, %0#0 : f32, f32, f32, f32
// CHECK-NEXT: }

// -----

// Conditions compose, and lose an empty else.
func.func @f(%i: index) {
  %c4 = arith.constant 4 : index
  %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
  affine.if affine_set<(d0, d1) : (d0 - d1 >= 0)>(%next, %c4) {
    "ext.then"() : () -> ()
  } else {
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   affine.if affine_set<()[s0] : (s0 - 3 >= 0)>()[%arg0] {
// CHECK-NEXT:     "ext.then"() : () -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A condition that is known takes its branch.
func.func @f(%f: f32, %g: f32) -> f32 {
  %c4 = arith.constant 4 : index
  %0 = affine.if affine_set<(d0) : (d0 - 4 == 0)>(%c4) -> f32 {
    affine.yield %f : f32
  } else {
    affine.yield %g : f32
  }
  affine.if affine_set<() : (1 == 0)>() {
    "ext.never"() : () -> ()
  }
  return %0 : f32
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32) -> f32 {
// CHECK-NEXT:   return %arg0 : f32
// CHECK-NEXT: }

// -----

// A load from a constant global.
memref.global constant @table : memref<2xi32> = dense<[3, 4]>
func.func @f() -> i32 {
  %m = memref.get_global @table : memref<2xi32>
  %0 = affine.load %m[1] : memref<2xi32>
  return %0 : i32
}
// CHECK:      memref.global constant @table : memref<2xi32> = dense<[3, 4]>
// CHECK-NEXT: func.func @f() -> i32 {
// CHECK-NEXT:   %c4_i32 = arith.constant 4 : i32
// CHECK-NEXT:   return %c4_i32 : i32
// CHECK-NEXT: }

// -----

// Digits of constants.
func.func @f() -> (index, index, index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %minus = arith.constant -7 : index
  %0:3 = affine.delinearize_index %minus into (%c2, 3) : index, index, index
  %1 = affine.linearize_index [%c1, %c2, %c3] by (3, 4) : index
  return %0#0, %0#1, %0#2, %1 : index, index, index, index
}
// CHECK:      func.func @f() -> (index, index, index, index) {
// CHECK-NEXT:   %c-2 = arith.constant -2 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %c23 = arith.constant 23 : index
// CHECK-NEXT:   return %c-2, %c1, %c2, %c23 : index, index, index, index
// CHECK-NEXT: }

// -----

// Digits that can only be zero.
func.func @f(%i: index, %j: index, %k: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0:3 = affine.delinearize_index %i into (%c4, 1, %j) : index, index, index
  %1 = affine.linearize_index disjoint [%c0, %i, %j, %k] by (8, 1, %c4) : index
  return %0#0, %0#1, %0#2, %1 : index, index, index, index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0:2 = affine.delinearize_index %arg0 into (4, %arg1) : index, index
// CHECK-NEXT:   %1 = affine.linearize_index disjoint [%arg0, %arg2] by (8, 4) : index
// CHECK-NEXT:   return %0#0, %c0, %0#1, %1 : index, index, index, index
// CHECK-NEXT: }

// -----

// Splitting what was joined gives the last digits back.
func.func @f(%i: index, %j: index, %k: index) -> (index, index, index, index) {
  %a = affine.linearize_index disjoint [%i, %j, %k] by (2, 6, 4) : index
  %0:3 = affine.delinearize_index %a into (6, 4) : index, index, index
  %1:3 = affine.delinearize_index %a into (4, 3, 4) : index, index, index
  return %0#0, %0#1, %1#0, %1#2 : index, index, index, index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index) {
// CHECK-NEXT:   %0 = affine.linearize_index disjoint [%arg0, %arg1] by (2, 6) : index
// CHECK-NEXT:   %1:2 = affine.delinearize_index %0 into (4, 3) : index, index
// CHECK-NEXT:   return %arg0, %arg1, %1#0, %arg2 : index, index, index, index
// CHECK-NEXT: }

// -----

// Joining what was split gives the index back.
func.func @f(%i: index, %j: index) -> (index, index) {
  %a:2 = affine.delinearize_index %i into (2, 4) : index, index
  %0 = affine.linearize_index [%a#0, %a#1] by (4) : index
  %1 = affine.linearize_index [%j, %a#0, %a#1] by (2, 4) : index
  return %0, %1 : index, index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) -> (index, index) {
// CHECK-NEXT:   %0 = affine.linearize_index [%arg1, %arg0] by (8) : index
// CHECK-NEXT:   return %arg0, %0 : index, index
// CHECK-NEXT: }

// -----

// A symbol that folds to a counter becomes a dimension or, where that is not affine, arithmetic.
func.func @f(%i: index) {
  %c0 = arith.constant 0 : index
  affine.for %x = 0 to 4 {
    %same = arith.addi %x, %c0 : index
    %0 = affine.apply affine_map<()[s0, s1] -> (s0 * s1)>()[%same, %i]
    %1 = affine.apply affine_map<()[s0] -> (s0 * s0)>()[%same]
    "ext.use"(%0, %1) : (index, index) -> ()
  }
  return
}
// CHECK:      func.func @f(%arg0: index) {
// CHECK-NEXT:   affine.for %arg1 = 0 to 4 {
// CHECK-NEXT:     %0 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%arg1)[%arg0]
// CHECK-NEXT:     %1 = arith.muli %arg1, %arg1 overflow<nsw> : index
// CHECK-NEXT:     "ext.use"(%0, %1) : (index, index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
