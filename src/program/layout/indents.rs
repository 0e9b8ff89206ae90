//! The layout of Python.

use super::statement::Statement;
use super::{Layout, Scope};
use crate::program::code::Token;

pub(super) fn layout(text: &str, tokens: &[Token]) -> Layout {
    let mut layout = Layout::default();
    // The blocks that are still open: their indentation, and their first token.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut at = 0;
    loop {
        let indent = tokens
            .get(at)
            .map(|first| first.start - text[..first.start].rfind('\n').map_or(0, |end| end + 1));
        while let Some((_, first)) = open.pop_if(|(outer, _)| Some(*outer) >= indent) {
            layout.scopes.push(match &tokens[first..at] {
                whole @ [keyword, name, ..] if keyword.text == "def" => {
                    Scope::function(name.text, whole)
                }
                whole => Scope::of_loop(whole),
            });
        }
        let Some(indent) = indent else { return layout };
        let line = logical_line(&tokens[at..]);
        // A comprehension is a loop of one line.
        if line.iter().any(|token| matches!(token.text, "def" | "for" | "while")) {
            match line[0].text {
                "def" | "for" | "while" => open.push((indent, at)),
                _ => layout.scopes.push(Scope::of_loop(line)),
            }
        }
        layout.statements.push(Statement::new(line));
        at += line.len();
    }
}

fn logical_line<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let mut depth = 0;
    let end = tokens.windows(2).position(|pair| {
        depth += i32::from("([{".contains(pair[0].text)) - i32::from(")]}".contains(pair[0].text));
        depth <= 0 && pair[1].line > pair[0].line && pair[0].text != "\\"
    });
    end.map_or(tokens, |last| &tokens[..=last])
}
