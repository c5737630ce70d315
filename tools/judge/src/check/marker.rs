//! Deciding whether an output is right. Every comparison in the judge goes through here.

use catalogue::Comparison;

use super::{Helper, Helpers, Origin};
use crate::prelude::*;
use crate::referee::Judging;
use crate::runner::{Conversation, Side};

const STALLED: &str = "the program waits, and says nothing: flush the output after each line, \
                       and do not wait for the end of the input";

/// A verdict, and for a rejection its cause in words.
#[derive(Clone, Debug)]
pub struct Mark {
    pub verdict: Verdict,
    pub cause: String,
}

impl Mark {
    pub(super) const ACCEPTED: Self = Self { verdict: Verdict::Accepted, cause: String::new() };
}

#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub problem: &'a Problem,
    pub referee: Option<&'a Referee>,
    /// These come before the referee.
    pub helpers: Option<&'a Helpers>,
}

impl<'a> Marker<'a> {
    pub fn new(problem: &'a Problem, referee: Option<&'a Referee>) -> Self {
        Self { problem, referee, helpers: None }
    }

    /// Who plays against the program, if the problem is interactive.
    pub fn interactor(self) -> Option<Helper> {
        self.helpers.and_then(|helpers| helpers.interactor.clone()).or_else(|| {
            let program = self.referee.filter(|own| own.is_interactive())?.program.clone();
            Some(Helper { name: format!("the referee of {}", self.problem.id), program })
        })
    }

    fn checker(self) -> Option<(&'a Helper, &'a Runner)> {
        self.helpers.and_then(|helpers| Some((helpers.checker.as_ref()?, &helpers.runner)))
    }

    /// Finds the answer to an input that has none. A brute force must agree with a referee.
    pub fn answer(self, name: String, input: String) -> Result<Case> {
        let refereed = self.referee.map(|own| Case::refereed(own, name.clone(), input.clone()));
        let refereed = refereed.transpose()?;
        if let Some(Helpers { brute: Some((brute, origin)), runner, .. }) = self.helpers
            && self.interactor().is_none()
        {
            let answer = brute.output(runner, &[], &input)?;
            if let Some(case) = &refereed {
                let Mark { verdict, cause } = self.mark(&input, &case.answer, &answer)?;
                ensure!(verdict == Verdict::Accepted, "{} is wrong: {cause}", brute.name);
            }
            return Ok(Case { name, input, answer, origin: *origin });
        }
        let needs_none = self.checker().is_some() || self.interactor().is_some();
        let can_judge = refereed.is_some() || needs_none;
        ensure!(can_judge, "nothing gives the answer to `{name}`: add --brute");
        Ok(refereed.unwrap_or(Case { name, input, answer: String::new(), origin: Origin::Nowhere }))
    }

    /// When one side ends badly the other often does too, so the first to end decides.
    pub(super) fn mark_conversation(
        self,
        interactor: &Helper,
        case: &Case,
        talk: &Conversation,
    ) -> Result<Mark> {
        let status = &talk.program.status;
        let is_ruled =
            talk.first_to_end == Side::Interactor && talk.interactor.status != Status::Success;
        let Some(verdict) = Verdict::of_status(status).filter(|_| !is_ruled) else {
            let mark = interactor.ruling(&talk.interactor)?;
            if mark.verdict != Verdict::Accepted || self.checker().is_none() {
                return Ok(mark);
            }
            return self.mark_run(&case.input, &case.answer, &talk.interactor);
        };
        let is_stalled = *status == Status::WallTimeExceeded;
        Ok(Mark { verdict, cause: if is_stalled { STALLED.into() } else { status.to_string() } })
    }

    pub fn mark_run(self, input: &str, expected: &str, run: &Run) -> Result<Mark> {
        match Verdict::of_status(&run.status) {
            Some(verdict) => Ok(Mark { verdict, cause: run.status.to_string() }),
            None => self.mark(input, expected, &String::from_utf8_lossy(&run.output)),
        }
    }

    pub fn mark(self, input: &str, expected: &str, actual: &str) -> Result<Mark> {
        if let Some((checker, runner)) = self.checker() {
            return checker.check(runner, [input, actual, expected]);
        }
        match self.referee.map(|referee| (referee.about.judging, referee)) {
            Some((Judging::SeveralAnswers, referee)) => {
                let objection = referee.objection(input, expected, actual)?;
                let wrong = |cause| Mark { verdict: Verdict::WrongAnswer, cause };
                Ok(objection.map_or(Mark::ACCEPTED, wrong))
            }
            Some((Judging::Interactive, _)) => {
                bail!("{} is interactive, so an output alone cannot be judged", self.problem.id)
            }
            _ => Ok(compare(self.problem.facts.judge.profile().comparison, expected, actual)),
        }
    }
}

fn compare(comparison: Comparison, expected: &str, actual: &str) -> Mark {
    let Some(index) = comparison.first_difference(expected, actual) else { return Mark::ACCEPTED };
    let is_by_word = comparison == Comparison::Tokens;
    let (unit, shown) = if is_by_word { ("word", comparison) } else { ("line", Comparison::Exact) };
    // Quoting shows the blanks, which may be all that differs.
    let [wanted, found] = [expected, actual].map(|text| {
        let piece = shown.pieces(text).nth(index);
        piece.map_or("the end of the output".into(), |piece| format!("{:?}", clip(piece)))
    });
    let cause = format!("{unit} {}: expected {wanted}, found {found}", index + 1);
    Mark { verdict: Verdict::of_output(comparison, expected, actual), cause }
}

/// As much of a line as is worth showing.
pub fn clip(line: &str) -> String {
    match line.char_indices().nth(200) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}
