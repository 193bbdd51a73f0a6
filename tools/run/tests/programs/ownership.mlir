func.func private @printI64(i64)
func.func private @printNewline()

// What this returns must stay an alias, though the program has tensors.
func.func @same(%m: memref<i64>) -> memref<i64> {
  return %m : memref<i64>
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  %c1 = arith.constant 1 : index
  %numbers = arith.constant dense<[4, 5]> : tensor<2xi64>
  %m = memref.alloc() : memref<i64>
  %alias = call @same(%m) : (memref<i64>) -> memref<i64>
  %five = tensor.extract %numbers[%c1] : tensor<2xi64>
  memref.store %five, %alias[] : memref<i64>
  %copy = bufferization.clone %m : memref<i64> to memref<i64>
  %flags:2 = bufferization.dealloc (%m, %alias, %copy : memref<i64>, memref<i64>, memref<i64>)
    if (%true, %true, %false) retain (%copy, %copy : memref<i64>, memref<i64>)
  %owned = bufferization.dealloc (%copy : memref<i64>) if (%true) retain (%copy : memref<i64>)
  %x = memref.load %copy[] : memref<i64>
  %y = arith.extui %flags#1 : i1 to i64
  call @printI64(%x) : (i64) -> ()
  call @printI64(%y) : (i64) -> ()
  call @printNewline() : () -> () // OUT: 50
  bufferization.dealloc (%copy : memref<i64>) if (%owned)
  return
}
