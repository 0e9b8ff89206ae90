//! A copy of a source with a tracer's calls in it, on the same lines.

use crate::program::Source;
use crate::program::code::Syntax;
use crate::program::layout::{Layout, Probe, Shape, Variable};

pub(crate) fn inserted(source: &Source, layout: &Layout) -> String {
    let mut probes: Vec<_> = layout.probes.iter().collect();
    probes.sort_by_key(|(offset, _)| offset);
    let (mut text, mut copied) = (String::new(), 0);
    for (offset, probe) in probes {
        let offset = source.text.len().min(*offset);
        text += &source.text[copied..offset];
        text += &match source.language.syntax {
            Syntax::C => in_c(probe, source.language.id() == "cpp"),
            syntax => in_java(probe, syntax == Syntax::Java),
        };
        copied = offset;
    }
    text + &source.text[copied..]
}

/// The calls are declared in `tracers/watch.h`.
fn in_c(probe: &Probe, has_templates: bool) -> String {
    let see = |Variable { name, shape, .. }: &Variable| match shape {
        Shape::Line => Some(format!("GJ_LINE({name})")),
        Shape::Grid => Some(format!("GJ_GRID({name})")),
        Shape::Any => has_templates.then(|| format!("GJ_ANY({name})")),
    };
    match probe {
        Probe::At(line) => format!(" gj_at({line}); "),
        Probe::Open => "{".into(),
        Probe::Close => "}".into(),
        Probe::OpenTest(line) => format!(" gj_at({line}) && ("),
        Probe::CloseTest => ")".into(),
        Probe::Enter(_) => " GJ_ENTER; ".into(),
        Probe::Leave => String::new(),
        Probe::See(variable) => {
            see(variable).map(|call| format!(" GJ_LOCAL({call}); ")).unwrap_or_default()
        }
        Probe::Globals(variables) => {
            let calls: Vec<_> = variables.iter().filter_map(see).collect();
            format!("\nGJ_BEFORE_MAIN {{ {}; }}\n", calls.join("; "))
        }
    }
}

/// The calls are defined in `tracers/Watch.java`, and alike for JavaScript in `tracers/watch.cjs`.
fn in_java(probe: &Probe, has_classes: bool) -> String {
    const WATCH: &str = "gridjudge.Watch";
    match probe {
        Probe::At(line) => format!(" {WATCH}.at({line}); "),
        Probe::Open => "{".into(),
        Probe::Close => "}".into(),
        Probe::OpenTest(line) => format!(" {WATCH}.at({line}) && ("),
        Probe::CloseTest => ")".into(),
        // The class of a compact source file has no name to call it by.
        Probe::Enter(class) if has_classes && class.is_empty() => {
            format!(
                " {WATCH}.enter(java.lang.invoke.MethodHandles.lookup().lookupClass()); try {{ "
            )
        }
        Probe::Enter(class) if has_classes => format!(" {WATCH}.enter({class}.class); try {{ "),
        Probe::Enter(_) => format!(" {WATCH}.enter(); try {{ "),
        Probe::Leave => format!(" }} finally {{ {WATCH}.leave(); }} "),
        // Each class's `this` is a variable of its own.
        Probe::See(Variable { name, kind, .. }) if name == "this" => {
            format!(" {WATCH}.see(\"this{kind}\", this); ")
        }
        Probe::See(Variable { name, .. }) => {
            let end = if has_classes { "" } else { ";" };
            format!("{end} {WATCH}.see(\"{name}\", {name}); ")
        }
        Probe::Globals(_) => String::new(),
    }
}
