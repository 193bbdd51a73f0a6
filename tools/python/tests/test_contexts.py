import gc
import threading

import pytest
from isogloss import ir, passmanager


def test_defaults_nest_and_belong_to_one_thread():
    with ir.Context() as outer, ir.Location.name("a") as location:
        with ir.Context() as inner:
            assert (ir.Context.current, ir.Location.current) == (inner, None)
        assert (ir.Context.current, ir.Location.current) == (outer, location)
        seen = []
        thread = threading.Thread(target=lambda: seen.append(ir.Context.current))
        thread.start()
        thread.join()
        assert seen == [None]
    with pytest.raises(RuntimeError, match="requires a Context"):
        ir.IndexType.get()


def test_a_context_lasts_while_anything_in_it_does():
    gc.collect()
    before = ir.Context._get_live_count()
    block = ir.Module.parse("module { module @inner {} }", ir.Context()).body
    gc.collect()
    assert (ir.Context._get_live_count(), str(block.operations[0].sym_name)) == (before + 1, '"inner"')
    del block
    gc.collect()
    assert ir.Context._get_live_count() == before


def test_dialects_load_on_demand():
    context = ir.Context(load_on_create_dialects=[])
    assert not context.is_registered_operation("math.sin")
    assert context.dialects.math.descriptor.namespace == "math"
    assert context.is_registered_operation("math.sin")
    with pytest.raises(IndexError):
        context.dialects["missing"]
    with pytest.raises(ir.MLIRError):
        ir.Module.parse('"missing.op"() : () -> ()', context)


def test_errors_carry_diagnostics(context):
    with pytest.raises(ir.MLIRError) as caught:
        ir.Module.parse("module @a {}\nmodule @a {}")
    [error] = caught.value.error_diagnostics
    assert (error.severity, error.location.start_line) == (ir.DiagnosticSeverity.ERROR, 2)
    assert error.notes[-1].location.start_line == 1
    assert f'\nerror: "-":2:1: {error.message}\n note: ' in str(caught.value)
    with pytest.raises(ir.MLIRError, match="region"):
        ir.Operation.create("builtin.module").verify()


def test_handlers(context):
    seen, kept = [], []

    def older(diagnostic):
        seen.append(("older", diagnostic.message))
        kept.extend([diagnostic, ir.DiagnosticInfo(diagnostic)])
        return True

    with context.attach_diagnostic_handler(older) as handler:
        newer = context.attach_diagnostic_handler(lambda it: bool(seen.append(("newer", it.message))))
        ir.Location.unknown().emit_error("a")
        newer.detach()
        with context.attach_diagnostic_handler(lambda it: 1 / 0) as broken:
            ir.Location.unknown().emit_error("b")
    assert seen == [("newer", "a"), ("older", "a"), ("older", "b")]
    assert (handler.attached, handler.had_error, broken.had_error, kept[1].message) == (
        False,
        False,
        True,
        "a",
    )
    with pytest.raises(ValueError, match="."):
        _ = kept[0].message


def test_errors_can_go_to_handlers_instead(context):
    seen = []
    context.emit_error_diagnostics = True
    with context.attach_diagnostic_handler(lambda it: not seen.append(it.message)):
        with pytest.raises(ir.MLIRError) as caught:
            ir.Module.parse("what")
        assert (len(seen), caught.value.error_diagnostics) == (1, [])


def test_tracebacks_as_locations(context):
    with ir.loc_tracebacks(max_depth=1):
        location = ir.Operation.create("ext.op").location
    assert (location.name_str, location.child_loc.filename) == ("test_tracebacks_as_locations", __file__)


def test_capsules(context):
    module, dim = ir.Module.parse('%0 = "ext.op"() : () -> i8'), ir.AffineDimExpr.get(0)
    value = module.body.operations[0].result
    for kind, each in [
        (ir.Module, module),
        (ir.Operation, module.operation),
        (ir.Value, value),
        (ir.Type, value.type),
        (ir.TypeID, value.type.typeid),
        (ir.Attribute, ir.UnitAttr.get()),
        (ir.Location, value.location),
        (ir.AffineExpr, dim),
        (ir.AffineMap, ir.AffineMap.get_empty()),
        (ir.IntegerSet, ir.IntegerSet.get_empty(1, 1)),
    ]:
        assert kind._CAPICreate(each._CAPIPtr) == each
    assert ir.Context._CAPICreate(context._CAPIPtr) is context
    with pytest.raises(ValueError, match="name"):
        ir.Type._CAPICreate(module._CAPIPtr)


PROGRAM = """
func.func @a(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}
"""


def test_pipelines(context):
    module, manager = ir.Module.parse(PROGRAM), passmanager.PassManager("builtin.module")
    manager.add("cse,symbol-dce")
    assert str(manager) == "builtin.module(cse,symbol-dce)"
    add = module.body.operations[0].regions[0].blocks[0].operations[1]
    assert add.name == "arith.addi"
    passmanager.PassManager.parse("builtin.module(func.func(canonicalize))").run(module.operation)
    assert "arith" not in str(module)
    with pytest.raises(ValueError, match="missing"):
        manager.add("missing")
    with pytest.raises(ir.MLIRError, match="func.func"):
        passmanager.PassManager("func.func").run(module.operation)


def test_passes_in_python(context):
    module, manager = ir.Module.parse(PROGRAM), passmanager.PassManager("builtin.module")

    def mark(op, running):
        op.attributes["ext.seen"] = ir.UnitAttr.get(op.context)

    def refuse(op, running):
        op.location.emit_error("no")
        running.signal_pass_failure()

    context.enable_multithreading(False)
    manager.add(mark)
    manager.run(module.operation)
    assert "ext.seen" in module.operation.attributes
    manager.add(refuse)
    with pytest.raises(ir.MLIRError) as caught:
        manager.run(module.operation)
    assert [each.message for each in caught.value.error_diagnostics] == ["no"]


def test_ir_printing(context, capfd):
    context.enable_multithreading(False)
    manager = passmanager.PassManager.parse("builtin.module(cse)")
    manager.enable_ir_printing(print_generic_op_form=True)
    manager.run(ir.Module.parse(PROGRAM).operation)
    assert '(cse) //----- //\n"builtin.module"' in capfd.readouterr().err
