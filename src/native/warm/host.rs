//! The code that serves warm runs in a language's own runtime. It is in `hosts/`.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::native::build::Tool;
use crate::native::folder::Folder;
use crate::native::launch::Program;
use crate::native::run::Stop;
use crate::program::code::Syntax;
use crate::program::language::JAVA;
use crate::program::{Ending, Source};

/// A run can't be measured apart from its JVM, so the heap is kept within every memory limit.
const HOST_OPTIONS: [&str; 2] = ["-Xmx128m", "-XX:TieredStopAtLevel=1"];

pub(in crate::native) struct Host {
    /// It holds the host's code.
    _folder: Folder,
    /// What comes before the program's own arguments.
    arguments: Vec<OsString>,
}

impl Host {
    /// `None` where `source` can't run warm. It needn't have been built yet.
    pub fn build(source: &Source, stop: Stop) -> Option<Self> {
        match source.language.syntax {
            Syntax::Python if cfg!(unix) => Self::forking(),
            // The host gives up a run that opens a file.
            Syntax::Java | Syntax::Kotlin if source.redirects.is_empty() => Self::loading(stop),
            _ => None,
        }
    }

    fn forking() -> Option<Self> {
        let folder = Folder::new().ok()?;
        folder.write("warm.py", include_str!("hosts/warm.py")).ok()?;
        let arguments = vec!["-W".into(), "ignore".into(), folder.path().join("warm.py").into()];
        Some(Self { _folder: folder, arguments })
    }

    fn loading(stop: Stop) -> Option<Self> {
        let host = Source::new(include_bytes!("hosts/Warm.java"), &JAVA, "java");
        let folder = Folder::new().ok()?;
        folder.write("Warm.java", &host.original).ok()?;
        folder.write("System.java", include_str!("hosts/System.java")).ok()?;
        let javac = Tool { path: which::which("javac").ok()?, standard: "" };
        let built = javac.compile(&host, &folder, &[JAVA.build, &["System.java"]].concat(), stop);
        (built.ok()?.ending == Ending::Success).then_some(())?;
        let options = HOST_OPTIONS.into_iter().chain(["-cp"]).map(Into::into);
        let arguments = options.chain([folder.path().into(), "gridjudge.Warm".into()]).collect();
        Some(Self { _folder: folder, arguments })
    }

    /// What starts a server whose runs are made in `folder`.
    pub(super) fn command(&self, program: &Program, folder: &Path, hash_seed: u32) -> Command {
        let (options, own) = program.split_arguments();
        let mut command = program.command(folder, hash_seed);
        command.args(options).args(&self.arguments).args(own);
        command
    }
}
