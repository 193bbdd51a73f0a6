// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Values follow the indices.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[0]]> : tensor<2xi8>} : () -> ()

// -----

// An index is within the shape.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[2]], [1]> : tensor<2xi8>} : () -> ()

// -----

// An index is not negative.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[-1]], [1]> : tensor<2xi8>} : () -> ()

// -----

// An index is an integer.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[0.5]], [1]> : tensor<2xi8>} : () -> ()

// -----

// An index has a coordinate for each dimension.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[0]], [1]> : tensor<2x2xi8>} : () -> ()

// -----

// There is a value for each index.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[0], [1]], [1, 2, 3]> : tensor<2xi8>} : () -> ()

// -----

// Values are a flat list.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[0]], [[1]]> : tensor<2xi8>} : () -> ()

// -----

// The shape is static.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[0]], [1]> : tensor<?xi8>} : () -> ()

// -----

// Values have the element type.
// expected-error @below {{TBD}}
"ext.op"() {value = sparse<[[0]], [1.5]> : tensor<2xi8>} : () -> ()
