#Vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 8, crdWidth = 8}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
!vector = tensor<?xi64, #Vector>
#each = affine_map<(i) -> (i)>
#pairwise = {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]}
#single = {indexing_maps = [#each, #each], iterator_types = ["parallel"]}

func.func private @printI64(i64)
func.func private @printOpen()
func.func private @printComma()
func.func private @printClose()
func.func private @printNewline()

func.func private @pair(%at: index, %value: i64) {
  %number = arith.index_cast %at : index to i64
  call @printOpen() : () -> ()
  call @printI64(%number) : (i64) -> ()
  call @printComma() : () -> ()
  call @printI64(%value) : (i64) -> ()
  call @printClose() : () -> ()
  return
}

// Only what is stored.
func.func private @show(%v: !vector) {
  sparse_tensor.foreach in %v : !vector do {
  ^bb0(%at: index, %value: i64):
    func.call @pair(%at, %value) : (index, i64) -> ()
  }
  call @printNewline() : () -> ()
  return
}

func.func private @empty() -> !vector {
  %c5 = arith.constant 5 : index
  %0 = tensor.empty(%c5) : !vector
  return %0 : !vector
}

func.func private @semirings(%a: !vector, %b: !vector) {
  %none = call @empty() : () -> !vector
  %c9 = arith.constant 9 : i64
  %either = linalg.generic #pairwise ins(%a, %b : !vector, !vector) outs(%none : !vector) {
  ^bb0(%x: i64, %y: i64, %out: i64):
    %0 = sparse_tensor.binary %x, %y : i64, i64 to i64 overlap = {} left = identity right = {
    ^bb0(%only: i64):
      %more = arith.addi %only, %c9 : i64
      sparse_tensor.yield %more : i64
    }
    linalg.yield %0 : i64
  } -> !vector
  call @show(%either) : (!vector) -> () // OUT: ( 0, 1 )( 1, 14 )( 4, 3 )

  %gaps = linalg.generic #single ins(%a : !vector) outs(%none : !vector) {
  ^bb0(%x: i64, %out: i64):
    %0 = sparse_tensor.unary %x : i64 to i64 present = {} absent = { sparse_tensor.yield %c9 : i64 }
    linalg.yield %0 : i64
  } -> !vector
  call @show(%gaps) : (!vector) -> () // OUT: ( 1, 9 )( 3, 9 )

  %odd = linalg.generic #single ins(%a : !vector) outs(%none : !vector) {
  ^bb0(%x: i64, %out: i64):
    %0 = sparse_tensor.select %x : i64 {
    ^bb0(%tested: i64):
      %bit = arith.trunci %tested : i64 to i1
      sparse_tensor.yield %bit : i1
    }
    linalg.yield %0 : i64
  } -> !vector
  call @show(%odd) : (!vector) -> () // OUT: ( 0, 1 )( 4, 3 )

  // A product of the stored entries, which the zeros do not spoil.
  %c1 = arith.constant 1 : i64
  %start = arith.constant dense<10> : tensor<i64>
  %product = linalg.generic {indexing_maps = [#each, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%a : !vector) outs(%start : tensor<i64>) {
  ^bb0(%x: i64, %out: i64):
    %0 = sparse_tensor.reduce %x, %out, %c1 : i64 {
    ^bb0(%left: i64, %right: i64):
      %times = arith.muli %left, %right : i64
      sparse_tensor.yield %times : i64
    }
    linalg.yield %0 : i64
  } -> tensor<i64>
  %count = sparse_tensor.number_of_entries %a : !vector
  %total = tensor.extract %product[] : tensor<i64>
  call @pair(%count, %total) : (index, i64) -> ()
  call @printNewline() : () -> () // OUT: ( 3, 60 )
  return
}

func.func private @buffers() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %positions = arith.constant dense<[0, 3]> : tensor<2xindex>
  %places = arith.constant dense<[[0, 2], [2, 0], [2, 1]]> : tensor<3x2xindex>
  %values = arith.constant dense<[7, 8, 9]> : tensor<3xi64>
  %coo = sparse_tensor.assemble (%positions, %places), %values
    : (tensor<2xindex>, tensor<3x2xindex>), tensor<3xi64> to tensor<3x3xi64, #COO>
  %csr = sparse_tensor.convert %coo : tensor<3x3xi64, #COO> to tensor<3x3xi64, #CSR>
  %none = tensor.empty() : tensor<3x3xi64, #CSR>
  %square = linalg.matmul ins(%csr, %coo : tensor<3x3xi64, #CSR>, tensor<3x3xi64, #COO>)
                          outs(%none : tensor<3x3xi64, #CSR>) -> tensor<3x3xi64, #CSR>
  %room = arith.constant dense<0> : tensor<8xi8>
  %value_room = arith.constant dense<0> : tensor<8xi64>
  %rows, %columns, %stored, %row_count, %column_count, %count = sparse_tensor.disassemble %square
    : tensor<3x3xi64, #CSR> out_lvls(%room, %room : tensor<8xi8>, tensor<8xi8>) out_vals(%value_room : tensor<8xi64>)
    -> (tensor<8xi8>, tensor<8xi8>), tensor<8xi64>, (index, index), index
  scf.for %at = %c0 to %count step %c1 {
    %narrow = tensor.extract %columns[%at] : tensor<8xi8>
    %column = arith.index_castui %narrow : i8 to index
    %value = tensor.extract %stored[%at] : tensor<8xi64>
    func.call @pair(%column, %value) : (index, i64) -> ()
  }
  call @printNewline() : () -> () // OUT: ( 0, 56 )( 1, 63 )( 2, 56 )
  %found = tensor.extract %csr[%c2, %c1] : tensor<3x3xi64, #CSR>
  %missing = tensor.extract %coo[%c1, %c1] : tensor<3x3xi64, #COO>
  call @pair(%row_count, %found) : (index, i64) -> ()
  call @pair(%column_count, %missing) : (index, i64) -> ()
  call @printNewline() : () -> () // OUT: ( 4, 9 )( 3, 0 )
  bufferization.dealloc_tensor %csr : tensor<3x3xi64, #CSR>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %dense_a = arith.constant dense<[1, 0, 2, 0, 3]> : tensor<5xi64>
  %dense_b = arith.constant sparse<[[2], [1]], [6, 5]> : tensor<5xi64>
  %a = sparse_tensor.convert %dense_a : tensor<5xi64> to !vector
  %b = sparse_tensor.convert %dense_b : tensor<5xi64> to !vector
  call @semirings(%a, %b) : (!vector, !vector) -> ()
  call @buffers() : () -> ()
  %grown = scf.for %round = %c0 to %c3 step %c1 iter_args(%sum = %a) -> !vector {
    %next = arith.addi %sum, %b : !vector
    scf.yield %next : !vector
  }
  call @show(%grown) : (!vector) -> () // OUT: ( 0, 1 )( 1, 15 )( 2, 20 )( 4, 3 )
  return
}
