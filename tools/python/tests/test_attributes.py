import array

import numpy as np
import pytest
from isogloss import ir

pytestmark = pytest.mark.usefixtures("context")
parse, parse_type = ir.Attribute.parse, ir.Type.parse


@pytest.mark.parametrize(
    ("text", "make", "value"),
    [
        ("-3 : i8", lambda: ir.IntegerAttr.get(parse_type("i8"), -3), -3),
        ("255 : ui8", lambda: ir.IntegerAttr.get(parse_type("ui8"), 255), 255),
        ("7 : index", lambda: ir.IntegerAttr.get(ir.IndexType.get(), 7), 7),
        ("true", lambda: ir.BoolAttr.get(True), True),
        ("1.500000e+00 : f16", lambda: ir.FloatAttr.get(ir.F16Type.get(), 1.5), 1.5),
        ('"\\C3\\A9"', lambda: ir.StringAttr.get("é"), "é"),
        ("@a", lambda: ir.FlatSymbolRefAttr.get("a"), "a"),
        ("@a::@b", lambda: ir.SymbolRefAttr.get(["a", "b"]), ["a", "b"]),
    ],
)
def test_scalars(text, make, value):
    made, parsed = make(), parse(text)
    assert (str(made), made.value, type(made)) == (text, value, type(parsed))
    assert made == parsed


def test_others():
    assert ir.TypeAttr.get(ir.IndexType.get()).value == ir.IndexType.get()
    assert type(parse("unit")) is type(ir.UnitAttr.get())
    assert ir.StringAttr.get(b"\xff\0").value_bytes == b"\xff\0"
    assert str(ir.StringAttr.get_typed(parse_type("i8"), "a")) == '"a" : i8'
    opaque = ir.OpaqueAttr.get("ext", b"a<b>", ir.NoneType.get())
    assert (str(opaque), opaque.dialect_namespace, opaque.data) == ("#ext.a<b>", "ext", b"a<b>")
    assert str(ir.StridedLayoutAttr.get_fully_dynamic(1)) == "strided<[?], offset: ?>"
    assert (parse("strided<[4, 1], offset: 2>").strides, parse("strided<[], offset: 2>").offset) == (
        [4, 1],
        2,
    )
    assert repr(parse("1").get_named("a")) == "NamedAttribute(a=1 : i64)"


def test_containers():
    items = ir.ArrayAttr.get([parse("1")]) + [parse("2.0")]
    assert [type(each) for each in items] == [ir.IntegerAttr, ir.FloatAttr]
    entries = ir.DictAttr.get({"b": items, "a": parse("unit")})
    assert (len(entries), entries[0].name, entries["b"], "c" in entries) == (2, "a", items, False)
    for container, key, error in (items, 2, IndexError), (entries, "c", KeyError), (entries, 2, IndexError):
        with pytest.raises(error):
            container[key]


@pytest.mark.parametrize("name", ["Bool", "I8", "I16", "I32", "I64", "F32", "F64"])
def test_dense_arrays(name):
    kind = getattr(ir, f"Dense{name}ArrayAttr")
    made = kind.get([True, False] if name == "Bool" else [1, 0])
    assert (list(made), made[0], type(parse(str(made)))) == ([1, 0], 1, kind)
    assert len(kind.get([])) == 0


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8"])
@pytest.mark.parametrize("values", [[[1, 0, 1], [0, 0, 1], [1, 1, 0]], [1, 1, 1], 1])
def test_arrays_survive_a_round_trip(dtype, values):
    given = np.array(values, dtype)
    back = np.array(parse(str(ir.DenseElementsAttr.get(given, signless=False))))
    assert (back.dtype, back.shape, back.tolist()) == (given.dtype, given.shape, given.tolist())


def test_dense_elements():
    get, numbers = ir.DenseElementsAttr.get, np.array([1, 2], np.int64)
    assert str(get(numbers, type=ir.IndexType.get())) == "dense<[1, 2]> : tensor<2xindex>"
    assert str(get(numbers, shape=[2, 1])) == "dense<[[1], [2]]> : tensor<2x1xi64>"
    assert str(get(array.array("f", [2]), type=parse_type("vector<3xf32>"))).startswith("dense<2.0")
    assert get([parse("1"), parse("2")]) == get(numbers)
    assert list(parse("dense<[[1, -2], [3, 4]]> : tensor<2x2xi8>")) == [1, -2, 3, 4]
    assert parse("dense<[0.5, 2.0]> : tensor<2xf32>")[1] == 2.0
    splat = ir.DenseElementsAttr.get_splat(parse_type("tensor<2x3xi64>"), parse("5"))
    assert (splat.is_splat, len(splat), splat.get_splat_value()) == (True, 6, parse("5"))
    assert (memoryview(splat).shape, memoryview(splat).readonly) == ((2, 3), True)
    with pytest.raises(ValueError, match="."):
        get(numbers, shape=[3])


