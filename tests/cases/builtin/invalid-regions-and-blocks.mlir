// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A successor is defined.
"ext.region"() ({
  // expected-error @below {{there is no block '^missing' in this region}}
  "ext.br"()[^missing] : () -> ()
}) : () -> ()

// -----

// A label is defined once.
"ext.region"() ({
^a:
  "ext.end"() : () -> ()
// expected-error @below {{the block '^a' is defined twice}}
^a:
  "ext.end"() : () -> ()
}) : () -> ()

// -----

// A successor is in the same region.
func.func @f() {
  cf.br ^outer
^outer:
  scf.execute_region {
    // expected-error @below {{there is no block '^outer' in this region}}
    cf.br ^outer
  }
  return
}

// -----

// Nothing branches to an entry block.
// expected-error @below {{'ext.region': nothing may branch to the first block of region 0}}
"ext.region"() ({
^entry:
  "ext.br"()[^entry] : () -> ()
}) : () -> ()

// -----

// An op with successors ends its block.
"ext.region"() ({
  // expected-error @below {{'ext.br': it has successors, so it must be the last op of its block}}
  "ext.br"()[^a] : () -> ()
  "ext.op"() : () -> ()
^a:
  "ext.end"() : () -> ()
}) : () -> ()

// -----

// A block among several is not empty.
// expected-error @below {{'func.func': a block of region 0 is empty, but needs a terminator}}
func.func @f() {
  return
^empty:
}

// -----

// Each of several blocks ends with a terminator.
"ext.region"() ({
  // expected-error @below {{'arith.constant': it ends its block, but is not a terminator}}
  %0 = arith.constant 1 : i32
^a:
  "ext.end"() : () -> ()
}) : () -> ()

// -----

// A colon follows a label.
"ext.region"() ({
// expected-error @below {{expected ':', found a string}}
^a "ext.end"() : () -> ()
}) : () -> ()

// -----

// A block argument has a type.
"ext.region"() ({
// expected-error @below {{expected ':', found ')'}}
^a(%x):
}) : () -> ()

// -----

// Block arguments have different names.
"ext.region"() ({
// expected-error @below {{'%x' is defined twice}}
^a(%x: i32, %x: i32):
}) : () -> ()

// -----

// Labels are within regions.
// expected-error @below {{expected an op, found '^a'}}
^a:

// -----

// A closing brace has an opening one.
// expected-error @below {{expected an op, found '}'}}
}
