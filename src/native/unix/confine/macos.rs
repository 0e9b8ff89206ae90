//! Confinement on macOS: a Seatbelt profile. `sandbox-exec` applies it, and becomes the program.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::native::run::confinement;
use crate::program::Confinement;

const PROFILE: &str = include_str!("profile.sb");

/// It fails where the judge is in a sandbox itself.
pub(in crate::native) fn probe() -> Confinement {
    let trial = sandbox(Path::new("/var/empty")).arg("/usr/bin/true").output();
    let holds = trial.is_ok_and(|trial| trial.status.success());
    Confinement { files: holds, network: holds }
}

/// `command`, which will be able to write only in `folder`.
pub(in crate::native) fn confined(command: Command, folder: &Path) -> io::Result<Command> {
    if !confinement().files {
        return Ok(command);
    }
    // Seatbelt compares real paths, and temporary folders lie behind a link.
    let mut confined = sandbox(&folder.canonicalize()?);
    confined.arg(command.get_program()).args(command.get_args()).current_dir(folder);
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => confined.env(name, value),
            None => confined.env_remove(name),
        };
    }
    Ok(confined)
}

fn sandbox(folder: &Path) -> Command {
    let mut parameter = OsString::from("FOLDER=");
    parameter.push(folder);
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command.args(["-p", PROFILE, "-D"]).arg(parameter);
    command
}
