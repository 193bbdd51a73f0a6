// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Values follow the indices.
// expected-error @below {{expected ',', found '>'}}
"ext.op"() {value = sparse<[[0]]> : tensor<2xi8>} : () -> ()

// -----

// An index is within the shape.
// expected-error @below {{the coordinate 2 is outside tensor<2xi8>}}
"ext.op"() {value = sparse<[[2]], [1]> : tensor<2xi8>} : () -> ()

// -----

// An index is not negative.
// expected-error @below {{the coordinate -1 is outside tensor<2xi8>}}
"ext.op"() {value = sparse<[[-1]], [1]> : tensor<2xi8>} : () -> ()

// -----

// An index is an integer.
// expected-error @below {{a float cannot have type i64}}
"ext.op"() {value = sparse<[[0.5]], [1]> : tensor<2xi8>} : () -> ()

// -----

// An index has a coordinate for each dimension.
// expected-error @below {{a sparse constant of tensor<2x2xi8> needs 2 coordinates for each of its 1 value}}
"ext.op"() {value = sparse<[[0]], [1]> : tensor<2x2xi8>} : () -> ()

// -----

// There is a value for each index.
// expected-error @below {{a sparse constant of tensor<2xi8> needs 1 coordinate for each of its 3 values}}
"ext.op"() {value = sparse<[[0], [1]], [1, 2, 3]> : tensor<2xi8>} : () -> ()

// -----

// Values are a flat list.
// expected-error @below {{the values of a sparse constant must be a flat list}}
"ext.op"() {value = sparse<[[0]], [[1]]> : tensor<2xi8>} : () -> ()

// -----

// The shape is static.
// expected-error @below {{constant elements need a type with a static shape, not tensor<?xi8>}}
"ext.op"() {value = sparse<[[0]], [1]> : tensor<?xi8>} : () -> ()

// -----

// Values have the element type.
// expected-error @below {{a float cannot have type i8}}
"ext.op"() {value = sparse<[[0]], [1.5]> : tensor<2xi8>} : () -> ()
