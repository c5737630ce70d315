//! Talking to a problem's referee, a program that is built from `problems/ID/referee` on demand.

use std::io::BufReader;
use std::iter::from_fn;
use std::process::ChildStdout;
use std::sync::Mutex;

use referee::protocol::Request;
pub use referee::protocol::{About, Answer, Generated, Judging, Kind, Method};
use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::program::build_referees;

/// A running referee. An error from a method is the referee's failure, and never a program's.
pub struct Referee {
    pub about: About,
    /// The referee's executable, which is also a testlib interactor.
    pub program: Program,
    process: Process,
}

struct Process {
    id: String,
    pipes: Mutex<(Child, BufReader<ChildStdout>)>,
}

impl Referee {
    /// Builds and starts the problem's referee, if it has one.
    pub fn of(catalogue: &Catalogue, problem: &Problem) -> Result<Option<Self>> {
        problem.has_referee().then(|| Self::start(catalogue, problem)).transpose()
    }

    /// The same, where a referee is needed.
    pub fn start(catalogue: &Catalogue, problem: &Problem) -> Result<Self> {
        let id = problem.id.clone();
        // The error is made anew, so that nobody takes it for a Compile Error of their program.
        let program = build_referees(catalogue, &[problem])
            .map_err(|error| anyhow!("cannot build the referee of {id}: {error:#}"))?
            .pop()
            .with_context(|| format!("{id} has no referee"))?;
        let mut command = Command::new(&program.path);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let process = Process { id, pipes: Mutex::new((child, replies)) };
        Ok(Self { about: process.ask(&Request::About)?, program, process })
    }

    pub fn is_interactive(&self) -> bool {
        self.about.judging == Judging::Interactive
    }

    /// What [`Kind::Small`] exhausts, in words, and how many positions that is.
    pub fn exhausts(&self) -> Result<(String, usize)> {
        self.process.ask(&Request::Exhausts)
    }

    pub fn generate(&self, kind: Kind, seed: u64) -> Result<Vec<Generated>> {
        self.process.ask(&Request::Generate { kind, seed })
    }

    /// How an input breaks the statement, if it does.
    pub fn fault(&self, input: &str) -> Result<Option<String>> {
        self.process.ask(&Request::Fault { input: input.into() })
    }

    /// The input must be legal.
    pub fn answer(&self, input: &str) -> Result<Answer> {
        self.process.ask(&Request::Answer { input: input.into() })
    }

    /// What is wrong with an output, if anything is. Only for [`Judging::SeveralAnswers`].
    pub fn objection(&self, input: &str, expected: &str, output: &str) -> Result<Option<String>> {
        let [input, expected, output] = [input, expected, output].map(String::from);
        self.process.ask(&Request::Objection { input, expected, output })
    }

    /// Which cases of an input are lost, if the problem asks who wins.
    pub fn losses(&self, input: &str) -> Result<Option<Vec<bool>>> {
        self.process.ask(&Request::Losses { input: input.into() })
    }

    /// Legal inputs that are smaller than a legal one, boldest first. A new call ends the last.
    pub fn shrink(&self, input: &str) -> Result<impl Iterator<Item = Result<String>> + use<'_>> {
        self.process.ask::<()>(&Request::Shrink { input: input.into() })?;
        Ok(from_fn(|| self.process.ask(&Request::NextSmaller).transpose()))
    }

    /// The input of this size from one of [`About::families`].
    pub fn grow(&self, family: usize, size: u64) -> Result<String> {
        self.process.ask(&Request::Grow { family, size })
    }
}

impl Process {
    fn ask<Reply: DeserializeOwned>(&self, request: &Request) -> Result<Reply> {
        let (child, replies) = &mut *self.pipes.lock().expect("no request has panicked");
        let sent =
            child.stdin.as_mut().expect("stdin is piped").write_all(&rmp_serde::to_vec(request)?);
        let reply = sent.ok().and_then(|()| rmp_serde::from_read(replies).ok());
        let reply = reply.unwrap_or(Err("it crashed, or printed to standard output".to_owned()));
        reply.map_err(|reason| anyhow!("the referee of {} failed: {reason}", self.id))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok((child, _)) = self.pipes.get_mut() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}
