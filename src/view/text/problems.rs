//! The list of problems.

use std::io;

use anstyle::Style as Ink;

use super::layout::Panel;
use super::{DIM, Pen};
use crate::problems;
use crate::puzzle::{Allowance, Definition, Problem};
use crate::text::Text;

type Column = (Text, fn(&Definition) -> Text);

const COLUMNS: [Column; 5] = [
    (Text::new("name", "이름"), |problem| Text::same(problem.name())),
    (Text::new("number", "번호"), |problem| problem.number().map(Text::same).unwrap_or_default()),
    (Text::new("title", "제목"), |problem| problem.title()),
    (Text::new("time, memory", "시간, 메모리"), |problem| {
        let Allowance { seconds, megabytes, grants_extra } = problem.about.allowance;
        Text::same(format!("{seconds} s, {megabytes} MB{}", if grants_extra { "" } else { " *" }))
    }),
    (Text::new("sizes", "크기 제한"), |problem| Text::same(problem.format.limits())),
];

impl Pen<'_> {
    pub fn problems(&mut self) -> io::Result<()> {
        let columns = COLUMNS.map(|(heading, cell)| {
            let cells = problems::ALL.iter().map(|problem| self.inked(&cell(problem), Ink::new()));
            Panel([self.inked(&heading, DIM)].into_iter().chain(cells).collect())
        });
        writeln!(self.out, "{}\n", Panel::beside(&columns))?;
        self.say(
            &Text::new("* Slower languages get no extra time.", "* 언어별 추가 시간이 없습니다."),
            DIM,
        )
    }
}
