//! `--spirv-lower-abi-attrs`

use std::collections::HashSet;

use isogloss::prelude::*;

use super::layout::with_layout;
use crate::*;

/// Makes entry points of the functions that have a `spirv.entry_point_abi`, and global variables of
/// their arguments that have a `spirv.interface_var_abi`.
#[pass]
pub fn spirv_lower_abi_attrs(module: SpirvModuleOp, ir: &mut Ir) -> Result<()> {
    let env = TargetEnv::new(TargetEnvAttr::required(*module, ir)?.vce(ir), ir);
    let mut symbols = SymbolTable::new(ir, *module)?;
    let entries = module.body(ir).ops(ir).filter_map(|op| {
        let abi = op.attr(ir, EntryPointAbiAttr::NAME)?.cast::<EntryPointAbiAttr>()?;
        Some((op.cast::<FuncOp>(ir).filter(|function| !function.body(ir).is_empty(ir))?, abi))
    });
    for (function, abi) in entries.collect::<Vec<_>>() {
        bind_arguments(function, &env, &mut symbols, ir)
            .and_then(|()| declare_entry_point(function, abi, &env, &symbols, ir))
            .map_err(|error| function.error(ir, error.message()))?;
    }
    Ok(())
}

fn bind_arguments(
    function: FuncOp,
    env: &TargetEnv,
    symbols: &mut SymbolTable,
    ir: &mut Ir,
) -> Result<()> {
    let arguments = function.body(ir).arguments(ir).to_vec();
    let bindings = (0..arguments.len()).map(|index| {
        let mut attrs = function.argument_attrs(ir, index).iter();
        attrs.find(|attr| attr.name.text(ir) == InterfaceVarAbiAttr::NAME)?.value.cast()
    });
    let bindings: Vec<Option<InterfaceVarAbiAttr>> = bindings.collect();
    let Some(entry) = function.body(ir).entry(ir) else { return Ok(()) };
    if env.allows_capability(Capability::Kernel) && bindings.iter().all(Option::is_none) {
        return Ok(());
    }
    let mut has_push_constants = false;
    let start = entry.first_op(ir).map_or(InsertPoint::End(entry), InsertPoint::Before);
    for (index, (argument, binding)) in arguments.iter().zip(bindings).enumerate() {
        let Some(binding) = binding else {
            bail!("argument {index} needs a '{}'", InterfaceVarAbiAttr::NAME)
        };
        let ty = variable_type(argument.ty(ir), binding, ir)
            .map_err(|error| Diagnostic::error(format!("argument {index}: {}", error.message())))?;
        let name = StringAttr::get(ir, format!("{}_arg_{index}", function.sym_name(ir).text(ir)));
        let variable = GlobalVariableOp::build(name, *ty)
            .descriptor_set(binding.descriptor_set(ir) as i32)
            .binding(binding.binding(ir) as i32)
            .insert(&mut Rewriter::at(*function, ir));
        if ty.storage_class(ir) == StorageClass::PushConstant {
            ensure!(!has_push_constants, "only one argument can be in PushConstant memory");
            has_push_constants = true;
            // They are in no descriptor set.
            variable.set_descriptor_set(ir, None);
            variable.set_binding(ir, None);
        }
        let name = symbols.insert(ir, *variable)?;
        let name = SymbolRefAttr::get(ir, name, &[]);
        let b = &mut Rewriter::at(*function, ir);
        b.set_point(start);
        let address = AddressOfOp::build(name, *ty).insert(b).pointer(b);
        replace_argument(*argument, address, b)?;
    }
    (0..arguments.len()).rev().for_each(|index| entry.erase_argument(ir, index));
    let signature = FunctionType::get(ir, &[], function.signature(ir).results(ir));
    function.set_function_type(ir, *signature);
    function.set_arg_attrs(ir, None);
    Ok(())
}

fn variable_type(argument: Type, abi: InterfaceVarAbiAttr, cx: &Context) -> Result<PointerType> {
    use StorageClass::*;
    let (pointee, storage) = match (argument.cast::<PointerType>(), abi.storage_class(cx)) {
        (Some(pointer), _) => (pointer.pointee(cx), pointer.storage_class(cx)),
        (None, Some(storage)) => (*StructType::of(cx, [argument]), storage),
        (None, None) => bail!("it is no pointer, so its ABI needs a storage class"),
    };
    let is_buffer = matches!(storage, StorageBuffer | Uniform | PushConstant);
    ensure!(!is_buffer || pointee.is::<StructType>(), "a buffer must hold a struct, not {pointee}");
    Ok(PointerType::get(cx, if is_buffer { with_layout(pointee, cx)? } else { pointee }, storage))
}

