// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A successor is defined.
"ext.region"() ({
  // expected-error @below {{TBD}}
  "ext.br"()[^missing] : () -> ()
}) : () -> ()

// -----

// A label is defined once.
"ext.region"() ({
^a:
  "ext.end"() : () -> ()
// expected-error @below {{TBD}}
^a:
  "ext.end"() : () -> ()
}) : () -> ()

// -----

// A successor is in the same region.
func.func @f() {
  cf.br ^outer
^outer:
  scf.execute_region {
    // expected-error @below {{TBD}}
    cf.br ^outer
  }
  return
}

// -----

// Nothing branches to an entry block.
// expected-error @below {{TBD}}
"ext.region"() ({
^entry:
  "ext.br"()[^entry] : () -> ()
}) : () -> ()

// -----

// An op with successors ends its block.
"ext.region"() ({
  // expected-error @below {{TBD}}
  "ext.br"()[^a] : () -> ()
  "ext.op"() : () -> ()
^a:
  "ext.end"() : () -> ()
}) : () -> ()

// -----

// A block among several is not empty.
// expected-error @below {{TBD}}
func.func @f() {
  return
^empty:
}

// -----

// Each of several blocks ends with a terminator.
"ext.region"() ({
  // expected-error @below {{TBD}}
  %0 = arith.constant 1 : i32
^a:
  "ext.end"() : () -> ()
}) : () -> ()

// -----

// A colon follows a label.
"ext.region"() ({
// expected-error @below {{TBD}}
^a "ext.end"() : () -> ()
}) : () -> ()

// -----

// A block argument has a type.
"ext.region"() ({
// expected-error @below {{TBD}}
^a(%x):
}) : () -> ()

// -----

// Block arguments have different names.
"ext.region"() ({
// expected-error @below {{TBD}}
^a(%x: i32, %x: i32):
}) : () -> ()

// -----

// Labels are within regions.
// expected-error @below {{TBD}}
^a:

// -----

// A closing brace has an opening one.
// expected-error @below {{TBD}}
}
