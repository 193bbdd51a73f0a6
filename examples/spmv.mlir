// Multiplies a sparse matrix from a file by the vector (1, 2, 3, ..), and prints the product:
//   isogloss-run examples/spmv.mlir --tensor examples/spmv.mtx

// For another format, change only this line.
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>

func.func @main() -> tensor<?xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = sparse_tensor.new %c0 : index to tensor<?x?xf64, #CSR>
  %rows = tensor.dim %a, %c0 : tensor<?x?xf64, #CSR>
  %columns = tensor.dim %a, %c1 : tensor<?x?xf64, #CSR>

  %x = tensor.generate %columns {
  ^bb0(%j: index):
    %next = arith.addi %j, %c1 : index
    %int = arith.index_cast %next : index to i64
    %element = arith.sitofp %int : i64 to f64
    tensor.yield %element : f64
  } : tensor<?xf64>

  %zero = arith.constant 0.0 : f64
  %zeros = tensor.splat %zero[%rows] : tensor<?xf64>
  %y = linalg.matvec ins(%a, %x : tensor<?x?xf64, #CSR>, tensor<?xf64>)
                     outs(%zeros : tensor<?xf64>) -> tensor<?xf64>
  return %y : tensor<?xf64>
}
