// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// An integer has at most 16777215 bits.
// expected-error @below {{an integer type has at most 16777215 bits}}
"ext.op"() {type = i16777216} : () -> ()

// -----

// A width is a number of reasonable size.
// expected-error @below {{an integer type has at most 16777215 bits}}
"ext.op"() {type = i99999999999999999999} : () -> ()

// -----

// Float types come from a fixed list.
// expected-error @below {{expected a type, found 'f24'}}
%0 = "ext.op"() : () -> f24

// -----

// Complex parts are integers or floats.
// expected-error @below {{the parts of a complex number are integers or floats, not index}}
"ext.op"() {type = complex<index>} : () -> ()

// -----

// A tuple is closed.
// expected-error @below {{expected ',' or '>', found '}'}}
"ext.op"() {type = tuple<i32} : () -> ()

// -----

// A tuple has no trailing comma.
// expected-error @below {{expected a type, found '>'}}
"ext.op"() {type = tuple<i32,>} : () -> ()

// -----

// A function type has an arrow.
// expected-error @below {{expected '->', found 'i32'}}
"ext.op"() {type = (i32) i32} : () -> ()

// -----

// Vector dimensions are positive.
// expected-error @below {{each size of a vector must be known and positive}}
"ext.op"() {type = vector<0xf32>} : () -> ()

// -----

// Vector dimensions are static.
// expected-error @below {{expected a type, found '?'}}
"ext.op"() {type = vector<?xf32>} : () -> ()

// -----

// A vector is ranked.
// expected-error @below {{expected a type, found '*'}}
"ext.op"() {type = vector<*xf32>} : () -> ()

// -----

// Vector elements are scalars.
// expected-error @below {{a vector cannot hold vector<2xf32>}}
"ext.op"() {type = vector<2xvector<2xf32>>} : () -> ()

// -----

// Vector elements are not complex.
// expected-error @below {{a vector cannot hold complex<f32>}}
"ext.op"() {type = vector<2xcomplex<f32>>} : () -> ()

// -----

// Brackets hold one scalable dimension.
// expected-error @below {{expected ']', found 'x2'}}
"ext.op"() {type = vector<[2x2]xf32>} : () -> ()

// -----

// An x follows each dimension.
// expected-error @below {{expected 'x' after a size, found 'f32'}}
"ext.op"() {type = tensor<4 f32>} : () -> ()

// -----

// Dimensions are not negative.
// expected-error @below {{expected a type, found '-1xf32'}}
"ext.op"() {type = tensor<-1xf32>} : () -> ()

// -----

// Dimensions fit in 63 bits.
// expected-error @below {{expected a size below 2^63, found '9223372036854775808xf32'}}
"ext.op"() {type = tensor<9223372036854775808xf32>} : () -> ()

// -----

// Tensor dimensions are not scalable.
// expected-error @below {{expected a type, found '['}}
"ext.op"() {type = tensor<[4]xf32>} : () -> ()

// -----

// Tensors hold no tensors.
// expected-error @below {{a tensor cannot hold tensor<2xf32>}}
"ext.op"() {type = tensor<2xtensor<2xf32>>} : () -> ()

// -----

// Tensors hold no tuples.
// expected-error @below {{a tensor cannot hold tuple<>}}
"ext.op"() {type = tensor<*xtuple<>>} : () -> ()

// -----

// Tensors hold no memrefs.
// expected-error @below {{a tensor cannot hold memref<2xf32>}}
"ext.op"() {type = tensor<2xmemref<2xf32>>} : () -> ()

// -----

// An unranked tensor has no dimensions.
// expected-error @below {{expected a type, found '4xf32'}}
"ext.op"() {type = tensor<*x4xf32>} : () -> ()

// -----

// An unranked tensor has no encoding.
// expected-error @below {{an unranked tensor cannot have an encoding}}
"ext.op"() {type = tensor<*xf32, "tag">} : () -> ()

// -----

// Memrefs hold no tensors.
// expected-error @below {{a memref cannot hold tensor<2xf32>}}
"ext.op"() {type = memref<2xtensor<2xf32>>} : () -> ()

// -----

// A layout map has a dimension for each of the memref's.
// expected-error @below {{the layout has 1 dimension, but the memref has 2}}
"ext.op"() {type = memref<2x2xf32, affine_map<(i) -> (i)>>} : () -> ()

// -----

// A strided layout has a stride for each dimension.
// expected-error @below {{the layout has 1 stride, but the memref has 2 dimensions}}
"ext.op"() {type = memref<2x2xf32, strided<[1]>>} : () -> ()

// -----

// An unranked memref has no layout.
// expected-error @below {{an unranked memref cannot have a layout}}
"ext.op"() {type = memref<*xf32, strided<[1]>>} : () -> ()

// -----

// The memory space comes last.
// expected-error @below {{a memref takes one layout and then one memory space, each optional}}
"ext.op"() {type = memref<2xf32, 1, strided<[1]>>} : () -> ()

// -----

// There is one memory space.
// expected-error @below {{1 : i64 is not a memref layout}}
"ext.op"() {type = memref<2xf32, 1, 2>} : () -> ()

// -----

// A memory space is not a float.
// expected-error @below {{a memory space is an integer, a string, a dictionary or a dialect's attribute, not 1.000000e+00 : f64}}
"ext.op"() {type = memref<2xf32, 1.0>} : () -> ()

// -----

// A memory space is not an array.
// expected-error @below {{a memory space is an integer, a string, a dictionary or a dialect's attribute, not [1]}}
"ext.op"() {type = memref<*xf32, [1]>} : () -> ()

// -----

// A stride is an integer or a question mark.
// expected-error @below {{expected a number, found 'a'}}
"ext.op"() {value = strided<[a]>} : () -> ()

// -----

// A stride fits in 64 bits.
// expected-error @below {{this integer is out of range}}
"ext.op"() {value = strided<[9223372036854775808]>} : () -> ()

// -----

// The offset is named.
// expected-error @below {{expected 'offset', found '4'}}
"ext.op"() {value = strided<[1], 4>} : () -> ()
