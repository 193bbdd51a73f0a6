// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A resource has a key.
// expected-error @below {{expected a name or a string, found '>'}}
"ext.op"() {value = dense_resource<> : tensor<1xi8>} : () -> ()

// -----

// A resource's type is shaped.
// expected-error @below {{constant elements need a shaped type, not i8}}
"ext.op"() {value = dense_resource<key> : i8} : () -> ()

// -----

// Sections have known names.
// expected-error @below {{expected 'dialect_resources' or 'external_resources', found 'other_resources'}}
{-# other_resources: {} #-}

// -----

// A section's dialect is known.
// expected-error @below {{the dialect 'ext' is not registered}}
{-# dialect_resources: {ext: {key: true}} #-}

// -----

// A section's dialect takes resources.
// expected-error @below {{expected a string of "0x" and pairs of hex digits}}
{-# dialect_resources: {arith: {key: true}} #-}

// -----

// A builtin resource is a blob.
// expected-error @below {{expected a string of "0x" and pairs of hex digits}}
{-# dialect_resources: {builtin: {key: true}} #-}

// -----

// A blob holds hex digits.
// expected-error @below {{expected a string of "0x" and pairs of hex digits}}
{-# dialect_resources: {builtin: {key: "0x01000000ZZ"}} #-}

// -----

// A blob starts with four bytes of alignment.
// expected-error @below {{a blob begins with four bytes that give its alignment}}
{-# dialect_resources: {builtin: {key: "0x0100"}} #-}

// -----

// An alignment is a power of two.
// expected-error @below {{a blob's alignment must be a power of two, not 3}}
{-# dialect_resources: {builtin: {key: "0x0300000001"}} #-}

// -----

// A colon follows a key.
// expected-error @below {{expected ':', found a string}}
{-# dialect_resources: {builtin: {key "0x01000000"}} #-}

// -----

// An external resource is a boolean, string or blob.
// expected-error @below {{expected 'true' or 'false', found '3'}}
{-# external_resources: {tool: {key: 3}} #-}

// -----

// The metadata is closed.
// expected-error @below {{expected ',' or '#-}', found '}'}}
{-# dialect_resources: {} }
