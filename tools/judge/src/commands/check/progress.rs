//! One line that shows how far a check has got. It is drawn only on a terminal.

use std::io::{IsTerminal, stderr};

use judge::check::Event;

use crate::commands::warn;

/// Each text is padded to this width, so that it covers the one before.
const WIDTH: usize = 70;

/// The line is cleared when this is dropped.
pub struct ProgressLine<'a> {
    id: &'a str,
}

impl<'a> ProgressLine<'a> {
    pub fn new(id: &'a str) -> Self {
        Self { id }
    }

    pub fn show(&self, event: Event) {
        match event {
            Event::Compiling => self.draw("compiling"),
            Event::Testing { stage, done, total } => self.draw(&format!("{stage} {done}/{total}")),
            Event::Shrinking => self.draw("shrinking"),
            Event::Sanitizing => self.draw("running the sanitizers"),
            Event::SkippedFile { warning } => {
                overwrite_line("");
                warn([warning]);
            }
        }
    }

    pub fn draw(&self, activity: &str) {
        overwrite_line(&format!("{}: {activity}", self.id));
    }
}

impl Drop for ProgressLine<'_> {
    fn drop(&mut self) {
        overwrite_line("");
    }
}

fn overwrite_line(text: &str) {
    if stderr().is_terminal() {
        eprint!("{text:WIDTH$}\r");
    }
}
