//! The ops of `linalg`, and elementwise ones.

use super::arrays::places;
use super::generator::{Generator, State, Tensor, list, typed_list};

/// A constant, plus a multiple of each of some loops.
#[derive(Clone)]
struct Subscript(i64, Vec<(usize, i64)>);

impl Subscript {
    fn plain(at: usize) -> Self {
        Self(0, vec![(at, 1)])
    }

    fn at(&self, point: &[usize]) -> usize {
        self.1.iter().fold(self.0, |sum, (at, factor)| sum + point[*at] as i64 * factor) as usize
    }

    fn text(&self) -> String {
        self.1
            .iter()
            .fold(self.0.to_string(), |sum, (at, factor)| format!("{sum} + d{at} * {factor}"))
    }
}

type Map = Vec<Subscript>;

fn plain(loops: &[usize]) -> Map {
    loops.iter().copied().map(Subscript::plain).collect()
}

#[derive(Clone)]
enum Expression {
    Operand(usize),
    Counter(usize),
    /// A scalar from outside.
    Captured(usize),
    /// An element of a tensor of rank 1 from outside, at a counter modulo its size.
    Gathered(Tensor, usize),
    Binary(&'static str, Box<[Expression; 2]>),
}

use Expression::Operand;

fn binary(name: &'static str, a: Expression, b: Expression) -> Expression {
    Expression::Binary(name, Box::new([a, b]))
}

impl Expression {
    fn at(&self, elements: &[i32], point: &[usize], state: &State) -> i32 {
        match self {
            Operand(at) => elements[*at],
            Self::Counter(at) => point[*at] as i32,
            Self::Captured(id) => state[*id].data[0],
            Self::Gathered(table, at) => state[table.id].data[point[*at] % table.shape[0]],
            Self::Binary(name, both) => {
                let [a, b] = both.each_ref().map(|it| it.at(elements, point, state));
                match *name {
                    "addi" => a.wrapping_add(b),
                    "subi" => a.wrapping_sub(b),
                    "muli" => a.wrapping_mul(b),
                    "xori" => a ^ b,
                    _ => a.max(b),
                }
            }
        }
    }

    /// Adds its ops to `body`, and returns the name of its value.
    fn write(&self, body: &mut String) -> String {
        let op = match self {
            Operand(at) => return format!("%e{at}"),
            Self::Captured(id) => return format!("%v{id}"),
            Self::Counter(at) | Self::Gathered(_, at) => {
                let name = format!("%i{}", body.len());
                *body += &format!("  {name} = linalg.index {at} : index\n");
                if let Self::Gathered(table, _) = self {
                    *body += &format!(
                        "  {name}m = affine.apply affine_map<(i) -> (i mod {})>({name})\n",
                        table.shape[0]
                    );
                    format!("tensor.extract {}[{name}m] : {}", table.name(), table.ty())
                } else {
                    format!("arith.index_cast {name} : index to i32")
                }
            }
            Self::Binary(name, both) => {
                format!("arith.{name} {}, {} : i32", both[0].write(body), both[1].write(body))
            }
        };
        let name = format!("%t{}", body.len());
        *body += &format!("  {name} = {op}\n");
        name
    }
}

/// A structured op: the sizes of its loops, its inputs and then outputs, and what each output gets.
struct Nest {
    sizes: Vec<usize>,
    operands: Vec<(Tensor, Map)>,
    yielded: Vec<Expression>,
}

impl Nest {
    fn input_count(&self) -> usize {
        self.operands.len() - self.yielded.len()
    }

    /// `ins(..) outs(..)`, and the types of the results.
    fn operand_text(&self) -> (String, String) {
        let tensors: Vec<_> = self.operands.iter().map(|operand| operand.0.clone()).collect();
        let (inputs, outputs) = tensors.split_at(self.input_count());
        let inputs =
            if inputs.is_empty() { String::new() } else { format!("ins({})", typed_list(inputs)) };
        (format!("{inputs} outs({})", typed_list(outputs)), list(outputs.iter().map(Tensor::ty)))
    }