def test_resources():
    attr = ir.DenseResourceElementsAttr.get_from_buffer(
        np.array([1], np.int32), "a", parse_type("tensor<1xi32>")
    )
    module = ir.Module.create()
    module.operation.attributes["ext.data"] = attr
    assert 'a: "0x0400000001000000"' in str(module)


def test_affine_expressions():
    d0, d1, s0 = ir.AffineDimExpr.get(0), ir.AffineDimExpr.get(1), ir.AffineSymbolExpr.get(0)
    built = [d0 + 2, 2 * d0, d0 - s0, 3 - d0, d0 % 4, 4 % s0, ir.AffineExpr.get_ceil_div(d0, 2)]
    assert list(map(str, built)) == [
        *["d0 + 2", "d0 * 2", "d0 - s0", "-d0 + 3", "d0 mod 4", "4 mod s0", "d0 ceildiv 2"]
    ]
    assert ir.AffineConstantExpr(ir.AffineAddExpr(d0 + 2).rhs).value == 2
    assert (d0 + d1).shift_dims(2, 3, 1) == d0 + ir.AffineDimExpr.get(4)
    assert str(s0.shift_symbols(1, 2)) == "s2"
    assert (d0 * 2).compose(ir.AffineMap.get(2, 0, [d1])) == d1 * 2
    assert ir.AffineExpr.simplify_affine_expr(d0 + d1 - d0, 2, 0) == d1


def test_affine_maps():
    d0, s2 = ir.AffineDimExpr.get(0), ir.AffineSymbolExpr.get(2)
    turn = ir.AffineMap.get_permutation([1, 2, 0])
    assert (turn.is_permutation, turn.n_inputs, turn.results[-1]) == (True, 3, d0)
    assert str(turn.get_minor_submap(2)) == "(d0, d1, d2) -> (d2, d0)"
    assert turn.get_major_submap(1).is_projected_permutation
    assert str(ir.AffineMap.get_minor_identity(2, 1)) == "(d0, d1) -> (d1)"
    sparse = ir.AffineMap.get(1, 3, [d0 + s2])
    assert str(sparse.replace(s2, ir.AffineConstantExpr.get(4), 1, 0)) == "(d0) -> (d0 + 4)"
    [compressed] = ir.AffineMap.compress_unused_symbols([sparse], ir.Context.current)
    assert repr(compressed) == "AffineMap((d0)[s0] -> (d0 + s0))"
    assert ir.AffineMapAttr.get(turn).value == turn


def test_integer_sets():
    d0, s0 = ir.AffineDimExpr.get(0), ir.AffineSymbolExpr.get(0)
    points = ir.IntegerSet.get(1, 1, [d0 - s0, d0], [True, False])
    assert str(ir.IntegerSetAttr.get(points)) == "affine_set<(d0)[s0] : (d0 - s0 == 0, d0 >= 0)>"
    assert (points.n_equalities, points.constraints[1].expr, points.is_canonical_empty) == (1, d0, False)
    assert (
        str(points.get_replaced([d0], [ir.AffineConstantExpr.get(2)], 1, 0))
        == "(d0) : (d0 - 2 == 0, d0 >= 0)"
    )
    assert ir.IntegerSet.get_empty(1, 0).is_canonical_empty


def test_locations():
    file, span = ir.Location.file("a", line=1, col=2), ir.Location.file("b", 1, 2, 3, 4)
    assert (span.filename, span.start_col, span.end_line, file.is_a_file()) == ("b", 2, 3, True)
    named = ir.Location.name("n", file)
    assert (named.name_str, named.child_loc, named.is_a_callsite()) == ("n", file, False)
    call = ir.Location.callsite(named, [file, span])
    assert str(call) == 'loc(callsite("n"("a":1:2) at callsite("a":1:2 at "b":1:2 to 3:4)))'
    assert (call.callee, call.caller.caller) == (named, span)
    assert ir.Location.fused([file, span], parse("1")).locations == [file, span]
    assert ir.Location.from_attr(file.attr) == file


def test_attribute_builders(context):
    assert str(ir.AttrBuilder.get("I32ArrayAttr")([1], context)) == "[1 : i32]"
    ir.register_attribute_builder("TwiceAttr")(lambda value, context: parse(str(2 * value)))
    assert ir.AttrBuilder.get("TwiceAttr")(2, context).value == 4
    with pytest.raises(RuntimeError):
        ir.AttrBuilder.insert("TwiceAttr", print)
