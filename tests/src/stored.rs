//! Judging a solution on a stored case, by the rule that `cargo judge check` uses.

use anyhow::{Result, anyhow, bail};
use catalogue::cases::StoredCase;
use catalogue::{Comparison, Problem};

use crate::Player;
use crate::binary::Binary;
use crate::report::{excerpt, excerpt_around};

/// Judges an `output`, given the `input` and one right answer. An error says what is wrong.
pub type Accepts = fn(input: &str, expected: &str, output: &str) -> Result<(), String>;

/// Plays a stored case against a program. An error says how the program lost.
pub type Interacts = fn(input: &str, expected: &str, player: &mut Player) -> Result<()>;

#[derive(Clone, Copy)]
pub enum Judging {
    OneAnswer,
    SeveralAnswers(Accepts),
    Interactive(Interacts),
}

pub fn check(problem: &Problem, case: &StoredCase, binary: Binary, judging: Judging) -> Result<()> {
    let input = excerpt("Input", &case.input);
    if let Judging::Interactive(play) = judging {
        let game = Player::play(binary, |player| play(&case.input, &case.answer, player));
        return game.map_err(|error| anyhow!("{error:#}{input}"));
    }
    let run = binary.run(&case.input)?;
    let objection = if !run.status.success() {
        Some(format!("it stopped with {}", run.status))
    } else if let Judging::SeveralAnswers(accepts) = judging {
        accepts(&case.input, &case.answer, &run.output).err()
    } else {
        difference(problem.facts.judge.profile().comparison, &case.answer, &run.output)
    };
    let Some(objection) = objection else { return Ok(()) };
    let line = Comparison::Trimmed.first_difference(&case.answer, &run.output).unwrap_or(0);
    let expected = excerpt_around("Expected", &case.answer, line);
    let actual = excerpt_around("Actual", &run.output, line);
    let errors = match run.errors.trim() {
        "" => String::new(),
        errors => excerpt("Standard error", errors),
    };
    bail!("{objection}{input}{expected}{actual}{errors}")
}

fn difference(rule: Comparison, expected: &str, actual: &str) -> Option<String> {
    let number = rule.first_difference(expected, actual)? + 1;
    Some(if rule == Comparison::Tokens {
        format!("word {number} of the output is wrong")
    } else if Comparison::Tokens.accepts(expected, actual) {
        format!("line {number} differs in its spaces or line breaks, which this judge counts")
    } else {
        format!("line {number} of the output is wrong")
    })
}
