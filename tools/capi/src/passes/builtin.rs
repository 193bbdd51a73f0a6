//! The passes that MLIR has too. As there, a pipeline's text can name one once it is registered.

use std::collections::BTreeSet;
use std::sync::Mutex;

use crate::error::lock;

/// Calls `$then` with each group's function, and each pass's name, class and two functions.
macro_rules! known_passes {
    ($then:ident) => {
        $then! {
            all(), mlirRegisterTransformsPasses {
                "canonicalize" "Canonicalizer" mlirCreateTransformsCanonicalizer mlirRegisterTransformsCanonicalizer
                "cse" "CSE" mlirCreateTransformsCSE mlirRegisterTransformsCSE
                "inline" "Inliner" mlirCreateTransformsInliner mlirRegisterTransformsInliner
                "loop-invariant-code-motion" "LoopInvariantCodeMotion" mlirCreateTransformsLoopInvariantCodeMotion mlirRegisterTransformsLoopInvariantCodeMotion
                "print-op-stats" "PrintOpStats" mlirCreateTransformsPrintOpStats mlirRegisterTransformsPrintOpStats
                "sccp" "SCCP" mlirCreateTransformsSCCP mlirRegisterTransformsSCCP
                "strip-debuginfo" "StripDebugInfo" mlirCreateTransformsStripDebugInfo mlirRegisterTransformsStripDebugInfo
                "symbol-dce" "SymbolDCE" mlirCreateTransformsSymbolDCE mlirRegisterTransformsSymbolDCE
                "view-op-graph" "ViewOpGraph" mlirCreateTransformsViewOpGraph mlirRegisterTransformsViewOpGraph
            }
            feature = "dialects", mlirRegisterConversionPasses {
                "convert-arith-to-spirv" "ConvertArithToSPIRVPass" mlirCreateConversionConvertArithToSPIRVPass mlirRegisterConversionConvertArithToSPIRVPass
                "convert-cf-to-spirv" "ConvertControlFlowToSPIRVPass" mlirCreateConversionConvertControlFlowToSPIRVPass mlirRegisterConversionConvertControlFlowToSPIRVPass
                "convert-func-to-spirv" "ConvertFuncToSPIRVPass" mlirCreateConversionConvertFuncToSPIRVPass mlirRegisterConversionConvertFuncToSPIRVPass
                "convert-index-to-spirv" "ConvertIndexToSPIRVPass" mlirCreateConversionConvertIndexToSPIRVPass mlirRegisterConversionConvertIndexToSPIRVPass
                "convert-math-to-spirv" "ConvertMathToSPIRVPass" mlirCreateConversionConvertMathToSPIRVPass mlirRegisterConversionConvertMathToSPIRVPass
                "convert-memref-to-spirv" "ConvertMemRefToSPIRVPass" mlirCreateConversionConvertMemRefToSPIRVPass mlirRegisterConversionConvertMemRefToSPIRVPass
                "convert-scf-to-spirv" "SCFToSPIRV" mlirCreateConversionSCFToSPIRV mlirRegisterConversionSCFToSPIRV
                "map-memref-spirv-storage-class" "MapMemRefStorageClass" mlirCreateConversionMapMemRefStorageClass mlirRegisterConversionMapMemRefStorageClass
                "convert-scf-to-cf" "SCFToControlFlowPass" mlirCreateConversionSCFToControlFlowPass mlirRegisterConversionSCFToControlFlowPass
                "lower-affine" "LowerAffinePass" mlirCreateConversionLowerAffinePass mlirRegisterConversionLowerAffinePass
                "reconcile-unrealized-casts" "ReconcileUnrealizedCastsPass" mlirCreateConversionReconcileUnrealizedCastsPass mlirRegisterConversionReconcileUnrealizedCastsPass
            }
            feature = "dialects", mlirRegisterBufferizationPasses {
                "empty-tensor-to-alloc-tensor" "EmptyTensorToAllocTensorPass" mlirCreateBufferizationEmptyTensorToAllocTensorPass mlirRegisterBufferizationEmptyTensorToAllocTensorPass
                "one-shot-bufferize" "OneShotBufferizePass" mlirCreateBufferizationOneShotBufferizePass mlirRegisterBufferizationOneShotBufferizePass
            }
            feature = "dialects", mlirRegisterLinalgPasses {
                "convert-elementwise-to-linalg" "ConvertElementwiseToLinalgPass" mlirCreateLinalgConvertElementwiseToLinalgPass mlirRegisterLinalgConvertElementwiseToLinalgPass
                "convert-linalg-to-loops" "ConvertLinalgToLoopsPass" mlirCreateLinalgConvertLinalgToLoopsPass mlirRegisterLinalgConvertLinalgToLoopsPass
                "convert-linalg-to-parallel-loops" "ConvertLinalgToParallelLoopsPass" mlirCreateLinalgConvertLinalgToParallelLoopsPass mlirRegisterLinalgConvertLinalgToParallelLoopsPass
                "linalg-fold-unit-extent-dims" "LinalgFoldUnitExtentDimsPass" mlirCreateLinalgLinalgFoldUnitExtentDimsPass mlirRegisterLinalgLinalgFoldUnitExtentDimsPass
                "linalg-fuse-elementwise-ops" "LinalgElementwiseOpFusionPass" mlirCreateLinalgLinalgElementwiseOpFusionPass mlirRegisterLinalgLinalgElementwiseOpFusionPass
                "linalg-generalize-named-ops" "LinalgGeneralizeNamedOpsPass" mlirCreateLinalgLinalgGeneralizeNamedOpsPass mlirRegisterLinalgLinalgGeneralizeNamedOpsPass
            }
            feature = "dialects", mlirRegisterMemRefPasses {
                "resolve-shaped-type-result-dims" "ResolveShapedTypeResultDimsPass" mlirCreateMemRefResolveShapedTypeResultDimsPass mlirRegisterMemRefResolveShapedTypeResultDimsPass
            }
            feature = "dialects", mlirRegisterSPIRVPasses {
                "spirv-lower-abi-attrs" "SPIRVLowerABIAttributesPass" mlirCreateSPIRVSPIRVLowerABIAttributesPass mlirRegisterSPIRVSPIRVLowerABIAttributesPass
                "spirv-update-vce" "SPIRVUpdateVCEPass" mlirCreateSPIRVSPIRVUpdateVCEPass mlirRegisterSPIRVSPIRVUpdateVCEPass
            }
        }
    };
}
pub(crate) use known_passes;

macro_rules! classes {
    ($($condition:meta, $group:ident { $($name:literal $class:literal $create:ident $register:ident)* })*) => {
        const CLASSES: &[(&str, &str)] = &[$($(($name, $class)),*),*];
    };
}
known_passes!(classes);

static REGISTERED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

/// What MLIR calls the pass in its reports.
pub(super) fn class_of(name: &str) -> Option<&'static str> {
    CLASSES.iter().find(|(known, _)| *known == name).map(|(_, class)| *class)
}

pub(super) fn needs_registering(name: &str) -> bool {
    class_of(name).is_some() && !lock(&REGISTERED).contains(name)
}

pub(crate) fn register_pass(name: &'static str) {
    lock(&REGISTERED).insert(name);
}

/// Lets pipelines name the passes that MLIR has too. All other linked passes need no registering.
pub fn register_all_passes() {
    lock(&REGISTERED).extend(CLASSES.iter().map(|(name, _)| name));
}
