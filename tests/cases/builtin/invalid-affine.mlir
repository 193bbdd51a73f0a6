// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Names are declared.
// expected-error @below {{'j' is not a dimension or symbol here}}
"ext.op"() {value = affine_map<(i) -> (j)>} : () -> ()

// -----

// Dimensions have different names.
// expected-error @below {{'i' is declared twice}}
"ext.op"() {value = affine_map<(i, i) -> (i)>} : () -> ()

// -----

// Symbols do not reuse a dimension's name.
// expected-error @below {{'i' is declared twice}}
"ext.op"() {value = affine_map<(i)[i] -> (i)>} : () -> ()

// -----

// A dimension is a name.
// expected-error @below {{expected a keyword, found '1'}}
"ext.op"() {value = affine_map<(1) -> (1)>} : () -> ()

// -----

// Dimensions are not multiplied together.
// expected-error @below {{this is not affine: one side of '*' must use no dimension}}
"ext.op"() {value = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// floordiv does not divide by a dimension.
// expected-error @below {{this is not affine: the right side of 'floordiv' must use no dimension}}
"ext.op"() {value = affine_map<(i, j) -> (i floordiv j)>} : () -> ()

// -----

// ceildiv does not divide by a dimension.
// expected-error @below {{this is not affine: the right side of 'ceildiv' must use no dimension}}
"ext.op"() {value = affine_map<(i, j) -> (4 ceildiv j)>} : () -> ()

// -----

// mod does not divide by a dimension.
// expected-error @below {{this is not affine: the right side of 'mod' must use no dimension}}
"ext.op"() {value = affine_map<(i, j) -> (i mod (j + 1))>} : () -> ()

// -----

// An operator has a right operand.
// expected-error @below {{expected an affine expression, found ')'}}
"ext.op"() {value = affine_map<(i) -> (i +)>} : () -> ()

// -----

// An operator has a left operand.
// expected-error @below {{expected an affine expression, found '*'}}
"ext.op"() {value = affine_map<(i) -> (* i)>} : () -> ()

// -----

// Parentheses are not empty.
// expected-error @below {{expected an affine expression, found ')'}}
"ext.op"() {value = affine_map<(i) -> (())>} : () -> ()

// -----

// Results are in parentheses.
// expected-error @below {{expected '(', found 'i'}}
"ext.op"() {value = affine_map<(i) -> i>} : () -> ()

// -----

// Constants are integers.
// expected-error @below {{expected an integer, found a float}}
"ext.op"() {value = affine_map<(i) -> (1.5)>} : () -> ()

// -----

// Constants fit in 63 bits.
// expected-error @below {{this integer is out of range}}
"ext.op"() {value = affine_map<(i) -> (9223372036854775808)>} : () -> ()

// -----

// A map uses no SSA values.
// expected-error @below {{expected an affine expression, found '%x'}}
"ext.op"() {value = affine_map<(i) -> (%x)>} : () -> ()

// -----

// A map is not a set.
// expected-error @below {{expected '->', found ':'}}
"ext.op"() {value = affine_map<(i) : (i >= 0)>} : () -> ()

// -----

// A set is not a map.
// expected-error @below {{expected ':', found '-'}}
"ext.op"() {value = affine_set<(i) -> (i)>} : () -> ()

// -----

// A constraint is a comparison.
// expected-error @below {{expected '>=', '<=' or '==', found ')'}}
"ext.op"() {value = affine_set<(i) : (i)>} : () -> ()

// -----

// A comparison is not strict.
// expected-error @below {{expected '>=', '<=' or '==', found '0'}}
"ext.op"() {value = affine_set<(i) : (i > 0)>} : () -> ()
