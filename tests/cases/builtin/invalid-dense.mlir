// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Elements have a type.
// expected-error @below {{expected ':' and the constant's type, found '}'}}
"ext.op"() {value = dense<1>} : () -> ()

// -----

// The type is shaped.
// expected-error @below {{constant elements need a type with a static shape, not i32}}
"ext.op"() {value = dense<1> : i32} : () -> ()

// -----

// The shape is static.
// expected-error @below {{constant elements need a type with a static shape, not tensor<?xi32>}}
"ext.op"() {value = dense<1> : tensor<?xi32>} : () -> ()

// -----

// The shape is ranked.
// expected-error @below {{constant elements need a type with a static shape, not tensor<*xi32>}}
"ext.op"() {value = dense<1> : tensor<*xi32>} : () -> ()

// -----

// The list has the type's length.
// expected-error @below {{the elements have shape (2), but the type is tensor<3xi32>}}
"ext.op"() {value = dense<[1, 2]> : tensor<3xi32>} : () -> ()

// -----

// The list has the type's rank.
// expected-error @below {{the elements have shape (4), but the type is tensor<2x2xi32>}}
"ext.op"() {value = dense<[1, 2, 3, 4]> : tensor<2x2xi32>} : () -> ()

// -----

// Rows have one length.
// expected-error @below {{this item's shape differs from that of the first}}
"ext.op"() {value = dense<[[1, 2], [3]]> : tensor<2x2xi32>} : () -> ()

// -----

// Rows have one depth.
// expected-error @below {{this item's shape differs from that of the first}}
"ext.op"() {value = dense<[[1], 2]> : tensor<2x1xi32>} : () -> ()

// -----

// Only an empty shape may have no elements.
// expected-error @below {{tensor<2xi32> needs elements, but none are given}}
"ext.op"() {value = dense<> : tensor<2xi32>} : () -> ()

// -----

// Integer elements are not floats.
// expected-error @below {{a float cannot have type i32}}
"ext.op"() {value = dense<1.5> : tensor<2xi32>} : () -> ()

// -----

// Float elements are not decimal integers.
// expected-error @below {{a number of type f32 needs a decimal point}}
"ext.op"() {value = dense<1> : tensor<2xf32>} : () -> ()

// -----

// Float elements are not booleans.
// expected-error @below {{expected a number, found 'true'}}
"ext.op"() {value = dense<true> : tensor<2xf32>} : () -> ()

// -----

// Booleans are for i1.
// expected-error @below {{expected a number, found 'true'}}
"ext.op"() {value = dense<true> : tensor<2xi8>} : () -> ()

// -----

// Elements fit their width.
// expected-error @below {{this integer is out of range for i8}}
"ext.op"() {value = dense<[1, 256]> : tensor<2xi8>} : () -> ()

// -----

// Unsigned elements are not negative.
// expected-error @below {{this integer is out of range for ui8}}
"ext.op"() {value = dense<-1> : tensor<2xui8>} : () -> ()

// -----

// An element is a literal.
// expected-error @below {{expected a number, found '@f'}}
"ext.op"() {value = dense<[@f]> : tensor<1xi8>} : () -> ()

// -----

// A number follows a minus sign.
// expected-error @below {{expected a number, found 'true'}}
"ext.op"() {value = dense<-true> : tensor<1xi1>} : () -> ()

// -----

// Integer elements are not strings.
// expected-error @below {{expected a number, found a string}}
"ext.op"() {value = dense<["a", "b"]> : tensor<2xi8>} : () -> ()

// -----

// Float elements are not strings.
// expected-error @below {{expected a number, found a string}}
"ext.op"() {value = dense<["a", "b"]> : tensor<2xf32>} : () -> ()

// -----

// String elements are not numbers.
// expected-error @below {{expected a string, found '1'}}
"ext.op"() {value = dense<[1, 2]> : tensor<2x!ext.text>} : () -> ()

// -----

// Complex elements are pairs.
// expected-error @below {{expected '(', found '1.0'}}
"ext.op"() {value = dense<[1.0, 2.0]> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// A complex splat is a pair.
// expected-error @below {{expected '(', found '1.0'}}
"ext.op"() {value = dense<1.0> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// A pair has two parts.
// expected-error @below {{expected ')', found ','}}
"ext.op"() {value = dense<(1, 2, 3)> : tensor<1xcomplex<i8>>} : () -> ()

// -----

// Hex data starts with 0x.
// expected-error @below {{expected a string of "0x" and pairs of hex digits}}
"ext.op"() {value = dense<"0102"> : tensor<2xi8>} : () -> ()

// -----

// Hex data holds hex digits.
// expected-error @below {{expected a string of "0x" and pairs of hex digits}}
"ext.op"() {value = dense<"0x01GG"> : tensor<2xi8>} : () -> ()

// -----

// Hex data holds whole bytes.
// expected-error @below {{expected a string of "0x" and pairs of hex digits}}
"ext.op"() {value = dense<"0x102"> : tensor<2xi8>} : () -> ()

// -----

// Hex data holds one element or all.
// expected-error @below {{2 bytes do not fill tensor<3xi8>}}
"ext.op"() {value = dense<"0x0102"> : tensor<3xi8>} : () -> ()

// -----

// Hex booleans take a bit each.
// expected-error @below {{3 bytes do not fill tensor<3xi1>}}
"ext.op"() {value = dense<"0x010001"> : tensor<3xi1>} : () -> ()
