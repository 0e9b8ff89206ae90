//! One report, as part of a page.

use maud::{Markup, html};

use super::player::{gallery, paste, player, tone_class};
use crate::judge::Report;
use crate::text::{Locale, Text};
use crate::view::Style;
use crate::view::outline::{self, Part, Place, Suspects, Underlined, shown};

pub(super) fn article(report: &Report, index: usize, style: &Style) -> Markup {
    let locale = style.locale;
    html! {
        article id={ "report-" (index) } {
            header {
                h1.(tone_class(outline::tone(report))) { (report.headline().get(locale)) }
                p.name { (outline::subject(report).get(locale)) }
            }
            @for told in outline::outline(report, style) { (part(&told, locale)) }
        }
    }
}

fn part(part: &Part, locale: Locale) -> Markup {
    let inset = |story: &crate::story::Story| {
        html! {
            h2 { (story.title.get(locale)) }
            p { (story.conclusion.get(locale)) }
            (player(story, locale))
        }
    };
    html! {
        @match part {
            Part::Heading(heading) => h2 { (heading.get(locale)) },
            Part::Say(words) => p { (words.get(locale)) },
            Part::Stress(words) => p { strong { (words.get(locale)) } },
            Part::Paste(text) => (paste(text, locale)),
            Part::Bulk(text) => details {
                summary { (Text::new("Show it anyway", "그래도 보기").get(locale)) }
                (paste(text, locale))
            },
            Part::Quote(text) => pre tabindex="0" { (text) },
            Part::Place(told) => (place(told, locale)),
            Part::Suspects(told) => (suspects(told, locale)),
            Part::Diff(lines) => pre tabindex="0" {
                @for line in lines {
                    @if line.starts_with('+') { ins { (line) } } @else { del { (line) } }
                    "\n"
                }
            },
            Part::Gallery(shapes) => (gallery(shapes, false, locale)),
            Part::Illustration(story) => (inset(story)),
            Part::Play(story, _) => (inset(story)),
        }
    }
}

fn suspects(suspects: &Suspects, locale: Locale) -> Markup {
    let Underlined { before, under, after } = suspects.underlined();
    html! {
        figure.source.suspect {
            figcaption { (suspects.title().get(locale)) }
            pre tabindex="0" {
                @for (number, line) in suspects.above() { span data-line=(number) { (line) "\n" } }
                mark data-line=(suspects.first.line()) { (before) u { (under) } (after) "\n" }
            }
            p { (suspects.first.reason().get(locale)) }
        }
        @for other in suspects.others() { p.name { (other.get(locale)) } }
    }
}

/// The whole file with the lines lit, beside the two games.
fn place(place: &Place, locale: Locale) -> Markup {
    /// Lines on each side of the lit ones. Only a generated file has more.
    const SHOWN: usize = 1000;

    let location = place.location;
    let focus = place.suspect.unwrap_or(location.focus);
    let lines = (1_usize..).zip(place.code).filter(|(number, _)| number.abs_diff(focus) <= SHOWN);
    html! {
        .place {
            @if let Some(story) = place.boards { (player(story, locale)) }
            figure.source {
                figcaption { (if place.suspect.is_some() { place.summary() } else { place.title() }.get(locale)) }
                pre tabindex="0" {
                    @for (number, line) in lines {
                        @if location.lines.contains(&number) || number == focus {
                            mark.focus[number == focus] data-line=(number) { (shown(line)) "\n" }
                        } @else {
                            span data-line=(number) { (shown(line)) "\n" }
                        }
                    }
                }
            }
        }
    }
}
