import pytest
from isogloss import ir

pytestmark = pytest.mark.usefixtures("context")
DYNAMIC = ir.ShapedType.get_dynamic_size()


def f32():
    return ir.F32Type.get()


@pytest.mark.parametrize(
    ("text", "make"),
    [
        ("i7", lambda: ir.IntegerType.get_signless(7)),
        ("si8", lambda: ir.IntegerType.get_signed(8)),
        ("ui64", lambda: ir.IntegerType.get(64, ir.IntegerType.UNSIGNED)),
        ("index", ir.IndexType.get),
        ("none", ir.NoneType.get),
        ("bf16", ir.BF16Type.get),
        ("tf32", ir.FloatTF32Type.get),
        ("f8E4M3B11FNUZ", ir.Float8E4M3B11FNUZType.get),
        ("complex<f32>", lambda: ir.ComplexType.get(f32())),
        ("tuple<f32, f32>", lambda: ir.TupleType.get_tuple([f32(), f32()])),
        ("(f32) -> ()", lambda: ir.FunctionType.get([f32()], [])),
        ("!ext.thing", lambda: ir.OpaqueType.get("ext", "thing")),
        ("vector<2x[3]xf32>", lambda: ir.VectorType.get((2, 3), f32(), scalable_dims=[1])),
        ('tensor<?xf32, "a">', lambda: ir.RankedTensorType.get([DYNAMIC], f32(), ir.StringAttr.get("a"))),
        ("tensor<*xf32>", lambda: ir.UnrankedTensorType.get(f32())),
        ("memref<2xf32, 3>", lambda: ir.MemRefType.get([2], f32(), memory_space=ir.Attribute.parse("3"))),
        ("memref<*xf32>", lambda: ir.UnrankedMemRefType.get(f32(), None)),
    ],
)
def test_made_equals_parsed(text, make):
    made, parsed = make(), ir.Type.parse(text)
    assert (str(made), type(made), hash(made)) == (text, type(parsed), hash(parsed))
    assert made == parsed
    assert repr(made) == f"{type(made).__name__}({text})"
    assert made.typeid == type(made).static_typeid
    assert type(ir.Type(made).maybe_downcast()) is type(made)


def test_every_float_type_has_its_own_id():
    classes = ir.FloatType.__subclasses__()
    assert len({each.static_typeid for each in classes}) == len(classes) >= 16
    assert {each.get().width for each in classes} == {4, 6, 8, 16, 19, 32, 64}


def test_parts():
    integer = ir.Type.parse("ui9")
    assert (integer.width, integer.is_unsigned, integer.is_signless) == (9, True, False)
    function = ir.Type.parse("(i1, index) -> tuple<f32, complex<f64>>")
    assert [type(each) for each in function.inputs] == [ir.IntegerType, ir.IndexType]
    assert function.results[0].num_types == 2
    assert function.results[0].get_type(1).element_type.width == 64
    opaque = ir.Type.parse("!ext.a<b>")
    assert (opaque.dialect_namespace, opaque.data) == ("ext", "a<b>")
    assert ir.RankedTensorType.type_name == "builtin.tensor"


def test_shapes():
    tensor = ir.Type.parse("tensor<?x4xf32>")
    assert (tensor.rank, tensor.shape, tensor.has_static_shape) == (2, [DYNAMIC, 4], False)
    assert (tensor.is_dynamic_dim(0), tensor.get_dim_size(1), tensor.encoding) == (True, 4, None)
    assert ir.ShapedType(tensor).element_type == f32()
    assert ir.Type.parse("vector<[2]x3xf32>").scalable_dims == [True, False]
    with pytest.raises(ValueError, match="rank"):
        _ = ir.Type.parse("tensor<*xf32>").shape


def test_layouts():
    strided = ir.Type.parse("memref<2x3xf32, strided<[?, 2], offset: ?>>")
    assert strided.get_strides_and_offset() == ([DYNAMIC, 2], DYNAMIC)
    assert str(strided.affine_map) == "(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1 * 2)"
    assert str(ir.Type.parse("memref<2xf32>").layout) == "affine_map<(d0) -> (d0)>"


def test_invalid_types_and_casts():
    with pytest.raises(ir.MLIRError) as caught, ir.Location.file("a.py", 3, 4):
        ir.VectorType.get([0], f32())
    assert str(caught.value.error_diagnostics[0].location) == 'loc("a.py":3:4)'
    with pytest.raises(ir.MLIRError, match='error: "what":1:1: '):
        ir.Type.parse("what")
    for cast in ir.IntegerType, ir.F64Type, ir.ShapedType:
        with pytest.raises(ValueError, match=cast.__name__):
            cast(f32())


def test_types_of_two_contexts_differ():
    assert ir.F32Type.get(ir.Context()) != f32()
