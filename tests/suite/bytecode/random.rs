//! Random IR, with shuffled use lists.

use super::*;
use crate::support::Random;

const TYPES: [Type; 4] = [Type::I1, Type::I32, Type::F64, Type::INDEX];

/// Fills a region with unregistered ops, which may use any value of it or of those around it.
fn fill(region: Region, outer: &[Value], depth: usize, ir: &mut Ir, rng: &mut Random) {
    let blocks: Vec<_> =
        (0..1 + rng.below(2) * rng.below(3)).map(|_| region.add_block(ir)).collect();
    let (mut visible, mut ops) =
        (if rng.below(3) == 0 { Vec::new() } else { outer.to_vec() }, Vec::new());
    for block in &blocks {
        let location = Location::file(ir, "f", rng.below(3) as u32, 5000 * rng.below(2) as u32);
        visible.extend((0..rng.below(4)).map(|_| {
            block.add_argument(ir, TYPES[rng.below(4)], [location, Location::UNKNOWN][rng.below(2)])
        }));
        for left in (0..1 + rng.below(5)).rev() {
            let mut state = OpState::new(
                ir,
                OpName::get(ir, ["ext.a", "ext.b", "other.c", "bare"][rng.below(4)]),
            );
            let result_count = [0, 1, 1, 3, 70][rng.below(5)];
            state.add_results((0..result_count).map(|_| TYPES[rng.below(4)]));
            state.add_regions(
                (0..rng.below(3) * rng.below(2) * usize::from(depth < 3))
                    .map(|_| ir.create_region()),
            );
            state.add_successors(
                blocks[1..].iter().copied().filter(|_| left == 0 && rng.below(2) == 0),
            );
            let op = ir.create_op(state, location);
            op.move_to(ir, InsertPoint::End(*block));
            visible.extend(op.results(ir));
            ops.push(op);
        }
    }
    for op in ops {
        // Few values, so that most have several uses.
        let operands: Vec<_> = (0..rng.below(9) * visible.len().min(1))
            .map(|_| visible[rng.below(visible.len().min(6)) * 7 % visible.len()])
            .collect();
        op.set_operands(ir, &operands);
        for region in op.regions(ir).collect::<Vec<_>>() {
            fill(region, &visible, depth + 1, ir, rng);
        }
    }
}

fn all_values(root: Op, ir: &Ir) -> Vec<Value> {
    let arguments = |op: Op| {
        op.regions(ir).flat_map(|region| region.blocks(ir)).flat_map(|block| block.arguments(ir))
    };
    root.walk(ir).flat_map(|op| op.results(ir).chain(arguments(op))).collect()
}

/// Each value's uses, as places in a walk.
fn use_lists(root: Op, ir: &Ir) -> Vec<Vec<(usize, usize)>> {
    let places: std::collections::HashMap<Op, usize> = root.walk(ir).zip(0..).collect();
    all_values(root, ir)
        .into_iter()
        .map(|value| value.uses(ir).map(|each| (places[&each.op], each.index)).collect())
        .collect()
}

#[test]
fn random_ir_survives_each_version() -> Result<()> {
    for seed in 0..40 {
        let (mut ir, mut rng) = (lenient_ir(), Random(seed));
        let mut state = OpState::new(&ir, OpName::get(&ir, "ext.root"));
        state.add_regions([ir.create_region()]);
        let root = ir.create_op(state, Location::UNKNOWN);
        fill(root.region(&ir, 0), &[], 0, &mut ir, &mut rng);
        for value in all_values(root, &ir) {
            let mut places: Vec<_> = (0..value.uses(&ir).count()).collect();
            // A rotation of three is its own inverse in neither form, and is written as pairs in a long list.
            let moved = [0, 3, places.len()][rng.below(3)].min(places.len());
            places[..moved].rotate_left(moved.min(1 + rng.below(2)));
            value.reorder_uses(&mut ir, &places)?;
        }
        for version in 0..=6 {
            let (bytes, mut other) = (write(root, &ir, version)?, lenient_ir());
            let options = ParseOptions::new().verify(false).lazy(seed % 2 == 0);
            let copy = other.parse(Source::new("random.mlirbc", &bytes), &options)?.root;
            copy.load(&mut other)?;
            assert_eq!(
                full_text(copy, &other),
                full_text(root, &ir),
                "seed {seed}, version {version}"
            );
            assert!(
                version < 3 || use_lists(copy, &other) == use_lists(root, &ir),
                "seed {seed}, version {version}"
            );
        }
    }
    Ok(())
}
