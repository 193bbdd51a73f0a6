//! The graph: ops, blocks, regions and values, and the [`Ir`] that owns them.

mod absorb;
mod arena;
mod attrs;
mod block;
mod builder;
mod clone;
mod columns;
mod create;
pub(crate) mod data;
mod edit;
mod equivalence;
mod erase;
mod excerpt;
mod fields;
mod infer;
mod journal;
mod layout;
mod name;
mod op;
mod operands;
mod region;
pub(crate) mod side_table;
pub(crate) mod state;
mod transplant;
mod uses;
mod value;
mod values;
mod walk;

use std::fmt;
use std::ops::Deref;

use arena::Arena;
pub(crate) use arena::NONE;
pub use builder::Builder;
pub use clone::Mapping;
pub(crate) use columns::{Column, new_column};
use data::{ArgumentData, BlockData, OpData, OpExtra, RegionData, UseData, ValueData};
pub use edit::EditIr;
pub(crate) use excerpt::{BeyondExcerpt, Excerpt};
pub use journal::Change;
pub(crate) use journal::OpMarks;
pub use layout::InsertPoint;
pub use name::OpName;
pub use state::OpState;
pub(crate) use transplant::Transplanter;
pub use uses::Use;
pub use value::Definition;
pub use values::{ValueList, Values};
pub use walk::{Visit, Walk};

use crate::Context;
use crate::def::OpDef;

/// Owns ops, blocks, regions and values: any number of roots and detached pieces.
///
/// Reads take `&Ir` and edits `&mut Ir`. It dereferences to its [`Context`], so it can be passed
/// wherever one is needed.
///
/// ```
/// # use isogloss::prelude::*;
/// let cx = Context::new();
/// cx.allow_unregistered_dialects(true);
/// let mut ir = Ir::new(&cx);
/// let module = ir.parse_module(r#"%0 = "ext.one"() : () -> i32"#)?;
/// let one = module.block(&ir).first_op(&ir).unwrap();
/// assert_eq!(one.result(&ir, 0).ty(&ir), Type::I32);
/// one.erase(&mut ir);
/// assert!(!one.is_valid(&ir));
/// # Ok::<(), Diagnostic>(())
/// ```
pub struct Ir {
    context: Context,
    /// By kind.
    op_defs: &'static [&'static OpDef],
    pub(crate) ops: Arena<OpData>,
    extras: Arena<OpExtra>,
    words: Arena<u64>,
    columns: columns::Columns,
    pub(crate) values: Arena<ValueData>,
    pub(crate) arguments: Arena<ArgumentData>,
    pub(crate) uses: Arena<UseData>,
    edges: Arena<UseData>,
    pub(crate) blocks: Arena<BlockData>,
    pub(crate) regions: Arena<RegionData>,
    pub(crate) origins: crate::bytecode::Origins,
    /// The edits so far, while [`Ir::record`] runs.
    journal: Option<Vec<Change>>,
    spare_marks: Vec<u32>,
    revision: u64,
    /// In an [`Excerpt`], how many of the first ops are stand-ins.
    stand_in_count: u32,
}

