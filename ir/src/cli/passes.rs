//! The flags that choose passes, and those that watch them.

use std::fmt::Write;

use clap::{Arg, ArgAction, ArgMatches, Args, Command};

use crate::Result;
use crate::pass::{PassDef, Pipeline, PrintIr};
use crate::text::PrintOptions;

#[derive(Args)]
#[command(next_help_heading = "Running passes", about = None, long_about = None)]
pub(super) struct PassFlags {
    /// The passes to run, as in 'builtin.module(func.func(cse),symbol-dce)'
    #[arg(long, short, value_name = "PIPELINE")]
    pub pass_pipeline: Option<String>,

    /// List the passes that are linked, with their options, and exit
    #[arg(long)]
    pub list_passes: bool,

    /// Print the pipeline before it runs
    #[arg(long)]
    pub dump_pass_pipeline: bool,

    /// Verify the IR after each pass that changes it, as is the default
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, action = ArgAction::Set,
          default_value = "true", default_missing_value = "true", hide_possible_values = true)]
    pub verify_each: bool,

    /// Emit a remark for each fold and each pattern that is tried
    #[arg(long)]
    pub debug: bool,

    /// Report where the time went
    #[arg(long)]
    pub mlir_timing: bool,

    /// Print the IR before these passes
    #[arg(long, value_name = "PASS,..", value_delimiter = ',')]
    mlir_print_ir_before: Vec<String>,

    /// Print the IR after these passes
    #[arg(long, value_name = "PASS,..", value_delimiter = ',')]
    mlir_print_ir_after: Vec<String>,

    /// Print the IR before each pass
    #[arg(long)]
    mlir_print_ir_before_all: bool,

    /// Print the IR after each pass
    #[arg(long)]
    mlir_print_ir_after_all: bool,

    /// Print the IR after a pass only if it has changed
    #[arg(long)]
    mlir_print_ir_after_change: bool,

    /// Print the IR after a pass only if that has failed
    #[arg(long)]
    mlir_print_ir_after_failure: bool,

    /// If a pass fails or panics, write the input and the pipeline to this file
    #[arg(long, value_name = "FILE")]
    pub mlir_pass_pipeline_crash_reproducer: Option<std::path::PathBuf>,

    /// Run the pipeline that the input, a reproducer, holds
    #[arg(long)]
    pub run_reproducer: bool,

    /// The passes that have flags of their own, in order, each with its options.
    #[arg(skip)]
    named: Vec<(&'static str, String)>,
}

fn flag_id(def: &PassDef) -> String {
    format!("pass {}", def.name)
}

/// The first paragraph of a doc comment, on one line.
fn summary(doc: &str) -> String {
    doc.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Adds a flag for each wanted pass whose name is free.
pub(super) fn with_pass_flags(command: Command, is_wanted: &dyn Fn(&str) -> bool) -> Command {
    PassDef::all().iter().filter(|def| is_wanted(def.name)).fold(command, |command, def| {
        let is_taken = ["completions", "help", "version"].contains(&def.name)
            || command.get_arguments().any(|arg| arg.get_long() == Some(def.name));
        if is_taken {
            return command;
        }
        let flag = Arg::new(flag_id(def)).long(def.name).action(ArgAction::Append);
        let flag = flag.value_name("OPTIONS").num_args(0..=1).require_equals(true);
        command.arg(flag.default_missing_value("").help(summary(def.doc)).help_heading("Passes"))
    })
}

impl PassFlags {
    pub fn take_passes(&mut self, matches: &ArgMatches) {
        let mut found = Vec::new();
        for def in PassDef::all() {
            if let Ok(Some(options)) = matches.try_get_many::<String>(&flag_id(def)) {
                let places = matches.indices_of(&flag_id(def)).into_iter().flatten();
                found.extend(places.zip(options.map(|options| (def.name, options.clone()))));
            }
        }
        found.sort();
        self.named = found.into_iter().map(|(_, pass)| pass).collect();
    }

    pub fn pipeline(&self) -> Result<Pipeline> {
        let sources = [self.pass_pipeline.is_some(), !self.named.is_empty(), self.run_reproducer];
        crate::ensure!(
            sources.into_iter().filter(|is_given| *is_given).count() < 2,
            "give passes in one way only: as flags, with --pass-pipeline or with --run-reproducer"
        );
        self.mlir_print_ir_before
            .iter()
            .chain(&self.mlir_print_ir_after)
            .try_for_each(|name| PassDef::named(name).map(drop))?;
        match &self.pass_pipeline {
            Some(text) if !text.trim().is_empty() => text.parse(),
            _ => self.named.iter().try_fold(Pipeline::new(), |pipeline, (name, options)| {
                pipeline.then_named(name, options)
            }),
        }
    }

    /// The hook that prints IR, if any is asked for.
    pub fn ir_printer(&self, options: PrintOptions) -> Option<PrintIr> {
        let (before, after) = (self.mlir_print_ir_before.clone(), self.mlir_print_ir_after.clone());
        let is_conditional = self.mlir_print_ir_after_change || self.mlir_print_ir_after_failure;
        let before_all = self.mlir_print_ir_before_all;
        let after_all = self.mlir_print_ir_after_all || (is_conditional && after.is_empty());
        let is_wanted = before_all || after_all || !before.is_empty() || !after.is_empty();
        let printer = PrintIr::new()
            .before(move |pass| before_all || before.iter().any(|name| name == pass.name))
            .after(move |pass| after_all || after.iter().any(|name| name == pass.name))
            .only_after_change(self.mlir_print_ir_after_change)
            .only_after_failure(self.mlir_print_ir_after_failure);
        is_wanted.then(|| printer.options(options))
    }
}

/// What `--list-passes` prints.
pub(super) fn listing() -> String {
    let mut text = String::new();
    for def in PassDef::all() {
        let kind = match def.anchor() {
            Some(anchor) => format!(" (on {})", anchor.name()),
            None => if def.is_pipeline() { " (a pipeline)" } else { "" }.into(),
        };
        let _ = writeln!(text, "{}{kind}\n    {}", def.name, summary(def.doc));
        for (option, default) in def.default_options() {
            let (default, doc) = (default.unwrap_or_default(), summary(option.doc));
            let _ = writeln!(text, "    {}={default}\n        {doc}", option.name);
        }
    }
    text
}
