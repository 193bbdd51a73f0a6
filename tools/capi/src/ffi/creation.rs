//! Making ops and modules: from a description, from text or from bytecode.

use isogloss::{Blob, Mapping, OpName, OpState, ParseOptions, Source};

use super::convert::{Argument, slice};
use super::prelude::*;

// The arrays of a state are C's to see, so they come from its allocator.
unsafe extern "C" {
    fn realloc(memory: *mut c_void, size: usize) -> *mut c_void;
    fn free(memory: *mut c_void);
}

/// Describes an op. Fill it only through the functions, and pass it to `mlirOperationCreate` once.
#[repr(C)]
pub struct MlirOperationState {
    name: MlirStringRef,
    location: MlirLocation,
    nResults: isize,
    results: *mut MlirType,
    nOperands: isize,
    operands: *mut MlirValue,
    nRegions: isize,
    regions: *mut MlirRegion,
    nSuccessors: isize,
    successors: *mut MlirBlock,
    nAttributes: isize,
    attributes: *mut MlirNamedAttribute,
    enableResultTypeInference: bool,
}

/// # Safety
/// `array` must be null or from `malloc`, and hold `count` items.
unsafe fn append<T: Copy>(array: &mut *mut T, count: &mut isize, items: &[T]) -> Result<()> {
    if !items.is_empty() {
        let size = (*count as usize + items.len()) * size_of::<T>();
        // SAFETY: as the caller promises.
        let grown: *mut T = unsafe { realloc(array.cast(), size) }.cast();
        require((!grown.is_null()).then_some(()), "there is no memory left")?;
        // SAFETY: there is room now.
        unsafe { grown.offset(*count).copy_from(items.as_ptr(), items.len()) };
        (*array, *count) = (grown, *count + items.len() as isize);
    }
    Ok(())
}

/// # Safety
/// As for [`append`].
unsafe fn take<T: Copy>(array: &mut *mut T, count: &mut isize) -> Result<Vec<T>> {
    // SAFETY: as the caller promises.
    let items = unsafe { slice(*array, std::mem::take(count)) }?.to_vec();
    // SAFETY: as the caller promises; and nothing points to it afterwards.
    unsafe { free(std::mem::replace(array, std::ptr::null_mut()).cast()) };
    Ok(items)
}

type StatePointer<'a> = Option<&'a mut MlirOperationState>;

fn given(state: StatePointer<'_>) -> Result<&mut MlirOperationState> {
    require(state, "the state is null")
}

