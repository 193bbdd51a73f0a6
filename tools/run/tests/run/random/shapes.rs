//! The ops that move elements about.

use super::arrays::{Array, places};
use super::generator::{Generator, State, Tensor, list};

/// For each dimension, the offset, a loop counter that is added to it, the size and the stride.
#[derive(Clone)]
struct Slice(Vec<(usize, Option<usize>, usize, usize)>);

impl Slice {
    /// Each place of the whole that is in the slice, in order.
    fn places(&self, state: &State) -> Vec<Vec<usize>> {
        let sizes: Vec<_> = self.0.iter().map(|dim| dim.2).collect();
        let moved = |(at, &(offset, counter, _, stride)): (
            usize,
            &(usize, Option<usize>, usize, usize),
        )| {
            offset + counter.map_or(0, |id| state[id].data[0] as usize) + at * stride
        };
        places(&sizes).map(|place| place.into_iter().zip(&self.0).map(moved).collect()).collect()
    }
}

impl Generator {
    /// A slice of `whole`, its lists, and a value of its type, which may lack dimensions of size 1.
    fn slice(&mut self, whole: &Tensor) -> (Slice, String, Tensor) {
        let (mut dims, mut lists, mut part) =
            (Vec::new(), [const { Vec::new() }; 3], self.new_tensor(&[], &[]));
        for &length in &whole.shape {
            let counter = self
                .counters
                .last()
                .copied()
                .filter(|it| (1..=length).contains(&it.1) && !self.chance(3));
            let (room, stride) =
                (length + 1 - counter.map_or(1, |it| it.1), self.random.pick(&[1, 1, 1, 2]));
            let most = room.div_ceil(stride);
            let size = if self.chance(3) || most == 0 { most } else { 1 + self.random.below(most) };
            let offset = if size == 0 { 0 } else { self.random.below(room - (size - 1) * stride) };
            let is_dynamic = [4, 4, 10].map(|one_in| self.chance(one_in));
            for (at, number) in [offset, size, stride].into_iter().enumerate() {
                lists[at].push(self.index(number, is_dynamic[at]));
            }
            if let Some((counter, _)) = counter {
                let id = self.new_id();
                self.line(format!(
                    "%v{id} = affine.apply affine_map<(i) -> (i + {offset})>(%v{counter})"
                ));
                lists[0][dims.len()] = format!("%v{id}");
            }
            if size != 1 || is_dynamic[1] || self.chance(2) {
                part.shape.push(size);
                part.is_dynamic.push(is_dynamic[1]);
            }
            dims.push((offset, counter.map(|it| it.0), size, stride));
        }
        (Slice(dims), lists.map(|items| format!("[{}]", list(items))).concat(), part)
    }

    fn extract(&mut self, whole: &Tensor, slice: Slice, lists: &str, part: Tensor) -> Tensor {
        let op = format!(
            "tensor.extract_slice {}{lists} : {} to {}",
            whole.name(),
            whole.ty(),
            part.ty()
        );
        let (shape, whole) = (part.shape.clone(), whole.id);
        self.define(part, op, move |state| {
            let data = slice.places(state).iter().map(|place| state[whole].get(place)).collect();
            Array { shape: shape.clone(), data }
        })
    }

    /// The verifier takes no slice of a dimension that is known to be empty.
    fn sliceable(&mut self) -> Tensor {
        let whole = self.recent();
        let is_dynamic: Vec<_> =
            whole.shape.iter().zip(&whole.is_dynamic).map(|(size, is)| *size == 0 || *is).collect();
        self.cast(whole, &is_dynamic)
    }

    pub fn extract_slice(&mut self) {
        let whole = self.sliceable();
        let (slice, lists, part) = self.slice(&whole);
        self.extract(&whole, slice, &lists, part);
    }

