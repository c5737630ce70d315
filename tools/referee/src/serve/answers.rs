//! The answer to a file comes from brute force if possible, and otherwise from the second method.

use anyhow::{Result, bail};
use catalogue::protocol::{Answer, Judging, Method};
use rules::search::Outcome;

use super::input::write_file;
use crate::referee::{Referee, Searched};

/// The function that [`Referee::oracle`] made.
pub type Oracle<'a, Case> = &'a mut dyn FnMut(&Case) -> Searched;

/// Where both methods give an answer they must agree, so every small file tests the second method.
pub fn answer<R: Referee>(cases: &[R::Case], oracle: Oracle<R::Case>) -> Result<Answer> {
    let mut answers = Vec::new();
    for case in cases {
        answers.push(R::second_method(case));
    }
    let second = output_of(answers, R::label, R::LOSS)?;
    let Some(answers) = search_all::<R>(cases, oracle) else {
        return Ok(Answer { text: second, method: Method::Second });
    };
    let searched = output_of(answers, R::label, R::LOSS)?;
    if let Err(reason) = compare::<R>(cases, &searched, &second) {
        let input = write_file::<R>(cases);
        bail!("its search and its second method disagree on\n{input:.500}: {reason}");
    }
    Ok(Answer { text: searched, method: Method::Search })
}

/// Whether the theory says that each case is lost. `None` if the problem does not ask who wins.
pub fn losses<R: Referee>(cases: &[R::Case]) -> Option<Vec<bool>> {
    R::LOSS?;
    Some(cases.iter().map(is_lost::<R>).collect())
}

pub fn is_lost<R: Referee>(case: &R::Case) -> bool {
    R::outcome(case) == Outcome::Lost
}

/// The answers by brute force, unless a case is too large for that.
fn search_all<R: Referee>(cases: &[R::Case], oracle: Oracle<R::Case>) -> Option<Vec<String>> {
    if !cases.iter().all(R::reaches) {
        return None;
    }
    let mut answers = Vec::new();
    for case in cases {
        answers.push(oracle(case).ok()?);
    }
    Some(answers)
}

/// Joins the answers to the cases of a file. `label` and `loss` are those of the [`Referee`].
fn output_of(
    answers: Vec<String>,
    label: fn(usize) -> String,
    loss: Option<&str>,
) -> Result<String> {
    // Other answers may be empty, as a list of winning moves may.
    let names_the_winner = loss.is_some_and(|loss| !loss.is_empty());
    let mut output = String::new();
    for (number, answer) in (1..).zip(answers) {
        if answer.is_empty() && names_the_winner {
            bail!("its answer to a case is empty: define `WIN`, and `DRAW` if the game has draws");
        }
        output += &label(number);
        output += &answer;
        output.push('\n');
    }
    Ok(output)
}

/// Fails if the outputs of the two methods cannot both be right.
fn compare<R: Referee>(cases: &[R::Case], searched: &str, second: &str) -> Result<(), String> {
    if R::JUDGING == Judging::SeveralAnswers {
        let input = write_file::<R>(cases);
        R::accepts(&input, searched, searched)?;
        R::accepts(&input, searched, second)
    } else if searched == second {
        Ok(())
    } else {
        Err(format!("the search gives `{searched:.200}`, and the other `{second:.200}`"))
    }
}
