//! `gridjudge completions`

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use gridjudge::{Locale, Text};

use super::arguments::Explain;
use super::exit::{Outcome, Status};
use super::{Console, files, usage};

pub fn define(locale: Locale) -> Command {
    let shell =
        Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    usage::command(
        "completions",
        &Text::new("Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"),
        "source <(gridjudge completions bash)\ngridjudge completions powershell | Out-String | Invoke-Expression",
        [shell.explain(
            locale,
            "bash, zsh, fish, powershell or elvish",
            "bash, zsh, fish, powershell, elvish 중 하나",
        )],
        locale,
    )
}

pub fn run(matches: &ArgMatches, console: &Console) -> Outcome {
    let shell: Shell = *matches.get_one("shell").expect("clap requires it");
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::command(console.locale()), "gridjudge", &mut script);
    files::print(|out| out.write_all(&script))?;
    Ok(Status::Success)
}
