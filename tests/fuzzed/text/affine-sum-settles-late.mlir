


"ext.op"() {value = affine_map<(i, j) -> ((i + 1) + (j + 2))>} : () -> ()




