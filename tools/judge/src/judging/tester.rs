//! Running one program on a case, under its problem's limits.

use std::time::Duration;

use anyhow::Result;
use catalogue::{Facts, Problem};

use super::checker::Checker;
use super::excerpt::clip;
use super::helper::Helper;
use super::verdict::{Ruling, Verdict};
use crate::data::Case;
use crate::program::Program;
use crate::referee::Referee;
use crate::runner::{Conversation, Job, Limits, Run, Runner, Side, Status, Usage};

const STALLED: &str = "the program waits, and says nothing: flush the output after each line, \
                       and do not wait for the end of the input";

/// A case, and what the program made of it.
#[derive(Clone, Debug)]
pub struct TestResult {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    /// Why it was rejected, if it was.
    pub cause: String,
    /// For an interactive problem, what both sides said.
    pub exchange: Option<String>,
}

/// By how much the problem's limits are multiplied.
#[derive(Clone, Copy, Debug)]
pub struct Factors {
    pub time: f64,
    pub memory: f64,
}

/// What a program's runtime uses only to start. It is added to the limits.
#[derive(Clone, Copy, Debug)]
pub struct StartUp {
    pub runtime: &'static str,
    pub usage: Usage,
}

/// Tests one program. Several threads may use it at once.
#[derive(Clone)]
pub struct Tester<'a> {
    pub runner: &'a Runner,
    pub program: Program,
    /// The problem's own. If it is unconfirmed, `limits` allow twice as much.
    pub time_limit: Duration,
    pub limits: Limits,
    pub start_up: Option<StartUp>,
    pub checker: Checker<'a>,
    /// Who plays against the program, if the problem is interactive.
    pub interactor: Option<Helper>,
}

impl<'a> Tester<'a> {
    /// The checker and the interactor are the referee's, where it has them.
    pub fn new(
        runner: &'a Runner,
        problem: &Problem,
        referee: Option<&'a Referee>,
        mut program: Program,
        factors: Factors,
    ) -> Result<Self> {
        let start_up = measure_start_up(runner, &program)?;
        let mut limits = limits(&problem.facts, &program, factors, start_up);
        let time_limit = limits.cpu_time;
        if !problem.facts.is_time_limit_confirmed() {
            limits.cpu_time *= 2;
        }
        program.environment.extend(problem.facts.judge.profile().environment);
        let interactor = referee.filter(|referee| referee.is_interactive()).map(|referee| Helper {
            name: format!("the referee of {}", problem.id),
            program: referee.program.clone(),
            runner: runner.clone(),
        });
        let checker = Checker::of(problem, referee);
        Ok(Self { runner, program, time_limit, limits, start_up, checker, interactor })
    }

    pub fn test(&self, case: Case) -> Result<TestResult> {
        if let Some(interactor) = &self.interactor {
            return self.test_against(interactor, case);
        }
        let run = self.runner.run(&self.program, case.input.as_bytes(), self.limits)?;
        let Ruling { verdict, cause } = self.checker.check_run(&case.input, &case.answer, &run)?;
        Ok(TestResult { case, run, verdict, cause, exchange: None })
    }

    /// A time-out may be the machine's fault, so it counts only if it happens again. Call this when
    /// no other test is running.
    pub fn confirm(&self, result: TestResult) -> Result<TestResult> {
        if result.verdict == Verdict::TimeLimitExceeded {
            self.test(result.case)
        } else {
            Ok(result)
        }
    }

    fn test_against(&self, interactor: &Helper, case: Case) -> Result<TestResult> {
        let job = Job { program: &self.program, limits: self.limits };
        let conversation = interactor.interact(job, &case)?;
        let Ruling { verdict, cause } = self.rule_on(&conversation, interactor, &case)?;
        let exchange = Some(conversation.exchange);
        Ok(TestResult { case, run: conversation.program, verdict, cause, exchange })
    }

    /// When one side ends badly the other often does too, so the first to end decides.
    fn rule_on(&self, talk: &Conversation, interactor: &Helper, case: &Case) -> Result<Ruling> {
        let interactor_failed_first =
            talk.first_to_end == Side::Interactor && talk.interactor.status != Status::Success;
        if !interactor_failed_first && let Some(verdict) = Verdict::of_status(&talk.program.status)
        {
            let cause = match &talk.program.status {
                Status::WallTimeExceeded => STALLED.to_owned(),
                status => status.to_string(),
            };
            return Ok(Ruling { verdict, cause });
        }
        let ruling = interactor.ruling(&talk.interactor, &[&talk.interactor.errors])?;
        if ruling.verdict != Verdict::Accepted {
            return Ok(ruling);
        }
        if let Some(word) = talk.unread.split_whitespace().next() {
            let cause = format!("the game is over, but the program goes on with {:?}", clip(word));
            return Ok(Ruling { verdict: Verdict::WrongAnswer, cause });
        }
        // A user's checker has the last word. It reads the interactor's log.
        if matches!(self.checker, Checker::Testlib(_)) {
            return self.checker.check_run(&case.input, &case.answer, &talk.interactor);
        }
        Ok(ruling)
    }
}

fn measure_start_up(runner: &Runner, program: &Program) -> Result<Option<StartUp>> {
    let Some(runtime) = &program.runtime else { return Ok(None) };
    let run = runner.run(&runtime.empty_program, b"", Limits::AMPLE)?;
    Ok(Some(StartUp { runtime: runtime.name, usage: run.usage }))
}

fn limits(facts: &Facts, program: &Program, factors: Factors, start_up: Option<StartUp>) -> Limits {
    let extra = start_up.map(|start_up| start_up.usage).unwrap_or_default();
    let time_limit = facts.time_limit() * program.time_factor.unwrap_or(1);
    let cpu_time = time_limit.mul_f64(factors.time) + extra.cpu_time;
    let memory_kb = (facts.memory_kb() as f64 * factors.memory) as u64 + extra.peak_kb.unwrap_or(0);
    let stack_kb = program.stack_kb.or(facts.judge.profile().stack_kb).unwrap_or(memory_kb);
    Limits { stack_kb, ..Limits::new(cpu_time, memory_kb) }
}
