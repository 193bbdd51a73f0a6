import pytest
import units as _  # noqa: F401

# isort: split
from isogloss import ir, use_extension
from isogloss.dialects import func, units
from isogloss.passmanager import PassManager


def test_the_dialect_has_classes_and_the_pass_runs():
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):

            @func.FuncOp.from_py_func(ir.F32Type.get())
            def measure(x):
                return units.label(x, units.Unit.meter, tolerance=0.5)

        label = measure.func_op.entry_block.operations[0]
        assert isinstance(label, units.LabelOp)
        assert (label.labelled.type, label.tolerance.value) == (label.input.type, 0.5)
        label.unit = "second"
        assert "units.label %arg0 <second>" in str(module)
        PassManager.parse("builtin.module(units-drop-labels)").run(module.operation)
        assert "units" not in str(module)


def test_both_hooks_set_up_each_context(monkeypatch):
    monkeypatch.setenv("RAYON_NUM_THREADS", "4")
    context = ir.Context()
    assert (context.allow_unregistered_dialects, context.get_num_threads()) == (True, 1)


def test_a_process_has_one_extension():
    with pytest.raises(RuntimeError, match="one extension"):
        use_extension(pytest)
