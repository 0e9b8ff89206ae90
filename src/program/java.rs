//! What a Java file has to be called, and which class to start. Learners name theirs freely.

use super::code::{Token, starts_with};

#[derive(Debug, Default)]
pub(super) struct Outline<'a> {
    /// The dotted name, and its line.
    pub package: Option<(String, usize)>,
    /// `javac` wants the file named after this one.
    pub public_class: Option<&'a str>,
    /// The class that has `main`, after those that it is nested in.
    pub main_class: Vec<Token<'a>>,
}

/// More than any program needs, and few enough to copy for each `main`.
const DEEPEST_CLASS: usize = 16;

impl<'a> Outline<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Self {
        let mut outline = Self { package: package(tokens), ..Self::default() };
        // The open classes, each with the depth of braces outside it.
        let mut classes: Vec<(Token, usize)> = Vec::new();
        let (mut depth, mut public, mut best) = (0_usize, false, None);
        for (at, token) in tokens.iter().enumerate() {
            let rest = &tokens[at + 1..];
            match token.text {
                "{" => (depth, public) = (depth + 1, false),
                ";" => public = false,
                "}" => {
                    depth = depth.saturating_sub(1);
                    classes.pop_if(|(_, outside)| *outside >= depth);
                }
                "public" if depth == 0 => public = true,
                "class" | "interface" | "enum" | "record"
                    if declares(rest) && classes.len() < DEEPEST_CLASS =>
                {
                    classes.push((rest[0], depth));
                    if std::mem::take(&mut public) {
                        outline.public_class.get_or_insert(rest[0].text);
                    }
                }
                "void" if starts_with(rest, &["main", "("]) => {
                    let path: Vec<_> = classes.iter().map(|&(name, _)| name).collect();
                    let only = |name| matches!(path[..], [class] if Some(class.text) == name);
                    let merit = Some((depth == 0, only(Some("Main")), only(outline.public_class)));
                    if merit > best {
                        (best, outline.main_class) = (merit, path);
                    }
                }
                _ => {}
            }
        }
        // A `main` outside any class puts the whole file in a class that is named after the file.
        if best.is_some() && outline.main_class.is_empty() {
            outline.public_class = None;
        }
        outline
    }

    /// The name that `java` takes.
    pub fn binary_name(&self) -> String {
        let package = self.package.as_ref().map(|(name, _)| format!("{name}.")).unwrap_or_default();
        let names: Vec<_> = self.main_class.iter().map(|class| class.text).collect();
        if names.is_empty() { package + "Main" } else { package + &names.join("$") }
    }
}

/// Tells `class Name {` from `Name.class` and from a variable called `record`.
fn declares(after_keyword: &[Token]) -> bool {
    let [name, next, ..] = after_keyword else { return false };
    name.is_name() && ["{", "<", "(", "extends", "implements", "permits"].contains(&next.text)
}

fn package(tokens: &[Token]) -> Option<(String, usize)> {
    let (keyword, rest) = tokens.split_first().filter(|(first, _)| first.text == "package")?;
    let name = rest.iter().take_while(|token| token.text == "." || token.is_name());
    Some((name.map(|token| token.text).collect(), keyword.line))
}
