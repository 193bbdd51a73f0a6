%0 = linalg.broadcast ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) dimensions = []
%a = tensor.empty() : tensor<4xf32>
