func.func private @printMemrefF32(tensor<*xf32>)
func.func private @printI64(i64)
func.func private @printNewline()

func.func @elementwise(%x: tensor<?x2xf32>, %negate: i1) -> (tensor<?x2xf32>, tensor<?x2xi8>) {
  %square = arith.mulf %x, %x : tensor<?x2xf32>
  %root = math.sqrt %square : tensor<?x2xf32>
  %is_negative = arith.cmpf olt, %x, %root : tensor<?x2xf32>
  %picked = arith.select %is_negative, %square, %x : tensor<?x2xi1>, tensor<?x2xf32>
  %negated = arith.negf %picked : tensor<?x2xf32>
  %result = arith.select %negate, %negated, %picked : tensor<?x2xf32>
  %bytes = arith.fptosi %picked : tensor<?x2xf32> to tensor<?x2xi8>
  %low, %high = arith.mulsi_extended %bytes, %bytes : tensor<?x2xi8>
  return %result, %high : tensor<?x2xf32>, tensor<?x2xi8>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %true = arith.constant true
  %fixed = arith.constant dense<[[1.0, -2.0], [3.5, -10.0]]> : tensor<2x2xf32>
  %x = tensor.cast %fixed : tensor<2x2xf32> to tensor<?x2xf32>
  %y, %high = call @elementwise(%x, %true) : (tensor<?x2xf32>, i1) -> (tensor<?x2xf32>, tensor<?x2xi8>)
  %shown = tensor.cast %y : tensor<?x2xf32> to tensor<*xf32>
  call @printMemrefF32(%shown) : (tensor<*xf32>) -> ()
  // OUT: Unranked Memref base@ = ADDRESS rank = 2 offset = 0 sizes = [2, 2] strides = [2, 1] data =
  // OUT: [[-1,   -4],
  // OUT:  [-3.5,   -100]]
  %byte = tensor.extract %high[%c1, %c1] : tensor<?x2xi8>
  %wide = arith.extsi %byte : i8 to i64
  call @printI64(%wide) : (i64) -> ()
  call @printNewline() : () -> () // OUT: 39

  // Each round makes a longer tensor. The program frees its own buffer, and the runner the rest.
  %own = memref.alloc() : memref<i64>
  memref.store %wide, %own[] : memref<i64>
  %one = arith.constant dense<1> : tensor<1xi64>
  %start = tensor.cast %one : tensor<1xi64> to tensor<?xi64>
  %row = scf.for %i = %c0 to %c9 step %c1 iter_args(%above = %start) -> tensor<?xi64> {
    %zero = arith.constant dense<0> : tensor<1xi64>
    %left = tensor.concat dim(0) %zero, %above : (tensor<1xi64>, tensor<?xi64>) -> tensor<?xi64>
    %right = tensor.concat dim(0) %above, %zero : (tensor<?xi64>, tensor<1xi64>) -> tensor<?xi64>
    %sum = arith.addi %left, %right : tensor<?xi64>
    scf.yield %sum : tensor<?xi64>
  }
  %c4 = arith.constant 4 : index
  %middle = tensor.extract %row[%c4] : tensor<?xi64>
  %kept = memref.load %own[] : memref<i64>
  %difference = arith.subi %middle, %kept : i64
  memref.dealloc %own : memref<i64>
  call @printI64(%difference) : (i64) -> ()
  call @printNewline() : () -> () // OUT: 87
  return
}
