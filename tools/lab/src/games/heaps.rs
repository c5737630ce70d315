//! What subtraction games, octal games and Grundy's game share.

use anyhow::Result;
use itertools::Itertools;

use crate::engine::{Analysis, LONGEST_ROW, Source};
use crate::request::TableRequest;
use crate::table::{Body, Row, Shows, Table};
use crate::theory::periodic::{Heaps, Period, Sequence};

/// The values of single heaps, and their period if these heaps are enough to prove it.
pub fn table(
    game: &impl Heaps,
    name: &str,
    default_up_to: u64,
    request: &mut TableRequest,
) -> Result<Table> {
    let most = request.up_to(default_up_to, 0..=LONGEST_ROW)?;
    let shows = request.shows(Shows::Grundy);
    let sequence = game.sequence(most)?;
    let values = (0..=most).map(|heap| shows.entry(sequence.value(heap))).collect();
    let body = Body::Row(Row { shows, name: "heap".into(), first: 0, values });
    let note = match sequence.period {
        Some(proved @ Period { period, preperiod }) => format!(
            "Period {period} from heap {preperiod}, proved by the periodicity theorem from heaps 0 to {}.",
            game.heaps_to_prove(proved) - 1
        ),
        None => format!("Heaps 0 to {most} prove no period. A larger --up-to may."),
    };
    let source = source(&sequence, most).sentences().join(".\n");
    let table = Table::new(&shows.title(name), body, source).with_note(note);
    Ok(Table { period: sequence.period, ..table })
}

fn source(sequence: &Sequence, largest: u64) -> Source {
    let searched = sequence.values.len() as u64;
    let periodic_from = if searched > largest { None } else { Some(searched) };
    Source::HeapSearch { periodic_from }
}

/// `lower(sequence, index, value)` is a move that leaves a heap with a value below its own.
pub fn solve<M>(
    game: &impl Heaps,
    heaps: &[u64],
    lower: impl FnOnce(&Sequence, usize, u64) -> Option<M>,
) -> Result<Analysis<M>> {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let sequence = game.sequence(largest)?;
    let parts = heaps.iter().map(|&heap| sequence.value(heap)).collect_vec();
    Ok(Analysis::of_sum(source(&sequence, largest), &parts, |heap, value| {
        lower(&sequence, heap, value)
    }))
}
