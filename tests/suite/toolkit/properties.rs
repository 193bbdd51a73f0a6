//! Native properties.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use isogloss::def::Identity;

use super::*;

#[dialect(name = "props")]
struct Props;

#[enum_def]
enum Mode {
    Fast,
    Exact,
}

#[derive(Clone, Debug, PartialEq, Property)]
struct Tile {
    sizes: Vec<i64>,
    scale: f32,
    label: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Property)]
struct Level(u8);

#[op(dialect = Props, name = "all", format = "$count $mode $tile (`level` $level^)? prop-dict attr-dict")]
struct AllOp {
    #[prop]
    count: i64,
    #[prop]
    mode: Mode,
    #[prop]
    tile: Tile,
    #[prop(default)]
    level: Level,
    #[prop(default = Arc::new(vec![1, 2]), rename = "sharedTable")]
    table: Arc<Vec<i32>>,
}

const ALL: &str = r#"props.all 3 exact <sizes = [4, 8], scale = 5.000000e-01, label = some<"a">>"#;

/// Its attribute form is the string `"1.2"`.
#[derive(Clone, Debug, PartialEq, Property)]
#[property(custom(attr))]
struct Version {
    major: u32,
    minor: u32,
}

impl ToAttr for Version {
    fn to_attr(&self, cx: &Context) -> Attribute {
        format!("{}.{}", self.major, self.minor).to_attr(cx)
    }
}

impl FromAttr for Version {
    fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
        let text = String::from_attr(attr, cx)?;
        match text.split_once('.').map(|(major, minor)| (major.parse(), minor.parse())) {
            Some((Ok(major), Ok(minor))) => Ok(Self { major, minor }),
            _ => bail!("{attr} is no version"),
        }
    }
}

/// Its text is `1 to 4`.
#[derive(Clone, Property)]
#[property(custom(text))]
struct Span {
    from: i32,
    to: i32,
}

impl Syntax for Span {
    fn is_next(p: &Parser<'_>) -> bool {
        p.at_number()
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let from = p.integer()?;
        p.expect("to")?;
        Ok(Self { from, to: p.integer()? })
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print((self.from, " to ", self.to));
    }
}

/// Case makes no difference to it.
#[derive(Clone, Property)]
#[property(custom(identity))]
struct Name(String);

impl Identity for Name {
    fn same(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }

    fn hash_into(&self, state: &mut dyn Hasher) {
        state.write(self.0.to_ascii_lowercase().as_bytes());
    }
}

#[op(dialect = Props, name = "by_hand", format = "$version $span $label attr-dict")]
struct ByHandOp {
    #[prop]
    version: Version,
    #[prop]
    span: Span,
    #[prop]
    label: Name,
}

const BY_HAND: &str = r#"props.by_hand <major = 1, minor = 2> 1 to 4 "Abc""#;

fn hash(ir: &Ir, op: Op) -> u64 {
    let mut state = DefaultHasher::new();
    op.hash_head(ir, &mut state);
    state.finish()
}

fn copy<T: Handle<Subject = Op>>(ir: &mut Ir, op: T) -> T {
    op.subject().deep_clone(ir, &mut Mapping::new()).cast(ir).unwrap()
}

