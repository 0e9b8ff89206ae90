//! Links the command statically on GNU/Linux, where loading shared libraries takes longer than
//! solving an official board.
//!
//! `-C target-feature=+crt-static` is the usual way, but a package can't ask for it, and it stops
//! procedural macros from building. So the shared libraries that `std` names are shadowed by
//! linker scripts that name the static ones. Without a static C library, or with
//! `GRIDJUDGE_DYNAMIC` set, nothing changes.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const SHADOWED: [&str; 7] = ["c", "gcc_s", "m", "dl", "pthread", "rt", "util"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=GRIDJUDGE_DYNAMIC");
    let variable = |name| env::var(name).unwrap_or_default();
    let wanted = variable("TARGET") == "x86_64-unknown-linux-gnu"
        && variable("TARGET") == variable("HOST")
        && variable("PROFILE") == "release"
        && !variable("CARGO_FEATURE_CLI").is_empty()
        // Whoever picks a linker or flags has plans of their own.
        && ["GRIDJUDGE_DYNAMIC", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS"].map(variable) == [""; 3];
    if !wanted || !["libc.a", "libm.a", "libgcc_eh.a"].into_iter().all(linker_has) {
        return Ok(());
    }

    let folder = variable("OUT_DIR");
    for library in SHADOWED {
        let script = "GROUP(-l:libc.a -l:libm.a -l:libgcc.a -l:libgcc_eh.a)";
        fs::write(Path::new(&folder).join(format!("lib{library}.so")), script)?;
    }
    // The benchmark's floor has to start as fast as the command does.
    for targets in ["bins", "benches"] {
        for argument in [&format!("-L{folder}"), "-no-pie", "-static"] {
            println!("cargo::rustc-link-arg-{targets}={argument}");
        }
    }
    Ok(())
}

/// The compiler echoes the bare name of a library that it can't find.
fn linker_has(library: &str) -> bool {
    let found = Command::new("cc").arg(format!("-print-file-name={library}")).output();
    found.is_ok_and(|found| found.stdout.starts_with(b"/"))
}
