//! Everything that linked crates declared, gathered once per process.

use std::ops::Range;
use std::sync::LazyLock;

use super::raw::MAX_KIND;
use super::{Kind, kinds};
use crate::def::{Category, DialectDef, InterfaceDef, KindDef, ModelDef, OpDef, Site, Target};
use crate::util::sort_by_small_key;

/// What a macro submits to `inventory`.
#[doc(hidden)]
pub enum Declaration {
    Dialect(&'static DialectDef),
    Op(&'static OpDef),
    Kind(&'static KindDef),
    Model(ModelDef),
}

inventory::collect!(Declaration);

/// Two declarations that cannot both hold.
pub(crate) struct Conflict {
    /// A context that leaves out one of these dialects is not affected.
    pub dialects: [&'static DialectDef; 2],
    pub message: String,
}

#[derive(Clone, Copy)]
struct Model {
    target: Target,
    interface: &'static InterfaceDef,
    def: &'static ModelDef,
}

/// The lists are indexed by kind. Kind 0 is never used, and its place is held by a duplicate.
pub(crate) struct Catalog {
    pub dialects: Vec<&'static DialectDef>,
    pub ops: Vec<&'static OpDef>,
    /// For each dialect, and then for one past the last, the kind of its first op.
    first_ops: Vec<usize>,
    kinds: Vec<Option<&'static KindDef>>,
    /// Sorted by target.
    models: Vec<Model>,
    /// By the rank of a target.
    model_ranges: Vec<Range<usize>>,
    /// For each kind of type or attribute, its interfaces that have verifiers.
    kind_checks: Vec<Vec<&'static InterfaceDef>>,
    pub conflicts: Vec<Conflict>,
}

pub(crate) fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::gather);
    &CATALOG
}

impl Catalog {
    fn gather() -> Self {
        let (mut dialects, mut ops, mut defs, mut models) = (vec![], vec![], vec![], vec![]);
        for declaration in inventory::iter::<Declaration> {
            match declaration {
                Declaration::Dialect(def) => dialects.push(*def),
                Declaration::Op(def) => ops.push(*def),
                Declaration::Kind(def) => defs.push(*def),
                Declaration::Model(model) => models.push(model),
            }
        }
        // Link order differs between profiles, so nothing may depend on it.
        dialects.sort_unstable_by_key(|def| (def.name, def.site));
        dialects.insert(0, dialects[0]);
        (1..).zip(&dialects[1..]).for_each(|(kind, def)| def.kind.set(kind));
        sort_by_small_key(&mut ops, |def| def.dialect.kind.get().into());
        for own in ops.chunk_by_mut(|a, b| a.dialect == b.dialect) {
            own.sort_unstable_by(|a, b| {
                a.mnemonic.bytes().cmp(b.mnemonic.bytes()).then_with(|| a.site.cmp(&b.site))
            });
        }
        ops.insert(0, ops[0]);
        assert!(ops.len() <= Kind::MAX.into(), "too many ops are linked");
        (1..).zip(&ops[1..]).for_each(|(kind, def)| def.kind.set(kind));
        defs.sort_unstable_by_key(|def| {
            (def.dialect.kind.get(), def.category, def.mnemonic, def.site)
        });

        let first_op =
            |kind| 1 + ops[1..].partition_point(|def| usize::from(def.dialect.kind.get()) < kind);
        let mut catalog = Self {
            first_ops: (0..=dialects.len()).map(first_op).collect(),
            dialects,
            ops,
            kinds: vec![None; kinds::FIRST_FREE.into()],
            models: Vec::new(),
            model_ranges: Vec::new(),
            kind_checks: Vec::new(),
            conflicts: Vec::new(),
        };
        catalog.number_kinds(&defs);
        catalog.find_name_conflicts(&defs);
        catalog.add_models(models);
        catalog.kind_checks = (0..catalog.kinds.len() as Kind)
            .map(|kind| catalog.interfaces_of(Target::Kind(kind), |def| def.verify_kind.is_some()))
            .collect();
        catalog
    }

    fn number_kinds(&mut self, defs: &[&'static KindDef]) {
        for def in defs {
            if def.kind.get() == 0 {
                assert!(
                    self.kinds.len() <= MAX_KIND.into(),
                    "too many types and attributes are linked"
                );
                def.kind.set(self.kinds.len() as Kind);
                self.kinds.push(None);
            }
            self.kinds[usize::from(def.kind.get())] = Some(def);
        }
    }

    fn find_name_conflicts(&mut self, defs: &[&'static KindDef]) {
        let mut report = |what: String, dialects, sites: [Site; 2]| {
            let message = format!("{what} is declared twice: at {} and at {}", sites[0], sites[1]);
            self.conflicts.push(Conflict { dialects, message });
        };
        for pair in self.dialects[1..].windows(2).filter(|pair| pair[0].name == pair[1].name) {
            report(
                format!("dialect '{}'", pair[0].name),
                [pair[0], pair[1]],
                [pair[0].site, pair[1].site],
            );
        }
        for pair in self.ops[1..].windows(2) {
            let (a, b) = (pair[0], pair[1]);
            if a.dialect == b.dialect && a.mnemonic == b.mnemonic {
                report(format!("op '{}'", a.name()), [a.dialect; 2], [a.site, b.site]);
            }
        }
        for pair in defs.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            if a.dialect == b.dialect && (a.category, a.mnemonic) == (b.category, b.mnemonic) {
                report(a.to_string(), [a.dialect; 2], [a.site, b.site]);
            }
        }
    }

    /// Numbers all targets from zero.
    fn rank(&self, target: Target) -> usize {
        let (ops, kinds, dialects) = (self.ops.len(), self.kinds.len(), self.dialects.len());
        match target {
            Target::Op(kind) => usize::from(kind),
            Target::Kind(kind) => ops + usize::from(kind),
            Target::Dialect(kind) => ops + kinds + usize::from(kind),
            Target::Fallback(kind) => ops + kinds + dialects + usize::from(kind),
        }
    }

    /// Every process does this for thousands as it starts. Of rivals, the first in the source is kept.
    fn add_models(&mut self, defs: Vec<&'static ModelDef>) {
        let link =
            |def: &'static ModelDef| Model { target: def.target(), interface: def.interface, def };
        let mut models: Vec<_> = defs.into_iter().map(link).collect();
        let ends = sort_by_small_key(&mut models, |model| self.rank(model.target));
        let (mut start, mut kept, mut rivals) = (0, 0, Vec::new());
        for end in ends {
            let first = kept;
            for index in std::mem::replace(&mut start, end)..end {
                let model = models[index];
                match models[first..kept]
                    .iter_mut()
                    .find(|other| other.interface == model.interface)
                {
                    Some(other) if model.def.site < other.def.site => {
                        rivals.push(std::mem::replace(other, model))
                    }
                    Some(_) => rivals.push(model),
                    None => {
                        models[kept] = model;
                        kept += 1;
                    }
                }
            }
            self.model_ranges.push(first..kept);
        }
        models.truncate(kept);
        self.models = models;
        rivals.sort_by_key(|later| (later.def.site, later.target, later.interface.name));
        for later in rivals {
            let first = self.model(later.interface, later.target).expect("one was kept");
            let (dialect, _) = self.describe(later.target);
            let message = self.describe_rivals(first, later.def);
            self.conflicts.push(Conflict { dialects: [dialect; 2], message });
        }
    }

    pub fn describe_rivals(&self, first: &ModelDef, second: &ModelDef) -> String {
        let (interface, (_, target)) = (first.interface.name, self.describe(first.target()));
        format!(
            "`{interface}` is implemented twice for {target}: at {} and at {}",
            first.site, second.site
        )
    }

    pub fn describe(&self, target: Target) -> (&'static DialectDef, String) {
        match target {
            Target::Op(kind) => {
                let def = self.ops[usize::from(kind)];
                (def.dialect, format!("op '{}.{}'", def.dialect.name, def.mnemonic))
            }
            Target::Kind(kind) => {
                let def = self.kind_def(kind).expect("models are of declared kinds");
                (def.dialect, def.to_string())
            }
            Target::Dialect(kind) | Target::Fallback(kind) => {
                let def = self.dialects[usize::from(kind)];
                let part =
                    if matches!(target, Target::Fallback(_)) { "the fallback of " } else { "" };
                (def, format!("{part}dialect '{}'", def.name))
            }
        }
    }

    pub fn kind_def(&self, kind: Kind) -> Option<&'static KindDef> {
        *self.kinds.get(usize::from(kind))?
    }

    pub fn kind_count(&self) -> usize {
        self.kinds.len()
    }

    pub fn kinds_of(
        &self,
        dialect: &DialectDef,
        category: Category,
    ) -> impl Iterator<Item = &'static KindDef> {
        self.kinds
            .iter()
            .flatten()
            .copied()
            .filter(move |def| def.dialect == dialect && def.category == category)
    }

    /// A dialect's ops, sorted by name.
    pub fn ops_of(&self, dialect: &DialectDef) -> &[&'static OpDef] {
        let kind = usize::from(dialect.kind.get());
        &self.ops[self.first_ops[kind]..self.first_ops[kind + 1]]
    }

    /// Of the interfaces that linked code implements for `target`, those that are wanted, each after
    /// its super-interfaces.
    pub fn interfaces_of(
        &self,
        target: Target,
        is_wanted: fn(&InterfaceDef) -> bool,
    ) -> Vec<&'static InterfaceDef> {
        let mut models: Vec<_> =
            self.models_for(target).filter(|model| is_wanted(model.interface)).collect();
        models.sort_by_key(|model| (model.interface.depth(), model.interface.name, model.def.site));
        models.into_iter().map(|model| model.interface).collect()
    }

    pub fn kind_checks(&self, kind: Kind) -> &[&'static InterfaceDef] {
        &self.kind_checks[usize::from(kind)]
    }

    pub fn model(&self, interface: &InterfaceDef, target: Target) -> Option<&'static ModelDef> {
        self.models_for(target).find(|model| model.interface == interface).map(|model| model.def)
    }

    fn models_for(&self, target: Target) -> impl Iterator<Item = &Model> {
        self.models[self.model_ranges.get(self.rank(target)).cloned().unwrap_or_default()].iter()
    }

    pub fn models_of(
        &self,
        interface: &InterfaceDef,
    ) -> impl Iterator<Item = (Target, &'static ModelDef)> {
        let models = self.models.iter().filter(move |model| model.interface == interface);
        models.map(|model| (model.target, model.def))
    }
}
