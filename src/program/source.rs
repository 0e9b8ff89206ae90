//! A source file as it was saved: a clean copy of it, and what its text gives away.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::code::{Syntax, starts_with, tokens};
use super::java::Outline;
use super::redirect::{self, Redirect};
use super::{Hint, Language, ProgramError, platform, solution, stray};
use crate::input::decoded;

const LIMIT_MB: usize = 2;

#[derive(Clone)]
pub(crate) struct Source {
    /// Where the user keeps it.
    pub path: PathBuf,
    pub language: &'static Language,
    pub(super) original: String,
    /// What is built: UTF-8, with the same lines as the original.
    pub(super) text: String,
    pub(super) redirects: Vec<Redirect>,
    /// What each of its builds gets, after the standard.
    pub(super) flags: Vec<&'static str>,
    /// What the copy is called. The user's own file name is never handed to a tool.
    pub file_name: String,
    pub main_class: String,
    /// Every hint that the text suggests. How the program behaves decides which are given.
    pub hints: Vec<Hint>,
}

impl Source {
    pub fn read(path: &Path, language: Option<&'static Language>) -> Result<Self, ProgramError> {
        let mut bytes = Vec::new();
        decoded(File::open(path)?).take((LIMIT_MB << 20) as u64 + 1).read_to_end(&mut bytes)?;
        let language = language.or_else(|| Language::of_file(path));
        let language = language.ok_or_else(|| ProgramError::unknown_language(path))?;
        if bytes.len() > LIMIT_MB << 20 {
            return Err(ProgramError::SourceTooLarge { megabytes: LIMIT_MB });
        }
        let own = language
            .extensions
            .iter()
            .find(|&&extension| path.extension() == Some(extension.as_ref()));
        let extension = own.unwrap_or(&language.extensions[0]);
        Ok(Self { path: path.to_owned(), ..Self::new(&bytes, language, extension) })
    }

    /// The language's sample program.
    pub fn sample(language: &'static Language) -> Self {
        Self::new(language.sample.as_bytes(), language, language.extensions[0])
    }

    pub fn new(bytes: &[u8], language: &'static Language, extension: &str) -> Self {
        let mut text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
        if language.syntax == Syntax::Python {
            text = without_coding_line(&text);
        }
        let on_linux = platform::as_on_linux(&text, language.syntax);
        let tokens = tokens(&on_linux, language.syntax);
        let (local, redirects) = redirect::localise(&on_linux, &tokens);
        let mut hints = Vec::new();
        let mut built = super::code::tokens(&local, language.syntax).into_iter();
        let garbled = built.find(|token| token.text.contains(char::REPLACEMENT_CHARACTER));
        hints.extend(garbled.map(|token| Hint::NotUtf8 { line: token.line }));

        let is_jvm = matches!(language.syntax, Syntax::Java | Syntax::Kotlin);
        let mut outline = if is_jvm { Outline::of(&tokens) } else { Outline::default() };
        hints.extend(outline.package.as_ref().map(|&(_, line)| Hint::HasPackage { line }));
        let is_main = |words: &[_]| {
            starts_with(words, &["void", "main"]) || starts_with(words, &["fun", "main"])
        };
        hints.extend((is_jvm && !tokens.windows(2).any(is_main)).then_some(Hint::NoMain));
        if language.syntax != Syntax::Java {
            outline = Outline::default();
        }
        if let Some(class) = outline.main_class.last().filter(|class| class.text != "Main") {
            hints.push(Hint::ClassNotMain { name: class.text.into(), line: class.line });
        }
        let file_name = format!("{}.{extension}", outline.public_class.unwrap_or("Main"));
        let (path, main_class) = (file_name.clone().into(), outline.binary_name());
        hints.extend(stray::first(&text, language.syntax).map(Hint::Stray));
        let uncalled = solution::uncalled(&tokens, language.syntax);
        let mut source = Self {
            path,
            language,
            flags: language.flags.to_vec(),
            file_name,
            main_class,
            hints,
            original: text,
            text: local,
            redirects,
        };
        if let Some(line) = uncalled
            && !source.reads_input()
        {
            source.hints.push(Hint::SolutionFunction { line });
        }
        source
    }

    /// The lines as the user wrote them.
    pub fn lines(&self) -> std::str::Lines<'_> {
        self.original.lines()
    }

    /// A tool's `message` about the copy, as if it were about the user's own file.
    pub fn with_own_name(&self, message: &str) -> String {
        let message = message.replace(&self.file_name, &self.path.to_string_lossy());
        self.redirects
            .iter()
            .fold(message, |message, file| message.replace(&file.name, &file.original))
    }

    pub(super) fn binary(&self, folder: &Path) -> PathBuf {
        folder.join(format!("main{}", std::env::consts::EXE_SUFFIX))
    }

    /// A language's arguments for this source, whose copy is in `folder`.
    pub(super) fn fill(&self, template: &[&str], folder: &Path) -> Vec<OsString> {
        let words = template.iter().filter(|word| !word.is_empty()).map(|&word| match word {
            "{source}" => folder.join(&self.file_name).into(),
            "{binary}" => self.binary(folder).into(),
            "{class}" => self.main_class.clone().into(),
            // A resource that stands in for the input is in the run's own folder.
            "{classes}" => std::env::join_paths([folder, Path::new(".")]).unwrap_or(folder.into()),
            _ => {
                word.strip_prefix("{folder}/").map_or(word.into(), |name| folder.join(name).into())
            }
        });
        words.collect()
    }
}

/// The copy is UTF-8, whatever a `# coding: cp949` in the first two lines says.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(language: &str, text: &str) -> Source {
        Source::new(text.as_bytes(), Language::find(language).unwrap(), language)
    }

    #[test]
    fn the_main_class_is_found() {
        let main =
            "public static void main(String[] a) { Object o = Main.class; int record = '}'; }";
        for (text, file, class) in [
            (format!("class P {{}}\npublic final class 상어 {{ {main} }}"), "상어.java", "상어"),
            (
                format!("/* class A {{ */ package a . 백;\nclass B<T> {{ class C {{}} {main} }}"),
                "Main.java",
                "a.백.B",
            ),
            (format!("public class A {{ static class B {{ {main} }} }}"), "A.java", "A$B"),
            (format!("class Test {{ {main} }} class Main {{ {main} }}"), "Main.java", "Main"),
            (
                format!(
                    "class T {{ {main} }} public class U {{ String s = \"class V {{\"; {main} }}"
                ),
                "U.java",
                "U",
            ),
            ("public void main() {} class P {} public class Q {}".into(), "Main.java", "Main"),
            (format!("public class Q {{ {main} }} void main() {{}}"), "Main.java", "Main"),
            ("}} class".into(), "Main.java", "Main"),
        ] {
            let source = source("java", &text);
            assert_eq!((&*source.file_name, &*source.main_class), (file, class), "{text}");
        }
    }
}