    /// The arguments of the body, and its ops.
    fn body_text(&self) -> (String, String) {
        let mut body = String::new();
        let values = list(self.yielded.iter().map(|it| it.write(&mut body)));
        let arguments = list((0..self.operands.len()).map(|at| format!("%e{at}: i32")));
        (
            arguments,
            format!(
                "{body}  linalg.yield {values} : {}\n",
                list(self.yielded.iter().map(|_| "i32"))
            ),
        )
    }

    fn evaluate(&self, results: &[Tensor], state: &mut State) {
        let mut arrays: Vec<_> =
            self.operands.iter().map(|operand| state[operand.0.id].clone()).collect();
        for point in places(&self.sizes) {
            let place =
                |at: usize| Vec::from_iter(self.operands[at].1.iter().map(|it| it.at(&point)));
            let elements: Vec<_> = (0..arrays.len()).map(|at| arrays[at].get(&place(at))).collect();
            for (at, expression) in (self.input_count()..).zip(&self.yielded) {
                arrays[at].set(&place(at), expression.at(&elements, &point, state));
            }
        }
        for (result, array) in results.iter().zip(arrays.split_off(self.input_count())) {
            state[result.id] = array;
        }
    }
}

/// Sums of products: the name and attributes, and the subscripts of each operand, a digit for each loop.
/// In `0+1`, the first loop has a stride of 2 if the attributes say so.
const PRODUCTS: &[(&str, [&str; 3])] = &[
    ("matmul", ["0 2", "2 1", "0 1"]),
    ("batch_matmul", ["0 1 3", "0 3 2", "0 1 2"]),
    ("matvec", ["0 1", "1", "0"]),
    ("vecmat", ["1", "1 0", "0"]),
    ("dot", ["0", "0", ""]),
    ("conv_1d", ["0+1", "1", "0"]),
    ("conv_2d", ["0+2 1+3", "2 3", "0 1"]),
    ("depthwise_conv_1d_nwc_wc {strides = dense<2> : tensor<1xi64>}", ["0 1+3 2", "3 2", "0 1 2"]),
];

impl Generator {
    fn expression(&mut self, operands: usize, loops: usize, depth: usize) -> Expression {
        let tables: Vec<_> =
            self.pool.iter().filter(|it| it.shape.len() == 1 && it.shape[0] > 0).cloned().collect();
        match self.random.below(if depth == 0 { 10 } else { 24 }) {
            0 | 1 if loops > 0 => Expression::Counter(self.random.below(loops)),
            2 if loops > 0 && !tables.is_empty() => Expression::Gathered(
                tables[self.random.below(tables.len())].clone(),
                self.random.below(loops),
            ),
            3 => Expression::Captured(self.scalar()),
            0..10 if operands > 0 => Operand(self.random.below(operands)),
            0..10 => Expression::Captured(self.scalar()),
            _ => {
                let [a, b] = [0, 1].map(|_| self.expression(operands, loops, depth - 1));
                binary(self.random.pick(&["addi", "subi", "muli", "xori", "maxsi"]), a, b)
            }
        }
    }

    /// A tensor that is just large enough for a map.
    fn operand(&mut self, map: Map, sizes: &[usize]) -> (Tensor, Map) {
        let size = |subscript: &Subscript| match subscript {
            Subscript(0, terms) if terms.len() == 1 && terms[0].1 == 1 => sizes[terms[0].0],
            Subscript(constant, terms) => {
                terms.iter().fold(*constant as usize + 1, |size, (at, factor)| {
                    size + sizes[*at].saturating_sub(1) * *factor.max(&0) as usize
                })
            }
        };
        (self.with_shape(&Vec::from_iter(map.iter().map(size))), map)
    }

    fn finish(&mut self, nest: Nest, op: String) {
        let outputs = &nest.operands[nest.input_count()..];
        let results: Vec<_> =
            outputs.iter().map(|(it, _)| self.new_tensor(&it.shape, &it.is_dynamic)).collect();
        self.line(format!("{} = {op}", list(results.iter().map(Tensor::name))));
        self.pool.extend(results.clone());
        self.steps.push(Box::new(move |state| nest.evaluate(&results, state)));
    }

