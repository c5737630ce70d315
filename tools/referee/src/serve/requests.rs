//! Replies to the judge's requests, which `catalogue::protocol` describes.

use std::io::{BufRead, Write, stdin, stdout};

use anyhow::{Context, Result, ensure};
use catalogue::Framing;
use catalogue::protocol::{About, Answer, FamilyFacts, Generated, Judging};
use catalogue::protocol::{Reply, Request, SmallRange, Wire};

use super::answers::{Oracle, answer, losses};
use super::bounds::missed_bounds;
use super::files::generate;
use super::input::{read_file, read_valid};
use super::smaller::SmallerInputs;
use crate::circle;
use crate::growth::Family;
use crate::random::Random;
use crate::referee::Referee;

/// Replies until the judge closes standard input.
pub fn reply_to_all<R: Referee>() -> Result<()> {
    let mut oracle = R::oracle();
    let mut server = Server::<R> { oracle: &mut oracle, smaller: None };
    exchange_messages(&mut |request| server.respond(request))
}

struct Server<'a, R: Referee> {
    oracle: Oracle<'a, R::Case>,
    /// What is left of the latest [`Request::Shrink`].
    smaller: Option<SmallerInputs<R>>,
}

impl<R: Referee> Server<'_, R> {
    fn respond(&mut self, request: Request) -> Result<Response> {
        Ok(match request {
            Request::About => Response::About(about(R::JUDGING, R::FRAMING, R::growth())),
            Request::Exhausts => Response::SmallRange(SmallRange {
                description: R::SMALL.to_owned(),
                positions: R::small().len(),
            }),
            Request::Generate { kind, seed } => {
                Response::Files(generate::<R>(kind, seed, self.oracle)?)
            }
            Request::Fault { input } => {
                let fault = read_valid::<R>(&input).err();
                Response::MaybeText(fault.map(|fault| format!("{fault:#}")))
            }
            Request::Answer { input } => {
                let cases = read_valid::<R>(&input)?;
                Response::Answer(answer::<R>(&cases, self.oracle)?)
            }
            Request::Objection { input, expected, output } => {
                ensure!(R::JUDGING == Judging::SeveralAnswers, "its problem has only one answer");
                Response::MaybeText(R::accepts(&input, &expected, &output).err())
            }
            Request::Losses { input } => Response::Losses(losses::<R>(&read_file::<R>(&input)?)),
            Request::Shrink { input } => {
                self.smaller = Some(SmallerInputs::new(read_valid::<R>(&input)?));
                Response::Done
            }
            Request::NextSmaller => {
                Response::MaybeText(self.smaller.as_mut().and_then(SmallerInputs::next))
            }
            Request::Grow { family, size } => Response::Text(grow(R::growth(), family, size)?),
            Request::MissedBounds { seed } => {
                Response::Texts(missed_bounds::<R>(seed, self.oracle)?)
            }
        })
    }
}

/// Fails if the referee has been asked who wins, and had no way to say. Its response is then wrong.
fn check_for_circle() -> Result<()> {
    ensure!(
        !circle::was_found(),
        "it cannot say who wins: define `settle`, `outcome` or `second_method`"
    );
    Ok(())
}

fn about(judging: Judging, framing: Framing, families: Vec<Family>) -> About {
    let facts = |family: &Family| FamilyFacts { unit: family.unit.to_owned(), size: family.size };
    About {
        judging,
        ends_in_zero: framing == Framing::UntilZero,
        families: families.iter().map(facts).collect(),
    }
}

fn grow(families: Vec<Family>, index: usize, size: u64) -> Result<String> {
    let family = families.get(index).context("no such family")?;
    Ok((family.write)(size, &mut Random::new(1, 0)))
}

/// The value that a request asks for.
enum Response {
    About(About),
    SmallRange(SmallRange),
    Files(Vec<Generated>),
    Answer(Answer),
    Losses(Option<Vec<bool>>),
    Text(String),
    Texts(Vec<String>),
    MaybeText(Option<String>),
    Done,
}

impl Response {
    /// The variant is not sent, because the judge knows what it asked for.
    fn into_reply(self) -> Vec<u8> {
        match self {
            Self::About(about) => Reply::Ok(about).to_bytes(),
            Self::SmallRange(range) => Reply::Ok(range).to_bytes(),
            Self::Files(files) => Reply::Ok(files).to_bytes(),
            Self::Answer(answer) => Reply::Ok(answer).to_bytes(),
            Self::Losses(losses) => Reply::Ok(losses).to_bytes(),
            Self::Text(text) => Reply::Ok(text).to_bytes(),
            Self::Texts(texts) => Reply::Ok(texts).to_bytes(),
            Self::MaybeText(text) => Reply::Ok(text).to_bytes(),
            Self::Done => Reply::Ok(()).to_bytes(),
        }
    }
}

fn exchange_messages(respond: &mut dyn FnMut(Request) -> Result<Response>) -> Result<()> {
    let mut requests = stdin().lock();
    while !requests.fill_buf()?.is_empty() {
        let response = respond(Request::decode(&mut requests)?);
        let reply = match check_for_circle().and(response) {
            Ok(response) => response.into_reply(),
            Err(error) => Reply::<()>::Err(format!("{error:#}")).to_bytes(),
        };
        stdout().write_all(&reply)?;
        stdout().flush()?;
    }
    Ok(())
}
