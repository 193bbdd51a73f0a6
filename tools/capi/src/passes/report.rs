//! What a pass manager can say about its work.

use std::path::{Path, PathBuf};
use std::time::Duration;

use foldhash::HashMap;
use isogloss::text::PrintOptions;
use isogloss::{Diagnostic, Ir, Op};

use super::pass::AnyPass;
use crate::printing::op_text;
use crate::{Handle, MlirOperation, Result};

/// How a pass manager runs. Reports go to standard error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RunSettings {
    /// Whether the IR is verified after each pass. At first it is.
    pub verifies: bool,
    /// When the IR is printed.
    pub ir_printing: Option<IrPrinting>,
    /// Whether the time of each pass is reported when the manager is destroyed.
    pub reports_timing: bool,
    /// Whether each run reports how many ops each pass was given, and left.
    pub reports_statistics: bool,
}

impl Default for RunSettings {
    fn default() -> Self {
        Self { verifies: true, ir_printing: None, reports_timing: false, reports_statistics: false }
    }
}

impl RunSettings {
    pub(super) fn watches_passes(&self) -> bool {
        self.ir_printing.is_some() || self.reports_timing || self.reports_statistics
    }
}

/// When and how the IR is printed around passes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct IrPrinting {
    /// Before each pass.
    pub before: bool,
    /// After each pass.
    pub after: bool,
    /// After a pass only if it changed the text.
    pub only_after_change: bool,
    /// After a pass only if it failed.
    pub only_after_failure: bool,
    /// The outermost op, and not only the one that the pass runs on.
    pub whole_module: bool,
    /// How ops are printed.
    pub options: PrintOptions,
    /// Where to write a tree of files, in place of standard error.
    pub directory: Option<PathBuf>,
}

pub(super) struct Dumper<'a> {
    settings: &'a IrPrinting,
    /// The number of each op's last file.
    counts: HashMap<Op, usize>,
}

impl<'a> Dumper<'a> {
    pub fn new(settings: &'a IrPrinting) -> Self {
        Self { settings, counts: HashMap::default() }
    }

    /// Returns what [`Self::after`] needs to see a change.
    pub fn before(&mut self, pass: &AnyPass, op: MlirOperation) -> Result<Vec<u8>> {
        op.with(|scope, op| {
            if self.settings.before {
                self.dump(scope, op, pass, &format!("Before {}", pass.name()))?;
            }
            self.fingerprint(scope, op)
        })
    }

    pub fn after(
        &mut self,
        pass: &AnyPass,
        op: MlirOperation,
        before: Vec<u8>,
        is_ok: bool,
    ) -> Result<()> {
        let IrPrinting { after, only_after_change, only_after_failure, .. } = *self.settings;
        op.with(|scope, op| match is_ok {
            _ if !after => Ok(()),
            true if only_after_failure => Ok(()),
            true if only_after_change && self.fingerprint(scope, op)? == before => Ok(()),
            true => self.dump(scope, op, pass, &format!("After {}", pass.name())),
            false => self.dump(scope, op, pass, &format!("After {} Failed", pass.name())),
        })
    }

    fn fingerprint(&self, ir: &Ir, op: Op) -> Result<Vec<u8>> {
        let options = PrintOptions::new().generic(true).locations(true).local_scope(true);
        Ok(if self.settings.only_after_change { op_text(ir, op, &options)? } else { Vec::new() })
    }

    fn dump(&mut self, ir: &Ir, op: Op, pass: &AnyPass, title: &str) -> Result<()> {
        let options = self.settings.options.clone();
        let (subject, text) = if self.settings.whole_module {
            let symbol = op.symbol_name(ir).map(|name| format!(": @{}", name.text(ir)));
            let subject = format!(" ('{}' operation{})", op.name(ir), symbol.unwrap_or_default());
            (subject, op_text(ir, op.ancestors(ir).last().unwrap_or(op), &options)?)
        } else {
            let options = if op.block(ir).is_some() { options.local_scope(true) } else { options };
            (String::new(), op_text(ir, op, &options)?)
        };
        let (argument, text) = (pass.argument(), String::from_utf8_lossy(&text));
        let dump =
            format!("// -----// IR Dump {title} ({argument}){subject} //----- //\n{text}\n\n");
        let Some(directory) = &self.settings.directory else {
            eprint!("{dump}");
            return Ok(());
        };
        let path = self.next_file(directory, ir, op, argument);
        let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        made.and_then(|()| std::fs::write(&path, dump)).map_err(|cause| {
            Diagnostic::error(format_args!("cannot write '{}': {cause}", path.display())).into()
        })
    }

    /// A folder for each op from the outermost to `op`, and a name with the count of each.
    fn next_file(&mut self, directory: &Path, ir: &Ir, op: Op, argument: &str) -> PathBuf {
        // A name from the IR must not lead out of the directory.
        let plain = |name: &str| name.replace(['/', '\\', '\0'], "_");
        let mut chain: Vec<_> = std::iter::once(op).chain(op.ancestors(ir)).collect();
        chain.reverse();
        let (mut path, mut file) = (directory.to_owned(), String::new());
        for each in chain {
            let symbol = each.symbol_name(ir).map_or("no-symbol-name".into(), |name| name.text(ir));
            path.push(plain(&format!("{}_{symbol}", each.name(ir).to_string().replace('.', "_"))));
            let count = self
                .counts
                .entry(each)
                .and_modify(|last| *last += usize::from(each == op))
                .or_default();
            file += &format!("{count}_");
        }
        path.join(format!("{file}{}.mlir", plain(argument)))
    }
}

/// Sums for each pass, in the order that they first ran.
#[derive(Default)]
pub(super) struct Tally(Vec<(String, Row)>);

#[derive(Default)]
pub(super) struct Row {
    pub time: Duration,
    runs: usize,
    ops_before: usize,
    ops_after: usize,
}

impl Row {
    pub fn count_run(&mut self, ops_before: usize, ops_after: usize) {
        self.runs += 1;
        self.ops_before += ops_before;
        self.ops_after += ops_after;
    }
}

impl Tally {
    pub fn row(&mut self, pass: &str) -> &mut Row {
        let place = self.0.iter().position(|(name, _)| name == pass).unwrap_or_else(|| {
            self.0.push((pass.into(), Row::default()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }

    pub fn timing_report(&self) -> String {
        self.table("  seconds", |row| format!("{:9.4}", row.time.as_secs_f64()))
    }

    pub fn statistics_report(&self) -> String {
        self.table("     runs  ops before   ops after", |row| {
            format!("{:9}  {:10}  {:10}", row.runs, row.ops_before, row.ops_after)
        })
    }

    fn table(&self, heading: &str, cells: impl Fn(&Row) -> String) -> String {
        let rows = self.0.iter().map(|(name, row)| format!("{}  {name}\n", cells(row)));
        format!("{heading}  pass\n{}", rows.collect::<String>())
    }
}