macro_rules! appenders {
    ($($(#[$doc:meta])* $name:ident: $item:ty, $array:ident $count:ident;)*) => { plain! {$(
        $(#[$doc])*
        fn $name(state: Option<&mut MlirOperationState>, count: isize, items: *const $item [count]) {
            let state = given(state)?;
            // SAFETY: only this function has filled the array.
            unsafe { append(&mut state.$array, &mut state.$count, items) }?
        }
    )*} };
}

appenders! {
    /// Appends results of these types.
    mlirOperationStateAddResults: MlirType, results nResults;
    /// Appends operands.
    mlirOperationStateAddOperands: MlirValue, operands nOperands;
    /// Appends regions, which the op will own.
    mlirOperationStateAddOwnedRegions: MlirRegion, regions nRegions;
    /// Appends successors.
    mlirOperationStateAddSuccessors: MlirBlock, successors nSuccessors;
    /// Adds attributes, inherent or discardable.
    mlirOperationStateAddAttributes: MlirNamedAttribute, attributes nAttributes;
}

fn create(given: &mut MlirOperationState) -> Result<MlirOperation> {
    // SAFETY: only `append` has filled the arrays.
    let (results, operands, regions, successors, attrs) = unsafe {
        (
            take(&mut given.results, &mut given.nResults)?,
            take(&mut given.operands, &mut given.nOperands)?,
            take(&mut given.regions, &mut given.nRegions)?,
            take(&mut given.successors, &mut given.nSuccessors)?,
            take(&mut given.attributes, &mut given.nAttributes)?,
        )
    };
    given.location.with(|s, location| {
        let mut state = OpState::new(s, OpName::get(s, given.name.bytes()?));
        let (regions, results) = (s.get_all(&regions)?, s.get_all(&results)?);
        state.add_operands(s.get_all(&operands)?);
        state.add_successors(s.get_all(&successors)?);
        state.add_regions(regions.iter().copied());
        let attrs = attrs.as_slice().resolve(s)?;
        let results = state.add_attrs(s, attrs).and_then(|()| {
            if given.enableResultTypeInference { state.infer_result_types(s) } else { Ok(results) }
        });
        match results {
            Ok(results) => {
                state.add_results(results);
                let op = s.create_op_verbatim(state, location);
                Ok(s.handle(op))
            }
            Err(error) => {
                s.emit(error.at(location));
                regions.into_iter().rev().for_each(|region| region.erase(s));
                Ok(MlirOperation::NULL)
            }
        }
    })
}

identities! { MlirModule: mlirModuleEqual mlirModuleGetContext; }

plain! {
    /// Begins the description of an op. `name` must last until the op is made.
    fn mlirOperationStateGet(name: MlirStringRef, location: MlirLocation) -> MlirOperationState {
        // SAFETY: zero is a count, a null pointer, a null handle and `false`.
        MlirOperationState { name, location, ..unsafe { std::mem::zeroed() } }
    }
    /// Has the result types worked out from the rest.
    fn mlirOperationStateEnableResultTypeInference(state: Option<&mut MlirOperationState>) {
        given(state)?.enableResultTypeInference = true
    }
    /// Makes an op in no block, which the caller owns, and uses up `state`. Null on an error.
    fn mlirOperationCreate(state: Option<&mut MlirOperationState>) -> MlirOperation {
        create(given(state)?)?
    }
    /// A hash of the handle.
    fn mlirModuleHashValue(module: MlirModule) -> usize { hash(module) }
}

scoped! { s;
    /// Reads and verifies one op of any kind, as text or bytecode. Null on an error.
    fn mlirOperationCreateParse(context: MlirContext, input: MlirStringRef, name: MlirStringRef) -> MlirOperation {
        let name = String::from_utf8_lossy(super::locations::file_name(name));
        s.parse_op(Source::new(&name, input))?
    }
    /// A copy, with all inside it, that the caller owns.
    fn mlirOperationClone(op: MlirOperation) -> MlirOperation { op.deep_clone(s, &mut Mapping::new()) }
    /// Erases it, with all inside it. Nothing else may still use that.
    fn mlirOperationDestroy(op: MlirOperation) { op.erase(s) }

    /// Makes an empty module, which the caller owns.
    fn mlirModuleCreateEmpty(location: MlirLocation) -> MlirModule { ModuleOp::create(s, location) }
    /// Reads and verifies a module, or ops that it puts in one. Null on an error.
    fn mlirModuleCreateParse(context: MlirContext, input: MlirStringRef) -> MlirModule {
        s.parse_module(Source::new("-", input))?
    }
    /// As `mlirModuleCreateParse`, from a file.
    fn mlirModuleCreateParseFromFile(context: MlirContext, path: MlirStringRef) -> MlirModule {
        let path = std::str::from_utf8(path).map_err(|_| Diagnostic::error("the path is not UTF-8"))?;
        let unreadable = |cause| Diagnostic::error(format_args!("cannot read '{path}': {cause}"));
        let input = Blob::owning(std::fs::read(path).map_err(unreadable)?);
        let parsed = s.parse(Source::shared(path, &input), &ParseOptions::new().wrap_in_module(true))?;
        parsed.root.cast::<ModuleOp>(s)
    }
    /// Erases it, with all inside it.
    fn mlirModuleDestroy(module: MlirModule as Option<ModuleOp>) {
        module.into_iter().for_each(|module| module.erase(s))
    }
    /// The block of its ops.
    fn mlirModuleGetBody(module: MlirModule) -> MlirBlock { module.block(s) }
    /// The same, as an op.
    fn mlirModuleGetOperation(module: MlirModule as Option<ModuleOp>) -> MlirOperation {
        module.map(|module| *module)
    }
    /// The same, as a module. Null if it is none.
    fn mlirModuleFromOperation(op: MlirOperation) -> MlirModule { op.cast::<ModuleOp>(s) }
}
