//! Random types and contents for tensors.

use isogloss_run::{Buffer, Datum};

use super::list;
use crate::support::Random;

pub fn shuffled(random: &mut Random, count: usize) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    (1..count).for_each(|at| order.swap(at, random.below(at + 1)));
    order
}

/// What follows the element type, which is nothing for a quarter of all tensors.
pub fn encoding(random: &mut Random, shape: &[usize]) -> String {
    if shape.is_empty() || random.below(4) == 0 {
        return String::new();
    }
    let mut exprs = Vec::from_iter(shuffled(random, shape.len()).iter().map(|it| format!("d{it}")));
    if let Some(dim) = shape.iter().position(|size| size % 2 == 0).filter(|_| random.below(6) == 0)
    {
        let name = format!("d{dim}");
        exprs.iter_mut().filter(|it| **it == name).for_each(|it| *it += " floordiv 2");
        exprs.push(name + " mod 2");
    }
    let plain = ["dense", "compressed", "compressed", "loose_compressed", "compressed(nonordered)"];
    let mut levels = Vec::from_iter(exprs.iter().map(|_| random.pick(&plain)));
    if levels.len() > 1 && random.below(4) == 0 {
        let (first, last) = (random.below(levels.len() - 1), levels.len() - 1);
        levels[first] = "compressed(nonunique)";
        levels[first + 1..].fill("singleton(nonunique)");
        levels[last] = "singleton";
    }
    let [position, coordinate] = [(); 2].map(|()| random.pick(&[0, 0, 16, 32]));
    format!(
        "«, #sparse_tensor.encoding<{{map = ({}) -> ({}), posWidth = {position}, crdWidth = {}}}>»",
        list((0..shape.len()).map(|dim| format!("d{dim}"))),
        list(exprs.iter().zip(levels).map(|(expr, level)| format!("{expr} : {level}"))),
        coordinate / 2
    )
}

pub fn tensor_type(shape: &[usize], is_dynamic: bool, element: &str, encoding: &str) -> String {
    let sizes = shape.iter().map(|size| if is_dynamic { "?x".into() } else { format!("{size}x") });
    format!("tensor<{}{element}{encoding}>", String::from_iter(sizes))
}

/// Small whole numbers, so that no order of a sum is wrong. Some share of them is zero.
pub fn contents(random: &mut Random, shape: &[usize], element: &str) -> Datum {
    let (zeros_in_ten, count) = (random.pick(&[2, 5, 5, 8, 10]), shape.iter().product());
    let mut number =
        |_| if random.below(10) < zeros_in_ten { 0 } else { random.below(7) as i32 - 3 };
    let (numbers, shape) =
        ((0..count).map(&mut number), Vec::from_iter(shape.iter().map(|it| *it as i64)));
    let buffer = match element {
        "i32" => Buffer::new(&shape, &Vec::from_iter(numbers)),
        _ => Buffer::new(&shape, &Vec::from_iter(numbers.map(f64::from))),
    };
    buffer.unwrap().into()
}
