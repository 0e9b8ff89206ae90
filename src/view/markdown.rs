//! A study group's results, for a page on GitHub.
//!
//! A user's text is either in a fenced block, or in a `code` element with its punctuation as
//! entities. So it is never markup, a mention or a link.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::table::{Row, Table};
use super::text::Pen;
use super::{Format, Style};
use crate::judge::{self, Report};
use crate::problems;
use crate::puzzle::Verdict;
use crate::text;
use crate::text::{Locale, Text, printable};

pub(super) fn table(table: &Table, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    let locale = style.locale;
    let total = table.rows.len();
    let passed = table.reports().filter(|report| report.verdict == Verdict::Accepted).count();
    let title = text!("{passed} of {total} accepted", "{total}개 중 {passed}개 통과");
    writeln!(out, "## gridjudge: {}\n", title.get(locale))?;
    members_by_problems(table, locale, out)?;

    for Row { cells: [file, _, verdict, _, cause], report, .. } in &table.rows {
        if report.is_some_and(|report| report.verdict == Verdict::Accepted) {
            continue;
        }
        let (file, verdict) = (code(file.get(locale)), verdict.get(locale));
        writeln!(out, "<details><summary>{file}: {verdict}</summary>\n")?;
        fenced(style, out, |pen| match report {
            Some(report) => pen.report(report),
            None => pen.say(cause, anstyle::Style::new()),
        })?;
        writeln!(out, "\n</details>\n")?;
    }
    table.skipped.iter().try_for_each(|skipped| writeln!(out, "{}", skipped.get(locale)))
}

fn members_by_problems(table: &Table, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    let judged = table.rows.iter().filter_map(|row| {
        let report = row.report?;
        let solution = (report.source.as_deref().unwrap_or("".as_ref()), report.problem?.name());
        Some((solution, result(report, row.cells[2].get(locale))))
    });
    let (solutions, results): (Vec<_>, Vec<_>) = judged.unzip();
    let mut members = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    let owned = judge::members(&solutions).into_iter().zip(solutions);
    for ((member, (_, problem)), result) in owned.zip(results) {
        members.entry(member).or_default().entry(problem).or_default().push(result);
    }
    let is_tried = |name| members.values().any(|own| own.contains_key(name));
    let problems: Vec<_> = problems::all().iter().filter(|one| is_tried(one.name())).collect();
    if problems.is_empty() {
        return Ok(());
    }
    let headings = problems.iter().map(|problem| problem.heading().get(locale).to_owned());
    line(Text::new("member", "이름").get(locale), headings, out)?;
    line("---", problems.iter().map(|_| "---".into()), out)?;
    for (member, own) in &members {
        let cell = |name| own.get(name).map(|results| results.join("<br>")).unwrap_or_default();
        let member = if member.is_empty() { String::new() } else { code(member) };
        line(&member, problems.iter().map(|problem| cell(problem.name())), out)?;
    }
    writeln!(out)
}

fn line(first: &str, rest: impl Iterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "| {first} | {} |", rest.collect::<Vec<_>>().join(" | "))
}

/// Only a program that passed has run on the costliest inputs.
fn result(report: &Report, verdict: &str) -> String {
    let language = report.language.map(|language| format!(" ({})", language.name));
    let (language, tally) = (language.unwrap_or_default(), &report.tally);
    if report.verdict != Verdict::Accepted {
        return format!("❌ {verdict}{language}");
    }
    let (time, megabytes) = (tally.slowest.as_millis().max(1), tally.peak.bytes.div_ceil(1 << 20));
    let bound = if tally.peak.is_a_bound { "≤ " } else { "" };
    format!("✅ {time} ms, {bound}{megabytes} MB{language}")
}

fn code(text: &str) -> String {
    let escaped = |c: char| match c.is_ascii_punctuation() && !"./-".contains(c) {
        true => format!("&#{};", u32::from(c)),
        false => c.to_string(),
    };
    format!("<code>{}</code>", printable(text).chars().map(escaped).collect::<String>())
}

/// What `draw` writes, in a fence that is longer than any run of backticks in it.
pub(super) fn fenced(
    style: &Style,
    out: &mut dyn Write,
    draw: impl FnOnce(&mut Pen) -> io::Result<()>,
) -> io::Result<()> {
    let (plain, mut text) =
        (Style { locale: style.locale, ..Style::new(Format::Text) }, Vec::new());
    draw(&mut Pen::new(&plain, &mut text))?;
    let longest = text.split(|&byte| byte != b'`').map(<[u8]>::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    writeln!(out, "{fence}text")?;
    out.write_all(&text)?;
    writeln!(out, "{fence}")
}
