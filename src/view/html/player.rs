//! The markup that `player.js` brings to life.

use maud::{Markup, PreEscaped, html};
use serde_json::json;

use super::data::{self, code, mark_class};
use crate::story::{Gallery, Story, Symbol, Tone, pairs};
use crate::text::{Locale, Text};

pub(super) fn player(story: &Story, locale: Locale) -> Markup {
    let word = |english, korean| Text::new(english, korean).get(locale).to_owned();
    html! {
        section.player data-region=(story.region_label.get(locale)) data-alone=(word("in no group", "속한 그룹 없음")) {
            .controls {
                button.back aria-label=(word("Step back", "이전 단계")) { "←" }
                button.play data-play=(word("Play", "재생")) data-pause=(word("Pause", "일시 정지")) {}
                button.next aria-label=(word("Step forward", "다음 단계")) { "→" }
                input type="range" min="0" value="0" aria-label=(word("Step", "단계"));
                output {}
            }
            .stage {
                .frames {}
                .aside {
                    h3.heading {}
                    ol.steps {}
                    ul.notes {}
                    p.pointed data-idle=(word("Point at a cell to learn more.", "칸을 가리키면 자세한 정보가 나옵니다.")) {}
                    ul.key { @for (symbol, meaning) in &story.key { li { (sample(*symbol)) (meaning.get(locale)) } } }
                }
            }
            @if let Some(shapes) = &story.gallery { (gallery(shapes, true, locale)) }
            script type="application/json" { (PreEscaped(data::scenes(story, locale))) }
        }
    }
}

fn sample(symbol: Symbol) -> Markup {
    match symbol {
        Symbol::Mark(mark) => html! { span.sample.(mark_class(mark)) {} },
        Symbol::Cell(cell) => html! { span.sample data-code=(code(cell)) {} },
    }
}

/// With `placed`, each shape is a button that shows its place on the player's board.
pub(super) fn gallery(gallery: &Gallery, placed: bool, locale: Locale) -> Markup {
    html! {
        h3 { (gallery.heading.get(locale)) }
        .gallery {
            @for exhibit in &gallery.exhibits {
                @let outline = exhibit.outline();
                @let tone = tone_class(exhibit.tone);
                @let content = html! {
                    span.shape style={ "--columns:" (outline.columns()) } {
                        @for &covered in outline.cells() { i.covered[covered] {} }
                    }
                    @for line in &exhibit.caption { span { (line.get(locale)) } }
                };
                @if placed {
                    button.exhibit.(tone) data-cells=(json!(pairs(&exhibit.cells))) { (content) }
                } @else {
                    .exhibit.(tone) { (content) }
                }
            }
        }
    }
}

pub(super) fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}
