//! The runtime behind a version manager's stand-in for `node` or `java`.
//!
//! A stand-in looks for its settings in the user's home, and may write there. A confined run has a
//! home of its own, so it starts the runtime itself.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::environment;

pub(super) fn real_node(node: PathBuf) -> PathBuf {
    if !is_shim(&node) {
        return node;
    }
    let said = ask(&node, &["--print", "process.execPath"]);
    said.lines().map(PathBuf::from).find(|path| path.is_file()).unwrap_or(node)
}

pub(super) fn real_java(java: PathBuf) -> PathBuf {
    if !is_shim(&java) {
        return java;
    }
    let said = ask(&java, &["-XshowSettings:properties", "-version"]);
    let home = said.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    home.and_then(|home| which::which(Path::new(home).join("bin/java")).ok()).unwrap_or(java)
}

/// asdf and jenv have scripts. Volta, mise and snap have links to a program of their own.
fn is_shim(tool: &Path) -> bool {
    let mut start = [0; 2];
    let is_read = File::open(tool).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    let is_renamed = tool.canonicalize().is_ok_and(|real| real.file_stem() != tool.file_stem());
    is_renamed || (is_read && start == *b"#!")
}

/// What `tool` prints, on both streams.
fn ask(tool: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(tool);
    environment::clean(command.args(arguments).stdin(Stdio::null()));
    let said = command.output().map(|said| [said.stdout, said.stderr].concat());
    String::from_utf8_lossy(&said.unwrap_or_default()).into_owned()
}
