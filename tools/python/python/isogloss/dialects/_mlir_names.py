"""MLIR's names for the shipped ops, enums and fields, where Rust has others. Python takes both."""

CLASSES = {
    "affine.apply": "AffineApplyOp",
    "affine.delinearize_index": "AffineDelinearizeIndexOp",
    "affine.for": "AffineForOp",
    "affine.if": "AffineIfOp",
    "affine.linearize_index": "AffineLinearizeIndexOp",
    "affine.load": "AffineLoadOp",
    "affine.max": "AffineMaxOp",
    "affine.min": "AffineMinOp",
    "affine.parallel": "AffineParallelOp",
    "affine.prefetch": "AffinePrefetchOp",
    "affine.store": "AffineStoreOp",
    "affine.vector_load": "AffineVectorLoadOp",
    "affine.vector_store": "AffineVectorStoreOp",
    "affine.yield": "AffineYieldOp",
    "memref.atomic_rmw": "AtomicRMWOp",
    "memref.generic_atomic_rmw": "GenericAtomicRMWOp",
    "memref.extract_aligned_pointer_as_index": "ExtractAlignedPointerAsIndexOp",
    "memref.subview": "SubViewOp",
    "sparse_tensor.extract_value": "ExtractValOp",
    "sparse_tensor.crd_translate": "CrdTranslateOp",
    "sparse_tensor.storage_specifier.get": "GetStorageSpecifierOp",
    "sparse_tensor.lvl": "LvlOp",
    "sparse_tensor.reorder_coo": "ReorderCOOOp",
    "sparse_tensor.storage_specifier.set": "SetStorageSpecifierOp",
    "sparse_tensor.storage_specifier.init": "StorageSpecifierInitOp",
    "sparse_tensor.coordinates_buffer": "ToCoordinatesBufferOp",
    "sparse_tensor.coordinates": "ToCoordinatesOp",
    "sparse_tensor.positions": "ToPositionsOp",
    "sparse_tensor.slice.offset": "ToSliceOffsetOp",
    "sparse_tensor.slice.stride": "ToSliceStrideOp",
    "sparse_tensor.values": "ToValuesOp",
}

ENUMS = {
    "arith.FastMath": "FastMathFlags",
    "arith.Overflow": "IntegerOverflowFlags",
    "index.CmpPredicate": "IndexCmpPredicate",
    "linalg.WinogradFmr": "WinogradConv2DFmr",
    "memref.CombiningKind": "AtomicRMWKind",
    "sparse_tensor.Direction": "CrdTransDirectionKind",
    "sparse_tensor.SortAlgorithm": "SparseTensorSortKind",
    "sparse_tensor.SpecifierKind": "StorageSpecifierKind",
}

_FIELDS = """
affine.apply: operands=mapOperands
affine.delinearize_index: linear=linear_index digits=multi_index
affine.for: lower_operands=lowerBoundOperands upper_operands=upperBoundOperands body=region
affine.linearize_index: digits=multi_index linear=linear_index
affine.parallel: operands=mapOperands body=region
affine.vector_load memref.atomic_yield scf.reduce.return: value=result
arith.bitcast arith.extf arith.extsi arith.extui: input=in output=out
arith.fptosi arith.fptoui arith.index_cast arith.index_castui: input=in output=out
arith.sitofp arith.scaling_extf arith.scaling_truncf arith.truncf: input=in output=out
arith.trunci arith.uitofp: input=in output=out
bufferization.clone: source=input result=output
bufferization.dealloc: ownerships=updatedConditions
bufferization.to_tensor: tensor=result
cf.assert: condition=arg
cf.br: operands=destOperands
cf.cond_br: true_operands=trueDestOperands false_operands=falseDestOperands
cf.switch: default_dest=defaultDestination case_dests=caseDestinations
complex.im: result=imaginary
complex.re: result=real
func.call_indirect: arguments=callee_operands
linalg.softmax: results=result
linalg.winograd_filter_transform: input=filter
linalg.winograd_output_transform: input=value
memref.alloc memref.alloca: symbols=symbolOperands
memref.alloca_scope.return scf.yield: operands=results
memref.alloca_scope: body=bodyRegion
memref.cast memref.memory_space_cast sparse_tensor.convert sparse_tensor.reinterpret_map: result=dest
memref.collapse_shape memref.expand_shape tensor.collapse_shape tensor.expand_shape: source=src
memref.dma_wait: tag=tagMemRef indices=tagIndices count=numElements
memref.extract_aligned_pointer_as_index: result=aligned_pointer
memref.generic_atomic_rmw: body=atomic_body
memref.rank: source=memref
memref.realloc: dynamic_size=dynamicResultSize
memref.transpose: source=in
memref.view: dynamic_sizes=sizes
scf.condition: arguments=args
scf.execute_region scf.forall.in_parallel tensor.pad: body=region
scf.for sparse_tensor.foreach: inits=initArgs body=region
scf.forall: lower_bounds=dynamicLowerBound upper_bounds=dynamicUpperBound steps=dynamicStep body=region
scf.index_switch: index=arg
scf.parallel: lower_bounds=lowerBound upper_bounds=upperBound steps=step inits=initVals body=region
sparse_tensor.binary: result=output overlap=overlapRegion left=leftRegion right=rightRegion
sparse_tensor.coiterate: spaces=iterSpaces inits=initArgs bodies=caseRegions
sparse_tensor.compress: coordinates=lvlCoords
sparse_tensor.coordinates_buffer sparse_tensor.coordinates sparse_tensor.positions sparse_tensor.values: buffer=result
sparse_tensor.crd_translate: inputs=in_crds outputs=out_crds
sparse_tensor.disassemble: levels=ret_levels values=ret_values level_lengths=lvl_lens value_count=val_len
sparse_tensor.extract_iteration_space: parent_entry=parentIter space=extractedSpace
sparse_tensor.extract_value: entry=iterator
sparse_tensor.iterate: space=iterSpace inits=initArgs body=region
sparse_tensor.lvl: level=index
sparse_tensor.push_back: size=curSize buffer=inBuffer count=n new_buffer=outBuffer
sparse_tensor.reduce sparse_tensor.select: result=output body=region
sparse_tensor.reorder_coo: source=input_coo result=result_coo
sparse_tensor.slice.offset: result=offset
sparse_tensor.slice.stride: result=stride
sparse_tensor.sort: count=n rows=xy others=ys
sparse_tensor.unary: result=output present=presentRegion absent=absentRegion
sparse_tensor.yield: values=results
tensor.bitcast tensor.cast: result=dest
tensor.extract tensor.rank: source=tensor
tensor.generate: dynamic_sizes=dynamicExtents
tensor.splat: result=aggregate
"""

FIELDS = {
    op: dict(pair.split("=") for pair in pairs.split())
    for ops, _, pairs in (line.partition(":") for line in _FIELDS.splitlines())
    for op in ops.split()
}
