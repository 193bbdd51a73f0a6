// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A location is not empty.
// expected-error @below {{expected a location, found ')'}}
"ext.op"() : () -> () loc()

// -----

// Locations come in known forms.
// expected-error @below {{expected a location, found 'somewhere'}}
"ext.op"() : () -> () loc(somewhere)

// -----

// A line is a number.
// expected-error @below {{expected a number, found 'x'}}
"ext.op"() : () -> () loc("a.c":x:1)

// -----

// A column is a number.
// expected-error @below {{expected a number, found 'x'}}
"ext.op"() : () -> () loc("a.c":1:x)

// -----

// A line fits in 32 bits.
// expected-error @below {{this integer is out of range}}
"ext.op"() : () -> () loc("a.c":4294967296:1)

// -----

// A range ends with a column.
// expected-error @below {{expected ':', found ')'}}
"ext.op"() : () -> () loc("a.c":1:2 to 3)

// -----

// A name holds one location.
// expected-error @below {{expected ')', found ','}}
"ext.op"() : () -> () loc("n"("a", "b"))

// -----

// A call site has a caller.
// expected-error @below {{expected 'at', found ')'}}
"ext.op"() : () -> () loc(callsite("f"))

// -----

// Fused locations are in brackets.
// expected-error @below {{expected '[', found '('}}
"ext.op"() : () -> () loc(fused("a"))

// -----

// Metadata is closed.
// expected-error @below {{expected '>', found '['}}
"ext.op"() : () -> () loc(fused<1["a"])

// -----

// An alias is defined somewhere.
// expected-error @below {{the alias '#missing' is not defined}}
"ext.op"() : () -> () loc(#missing)

// -----

// An earlier alias names a location.
#one = 1
// expected-error @below {{expected a location, found 1 : i64}}
"ext.op"() : () -> () loc(#one)

// -----

// A later alias names a location.
// expected-error @below {{expected a location, found 1 : i64}}
"ext.op"() : () -> () loc(#one)
#one = 1

// -----

// Only a whole location may be defined later.
// expected-error @below {{the alias '#late' is not defined}}
"ext.op"() : () -> () loc(fused[#late, "a"])
#late = loc("b")
