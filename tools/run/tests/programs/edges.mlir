func.func private @printMemrefI32(tensor<*xi32>)

// Nothing is joined at the very end, and nothing is padded.
func.func @join(%x: tensor<2xi32>, %none: tensor<0xi32>) -> tensor<3xi32> {
  %c9 = index.constant 9
  %unsigned = index.castu %c9 : index to ui32
  %nine = builtin.unrealized_conversion_cast %unsigned : ui32 to i32
  %padded = tensor.pad %none low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %nine : i32
  } : tensor<0xi32> to tensor<1xi32>
  %all = tensor.concat dim(0) %x, %padded, %none : (tensor<2xi32>, tensor<1xi32>, tensor<0xi32>) -> tensor<3xi32>
  return %all : tensor<3xi32>
}

func.func @main() {
  %x = arith.constant dense<[-1, 2]> : tensor<2xi32>
  %none = tensor.empty() : tensor<0xi32>
  %all = call @join(%x, %none) : (tensor<2xi32>, tensor<0xi32>) -> tensor<3xi32>
  %shown = tensor.cast %all : tensor<3xi32> to tensor<*xi32>
  call @printMemrefI32(%shown) : (tensor<*xi32>) -> ()
  // OUT: Unranked Memref base@ = ADDRESS rank = 1 offset = 0 sizes = [3] strides = [1] data =
  // OUT: [-1,  2,  9]
  return
}
