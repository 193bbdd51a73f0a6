"""What MLIR's bindings lack, or crash on. The other files hold for those too."""

import ast
import copy
import ctypes
import gc
import importlib
import inspect
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import isogloss
import numpy as np
import pytest
from isogloss import _native, ir
from isogloss.passmanager import PassManager

pytestmark = pytest.mark.usefixtures("context")

USED = '%0 = "ext.a"() ({ ^entry(%x: i8): }) : () -> i8\n "ext.b"(%0) : (i8) -> ()'


def test_all_parts_of_an_erased_op_raise():
    module = ir.Module.parse(USED)
    op, user = module.body
    block = op.regions[0].blocks[0]
    parts = [op, op.operation, op.result, op.regions[0], block, block.arguments[0]]
    with pytest.raises(ValueError, match="used"):
        op.erase()
    user.erase()
    op.erase()
    for part in parts:
        with pytest.raises(RuntimeError, match="invalidated"):
            _ = part.name if isinstance(part, ir._OperationBase) else part.owner


def test_misuse_raises():
    module, other = ir.Module.parse(USED), ir.Context()
    op, user = module.body
    block = op.regions[0].blocks[0]
    for misuse in [
        lambda: block.append(op),
        lambda: block.append(module.operation),
        lambda: op.move_after(module.operation),
        lambda: op.is_before_in_block(module.operation),
        lambda: op.result.set_type(ir.IndexType.get(other)),
        lambda: ir.Module.parse("", other).body.append(user),
        lambda: ir.Operation.create("arith.addi", infer_type=True),
        lambda: ir.IntegerAttr.get(ir.F32Type.get(), 1),
        lambda: ir.DenseResourceElementsAttr.get_from_buffer(b"a", "a", ir.Type.parse("tensor<1xi8>"), 3),
    ]:
        with pytest.raises(ValueError, match="."):
            misuse()
    for misuse in [lambda: op.result.set_type(op), lambda: copy.deepcopy(module), ir.Block]:
        with pytest.raises(TypeError):
            misuse()
    assert str(module) == str(ir.Module.parse(USED))


def test_ir_is_freed_when_python_lets_go_of_all_of_it():
    capsule, kept = ir.Module.parse(USED).operation._CAPIPtr, ir.Module.parse(USED).body.operations[0].result
    detached = ir.Operation.create("ext.user", operands=[ir.Operation.create("ext.def", [kept.type]).result])
    gc.collect()
    for _ in range(20):
        ir.Module.create()
    with pytest.raises(RuntimeError, match="invalidated"):
        ir.Operation._CAPICreate(capsule)
    assert len(kept.owner.parent.opview.body.operations) == 2
    assert detached.operands[0].owner.name == "ext.def"


def test_deep_nesting():
    depth = 5000
    module, seen = ir.Module.parse('"ext.a"() ({' * depth + "}) : () -> ()" * depth), []
    module.operation.walk(seen.append)
    assert len(seen) == depth + 1


def test_capsules_hold_handles_of_the_c_api():
    library, pointer = ctypes.CDLL(isogloss.library_path()), ctypes.c_void_p
    unwrap = ctypes.PYFUNCTYPE(pointer, ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )
    wrap = ctypes.PYFUNCTYPE(ctypes.py_object, pointer, ctypes.c_char_p, pointer)(
        ("PyCapsule_New", ctypes.pythonapi)
    )
    name, f32 = b"isogloss.ir.Type._CAPIPtr", ir.F32Type.get()
    made = ctypes.CFUNCTYPE(pointer, pointer)(("mlirComplexTypeGet", library))(unwrap(f32._CAPIPtr, name))
    assert ir.Type._CAPICreate(wrap(made, name, None)) == ir.ComplexType.get(f32)


def test_wide_integers_and_more_arrays():
    assert ir.IntegerAttr.get(ir.Type.parse("i200"), -(2**150)).value == -(2**150)
    for given in (
        np.array([1 + 2j, 3]),
        np.arange(6).reshape(2, 3).T,
        np.zeros((0, 2)),
        np.arange(2, dtype=">i4"),
    ):
        assert np.array_equal(np.array(ir.DenseElementsAttr.get(given)), given)


def test_arrays_of_other_floats():
    ml_dtypes = pytest.importorskip("ml_dtypes")
    for dtype, text in (ml_dtypes.bfloat16, "bf16"), (ml_dtypes.float8_e4m3fn, "f8E4M3FN"):
        attr = ir.DenseFPElementsAttr.get(np.array([0.5, 2], dtype))
        assert (str(attr.type.element_type), list(attr), np.array(attr).dtype) == (text, [0.5, 2], dtype)


