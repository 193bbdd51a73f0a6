//! Editing and walking the graph through the Rust API.

use isogloss::prelude::*;
use isogloss::{Definition, Visit};

use crate::support::{find, lenient_ir, new_op, panic_message, parsed};

const TREE: &str = r#"
  "t.a"() ({
    "t.b"() ({ "t.c"() : () -> () }) : () -> ()
  ^second:
    "t.d"() : () -> ()
  }, {}, { ^empty: }, { "t.e"() : () -> () }) : () -> ()
  "t.f"() : () -> ()"#;

/// The last letter of each op's name; a module is `m`.
fn letters(ir: &Ir, ops: impl IntoIterator<Item = Op>) -> String {
    let letter = |op: Op| op.name(ir).to_string().split('.').nth(1).unwrap()[..1].to_owned();
    ops.into_iter().map(letter).collect()
}

#[test]
fn builder_inserts_in_order_at_each_kind_of_point() {
    let (mut ir, module) = parsed(r#""t.x"() : () -> ()"#);
    let (block, x) = (module.block(&ir), find(&ir, *module, "t.x"));
    for (point, names) in [
        (InsertPoint::Before(x), ["t.c", "t.d"]),
        (InsertPoint::Start(block), ["t.a", "t.b"]),
        (InsertPoint::End(block), ["t.g", "t.h"]),
        (InsertPoint::After(x), ["t.e", "t.f"]),
    ] {
        let mut b = Builder::at(point, &mut ir);
        for name in names {
            b.create(OpState::new(&b, OpName::get(&b, name)));
        }
    }
    assert_eq!(letters(&ir, block.ops(&ir)), "abcdxefgh");
}

#[test]
fn walks_cross_blocks_and_empty_regions() {
    let (mut ir, module) = parsed(TREE);
    let a = find(&ir, *module, "t.a");
    assert_eq!(letters(&ir, module.walk(&ir)), "mabcdef");
    assert_eq!(letters(&ir, module.walk_post_order(&ir)), "cbdeafm");
    assert_eq!(letters(&ir, a.walk(&ir)), "abcde");
    assert_eq!(letters(&ir, a.walk_post_order(&ir)), "cbdea");

    let mut walk = a.walk(&ir);
    walk.nth(1);
    walk.skip_regions();
    assert_eq!(letters(&ir, walk), "de");

    let mut seen = String::new();
    module.walk_mut(&mut ir, |op, ir| {
        seen += &letters(ir, [op]);
        match seen.chars().last() {
            Some('b') => Visit::Skip,
            Some('e') => Visit::Stop,
            _ => Visit::Enter,
        }
    });
    assert_eq!(seen, "mabde");
}

#[test]
fn a_walk_may_erase_its_op_and_insert_beside_it() {
    let (mut ir, module) = parsed(TREE);
    let mut seen = String::new();
    module.walk_mut(&mut ir, |op, ir| {
        seen += &letters(ir, [op]);
        if seen.ends_with(['b', 'e']) {
            new_op(ir, "t.n", &[], 0).move_to(ir, InsertPoint::After(op));
            op.erase(ir);
        }
        Visit::Enter
    });
    assert_eq!((&*seen, &*letters(&ir, module.walk(&ir))), ("mabdef", "mandnf"));

    seen.clear();
    module.walk_post_order_mut(&mut ir, |op, ir| {
        seen += &letters(ir, [op]);
        op.erase(ir);
    });
    assert_eq!(seen, "ndnafm");
    assert!(!module.is_valid(&ir));
}

#[test]
fn order_survives_heavy_insertion_at_one_place() {
    let (mut ir, module) = parsed(r#""t.a"() : () -> ()  "t.z"() : () -> ()"#);
    let (block, a, z) = (module.block(&ir), find(&ir, *module, "t.a"), find(&ir, *module, "t.z"));
    for point in [InsertPoint::After(a), InsertPoint::Before(z), InsertPoint::Start(block)] {
        for _ in 0..10_000 {
            new_op(&mut ir, "t.n", &[], 0).move_to(&mut ir, point);
        }
        assert!(block.ops(&ir).is_sorted_by(|x, y| x.is_before(&ir, *y) && !y.is_before(&ir, *x)));
    }
    assert_eq!(block.ops(&ir).count(), 30_002);
}

#[test]
fn new_uses_go_first() {
    let mut ir = lenient_ir();
    let source = new_op(&mut ir, "t.s", &[], 2);
    let (x, y) = (source.result(&ir, 0), source.result(&ir, 1));
    let (a, b) = (new_op(&mut ir, "t.a", &[x, x], 0), new_op(&mut ir, "t.b", &[x, y], 0));
    let uses = |ir: &Ir, value: Value| -> Vec<_> {
        value.uses(ir).map(|found| (found.op, found.index)).collect()
    };
    assert_eq!(uses(&ir, x), [(b, 0), (a, 1), (a, 0)]);
    x.replace_uses_if(&mut ir, y, |found, _| found.op == a);
    assert_eq!(uses(&ir, y), [(a, 0), (a, 1), (b, 1)]);
    assert!(x.has_one_use(&ir));
    source.replace_uses(&mut ir, &[y, y]);
    assert!(!x.is_used(&ir));
    assert_eq!(uses(&ir, y), [(b, 0), (a, 0), (a, 1), (b, 1)]);
}

const LOOP: &str = r#"
  %outer = "t.outer"() : () -> i32
  "t.holder"() ({
  ^entry(%argument: i32):
    "t.enter"()[^define] : () -> ()
  ^use:
    "t.nest"() ({ "t.use"(%late, %outer, %argument) : (i32, i32, i32) -> () }) : () -> ()
    "t.back"()[^define] : () -> ()
  ^define:
    %late = "t.define"() <{p = 1}> {d = 2} : () -> i32
    "t.branch"()[^use] : () -> ()
  }) : () -> ()"#;

#[test]
fn a_clone_maps_forward_references_and_nested_regions() {
    let (mut ir, module) = parsed(LOOP);
    let [outer, holder, user, define, back] =
        ["t.outer", "t.holder", "t.use", "t.define", "t.back"].map(|name| find(&ir, *module, name));
    let other = new_op(&mut ir, "t.other", &[], 1).result(&ir, 0);
    let mut mapping = Mapping::new();
    mapping.map_value(outer.result(&ir, 0), other);
    // The second copy meets a mapping that is full of the first.
    for _ in 0..2 {
        let copy = holder.deep_clone(&mut ir, &mut mapping);
        let new_define = mapping.op(define).unwrap();
        assert!(copy.block(&ir).is_none() && copy.contains(&ir, new_define));
        assert_eq!(
            mapping.op(user).unwrap().operands(&ir).to_vec(),
            [
                new_define.result(&ir, 0),
                other,
                copy.region(&ir, 0).entry(&ir).unwrap().argument(&ir, 0)
            ]
        );
        assert_eq!(Some(mapping.op(back).unwrap().successor(&ir, 0)), new_define.block(&ir));
        assert!(define.result(&ir, 0).has_one_use(&ir));
    }

    let (text, copy) =
        (module.display(&ir).to_string(), module.deep_clone(&mut ir, &mut Mapping::new()));
    module.erase(&mut ir);
    assert_eq!(copy.display(&ir).to_string(), text);
}

#[test]
fn a_region_clones_into_itself_without_its_mapped_arguments() {
    let (mut ir, module) = parsed(LOOP);
    let [outer, holder, user] =
        ["t.outer", "t.holder", "t.use"].map(|name| find(&ir, *module, name));
    let (region, mut mapping) = (holder.region(&ir, 0), Mapping::new());
    mapping.map_value(region.entry(&ir).unwrap().argument(&ir, 0), outer.result(&ir, 0));
    region.clone_into(&mut ir, region, &mut mapping);
    let counts: Vec<_> = region.blocks(&ir).map(|block| block.arguments(&ir).len()).collect();
    assert_eq!(counts, [1, 0, 0, 0, 0, 0]);
    assert_eq!(mapping.op(user).unwrap().operand(&ir, 2), outer.result(&ir, 0));
}

#[test]
fn blocks_split_move_and_hand_over_their_branches() {
    let (mut ir, module) = parsed(LOOP);
    let [holder, branch, enter] =
        ["t.holder", "t.branch", "t.enter"].map(|name| find(&ir, *module, name));
    let (region, head) = (holder.region(&ir, 0), branch.block(&ir).unwrap());
    let tail = head.split_before(&mut ir, branch);
    assert_eq!((head.next(&ir), branch.block(&ir)), (Some(tail), Some(tail)));
    assert_eq!(head.predecessors(&ir).count(), 2);

    head.replace_uses(&mut ir, tail);
    assert_eq!((head.predecessors(&ir).count(), enter.successor(&ir, 0)), (0, tail));
    enter.set_successor(&mut ir, 0, head);
    assert_eq!(head.uses(&ir).collect::<Vec<_>>(), [(enter, 0)]);

    let entry = region.entry(&ir);
    tail.move_to(&mut ir, region, entry);
    assert!(tail.is_entry(&ir));
    assert_eq!(letters(&ir, region.ops(&ir)), "benbd");
    region.clear(&mut ir);
    assert!(region.is_empty(&ir) && !head.is_valid(&ir) && !branch.is_valid(&ir));
    assert!(!find(&ir, *module, "t.outer").is_used(&ir));
}

#[test]
fn arguments_keep_their_positions_right() {
    let mut ir = lenient_ir();
    let (block, here) = (ir.create_block(), Location::file(&ir, "f", 1, 2));
    let last = block.add_argument(&mut ir, Type::I8, here);
    let first = block.insert_argument(&mut ir, 0, Type::F32, Location::UNKNOWN);
    assert_eq!(last.definition(&ir), Definition::Argument(block, 1));
    block.erase_argument(&mut ir, 0);
    assert_eq!((last.definition(&ir), last.location(&ir)), (Definition::Argument(block, 0), here));
    assert!(!first.is_valid(&ir));
}

#[test]
fn stale_and_foreign_handles_panic() {
    let (mut ir, module) = parsed(LOOP);
    let (other, _) = parsed(LOOP);
    let define = find(&ir, *module, "t.define");
    let (value, block, region) = (define.result(&ir, 0), module.block(&ir), module.body(&ir));
    module.erase(&mut ir);
    // New IR takes the freed slots.
    ir.parse_module(LOOP).unwrap();
    for ir in [&ir, &other] {
        assert!(panic_message(|| define.name(ir)).contains("this op was erased"));
        assert!(panic_message(|| value.ty(ir)).contains("this value was erased"));
        assert!(panic_message(|| block.first_op(ir)).contains("this block was erased"));
        assert!(panic_message(|| region.entry(ir)).contains("this region was erased"));
    }
    let (op, foreign) = (new_op(&mut ir, "t.a", &[], 0), StringAttr::get(&other, "text"));
    assert!(panic_message(|| op.set_discardable_attr(&mut ir, "a", foreign)).contains("context"));
}

#[test]
fn a_refused_edit_changes_nothing() {
    let (mut ir, module) = parsed(LOOP);
    let text = module.display(&ir).to_string();
    let [outer, holder, user, define] =
        ["t.outer", "t.holder", "t.use", "t.define"].map(|name| find(&ir, *module, name));
    let (block, inner) = (define.block(&ir).unwrap(), user.parent_region(&ir).unwrap());
    assert!(panic_message(|| outer.erase(&mut ir)).contains("still used"));
    assert!(panic_message(|| block.erase(&mut ir)).contains("still"));
    assert!(panic_message(|| holder.move_to(&mut ir, InsertPoint::After(user))).contains("itself"));
    let around = user.parent(&ir).unwrap().block(&ir).unwrap();
    assert!(panic_message(|| around.move_to(&mut ir, inner, None)).contains("itself"));
    assert!(panic_message(|| outer.is_before(&ir, user)).contains("one block"));

    let escaped = define.result(&ir, 0);
    let outsider = new_op(&mut ir, "t.outsider", &[escaped], 0);
    assert!(panic_message(|| holder.erase(&mut ir)).contains("still used"));
    let stale = new_op(&mut ir, "t.gone", &[], 1);
    let stale_value = stale.result(&ir, 0);
    [outsider, stale].into_iter().for_each(|op| op.erase(&mut ir));
    assert!(
        panic_message(|| new_op(&mut ir, "t.new", &[escaped, stale_value], 0)).contains("erased")
    );
    assert!(escaped.has_one_use(&ir));
    assert_eq!(module.display(&ir).to_string(), text);
}

#[test]
fn inherent_and_discardable_attributes_stay_apart() {
    let (mut ir, module) = parsed("module @name attributes {t.flag} {}");
    let name = Attribute::from(StringAttr::get(&ir, "name"));
    assert_eq!(module.inherent_attr(&ir, "sym_name"), Some(name));
    assert_eq!(module.discardable_attr(&ir, "sym_name"), None);
    assert_eq!(module.inherent_attr(&ir, "t.flag"), None);
    assert_eq!(module.attrs(&ir).len(), 2);
    assert!(module.set_inherent_attr(&mut ir, "t.flag", name).is_err());

    module.remove_inherent_attr(&mut ir, "sym_name").unwrap();
    assert_eq!(module.remove_discardable_attr(&mut ir, "t.flag"), Some(Attribute::UNIT));
    assert_eq!(module.display(&ir).to_string(), "module {\n}");
    module.set_discardable_attr(&mut ir, "sym_name", name);
    assert!(module.verify(&ir).unwrap_err().message().contains("is an inherent attribute"));

    let op = new_op(&mut ir, "t.a", &[], 0);
    op.set_inherent_attr(&mut ir, "key", name).unwrap();
    op.set_discardable_attr(&mut ir, "key", Attribute::UNIT);
    assert_eq!(op.attr(&ir, "key"), Some(name));
    assert_eq!(op.display(&ir).to_string(), r#""t.a"() <{key = "name"}> {key} : () -> ()"#);
}
