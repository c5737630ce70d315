//! Whether the boundary files reach the bounds that [`Referee::read`] names.

use anyhow::Result;
use catalogue::protocol::Kind;

use super::answers::Oracle;
use super::files::generate;
use super::input::read_cases;
use crate::fields::Fields;
use crate::reader::Reader;
use crate::referee::Referee;

/// A sentence for each number that never has its smallest value, or never its largest.
pub fn missed_bounds<R: Referee>(seed: u64, oracle: Oracle<R::Case>) -> Result<Vec<String>> {
    let mut fields = Fields::default();
    for file in generate::<R>(Kind::Boundary, seed, oracle)? {
        let cases = read_cases::<R>(Reader::noting(&file.input, &mut fields))?;
        if R::MOST_CASES.is_some() {
            let allowed = 1..=R::MOST_GENERATED_CASES as i128;
            fields.note("the number of cases", cases.len() as i128, allowed);
        }
    }
    Ok(fields.shortfalls())
}
