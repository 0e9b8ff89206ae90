//! A study group's table, as a Markdown parser reads it.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::learner::Learner;
use crate::support::{Run, assert_has, gridjudge};

#[test]
fn members_by_problems_with_failures_folded_and_text_left_as_text() {
    let [Some(shark), Some(tetromino)] =
        ["shark/bfs.c", "tetromino/table.c"].map(|program| Learner::edited(program, &[]))
    else {
        return;
    };
    let (scratch, odd) = (&shark.scratch, "x_[a](b)_`@c`&amp;");
    scratch.write("study/a/21609.c", &shark.text);
    scratch.write("study/week2/14500/a.c", &tetromino.text);
    let hostile = r#"int main() { getchar(); puts("1\n````\n</details>\n# title"); }"#;
    scratch.write(&format!("study/{odd}/21609.c"), format!("#include <stdio.h>\n{hostile}"));
    gridjudge(["check", "study", "-o", "r.md"]).current_dir(scratch.root()).exits(1);
    let page = std::fs::read_to_string(scratch.path("r.md")).unwrap();

    let (mut cells, mut blocks, mut html) = (Vec::<String>::new(), Vec::new(), String::new());
    for event in Parser::new_ext(&page, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::TableCell) => cells.push(String::new()),
            Event::Start(Tag::TableHead | Tag::TableRow) | Event::End(_) => {}
            Event::Start(Tag::Table(_)) => blocks.push("table"),
            Event::Start(Tag::Heading { .. }) => blocks.push("heading"),
            Event::Start(Tag::CodeBlock(_)) => blocks.push("code"),
            Event::Start(Tag::HtmlBlock) => blocks.push("html"),
            Event::Text(text) if blocks.last() == Some(&"table") => {
                cells.last_mut().unwrap().push_str(&text);
            }
            Event::Html(text) | Event::InlineHtml(text) => html += &text,
            Event::Text(_) => {}
            other => panic!("{other:?} in\n{page}"),
        }
    }
    assert_eq!(blocks, ["heading", "table", "html", "code", "html"]);
    assert_eq!(html.matches("</details>").count(), 1);
    assert_has(&page, "2 of 3 accepted");
    assert_has(&cells[1], "21609");
    assert_eq!(
        [&*cells[3], &cells[6], &cells[7], &cells[8]],
        ["a", odd, "❌ Wrong answer (C)", ""]
    );
    for cell in &cells[4..6] {
        assert!(cell.starts_with('✅') && cell.contains(" ms, ") && cell.ends_with(" MB (C)"));
        assert!(!cell.contains(" 0 MB"), "{cell}");
    }
}
