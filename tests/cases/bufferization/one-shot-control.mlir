// RUN: isogloss-opt %s --one-shot-bufferize=bufferize-function-boundaries --split-input-file | FileCheck %s

// CHECK-LABEL: @carried
// CHECK-NOT: memref.alloc
// CHECK: scf.for {{.*}} iter_args(%[[T:.*]] = %arg0)
// CHECK-NEXT: memref.store %arg1, %[[T]]
// CHECK-NEXT: scf.yield %[[T]]
func.func @carried(%t: tensor<4xf32>, %x: f32, %n: index) -> tensor<4xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %t) -> tensor<4xf32> {
    %u = tensor.insert %x into %a[%i] : tensor<4xf32>
    scf.yield %u : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// The next iteration reads the first tensor again.
// CHECK-LABEL: @init_read_inside
// CHECK: memref.copy %arg0, %alloc
// CHECK-NEXT: affine.for {{.*}} = %alloc)
// CHECK-NEXT: memref.load %arg0
// CHECK-NEXT: memref.store
func.func @init_read_inside(%t: tensor<4xf32>, %j: index) -> tensor<4xf32> {
  %r = affine.for %i = 0 to 4 iter_args(%a = %t) -> tensor<4xf32> {
    %x = tensor.extract %t[%j] : tensor<4xf32>
    %u = tensor.insert %x into %a[%i] : tensor<4xf32>
    affine.yield %u : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @outer_tensor_updated
// CHECK: scf.for
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.copy %arg0, %alloc
// CHECK-NEXT: memref.store %arg1, %alloc
// CHECK-NOT: memref.copy
func.func @outer_tensor_updated(%t: tensor<4xf32>, %s: f32, %n: index, %z: tensor<4xf32>) -> tensor<4xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %z) -> tensor<4xf32> {
    %u = tensor.insert %s into %t[%i] : tensor<4xf32>
    scf.yield %u : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// Buffers that trade places stay apart.
// CHECK-LABEL: @swap
// CHECK-NOT: memref.alloc
// CHECK: iter_args(%[[A:.*]] = %arg0, %[[B:.*]] = %arg1)
// CHECK-NEXT: linalg.exp ins(%[[A]] : {{.*}}) outs(%[[B]] :
// CHECK-NEXT: scf.yield %[[B]], %[[A]]
func.func @swap(%s: tensor<4xf32>, %t: tensor<4xf32>, %n: index) -> tensor<4xf32> {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %s, %b = %t) -> (tensor<4xf32>, tensor<4xf32>) {
    %u = linalg.exp ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
    scf.yield %u, %a : tensor<4xf32>, tensor<4xf32>
  }
  return %r#0 : tensor<4xf32>
}

// -----

// One tensor goes in twice, and is yielded twice.
// CHECK-LABEL: @twice
// CHECK: memref.copy %arg0, %alloc
// CHECK: scf.for {{.*}} iter_args(%[[A:.*]] = %alloc, %[[B:.*]] = %arg0)
// CHECK-NEXT: memref.store %arg1, %[[A]]
// CHECK-NEXT: memref.load %[[B]]
// CHECK: memref.copy %[[A]],
// CHECK: scf.yield %[[A]], %cast
func.func @twice(%t: tensor<4xf32>, %x: f32, %n: index) -> tensor<4xf32> {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %t, %b = %t) -> (tensor<4xf32>, tensor<4xf32>) {
    %u = tensor.insert %x into %a[%i] : tensor<4xf32>
    %y = tensor.extract %b[%i] : tensor<4xf32>
    scf.yield %u, %u : tensor<4xf32>, tensor<4xf32>
  }
  return %r#0 : tensor<4xf32>
}

// -----

// The next iteration would write to a tensor from outside.
// CHECK-LABEL: @yield_outer
// CHECK: scf.while
// CHECK: } do {
// CHECK: memref.copy %arg1, %alloc
// CHECK: scf.yield %cast
func.func @yield_outer(%t: tensor<4xf32>, %outer: tensor<4xf32>, %x: f32, %i: index, %c: i1) -> tensor<4xf32> {
  %r = scf.while (%a = %t) : (tensor<4xf32>) -> tensor<4xf32> {
    %u = tensor.insert %x into %a[%i] : tensor<4xf32>
    scf.condition(%c) %u : tensor<4xf32>
  } do {
  ^bb0(%b: tensor<4xf32>):
    scf.yield %outer : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// A read in the other branch is no conflict.
// CHECK-LABEL: @branches
// CHECK-NOT: memref.alloc
// CHECK: memref.store %arg1, %arg0
// CHECK-NOT: memref.alloc
func.func @branches(%t: tensor<4xf32>, %x: f32, %i: index, %c: i1) -> tensor<4xf32> {
  %r = scf.if %c -> tensor<4xf32> {
    %u = tensor.insert %x into %t[%i] : tensor<4xf32>
    scf.yield %u : tensor<4xf32>
  } else {
    scf.yield %t : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// Each iteration writes its own slice in place, but must not share a scratch buffer.
// CHECK-LABEL: @forall
// CHECK: scf.forall (%[[I:.*]]) in (4) {
// CHECK-NEXT: %[[SCRATCH:.*]] = memref.alloc
// CHECK-NEXT: linalg.fill ins(%arg1 : f32) outs(%[[SCRATCH]] :
// CHECK-NEXT: memref.subview %arg0[%[[I]]]
// CHECK-NEXT: linalg.exp ins(%[[SCRATCH]] : {{.*}}) outs(%subview :
// CHECK-NEXT: }
// CHECK-NEXT: return %arg0
func.func @forall(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<1xf32>
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    %f = linalg.fill ins(%x : f32) outs(%e : tensor<1xf32>) -> tensor<1xf32>
    %s = tensor.extract_slice %o[%i] [1] [1] : tensor<4xf32> to tensor<1xf32>
    %u = linalg.exp ins(%f : tensor<1xf32>) outs(%s : tensor<1xf32>) -> tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %u into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @blocks
// CHECK-NEXT: cf.br ^bb1(%arg0 :
// CHECK-NEXT: ^bb1(%0: memref<4xf32,
// CHECK-NEXT: memref.store %arg1, %0
// CHECK-NEXT: cf.cond_br %arg3, ^bb1(%0 :
func.func @blocks(%t: tensor<4xf32>, %x: f32, %i: index, %c: i1) -> tensor<4xf32> {
  cf.br ^loop(%t : tensor<4xf32>)
^loop(%a: tensor<4xf32>):
  %u = tensor.insert %x into %a[%i] : tensor<4xf32>
  cf.cond_br %c, ^loop(%u : tensor<4xf32>), ^exit
^exit:
  return %u : tensor<4xf32>
}

// -----

func.func private @set(%t: tensor<4xf32>, %from: tensor<4xf32>, %i: index) -> tensor<4xf32> {
  %x = tensor.extract %from[%i] : tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}

// Only the argument that is written is copied: if it is passed twice, or read later.
// CHECK-LABEL: @calls
// CHECK-NEXT: call @set(%arg0, %arg1,
// CHECK-NEXT: %[[A:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg0, %[[A]]
// CHECK: call @set(%{{cast.*}}, %arg0,
// CHECK-NEXT: %[[B:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg1, %[[B]]
// CHECK: return %[[B]], %arg1
func.func @calls(%s: tensor<4xf32>, %t: tensor<4xf32>, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = call @set(%s, %t, %i) : (tensor<4xf32>, tensor<4xf32>, index) -> tensor<4xf32>
  %b = call @set(%a, %a, %i) : (tensor<4xf32>, tensor<4xf32>, index) -> tensor<4xf32>
  %c = call @set(%t, %b, %i) : (tensor<4xf32>, tensor<4xf32>, index) -> tensor<4xf32>
  return %c, %t : tensor<4xf32>, tensor<4xf32>
}

// -----

// The second argument is written only after the two have traded places. The third never is.
func.func private @rotate(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>, %i: index, %done: i1) -> tensor<4xf32> {
  %x = tensor.extract %c[%i] : tensor<4xf32>
  %u = tensor.insert %x into %a[%i] : tensor<4xf32>
  %r = scf.if %done -> tensor<4xf32> {
    scf.yield %u : tensor<4xf32>
  } else {
    %next = func.call @rotate(%b, %u, %c, %i, %done) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, index, i1) -> tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// CHECK-NOT: memref.alloc
// CHECK-LABEL: @recursion
// CHECK: memref.copy %arg1, %alloc
// CHECK: call @rotate(%arg0, %cast, %arg2,
func.func @recursion(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>, %i: index, %done: i1) -> (tensor<4xf32>, tensor<4xf32>) {
  %r = call @rotate(%a, %b, %c, %i, %done) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, index, i1) -> tensor<4xf32>
  return %b, %c : tensor<4xf32>, tensor<4xf32>
}

// -----

func.func private @reads(tensor<*xf32> {bufferization.access = "read"})
func.func private @may_write(tensor<*xf32>)

// CHECK-LABEL: @declarations
// CHECK-NOT: memref.alloc
// CHECK: call @reads
// CHECK: memref.copy %0, %alloc
// CHECK: call @may_write
func.func @declarations() {
  %c = arith.constant dense<1.0> : tensor<4xf32>
  %u = tensor.cast %c : tensor<4xf32> to tensor<*xf32>
  call @reads(%u) : (tensor<*xf32>) -> ()
  call @may_write(%u) : (tensor<*xf32>) -> ()
  return
}
