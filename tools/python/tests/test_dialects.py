import pytest
from isogloss import ir
from isogloss.dialects import arith, builtin, cf, func, math, memref, scf


@pytest.fixture
def module(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        yield module


def test_builders_and_accessors(module):
    i32 = ir.IntegerType.get_signless(32)
    one = arith.ConstantOp(i32, 1)
    add = arith.AddIOp(one, one.result, overflowFlags=arith.IntegerOverflowFlags.nsw)
    less = arith.cmpi(arith.CmpIPredicate.slt, add, one)
    wide = arith.ExtSIOp(ir.IntegerType.get_signless(64), in_=add)
    assert (add.lhs, add.result.type, wide.in_, wide.out) == (one.result, i32, add.result, wide.result)
    assert (one.literal_value, less.owner.predicate.value) == (1, 2)
    assert "arith.addi %c1_i32, %c1_i32 overflow<nsw> : i32" in str(module)
    assert [type(op) for op in module.body] == [arith.ConstantOp, arith.AddIOp, arith.CmpIOp, arith.ExtSIOp]
    assert isinstance(module.operation.opview, builtin.ModuleOp)
    assert module.operation.verify()


def test_attributes_from_plain_values(module):
    ty = ir.Type.parse("memref<2xf32>")
    op = memref.GlobalOp("g", ty, sym_visibility="private", constant=True, alignment=16)
    assert str(op) == 'memref.global "private" constant @g : memref<2xf32> {alignment = 16 : i64}'
    op.constant = False
    del op.alignment
    assert (op.constant, op.alignment, op.sym_name.value) == (False, None, "g")
    with pytest.raises(ValueError, match="."):
        op.sym_name = None


def test_segments_and_successors(module):
    function = func.FuncOp("f", ([ir.Type.parse("i1"), ir.IndexType.get()], []))
    entry = function.add_entry_block()
    flag, size = function.arguments
    last = entry.create_after(size.type)
    with ir.InsertionPoint(entry):
        buffer = memref.AllocOp(ir.Type.parse("memref<?xf32>"), [size], [])
        branch = cf.CondBranchOp(flag, [size], [size], last, last)
    func.ReturnOp([], ip=ir.InsertionPoint(last))
    assert (list(buffer.dynamicSizes), list(buffer.symbolOperands)) == ([size], [])
    assert (branch.condition, list(branch.falseDestOperands)) == (flag, [size])
    assert module.operation.verify()


def test_functions_and_loops(module):
    f32 = ir.F32Type.get()

    @func.FuncOp.from_py_func(f32)
    def repeat(x):
        for _, carried, result in scf.for_(4, iter_args=[x]):
            scf.yield_([math.sin(carried)])
            last = result
        return last

    @func.FuncOp.from_py_func(ir.Type.parse("i1"), f32)
    def maybe(flag, x):
        choice = scf.IfOp(flag, [f32], has_else=True)
        with ir.InsertionPoint(choice.then_block):
            scf.YieldOp([repeat(x)])
        with ir.InsertionPoint(choice.else_block):
            scf.YieldOp([arith.constant(f32, 2.0)])
        return choice.results

    assert module.operation.verify()
    assert (str(maybe.func_op.type), maybe.func_op.name.value) == ("(i1, f32) -> f32", "maybe")
    assert "func.call @repeat(%arg1) : (f32) -> f32" in str(module)


def test_parse_is_checked(context):
    assert func.FuncOp.parse("func.func private @f()").is_external
    with pytest.raises(ir.MLIRError, match="arith.addi"):
        arith.AddIOp.parse("func.func private @f()")
