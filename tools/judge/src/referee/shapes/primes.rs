//! Taking primes or their powers: two problems with one format.

use anyhow::Result;
use literal::rules::Primes;
use literal::search::Search;

use super::sequences::powers;
use crate::referee::format::{Framing, Reader, Writer};
use crate::referee::random::{Random, Size};
use crate::referee::statement::{Answer, Attacks, Statement};

const TOP: u64 = 50_000_000;

/// The multiples of `PERIOD` are lost.
pub struct TakingPrimes<const POWERS: bool, const PERIOD: u64>;

impl<const POWERS: bool, const PERIOD: u64> Statement for TakingPrimes<POWERS, PERIOD> {
    type Case = u64;

    const FRAMING: Framing = Framing::Counted(100_000);
    const WIN: &str = "October wins!";
    const LOSS: Option<&str> = Some("Roy wins!");
    const SMALL: &str = "piles of 1 to 1,000";
    const HEAVY_CASES: usize = 1_000_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.number("the pile", 1..=TOP)
    }

    fn write(stones: &Self::Case, writer: &mut Writer) {
        writer.line([stones]);
    }

    fn reaches(&stones: &Self::Case) -> bool {
        stones <= 1000
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Answer {
        let mut search = Search::new(Primes { powers: POWERS });
        move |stones| search.wins(stones).map(Self::verdict)
    }

    fn settle(&stones: &Self::Case) -> Option<Self::Case> {
        Some(PERIOD.max(stones - stones % PERIOD))
    }

    fn small() -> Vec<Self::Case> {
        (1..=1000).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        size.value(random, 1..=TOP, 500)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        (1..=12).chain(TOP - 12..=TOP).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        vec![("powers", powers(TOP))]
    }
}
