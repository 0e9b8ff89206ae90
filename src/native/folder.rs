//! The temporary folder that a program is built in.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use super::system;
use crate::program::{ProgramError, Source};

/// Dropping it ends the processes that were started in it, and removes its files.
pub(super) struct Folder(TempDir);

impl Folder {
    pub fn new() -> Result<Self, ProgramError> {
        let mut builder = tempfile::Builder::new();
        let builder = builder.prefix("gridjudge-");
        let preferred =
            system::better_temporary_folder().and_then(|own| builder.tempdir_in(own).ok());
        preferred.map_or_else(|| builder.tempdir(), Ok).map(Self).map_err(ProgramError::Temporary)
    }

    /// A folder with a copy of `source`, and what the tools need beside it.
    pub fn holding(source: &Source) -> Result<Self, ProgramError> {
        let folder = Self::new()?;
        folder.write(&source.file_name, &source.text)?;
        source.language.support.iter().try_for_each(|(name, text)| folder.write(name, text))?;
        Ok(folder)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), ProgramError> {
        let path = self.path().join(name);
        let written: io::Result<()> = path.parent().map_or(Ok(()), fs::create_dir_all);
        written.and_then(|()| fs::write(path, text)).map_err(ProgramError::Temporary)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Temporary names mean nothing to the user, and would make equal reports differ.
    pub fn hidden_in(&self, message: &str) -> String {
        message.replace(&*self.path().join("").to_string_lossy(), "")
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        system::kill_strays(self.path());
    }
}
