// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Two bitcasts are one.
func.func @f(%t: tensor<2xf32>) -> tensor<2xui32> {
  %0 = tensor.bitcast %t : tensor<2xf32> to tensor<2xi32>
  %1 = tensor.bitcast %0 : tensor<2xi32> to tensor<2xui32>
  return %1 : tensor<2xui32>
}
// CHECK:      func.func @f(%arg0: tensor<2xf32>) -> tensor<2xui32> {
// CHECK-NEXT:   %0 = tensor.bitcast %arg0 : tensor<2xf32> to tensor<2xui32>
// CHECK-NEXT:   return %0 : tensor<2xui32>
// CHECK-NEXT: }

// -----

// Two casts are one, unless the type between them claims more, or their ends contradict each other.
func.func @f(%t: tensor<4x?xf32>) -> (tensor<?x8xf32>, tensor<?x?xf32>, tensor<5x?xf32>, tensor<4x?xf32>) {
  %0 = tensor.cast %t : tensor<4x?xf32> to tensor<*xf32>
  %1 = tensor.cast %0 : tensor<*xf32> to tensor<?x8xf32>
  %2 = tensor.cast %1 : tensor<?x8xf32> to tensor<?x?xf32>
  %3 = tensor.cast %0 : tensor<*xf32> to tensor<5x?xf32>
  %4 = tensor.cast %0 : tensor<*xf32> to tensor<4x?xf32>
  return %1, %2, %3, %4 : tensor<?x8xf32>, tensor<?x?xf32>, tensor<5x?xf32>, tensor<4x?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4x?xf32>) -> (tensor<?x8xf32>, tensor<?x?xf32>, tensor<5x?xf32>, tensor<4x?xf32>) {
// CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<4x?xf32> to tensor<*xf32>
// CHECK-NEXT:   %cast_0 = tensor.cast %arg0 : tensor<4x?xf32> to tensor<?x8xf32>
// CHECK-NEXT:   %cast_1 = tensor.cast %cast_0 : tensor<?x8xf32> to tensor<?x?xf32>
// CHECK-NEXT:   %cast_2 = tensor.cast %cast : tensor<*xf32> to tensor<5x?xf32>
// CHECK-NEXT:   return %cast_0, %cast_1, %cast_2, %arg0 : tensor<?x8xf32>, tensor<?x?xf32>, tensor<5x?xf32>, tensor<4x?xf32>
// CHECK-NEXT: }

// -----

// A destination's cast moves to its result.
func.func @f(%t: tensor<4xf32>, %i: index, %f: f32) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.insert %f into %0[%i] : tensor<?xf32>
  return %1 : tensor<?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32) -> tensor<?xf32> {
// CHECK-NEXT:   %inserted = tensor.insert %arg2 into %arg0[%arg1] : tensor<4xf32>
// CHECK-NEXT:   %cast = tensor.cast %inserted : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   return %cast : tensor<?xf32>
// CHECK-NEXT: }

// -----

// A loop that updates its tensor absorbs a cast.
func.func @f(%t: tensor<4xf32>, %i: index, %j: index, %k: index, %f: f32) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %1 = scf.for %x = %i to %j step %k iter_args(%a = %0) -> tensor<?xf32> {
    %2 = scf.for %y = %i to %j step %k iter_args(%b = %a) -> tensor<?xf32> {
      %3 = tensor.insert %f into %b[%y] : tensor<?xf32>
      scf.yield %3 : tensor<?xf32>
    }
    scf.yield %2 : tensor<?xf32>
  }
  return %1 : tensor<?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: f32) -> tensor<?xf32> {
// CHECK-NEXT:   %0 = scf.for %arg5 = %arg1 to %arg2 step %arg3 iter_args(%arg6 = %arg0) -> (tensor<4xf32>) {
// CHECK-NEXT:     %1 = scf.for %arg7 = %arg1 to %arg2 step %arg3 iter_args(%arg8 = %arg6) -> (tensor<4xf32>) {
// CHECK-NEXT:       %inserted = tensor.insert %arg4 into %arg8[%arg7] : tensor<4xf32>
// CHECK-NEXT:       scf.yield %inserted : tensor<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.yield %1 : tensor<4xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   return %cast : tensor<?xf32>
// CHECK-NEXT: }

// -----

// A loop whose tensor grows keeps its cast.
func.func @f(%t: tensor<4xf32>, %i: index, %j: index, %k: index) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %1 = scf.for %x = %i to %j step %k iter_args(%a = %0) -> tensor<?xf32> {
    %2 = tensor.concat dim(0) %a, %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %2 : tensor<?xf32>
  }
  return %1 : tensor<?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: index, %arg3: index) -> tensor<?xf32> {
// CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   %0 = scf.for %arg4 = %arg1 to %arg2 step %arg3 iter_args(%arg5 = %cast) -> (tensor<?xf32>) {
// CHECK-NEXT:     %concat = tensor.concat dim(0) %arg5, %arg5 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:     scf.yield %concat : tensor<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0 : tensor<?xf32>
// CHECK-NEXT: }

// -----

// A shared output absorbs a cast.
func.func @f(%t: tensor<8xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %1 = scf.forall (%x) in (4) shared_outs(%o = %0) -> tensor<?xf32> {
    %2 = "ext.part"(%o) : (tensor<?xf32>) -> tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %o[%x] [2] [4] : tensor<2xf32> into tensor<?xf32>
    }
  }
  return %1 : tensor<?xf32>
}
// CHECK:      func.func @f(%arg0: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:   %0 = scf.forall (%arg1) in (4) shared_outs(%arg2 = %arg0) -> (tensor<8xf32>) {
// CHECK-NEXT:     %cast_0 = tensor.cast %arg2 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:     %1 = "ext.part"(%cast_0) : (tensor<?xf32>) -> tensor<2xf32>
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       tensor.parallel_insert_slice %1 into %arg2[%arg1] [2] [4] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:   return %cast : tensor<?xf32>
// CHECK-NEXT: }
