//! The `main` of every referee.

use std::io::{BufRead, Write, stdin, stdout};
use std::path::Path;

use crate::answers::{Oracle, answer};
use crate::files::generate;
use crate::format::{read_file, read_legal};
use crate::prelude::*;
use crate::shrink::smaller_files;
use catalogue::protocol::{About, FamilyFacts, Reply, Request, SmallRange, Wire};

/// Answers the judge's requests. If it gets an input file, it acts as a testlib interactor instead.
/// Exit status 0 accepts the program, 1 rejects it, and 3 means that the referee itself failed.
pub fn serve<R: Referee>() -> ExitCode {
    let mut oracle = R::oracle();
    let mut server = Server::<R> { oracle: &mut oracle, smaller: Box::new(std::iter::empty()) };
    let status = match std::env::args_os().nth(1) {
        Some(file) => play::<R>(Path::new(&file)),
        None => reply_to_all(&mut |request| server.reply(request)).map(|()| 0),
    };
    ExitCode::from(status.inspect_err(|error| eprintln!("{error:#}")).unwrap_or(3))
}

fn play<R: Referee>(file: &Path) -> Result<u8> {
    let input = std::fs::read_to_string(file).context("cannot read the input")?;
    let (cases, mut player) = (read_legal::<R>(&input)?, Player::default());
    if R::FRAMING == Framing::Counted {
        player.tell([cases.len()]);
    }
    let ruling = cases.iter().try_for_each(|case| R::interact(case, &mut player));
    Ok(ruling.inspect_err(|reason| eprintln!("{reason:#}")).is_err().into())
}

fn reply_to_all(reply: &mut dyn FnMut(Request) -> Result<Vec<u8>>) -> Result<()> {
    let mut requests = stdin().lock();
    while !requests.fill_buf()?.is_empty() {
        let reply = reply(Request::decode(&mut requests)?);
        let bytes = reply.unwrap_or_else(|error| Reply::<()>::Err(format!("{error:#}")).to_bytes());
        stdout().write_all(&bytes)?;
        stdout().flush()?;
    }
    Ok(())
}

fn success(value: impl Wire) -> Vec<u8> {
    Reply::Ok(value).to_bytes()
}

struct Server<'a, R: Referee> {
    oracle: Oracle<'a, R::Case>,
    /// The smaller inputs from the latest shrink request that have not been sent yet.
    smaller: Box<dyn Iterator<Item = String>>,
}

impl<R: Referee> Server<'_, R> {
    fn reply(&mut self, request: Request) -> Result<Vec<u8>> {
        Ok(match request {
            Request::About => success(About {
                judging: R::JUDGING,
                ends_in_zero: R::FRAMING == Framing::UntilZero,
                families: R::growth()
                    .iter()
                    .map(|own| FamilyFacts { unit: own.unit.into(), size: own.size })
                    .collect(),
            }),
            Request::Exhausts => {
                success(SmallRange { description: R::SMALL.into(), positions: R::small().len() })
            }
            Request::Generate { kind, seed } => {
                success(generate::<R>(kind, &mut Random::new(seed, kind as u64), self.oracle)?)
            }
            Request::Fault { input } => {
                success(read_legal::<R>(&input).err().map(|fault| format!("{fault:#}")))
            }
            Request::Answer { input } => {
                success(answer::<R>(&read_legal::<R>(&input)?, self.oracle)?)
            }
            Request::Objection { input, expected, output } => {
                success(R::accepts(&input, &expected, &output).err())
            }
            Request::Losses { input } => {
                let cases = read_file::<R>(&input)?;
                let losses = cases.iter().map(|case| R::outcome(case) == Outcome::Lost);
                success(R::LOSS.map(|_| losses.collect_vec()))
            }
            Request::Shrink { input } => {
                self.smaller = Box::new(smaller_files::<R>(read_legal::<R>(&input)?));
                success(())
            }
            Request::NextSmaller => success(self.smaller.next()),
            Request::Grow { family, size } => {
                let families = R::growth();
                let write = families.get(family).context("no such family")?.write;
                success(write(size, &mut Random::new(1, 0)))
            }
        })
    }
}
