//! What every referee promises. Wherever its search reaches, the referee itself compares that with
//! its second method, and fails if they disagree.

use anyhow::{Context, Result, bail, ensure};
use catalogue::Problem;
use itertools::Itertools;
use judge::data::{Case, Origin};
use judge::judging::{Checker, Verdict};
use judge::referee::{Judging, Kind, Method, Referee};

/// The files of one kind, which must be legal.
fn legal_cases(referee: &Referee, kind: Kind, seed: u64) -> Result<Vec<Case>> {
    let cases = Case::all_generated(referee, kind, seed)?;
    ensure!(!cases.is_empty() && cases.iter().map(|case| &case.name).all_unique(), "{kind} names");
    for Case { name, input, origin, .. } in &cases {
        if let Some(fault) = referee.fault(input)? {
            bail!("{kind} file {name} of seed {seed} is illegal: {fault}");
        }
        let is_searched = *origin == Origin::Referee(Method::Search);
        let must_be_searched = matches!(kind, Kind::Small | Kind::Random);
        ensure!(is_searched || !must_be_searched, "the search does not reach {kind} file {name}");
    }
    Ok(cases)
}

/// The same, where about half of the random and of the large cases must also be lost.
pub fn sound_cases(referee: &Referee, kind: Kind, seed: u64) -> Result<Vec<Case>> {
    let cases = legal_cases(referee, kind, seed)?;
    if matches!(kind, Kind::Random | Kind::Large) && can_be_lost(referee)? {
        let losses = losses(referee, &cases)?;
        let percent = 100 * losses.iter().filter(|&&lost| lost).count() / losses.len();
        ensure!((40..=60).contains(&percent), "{percent}% of the {kind} cases are lost");
    }
    Ok(cases)
}

fn losses(referee: &Referee, cases: &[Case]) -> Result<Vec<bool>> {
    let each = cases.iter().map(|case| referee.losses(&case.input).map(Option::unwrap_or_default));
    each.flatten_ok().collect()
}

/// Not so if the problem does not ask who wins, or if the starter always does.
fn can_be_lost(referee: &Referee) -> Result<bool> {
    if referee.losses(&referee.generate(Kind::Random, 1)?[0].input)?.is_none() {
        return Ok(false);
    }
    Ok(losses(referee, &legal_cases(referee, Kind::Small, 1)?)?.contains(&true))
}

pub fn is_sound_with_other_seeds(_: &Problem, referee: &Referee) -> Result<()> {
    let kinds = Kind::LEGAL.into_iter().filter(|&kind| kind != Kind::Small);
    // `.ci/run` asks for more than a quick run should wait for.
    let seeds = std::env::var("REFEREE_SEEDS").map_or(Ok(1), |seeds| seeds.parse())?;
    for (kind, seed) in kinds.cartesian_product(2..2 + seeds) {
        legal_cases(referee, kind, seed)?;
    }
    Ok(())
}

/// The cases that the editorial cites must be legal. A user's may exceed the statement, as judges'
/// data does.
pub fn agrees_with_stored_cases(problem: &Problem, referee: &Referee) -> Result<()> {
    let editorial =
        std::fs::read_to_string(problem.folder.join("editorial.md")).unwrap_or_default();
    let checker = Checker::of(problem, Some(referee));
    for Case { name, input, answer, .. } in
        Case::all_stored(problem.stored_cases()?.cases, Some(referee))?
    {
        if let Some(fault) = referee.fault(&input)? {
            let is_cited = editorial.contains(&format!("/{name}.in"));
            ensure!(!is_cited, "{name}.in breaks the statement: {fault}");
        } else if referee.about.judging == Judging::Interactive {
            ensure!(referee.answer(&input)?.text == answer, "{name}.out names the wrong side");
        } else {
            let ruling = checker.check(&input, &referee.answer(&input)?.text, &answer)?;
            ensure!(ruling.verdict == Verdict::Accepted, "{name}.out: {}", ruling.cause);
        }
    }
    Ok(())
}

pub fn reaches_its_bounds(_: &Problem, referee: &Referee) -> Result<()> {
    let missed = referee.missed_bounds(1)?;
    ensure!(missed.is_empty(), "in the boundary files, {}", missed.join("; "));
    Ok(())
}

pub fn refuses_nonsense(_: &Problem, referee: &Referee) -> Result<()> {
    for input in ["", "many", "-1", "1 1 1 棋", "1 18446744073709551616", "4294967295 0 0 0 0 x"] {
        ensure!(referee.fault(input)?.is_some(), "it takes {input:?}");
        ensure!(referee.answer(input).is_err(), "it answers {input:?}");
        ensure!(referee.shrink(input).is_err(), "it shrinks {input:?}");
    }
    Ok(())
}

/// Shrinks a file with a lost case, as `check` would if a program failed on all such cases.
pub fn shrinks(problem: &Problem, referee: &Referee) -> Result<()> {
    let can_be_lost = can_be_lost(referee)?;
    let fails = |input: &str| {
        !can_be_lost || referee.losses(input).unwrap().is_some_and(|lost| lost.contains(&true))
    };
    let files = referee.generate(Kind::Random, 1)?;
    let mut input =
        files.into_iter().find(|file| fails(&file.input)).context("none is lost")?.input;
    let mut tries = 0;
    'smaller: loop {
        for smaller in referee.shrink(&input)? {
            let smaller = smaller?;
            tries += 1;
            ensure!(tries <= 150, "too many tries, at {input:.200}");
            ensure!(
                (smaller.len(), &smaller) < (input.len(), &input),
                "{smaller:.200} is no smaller"
            );
            ensure!(referee.fault(&smaller)?.is_none(), "{smaller:.200} is illegal");
            if fails(&smaller) {
                input = smaller;
                continue 'smaller;
            }
        }
        // A heading and six lines for the towers make the shortest lost input of poj2931 longer.
        let most_bytes = if problem.id == "poj2931" { 28 } else { 24 };
        ensure!(input.len() <= most_bytes, "shrinking ends at {input}");
        return Ok(());
    }
}