    fn finish_generic(&mut self, nest: Nest, is_reduction: &[bool]) {
        let dims = list((0..nest.sizes.len()).map(|at| format!("d{at}")));
        let maps = nest.operands.iter().map(|(_, map)| {
            format!("affine_map<({dims}) -> ({})>", list(map.iter().map(Subscript::text)))
        });
        let kinds =
            is_reduction.iter().map(|it| if *it { "\"reduction\"" } else { "\"parallel\"" });
        let ((operands, types), (arguments, body)) = (nest.operand_text(), nest.body_text());
        let op = format!(
            "linalg.generic {{indexing_maps = [{}], iterator_types = [{}]}} {operands} {{\n^bb0({arguments}):\n{body}}} -> ({types})",
            list(maps),
            list(kinds)
        );
        self.finish(nest, op);
    }

    /// An input's map: some of the loops in any order, and at times a subscript that is not plain.
    fn input_map(&mut self, sizes: &[usize]) -> Map {
        let mut map = plain(&self.shuffled(sizes.len()));
        map.retain(|_| !self.chance(4));
        if self.chance(4) && !sizes.is_empty() && !sizes.contains(&0) && map.len() < 4 {
            let [a, b] = [0, 1].map(|_| self.random.below(sizes.len()));
            let odd = match self.random.below(5) {
                0 => Subscript(self.random.below(2) as i64, Vec::new()),
                1 => Subscript(sizes[a] as i64 - 1, vec![(a, -1)]),
                2 => Subscript(self.random.below(2) as i64, vec![(a, 2), (b, 1)]),
                3 => Subscript(1, vec![(a, 1)]),
                _ => Subscript::plain(a),
            };
            map.insert(self.random.below(map.len() + 1), odd);
        }
        map
    }

    pub fn generic(&mut self) {
        let first = self.recent();
        let mut all = first.shape.clone();
        if all.len() < 3 && self.chance(3) {
            all.push(self.size());
        }
        let order =
            if self.chance(2) { self.shuffled(all.len()) } else { Vec::from_iter(0..all.len()) };
        let mut sizes = all.clone();
        order.iter().zip(all).for_each(|(at, size)| sizes[*at] = size);
        let rank = first.shape.len();
        let reduces = self.chance(3);
        let is_reduction: Vec<_> = (0..sizes.len())
            .map(|at| reduces && order[..rank].contains(&at) && self.chance(2))
            .collect();

        let mut operands = vec![(first, plain(&order[..rank]))];
        for _ in 0..self.random.below(3) {
            let map = self.input_map(&sizes);
            operands.push(self.operand(map, &sizes));
        }
        let (inputs, mut yielded) = (operands.len(), Vec::new());
        for _ in 0..self.random.pick(&[1, 1, 1, 2]) {
            let mut loops = if self.chance(2) { self.shuffled(sizes.len()) } else { order.clone() };
            loops.retain(|at| !is_reduction[*at]);
            let term = self.expression(inputs, sizes.len(), 2);
            let reads = is_reduction.contains(&true) || self.chance(3);
            yielded.push(match reads {
                true => binary(
                    self.random.pick(&["addi", "xori", "maxsi"]),
                    Operand(operands.len()),
                    term,
                ),
                false => term,
            });
            operands.push(match reads || self.chance(2) {
                true => self.operand(plain(&loops), &sizes),
                false => {
                    (self.empty(&Vec::from_iter(loops.iter().map(|at| sizes[*at]))), plain(&loops))
                }
            });
        }
        self.finish_generic(Nest { sizes, operands, yielded }, &is_reduction);
    }

    /// Makes a tensor from `old`, with that as its destination.
    pub fn update(&mut self, old: Tensor) {
        let (sizes, map) = (old.shape.clone(), self.input_map(&old.shape));
        let operands =
            vec![self.operand(map, &sizes), (old, plain(&Vec::from_iter(0..sizes.len())))];
        let yielded = vec![binary("addi", Operand(1), self.expression(2, sizes.len(), 1))];
        let is_reduction = vec![false; sizes.len()];
        self.finish_generic(Nest { sizes, operands, yielded }, &is_reduction);
    }

