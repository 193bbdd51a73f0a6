//! When the elements of each tensor are read, and whether they are ever written.

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;

use super::body::Body;
use super::places::{Part, Window};
use super::tensors;
use crate::transforms::flow::{Running, Slot, running};
use crate::transforms::schedule::{Schedule, Step, post_order};
use crate::{Access, ResultBuffer};

#[derive(Default)]
pub(super) struct Liveness {
    /// The operands whose elements matter, to their op or to what it hands them on to.
    needed: HashSet<Slot>,
    /// The tensors that may be written in place, under any name.
    written: HashSet<Value>,
    /// For each tensor, the steps up to which a part of it must be kept, in rising order.
    reads: HashMap<Value, Vec<(usize, Part)>>,
}

impl Liveness {
    pub fn new(body: &Body, ir: &Ir) -> Result<Self> {
        let (mut read, mut written, mut undefined) = (Vec::new(), Vec::new(), HashSet::default());
        // For each tensor, the operands whose elements it may have.
        let mut origins: HashMap<Value, Vec<Slot>> = HashMap::default();
        for (target, sources) in &body.sources {
            origins.insert(*target, sources.iter().map(|source| source.1).collect());
        }
        for (_, op) in body.schedule.ops() {
            let Some(behavior) = body.behaviors.get(&op) else { continue };
            for (index, access) in behavior.accesses.iter().enumerate() {
                read.extend(access.reads().then_some(Slot { op, index }));
                written.extend(access.writes().then(|| op.operand(ir, index)));
            }
            for (result, buffer) in &behavior.results {
                let is_undefined = match buffer {
                    ResultBuffer::Operand(index) | ResultBuffer::View(index) => {
                        !behavior.accesses[*index].writes()
                            && undefined.contains(&op.operand(ir, *index))
                    }
                    other => *other == ResultBuffer::Uninitialized,
                };
                undefined.extend(is_undefined.then_some(*result));
                let kept = buffer
                    .operands()
                    .iter()
                    .filter(|at| behavior.accesses[**at] != Access::Overwrite);
                origins.insert(*result, kept.map(|index| Slot { op, index: *index }).collect());
            }
        }
        let value_of = |operand: Slot| operand.op.operand(ir, operand.index);
        let earlier = |value: Value| {
            origins.get(&value).into_iter().flatten().copied().map(value_of).collect()
        };
        let handed_on = post_order(read.iter().copied().map(value_of), earlier);
        read.extend(handed_on.iter().filter_map(|value| origins.get(value)).flatten());
        read.retain(|operand| !undefined.contains(&value_of(*operand)));
        let mut liveness = Self {
            needed: read.into_iter().collect(),
            written: post_order(written, earlier).into_iter().collect(),
            reads: HashMap::default(),
        };
        liveness.find_reads(body, ir)?;
        Ok(liveness)
    }

    /// A loop reads a tensor from outside it again and again, and so until its end.
    fn find_reads(&mut self, body: &Body, ir: &Ir) -> Result<()> {
        let schedule = &body.schedule;
        let (mut defined, mut cycles) = (HashMap::default(), HashMap::default());
        // Where each loop around this step begins, and where it ends. The outermost is first.
        let mut loops: Vec<(usize, usize)> = Vec::new();
        for (at, step) in schedule.iter() {
            while loops.pop_if(|(start, _)| schedule.ends[*start] < at).is_some() {}
            let op = match step {
                Step::Enter(op) => op,
                Step::Block(block) => {
                    if let Some(region) = block.region(ir).filter(|_| block.is_entry(ir)) {
                        find_cycles(region, schedule, &mut cycles, ir);
                    }
                    loops.extend(cycles.get(&at).map(|end| (at, *end)));
                    defined.extend(tensors(block.arguments(ir), ir).iter().map(|it| (it.1, at)));
                    continue;
                }
                Step::Leave(op) => {
                    defined.extend(tensors(op.results(ir), ir).iter().map(|it| (it.1, at)));
                    continue;
                }
            };
            for (index, value) in tensors(op.operands(ir), ir) {
                let Some(since) = defined.get(&value) else {
                    return Err(op.error(ir, "it uses a tensor before that is defined"));
                };
                if self.needs(Slot { op, index }) {
                    let read = match loops.get(loops.partition_point(|it| it.0 <= *since)) {
                        Some((_, end)) => (*end, Part::All),
                        None => (at, part_read(op, index, body, ir)),
                    };
                    self.reads.entry(value).or_default().push(read);
                }
            }
            if op.regions(ir).len() > 0 && running(op, ir) >= Running::Repeated {
                loops.push((at, schedule.ends[at]));
            }
        }
        self.reads.values_mut().for_each(|reads| reads.sort_by_key(|read| read.0));
        Ok(())
    }

    pub fn needs(&self, operand: Slot) -> bool {
        self.needed.contains(&operand)
    }

    pub fn is_written(&self, tensor: Value) -> bool {
        self.written.contains(&tensor)
    }

    pub fn reads_after(&self, tensor: Value, at: usize) -> &[(usize, Part)] {
        let reads = self.reads.get(&tensor).map_or(&[][..], Vec::as_slice);
        &reads[reads.partition_point(|read| read.0 <= at)..]
    }
}

/// Notes, by its first step, where the cycles end that each block may be in.
fn find_cycles(region: Region, schedule: &Schedule, cycles: &mut HashMap<usize, usize>, ir: &Ir) {
    let mut starts: Vec<_> = region.blocks(ir).map(|it| (schedule.block_starts[&it], it)).collect();
    starts.sort_unstable_by_key(|(start, _)| std::cmp::Reverse(*start));
    let (mut first, mut end) = (usize::MAX, 0);
    for (start, block) in starts {
        if start < first {
            end = schedule.ends[start];
        }
        let successors = block.successors(ir).map(|next| schedule.block_starts[&next]);
        first = successors.filter(|next| *next <= start).fold(first, usize::min);
        if first <= start {
            cycles.insert(start, end);
        }
    }
}

fn part_read(op: Op, index: usize, body: &Body, ir: &Ir) -> Part {
    let behavior = &body.behaviors[&op];
    let is_viewed = behavior.results.iter().any(|it| it.1 == ResultBuffer::View(index));
    match (behavior.accesses[index], Window::of(op, index, ir)) {
        (Access::Update, Some(window)) if Window::inserted_operand(op, index, ir).is_some() => {
            Part::Except(window)
        }
        (Access::None, Some(window)) if is_viewed => Part::Only(window),
        _ => Part::All,
    }
}
