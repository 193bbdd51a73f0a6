//! Random edits and random graphs, against plain vectors and the definition of dominance.

use std::collections::HashMap;

use isogloss::analysis::Dominance;
use isogloss::prelude::*;

use crate::support::{Random, lenient_ir, new_op};

struct Model {
    blocks: Vec<(Block, Vec<Op>)>,
    /// Every live op, in a block or not.
    ops: Vec<Op>,
    operands: HashMap<Op, Vec<Value>>,
    values: Vec<Value>,
    erased: Vec<Op>,
}

impl Model {
    fn some_values(&self, random: &mut Random) -> Vec<Value> {
        (0..random.below(4)).map(|_| random.pick(&self.values)).collect()
    }

    fn take_out(&mut self, op: Op) {
        self.blocks.iter_mut().for_each(|(_, ops)| ops.retain(|other| *other != op));
    }

    fn place(&mut self, ir: &mut Ir, op: Op, random: &mut Random) {
        self.take_out(op);
        let which = random.below(self.blocks.len());
        let (block, ops) = &mut self.blocks[which];
        let at = random.below(ops.len() + 1);
        let point = match random.below(2) {
            0 => ops.get(at).map_or(InsertPoint::End(*block), |next| InsertPoint::Before(*next)),
            _ => ops[..at].last().map_or(InsertPoint::Start(*block), |op| InsertPoint::After(*op)),
        };
        op.move_to(ir, point);
        ops.insert(at, op);
    }

    fn create(&mut self, ir: &mut Ir, random: &mut Random) {
        let operands = self.some_values(random);
        let op = new_op(ir, "t.op", &operands, random.below(3));
        self.ops.push(op);
        self.operands.insert(op, operands);
        self.values.extend(op.results(ir));
        self.place(ir, op, random);
    }

    fn replace(&mut self, ir: &mut Ir, old: Value, new: Value) {
        old.replace_uses(ir, new);
        self.operands
            .values_mut()
            .flatten()
            .filter(|each| **each == old)
            .for_each(|each| *each = new);
    }

    fn erase(&mut self, ir: &mut Ir, op: Op) {
        for result in op.results(ir).to_vec() {
            self.replace(ir, result, self.values[0]);
            self.values.retain(|value| *value != result);
        }
        op.erase(ir);
        self.take_out(op);
        self.ops.retain(|other| *other != op);
        self.operands.remove(&op);
        self.erased.push(op);
    }

    fn split(&mut self, ir: &mut Ir, op: Op) {
        let Some(which) = self.blocks.iter().position(|(_, ops)| ops.contains(&op)) else { return };
        let (block, ops) = &mut self.blocks[which];
        let at = ops.iter().position(|other| *other == op).unwrap();
        let tail = (block.split_before(ir, op), ops.split_off(at));
        self.blocks.insert(which + 1, tail);
    }

    fn edit_operands(&mut self, ir: &mut Ir, op: Op, random: &mut Random) {
        let values = self.some_values(random);
        let operands = self.operands.get_mut(&op).unwrap();
        let start = random.below(operands.len() + 1);
        let end = start + random.below(operands.len() - start + 1);
        match random.below(3) {
            0 => {
                op.insert_operands(ir, start, &values);
                operands.splice(start..start, values);
            }
            1 => {
                op.erase_operands(ir, start..end);
                operands.drain(start..end);
            }
            _ => {
                op.set_operands(ir, &values);
                *operands = values;
            }
        }
    }

    fn edit(&mut self, ir: &mut Ir, random: &mut Random) {
        if self.ops.is_empty() {
            return self.create(ir, random);
        }
        let op = random.pick(&self.ops);
        match random.below(16) {
            0..4 => self.create(ir, random),
            4..7 => self.erase(ir, op),
            7..9 => self.place(ir, op, random),
            9 => self.replace(ir, random.pick(&self.values), random.pick(&self.values)),
            10 => self.split(ir, op),
            11 => {
                op.detach(ir);
                self.take_out(op);
            }
            _ => self.edit_operands(ir, op, random),
        }
    }

