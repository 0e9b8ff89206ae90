//! The user's language, and everything that goes to standard error.

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use gridjudge::{Locale, Progress, Text};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Takes any progress bar off the terminal while `print` writes to it.
pub fn above_the_bar<T>(print: impl FnOnce() -> T) -> T {
    BARS.suspend(print)
}

pub struct Console<'a> {
    arguments: &'a [OsString],
}

impl<'a> Console<'a> {
    pub fn new(arguments: &'a [OsString]) -> Self {
        Self { arguments }
    }

    /// `--locale` is read here, before clap, whose help and errors need it too.
    pub fn locale(&self) -> Locale {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        // In VS Code on Windows, LANG is the editor's own language, English by default.
        let is_editors = |(name, value): &(&str, String)| {
            cfg!(windows)
                && (*name, variable("TERM_PROGRAM").as_deref()) == ("LANG", Some("vscode"))
                && !value.starts_with("ko")
        };
        let set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let mut set = set.filter_map(|name| Some((name, variable(name)?)));
        let tag = self
            .locale_option()
            .or_else(|| set.find(|one| !is_editors(one)).map(|(_, value)| value))
            .or_else(sys_locale::get_locale);
        match tag.as_deref().and_then(|tag| tag.split(['_', '-', '.']).next()) {
            Some("ko") => Locale::Korean,
            _ => Locale::English,
        }
    }

    fn locale_option(&self) -> Option<String> {
        let own = self.arguments.iter().take_while(|&argument| argument != "--");
        let mut words = own.map(|argument| argument.to_string_lossy());
        let option = words.find(|word| word == "--locale" || word.starts_with("--locale="))?;
        option
            .strip_prefix("--locale=")
            .map(String::from)
            .or_else(|| words.next().map(String::from))
    }

    pub fn note(&self, message: &Text) {
        // With standard error closed, there is nobody left to tell.
        _ = writeln!(io::stderr(), "{}", message.get(self.locale()));
    }

    pub fn progress(&self, label: Text) -> impl Fn(Progress) {
        let bar = self.bar(label);
        move |progress| bar(progress.done, progress.total)
    }

    /// A bar that appears on a terminal at its first update, and is cleared when dropped.
    pub fn bar(&self, label: Text) -> impl Fn(u64, u64) {
        let bar = OnceLock::new();
        move |done, total| {
            let bar = bar.get_or_init(|| {
                let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}");
                let bar = BARS
                    .add(ProgressBar::new(total))
                    .with_style(style.expect("the template is valid"))
                    .with_message(label.get(self.locale()).to_owned())
                    .with_finish(ProgressFinish::AndClear);
                // The clock keeps running while a compiler does.
                if !bar.is_hidden() {
                    bar.enable_steady_tick(Duration::from_millis(250));
                }
                bar
            });
            bar.set_length(total);
            bar.set_position(done);
        }
    }
}
