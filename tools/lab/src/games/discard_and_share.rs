use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rules::{DiscardAndShare, Nim};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, sets_of};
use crate::notation::{MoveName, moves, spaced};
use crate::request::{Request, TableRequest};
use crate::table::Table;

/// The chosen pile, and how many of its stones end up in each pile.
type Shares = (usize, Vec<u64>);

pub const ENTRY: Entry = Entry {
    name: "discard-and-share",
    rules: "Discard stones from one pile, then hand any of its rest to other non-empty piles.",
    example: "2 1 3",
    problems: &["poj1740"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(DiscardAndShare, request.numbers()?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let length = request.length(5)?;
    let most = request.up_to(4, 1..=WIDEST_GRID)?;
    let title =
        format!("Lost positions of discard and share with 1 to {length} piles of 1 to {most}");
    let positions = (1..=length).flat_map(|length| sets_of(length, 1..=most));
    Filler::list(DiscardAndShare, &title, positions, ["piles"], |piles| [spaced(piles)])
}

impl Playable for DiscardAndShare {
    const MOVE_FORM: &str = "PILE DISCARDED, then PILE STONES for each gift (`3 1 2 2`: pile 3 discards 1, and gives pile 2 two)";

    fn notation(&self, piles: &Vec<u64>) -> String {
        Nim.notation(piles)
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        Nim.picture(piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Shares> {
        let (discard, gifts) = typed.split_at(typed.len().min(2));
        let discard = Nim.read_move(piles, discard)?;
        let mut shares = vec![0; piles.len()];
        let mut kept = piles[discard.pile] - discard.stones;
        for [number, stones] in moves::pairs("pile", gifts)? {
            let pile = moves::index("pile", number, piles.len())?;
            ensure!(pile != discard.pile, "a pile cannot give to itself");
            ensure!(piles[pile] > 0, "pile {number} is empty, so it cannot be given stones");
            kept =
                kept.checked_sub(stones).context("the pile has too few stones for those gifts")?;
            piles[pile].checked_add(stones).context("a pile must stay below 2^64")?;
            shares[pile] = stones;
        }
        shares[discard.pile] = kept;
        Ok((discard.pile, shares))
    }

    fn name_move(&self, piles: &Vec<u64>, (chosen, shares): &Shares) -> MoveName {
        let discarded = piles[*chosen] - shares.iter().sum::<u64>();
        let mut typed = vec![*chosen as u64 + 1, discarded];
        let mut words = format!("discard {discarded} from pile {}", chosen + 1);
        for pile in (0..piles.len()).filter(|&pile| pile != *chosen && shares[pile] > 0) {
            typed.extend([pile as u64 + 1, shares[pile]]);
            words += &format!(" and hand {} to pile {}", shares[pile], pile + 1);
        }
        MoveName { typed, words }
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Shares>> {
        let loses = unpaired_sizes(piles).is_empty();
        Ok(Analysis::by_theorem("the pairing rule", loses, || pairing_move(piles)))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let odd = unpaired_sizes(piles);
        let more = if odd.len() > 12 { " ..." } else { "" };
        format!(
            "A position is lost exactly when its piles fall into equal pairs, since every move can be copied.\n\
             Sizes without a partner: {}{more}",
            spaced(odd.iter().take(12))
        )
    }
}

/// Spends the largest pile on levelling the others in pairs, from the top down. If that leaves the
/// smallest alone, the largest becomes its partner.
fn pairing_move(piles: &[u64]) -> Option<Shares> {
    let by_size = piles.iter().positions(|&pile| pile > 0).sorted_by_key(|&index| piles[index]);
    let by_size = by_size.collect_vec();
    let (&largest, others) = by_size.split_last()?;
    let mut shares = vec![0; piles.len()];
    let (alone, pairs) = others.as_rchunks();
    for &[smaller, larger] in pairs {
        shares[smaller] = piles[larger] - piles[smaller];
    }
    shares[largest] = alone.first().map_or(0, |&smallest| piles[smallest]);
    Some((largest, shares))
}

/// The sizes that an odd number of the non-empty piles have, from the smallest.
fn unpaired_sizes(piles: &[u64]) -> Vec<u64> {
    let sizes = piles.iter().copied().filter(|&pile| pile > 0).sorted();
    sizes.dedup_with_count().filter(|(times, _)| times % 2 == 1).map(|(_, size)| size).collect()
}
