// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics

// expected-error @below {{expected '}', found 'posWidth'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed) posWidth = 8}>} : () -> ()

// -----

// expected-error @below {{an encoding needs a map with at least one level}}
"t.x"() {a = #sparse_tensor.encoding<{posWidth = 8}>} : () -> ()

// -----

// expected-error @below {{a width must be 0, 8, 16, 32 or 64}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), posWidth = 7}>} : () -> ()

// -----

// expected-error @below {{expected one of (map, posWidth, crdWidth, explicitVal, implicitVal), found a string}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), "posWidth" = 8}>} : () -> ()

// -----

// expected-error @below {{expected one of (map, posWidth, crdWidth, explicitVal, implicitVal), found 'foo'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), foo = 1}>} : () -> ()

// -----

// expected-error @below {{"a" is not a number}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = "a"}>} : () -> ()

// -----

// expected-error @below {{an encoding needs a map with at least one level}}
"t.x"() {a = #sparse_tensor.encoding<{map = () -> ()}>} : () -> ()

// -----

// expected-error @below {{an encoding needs a map with at least one level}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> ()}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : dense, i : compressed)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, i : compressed)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i + j : dense, j : compressed)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (0 : dense, i : dense, j : compressed)}>} : () -> ()

// -----

// expected-error @below {{batch levels must come first}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : batch)}>} : () -> ()

// -----

// expected-error @below {{a singleton level must follow a compressed one, or another singleton}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : singleton)}>} : () -> ()

// -----

// expected-error @below {{a singleton level must follow a compressed one, or another singleton}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : singleton, j : singleton)}>} : () -> ()

// -----

// expected-error @below {{only a singleton level can be 'soa'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(soa), j : singleton)}>} : () -> ()

// -----

// expected-error @below {{only compressed and singleton levels have properties}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense(nonunique), j : compressed())}>} : () -> ()

// -----

// expected-error @below {{expected 'nonunique', 'nonordered' or 'soa', found 'high'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed(high))}>} : () -> ()

// -----

// expected-error @below {{of singleton levels in a row, all must be 'soa' or none}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton(nonunique), k : singleton(soa))}>} : () -> ()

// -----

// expected-error @below {{a singleton level must follow a compressed one, or another singleton}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : compressed(nonunique), j : singleton, k : dense, l : singleton)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j : compressed, i mod 3 : dense)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i mod 2 : dense, j : compressed, i floordiv 2 : dense)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j : compressed)}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i ceildiv 2 : dense, j : compressed)}>} : () -> ()

// -----

// expected-error @below {{with this structured level, blocks must have size 8}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 8])}>} : () -> ()

// -----

// expected-error @below {{a structured level must come last, after only dense ones}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : compressed, j mod 4 : structured[2, 4])}>} : () -> ()

// -----

// expected-error @below {{a structured level must come last, after only dense ones}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : structured[2, 4], j mod 4 : dense)}>} : () -> ()

// -----

// expected-error @below {{a level cannot keep 5 out of 4}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : structured[5, 4])}>} : () -> ()

// -----

// expected-error @below {{expected ',', found ']'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : structured[2])}>} : () -> ()

// -----

// expected-error @below {{expected '[', found ')'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : structured)}>} : () -> ()

// -----

// expected-error @below {{only compressed and singleton levels have properties}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : structured[2, 4](nonunique))}>} : () -> ()

// -----

// expected-error @below {{with this structured level, blocks must have size 4}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 4 : dense, i mod 2 : dense, j mod 4 : structured[2, 4])}>} : () -> ()

// -----

// expected-error @below {{each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j + 1 : structured[2, 4])}>} : () -> ()

// -----

// expected-error @below {{the expressions of the dimensions do not undo those of the levels}}
"t.x"() {a = #sparse_tensor.encoding<{map = {a, b} (i = b, j = a) -> (a = i : dense, b = j : compressed)}>} : () -> ()

// -----

// expected-error @below {{the expressions of the dimensions do not undo those of the levels}}
"t.x"() {a = #sparse_tensor.encoding<{map = {a, b} (i = a, j) -> (a = i : dense, b = j : compressed)}>} : () -> ()

// -----

// expected-error @below {{expected the name of level 0, found 'b'}}
"t.x"() {a = #sparse_tensor.encoding<{map = {a, b} (i, j) -> (b = i : dense, a = j : compressed)}>} : () -> ()

// -----

// expected-error @below {{expected the name of level 0, found 'i'}}
"t.x"() {a = #sparse_tensor.encoding<{map = {a, b} (i, j) -> (i : dense, j : compressed)}>} : () -> ()

// -----

// expected-error @below {{expected the name of level 1, found 'j'}}
"t.x"() {a = #sparse_tensor.encoding<{map = {a} (i, j) -> (a = i : dense, j : compressed)}>} : () -> ()

// -----

// expected-error @below {{the map names more levels than it defines}}
"t.x"() {a = #sparse_tensor.encoding<{map = {a, b, c} (i, j) -> (a = i : dense, b = j : compressed)}>} : () -> ()

// -----

// expected-error @below {{'a' cannot be used here}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (a = i : dense, b = j : compressed)}>} : () -> ()

// -----

// expected-error @below {{'i' is declared twice}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, i) -> (i : dense, i : compressed)}>} : () -> ()

// -----

// expected-error @below {{'i' is declared twice}}
"t.x"() {a = #sparse_tensor.encoding<{map = {i} (i) -> (i = i : dense)}>} : () -> ()

// -----

// expected-error @below {{the expressions of the dimensions do not undo those of the levels}}
"t.x"() {a = #sparse_tensor.encoding<{map = [c]{a}(i = a + c) -> (a = i - c : dense)}>} : () -> ()

// -----

// expected-error @below {{expected '->', found '['}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i, j)[c] -> (i : dense, j : compressed)}>} : () -> ()

// -----

// expected-error @below {{a slice's size and stride must be positive}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 0, 1)>) -> (i : dense)}>} : () -> ()

// -----

// expected-error @below {{a slice's size and stride must be positive}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 1, 0)>) -> (i : dense)}>} : () -> ()

// -----

// expected-error @below {{a slice's offset cannot be negative}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(-1, 1, 1)>) -> (i : dense)}>} : () -> ()

// -----

// expected-error @below {{a slice must have one level for each dimension}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 4, 1)>) -> (i floordiv 2 : dense, i mod 2 : dense)}>} : () -> ()

// -----

// expected-error @below {{expected a}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i : 3) -> (i : dense)}>} : () -> ()

// -----

// expected-error @below {{expected a level's format, such as 'dense' or 'compressed', found 'undef'}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : undef)}>} : () -> ()

// -----

// expected-error @below {{expected a level's format, such as 'dense' or 'compressed', found a string}}
"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : "dense")}>} : () -> ()

// -----

// expected-error @below {{an encoding needs a map with at least one level}}
"t.x"() {a = #sparse_tensor.encoding<{}>} : () -> ()

// -----

// expected-error @below {{the encoding is for 1 dimension, but the tensor has 0}}
"t.x"() {a = tensor<f32, #sparse_tensor.encoding<{map=(i)->(i:dense)}>>} : () -> ()

// -----

// expected-error @below {{the encoding is for 1 dimension, but the tensor has 2}}
"t.x"() {a = tensor<2x2xf32, #sparse_tensor.encoding<{map=(i)->(i:dense)}>>} : () -> ()

// -----

// expected-error @below {{1.000000e+00 : f64 is not of the element type, f32}}
"t.x"() {a = tensor<2xf32, #sparse_tensor.encoding<{map=(i)->(i:dense), explicitVal = 1.0}>>} : () -> ()

// -----

// expected-error @below {{elements that are not stored can only be zero}}
"t.x"() {a = tensor<2xf32, #sparse_tensor.encoding<{map=(i)->(i:dense), implicitVal = 1.0 : f32}>>} : () -> ()

// -----

// expected-error @below {{0 : i64 is not of the element type, i32}}
"t.x"() {a = tensor<2xi32, #sparse_tensor.encoding<{map=(i)->(i:dense), implicitVal = 0}>>} : () -> ()

// -----

// expected-error @below {{the range of levels is empty}}
"t.x"() {a = !sparse_tensor.iterator<#sparse_tensor.encoding<{map=(i)->(i:dense)}>, lvls = 3 to 3>} : () -> ()

// -----

// expected-error @below {{this integer is out of range}}
"t.x"() {a = !sparse_tensor.iterator<#sparse_tensor.encoding<{map=(i)->(i:dense)}>, lvls = -1>} : () -> ()

// -----

// expected-error @below {{expected '(', found '<'}}
"t.x"() {a = #sparse_tensor.slice<1, ?, 2>} : () -> ()