    /// Half of the time, what goes in is computed from what was there.
    pub fn insert_slice(&mut self) {
        let whole = self.sliceable();
        let (slice, lists, model) = self.slice(&whole);
        if self.chance(2) {
            let old = self.extract(&whole, slice.clone(), &lists, model.clone());
            self.update(old);
        }
        let (part, result) = (self.like(&model), self.new_tensor(&whole.shape, &whole.is_dynamic));
        let op = format!(
            "tensor.insert_slice {} into {}{lists} : {} into {}",
            part.name(),
            whole.name(),
            part.ty(),
            whole.ty()
        );
        self.define(result, op, move |state| {
            let mut array = state[whole.id].clone();
            slice
                .places(state)
                .iter()
                .zip(&state[part.id].data)
                .for_each(|(place, number)| array.set(place, *number));
            array
        });
    }

    pub fn reshape(&mut self) {
        let source = self.recent();
        let (mut groups, mut result, mut next) = (Vec::new(), self.new_tensor(&[], &[]), 0);
        let collapses = source.shape.len() > 3 || source.shape.len() > 1 && self.chance(2);
        while collapses && next < source.shape.len() {
            let end = (next + 1 + self.random.below(3)).min(source.shape.len());
            result.shape.push(source.shape[next..end].iter().product());
            result.is_dynamic.push(source.is_dynamic[next..end].contains(&true));
            groups.push(Vec::from_iter(next..end));
            next = end;
        }
        for (&size, &is_dynamic) in
            source.shape.iter().zip(&source.is_dynamic).filter(|_| !collapses)
        {
            let divisors: Vec<_> = (1..=size.max(2)).filter(|it| size % it == 0).collect();
            let first = self.random.pick(&divisors);
            let sizes =
                if self.chance(2) || next > 2 { vec![size] } else { vec![first, size / first] };
            let open = self.random.below(sizes.len());
            let open: Vec<_> =
                (0..sizes.len()).map(|at| is_dynamic && (at == open || self.chance(4))).collect();
            groups.push(Vec::from_iter(next..next + sizes.len()));
            next += sizes.len();
            result.is_dynamic.extend(open);
            result.shape.extend(sizes);
        }
        let sizes = (0..next)
            .filter(|_| !collapses)
            .map(|dim| self.index(result.shape[dim], result.is_dynamic[dim]));
        let (name, sizes) = match list(sizes) {
            _ if collapses => ("collapse", String::new()),
            sizes => ("expand", format!("output_shape [{sizes}]")),
        };
        let op = format!(
            "tensor.{name}_shape {} {groups:?} {sizes} : {} into {}",
            source.name(),
            source.ty(),
            result.ty()
        );
        let shape = result.shape.clone();
        self.define(result, op, move |state| Array {
            shape: shape.clone(),
            data: state[source.id].data.clone(),
        });
    }

    pub fn pad(&mut self) {
        let (source, filler) = (self.recent(), self.scalar());
        let (mut result, mut lists, mut low) =
            (self.new_tensor(&source.shape, &source.is_dynamic), [vec![], vec![]], vec![]);
        for dim in 0..source.shape.len() {
            let (amounts, is_dynamic) =
                ([0, 1].map(|_| self.random.pick(&[0, 0, 1, 2])), self.chance(5));
            [0, 1]
                .into_iter()
                .for_each(|side| lists[side].push(self.index(amounts[side], is_dynamic)));
            result.shape[dim] += amounts[0] + amounts[1];
            result.is_dynamic[dim] |= is_dynamic;
            low.push(amounts[0]);
        }
        let ([before, after], shape) = (lists.map(list), result.shape.clone());
        let counters = list((0..shape.len()).map(|dim| format!("%p{dim}: index")));
        let op = format!(
            "tensor.pad {} low[{before}] high[{after}] {{ ^bb0({counters}): tensor.yield %v{filler} : i32 }} : {} to {}",
            source.name(),
            source.ty(),
            result.ty()
        );
        self.define(result, op, move |state| {
            let mut array = Array::from_fn(&shape, |_| state[filler].data[0]);
            paste(&mut array, &state[source.id], &low);
            array
        });
    }

