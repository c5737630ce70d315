//! What subtraction games, octal games and Grundy's game share.

use crate::prelude::*;

const BY_MEX: &str = "a search of single heaps, with the Sprague-Grundy theorem for sums";

/// The values of single heaps, and their period if these heaps are enough to prove it.
pub fn table(
    game: &impl Heaps,
    name: &str,
    default: u64,
    request: &mut TableRequest,
) -> Result<Table> {
    let most = request.up_to(default, 0..=LONGEST_ROW)?;
    let shows = Shows::Grundy.or_as_asked(request);
    let sequence = game.sequence(most)?;
    let values = (0..=most).map(|heap| shows.of(sequence.value(heap))).collect();
    let body = Body::Row { shows, name: "heap".into(), first: 0, values };
    let note = match sequence.period {
        Some(proved @ Period { period, preperiod }) => format!(
            "Period {period} from heap {preperiod}, proved by the periodicity theorem from heaps 0 to {}.",
            game.heaps_to_prove(proved) - 1
        ),
        None => format!("Heaps 0 to {most} prove no period. A larger --up-to may."),
    };
    let table = Table::new(&shows.title(name), body, &source(&sequence, most)).note(note);
    Ok(Table { period: sequence.period, ..table })
}

fn source(sequence: &Sequence, largest: u64) -> String {
    match sequence.values.len() as u64 {
        searched if searched > largest => BY_MEX.into(),
        searched => format!("{BY_MEX}.\nFrom heap {searched} on: the periodicity theorem"),
    }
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
    let source = source(&sequence, largest).replace('\n', " ");
    let analysis = Analysis::of_sum(&source, parts, |heap, value| lower(&sequence, heap, value));
    Ok(Analysis { method: Method::Search, ..analysis })
}
