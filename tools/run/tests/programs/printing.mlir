func.func private @printF32(f32)
func.func private @printF64(f64)
func.func private @printF16(f16)
func.func private @printU64(i64)
func.func private @printOpen()
func.func private @printComma()
func.func private @printClose()
func.func private @printNewline()
func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefF64(memref<*xf64>)
func.func private @printMemrefI32(memref<*xi32>)
func.func private @printMemref1dI8(memref<?xi8>)
func.func private @printMemrefShapeF32(memref<*xf32>)

memref.global @floats : memref<2x2x3xf32> = dense<[
  [[1.5, 100000.0, 1.0e10], [0.0001, 0.00001, 123456.7]],
  [[0x7FC00000, 0xFFC00000, 0xFF800000], [-0.0, 999999.5, 0.000099999994]]]>
memref.global @one : memref<f64> = dense<2.5e-300>
memref.global @text : memref<2xi8> = dense_resource<text>
memref.global @few : memref<2x3xi32> = sparse<[[0, 1], [1, 2]], [5, -6]>

func.func @powers(%x: f32, %n: i32, %half: f16) {
  call @printOpen() : () -> ()
  %power = math.fpowi %x, %n : f32, i32
  call @printF32(%power) : (f32) -> ()
  call @printComma() : () -> ()
  %small = math.fpowi %half, %n : f16, i32
  call @printF16(%small) : (f16) -> ()
  call @printComma() : () -> ()
  %scaled = arith.scaling_extf %half, %x : f16, f32 to f64
  call @printF64(%scaled) : (f64) -> ()
  call @printComma() : () -> ()
  %back = arith.scaling_truncf %scaled, %x : f64, f32 to f16
  call @printF16(%back) : (f16) -> ()
  call @printComma() : () -> ()
  %wide = arith.extsi %n : i32 to i64
  call @printU64(%wide) : (i64) -> ()
  call @printClose() : () -> ()
  call @printNewline() : () -> ()
  return
}

func.func @main() {
  %floats = memref.get_global @floats : memref<2x2x3xf32>
  %a = memref.cast %floats : memref<2x2x3xf32> to memref<*xf32>
  call @printMemrefF32(%a) : (memref<*xf32>) -> ()
  // OUT: Unranked Memref base@ = ADDRESS rank = 3 offset = 0 sizes = [2, 2, 3] strides = [6, 3, 1] data =
  // OUT: [[[1.5,    100000,    1e+10],
  // OUT:   [0.0001,    1e-05,    123457]],
  // OUT:  [[nan,    -nan,    -inf],
  // OUT:   [-0,    1e+06,    0.0001]]]
  %part = memref.subview %floats[1, 0, 1] [1, 2, 2] [1, 1, 1] : memref<2x2x3xf32> to memref<2x2xf32, strided<[3, 1], offset: 7>>
  %b = memref.cast %part : memref<2x2xf32, strided<[3, 1], offset: 7>> to memref<*xf32>
  call @printMemrefShapeF32(%b) : (memref<*xf32>) -> ()
  // OUT: Unranked Memref base@ = ADDRESS rank = 2 offset = 7 sizes = [2, 2] strides = [3, 1]
  %one = memref.get_global @one : memref<f64>
  %c = memref.cast %one : memref<f64> to memref<*xf64>
  call @printMemrefF64(%c) : (memref<*xf64>) -> ()
  // OUT: Unranked Memref base@ = ADDRESS rank = 0 offset = 0 sizes = [] strides = [] data =
  // OUT: [2.5e-300]
  %text = memref.get_global @text : memref<2xi8>
  %d = memref.cast %text : memref<2xi8> to memref<?xi8>
  call @printMemref1dI8(%d) : (memref<?xi8>) -> ()
  // OUT: Memref base@ = ADDRESS rank = 1 offset = 0 sizes = [2] strides = [1] data =
  // OUT: [h,  i]
  %few = memref.get_global @few : memref<2x3xi32>
  %e = memref.cast %few : memref<2x3xi32> to memref<*xi32>
  call @printMemrefI32(%e) : (memref<*xi32>) -> ()
  // OUT: Unranked Memref base@ = ADDRESS rank = 2 offset = 0 sizes = [2, 3] strides = [3, 1] data =
  // OUT: [[0,   5,   0],
  // OUT:  [0,   0,   -6]]

  %x = arith.constant 5.0 : f32
  %n = arith.constant -3 : i32
  %half = arith.constant -2.0 : f16
  call @powers(%x, %n, %half) : (f32, i32, f16) -> () // OUT: ( 0.008, -0.125, -8, -2, 18446744073709551613 )
  return
}

{-# dialect_resources: { builtin: { text: "0x010000006869" } } #-}
