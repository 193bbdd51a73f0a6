//! Writes a program, and beside it the steps that evaluate it.

use std::fmt::Display;

use isogloss_run::Datum;

use super::arrays::Array;
use crate::support::Random;

/// The contents of each value, by its number. A scalar has rank 0.
pub type State = Vec<Array>;
pub type Step = Box<dyn Fn(&mut State)>;

#[derive(Clone)]
pub struct Tensor {
    pub id: usize,
    pub shape: Vec<usize>,
    /// Which sizes its type leaves open.
    pub is_dynamic: Vec<bool>,
}

impl Tensor {
    pub fn ty(&self) -> String {
        let size = |(size, is_dynamic): (&usize, &bool)| {
            if *is_dynamic { "?x".into() } else { format!("{size}x") }
        };
        format!(
            "tensor<{}i32>",
            String::from_iter(self.shape.iter().zip(&self.is_dynamic).map(size))
        )
    }

    pub fn name(&self) -> String {
        format!("%v{}", self.id)
    }

    pub fn typed(&self) -> String {
        format!("{} : {}", self.name(), self.ty())
    }
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// The names of some tensors, and then their types.
pub fn typed_list(tensors: &[Tensor]) -> String {
    format!("{} : {}", list(tensors.iter().map(Tensor::name)), list(tensors.iter().map(Tensor::ty)))
}

pub struct Generator {
    pub random: Random,
    /// The body of the function at hand, and the functions that are done.
    pub text: String,
    pub functions: String,
    pub steps: Vec<Step>,
    /// The tensors that may be used here.
    pub pool: Vec<Tensor>,
    /// The counters of the loops around, each with the number of its rounds.
    pub counters: Vec<(usize, usize)>,
    /// Only `@main` gets more arguments on demand.
    pub is_in_main: bool,
    pub depth: usize,
    arguments: Vec<(String, Datum)>,
    state: State,
}

impl Generator {
    /// The text, the arguments of its `@main`, and the results that must have.
    pub fn program(random: Random) -> (String, Vec<Datum>, Vec<Datum>) {
        let (text, functions, steps, pool, counters, arguments, state) = Default::default();
        let mut g = Self {
            random,
            text,
            functions,
            steps,
            pool,
            counters,
            is_in_main: true,
            depth: 0,
            arguments,
            state,
        };
        let count = 2 + g.random.below(6);
        g.statements(count);
        let mut results = vec![g.recent()];
        for _ in 0..g.random.below(3) {
            results.push(g.pool[g.random.below(g.pool.len())].clone());
        }
        g.steps.iter().for_each(|step| step(&mut g.state));
        let (parameters, arguments): (Vec<_>, _) = g.arguments.into_iter().unzip();
        let text = format!(
            "{}func.func @main({}) -> ({}) {{\n{}return {}\n}}",
            g.functions,
            list(parameters),
            list(results.iter().map(Tensor::ty)),
            g.text,
            typed_list(&results)
        );
        (text, arguments, results.iter().map(|result| g.state[result.id].to_datum()).collect())
    }

    pub fn statements(&mut self, count: usize) {
        for _ in 0..count {
            match self.random.below(if self.depth < 2 { 21 } else { 18 }) {
                0..5 => self.generic(),
                5..9 => self.named(),
                9 | 10 => self.reshape(),
                11 => self.extract_slice(),
                12 | 13 => self.insert_slice(),
                14 => self.pad(),
                15 => self.element(),
                16 => self.concat(),
                17 => self.pack(),
                18 => self.repetition(),
                19 => self.conditional(),
                _ => self.call(),
            }
        }
    }

    pub fn chance(&mut self, one_in: usize) -> bool {
        self.random.below(one_in) == 0
    }

