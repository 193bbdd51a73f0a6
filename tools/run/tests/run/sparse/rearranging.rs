//! A random chain of ops that only move elements, with each tensor in a random format.

use super::formats::{contents, encoding, shuffled, tensor_type};
use super::{Case, list};
use crate::support::Random;

/// One op on `%t{at}`, up to its result type, and the shape that it gives.
fn step(random: &mut Random, at: usize, shape: &[usize], ty: &str) -> (String, Vec<usize>) {
    let (mut new, dim, source) = (shape.to_vec(), random.below(shape.len()), format!("%t{at}"));
    let groups = |pair: usize, rank: usize| {
        let group =
            |it: usize| if it == pair { format!("[{it}, {}]", it + 1) } else { format!("[{it}]") };
        list((0..rank).filter(|it| *it != pair + 1).map(group))
    };
    let op = match random.below(6) {
        0 if dim + 1 < shape.len() => {
            new[dim] *= new.remove(dim + 1);
            format!("tensor.collapse_shape {source} [{}] : {ty} into", groups(dim, shape.len()))
        }
        1 if shape.len() < 4 => {
            let factor = [3, 2, 1].into_iter().find(|it| shape[dim].is_multiple_of(*it)).unwrap();
            new.splice(dim..=dim, [shape[dim] / factor, factor]);
            let groups = groups(dim, new.len());
            format!(
                "tensor.expand_shape {source} [{groups}] output_shape [{}] : {ty} into",
                list(&new)
            )
        }
        2 => {
            let [low, high] =
                [(); 2].map(|()| Vec::from_iter(shape.iter().map(|_| random.below(2))));
            (0..shape.len()).for_each(|dim| new[dim] += low[dim] + high[dim]);
            format!(
                "tensor.pad {source} low[{}] high[{}] {{ ^bb0({}): tensor.yield %zero : i32 }} : {ty} to",
                list(low),
                list(high),
                list((0..shape.len()).map(|dim| format!("%i{dim}: index")))
            )
        }
        3 => {
            let offsets = Vec::from_iter(shape.iter().map(|size| random.below(size.div_ceil(2))));
            let strides = Vec::from_iter(shape.iter().map(|_| 1 + random.below(2)));
            (0..shape.len())
                .for_each(|dim| new[dim] = (shape[dim] - offsets[dim]).div_ceil(strides[dim]));
            let [offsets, sizes, strides] = [&offsets, &new, &strides].map(list);
            format!("tensor.extract_slice {source}[{offsets}] [{sizes}] [{strides}] : {ty} to")
        }
        4 => {
            new[dim] *= 2;
            format!("tensor.concat dim({dim}) {source}, {source} : ({ty}, {ty}) ->")
        }
        _ => {
            new = shuffled(random, shape.len()).into_iter().map(|dim| shape[dim]).collect();
            format!("tensor.reshape {source}(%shape{at}) : ({ty}, tensor<{}xindex>) ->", new.len())
        }
    };
    (op, new)
}

pub fn case(random: &mut Random) -> Case {
    let mut shape = Vec::from_iter((0..1 + random.below(3)).map(|_| 1 + random.below(4)));
    let (arguments, input) =
        (vec![contents(random, &shape, "i32")], tensor_type(&shape, false, "i32", ""));
    let (mut text, mut last, count) = (String::new(), input.clone(), 1 + random.below(3));
    for at in 0..count {
        let ty = tensor_type(&shape, false, "i32", &encoding(random, &shape));
        text += &format!("%t{at} = sparse_tensor.convert %r{at} : {last} to {ty}\n");
        let op;
        (op, shape) = step(random, at, &shape, &ty);
        // MLIR has a slice keep its source's encoding, whose blocks must then fit.
        let kept = ty.find('«').map_or("", |start| &ty[start..ty.len() - 1]);
        let encoding =
            if op.contains("extract_slice") { kept.into() } else { encoding(random, &shape) };
        if encoding.contains("floordiv") && op.contains("extract_slice") {
            return case(random);
        }
        last = tensor_type(&shape, false, "i32", &encoding);
        let sizes = format!("dense<[{}]> : tensor<{}xindex>", list(&shape), shape.len());
        text += &format!("%shape{at} = arith.constant {sizes}\n%r{} = {op} {last}\n", at + 1);
    }
    let output = tensor_type(&shape, false, "i32", "");
    let text = format!(
        "func.func @main(%r0: {input}) -> {output} {{
           %zero = arith.constant 0 : i32\n{text}
           %out = sparse_tensor.convert %r{count} : {last} to {output}
           return %out : {output}
         }}"
    );
    Case { text, arguments }
}