    fn check(&self, ir: &Ir, region: Region) {
        let blocks: Vec<_> =
            region.blocks(ir).map(|block| (block, block.ops(ir).collect())).collect();
        assert_eq!(blocks, self.blocks);
        for (block, ops) in &self.blocks {
            let backward = std::iter::successors(block.last_op(ir), |op| op.previous(ir));
            assert!(backward.eq(ops.iter().rev().copied()));
            assert!(ops.is_sorted_by(|a, b| a.is_before(ir, *b)));
        }
        for (op, operands) in &self.operands {
            assert_eq!(op.operands(ir).to_vec(), *operands);
        }
        let mut use_count = 0;
        for value in &self.values {
            for found in value.uses(ir) {
                assert_eq!(self.operands[&found.op][found.index], *value);
                use_count += 1;
            }
        }
        assert_eq!(use_count, self.operands.values().map(Vec::len).sum::<usize>());
        assert!(self.erased.iter().all(|op| !op.is_valid(ir)));
    }
}

#[test]
fn random_edits_match_a_naive_model() {
    for seed in 0..12 {
        let (mut ir, mut random) = (lenient_ir(), Random(seed));
        let region = ir.create_region();
        let block = region.add_block(&mut ir);
        let values = vec![block.add_argument(&mut ir, Type::I32, Location::UNKNOWN)];
        let (ops, operands, erased) = Default::default();
        let mut model = Model { blocks: vec![(block, Vec::new())], ops, operands, values, erased };
        for _ in 0..400 {
            model.edit(&mut ir, &mut random);
            model.check(&ir, region);
        }
    }
}

/// Which nodes can be reached from node 0 without passing `avoided`.
fn reachable(edges: &[Vec<usize>], avoided: Option<usize>) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![false; edges.len()], vec![0]);
    while let Some(node) = pending.pop() {
        if Some(node) != avoided && !std::mem::replace(&mut seen[node], true) {
            pending.extend(&edges[node]);
        }
    }
    seen
}

#[test]
fn dominance_matches_its_definition_on_random_graphs() {
    let (mut ir, mut random) = (lenient_ir(), Random(1));
    for _ in 0..300 {
        let size = 2 + random.below(14);
        let edges: Vec<Vec<usize>> = (0..size)
            .map(|_| (0..1 + random.below(3)).map(|_| 1 + random.below(size - 1)).collect())
            .collect();
        let (defining, using) = (random.below(size), random.below(size));
        let mut text = String::from("\"t.graph\"() ({\n");
        for (node, targets) in edges.iter().enumerate() {
            let targets: Vec<_> = targets.iter().map(|target| format!("^b{target}")).collect();
            text += &format!("^b{node}: %v{node} = \"t.define\"() : () -> i32\n");
            let used = if node == using { defining } else { node };
            text += &format!("\"t.branch\"(%v{used})[{}] : (i32) -> ()\n", targets.join(", "));
        }
        text += "}) : () -> ()";
        let root = ir.parse(&text, &isogloss::ParseOptions::new().verify(false)).unwrap().root;

        let blocks: Vec<_> = root.region(&ir, 0).blocks(&ir).collect();
        let (dominance, live) = (Dominance::new(), reachable(&edges, None));
        for (a, block) in blocks.iter().enumerate() {
            assert_eq!(dominance.is_reachable(&ir, *block), live[a], "{text}");
            let value = block.first_op(&ir).unwrap().result(&ir, 0);
            for (other, escapes) in blocks.iter().zip(reachable(&edges, Some(a))) {
                assert_eq!(dominance.block_dominates(&ir, *block, *other), !escapes, "{text}");
                let user = other.last_op(&ir).unwrap();
                assert_eq!(dominance.value_dominates(&ir, value, user), !escapes, "{text}");
            }
        }
        assert_eq!(root.verify(&ir).is_err(), reachable(&edges, Some(defining))[using], "{text}");
    }
}
