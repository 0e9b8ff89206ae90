//! The right rule, in words, for each part of the game that a mistake can be about.

use crate::problems::shark::Rules;
use crate::problems::shark::rules::{Anchor, Prefer};
use crate::text;
use crate::text::Text;

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Sharing,
    Group,
    Choice,
    Anchor,
    Removal,
    Score,
    Gravity,
    Turn,
    /// All that tells one problem of this family from another.
    Problem,
}

impl Topic {
    pub fn rule(self, right: &Rules) -> Text {
        match self {
            Self::Sharing => Text::new(
                "A rainbow belongs to every group that touches it, of whatever colour.",
                "무지개 블록은 색이 다른 여러 그룹에 동시에 속할 수 있습니다.",
            ),
            Self::Group => Text::new(
                "A group is two or more blocks joined up, down, left and right: at least one of a single colour, and any rainbows.",
                "블록 그룹은 상하좌우로 이어진 2개 이상의 블록으로 이루어집니다. 일반 블록은 하나 이상이고 색이 모두 같아야 하며, 무지개 블록은 몇 개든 들어갈 수 있습니다.",
            ),
            Self::Choice => {
                let rainbows = match right.rainbows {
                    Prefer::Smallest => Text::new("fewest", "적은"),
                    _ => Text::new("most", "많은"),
                };
                let [row, column] = [right.row, right.column].map(|prefer| match prefer {
                    Prefer::Smallest => Text::new("smallest", "작은"),
                    _ => Text::new("largest", "큰"),
                });
                text!(
                    "Choose the most blocks, rainbows included; then the {rainbows} rainbows; then the {row} anchor row; then the {column} anchor column.",
                    "크기(무지개 블록 포함)가 가장 큰 그룹을 고릅니다. 여럿이면 무지개 블록이 가장 {rainbows} 그룹, 그래도 여럿이면 기준 블록의 행이 가장 {row} 그룹, 행도 같으면 열이 가장 {column} 그룹을 고릅니다.";
                    rainbows, row, column
                )
            }
            Self::Anchor => {
                let row = match right.anchor {
                    Anchor::BottomThenLeft => Text::new("bottommost", "큰"),
                    _ => Text::new("topmost", "작은"),
                };
                text!(
                    "The anchor is the group's {row} coloured block, and the leftmost of those.",
                    "기준 블록은 그룹의 일반 블록 중 행 번호가 가장 {row} 블록이고, 여럿이면 그중 열 번호가 가장 작은 블록입니다.";
                    row
                )
            }
            Self::Removal => Text::new(
                "Every block of the chosen group goes, rainbows too, and leaves an empty cell.",
                "고른 그룹의 블록은 무지개 블록까지 모두 사라지고 그 자리는 빈칸이 됩니다.",
            ),
            Self::Score => Text::new(
                "A group scores the square of its size, rainbows included.",
                "무지개 블록을 포함한 그룹 크기의 제곱만큼 점수를 얻습니다.",
            ),
            Self::Gravity => Text::new(
                "Every block but black falls until it meets a block or the floor.",
                "검은색 블록을 뺀 모든 블록이 다른 블록이나 바닥에 닿을 때까지 떨어집니다.",
            ),
            Self::Turn => Text::new(
                "While a group exists: remove, fall, turn a quarter counter-clockwise, fall again.",
                "그룹이 남아 있는 동안 제거, 중력, 반시계 방향 90도 회전, 중력을 반복합니다.",
            ),
            Self::Problem => Text::join(&[Self::Choice.rule(right), Self::Anchor.rule(right)], " "),
        }
    }
}
