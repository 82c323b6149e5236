//! Files out. The ending of the name picks the format.

pub mod npy;
pub mod table;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use minmoves::Picture;

use crate::signals::Deferral;

const BUFFER_BYTES: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Html,
    Npy,
    Pgn,
    Png,
    Svg,
}

impl Format {
    fn ending(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A file to write, checked before the work begins.
pub struct Export {
    path: PathBuf,
    pub format: Format,
}

impl Export {
    pub fn new(path: &Path, allowed: &[Format]) -> Result<Export> {
        let has_ending = |format: &&Format| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(format.ending()))
        };
        let &format = allowed.iter().find(has_ending).ok_or_else(|| {
            let endings: Vec<String> = allowed.iter().map(|format| format!(".{}", format.ending())).collect();
            anyhow!(
                "-o: the format of {} is unknown; end the name in one of {}",
                path.display(),
                endings.join(" ")
            )
        })?;
        Ok(Export { path: path.into(), format })
    }

    pub fn draw(&self, picture: &Picture) -> Result<()> {
        let bytes = if self.format == Format::Png { picture.to_png() } else { picture.to_svg().into_bytes() };
        self.write(|out| out.write_all(&bytes))
    }

    pub fn write(&self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        replace(&self.path, contents)
    }
}

/// Writes beside the file and then renames, so that a failure or Ctrl-C leaves the old one whole.
pub fn replace(target: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, file);
        contents(&mut out).and_then(|()| out.flush())
    };
    let write = || {
        // A link keeps pointing at the file, and the file keeps its permissions.
        let path = target.canonicalize().unwrap_or_else(|_| target.into());
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fill(&mut File::create(&path)?);
        }
        if old.is_some() {
            // Renaming would get round a file's write protection.
            File::options().append(true).open(&path)?;
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let signals = Deferral::new()?;
        let draft =
            tempfile::Builder::new().prefix(".minmoves-").make_in(folder, |path| File::create_new(path))?;
        old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
        fill(&mut Interruptible(draft.as_file(), &signals))?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("-o: cannot write {}", target.display()))
}

struct Interruptible<'a>(&'a File, &'a Deferral);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
