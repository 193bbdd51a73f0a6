// RUN: isogloss-opt %s --emit-bytecode | isogloss-opt | FileCheck %s --check-prefixes=CHECK,DATA
// RUN: isogloss-opt %s -emit-bytecode -emit-bytecode-version=0 | isogloss-opt | FileCheck %s --check-prefixes=CHECK,DATA
// RUN: isogloss-opt %s --emit-bytecode --elide-resource-data-from-bytecode | isogloss-opt | FileCheck %s --check-prefixes=CHECK,ELIDED
// RUN: isogloss-opt %s --emit-bytecode --emit-bytecode-producer=Somebody1 | FileCheck %s --check-prefix=PRODUCER
// RUN: not isogloss-opt %s --emit-bytecode --emit-bytecode-version=7 2>&1 | FileCheck %s --check-prefix=VERSION

// CHECK: arith.constant dense_resource<weights> : tensor<2xi8>
// DATA: weights: "0x100000000102"
// ELIDED-NOT: weights:
// PRODUCER: Somebody1
// VERSION: error: there is no bytecode version 7
%0 = arith.constant dense_resource<weights> : tensor<2xi8>

{-# dialect_resources: { builtin: { weights: "0x100000000102" } } #-}
