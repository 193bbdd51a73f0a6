//! Reading the entries of sparse tensors from files, for what `sparse_tensor.new` becomes.

use std::collections::HashMap;
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use isogloss::prelude::*;
use isogloss_sparse_tensor::files::{Entries, Request};

use crate::Buffer;
use crate::runtime::{Call, View};

/// The only files that a program can read, by their numbers.
pub struct TensorFiles {
    /// Holds the locations of errors in them.
    pub context: Context,
    pub paths: HashMap<u64, PathBuf>,
}

/// What the first arguments ask for: a file's number, a shape, and an order of dimensions.
struct Job {
    request: Request,
    name: String,
    file: BufReader<File>,
    /// Has -1 for each size that the file decides, and is given those.
    shape: View,
}

impl Job {
    fn of(call: &mut Call<'_>) -> Result<Self> {
        let (number, (shape, sizes), (_, order)) =
            (call.index() as u64, call.buffer()?, call.buffer()?);
        let [sizes, order] = [sizes, order].map(|list| list.to_vec::<i64>().unwrap_or_default());
        let sizes = Vec::from_iter(sizes.into_iter().map(|it| if it < 0 { DYNAMIC } else { it }));
        let request = Request::new(&sizes, &Vec::from_iter(order.iter().map(|it| *it as usize)))?;
        let Some(path) = call.files.paths.get(&number) else {
            bail!("the program reads tensor file {number}, but was given none of that number");
        };
        let name = path.display().to_string();
        let file = File::open(path)
            .map_err(|cause| Diagnostic::error(format!("cannot read '{name}': {cause}")))?;
        Ok(Self { request, name, file: BufReader::new(file), shape })
    }
}

pub fn read_floats(call: &mut Call<'_>) -> Result<()> {
    let Job { request, name, file, shape } = Job::of(call)?;
    let entries = request.read_floats(&call.files.context, &name, file)?;
    give(call, &shape, entries)
}

pub fn read_integers(call: &mut Call<'_>) -> Result<()> {
    let Job { request, name, file, shape } = Job::of(call)?;
    let bits = call.index().try_into().unwrap_or(u32::MAX);
    let entries = request.read_integers(&call.files.context, &name, file, bits)?;
    give(call, &shape, entries)
}

fn give<T: ArrayElement>(call: &mut Call<'_>, shape: &View, entries: Entries<T>) -> Result<()> {
    /// Frees `items` before the program gets its copy.
    fn list<T: ArrayElement>(items: Vec<T>) -> Result<Buffer> {
        Buffer::new(&[items.len() as i64], &items)
    }
    call.memory.write(shape, bytemuck::cast_slice(&entries.shape))?;
    call.give(list(entries.coordinates)?)?;
    call.give(list(entries.values)?)
}
