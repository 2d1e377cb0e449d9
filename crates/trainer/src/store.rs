//! Files of samples. They are only ever added to, so a job that was stopped goes on where it was.

use std::fs::File;
use std::io::{BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Outcome;
use crate::sample::{BYTES, Sample};

/// Files are read in runs of so many samples.
const RUN: usize = 512;
/// So many runs are shuffled together, which takes 64 MiB however large the files are.
const POOL: usize = 2_048;
/// The last of so many parts of each file is kept out of training, to judge it by.
const HELD_OUT: u64 = 100;

pub(crate) struct Writer {
    file: BufWriter<File>,
    pub(crate) count: u64,
}

impl Writer {
    /// Cuts off a sample that was only half written.
    pub(crate) fn open(path: &Path) -> Outcome<Self> {
        let opened = File::options().create(true).append(true).open(path);
        let file = opened.map_err(|error| format!("{}: {error}", path.display()))?;
        let count = file.metadata()?.len() / BYTES as u64;
        file.set_len(count * BYTES as u64)?;
        Ok(Self { file: BufWriter::with_capacity(1 << 16, file), count })
    }

    pub(crate) fn add(&mut self, sample: &Sample) -> Outcome {
        self.count += 1;
        Ok(self.file.write_all(&sample.0)?)
    }

    pub(crate) fn finish(mut self) -> Outcome {
        Ok(self.file.flush()?)
    }
}

/// The samples of some files in a random order, over and over. A file that is named twice counts double.
pub(crate) struct Stream {
    files: Vec<File>,
    /// Each run's file, and its number there.
    runs: Vec<(usize, u64)>,
    held_out: Vec<(usize, u64)>,
    unread: Vec<(usize, u64)>,
    pool: Vec<Sample>,
    random: ChaCha8Rng,
}

impl Stream {
    pub(crate) fn open(paths: &[PathBuf], seed: u64) -> Outcome<Self> {
        let open = |path: &PathBuf| File::open(path).map_err(|error| format!("{}: {error}", path.display()));
        let files = paths.iter().map(open).collect::<Result<Vec<_>, _>>()?;
        let (mut runs, mut held_out) = (Vec::new(), Vec::new());
        for (number, file) in files.iter().enumerate() {
            let count = file.metadata()?.len() / (RUN * BYTES) as u64;
            let kept = count - count.div_ceil(HELD_OUT);
            runs.extend((0..kept).map(|run| (number, run)));
            held_out.extend((kept..count).map(|run| (number, run)));
        }
        if runs.is_empty() {
            return Err(format!("training needs a file of at least {} positions", 2 * RUN).into());
        }
        let random = ChaCha8Rng::seed_from_u64(seed);
        Ok(Self { files, runs, held_out, unread: Vec::new(), pool: Vec::new(), random })
    }

    /// How many samples there are to train on.
    pub(crate) fn len(&self) -> usize {
        self.runs.len() * RUN
    }

    pub(crate) fn held_out(&self) -> Outcome<Vec<Sample>> {
        let mut samples = Vec::new();
        self.held_out.iter().try_for_each(|&run| read(&self.files, run, &mut samples))?;
        Ok(samples)
    }

    pub(crate) fn next(&mut self) -> Outcome<Sample> {
        if self.pool.is_empty() {
            if self.unread.is_empty() {
                self.unread.clone_from(&self.runs);
                self.unread.shuffle(&mut self.random);
            }
            // A small remainder is taken along, since alone it would be hardly shuffled.
            let rest = if self.unread.len() < POOL * 3 / 2 { 0 } else { self.unread.len() - POOL };
            self.unread.drain(rest..).try_for_each(|run| read(&self.files, run, &mut self.pool))?;
            self.pool.shuffle(&mut self.random);
        }
        Ok(self.pool.pop().expect("there is a run"))
    }
}

fn read(files: &[File], (file, run): (usize, u64), samples: &mut Vec<Sample>) -> Outcome {
    let mut bytes = [[0; BYTES]; RUN];
    (&files[file]).seek(SeekFrom::Start(run * (RUN * BYTES) as u64))?;
    (&files[file]).read_exact(bytes.as_flattened_mut())?;
    samples.extend(bytes.iter().copied().map(Sample));
    Ok(())
}
