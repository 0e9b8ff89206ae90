//! The variables that compilers and programs get. The user's own settings for a language would
//! make a right program fail here that passes on the online judge.

use std::env;
use std::path::Path;
use std::process::Command;

/// Judges have UTF-8. Without it, the JVM can't name a class in Korean.
const SET: [(&str, &str); 4] = [
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("NO_COLOR", "1"),
];

/// The beginnings of the names that a runtime or its C library takes options from.
const OPTIONS: [&str; 15] = [
    "_JAVA_",
    "CLASSPATH",
    "CLICOLOR",
    "FORCE_COLOR",
    "GCC_COLORS",
    "GLIBC_TUNABLES",
    "JAVA_",
    "JDK_",
    "KOTLIN_",
    "LANGUAGE",
    "MALLOC",
    "NODE_",
    "PYPY",
    "PYTHON",
    "RUST_",
];

/// Makes `folder` the current, the home and the temporary folder.
pub(super) fn move_into(command: &mut Command, folder: &Path) {
    let names = ["PWD", "HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"];
    command.current_dir(folder).envs(names.map(|name| (name, folder)));
}

pub(super) fn clean(command: &mut Command) -> &mut Command {
    for (name, _) in env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        // A home says where a tool is, not how it behaves.
        if OPTIONS.iter().any(|start| upper.starts_with(start)) && !upper.ends_with("HOME") {
            command.env_remove(name);
        }
    }
    command.envs(SET)
}