#[test]
fn properties_have_text_and_defaults_are_left_out() {
    assert_round_trips(ALL);
    assert_round_trips(&format!("{ALL} level 200 <{{sharedTable = array<i32: 7>}}> {{x.y}}"));
    assert_prints(&format!("{ALL} level 0 <{{sharedTable = array<i32: 1, 2>}}>"), ALL);
    assert_prints(r#"props.all 3 exact <label = some<"a">, scale = 0.5, sizes = [4, 8]>"#, ALL);
}

#[test]
fn the_generic_form_shows_attributes() {
    let (ir, op) = parse::<AllOp>(ALL);
    assert_eq!(
        generic(&ir, *op),
        "\"props.all\"() <{count = 3 : i64, level = 0 : i8, mode = 1 : i32, \
         sharedTable = array<i32: 1, 2>, tile = {label = [\"a\"], scale = 5.000000e-01 : f32, \
         sizes = array<i64: 4, 8>}}> : () -> ()"
    );
}

#[test]
fn an_edit_in_place_leaves_a_clone_alone() {
    let (mut ir, op) = parse::<AllOp>(ALL);
    let clone = copy(&mut ir, op);
    op.tile_mut(&mut ir).sizes.push(16);
    *op.count_mut(&mut ir) += 1;
    op.set_mode(&mut ir, Mode::Fast);
    let read = |op: AllOp| (op.tile(&ir).sizes.len(), *op.count(&ir), *op.mode(&ir));
    assert_eq!((read(op), read(clone)), ((3, 4, Mode::Fast), (2, 3, Mode::Exact)));
}

#[test]
fn an_arc_is_shared_by_clones_and_released_with_them() {
    let ((mut ir, op), table) = (parse::<AllOp>(ALL), Arc::new(vec![9]));
    op.set_table(&mut ir, Arc::clone(&table));
    let clone = copy(&mut ir, op);
    assert!(Arc::ptr_eq(clone.table(&ir), &table));
    assert_eq!(Arc::strong_count(&table), 3);
    clone.erase(&mut ir);
    assert_eq!(Arc::strong_count(&table), 2);
    op.set_table(&mut ir, Arc::default());
    assert_eq!(Arc::strong_count(&table), 1);
}

#[test]
fn equivalence_and_hashing_see_every_property() {
    let (mut ir, op) = parse::<AllOp>(ALL);
    let edits: [fn(AllOp, &mut Ir); 5] = [
        |op, ir| op.set_count(ir, 4),
        |op, ir| op.set_mode(ir, Mode::Fast),
        |op, ir| op.tile_mut(ir).label = None,
        |op, ir| op.level_mut(ir).0 = 1,
        |op, ir| Arc::make_mut(op.table_mut(ir)).clear(),
    ];
    for edit in edits {
        let clone = copy(&mut ir, op);
        assert!(op.is_equivalent(&ir, *clone) && hash(&ir, *op) == hash(&ir, *clone));
        edit(clone, &mut ir);
        assert!(!op.is_equivalent(&ir, *clone) && hash(&ir, *op) != hash(&ir, *clone));
    }
}

#[test]
fn floats_are_compared_by_their_bits() {
    assert!(f32::NAN.same(&f32::NAN) && !0f64.same(&-0.0));
    assert_round_trips("props.all 0 fast <sizes = [], scale = 0x7FC00001, label = none>");
}

#[test]
fn each_part_can_be_written_by_hand() {
    assert_round_trips(BY_HAND);
    let (mut ir, op) = parse::<ByHandOp>(BY_HAND);
    assert_eq!(
        op.properties(&ir).unwrap().to_string(),
        r#"{label = "Abc", span = {from = 1 : i32, to = 4 : i32}, version = "1.2"}"#
    );
    let clone = copy(&mut ir, op);
    clone.set_label(&mut ir, Name("aBC".into()));
    assert!(op.is_equivalent(&ir, *clone) && hash(&ir, *op) == hash(&ir, *clone));
    let bad = StringAttr::get(&ir, "one");
    assert_fails(op.set_inherent_attr(&mut ir, "version", bad), "\"one\" is no version");
}

#[test]
fn properties_are_set_and_removed_by_name() {
    let (mut ir, op) = parse::<AllOp>(ALL);
    let seven = IntegerAttr::get(&ir, Type::I64, 7);
    op.set_inherent_attr(&mut ir, "level", seven).unwrap();
    assert_eq!(*op.level(&ir), Level(7));
    op.remove_inherent_attr(&mut ir, "level").unwrap();
    assert_eq!(*op.level(&ir), Level(0));
    assert_fails(op.remove_inherent_attr(&mut ir, "count"), "'count' cannot be removed");
    assert_fails(op.set_inherent_attr(&mut ir, "table", seven), "no inherent attribute 'table'");
}

#[test]
fn a_bad_attribute_says_where_it_is_wrong_and_changes_nothing() {
    let (mut ir, op) = parse::<AllOp>(ALL);
    for (name, attr, message) in [
        ("level", "300", "property 'level': expected an integer that fits in u8, found 300"),
        ("level", "-1 : si8", "fits in u8"),
        ("count", "18446744073709551615 : ui64", "fits in i64"),
        ("mode", "5 : i32", "one of fast, exact"),
        ("tile", "{sizes = array<i64>, label = []}", "the entry 'scale' is missing"),
        ("tile", "{sizes = 1}", "property 'tile': entry 'sizes': expected an array<i64>"),
        ("tile", "{size = 1}", "the entry \"size\" is unknown: expected sizes, scale, label"),
    ] {
        let attr = ir.parse_attribute(attr).unwrap();
        assert_fails(op.set_inherent_attr(&mut ir, name, attr), message);
    }
    assert_eq!(op.display(&ir).to_string(), ALL);
}

#[test]
fn bad_text_is_refused() {
    assert_refused(r#""props.all"() : () -> ()"#, "it needs the property 'count'");
    assert_refused(r#""props.all"() <{count = "3"}> : () -> ()"#, "property 'count'");
    assert_refused("props.all 3 exact <sizes = []>", "'scale' is missing");
    assert_refused("props.all 3 exact <sizes = [], sizes = []>", "'sizes' is given twice");
    assert_refused(&format!("{ALL} level 256"), "out of range");
    assert_refused(&format!("{ALL} {{count = 4}}"), "'count' is given twice");
    assert_refused(&format!("{ALL} <{{count = 4}}>"), "'count' is given twice");
}
