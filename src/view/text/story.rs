//! A story, scene under scene.

use std::io;

use anstyle::Style as Ink;

use super::board::with_cell;
use super::layout::Panel;
use super::{BOLD, DIM, Pen, tone_ink};
use crate::story::{Cell, Frame, Gallery, Scene, Story, Symbol, Tone};
use crate::text;
use crate::text::{Text, printable};

impl Pen<'_> {
    pub fn whole_story(&mut self, story: &Story) -> io::Result<()> {
        let name = self.style.input_name.as_deref().map(|name| Text::same(printable(name)));
        self.say(
            &Text::join(&[story.title.clone()].into_iter().chain(name).collect::<Vec<_>>(), ": "),
            BOLD,
        )?;
        self.key(story)?;
        for scene in (story.scenes)() {
            self.scene(&scene)?;
        }
        if let Some(gallery) = &story.gallery {
            self.gallery(gallery)?;
        }
        self.gap()?;
        self.say(&story.conclusion, BOLD)
    }

    pub(super) fn key(&mut self, story: &Story) -> io::Result<()> {
        let entries = story.key.iter().map(|(symbol, meaning)| {
            let sample = match *symbol {
                Symbol::Cell(cell) => with_cell(self.line(), cell, None, 1),
                Symbol::Mark(mark) => {
                    with_cell(self.line(), Cell::Number(1), Some(mark), 1).with(" ", Ink::new())
                }
            };
            Panel(vec![sample.with(meaning.get(self.style.locale), DIM)])
        });
        self.flow(&entries.collect::<Vec<_>>(), false)
    }

    pub(super) fn scene(&mut self, scene: &Scene) -> io::Result<()> {
        self.gap()?;
        self.say(&scene.heading, BOLD)?;
        for note in &scene.notes {
            self.say(note, Ink::new())?;
        }
        self.gap()?;
        let panels: Vec<_> = scene.steps.iter().flat_map(|frames| self.step(frames)).collect();
        self.flow(&panels, true)
    }

    /// Games that agree are drawn once. Others stay side by side, if they fit.
    fn step(&self, frames: &[Frame]) -> Vec<Panel> {
        let first = &frames[0];
        if frames.iter().all(|frame| frame.cells == first.cells && frame.marks == first.marks) {
            return vec![self.board(first, &first.caption)];
        }
        let panels = frames.iter().map(|frame| {
            let (owner, caption) = (frame.owner.clone().unwrap_or_default(), &frame.caption);
            self.board(frame, &text!("{owner}: {caption}", "{owner}: {caption}"; owner, caption))
        });
        let panels: Vec<_> = panels.collect();
        let together = Panel::beside(&panels);
        if together.width() <= self.style.width { vec![together] } else { panels }
    }

    pub(super) fn gallery(&mut self, gallery: &Gallery) -> io::Result<()> {
        self.gap()?;
        self.say(&gallery.heading, BOLD)?;
        self.gap()?;
        let depth = gallery.exhibits.iter().map(|exhibit| exhibit.caption.len()).max().unwrap_or(0);
        let panels = gallery.exhibits.iter().map(|exhibit| {
            let ink = tone_ink(exhibit.tone);
            let mut lines: Vec<_> =
                exhibit.caption.iter().map(|line| self.inked(line, ink)).collect();
            lines.resize(depth, self.line());
            let square = if exhibit.tone == Tone::Bad { "XX" } else { "[]" };
            for row in exhibit.outline().lines() {
                let row: String =
                    row.iter().map(|&covered| if covered { square } else { "  " }).collect();
                lines.push(self.line().with(&format!("{row:8}"), ink));
            }
            Panel(lines)
        });
        self.flow(&panels.collect::<Vec<_>>(), true)
    }
}