    fn product(&mut self, first: &Tensor) {
        let (name, spelled) = self.random.pick(PRODUCTS);
        let stride = if name.contains("strides") { 2 } else { 1 };
        let subscript = |word: &str| match word.split_once('+') {
            Some((a, b)) => {
                Subscript(0, vec![(a.parse().unwrap(), stride), (b.parse().unwrap(), 1)])
            }
            None => Subscript::plain(word.parse().unwrap()),
        };
        let maps = spelled.map(|words| Vec::from_iter(words.split_whitespace().map(subscript)));
        let count =
            maps.iter().flatten().flat_map(|it| &it.1).map(|term| term.0 + 1).max().unwrap();
        let mut sizes: Vec<_> = (0..count).map(|_| self.size().max(1)).collect();
        if let Some(map) = maps
            .iter()
            .find(|map| map.len() == first.shape.len() && map.iter().all(|it| it.1.len() == 1))
        {
            let least = usize::from(name.contains("conv"));
            map.iter()
                .zip(&first.shape)
                .for_each(|(subscript, size)| sizes[subscript.1[0].0] = *size.max(&least));
        }
        let operands = maps.map(|map| self.operand(map, &sizes)).into();
        let nest = Nest {
            sizes,
            operands,
            yielded: vec![binary("addi", Operand(2), binary("muli", Operand(0), Operand(1)))],
        };
        let (operands, ty) = nest.operand_text();
        self.finish(nest, format!("linalg.{name} {operands} -> {ty}"));
    }

    pub fn named(&mut self) {
        let first = self.recent();
        let (mut sizes, all) = (first.shape.clone(), Vec::from_iter(0..first.shape.len()));
        let choice = self.random.below(9);
        if choice < 3 || all.is_empty() {
            return self.product(&first);
        }
        let (mut operands, mut output) = (vec![(first.clone(), plain(&all))], all.clone());
        let (name, arith) = self.random.pick(&[
            ("add", "addi"),
            ("sub", "subi"),
            ("mul", "muli"),
            ("max", "maxsi"),
        ]);
        let dim = self.random.below(all.len());
        let (spelling, yielded) = match choice {
            3 => ("linalg.copy OPERANDS -> TYPE".into(), Operand(0)),
            4 => {
                output = self.shuffled(all.len());
                (format!("linalg.transpose OPERANDS permutation = {output:?}"), Operand(0))
            }
            5 if all.len() < 4 => {
                output.insert(dim, sizes.len());
                sizes.push(self.size());
                (format!("linalg.broadcast OPERANDS dimensions = [{dim}]"), Operand(0))
            }
            5 | 6 => {
                output.remove(dim);
                (
                    format!("linalg.reduce {{ arith.addi }} OPERANDS dimensions = [{dim}]"),
                    binary("addi", Operand(0), Operand(1)),
                )
            }
            _ => {
                let second = self.like(&first);
                let spelling = match choice {
                    7 => format!("linalg.{name} OPERANDS -> TYPE"),
                    _ => format!("arith.{arith} {}, {}", first.name(), second.typed()),
                };
                operands.push((second, plain(&all)));
                (spelling, binary(arith, Operand(0), Operand(1)))
            }
        };
        let shape: Vec<_> = output.iter().map(|at| sizes[*at]).collect();
        let mut destination = match choice {
            8 => first.clone(),
            _ if output.len() < all.len() || self.chance(2) => self.with_shape(&shape),
            _ => self.empty(&shape),
        };
        // Some of these ops want their operands to leave the same sizes open.
        if matches!(choice, 4..7) {
            let is_dynamic: Vec<_> =
                output.iter().map(|at| first.is_dynamic.get(*at) == Some(&true)).collect();
            let known = self.pool.len();
            destination = self.cast(destination, &is_dynamic);
            self.pool.truncate(known);
        }
        operands.push((destination, plain(&output)));
        let nest = Nest { sizes, operands, yielded: vec![yielded] };
        let (operands, ty) = nest.operand_text();
        self.finish(nest, spelling.replace("OPERANDS", &operands).replace("TYPE", &ty));
    }
}
