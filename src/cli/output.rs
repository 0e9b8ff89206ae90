//! `--format` and `-o`, and files that are written without losing anything of the user's.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use clap::{Arg, ArgAction, ArgMatches};
use gridjudge::view::{Format, Style};
use gridjudge::{Locale, Text, printable, text};

use super::Console;
use super::arguments::{self, Explain};
use super::exit::Failure;
use super::files::{self, file_failure};

pub fn options(locale: Locale) -> [Arg; 3] {
    [
        Arg::new("format")
            .long("format")
            .value_name("text|json|html")
            .value_parser(["text", "json", "html"])
            .explain(
                locale,
                "The kind of output; by default, what -o's extension says",
                "출력 형식. 생략하면 -o 파일의 확장자를 따릅니다",
            ),
        arguments::file_option("output", "FILE").short('o').explain(
            locale,
            "Write the result to FILE",
            "결과를 FILE에 씁니다",
        ),
        Arg::new("force").long("force").action(ArgAction::SetTrue).explain(
            locale,
            "Replace files that exist already",
            "이미 있는 파일을 덮어씁니다",
        ),
    ]
}

/// A file that has been found safe to write.
pub struct Target<'a>(&'a Path);

impl<'a> Target<'a> {
    /// The file that option `id` names. It is checked now, so that no long job is done in vain.
    pub fn of(
        matches: &'a ArgMatches,
        id: &str,
        in_use: &[&Path],
    ) -> Result<Option<Self>, Failure> {
        let Some(path) = arguments::path(matches, id).filter(|&path| path != Path::new("-")) else {
            return Ok(None);
        };
        let refuse = |english, korean| Err(Failure::in_file(path, &Text::new(english, korean)));
        let existing = fs::metadata(path).ok();
        let is_same = |other: &&Path| {
            std::path::absolute(path).ok() == std::path::absolute(other).ok()
                || (existing.as_ref().is_some_and(fs::Metadata::is_file)
                    && same_file::is_same_file(path, other).unwrap_or(false))
        };
        if in_use.iter().any(is_same) {
            refuse(
                "this command uses that file already; choose another name",
                "이 명령에서 이미 사용하는 파일입니다. 다른 이름을 골라 주세요",
            )
        } else if path.is_dir() {
            Err(file_failure(path, &io::ErrorKind::IsADirectory.into()))
        } else if existing.is_some_and(|file| file.len() > 0) && !matches.get_flag("force") {
            refuse(
                "this file exists; choose another name, or add --force",
                "이미 있는 파일입니다. 다른 이름을 고르거나 --force를 붙여 주세요",
            )
        } else if path.parent().is_some_and(|folder| folder != Path::new("") && !folder.is_dir()) {
            refuse("its folder doesn't exist", "저장할 폴더가 없습니다")
        } else {
            Ok(Some(Self(path)))
        }
    }

    pub fn name(&self) -> String {
        self.0.to_string_lossy().into_owned()
    }

    pub fn write(
        &self,
        console: &Console,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let written = File::create(self.0)
            .map(BufWriter::new)
            .and_then(|mut out| write(&mut out).and_then(|()| out.flush()));
        written.map_err(|error| file_failure(self.0, &error))?;
        let name = printable(&self.name());
        console.note(&text!("Wrote {name}", "저장했습니다: {name}"));
        Ok(())
    }
}

/// Where a view goes, and how it is drawn.
pub struct Output<'a> {
    target: Option<Target<'a>>,
    pub style: Style,
}

impl<'a> Output<'a> {
    pub fn new(
        matches: &'a ArgMatches,
        in_use: &[&Path],
        console: &Console,
    ) -> Result<Self, Failure> {
        let target = Target::of(matches, "output", in_use)?;
        let extension = target
            .as_ref()
            .and_then(|target| target.0.extension()?.to_str())
            .map(str::to_lowercase);
        let mut style = Style::new(
            match matches.get_one::<String>("format").or(extension.as_ref()).map(String::as_str) {
                Some("json" | "jsonl") => Format::Json,
                Some("html" | "htm") => Format::Html,
                _ => Format::Text,
            },
        );
        style.locale = console.locale();
        if target.is_none() {
            style.color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
            let terminal =
                terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
            let asked =
                std::env::var("COLUMNS").ok().and_then(|columns| columns.parse::<u16>().ok());
            style.width = asked.map(usize::from).or(terminal).unwrap_or(style.width);
        }
        Ok(Self { target, style })
    }

    pub fn draw(
        &self,
        console: &Console,
        view: impl FnOnce(&Style, &mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match &self.target {
            Some(target) => target.write(console, |out| view(&self.style, out)),
            None => {
                if self.style.color {
                    // Making this stream is what switches a Windows console to escapes.
                    _ = AutoStream::always_ansi(io::stdout());
                }
                files::print(|out| view(&self.style, out))
            }
        }
    }
}
