//! What the operating system keeps a learner's program from: writing outside its run's folder, and
//! the network.
//!
//! It guards against accidents, such as a stray script that empties a folder. A program still reads
//! whatever the user can.

use crate::text::Text;

/// What holds on a machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Confinement {
    pub files: bool,
    pub network: bool,
}

impl Confinement {
    pub fn text(self) -> Text {
        let files = if self.files {
            Text::new(
                "Programs are confined: each can write only in its own temporary folder.",
                "프로그램을 격리해서 실행합니다. 각자의 임시 폴더 밖에는 파일을 쓸 수 없습니다.",
            )
        } else {
            Text::new(
                "Programs are NOT confined on this system: one can change any file that you can. So in a folder, only files whose path tells the problem are run.",
                "이 시스템에서는 프로그램을 격리할 수 없어서, 프로그램이 사용자의 파일을 바꿀 수 있습니다. 그래서 폴더를 채점할 때는 경로로 문제를 알 수 있는 파일만 실행합니다.",
            )
        };
        let network = if self.network {
            Text::new("They have no network.", "네트워크는 차단합니다.")
        } else {
            Text::new("The network is open to them.", "네트워크는 차단하지 못합니다.")
        };
        Text::join(&[files, network], " ")
    }
}
