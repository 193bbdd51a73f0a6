//! A random `linalg.generic`, with its operands in random formats.

use super::formats::{contents, encoding, shuffled, tensor_type};
use super::{Case, list};
use crate::support::Random;

/// Some of the loops, in any order, with the size of each.
fn projection(random: &mut Random, sizes: &[usize], least: usize) -> Vec<(String, usize)> {
    let rank = sizes.len() - random.below(2) * random.below(sizes.len() + 1 - least);
    let loops = shuffled(random, sizes.len()).into_iter().take(rank);
    loops.map(|at| (format!("d{at}"), sizes[at])).collect()
}

/// Those of an input, which may also have a diagonal, a window or a fixed place.
fn subscripts(random: &mut Random, sizes: &[usize]) -> Vec<(String, usize)> {
    let mut all = projection(random, sizes, 1);
    let (at, other) = (random.below(all.len()), random.below(sizes.len()));
    match random.below(12) {
        0 => all.push(all[at].clone()),
        1 => all[at] = (format!("{} + d{other}", all[at].0), all[at].1 + sizes[other]),
        2 => all.insert(at, ("1".into(), 3)),
        _ => {}
    }
    all
}

/// Writes the ops of an expression in `leaves`, and gives its value.
fn expression(
    random: &mut Random,
    depth: usize,
    leaves: &[String],
    ty: &str,
    text: &mut String,
) -> String {
    if depth == 0 || random.below(6) == 0 {
        return leaves[random.below(leaves.len())].clone();
    }
    let [x, y] = [(); 2].map(|()| expression(random, depth - 1, leaves, ty, text));
    let (name, number) = (format!("%e{}", text.len()), random.below(3));
    *text += &match (ty, random.below(8)) {
        ("i32", 0) => {
            format!("{name}c = arith.constant {number} : i32\n{name} = arith.shli {x}, {name}c")
        }
        ("i32", 1) => format!(
            "{name}i = linalg.index 0 : index\n{name}c = arith.index_cast {name}i : index to i32
             {name} = arith.{} {x}, {name}c",
            random.pick(&["muli", "addi"])
        ),
        ("i32", 2) => format!(
            "{name}c = arith.cmpi slt, {x}, {y} : i32\n{name} = arith.select {name}c, {x}, {y}"
        ),
        ("i32", _) => {
            let op = random.pick(&["addi", "subi", "muli", "muli", "andi", "ori", "xori", "maxsi"]);
            format!("{name} = arith.{op} {x}, {y}")
        }
        (_, 0) => {
            format!("{name} = {} {x}", random.pick(&["arith.negf", "math.absf", "math.ceil"]))
        }
        (_, 1) => format!("{name}c = arith.constant 0.5 : f64\n{name} = arith.divf {x}, {name}c"),
        (_, 2) => format!("{name} = math.fma {x}, {y}, {}", leaves[0]),
        _ => format!(
            "{name} = arith.{} {x}, {y}",
            random.pick(&["addf", "subf", "mulf", "mulf", "minimumf"])
        ),
    };
    *text += &format!(" : {ty}\n");
    name
}

pub fn case(random: &mut Random) -> Case {
    let sizes =
        Vec::from_iter((0..1 + random.below(3)).map(|_| random.pick(&[1, 2, 3, 4, 4, 5, 6])));
    let (element, is_dynamic) = (random.pick(&["i32", "i32", "f64"]), random.below(3) == 0);
    let mut operands = Vec::from_iter((0..random.below(3)).map(|_| subscripts(random, &sizes)));
    // One operand gives every loop its size.
    operands.push(projection(random, &sizes, sizes.len()));
    operands.push(projection(random, &sizes, 0));
    let output = operands.len() - 1;

    let (mut text, mut parameters, mut arguments) = (String::new(), Vec::new(), Vec::new());
    let (mut types, mut plain, mut starts_empty) = (Vec::new(), String::new(), false);
    for (at, operand) in operands.iter().enumerate() {
        let shape = Vec::from_iter(operand.iter().map(|(_, size)| *size));
        let encoding = encoding(random, &shape);
        let ty = tensor_type(&shape, is_dynamic, element, &encoding);
        plain = tensor_type(&shape, is_dynamic, element, "");
        parameters.push(format!("%dense{at}: {plain}"));
        arguments.push(contents(random, &shape, element));
        text += &format!("%t{at} = sparse_tensor.convert %dense{at} : {plain} to {ty}\n");
        starts_empty = at == output && !is_dynamic && !encoding.is_empty() && random.below(2) == 0;
        types.push(ty);
    }
    let (ty, mut init) = (&types[output], format!("%t{output}"));
    if starts_empty {
        // An empty sparse tensor is all zeros. The dense version must be told so.
        let zero = if element == "i32" { "0" } else { "0.0" };
        let ty = ty.replace(['«', '»'], "");
        text += &format!(
            "«%init = tensor.empty() : {ty} //»%init = arith.constant dense<{zero}> : {plain}\n"
        );
        init = "%init".into();
    }

    let is_reduction = operands[output].len() < sizes.len();
    let reads_output = !is_reduction && random.below(3) == 0;
    let leaves =
        Vec::from_iter((0..output + usize::from(reads_output)).map(|at| format!("%x{at}")));
    let mut body = String::new();
    let mut value = expression(random, 3, &leaves, element, &mut body);
    if is_reduction || random.below(4) == 0 {
        let op = match element {
            "i32" => random.pick(&["addi", "addi", "addi", "subi", "muli", "ori", "andi", "minsi"]),
            _ => random.pick(&["addf", "addf", "subf", "maximumf"]),
        };
        body += &format!("%next = arith.{op} %x{output}, {value} : {element}\n");
        value = "%next".into();
    }
    let dims = Vec::from_iter((0..sizes.len()).map(|at| format!("d{at}")));
    let map = |operand: &Vec<(String, usize)>| {
        format!("affine_map<({}) -> ({})>", list(&dims), list(operand.iter().map(|it| &it.0)))
    };
    let kind = |dim: &String| match operands[output].iter().any(|it| it.0 == *dim) {
        true => "\"parallel\"",
        false => "\"reduction\"",
    };
    let text = format!(
        "func.func @main({}) -> {plain} {{\n{text}
           %result = linalg.generic {{indexing_maps = [{}], iterator_types = [{}]}}
             ins({} : {}) outs({init} : {ty}) {{
           ^bb0({}):\n{body} linalg.yield {value} : {element}
           }} -> {ty}
           %out = sparse_tensor.convert %result : {ty} to {plain}
           return %out : {plain}
         }}",
        list(parameters),
        list(operands.iter().map(map)),
        list(dims.iter().map(kind)),
        list((0..output).map(|at| format!("%t{at}"))),
        list(&types[..output]),
        list((0..=output).map(|at| format!("%x{at}: {element}"))),
    );
    Case { text, arguments }
}
