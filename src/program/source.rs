//! A source file as it was saved: a clean copy of it, and what its text gives away.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::code::{Syntax, Token, starts_with, tokens};
use super::java::Outline;
use super::{Hint, Language, ProgramError};
use crate::input::decoded;

const LIMIT_MB: usize = 2;

pub(crate) struct Source {
    pub language: &'static Language,
    /// UTF-8, with the same lines as the original.
    pub(super) text: String,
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
        let language =
            language.or_else(|| Language::of_file(path)).ok_or(ProgramError::UnknownLanguage)?;
        if bytes.len() > LIMIT_MB << 20 {
            return Err(ProgramError::SourceTooLarge { megabytes: LIMIT_MB });
        }
        let own = language
            .extensions
            .iter()
            .find(|&&extension| path.extension() == Some(extension.as_ref()));
        Ok(Self::new(&bytes, language, own.unwrap_or(&language.extensions[0])))
    }

    pub fn new(bytes: &[u8], language: &'static Language, extension: &str) -> Self {
        let mut text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
        if language.syntax == Syntax::Python {
            text = without_coding_line(&text);
        }
        let tokens = tokens(&text, language.syntax);
        let mut hints = redirections(&tokens);
        let garbled = tokens.iter().find(|token| token.text.contains(char::REPLACEMENT_CHARACTER));
        hints.extend(garbled.map(|token| Hint::NotUtf8 { line: token.line }));

        let is_jvm = matches!(language.syntax, Syntax::Java | Syntax::Kotlin);
        let mut outline = if is_jvm { Outline::of(&tokens) } else { Outline::default() };
        hints.extend(outline.package.as_ref().map(|&(_, line)| Hint::HasPackage { line }));
        if language.syntax != Syntax::Java {
            outline = Outline::default();
        }
        if let Some(class) = outline.main_class.last().filter(|class| class.text != "Main") {
            hints.push(Hint::ClassNotMain { name: class.text.into(), line: class.line });
        }
        let file_name = format!("{}.{extension}", outline.public_class.unwrap_or("Main"));
        Self { language, file_name, main_class: outline.binary_name(), hints, text }
    }
}

/// The copy is UTF-8, whatever a `# coding: cp949` in the first two lines says.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

/// The first place where a file is opened for reading, and the first for writing.
fn redirections(tokens: &[Token]) -> Vec<Hint> {
    let (mut reads, mut writes, mut conditionals) = (None, None, 0_usize);
    for (at, token) in tokens.iter().enumerate() {
        let rest = &tokens[at + 1..];
        match (token.text, rest.first().map(|next| next.text)) {
            // Under `#ifndef ONLINE_JUDGE` and the like, the author has seen to it.
            ("#", Some("if" | "ifdef" | "ifndef")) => conditionals += 1,
            ("#", Some("endif")) => conditionals = conditionals.saturating_sub(1),
            _ if conditionals > 0 => {}
            (name, _) => match opens_for_writing(name, rest) {
                Some(false) => reads = reads.or(Some(Hint::ReadsAFile { line: token.line })),
                Some(true) => writes = writes.or(Some(Hint::WritesAFile { line: token.line })),
                None => {}
            },
        }
    }
    // Node programs choose between this and a file by platform.
    let has_stdin = cfg!(unix) && tokens.iter().any(|token| token.quoted() == Some("/dev/stdin"));
    reads.filter(|_| !has_stdin).into_iter().chain(writes).collect()
}

/// `None` unless `name` and what follows it open a file.
fn opens_for_writing(name: &str, rest: &[Token]) -> Option<bool> {
    /// How many tokens of a call are looked at.
    const CALL: usize = 24;

    let line = rest.first()?.line;
    let call =
        || rest.iter().take(CALL).take_while(|token| token.text != ";" && token.line == line);
    let strings = || call().filter_map(Token::quoted);
    let is_file =
        |path: &str| !path.starts_with("/dev/") && !path.to_lowercase().starts_with("utf");
    let names_a_file = strings().next().is_some_and(is_file)
        && !starts_with(rest, &["(", "0"])
        && !starts_with(rest, &["(", "1"]);
    let is_call = starts_with(rest, &["("]);
    match name {
        "setIn" if is_call => Some(false),
        "setOut" if is_call => Some(true),
        "freopen" | "fopen" | "open" if is_call && names_a_file => {
            Some(strings().skip(1).any(|mode| mode.len() <= 2 && mode.starts_with(['w', 'a'])))
        }
        // The path is often a variable, chosen by platform.
        "readFileSync"
            if is_call
                && (names_a_file
                    || rest
                        .get(1)
                        .is_some_and(|path| path.text.starts_with(char::is_alphabetic))) =>
        {
            Some(false)
        }
        "ifstream" | "FileInputStream" | "FileReader" | "File" | "read_to_string"
        | "createReadStream"
            if names_a_file && !starts_with(rest, &[":"]) =>
        {
            Some(false)
        }
        "ofstream" | "FileOutputStream" | "FileWriter" | "writeFileSync" | "create"
            if names_a_file =>
        {
            Some(true)
        }
        _ => None,
    }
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
            ("}} class".into(), "Main.java", "Main"),
        ] {
            let source = source("java", &text);
            assert_eq!((&*source.file_name, &*source.main_class), (file, class), "{text}");
        }
    }

    #[test]
    fn live_redirections_are_found_with_their_lines() {
        let (reads, writes) = (Hint::ReadsAFile { line: 2 }, Hint::WritesAFile { line: 2 });
        for (language, text, expected) in [
            ("c", r#"freopen("in.txt", "r", stdin);"#, Some(&reads)),
            ("c", r#"freopen("out.txt", "wt", stdout);"#, Some(&writes)),
            ("c", r#"// freopen("in.txt", "r", stdin);"#, None),
            ("cpp", "#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif", None),
            ("cpp", r#"ifstream in("input.txt");"#, Some(&reads)),
            ("python", "sys.stdin = open('입력.txt', encoding='utf-8')", Some(&reads)),
            ("python", "sys.stdout = open('o.txt', 'w')", Some(&writes)),
            ("python", "data = open(0, 'rb').read() # open('a')", None),
            ("python", "'''\nsys.stdin = open('a')\n'''", None),
            ("java", "System.setIn(stream);", Some(&reads)),
            ("javascript", "fs.readFileSync('/dev/stdin', 'utf8')", None),
            ("javascript", "fs.readFileSync('./input.txt')", Some(&reads)),
            (
                "javascript",
                "fs.readFileSync(linux ? '/dev/stdin' : 'input.txt')",
                cfg!(windows).then_some(&reads),
            ),
            ("rust", r#"let f: &'static str = ""; File::create("o");"#, Some(&writes)),
        ] {
            assert_eq!(source(language, &format!("\r\n{text}")).hints.first(), expected, "{text}");
        }
    }
}