impl Ir {
    /// An empty `Ir`. It allocates nothing until it is filled.
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            op_defs: &context.catalog().ops,
            ops: Arena::default(),
            extras: Arena::default(),
            words: Arena::default(),
            columns: Default::default(),
            values: Arena::default(),
            arguments: Arena::default(),
            uses: Arena::default(),
            edges: Arena::default(),
            blocks: Arena::default(),
            regions: Arena::default(),
            origins: Default::default(),
            journal: None,
            spare_marks: Vec::new(),
            revision: 0,
            stand_in_count: 0,
        }
    }

    /// The context of its types and attributes.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Whether there is so much that starting threads saves more than it costs.
    pub(crate) fn is_worth_threads(&self) -> bool {
        const LEAST_OPS: usize = 20_000;
        self.uses_threads() && self.stand_in_count == 0 && self.ops.bound() >= LEAST_OPS
    }

    /// A number that has grown if anything was edited since the last call.
    pub fn revision(&mut self) -> u64 {
        let marks = [
            &mut self.ops.is_edited,
            &mut self.extras.is_edited,
            &mut self.words.is_edited,
            &mut self.columns.is_edited,
            &mut self.values.is_edited,
            &mut self.arguments.is_edited,
            &mut self.uses.is_edited,
            &mut self.edges.is_edited,
            &mut self.blocks.is_edited,
            &mut self.regions.is_edited,
        ];
        self.revision += u64::from(marks.map(std::mem::take).contains(&true));
        self.revision
    }

    /// Makes room for about this many more ops.
    pub fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.values.reserve(ops);
        self.words.reserve(ops);
        self.uses.reserve(2 * ops);
        self.arguments.reserve(ops / 2);
        self.extras.reserve(ops / 4);
        self.regions.reserve(ops / 4);
        self.blocks.reserve(ops / 4);
    }
}

impl Deref for Ir {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        &self.context
    }
}

impl fmt::Debug for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ir")
            .field("ops", &self.ops.live_count())
            .field("values", &self.values.live_count())
            .field("blocks", &self.blocks.live_count())
            .field("regions", &self.regions.live_count())
            .finish_non_exhaustive()
    }
}

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident in $arena:ident: $data:ty, $noun:literal, |$slot:ident| $is_live:expr;)*) => {$(
        $(#[$doc])*
        ///
        /// Using a handle after what it names is erased, or with another [`Ir`], panics.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name {
            pub(crate) index: u32,
            stamp: u32,
        }

        impl $name {
            /// Whether it is still in `ir`.
            pub fn is_valid(self, ir: &Ir) -> bool {
                ir.$arena.stamped(self.index, self.stamp).is_some_and(|$slot| $is_live)
            }

            #[inline]
            pub(crate) fn at(ir: &Ir, index: u32) -> Self {
                Self { index, stamp: ir.$arena.stamp(index) }
            }

            #[inline]
            #[allow(dead_code, reason = "nothing links to a value optionally")]
            pub(crate) fn linked(ir: &Ir, link: u32) -> Option<Self> {
                (link != NONE).then(|| Self::at(ir, link))
            }

            #[inline]
            #[track_caller]
            pub(crate) fn data(self, ir: &Ir) -> &$data {
                match ir.$arena.stamped(self.index, self.stamp) {
                    Some($slot) if $is_live => $slot,
                    _ => invalid_handle($noun),
                }
            }

            /// Its index, once it is known to be valid.
            #[inline]
            #[track_caller]
            pub(crate) fn checked(self, ir: &Ir) -> u32 {
                self.data(ir);
                self.index
            }

            #[inline]
            #[track_caller]
            fn data_mut(self, ir: &mut Ir) -> &mut $data {
                let index = self.checked(ir);
                &mut ir.$arena[index]
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({:x}.{:x})", stringify!($name), self.stamp, self.index)
            }
        }
    )*};
}

handles! {
    /// An operation of any kind. Declared ops have typed handles that dereference to this.
    Op in ops: OpData, "op", |op| op.name != 0;
    /// An op's result or a block's argument.
    Value in values: ValueData, "value", |value| value.owner != NONE;
    /// A list of ops, with arguments.
    Block in blocks: BlockData, "block", |block| block.is_live;
    /// A list of blocks, inside an op.
    Region in regions: RegionData, "region", |region| region.is_live;
}

impl Op {
    #[doc(hidden)]
    pub const DANGLING: Self = Self { index: NONE, stamp: 0 };
}

impl Region {
    const DANGLING: Self = Self { index: NONE, stamp: 0 };
}

#[cold]
#[track_caller]
fn invalid_handle(noun: &str) -> ! {
    panic!("this {noun} was erased, or belongs to another `Ir`")
}
