//! How to get each tool on this system.

use crate::text::Text;

/// Advice for Windows, macOS and Linux, in that order.
const fn here(advice: &'static [(&'static str, &'static str); 3]) -> Text {
    let (english, korean) = advice[if cfg!(windows) {
        0
    } else if cfg!(target_os = "macos") {
        1
    } else {
        2
    }];
    Text::new(english, korean)
}

pub(super) const GCC: &Text = &here(&[
    // Its compiler refuses what the online judge accepts, and accepts what it refuses.
    (
        "GCC: `winget install BrechtSanders.WinLibs.POSIX.UCRT`. Visual Studio's compiler isn't used, but what it built can be judged: `gridjudge check --problem NAME -- PROGRAM.exe`",
        "GCC (`winget install BrechtSanders.WinLibs.POSIX.UCRT`). Visual Studio의 컴파일러는 쓰지 않지만, 그것으로 빌드한 파일은 채점할 수 있습니다: `gridjudge check --problem 문제 -- 프로그램.exe`",
    ),
    ("GCC or Clang: `xcode-select --install`", "GCC 또는 Clang (`xcode-select --install`)"),
    ("GCC: `apt install g++`, or the like", "GCC (`apt install g++` 등)"),
]);

pub(super) const JDK: &Text = &here(&[
    (
        "a JDK: `winget install EclipseAdoptium.Temurin.17.JDK`",
        "JDK (`winget install EclipseAdoptium.Temurin.17.JDK`)",
    ),
    ("a JDK: `brew install --cask temurin`", "JDK (`brew install --cask temurin`)"),
    ("a JDK: `apt install default-jdk`, or the like", "JDK (`apt install default-jdk` 등)"),
]);

pub(super) const PYTHON: &Text = &here(&[
    (
        "Python 3: `winget install Python.Python.3.12`",
        "Python 3 (`winget install Python.Python.3.12`)",
    ),
    ("Python 3: `brew install python`", "Python 3 (`brew install python`)"),
    ("Python 3: `apt install python3`, or the like", "Python 3 (`apt install python3` 등)"),
]);

pub(super) const PYPY: &Text = &here(&[
    (
        "PyPy 3 from pypy.org, and add its folder to the PATH",
        "PyPy 3 (pypy.org에서 받아 그 폴더를 PATH에 추가)",
    ),
    ("PyPy 3: `brew install pypy3`", "PyPy 3 (`brew install pypy3`)"),
    ("PyPy 3: `apt install pypy3`, or the like", "PyPy 3 (`apt install pypy3` 등)"),
]);

pub(super) const NODE: &Text = &here(&[
    ("Node.js: `winget install OpenJS.NodeJS.LTS`", "Node.js (`winget install OpenJS.NodeJS.LTS`)"),
    ("Node.js: `brew install node`", "Node.js (`brew install node`)"),
    ("Node.js: `apt install nodejs`, or the like", "Node.js (`apt install nodejs` 등)"),
]);

pub(super) const KOTLIN: &Text = &here(&[
    (
        "the Kotlin compiler from kotlinlang.org, and add its `bin` to the PATH",
        "Kotlin 컴파일러 (kotlinlang.org에서 받아 `bin` 폴더를 PATH에 추가)",
    ),
    ("the Kotlin compiler: `brew install kotlin`", "Kotlin 컴파일러 (`brew install kotlin`)"),
    (
        "the Kotlin compiler: `sdk install kotlin`, or conda-forge's `kotlin`",
        "Kotlin 컴파일러 (`sdk install kotlin` 또는 conda-forge의 `kotlin`)",
    ),
]);

pub(super) const RUST: &Text = &Text::new("Rust from rustup.rs", "Rust (rustup.rs)");
