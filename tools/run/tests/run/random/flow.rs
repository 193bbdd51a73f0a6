//! Loops, conditionals and calls.

use std::mem;

use super::arrays::Array;
use super::generator::{Generator, State, Step, Tensor, list, typed_list};

/// The steps of a region, and what it yields.
struct Body {
    steps: Vec<Step>,
    yielded: Vec<Tensor>,
}

impl Body {
    fn run(&self, state: &mut State) -> Vec<Array> {
        self.steps.iter().for_each(|step| step(state));
        values(&self.yielded, state)
    }
}

fn values(tensors: &[Tensor], state: &State) -> Vec<Array> {
    tensors.iter().map(|tensor| state[tensor.id].clone()).collect()
}

fn assign(tensors: &[Tensor], arrays: Vec<Array>, state: &mut State) {
    tensors.iter().zip(arrays).for_each(|(tensor, array)| state[tensor.id] = array);
}

impl Generator {
    fn some_tensors(&mut self) -> Vec<Tensor> {
        (0..1 + self.random.below(2)).map(|_| self.recent()).collect()
    }

    fn twins(&mut self, models: &[Tensor]) -> Vec<Tensor> {
        models.iter().map(|model| self.new_tensor(&model.shape, &model.is_dynamic)).collect()
    }

    /// Writes a block that can use `arguments`, and ends by giving tensors of the types of `models`.
    fn body(
        &mut self,
        arguments: &[Tensor],
        models: &[Tensor],
        end: impl Fn(String) -> String,
    ) -> Body {
        let (outer_steps, outer_pool) = (mem::take(&mut self.steps), self.pool.clone());
        self.pool.extend_from_slice(arguments);
        self.depth += 1;
        let count = self.random.below(3);
        self.statements(count);
        let mut yielded = Vec::new();
        for model in models {
            if !self.chance(3) {
                let old = self.like(model);
                self.update(old);
                let new = self.pool.last().unwrap().clone();
                yielded.push(new);
            } else {
                yielded.push(self.like(model));
            }
        }
        self.line(end(typed_list(&yielded)) + " }");
        self.depth -= 1;
        self.pool = outer_pool;
        Body { steps: mem::replace(&mut self.steps, outer_steps), yielded }
    }

    pub fn repetition(&mut self) {
        let (inits, rounds, counter) = (self.some_tensors(), self.random.below(4), self.new_id());
        let (carried, results) = (self.twins(&inits), self.twins(&inits));
        let [lower, upper, step] = [0, rounds, 1].map(|number| self.index(number, true));
        let (names, types) =
            (list(results.iter().map(Tensor::name)), list(inits.iter().map(Tensor::ty)));
        let inner = list(carried.iter().map(Tensor::name));
        let starts = list(
            carried.iter().zip(&inits).map(|(it, init)| format!("{} = {}", it.name(), init.name())),
        );
        let (i, is_while) = (format!("%v{counter}"), self.chance(4));
        self.line(match is_while {
            false => format!("{names} = scf.for {i} = {lower} to {upper} step {step} iter_args({starts}) -> ({types}) {{"),
            true => format!(
                "{i}end, {names} = scf.while ({i} = {lower}, {starts}) : (index, {types}) -> (index, {types}) {{
                   {i}more = arith.cmpi ult, {i}, {upper} : index
                   scf.condition({i}more) {i}, {inner} : index, {types}
                 }} do {{ ^bb0({i}: index, {}): {i}next = arith.addi {i}, {step} : index",
                list(carried.iter().map(Tensor::typed))
            ),
        });
        self.counters.push((counter, rounds));
        let body = self.body(&carried, &inits, |all| match is_while {
            false => format!("scf.yield {all}"),
            true => format!("scf.yield {i}next, {}", all.replace(" : ", " : index, ")),
        });
        self.counters.pop();
        self.pool.extend(results.clone());
        self.steps.push(Box::new(move |state| {
            let mut arrays = values(&inits, state);
            for round in 0..rounds {
                state[counter] = Array::scalar(round as i32);
                assign(&carried, arrays, state);
                arrays = body.run(state);
            }
            assign(&results, arrays, state);
        }));
    }

    pub fn conditional(&mut self) {
        let (models, drawn, one) =
            (self.some_tensors(), self.random.below(2) as i32, self.number(1, "index"));
        let tested =
            self.counters.last().map(|it| it.0).unwrap_or_else(|| self.number(drawn, "index"));
        let (results, condition) = (self.twins(&models), self.new_id());
        self.line(format!("%v{condition} = arith.cmpi eq, %v{tested}, %v{one} : index"));
        let (names, types) =
            (list(results.iter().map(Tensor::name)), list(results.iter().map(Tensor::ty)));
        self.line(format!("{names} = scf.if %v{condition} -> ({types}) {{"));
        let yes = self.body(&[], &models, |all| format!("scf.yield {all}"));
        self.line("else {".into());
        let no = self.body(&[], &models, |all| format!("scf.yield {all}"));
        self.pool.extend(results.clone());
        self.steps.push(Box::new(move |state| {
            let arrays = if state[tested].data[0] == 1 { yes.run(state) } else { no.run(state) };
            assign(&results, arrays, state);
        }));
    }

    pub fn call(&mut self) {
        let (operands, id) = (self.some_tensors(), self.new_id());
        let (parameters, results) = (self.twins(&operands), self.twins(&operands));
        let types = list(operands.iter().map(Tensor::ty));
        let header = format!(
            "func.func private @f{id}({}) -> ({types}) {{\n",
            list(parameters.iter().map(Tensor::typed))
        );
        let text = mem::replace(&mut self.text, header);
        let outer = (
            mem::take(&mut self.pool),
            mem::take(&mut self.counters),
            mem::take(&mut self.is_in_main),
        );
        let body = self.body(&parameters, &operands, |all| format!("return {all}"));
        (self.pool, self.counters, self.is_in_main) = outer;
        self.functions += &mem::replace(&mut self.text, text);
        self.line(format!(
            "{} = func.call @f{id}({}) : ({types}) -> ({types})",
            list(results.iter().map(Tensor::name)),
            list(operands.iter().map(Tensor::name))
        ));
        self.pool.extend(results.clone());
        self.steps.push(Box::new(move |state| {
            assign(&parameters, values(&operands, state), state);
            let arrays = body.run(state);
            assign(&results, arrays, state);
        }));
    }
}
