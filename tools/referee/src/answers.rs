//! The answer to a file comes from brute force if possible, and otherwise from the second method.

use crate::format::write_file;
use crate::prelude::*;
use catalogue::protocol::{Answer, Method};

pub type Oracle<'a, Case> = &'a mut dyn FnMut(&Case) -> Searched;

/// Where both methods give an answer they must agree, so every small file tests the second method.
pub fn answer<R: Referee>(cases: &[R::Case], oracle: Oracle<R::Case>) -> Result<Answer> {
    let second = labelled::<R>(cases.iter().map(R::second_method));
    let searched = || cases.iter().map(oracle).collect::<Result<Vec<_>, _>>().ok();
    let Some(searched) = cases.iter().all(R::reaches).then(searched).flatten() else {
        return Ok(Answer { text: second, method: Method::Second });
    };
    let text = labelled::<R>(searched.into_iter());
    agree::<R>(cases, &text, &second).with_context(|| {
        format!("its search and its second method disagree on\n{:.500}", write_file::<R>(cases))
    })?;
    Ok(Answer { text, method: Method::Search })
}

fn labelled<R: Referee>(answers: impl Iterator<Item = String>) -> String {
    answers.zip(1..).map(|(answer, number)| R::label(number) + &answer + "\n").collect()
}

fn agree<R: Referee>(cases: &[R::Case], searched: &str, second: &str) -> Result<()> {
    if R::JUDGING == Judging::SeveralAnswers {
        let input = write_file::<R>(cases);
        let accepts = |output| R::accepts(&input, searched, output);
        return accepts(searched).and(accepts(second)).map_err(anyhow::Error::msg);
    }
    let agree = searched == second;
    ensure!(agree, "the search gives `{searched:.200}`, and the other `{second:.200}`");
    Ok(())
}
