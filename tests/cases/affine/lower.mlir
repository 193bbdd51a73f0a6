// RUN: isogloss-opt %s --lower-affine --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Divisions round as affine ones do.
func.func @f(%i: index, %j: index) -> (index, index, index, index, index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%j]
  %1 = affine.apply affine_map<(d0) -> (d0 mod 4)>(%i)
  %2 = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%i)
  %3 = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%i)[%j]
  %4 = affine.max affine_map<(d0) -> (d0, 0)>(%i)
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) -> (index, index, index, index, index) {
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %0 = arith.muli %arg0, %c2 overflow<nsw> : index
// CHECK-NEXT:   %1 = arith.addi %0, %arg1 : index
// CHECK-NEXT:   %c4 = arith.constant 4 : index
// CHECK-NEXT:   %2 = arith.remsi %arg0, %c4 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %3 = arith.cmpi slt, %2, %c0 : index
// CHECK-NEXT:   %4 = arith.addi %2, %c4 : index
// CHECK-NEXT:   %5 = arith.select %3, %4, %2 : index
// CHECK-NEXT:   %c4_0 = arith.constant 4 : index
// CHECK-NEXT:   %c0_1 = arith.constant 0 : index
// CHECK-NEXT:   %c-1 = arith.constant -1 : index
// CHECK-NEXT:   %6 = arith.cmpi slt, %arg0, %c0_1 : index
// CHECK-NEXT:   %7 = arith.subi %c-1, %arg0 : index
// CHECK-NEXT:   %8 = arith.select %6, %7, %arg0 : index
// CHECK-NEXT:   %9 = arith.divsi %8, %c4_0 : index
// CHECK-NEXT:   %10 = arith.subi %c-1, %9 : index
// CHECK-NEXT:   %11 = arith.select %6, %10, %9 : index
// CHECK-NEXT:   %c0_2 = arith.constant 0 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %12 = arith.cmpi sle, %arg0, %c0_2 : index
// CHECK-NEXT:   %13 = arith.subi %c0_2, %arg0 : index
// CHECK-NEXT:   %14 = arith.subi %arg0, %c1 : index
// CHECK-NEXT:   %15 = arith.select %12, %13, %14 : index
// CHECK-NEXT:   %16 = arith.divsi %15, %arg1 : index
// CHECK-NEXT:   %17 = arith.subi %c0_2, %16 : index
// CHECK-NEXT:   %18 = arith.addi %16, %c1 : index
// CHECK-NEXT:   %19 = arith.select %12, %17, %18 : index
// CHECK-NEXT:   %c0_3 = arith.constant 0 : index
// CHECK-NEXT:   %20 = arith.maxsi %arg0, %c0_3 : index
// CHECK-NEXT:   return %1, %5, %11, %19, %20 : index, index, index, index, index
// CHECK-NEXT: }

// -----

// Loops, conditions and accesses.
func.func @f(%m: memref<?xf32>, %i: index, %f: f32) {
  %0 = affine.for %x = 0 to min affine_map<()[s0] -> (s0, 8)>()[%i] step 2 iter_args(%last = %f) -> f32 {
    %1 = affine.load %m[%x + 1] : memref<?xf32>
    affine.if affine_set<(d0)[s0] : (d0 >= 0, s0 - 2 == 0)>(%x)[%i] {
      affine.store %last, %m[%x] : memref<?xf32>
    } else {
      affine.prefetch %m[%x], read, locality<2>, data : memref<?xf32>
    }
    affine.yield %1 : f32
  }
  return
}
// CHECK:      func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: f32) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c8 = arith.constant 8 : index
// CHECK-NEXT:   %0 = arith.minsi %arg1, %c8 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %1 = scf.for %arg3 = %c0 to %0 step %c2 iter_args(%arg4 = %arg2) -> (f32) {
// CHECK-NEXT:     %c1 = arith.constant 1 : index
// CHECK-NEXT:     %2 = arith.addi %arg3, %c1 : index
// CHECK-NEXT:     %3 = memref.load %arg0[%2] : memref<?xf32>
// CHECK-NEXT:     %c0_0 = arith.constant 0 : index
// CHECK-NEXT:     %4 = arith.cmpi sge, %arg3, %c0_0 : index
// CHECK-NEXT:     %c-2 = arith.constant -2 : index
// CHECK-NEXT:     %5 = arith.addi %arg1, %c-2 : index
// CHECK-NEXT:     %6 = arith.cmpi eq, %5, %c0_0 : index
// CHECK-NEXT:     %7 = arith.andi %4, %6 : i1
// CHECK-NEXT:     scf.if %7 {
// CHECK-NEXT:       memref.store %arg4, %arg0[%arg3] : memref<?xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       memref.prefetch %arg0[%arg3], read, locality<2>, data : memref<?xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.yield %3 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Parallel loops reduce from a neutral value.
func.func @f(%n: i32, %j: index, %f: f32) {
  %0:2 = affine.parallel (%x, %y) = (0, 1) to (min(4, symbol(%j)), 8) step (1, 2) reduce ("maximumf", "muli") -> (f32, i32) {
    affine.yield %f, %n : f32, i32
  }
  affine.parallel (%x) = (0) to (4) {
  }
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: index, %arg2: f32) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c4 = arith.constant 4 : index
// CHECK-NEXT:   %0 = arith.minsi %c4, %arg1 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c8 = arith.constant 8 : index
// CHECK-NEXT:   %c1_0 = arith.constant 1 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %cst = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   %1:2 = scf.parallel (%arg3, %arg4) = (%c0, %c1) to (%0, %c8) step (%c1_0, %c2) init (%cst, %c1_i32) -> (f32, i32) {
// CHECK-NEXT:     scf.reduce(%arg2, %arg0 : f32, i32) {
// CHECK-NEXT:     ^bb0(%arg5: f32, %arg6: f32):
// CHECK-NEXT:       %2 = arith.maximumf %arg5, %arg6 : f32
// CHECK-NEXT:       scf.reduce.return %2 : f32
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0(%arg5: i32, %arg6: i32):
// CHECK-NEXT:       %2 = arith.muli %arg5, %arg6 : i32
// CHECK-NEXT:       scf.reduce.return %2 : i32
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %c0_1 = arith.constant 0 : index
// CHECK-NEXT:   %c4_2 = arith.constant 4 : index
// CHECK-NEXT:   %c1_3 = arith.constant 1 : index
// CHECK-NEXT:   scf.parallel (%arg3) = (%c0_1) to (%c4_2) step (%c1_3) {
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A parallel loop without dimensions runs once.
func.func @f() {
  affine.parallel () = () to () {
    "ext.once"() : () -> ()
  }
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c1_0 = arith.constant 1 : index
// CHECK-NEXT:   scf.parallel (%arg0) = (%c0) to (%c1) step (%c1_0) {
// CHECK-NEXT:     "ext.once"() : () -> ()
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Transfers.
func.func @f(%m: memref<4xf32>, %tag: memref<1xi32>, %i: index, %j: index, %k: index) {
  affine.dma_start %m[%i + 1], %m[%j], %tag[0], %k, %i, %j : memref<4xf32>, memref<4xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %k : memref<1xi32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: memref<1xi32>, %arg2: index, %arg3: index, %arg4: index) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = arith.addi %arg2, %c1 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   memref.dma_start %arg0[%0], %arg0[%arg3], %arg4, %arg1[%c0], %arg2, %arg3 : memref<4xf32>, memref<4xf32>, memref<1xi32>
// CHECK-NEXT:   %c0_0 = arith.constant 0 : index
// CHECK-NEXT:   memref.dma_wait %arg1[%c0_0], %arg4 : memref<1xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Vector accesses.
func.func @f(%m: memref<4xf32>, %i: index, %j: index) {
  %0 = affine.vector_load %m[%i] : memref<4xf32>, vector<2xf32>
  affine.vector_store %0, %m[%j] : memref<4xf32>, vector<2xf32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: index) {
// CHECK-NEXT:   %0 = "vector.load"(%arg0, %arg1) : (memref<4xf32>, index) -> vector<2xf32>
// CHECK-NEXT:   "vector.store"(%0, %arg0, %arg2) : (vector<2xf32>, memref<4xf32>, index) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Mixed radixes.
func.func @f(%i: index, %j: index) -> index {
  %0:3 = affine.delinearize_index %i into (%j, 4) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1, %0#2] by (%j, 4) : index
  return %1 : index
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) -> index {
// CHECK-NEXT:   %c4 = arith.constant 4 : index
// CHECK-NEXT:   %0 = arith.muli %arg1, %c4 : index
// CHECK-NEXT:   %c4_0 = arith.constant 4 : index
// CHECK-NEXT:   %1 = arith.floordivsi %arg0, %0 : index
// CHECK-NEXT:   %2 = arith.remsi %arg0, %0 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %3 = arith.cmpi slt, %2, %c0 : index
// CHECK-NEXT:   %4 = arith.addi %2, %0 : index
// CHECK-NEXT:   %5 = arith.select %3, %4, %2 : index
// CHECK-NEXT:   %6 = arith.floordivsi %5, %c4_0 : index
// CHECK-NEXT:   %7 = arith.remsi %5, %c4_0 : index
// CHECK-NEXT:   %c0_1 = arith.constant 0 : index
// CHECK-NEXT:   %8 = arith.cmpi slt, %7, %c0_1 : index
// CHECK-NEXT:   %9 = arith.addi %7, %c4_0 : index
// CHECK-NEXT:   %10 = arith.select %8, %9, %7 : index
// CHECK-NEXT:   %c4_2 = arith.constant 4 : index
// CHECK-NEXT:   %11 = arith.muli %arg1, %c4_2 : index
// CHECK-NEXT:   %c4_3 = arith.constant 4 : index
// CHECK-NEXT:   %12 = arith.muli %1, %11 overflow<nsw> : index
// CHECK-NEXT:   %13 = arith.muli %6, %c4_3 overflow<nsw> : index
// CHECK-NEXT:   %14 = arith.addi %12, %13 overflow<nsw> : index
// CHECK-NEXT:   %15 = arith.addi %14, %10 overflow<nsw> : index
// CHECK-NEXT:   return %15 : index
// CHECK-NEXT: }
