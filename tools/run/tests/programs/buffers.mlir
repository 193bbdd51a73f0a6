!any = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func private @printI64(i64)
func.func private @printComma()
func.func private @printNewline()

memref.global constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
memref.global @flags : memref<3xi1> = dense<[true, false, true]>
memref.global @odd : memref<2xi24> = dense<[-2, 70000]>
memref.global @same : memref<2x2xi32> = dense<7> {alignment = 256}

func.func @item(%x: i32) {
  %wide = arith.extsi %x : i32 to i64
  call @printI64(%wide) : (i64) -> ()
  call @printComma() : () -> ()
  return
}

func.func @item_index(%x: index) {
  %int = arith.index_cast %x : index to i32
  call @item(%int) : (i32) -> ()
  return
}

func.func @show(%m: !any) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : !any
  %columns = memref.dim %m, %c1 : !any
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %x = memref.load %m[%i, %j] : !any
      func.call @item(%x) : (i32) -> ()
    }
  }
  call @printNewline() : () -> ()
  return
}

func.func @show_unranked(%u: memref<*xi32>) {
  %c1 = arith.constant 1 : index
  %rank = memref.rank %u : memref<*xi32>
  %columns = memref.dim %u, %c1 : memref<*xi32>
  call @item_index(%rank) : (index) -> ()
  call @item_index(%columns) : (index) -> ()
  %m = memref.cast %u : memref<*xi32> to !any
  call @show(%m) : (!any) -> ()
  return
}

func.func @views(%t: !any, %minus: index) {
  %c2 = arith.constant 2 : index
  %back = memref.subview %t[2, 3] [%c2, %c2] [%minus, -2] : !any to !any
  call @show(%back) : (!any) -> ()
  %turned = memref.transpose %back (i, j) -> (j, i) : !any to !any
  %unranked = memref.cast %turned : !any to memref<*xi32>
  call @show_unranked(%unranked) : (memref<*xi32>) -> ()

  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %back
    : !any -> memref<i32>, index, index, index, index, index
  %again = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%minus, %strides#0]
    : memref<i32> to !any
  call @show(%again) : (!any) -> ()

  %copy = memref.alloc(%c2, %c2) : memref<?x?xi32>
  memref.copy %turned, %copy : !any to memref<?x?xi32>
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<?x?xi32> into memref<?xi32>
  %c4 = arith.constant 4 : index
  %row = memref.expand_shape %flat [[0, 1]] output_shape [1, %c4] : memref<?xi32> into memref<1x?xi32>
  %shown = memref.cast %row : memref<1x?xi32> to memref<*xi32>
  call @show_unranked(%shown) : (memref<*xi32>) -> ()

  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = memref.alloca(%c2) : memref<?xindex>
  memref.store %c4, %shape[%c0] : memref<?xindex>
  memref.store %c1, %shape[%c1] : memref<?xindex>
  %column = memref.reshape %copy(%shape) : (memref<?x?xi32>, memref<?xindex>) -> memref<*xi32>
  call @show_unranked(%column) : (memref<*xi32>) -> ()
  memref.dealloc %copy : memref<?x?xi32>

  // It is out of bounds, but is never used.
  %unused = memref.subview %t[%minus, 0] [%c2, %c2] [1, 1] : !any to !any
  return
}

func.func @storage() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %bytes = memref.alloc() : memref<12xi8>
  %words = memref.view %bytes[%c4][%c2] : memref<12xi8> to memref<?xi32>
  %pattern = arith.constant 0x04030201 : i32
  memref.store %pattern, %words[%c0] : memref<?xi32>
  %longer = memref.realloc %bytes : memref<12xi8> to memref<100xi8>
  %c6 = arith.constant 6 : index
  %byte = memref.load %longer[%c6] : memref<100xi8>
  %third = arith.extsi %byte : i8 to i32
  call @item(%third) : (i32) -> ()
  memref.dealloc %longer : memref<100xi8>

  %flags = memref.get_global @flags : memref<3xi1>
  scf.for %i = %c1 to %c4 step %c1 {
    %at = arith.subi %i, %c1 : index
    %flag = memref.load %flags[%at] : memref<3xi1>
    %int = arith.extui %flag : i1 to i32
    func.call @item(%int) : (i32) -> ()
  }
  %odd = memref.get_global @odd : memref<2xi24>
  scf.for %i = %c0 to %c2 step %c1 {
    %x = memref.load %odd[%i] : memref<2xi24>
    %int = arith.extsi %x : i24 to i32
    func.call @item(%int) : (i32) -> ()
  }

  %same = memref.get_global @same : memref<2x2xi32>
  %address = memref.extract_aligned_pointer_as_index %same : memref<2x2xi32> -> index
  %c256 = arith.constant 256 : index
  %misalignment = arith.remui %address, %c256 : index
  call @item_index(%misalignment) : (index) -> ()
  %old = memref.generic_atomic_rmw %same[%c1, %c0] : memref<2x2xi32> {
  ^bb0(%x: i32):
    %square = arith.muli %x, %x : i32
    memref.atomic_yield %square : i32
  }
  call @item(%old) : (i32) -> ()
  %older = memref.atomic_rmw mins %third, %same[%c0, %c1] : (i32, memref<2x2xi32>) -> i32
  call @item(%older) : (i32) -> ()

  %holder = memref.alloca() : memref<2xmemref<2x2xi32>>
  memref.store %same, %holder[%c1] : memref<2xmemref<2x2xi32>>
  %held = memref.load %holder[%c1] : memref<2xmemref<2x2xi32>>
  %shown = memref.cast %held : memref<2x2xi32> to !any
  call @show(%shown) : (!any) -> ()
  return
}

// Each buffer is new in each round, and all of them together would not fit on the stack.
func.func @scopes(%rounds: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.for %i = %c0 to %rounds step %c1 iter_args(%s = %c0) -> index {
    %outer = memref.alloca() : memref<5000000xindex>
    memref.store %i, %outer[%c1] : memref<5000000xindex>
    %inner = memref.alloca_scope -> index {
      %m = memref.alloca() : memref<index>
      memref.store %s, %m[] : memref<index>
      %x = memref.load %m[] : memref<index>
      memref.alloca_scope.return %x : index
    }
    %x = memref.load %outer[%c1] : memref<5000000xindex>
    %next = arith.addi %inner, %x : index
    scf.yield %next : index
  }
  call @item_index(%sum) : (index) -> ()
  call @printNewline() : () -> ()
  return
}

func.func @main() {
  %table = memref.get_global @table : memref<3x4xi32>
  %t = memref.cast %table : memref<3x4xi32> to !any
  %minus = arith.constant -1 : index
  call @views(%t, %minus) : (!any, index) -> ()
  // OUT: 11, 9, 7, 5,
  // OUT: 2, 2, 11, 7, 9, 5,
  // OUT: 11, 7, 10, 6,
  // OUT: 2, 4, 11, 7, 9, 5,
  // OUT: 2, 1, 11, 7, 9, 5,
  call @storage() : () -> () // OUT: 3, 1, 0, 1, -2, 70000, 0, 7, 7, 7, 3, 49, 7,
  %rounds = arith.constant 100 : index
  call @scopes(%rounds) : (index) -> () // OUT: 4950,
  return
}
