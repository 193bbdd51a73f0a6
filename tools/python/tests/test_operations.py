import gc
import io

import pytest
from isogloss import ir

pytestmark = pytest.mark.usefixtures("context")

PROGRAM = """
"ext.outer"() ({
^entry(%a: i32, %b: f32):
  %0:2 = "ext.first"(%a, %b) {n = 1} : (i32, f32) -> (i32, f32)
  "ext.jump"(%0#0, %a)[^exit] : (i32, i32) -> ()
^exit:
  "ext.last"() : () -> ()
}) : () -> ()
"""


def names(ops):
    return [op.operation.name.removeprefix("ext.") for op in ops]


@pytest.fixture
def module():
    return ir.Module.parse(PROGRAM)


@pytest.fixture
def entry(module):
    return module.body.operations[0].regions[0].blocks[0]


def test_navigation(module, entry):
    first, jump = entry
    outer, last_block = entry.owner, entry.region.blocks[-1]
    assert (first.parent, outer.parent, module.operation.parent) == (outer, module.operation, None)
    assert (first.operation.block, entry.operations[-1], len(entry.operations)) == (entry, jump, 2)
    assert list(entry.successors) == list(jump.successors) == [last_block]
    assert list(last_block.predecessors) == [entry]
    assert first.is_before_in_block(jump)
    assert len({first, first.operation, entry.operations[0]}) == 1


def test_values_and_their_lists(entry):
    first, jump = entry
    a, b = entry.arguments
    assert (type(a), a.owner, b.arg_number, str(b.type)) == (ir.BlockArgument, entry, 1, "f32")
    assert (first.results[1].result_number, first.results[1].owner) == (1, first)
    assert list(first.operands[::-1]) == [b, a]
    assert first.results.types == entry.arguments.types
    assert first.operands[:1] + jump.operands[1:] == [a, a]
    assert sorted((use.owner.name, use.operand_number) for use in a.uses) == [
        ("ext.first", 0),
        ("ext.jump", 1),
    ]
    assert (first.results[1].get_name(), b.get_name(ir.AsmState(entry.owner))) == ("%0#1", "%arg1")
    with pytest.raises(ValueError, match="OpResult"):
        ir.OpResult(a)
    with pytest.raises(IndexError):
        first.results[2]


def test_editing_uses(entry):
    first, jump = entry
    a, b = entry.arguments
    jump.operands[-1] = b
    b.replace_all_uses_except(a, first.operation)
    assert (jump.operands[1], first.operands[1]) == (a, b)
    first.operation.replace_uses_of_with(b, a)
    first.results[0].replace_all_uses_with(a)
    assert len(list(a.uses)) == 4
    entry.erase_argument(1)
    entry.add_argument(ir.IndexType.get(), ir.Location.name("new"))
    a.set_type(ir.F64Type.get())
    assert list(map(str, entry.arguments.types)) == ["f64", "index"]
    assert str(entry.arguments[1].location) == 'loc("new")'


def test_attribute_map(entry):
    attributes = entry.operations[0].attributes
    attributes["a"] = ir.UnitAttr.get()
    assert (list(attributes), attributes[1].name, attributes["n"].value) == (["a", "n"], "n", 1)
    del attributes["n"]
    assert (attributes.items(), attributes.get("n", 5)) == ([("a", ir.UnitAttr.get())], 5)
    with pytest.raises(KeyError):
        del attributes["n"]


def test_insertion_points():
    module = ir.Module.create()
    with ir.InsertionPoint(module.body) as point:
        assert ir.InsertionPoint.current is point
        b = ir.Operation.create("ext.b")
        loose = ir.Operation.create("ext.d", ip=False)
    ir.Operation.create("ext.a", ip=ir.InsertionPoint.at_block_begin(module.body))
    ir.InsertionPoint.after(b).insert(loose)
    ir.Operation.create("ext.c", ip=ir.InsertionPoint(loose))
    assert names(module.body) == ["a", "b", "c", "d"]
    with pytest.raises(ValueError, match="already"):
        ir.InsertionPoint(module.body).insert(b)


def test_nothing_goes_after_a_terminator():
    block = ir.Operation.parse("func.func @f() { return }").regions[0].blocks[0]
    ir.Operation.create("ext.a", ip=ir.InsertionPoint.at_block_terminator(block))
    with pytest.raises(IndexError):
        ir.Operation.create("ext.b", ip=ir.InsertionPoint(block))
    assert names(block) == ["a", "func.return"]


def test_blocks():
    op, i8 = ir.Operation.create("ext.op", regions=2), ir.IntegerType.get_signless(8)
    middle = op.regions[0].blocks.append(i8)
    last = middle.create_after(i8, i8)
    middle.create_before()
    ir.Block.create_at_start(op.regions[0], [i8] * 3)
    assert [len(block.arguments) for block in op.regions[0]] == [3, 0, 1, 2]
    last.append_to(op.regions[1])
    assert last.region == op.regions[1]


