//! How time and memory grow when the input does.

use catalogue::protocol::FamilyFacts;
use judge::bench::LOOSE;

use super::{Bench, Entry, Table, kilobytes, succeeded};
use judge::prelude::*;

pub fn report(bench: &Bench) -> Result<ExitCode> {
    let limits = Limits { stack_kb: 1024, ..LOOSE };
    let table = Table::start(&[
        "                   Size",
        "CPU ms",
        "At 10×",
        "Growth",
        "Peak KB",
        " At 10×",
    ])?;
    for entry in bench.timed_entries() {
        let Entry { problem, referee, submission } = &entry?;
        for (family, &FamilyFacts { ref unit, size }) in referee.about.families.iter().enumerate() {
            let measure = |size| -> Result<Run> {
                let runs = bench.race(&[submission], &referee.grow(family, size)?, limits)?;
                succeeded(problem, &runs[0]).cloned()
            };
            let (small, large) = (measure(size)?, measure(10 * size)?);
            let (before, after) = (small.usage.milliseconds(), large.usage.milliseconds());
            let [before, after, growth] =
                [before, after, after / before].map(|figure| format!("{figure:.1}"));
            let size = format!("{size} {unit}");
            table.row(
                &problem.id,
                &[size, before, after, growth, kilobytes(&small), kilobytes(&large)],
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
