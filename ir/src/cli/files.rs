//! Reading the input, and writing the output so that a failure harms nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::{Blob, Diagnostic, Result};

/// A smaller file is quicker to read than to map.
const MAPPING_THRESHOLD: u64 = 1 << 16;

/// The input's name for locations, and its bytes.
pub(super) fn read(path: &Path, stdin: &mut dyn Read) -> Result<(String, Blob)> {
    let (name, bytes) = match path.to_str() {
        Some("-") => ("<stdin>".into(), read_all(stdin)),
        _ => (path.display().to_string(), File::open(path).and_then(map_or_read)),
    };
    let bytes =
        bytes.map_err(|cause| Diagnostic::error(format!("cannot read '{name}': {cause}")))?;
    Ok((name, bytes))
}

fn read_all(reader: &mut dyn Read) -> io::Result<Blob> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(Blob::owning(bytes))
}

#[allow(unsafe_code)]
fn map_or_read(mut file: File) -> io::Result<Blob> {
    if file.metadata()?.len() < MAPPING_THRESHOLD {
        return read_all(&mut file);
    }
    // SAFETY: sound unless another process rewrites the file meanwhile. Our own output replaces a
    // file by renaming, so it cannot, even when it names the input.
    Ok(Blob::owning(unsafe { memmap2::Mmap::map(&file)? }))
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