    pub fn concat(&mut self) {
        let first = self.recent();
        if first.shape.is_empty() {
            return;
        }
        let (dim, mut shape) = (self.random.below(first.shape.len()), first.shape.clone());
        if self.chance(2) {
            shape[dim] = self.size();
        }
        let (second, mut start) = (self.with_shape(&shape), vec![0; shape.len()]);
        (shape[dim], start[dim]) = (shape[dim] + first.shape[dim], first.shape[dim]);
        let result = self.any_type(&shape);
        let op = format!(
            "tensor.concat dim({dim}) {}, {} : ({}, {}) -> {}",
            first.name(),
            second.name(),
            first.ty(),
            second.ty(),
            result.ty()
        );
        self.define(result, op, move |state| {
            let mut array = Array::from_fn(&shape, |_| 0);
            paste(&mut array, &state[first.id], &vec![0; shape.len()]);
            paste(&mut array, &state[second.id], &start);
            array
        });
    }

    /// Packs one dimension and, half of the time, unpacks that or a tensor like it.
    pub fn pack(&mut self) {
        let source = self.recent();
        if !(1..4).contains(&source.shape.len()) {
            return;
        }
        let (dim, tile, filler) =
            (self.random.below(source.shape.len()), 1 + self.random.below(3), self.scalar());
        let mut shape = [&source.shape[..], &[tile]].concat();
        shape[dim] = shape[dim].div_ceil(tile);
        let is_dynamic = [&source.is_dynamic[..], &[false]].concat();
        let model = self.new_tensor(&shape, &is_dynamic);
        let (dest, tiles) =
            (self.like(&model), format!("inner_dims_pos = [{dim}] inner_tiles = [{tile}]"));
        let op = format!(
            "linalg.pack {} padding_value(%v{filler} : i32) {tiles} into {} : {} -> {}",
            source.name(),
            dest.name(),
            source.ty(),
            dest.ty()
        );
        let (id, length) = (source.id, source.shape[dim]);
        let packed = self.define(model, op, move |state| {
            Array::from_fn(&shape, |mut place| {
                place[dim] = place[dim] * tile + place.pop().unwrap();
                if place[dim] < length { state[id].get(&place) } else { state[filler].data[0] }
            })
        });
        if self.chance(2) {
            let (packed, dest) = (self.like(&packed), self.like(&source));
            let op = format!(
                "linalg.unpack {} {tiles} into {} : {} -> {}",
                packed.name(),
                dest.name(),
                packed.ty(),
                dest.ty()
            );
            let result = self.new_tensor(&source.shape, &source.is_dynamic);
            self.define(result, op, move |state| {
                Array::from_fn(&source.shape, |mut place| {
                    place.push(place[dim] % tile);
                    place[dim] /= tile;
                    state[packed.id].get(&place)
                })
            });
        }
    }

    /// Copies one element to another tensor, or to another place.
    pub fn element(&mut self) {
        let (source, target) = (self.recent(), self.recent());
        if source.shape.contains(&0) || target.shape.contains(&0) {
            return;
        }
        let [from, to] = [&source, &target]
            .map(|it| Vec::from_iter(it.shape.iter().map(|size| self.random.below(*size))));
        let [read, written] =
            [&from, &to].map(|place| list(place.iter().map(|at| self.index(*at, true))));
        let (id, result) = (self.new_id(), self.new_tensor(&target.shape, &target.is_dynamic));
        self.line(format!("%v{id} = tensor.extract {}[{read}] : {}", source.name(), source.ty()));
        let op =
            format!("tensor.insert %v{id} into {}[{written}] : {}", target.name(), target.ty());
        self.define(result, op, move |state| {
            let mut array = state[target.id].clone();
            array.set(&to, state[source.id].get(&from));
            array
        });
    }
}

fn paste(whole: &mut Array, part: &Array, start: &[usize]) {
    for place in places(&part.shape) {
        whole.set(
            &Vec::from_iter(place.iter().zip(start).map(|(at, start)| at + start)),
            part.get(&place),
        );
    }
}
