//! One report, as part of a page.

use maud::{Markup, html};

use super::player::{gallery, player, tone_class};
use crate::view::Style;
use crate::view::outline::{self, Part};
use crate::{Locale, Report, Text};

pub(super) fn article(report: &Report, index: usize, style: &Style) -> Markup {
    let locale = style.locale;
    html! {
        article id={ "report-" (index) } {
            header {
                h1.(tone_class(outline::tone(report))) { (report.verdict.text().get(locale)) }
                p.name { (outline::subject(report).get(locale)) }
            }
            @for told in outline::outline(report, style) { (part(&told, locale)) }
        }
    }
}

fn part(part: &Part, locale: Locale) -> Markup {
    let inset = |story: &crate::Story| {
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
            Part::Paste(text) => pre.paste { (text) },
            Part::Bulk(text) => details {
                summary { (Text::new("Show it anyway", "그래도 보기").get(locale)) }
                pre.paste { (text) }
            },
            Part::Quote(text) => pre { (text) },
            Part::Gallery(shapes) => (gallery(shapes, false, locale)),
            Part::Illustration(story) => (inset(story)),
            Part::Play(story) => (inset(story)),
        }
    }
}
