// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Names are declared.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> (j)>} : () -> ()

// -----

// Dimensions have different names.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i, i) -> (i)>} : () -> ()

// -----

// Symbols do not reuse a dimension's name.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i)[i] -> (i)>} : () -> ()

// -----

// A dimension is a name.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(1) -> (1)>} : () -> ()

// -----

// Dimensions are not multiplied together.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// floordiv does not divide by a dimension.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i, j) -> (i floordiv j)>} : () -> ()

// -----

// ceildiv does not divide by a dimension.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i, j) -> (4 ceildiv j)>} : () -> ()

// -----

// mod does not divide by a dimension.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i, j) -> (i mod (j + 1))>} : () -> ()

// -----

// An operator has a right operand.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> (i +)>} : () -> ()

// -----

// An operator has a left operand.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> (* i)>} : () -> ()

// -----

// Parentheses are not empty.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> (())>} : () -> ()

// -----

// Results are in parentheses.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> i>} : () -> ()

// -----

// Constants are integers.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> (1.5)>} : () -> ()

// -----

// Constants fit in 63 bits.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> (9223372036854775808)>} : () -> ()

// -----

// A map uses no SSA values.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) -> (%x)>} : () -> ()

// -----

// A map is not a set.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_map<(i) : (i >= 0)>} : () -> ()

// -----

// A set is not a map.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_set<(i) -> (i)>} : () -> ()

// -----

// A constraint is a comparison.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_set<(i) : (i)>} : () -> ()

// -----

// A comparison is not strict.
// expected-error @below {{TBD}}
"ext.op"() {value = affine_set<(i) : (i > 0)>} : () -> ()
