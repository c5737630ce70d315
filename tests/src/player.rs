//! An interactive program, as its opponent sees it.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::binary::{Binary, PATIENCE};
use crate::report::excerpt_around;

/// A running program. Its input stays open, so it fails if it does not flush or does not end.
pub struct Player {
    child: Child,
    lines: Receiver<String>,
    unread: VecDeque<String>,
    exchange: String,
}

impl Player {
    /// Sends one line. If the program has ended, the next read from it reports that.
    pub fn tell(&mut self, line: impl Display) {
        let line = format!("{line}\n");
        self.exchange += &format!("judge:   {line}");
        let input = self.child.stdin.as_mut().expect("stdin is piped");
        let _ = input.write_all(line.as_bytes());
    }

    pub fn word(&mut self) -> Result<String> {
        self.next_word()?.context("the program ended before the game did")
    }

    pub fn number(&mut self) -> Result<usize> {
        let word = self.word()?;
        word.parse().map_err(|_| anyhow!("expected a number, found `{word:.40}`"))
    }

    /// Starts the program, plays `game` against it, and waits for it to end.
    pub(crate) fn play(binary: Binary, game: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let mut player = Self::start(binary)?;
        game(&mut player).and_then(|()| player.finish()).map_err(|error| {
            anyhow!("{error:#}{}", excerpt_around("Exchange", &player.exchange, usize::MAX / 2))
        })
    }

    fn start(binary: Binary) -> Result<Self> {
        let mut command = Command::new(binary.0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, lines, unread: VecDeque::new(), exchange: String::new() })
    }

    fn next_word(&mut self) -> Result<Option<String>> {
        while self.unread.is_empty() {
            let line = match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => bail!("the program neither speaks nor ends"),
            };
            self.exchange += &format!("program: {line}\n");
            self.unread.extend(line.split_whitespace().map(String::from));
        }
        Ok(self.unread.pop_front())
    }

    fn finish(&mut self) -> Result<()> {
        ensure!(self.next_word()?.is_none(), "the program speaks after the game");
        let status = self.child.wait()?;
        ensure!(status.success(), "it stopped with {status}");
        Ok(())
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
