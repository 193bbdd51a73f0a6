// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A resource has a key.
// expected-error @below {{TBD}}
"ext.op"() {value = dense_resource<> : tensor<1xi8>} : () -> ()

// -----

// A resource's type is shaped.
// expected-error @below {{TBD}}
"ext.op"() {value = dense_resource<key> : i8} : () -> ()

// -----

// Sections have known names.
// expected-error @below {{TBD}}
{-# other_resources: {} #-}

// -----

// A section's dialect is known.
// expected-error @below {{TBD}}
{-# dialect_resources: {ext: {key: true}} #-}

// -----

// A section's dialect takes resources.
// expected-error @below {{TBD}}
{-# dialect_resources: {arith: {key: true}} #-}

// -----

// A builtin resource is a blob.
// expected-error @below {{TBD}}
{-# dialect_resources: {builtin: {key: true}} #-}

// -----

// A blob holds hex digits.
// expected-error @below {{TBD}}
{-# dialect_resources: {builtin: {key: "0x01000000ZZ"}} #-}

// -----

// A blob starts with four bytes of alignment.
// expected-error @below {{TBD}}
{-# dialect_resources: {builtin: {key: "0x0100"}} #-}

// -----

// An alignment is a power of two.
// expected-error @below {{TBD}}
{-# dialect_resources: {builtin: {key: "0x0300000001"}} #-}

// -----

// A colon follows a key.
// expected-error @below {{TBD}}
{-# dialect_resources: {builtin: {key "0x01000000"}} #-}

// -----

// An external resource is a boolean, string or blob.
// expected-error @below {{TBD}}
{-# external_resources: {tool: {key: 3}} #-}

// -----

// The metadata is closed.
// expected-error @below {{TBD}}
{-# dialect_resources: {} }