def test_registries():
    registry = ir.DialectRegistry(["func"])
    context, text = ir.Context(registry=registry), "%0 = ub.poison : i8"
    with pytest.raises(ir.MLIRError):
        ir.Module.parse(text, context)
    registry.insert("ub")
    context.append_dialect_registry(ir.DialectRegistry._CAPICreate(registry._CAPIPtr))
    assert text in str(ir.Module.parse(text, context))
    with pytest.raises(ValueError, match="missing"):
        registry.insert("missing")


def test_the_debug_flag(capfd):
    module = ir.Module.parse(
        "func.func @f() { %0 = arith.constant 1 : i8\n %1 = arith.addi %0, %0 : i8\n return }"
    )
    ir._GlobalDebug.flag = True
    try:
        PassManager.parse("any(canonicalize)").run(module.operation)
    finally:
        ir._GlobalDebug.flag = False
    assert "arith." in capfd.readouterr().err


def test_a_pass_raises_its_exception_and_erased_ops_raise():
    module = ir.Module.parse("func.func @f() { %0 = arith.constant 1 : i8\n return }")
    constant, ret = module.body.operations[0].entry_block
    manager = PassManager("builtin.module")
    manager.add("canonicalize")
    manager.add(lambda op, running: {}[op.name], op_name="func.func")
    with pytest.raises(KeyError, match="func.func"):
        manager.run(module.operation)
    assert ret.name == "func.return"
    with pytest.raises(RuntimeError, match="invalidated"):
        str(constant)


def test_threads_share_a_context(context):
    def work(number):
        module, manager = ir.Module.parse(f"module @m{number} {{}}", context), PassManager("any", context)
        manager.add(
            lambda op, running: op.regions[0].blocks[0].append(ir.Module.parse("", context).operation)
        )
        manager.run(module.operation)
        return module.operation.attributes["sym_name"].value, len(module.body.operations)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(100))) == [(f"m{number}", 1) for number in range(100)]


def test_a_pass_may_not_erase_the_op_that_it_runs_on():
    module, manager = ir.Module.parse("func.func private @f()"), PassManager("builtin.module")
    manager.add(lambda op, running: op.erase(), op_name="func.func")
    with pytest.raises(RuntimeError, match="invalidated"):
        manager.run(module.operation)


def test_the_passes_of_all_crates_are_linked():
    assert "convert-arith-to-spirv" in str(PassManager.parse("any(convert-arith-to-spirv)"))


def test_casters():
    class Meters(ir.Value):
        pass

    typeid = ir.Float8E3M4Type.static_typeid
    ir.register_value_caster(typeid)(Meters)
    assert type(ir.Operation.create("ext.op", [ir.Float8E3M4Type.get()]).result) is Meters


@pytest.mark.parametrize("dialect", _native.linked_dialects())
def test_every_op_has_a_class(dialect):
    module = importlib.import_module(f"isogloss.dialects.{dialect}")
    views = {each.OPERATION_NAME: each for each in vars(module).values() if hasattr(each, "OPERATION_NAME")}
    assert views.keys() == {op["name"] for op in _native.describe_dialect(dialect)[1]}
    for view in views.values():
        assert {"loc", "named"} & inspect.signature(view).parameters.keys()


def test_lists_of_lists_and_wrong_arguments():
    from isogloss.dialects import arith, cf, tensor

    block = ir.Operation.create("ext.op", regions=1).regions[0].blocks.append(ir.Type.parse("i32"))
    [x] = block.arguments
    switch = cf.SwitchOp(x, [x], [[x], [x]], block, [block, block], case_values=np.array([1, 2], np.int32))
    assert ([list(each) for each in switch.case_operands], len(switch.case_dests)) == ([[x], [x]], 2)
    assert arith.CmpIOp("ult", x, x).predicate.value == arith.CmpIPredicate.ult
    source = tensor.empty(ir.Type.parse("tensor<2x3xf32>"), [])
    assert tensor.CollapseShapeOp(ir.Type.parse("tensor<6xf32>"), source, [[0, 1]]).verify()
    for wrong in lambda: arith.CmpIOp("less", x, x), lambda: arith.AddIOp(x), lambda: arith.AddIOp(x, x, a=1):
        with pytest.raises(TypeError):
            wrong()


def test_the_stub_lists_the_native_functions():
    stub = ast.parse(Path(isogloss.__file__).with_name("_native.pyi").read_text())
    listed = {
        it.name: [arg.arg for arg in it.args.args] for it in stub.body if isinstance(it, ast.FunctionDef)
    }
    functions = {name: each for name, each in vars(_native).items() if inspect.isbuiltin(each)}
    assert listed.keys() == functions.keys()
    del functions["context_set_up"]
    assert {
        name: list(inspect.signature(each).parameters) for name, each in functions.items()
    }.items() <= listed.items()


def test_the_manual():
    manual = (Path(__file__).parents[3] / "docs" / "python.md").read_text()
    snippets = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert snippets
    for snippet in snippets:
        exec(snippet, {})  # noqa: S102
