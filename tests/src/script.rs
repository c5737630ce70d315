//! A game against an interactive solution, written as `cargo judge check` shows an exchange.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

use assert_cmd::assert::OutputAssertExt;

use crate::binary::PATIENCE;
use crate::{Binary, streams};

/// Lines that start with `judge:` or `program:`.
#[derive(Clone, Copy)]
pub struct Script(pub &'static str);

impl Script {
    /// Each line's speaker and words.
    fn lines(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.trim().lines().map(|line| match line.trim().split_once(':') {
            Some((speaker @ ("judge" | "program"), words)) => (speaker, words.trim()),
            _ => panic!("`{line}` starts with neither `judge:` nor `program:`"),
        })
    }

    /// All that one side says.
    pub fn said_by(self, side: &str) -> String {
        let own = self.lines().filter(|&(speaker, _)| speaker == side);
        own.map(|(_, words)| format!("{words}\n")).collect()
    }

    /// The judge speaks only after it has heard the lines before, so a missing flush fails.
    pub fn play(self, binary: Binary) {
        let mut child = streams::start(binary, Stdio::piped(), "");
        let mut stdin = child.stdin.take().expect("stdin is piped");
        let stdout = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let (sender, heard) = mpsc::channel();
        let mut lines = stdout.lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        for (number, (speaker, words)) in (1..).zip(self.lines()) {
            if speaker == "judge" {
                stdin.write_all(format!("{words}\n").as_bytes()).expect("the binary reads");
            } else {
                assert_eq!(heard.recv_timeout(PATIENCE).as_deref(), Ok(words), "line {number}");
            }
        }
        drop(stdin);
        child.wait_with_output().expect("the binary ends").assert().success().stderr("");
        assert_eq!(heard.recv().ok(), None, "the program speaks after the game");
    }
}
