//! The values and the winning moves of the coin game. The editorial of p2594 has the proofs.

use common::nim_sum;
use rules::Coins;

/// The Grundy value of one coin that shows tails.
pub fn value((row, column): (usize, usize)) -> u64 {
    if row.min(column) == 0 {
        1 << (row + column + 1).trailing_zeros()
    } else {
        1 << (row + column)
    }
}

/// A legal set with this corner, whose other coins are worth `wanted`. That must be less than the
/// corner's value. The three cases are those of the proof.
pub fn set_worth(game: &Coins, (row, column): (usize, usize), wanted: u64) -> Option<u64> {
    let corner = game.coin(row, column);
    let worth = |set: u64| nim_sum(game.cells(set & !corner).map(value));
    // The rest is written for a corner on or above the diagonal.
    let coin = |x, y| if row <= column { game.coin(x, y) } else { game.coin(y, x) };
    let near = row.min(column);
    let far = row.max(column);
    let border_from = |first| (first..=far).map(|y| coin(0, y)).sum::<u64>();
    match near {
        // On the border, some run of coins up to the corner has each value.
        0 => (0..=far).map(border_from).find(|&set| worth(set) == wanted),
        // Beside it, the border connects the set, and each spare coin gives one bit.
        1 => {
            let missing = wanted ^ worth(border_from(1));
            let spare = std::iter::once(coin(0, 0)).chain((0..far).map(|y| coin(1, y)));
            let chosen: u64 = spare.filter(|&coin| worth(coin) & missing != 0).sum();
            let set = corner | border_from(1) | chosen;
            let is_cut_off = set & (coin(0, 0) | coin(1, 0) | coin(1, 1)) == coin(1, 0);
            Some(if is_cut_off { set ^ coin(1, 0) ^ coin(0, 1) } else { set })
        }
        // Further in, a set of the coin on the left gives all but the highest bit.
        _ => {
            let half = value((row, column - 1));
            let above = if wanted < half { game.coin(row - 1, column) } else { 0 };
            Some(corner | above | set_worth(game, (row, column - 1), wanted % half)?)
        }
    }
}
