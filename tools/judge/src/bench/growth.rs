//! How time and memory grow when the input does.

use anyhow::Result;

use super::race::{Bench, Contestant, LOOSE};
use crate::runner::{Limits, Usage};

/// The figures for one family of inputs.
pub struct Growth {
    pub size: u64,
    /// What the size counts.
    pub unit: String,
    pub usual: Usage,
    pub tenfold: Usage,
}

pub fn measure_growth(bench: &Bench, contestant: &Contestant) -> Result<Vec<Growth>> {
    let limits = Limits { stack_kb: 1024, ..LOOSE };
    let mut growths = Vec::new();
    for (index, family) in contestant.referee.about.families.iter().enumerate() {
        let measure = |size| {
            let input = contestant.referee.grow(index, size)?;
            let runs = bench.race(&[&contestant.submission], &input, limits)?;
            contestant.usage_of(&runs[0])
        };
        growths.push(Growth {
            size: family.size,
            unit: family.unit.clone(),
            usual: measure(family.size)?,
            tenfold: measure(10 * family.size)?,
        });
    }
    Ok(growths)
}