    pub fn size(&mut self) -> usize {
        if self.chance(40) { 0 } else { self.random.pick(&[1, 1, 2, 3, 4, 4, 5, 6]) }
    }

    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..count);
        (0..count).for_each(|at| order.swap(at, self.random.below(at + 1)));
        order
    }

    pub fn line(&mut self, line: String) {
        self.text += &(line + "\n");
    }

    pub fn new_id(&mut self) -> usize {
        self.state.push(Array::default());
        self.state.len() - 1
    }

    pub fn new_tensor(&mut self, shape: &[usize], is_dynamic: &[bool]) -> Tensor {
        Tensor { id: self.new_id(), shape: shape.to_vec(), is_dynamic: is_dynamic.to_vec() }
    }

    pub fn any_type(&mut self, shape: &[usize]) -> Tensor {
        let is_dynamic: Vec<_> = shape.iter().map(|_| self.chance(4)).collect();
        self.new_tensor(shape, &is_dynamic)
    }

    /// Writes the op that makes `tensor`, which then may be used.
    pub fn define(
        &mut self,
        tensor: Tensor,
        op: String,
        value: impl Fn(&State) -> Array + 'static,
    ) -> Tensor {
        self.line(format!("{} = {op}", tensor.name()));
        self.steps.push(Box::new(move |state| state[tensor.id] = value(state)));
        self.pool.push(tensor.clone());
        tensor
    }

    /// A value of type `ty` that is `number`. The passes may or may not be able to see that.
    pub fn number(&mut self, number: i32, ty: &str) -> usize {
        let id = self.new_id();
        self.state[id] = Array::scalar(number);
        if self.is_in_main && self.chance(2) {
            self.arguments.push((format!("%v{id}: {ty}"), number.into()));
        } else {
            self.line(format!("%v{id} = arith.constant {number} : {ty}"));
        }
        id
    }

    pub fn scalar(&mut self) -> usize {
        let number = self.random.below(9) as i32 - 2;
        self.number(number, "i32")
    }

    pub fn index(&mut self, number: usize, is_dynamic: bool) -> String {
        if is_dynamic {
            format!("%v{}", self.number(number as i32, "index"))
        } else {
            number.to_string()
        }
    }

    fn dynamic_sizes(&mut self, tensor: &Tensor) -> String {
        let dims = (0..tensor.shape.len()).filter(|dim| tensor.is_dynamic[*dim]);
        list(dims.map(|dim| self.index(tensor.shape[dim], true)))
    }

    /// It must be wholly overwritten before it is read.
    pub fn empty(&mut self, shape: &[usize]) -> Tensor {
        let tensor = self.any_type(shape);
        let sizes = self.dynamic_sizes(&tensor);
        self.line(format!("{} = tensor.empty({sizes}) : {}", tensor.name(), tensor.ty()));
        self.state[tensor.id] = Array::from_fn(shape, |_| i32::MIN);
        tensor
    }

    fn fresh(&mut self, shape: &[usize]) -> Tensor {
        let array = Array::from_fn(shape, |_| self.random.below(41) as i32 - 20);
        match self.random.below(6) {
            0..3 if self.is_in_main => {
                let tensor = self.any_type(shape);
                self.arguments.push((tensor.typed(), array.to_datum()));
                self.state[tensor.id] = array;
                self.pool.push(tensor.clone());
                tensor
            }
            0 | 1 | 3 if !array.data.is_empty() => {
                let tensor = self.new_tensor(shape, &vec![false; shape.len()]);
                let literal = if shape.is_empty() {
                    array.data[0].to_string()
                } else {
                    array.to_datum().to_string()
                };
                let op = format!("arith.constant dense<{literal}> : {}", tensor.ty());
                self.define(tensor, op, move |_| array.clone())
            }
            4 => {
                let (tensor, shape) = (self.any_type(shape), shape.to_vec());
                let (sizes, id) = (self.dynamic_sizes(&tensor), tensor.id);
                let counters = list((0..shape.len()).map(|dim| format!("%g{id}_{dim}: index")));
                let last = match shape.len() {
                    0 => "arith.constant 0 : i32".into(),
                    rank => format!("arith.index_cast %g{id}_{} : index to i32", rank - 1),
                };
                let op = format!(
                    "tensor.generate {sizes} {{ ^bb0({counters}): %g{id} = {last} tensor.yield %g{id} : i32 }} : {}",
                    tensor.ty()
                );
                self.define(tensor, op, move |_| {
                    Array::from_fn(&shape, |place| *place.last().unwrap_or(&0) as i32)
                })
            }
            _ => {
                let (empty, scalar, shape) = (self.empty(shape), self.scalar(), shape.to_vec());
                let op = format!(
                    "linalg.fill ins(%v{scalar} : i32) outs({}) -> {}",
                    empty.typed(),
                    empty.ty()
                );
                let tensor = self.new_tensor(&shape, &empty.is_dynamic);
                self.define(tensor, op, move |state| {
                    Array::from_fn(&shape, |_| state[scalar].data[0])
                })
            }
        }
    }

    /// Most often the last one made, so that ops form chains.
    pub fn recent(&mut self) -> Tensor {
        if self.pool.is_empty() {
            let shape: Vec<_> = (0..self.random.below(4)).map(|_| self.size()).collect();
            return self.fresh(&shape);
        }
        let back = if self.chance(3) { self.random.below(self.pool.len()) } else { 0 };
        self.pool[self.pool.len() - 1 - back].clone()
    }

    pub fn with_shape(&mut self, shape: &[usize]) -> Tensor {
        let fitting: Vec<_> = self.pool.iter().filter(|it| it.shape == shape).cloned().collect();
        if fitting.is_empty() || self.chance(5) {
            return self.fresh(shape);
        }
        fitting[self.random.below(fitting.len())].clone()
    }

    /// A tensor with the type of `model`, cast if need be.
    pub fn like(&mut self, model: &Tensor) -> Tensor {
        let source = self.with_shape(&model.shape);
        self.cast(source, &model.is_dynamic)
    }

    pub fn cast(&mut self, source: Tensor, is_dynamic: &[bool]) -> Tensor {
        if source.is_dynamic == is_dynamic {
            return source;
        }
        let tensor = self.new_tensor(&source.shape, is_dynamic);
        let op = format!("tensor.cast {} to {}", source.typed(), tensor.ty());
        self.define(tensor, op, move |state| state[source.id].clone())
    }
}
