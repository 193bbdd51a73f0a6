//! Files that hold IR together with the pipeline that failed on it, in `mlir-opt`'s format.

use std::io;
use std::path::Path;

use super::files;
use crate::bytecode::WriteOptions;
use crate::pass::Pipeline;
use crate::text::PrintOptions;
use crate::{ExternalResources, Ir, Parsed, ResourceValue, Result};

const GROUP: &str = "mlir_reproducer";

/// How to run passes.
#[derive(Clone)]
pub(super) struct Recipe {
    pub pipeline: Pipeline,
    pub uses_threads: bool,
    pub verifies_each: bool,
}

impl Recipe {
    /// This recipe, as a reproducer changes it. That part of the file is used up.
    pub fn overridden_by(&self, parsed: &mut Parsed) -> Result<Self> {
        let groups = parsed.external_resources.extract_if(.., |group| group.name == GROUP);
        let (mut recipe, mut has_pipeline) = (self.clone(), false);
        for (key, value) in groups.flat_map(|group| group.entries) {
            match (&key[..], value) {
                (b"pipeline", ResourceValue::String(text)) => {
                    (recipe.pipeline, has_pipeline) =
                        (String::from_utf8_lossy(&text).parse()?, true)
                }
                (b"disable_threading", ResourceValue::Bool(flag)) => recipe.uses_threads &= !flag,
                (b"verify_each", ResourceValue::Bool(flag)) => recipe.verifies_each = flag,
                _ => crate::bail!("'{GROUP}' cannot have such a '{}'", key.escape_ascii()),
            }
        }
        crate::ensure!(has_pipeline, "this is no reproducer: it has no '{GROUP}' with a pipeline");
        Ok(recipe)
    }

    /// Writes text, or bytecode if the IR has no text.
    pub fn write_with(&self, parsed: Parsed, ir: &Ir, path: &Path) -> Result<()> {
        let Parsed { root, external_resources: mut groups } = parsed;
        let mut group = ExternalResources::new(GROUP);
        group.entries = vec![
            ("pipeline".into(), ResourceValue::String(self.pipeline.to_string().into())),
            ("disable_threading".into(), ResourceValue::Bool(!self.uses_threads)),
            ("verify_each".into(), ResourceValue::Bool(self.verifies_each)),
        ];
        groups.retain(|group| group.name != GROUP);
        groups.push(group);
        let write = |out: &mut dyn io::Write| match root.check_printable(ir) {
            Ok(()) => {
                let options = PrintOptions::new().locations(true).external_resources(groups);
                root.write_printable(ir, &options, out)
            }
            Err(_) => root
                .write_bytecode(ir, &WriteOptions::new().external_resources(groups), out)
                .map_err(io::Error::other),
        };
        crate::ensure!(path != Path::new("-"), "a reproducer needs a file");
        files::write(path, &mut io::sink(), |out| write(out).map(|()| true)).map(drop)
    }
}
