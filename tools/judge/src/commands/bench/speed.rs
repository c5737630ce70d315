//! Each submission against the floor, on its heavy input.

use judge::bench::{LOOSE, floor};
use judge::program::build_solutions;
use judge::referee::Kind;

use super::{Bench, Entry, Table, kilobytes, succeeded};
use judge::prelude::*;

pub fn report(bench: &Bench, with_crate: bool, program: Option<&Path>) -> Result<ExitCode> {
    let floor = floor(&bench.compiler())?;
    let yours = program.map(|file| bench.compiler().compile(file)).transpose()?;
    let yours = yours.map(|build| build.program);
    let mut headings = vec!["Input KB", "Floor ms", "CPU ms", "Ratio", "Peak KB"];
    headings.extend(with_crate.then_some("Bundle / crate"));
    headings.extend(yours.iter().flat_map(|_| ["Your ms", "Your ratio", "Your KB"]));
    let table = Table::start(&headings)?;

    for entry in bench.timed_entries() {
        let Entry { problem, referee, submission } = &entry?;
        let input = referee.generate(Kind::Heavy, 1)?.remove(0).input;
        let own_crate = with_crate.then(|| build_solutions(bench.catalogue, &[problem]));
        let own_crate = own_crate.transpose()?.unwrap_or_default();
        let programs: Vec<_> =
            [&floor, submission].into_iter().chain(&own_crate).chain(&yours).collect();
        let runs = bench.race(&programs, &input, LOOSE)?;
        let (floor, ours) = (succeeded(problem, &runs[0])?, succeeded(problem, &runs[1])?);
        let time = |run: &Run| format!("{:.1}", run.usage.milliseconds());
        let ratio = |run: &Run, base: &Run| {
            format!("{:.2}", run.usage.milliseconds() / base.usage.milliseconds())
        };

        let size = input.len().div_ceil(1024).to_string();
        let mut cells = vec![size, time(floor), time(ours), ratio(ours, floor), kilobytes(ours)];
        if with_crate {
            cells.push(ratio(ours, succeeded(problem, &runs[2])?));
        }
        let your_run = runs.last().filter(|_| yours.is_some());
        cells.extend(
            your_run.into_iter().flat_map(|run| [time(run), ratio(run, floor), kilobytes(run)]),
        );
        table.row(&problem.id, &cells)?;

        let Some(yours) = &yours else { continue };
        let answer = |program| bench.runner.run(program, input.as_bytes(), LOOSE);
        let expected = String::from_utf8_lossy(&answer(submission)?.output).into_owned();
        let marker = Marker::new(problem, Some(referee));
        let verdict = marker.mark_run(&input, &expected, &answer(yours)?)?.verdict;
        if verdict != Verdict::Accepted {
            eprintln!(
                "{verdict}: your program's figures do not count. The heavy input may hold more \
                 cases than the statement allows; `cargo judge check` keeps to it."
            );
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
