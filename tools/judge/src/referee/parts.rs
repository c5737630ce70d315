//! Makes a [`Referee`] of a [`Statement`].

use anyhow::{Result, ensure};

use super::format::{Framing, Reader, Writer};
use super::random::{Random, Size};
use super::shrink::Shrink;
use super::statement::{Answer, Attacks, Statement};
use super::{Generated, Kind, Referee};

pub type Oracle<Case> = Box<dyn FnMut(&Case) -> Answer>;

/// A statement's parts as plain values. The core is then compiled once for each type of case, and
/// not once for each problem, which keeps the build short.
pub struct Parts<Case> {
    pub framing: Framing,
    pub most_bytes: usize,
    pub loss: Option<&'static str>,
    pub lines_per_answer: usize,
    pub small_in_words: &'static str,
    pub heavy_cases: usize,
    pub read: fn(&mut Reader) -> Result<Case>,
    pub write: fn(&Case, &mut Writer),
    pub reaches: fn(&Case) -> bool,
    pub oracle: fn() -> Oracle<Case>,
    pub label: fn(usize) -> String,
    pub settle: fn(&Case) -> Option<Case>,
    pub is_lost: fn(&Case) -> bool,
    pub small: fn() -> Vec<Case>,
    pub any: fn(&mut Random, Size) -> Case,
    pub boundary: fn(&mut Random) -> Vec<Case>,
    pub attacks: fn(&mut Random) -> Attacks<Case>,
}

impl<Case: Shrink> Parts<Case> {
    pub const fn of<S: Statement<Case = Case>>() -> Self {
        Self {
            framing: S::FRAMING,
            most_bytes: S::MOST_BYTES,
            loss: S::LOSS,
            lines_per_answer: S::LINES_PER_ANSWER,
            small_in_words: S::SMALL,
            heavy_cases: S::HEAVY_CASES,
            read: S::read,
            write: S::write,
            reaches: S::reaches,
            oracle: || Box::new(S::oracle()),
            label: S::label,
            settle: S::settle,
            is_lost: S::is_lost,
            small: S::small,
            any: S::any,
            boundary: S::boundary,
            attacks: S::attacks,
        }
    }

    /// The output for a file, if the search reaches all its cases.
    pub fn answer(&self, cases: &[Case], oracle: &mut Oracle<Case>) -> Option<String> {
        let line = |(case, number)| Some((self.label)(number) + &oracle(case).ok()? + "\n");
        cases.iter().all(self.reaches).then(|| cases.iter().zip(1..).map(line).collect())?
    }

    pub fn read_legal(&self, input: &str) -> Result<Vec<Case>> {
        let cases = self.read_file(input)?;
        let (count, most) = (cases.len(), self.framing.most_cases());
        ensure!(count > 0, "the input holds no case");
        ensure!(count <= most, "the input holds {count} cases, and {most} are allowed");
        Ok(cases)
    }
}

impl<Case: Shrink> Referee for Parts<Case> {
    fn generate(&self, kind: Kind, seed: u64) -> Vec<Generated> {
        self.files(kind, &mut Random::new(seed, kind as u64))
    }

    fn oracle(&self, input: &str) -> Option<String> {
        self.answer(&self.read_legal(input).ok()?, &mut (self.oracle)())
    }

    fn validate(&self, input: &str) -> Result<()> {
        self.read_legal(input).map(drop)
    }

    fn ends_in_zero(&self) -> bool {
        matches!(self.framing, Framing::UntilZero(_))
    }

    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        match self.read_legal(input) {
            Ok(cases) => Box::new(self.smaller_files(cases)),
            Err(_) => Box::new(std::iter::empty()),
        }
    }

    fn losses_by_theory(&self, input: &str) -> Option<Vec<bool>> {
        self.loss?;
        Some(self.read_file(input).ok()?.iter().map(self.is_lost).collect())
    }

    fn losses_in_output(&self, output: &str) -> Option<Vec<bool>> {
        let (loss, verdicts) = (self.loss?, output.lines().step_by(self.lines_per_answer));
        Some(verdicts.map(|line| line.ends_with(loss)).collect())
    }

    fn exhausts(&self) -> (&'static str, usize) {
        (self.small_in_words, (self.small)().len())
    }
}
