//! Reading the input, and writing the output so that a failure harms nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use memmap2::Mmap;

use crate::{Blob, Diagnostic, Result};

/// A smaller file is quicker to read than to map.
const MAPPING_THRESHOLD: u64 = 1 << 16;

pub(super) struct Input {
    /// What locations call it.
    pub name: String,
    pub bytes: Blob,
    pub mapping: Option<Mapping>,
}

#[derive(Clone)]
pub(super) struct Mapping(Arc<Mmap>);

impl AsRef<[u8]> for Mapping {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Mapping {
    /// Lets its pages leave memory. Those that are needed again come back from the file.
    #[allow(unsafe_code)]
    pub fn evict(&self) {
        // SAFETY: the mapping is shared and read-only, so its bytes stay those of the file.
        #[cfg(unix)]
        let _ = unsafe { self.0.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
    }
}

pub(super) fn read(path: &Path, stdin: &mut dyn Read) -> Result<Input> {
    let (name, contents) = match path.to_str() {
        Some("-") => ("<stdin>".into(), read_all(stdin)),
        _ => (path.display().to_string(), File::open(path).and_then(map_or_read)),
    };
    let (bytes, mapping) =
        contents.map_err(|cause| Diagnostic::error(format!("cannot read '{name}': {cause}")))?;
    Ok(Input { name, bytes, mapping })
}

fn read_all(reader: &mut dyn Read) -> io::Result<(Blob, Option<Mapping>)> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok((Blob::owning(bytes), None))
}

#[allow(unsafe_code)]
fn map_or_read(mut file: File) -> io::Result<(Blob, Option<Mapping>)> {
    if file.metadata()?.len() < MAPPING_THRESHOLD {
        return read_all(&mut file);
    }
    // SAFETY: sound unless another process rewrites the file meanwhile. Our own output replaces a
    // file by renaming, so it cannot, even when it names the input.
    let mapping = Mapping(Arc::new(unsafe { Mmap::map(&file)? }));
    Ok((Blob::owning(mapping.clone()), Some(mapping)))
}

/// Calls `produce`, which says whether it succeeded. Only then does a regular file change.
pub(super) fn write(
    path: &Path,
    stdout: &mut dyn Write,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<bool>,
) -> Result<bool> {
    let outcome = match fs::metadata(path) {
        _ if path == Path::new("-") => {
            produce(stdout).and_then(|succeeded| stdout.flush().map(|()| succeeded))
        }
        Ok(special) if !special.is_file() => {
            File::create(path).and_then(|mut device| produce(&mut device))
        }
        existing => replace(path, existing.ok(), produce),
    };
    let name = if path == Path::new("-") {
        "standard output".into()
    } else {
        format!("'{}'", path.display())
    };
    outcome.map_err(|cause| Diagnostic::error(format!("cannot write {name}: {cause}")))
}

fn replace(
    path: &Path,
    existing: Option<fs::Metadata>,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<bool>,
) -> io::Result<bool> {
    // Through any link, so that the link stays one.
    let path = if existing.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    // Made as any file is, so that it gets the usual permissions.
    let mut partial = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(existing) = existing {
        partial.as_file().set_permissions(existing.permissions())?;
    }
    let succeeded = produce(partial.as_file_mut())?;
    if succeeded {
        partial.persist(path)?;
    }
    Ok(succeeded)
}
