// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// A blob starts with its alignment.
"ext.op"() {value = dense_resource<pair> : tensor<2xi16>} : () -> ()
{-#
  dialect_resources: {
    builtin: {
      pair: "0x020000000100ff7f"
    }
  }
#-}
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() {value = dense_resource<pair> : tensor<2xi16>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       pair: "0x020000000100FF7F"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// -----

// Blobs print in order of use, and unused ones are dropped.
"ext.op"() {a = dense_resource<second> : tensor<1xi8>, b = dense_resource<first> : tensor<1xi8>, c = dense_resource<second> : vector<1xi8>} : () -> ()
{-#
  dialect_resources: {
    builtin: {
      first: "0x0100000001",
      unused: "0x0100000003",
      second: "0x0100000002"
    }
  }
#-}
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() {a = dense_resource<second> : tensor<1xi8>, b = dense_resource<first> : tensor<1xi8>, c = dense_resource<second> : vector<1xi8>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       second: "0x0100000002",
// CHECK-NEXT:       first: "0x0100000001"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// -----

// Resources may come before their use.
{-#
  dialect_resources: {
    builtin: {
      early: "0x400000002A"
    }
  }
#-}
"ext.op"() {value = dense_resource<early> : tensor<1xi8>} : () -> ()
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() {value = dense_resource<early> : tensor<1xi8>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       early: "0x400000002A"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// -----

// A resource without data.
"ext.op"() {value = dense_resource<absent> : tensor<4xf32>} : () -> ()
"ext.op"() {value = dense_resource<__elided__> : tensor<4xf32>} : () -> ()
// CHECK:      "ext.op"() {value = dense_resource<absent> : tensor<4xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense_resource<__elided__> : tensor<4xf32>} : () -> ()

// -----

// A key that needs quotes.
"ext.op"() {value = dense_resource<"layer 1/bias"> : tensor<1xi8>} : () -> ()
{-#
  dialect_resources: {
    builtin: {
      "layer 1/bias": "0x0100000009"
    }
  }
#-}
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() {value = dense_resource<"layer 1/bias"> : tensor<1xi8>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       "layer 1/bias": "0x0100000009"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// -----

// The blob's size is not held against the type.
"ext.op"() {value = dense_resource<short> : tensor<8xi32>} : () -> ()
{-#
  dialect_resources: {
    builtin: {
      short: "0x0400000001"
    }
  }
#-}
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() {value = dense_resource<short> : tensor<8xi32>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       short: "0x0400000001"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// -----

// Empty sections.
"ext.op"() : () -> ()
{-#
#-}
{-#
  dialect_resources: {},
  external_resources: {}
#-}
// CHECK:      "ext.op"() : () -> ()

// -----

// External resources of each kind pass through.
"ext.op"() : () -> ()
{-#
  external_resources: {
    tool: {
      enabled: true,
      label: "a\nb",
      data: "0x08000000abcd"
    },
    another: {
      "odd key": false
    }
  }
#-}
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   external_resources: {
// CHECK-NEXT:     tool: {
// CHECK-NEXT:       enabled: true,
// CHECK-NEXT:       label: "a\0Ab",
// CHECK-NEXT:       data: "0x08000000ABCD"
// CHECK-NEXT:     },
// CHECK-NEXT:     another: {
// CHECK-NEXT:       "odd key": false
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// -----

// Dialect resources print before external ones.
"ext.op"() {value = dense_resource<one> : tensor<1xi8>} : () -> ()
{-#
  external_resources: {
    tool: {
      enabled: true
    }
  },
  dialect_resources: {
    builtin: {
      one: "0x0100000001"
    }
  }
#-}
// CHECK:      module {
// CHECK-NEXT:   "ext.op"() {value = dense_resource<one> : tensor<1xi8>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       one: "0x0100000001"
// CHECK-NEXT:     }
// CHECK-NEXT:   },
// CHECK-NEXT:   external_resources: {
// CHECK-NEXT:     tool: {
// CHECK-NEXT:       enabled: true
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}
