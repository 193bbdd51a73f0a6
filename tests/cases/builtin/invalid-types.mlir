// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// An integer has at most 16777215 bits.
// expected-error @below {{TBD}}
"ext.op"() {type = i16777216} : () -> ()

// -----

// A width is a number of reasonable size.
// expected-error @below {{TBD}}
"ext.op"() {type = i99999999999999999999} : () -> ()

// -----

// Float types come from a fixed list.
// expected-error @below {{TBD}}
%0 = "ext.op"() : () -> f24

// -----

// Complex parts are integers or floats.
// expected-error @below {{TBD}}
"ext.op"() {type = complex<index>} : () -> ()

// -----

// A tuple is closed.
// expected-error @below {{TBD}}
"ext.op"() {type = tuple<i32} : () -> ()

// -----

// A tuple has no trailing comma.
// expected-error @below {{TBD}}
"ext.op"() {type = tuple<i32,>} : () -> ()

// -----

// A function type has an arrow.
// expected-error @below {{TBD}}
"ext.op"() {type = (i32) i32} : () -> ()

// -----

// Vector dimensions are positive.
// expected-error @below {{TBD}}
"ext.op"() {type = vector<0xf32>} : () -> ()

// -----

// Vector dimensions are static.
// expected-error @below {{TBD}}
"ext.op"() {type = vector<?xf32>} : () -> ()

// -----

// A vector is ranked.
// expected-error @below {{TBD}}
"ext.op"() {type = vector<*xf32>} : () -> ()

// -----

// Vector elements are scalars.
// expected-error @below {{TBD}}
"ext.op"() {type = vector<2xvector<2xf32>>} : () -> ()

// -----

// Vector elements are not complex.
// expected-error @below {{TBD}}
"ext.op"() {type = vector<2xcomplex<f32>>} : () -> ()

// -----

// Brackets hold one scalable dimension.
// expected-error @below {{TBD}}
"ext.op"() {type = vector<[2x2]xf32>} : () -> ()

// -----

// An x follows each dimension.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<4 f32>} : () -> ()

// -----

// Dimensions are not negative.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<-1xf32>} : () -> ()

// -----

// Dimensions fit in 63 bits.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<9223372036854775808xf32>} : () -> ()

// -----

// Tensor dimensions are not scalable.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<[4]xf32>} : () -> ()

// -----

// Tensors hold no tensors.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<2xtensor<2xf32>>} : () -> ()

// -----

// Tensors hold no tuples.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<*xtuple<>>} : () -> ()

// -----

// Tensors hold no memrefs.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<2xmemref<2xf32>>} : () -> ()

// -----

// An unranked tensor has no dimensions.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<*x4xf32>} : () -> ()

// -----

// An unranked tensor has no encoding.
// expected-error @below {{TBD}}
"ext.op"() {type = tensor<*xf32, "tag">} : () -> ()

// -----

// Memrefs hold no tensors.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2xtensor<2xf32>>} : () -> ()

// -----

// Memrefs hold no unregistered types.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2x!ext.thing>} : () -> ()

// -----

// A layout map has a dimension for each of the memref's.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2x2xf32, affine_map<(i) -> (i)>>} : () -> ()

// -----

// A strided layout has a stride for each dimension.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2x2xf32, strided<[1]>>} : () -> ()

// -----

// An unranked memref has no layout.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<*xf32, strided<[1]>>} : () -> ()

// -----

// The memory space comes last.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2xf32, 1, strided<[1]>>} : () -> ()

// -----

// There is one memory space.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2xf32, 1, 2>} : () -> ()

// -----

// A memory space is not a float.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2xf32, 1.0>} : () -> ()

// -----

// A memory space is not an unregistered attribute.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<2xf32, #ext.space>} : () -> ()

// -----

// A memory space is not an array.
// expected-error @below {{TBD}}
"ext.op"() {type = memref<*xf32, [1]>} : () -> ()

// -----

// A stride is an integer or a question mark.
// expected-error @below {{TBD}}
"ext.op"() {value = strided<[a]>} : () -> ()

// -----

// A stride fits in 64 bits.
// expected-error @below {{TBD}}
"ext.op"() {value = strided<[9223372036854775808]>} : () -> ()

// -----

// The offset is named.
// expected-error @below {{TBD}}
"ext.op"() {value = strided<[1], 4>} : () -> ()
