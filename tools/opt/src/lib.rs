//! Links every dialect that Isogloss ships: `use isogloss_tools as _;`.

use isogloss_affine as _;
use isogloss_arith as _;
use isogloss_bufferization as _;
use isogloss_cf as _;
use isogloss_complex as _;
use isogloss_func as _;
use isogloss_index as _;
use isogloss_linalg as _;
use isogloss_math as _;
use isogloss_memref as _;
use isogloss_scf as _;
use isogloss_sparse_tensor as _;
use isogloss_spirv as _;
use isogloss_tensor as _;
use isogloss_to_spirv as _;
use isogloss_ub as _;
