//! Lemmas and figures of the editorials, by search.

use itertools::{Itertools, iproduct};
use rules::search::{Backward, Minimax, Outcome, Search};
use rules::{BlackAndWhite, Coins, EndNim, Game, Scoring};

use crate::rows;

type Row = Vec<Option<i64>>;

/// Every row of up to six places, each taken or holding -2 to 2, with at least one taken.
fn signed_rows() -> impl Iterator<Item = Row> {
    let rows = rows(6, 0..=5).into_iter().filter(|row| row.contains(&0));
    rows.map(|row| row.iter().map(|&code| (code > 0).then(|| code as i64 - 3)).collect())
}

fn lead(search: &mut Minimax, row: &[Option<i64>]) -> i64 {
    let (first, second) = search.scores(row).unwrap();
    first - second
}

#[test]
fn p3210_fusing_a_peak_keeps_the_lead() {
    let search = &mut Minimax::default();
    let mut peaks = 0;
    for row in signed_rows() {
        for (start, three) in row.windows(3).enumerate() {
            if let [Some(x), Some(y), Some(z)] = *three
                && y >= x.max(z)
            {
                let fused = [&row[..start], &[Some(x - y + z)], &row[start + 3..]].concat();
                assert_eq!(lead(search, &row), lead(search, &fused), "{row:?}");
                peaks += 1;
            }
        }
    }
    assert!(peaks > 10_000);
}

#[test]
fn p3210_an_available_largest_pile_is_a_best_move() {
    let search = &mut Minimax::default();
    let mut moves = 0;
    for row in signed_rows() {
        for pile in Scoring.moves(&row).filter(|&pile| Some(&row[pile]) == row.iter().max()) {
            let worth = row[pile].unwrap() - lead(search, &Scoring.after(&row, &pile));
            assert_eq!(worth, lead(search, &row), "{row:?}");
            moves += 1;
        }
    }
    assert!(moves > 10_000);
}

#[test]
fn p3210_an_end_pair_falls_to_whoever_runs_out_of_other_moves() {
    let search = &mut Minimax::default();
    let mut pairs = 0;
    for row in signed_rows() {
        if let [Some(y), Some(x), ref rest @ ..] = row[..]
            && x <= y
        {
            let sign = (-1_i64).pow(row.iter().flatten().count() as u32);
            assert_eq!(lead(search, &row), lead(search, rest) + sign * (x - y), "{row:?}");
            pairs += 1;
        }
    }
    assert!(pairs > 10_000);
}

#[test]
fn p2594_each_value_is_the_mex_over_connected_sets() {
    let game = Coins::new(8, 8).unwrap();
    let formula = |(row, column): (usize, usize)| match row.min(column) {
        0 => 1_u64 << (row + column + 1).trailing_zeros(),
        _ => 1 << (row + column),
    };
    for (row, column) in
        iproduct!(0..8, 0..8).filter(|(row, column)| (row + 1) * (column + 1) <= 18)
    {
        let corner = game.coin(row, column);
        let options =
            game.options(&corner).map(|rest| common::nim_sum(game.cells(rest).map(formula)));
        assert_eq!(common::mex(options), formula((row, column)), "{row} {column}");
    }
}

#[test]
fn p2490_retreats_change_the_count() {
    let wins = [false, true].map(|retreats| {
        let game = BlackAndWhite { length: 12, max_pieces: 2, retreats };
        let mut search = Backward::new(game);
        game.placements(8).filter(|pieces| search.outcome(pieces) == Ok(Outcome::Won)).count()
    });
    assert_eq!(wins, [405, 409]);
}

#[test]
fn p2599_one_size_on_each_side_makes_a_row_lost() {
    let mut search = Search::new(EndNim);
    for middle in rows(4, 1..=4).split_off(1) {
        let [left, right] = [0, middle.len()].map(|place| {
            let lost = (0..=8).filter(|&size| {
                let mut row = middle.clone();
                row.splice(place..place, (size > 0).then_some(size));
                !search.wins(&row).unwrap()
            });
            lost.collect_vec()
        });
        assert_eq!((left.len(), right.len()), (1, 1), "{middle:?}");
        assert_eq!(left == [0], right == [0], "{middle:?}");
    }
}
