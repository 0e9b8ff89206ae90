//! Pages that work offline. Words are put in by `maud`, which escapes them, or by the script as
//! text nodes, so nothing of the user's is ever read as markup.

mod data;
mod player;
mod report;
mod table;

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Style;
use super::table::Table;
use crate::story::Story;
use crate::text::{Locale, printable};

const STYLE_SHEET: &str = include_str!("page.css");
const SCRIPTS: [&str; 5] = [
    include_str!("sheet.js"),
    include_str!("board.js"),
    include_str!("heat.js"),
    include_str!("player.js"),
    include_str!("page.js"),
];
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub(super) fn story(story: &Story, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    let locale = style.locale;
    let body = html! {
        header {
            h1 { (story.title.get(locale)) }
            @if let Some(name) = &style.input_name { p.name { (printable(name)) } }
            p.conclusion { (story.conclusion.get(locale)) }
        }
        (player::player(story, locale))
    };
    page(story.title.get(locale), &body, locale, out)
}

pub(super) fn table(table: &Table, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    page(table::title(table).get(style.locale), &table::body(table, style), style.locale, out)
}

fn page(title: &str, body: &Markup, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    let page = html! {
        (DOCTYPE)
        html lang=(if locale == Locale::Korean { "ko" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(STYLE_SHEET)) }
            }
            body {
                main { (body) }
                script { (PreEscaped(SCRIPTS.concat())) }
            }
        }
    };
    writeln!(out, "{}", page.0)
}
