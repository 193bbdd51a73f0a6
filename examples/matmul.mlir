// Squares a matrix, adds the matrix to that, and prints the result.
!matrix = tensor<3x3xf32>

func.func private @printMemrefF32(tensor<*xf32>)

func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0, 0.0], [0.0, 1.0, 2.0], [0.0, 0.0, 1.0]]> : !matrix
  %zeros = arith.constant dense<0.0> : !matrix
  %square = linalg.matmul ins(%a, %a : !matrix, !matrix) outs(%zeros : !matrix) -> !matrix
  %sum = arith.addf %square, %a : !matrix
  %shown = tensor.cast %sum : !matrix to tensor<*xf32>
  call @printMemrefF32(%shown) : (tensor<*xf32>) -> ()
  return
}