fn replace_argument(argument: Value, address: Value, b: &mut Builder<'_>) -> Result<()> {
    if !argument.ty(b).is::<PointerType>() {
        let first = ConstantOp::integer(Type::I32, 0, b);
        let ty = member_pointer(address, [first], b)?;
        let member = AccessChainOp::build(address, *ty).indices([first]).insert(b).result(b);
        let value = LoadOp::build(member).insert(b).value(b);
        argument.replace_uses(b, value);
        return Ok(());
    }
    let mut retyped = Vec::from_iter((address.ty(b) != argument.ty(b)).then_some(address));
    argument.replace_uses(b, address);
    // Shaders cannot cast pointers, so the layout must follow them down to the numbers.
    while let Some(pointer) = retyped.pop() {
        for user in pointer.users(b).collect::<Vec<_>>() {
            if user.is::<AccessChainOp>(b) || user.is::<InBoundsAccessChainOp>(b) {
                let ty = *member_pointer(pointer, user.operands(b).skip(1), b)?;
                let member = user.result(b, 0);
                retyped.extend((member.ty(b) != ty).then_some(member));
                member.set_type(b, ty);
            } else {
                ensure!(
                    user.is::<ArrayLengthOp>(b),
                    "{} uses a whole composite of a buffer, whose type must then state its layout",
                    user.name(b)
                );
            }
        }
    }
    Ok(())
}

fn declare_entry_point(
    function: FuncOp,
    abi: EntryPointAbiAttr,
    env: &TargetEnv,
    symbols: &SymbolTable,
    ir: &mut Ir,
) -> Result<()> {
    let has_arguments = !function.signature(ir).inputs(ir).is_empty();
    let model = if env.is_for_kernels() || has_arguments {
        ExecutionModel::Kernel
    } else {
        ExecutionModel::GLCompute
    };
    env.check(&Needs::of_case(model))?;
    let name = SymbolRefAttr::get(ir, function.sym_name(ir), &[]);
    let interface = ArrayAttr::get(ir, &interface(function, env, symbols, ir));
    let end = function.block(ir).map(InsertPoint::End).expect("it is in a module");
    let b = &mut Rewriter::at(*function, ir);
    b.set_point(end);
    EntryPointOp::build(model, name, interface).insert(b);

    // Each setting becomes a mode if the target has that, and else stays for the host to see.
    let size = abi.workgroup_size(b).map(|size| size.to_vec());
    ensure!(size.as_ref().is_none_or(|size| size.len() == 3), "a workgroup has three sizes");
    let (subgroup, width) = (abi.subgroup_size(b), abi.target_width(b));
    let mut declare = |mode: ExecutionMode, values: &[i32]| {
        let is_allowed = env.check(&Needs::of_case(mode)).is_ok();
        let values = i32_array(b, values.iter().copied());
        is_allowed.then(|| ExecutionModeOp::build(name, mode, values).insert(b)).is_some()
    };
    size.inspect(|size| _ = declare(ExecutionMode::LocalSize, size));
    let subgroup = subgroup.filter(|size| !declare(ExecutionMode::SubgroupSize, &[*size]));
    let width = width.filter(|width| !declare(ExecutionMode::SignedZeroInfNanPreserve, &[*width]));
    function.remove_discardable_attr(ir, EntryPointAbiAttr::NAME);
    if subgroup.or(width).is_some() {
        let rest = EntryPointAbiAttr::get(ir, None, subgroup, width);
        function.set_discardable_attr(ir, EntryPointAbiAttr::NAME, rest);
    }
    Ok(())
}

/// The variables that an entry point must list, of those that it or its callees use.
fn interface(entry: FuncOp, env: &TargetEnv, symbols: &SymbolTable, ir: &Ir) -> Vec<Attribute> {
    let (mut pending, mut seen, mut names) = (vec![*entry], HashSet::new(), Vec::new());
    while let Some(function) = pending.pop() {
        for op in function.walk(ir) {
            let callee = op.cast::<FunctionCallOp>(ir).map(|call| call.callee(ir));
            let name = callee.or(op.cast::<AddressOfOp>(ir).map(|address| address.variable(ir)));
            let Some(name) = name.filter(|name| seen.insert(*name)) else { continue };
            let symbol = symbols.lookup(name.leaf(ir));
            match symbol.and_then(|op| op.cast::<GlobalVariableOp>(ir)).map(|v| v.storage_class(ir))
            {
                Some(StorageClass::Input | StorageClass::Output) => names.push(name.into()),
                Some(_) => names.extend((env.version() >= Version::V1_4).then_some(*name)),
                None => pending.extend(symbol),
            }
        }
    }
    names
}