def test_moving_cloning_and_erasing(entry):
    first, jump = entry
    copy = first.clone(ip=ir.InsertionPoint(first))
    copy.move_after(first)
    assert list(entry) == [first, copy, jump]
    assert not copy.detach_from_parent().operation.attached
    copy.operation.erase()
    with pytest.raises(RuntimeError, match="invalidated"):
        _ = copy.name


def test_an_op_outlives_the_module_that_it_left():
    source, target = ir.Module.parse('"ext.a"() : () -> ()'), ir.Module.create()
    op = source.body.operations[0]
    target.body.append(op)
    del source
    gc.collect()
    assert names(target.body) == names([op]) == ["a"]


def test_walks(module):
    def visited(order, answers):
        seen = []

        def visit(op):
            seen.append(op)
            return answers.get(op.name, ir.WalkResult.ADVANCE)

        module.operation.walk(visit, order)
        return names(seen)

    assert visited(ir.WalkOrder.POST_ORDER, {}) == ["first", "jump", "last", "outer", "builtin.module"]
    assert visited(ir.WalkOrder.POST_ORDER, {"ext.jump": ir.WalkResult.INTERRUPT}) == ["first", "jump"]
    assert visited(ir.WalkOrder.PRE_ORDER, {"ext.outer": ir.WalkResult.SKIP}) == ["builtin.module", "outer"]
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        module.operation.walk(lambda op: 1 / 0)


def test_printing(capsys):
    text = 'func.func @f() { %0 = arith.constant dense<[1, 2, 3]> : tensor<3xi8> loc("c")\n return }'
    op = ir.Module.parse(text).operation
    assert "dense_resource<__elided__>" in op.get_asm(large_elements_limit=2)
    assert op.get_asm(binary=True, print_generic_op_form=True).startswith(b'"builtin.module"')
    assert 'tensor<3xi8> loc("c")' in op.get_asm(enable_debug_info=True, use_local_scope=True)
    assert "%c = " in op.get_asm(use_name_loc_as_prefix=True)
    assert op.get_asm(skip_regions=True) == "module {...}\n"
    op.print()
    file = io.BytesIO()
    op.print(ir.AsmState(op), file, True)
    assert capsys.readouterr().out == file.getvalue().decode() == str(op)


def test_bytecode_and_files(module, tmp_path):
    with open(tmp_path / "a.mlirbc", "wb") as file:
        module.operation.write_bytecode(file, desired_version=5)
    assert str(ir.Module.parseFile(str(tmp_path / "a.mlirbc"))) == str(module)
    assert str(ir.Module.parse((tmp_path / "a.mlirbc").read_bytes())) == str(module)
    with pytest.raises(ValueError, match="99"):
        module.operation.write_bytecode(io.BytesIO(), 99)
    assert ir.Operation.parse('"ext.a"() : () -> ()', source_name="b").location.filename == "b"


def test_symbol_tables():
    module = ir.Module.parse("func.func private @a()\n func.func @b() { call @a() : () -> ()\n return }")
    table = ir.SymbolTable(module.operation)
    assert ("a" in table, "c" in table, ir.SymbolTable.get_visibility(table["a"]).value) == (
        True,
        False,
        "private",
    )
    twin = ir.Module.parse("func.func private @a()").body.operations[0]
    module.body.append(twin)
    assert table.insert(twin).value == "a_0"
    ir.SymbolTable.replace_all_symbol_uses("a", "a_0", table["b"])
    del table["a"]
    assert module.operation.verify()
    assert "a" not in table
    tables = []
    ir.SymbolTable.walk_symbol_tables(module.operation, True, lambda op, sees_all: tables.append(op))
    assert tables == [module.operation]
    with pytest.raises(TypeError):
        ir.SymbolTable(table["b"])


def test_views_written_in_python():
    class Segmented(ir.OpView):
        OPERATION_NAME = "ext.segmented"
        _ODS_REGIONS = (1, False)
        _ODS_OPERAND_SEGMENTS = [1, -1, 0]  # noqa: RUF012

    value = ir.Operation.create("ext.source", [ir.IndexType.get()]).result
    op = Segmented.build_generic(results=[], operands=[value, [value, value], None], regions=2)
    assert (list(op.attributes["operandSegmentSizes"]), len(op.regions)) == ([1, 2, 0], 2)
    op.erase()
    for wrong in {"operands": [None, [], None]}, {"operands": [value, [], None], "regions": 0}:
        with pytest.raises(ValueError, match="."):
            Segmented.build_generic(results=[], **wrong)


def test_inference():
    from isogloss.dialects import arith

    one = ir.Operation.parse("%0 = arith.constant 1 : i8")
    assert (
        str(ir.Operation.create("arith.addi", operands=[one.result] * 2, infer_type=True).result.type) == "i8"
    )
    assert ir.InferTypeOpInterface(arith.AddIOp).inferReturnTypes([one.result] * 2) == [one.result.type]
    assert ir.InferTypeOpInterface(one).opview == one
    with pytest.raises(ValueError, match="."):
        ir.InferTypeOpInterface(ir.Module.create().operation)
