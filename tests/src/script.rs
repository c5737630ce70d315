//! A fixed game against an interactive solution, written as `cargo judge check` shows an exchange.

use anyhow::{Result, bail, ensure};

use crate::Player;
use crate::binary::Binary;

/// Lines that start with `judge:` or `program:`.
#[derive(Clone, Copy)]
pub struct Script(pub &'static str);

enum Line {
    Judge(&'static str),
    Program(&'static str),
}

impl Script {
    fn lines(self) -> impl Iterator<Item = Result<Line>> {
        self.0.trim().lines().map(|line| match line.trim().split_once(':') {
            Some(("judge", words)) => Ok(Line::Judge(words.trim())),
            Some(("program", words)) => Ok(Line::Program(words.trim())),
            _ => bail!("`{line}` starts with neither `judge:` nor `program:`"),
        })
    }

    pub fn said_by_judge(self) -> Result<String> {
        let mut text = String::new();
        for line in self.lines() {
            if let Line::Judge(words) = line? {
                text += &format!("{words}\n");
            }
        }
        Ok(text)
    }

    pub fn play(self, binary: Binary) -> Result<()> {
        Player::play(binary, |player| {
            for line in self.lines() {
                match line? {
                    Line::Judge(words) => player.tell(words),
                    Line::Program(words) => {
                        for expected in words.split_whitespace() {
                            ensure!(player.word()? == expected, "expected `{words}`");
                        }
                    }
                }
            }
            Ok(())
        })
    }
}
