// RUN: isogloss-opt %s --buffer-deallocation-pipeline --split-input-file --verify-diagnostics | FileCheck %s

func.func private @use(memref<4xf32>)
func.func private @make() -> memref<4xf32>

// A buffer is freed right after its last use, unless it is returned.
// CHECK-LABEL: @straight
// CHECK-NEXT: %alloc = memref.alloc
// CHECK-NEXT: call @use(%alloc)
// CHECK-NEXT: memref.dealloc %alloc
// CHECK-NEXT: %0 = call @make
// CHECK-NEXT: %1 = call @make
// CHECK-NEXT: memref.copy %0, %1
// CHECK-NEXT: memref.dealloc %0
// CHECK-NEXT: return %1
func.func @straight() -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  call @use(%a) : (memref<4xf32>) -> ()
  %b = call @make() : () -> memref<4xf32>
  %c = call @make() : () -> memref<4xf32>
  memref.copy %b, %c : memref<4xf32> to memref<4xf32>
  return %c : memref<4xf32>
}

// -----

// The caller frees each result, so an argument, or a buffer that is returned twice, is copied.
// CHECK-LABEL: @results
// CHECK: memref.copy %arg0, %[[A:.*]] : memref
// CHECK: memref.copy %alloc, %[[B:.*]] : memref
// CHECK-NEXT: return %[[A]], %alloc, %[[B]]
func.func @results(%m: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>, memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  return %m, %a, %a : memref<4xf32>, memref<4xf32>, memref<4xf32>
}

// -----

// CHECK-LABEL: @copy_with_layout
// CHECK: memref.alloc() : memref<{{[0-9]+}}xf32>
// CHECK-NEXT: memref.reinterpret_cast %alloc to offset: [3], sizes: [2], strides: [2]
// CHECK-NEXT: memref.copy %arg0, %reinterpret_cast
func.func @copy_with_layout(%m: memref<2xf32, strided<[2], offset: 3>>) -> memref<2xf32, strided<[2], offset: 3>> {
  return %m : memref<2xf32, strided<[2], offset: 3>>
}

// -----

func.func private @use(memref<4xf32>)

// CHECK-LABEL: @one_branch_allocates
// CHECK: call @use(%[[M:.*]]) :
// CHECK-NEXT: scf.if %arg1 {
// CHECK-NEXT: memref.dealloc %[[M]]
func.func @one_branch_allocates(%m: memref<4xf32>, %c: i1) {
  %r = scf.if %c -> memref<4xf32> {
    %a = memref.alloc() : memref<4xf32>
    scf.yield %a : memref<4xf32>
  } else {
    scf.yield %m : memref<4xf32>
  }
  call @use(%r) : (memref<4xf32>) -> ()
  return
}

// -----

// Each iteration frees the buffer of the one before, but not the one that the loop began with.
// CHECK-LABEL: @loop
// CHECK: %0:2 = scf.for {{.*}} iter_args(%[[OLD:.*]] = %arg0, %[[OWNS:.*]] = %false)
// CHECK: memref.copy %[[OLD]], %alloc
// CHECK-NEXT: scf.if %[[OWNS]] {
// CHECK-NEXT: memref.dealloc %[[OLD]]
// CHECK: scf.yield %alloc, %true
// CHECK: scf.if %0#1 {
// CHECK-NEXT: memref.dealloc %0#0
func.func @loop(%m: memref<4xf32>, %from: index, %to: index, %step: index) {
  %r = scf.for %i = %from to %to step %step iter_args(%old = %m) -> memref<4xf32> {
    %new = memref.alloc() : memref<4xf32>
    memref.copy %old, %new : memref<4xf32> to memref<4xf32>
    scf.yield %new : memref<4xf32>
  }
  memref.copy %r, %m : memref<4xf32> to memref<4xf32>
  return
}

// -----

// Only the addresses tell which of the two is returned.
// CHECK-LABEL: @select
// CHECK: memref.extract_aligned_pointer_as_index
// CHECK: scf.if
// CHECK-NEXT: memref.dealloc %alloc :
// CHECK: scf.if
// CHECK-NEXT: memref.dealloc %alloc_0 :
func.func @select(%c: i1) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  %s = arith.select %c, %a, %b : memref<4xf32>
  return %s : memref<4xf32>
}

// -----

func.func private @use(memref<4xf32>)

// CHECK-LABEL: @blocks
// CHECK: cf.cond_br %arg0, ^[[UNUSED:bb[0-9]]], ^[[USED:bb[0-9]]]
// CHECK: ^[[UNUSED]]:
// CHECK-NEXT: memref.dealloc %alloc
// CHECK-NEXT: return
// CHECK: ^[[USED]]:
// CHECK-NEXT: call @use(%alloc)
// CHECK-NEXT: memref.dealloc %alloc
func.func @blocks(%c: i1) {
  %a = memref.alloc() : memref<4xf32>
  cf.cond_br %c, ^unused, ^used
^unused:
  return
^used:
  call @use(%a) : (memref<4xf32>) -> ()
  return
}

// -----

func.func private @use(memref<4xf32>)

// What the program frees, or stores, is left to it.
// CHECK-LABEL: @left_alone
// CHECK: memref.dealloc %alloc :
// CHECK-NOT: memref.dealloc
func.func @left_alone(%box: memref<memref<4xf32>>) {
  %a = memref.alloc() : memref<4xf32>
  call @use(%a) : (memref<4xf32>) -> ()
  memref.dealloc %a : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  memref.store %b, %box[] : memref<memref<4xf32>>
  %c = memref.alloc() {bufferization.manual_deallocation} : memref<4xf32>
  call @use(%c) : (memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: @realloc
// CHECK: memref.copy
// CHECK-NEXT: memref.dealloc %alloc :
// CHECK-NEXT: return %alloc_0
func.func @realloc(%x: f32, %i: index) -> memref<8xf32> {
  %a = memref.alloc() : memref<4xf32>
  memref.store %x, %a[%i] : memref<4xf32>
  %b = memref.realloc %a : memref<4xf32> to memref<8xf32>
  return %b : memref<8xf32>
}

// -----

func.func @frees_argument(%m: memref<4xf32>) {
  // expected-error @+1 {{it may free an argument}}
  memref.dealloc %m : memref<4xf32>
  return
}
