//! The searches themselves, and rules that no theorem in the lab checks.

use itertools::Itertools;
use rules::search::{Backward, Budget, Minimax, OutOfReach, Outcome, Search};
use rules::{Bash, Coins, Game, Hackenbush, Nim, Northcott, Scoring, Subtraction};

const SMALL: Budget = Budget { moves: 10_000, megabytes: 1 };

#[test]
fn depth_needs_no_call_stack() {
    assert_eq!(Search::new(Bash { max_take: 1 }).wins(&300_001), Ok(true));
}

#[test]
fn each_limit_is_named_and_the_search_goes_on_working() {
    let mut search = Search::with_budget(Nim, SMALL);
    assert_eq!(search.grundy(&vec![30, 40]), Err(OutOfReach::Moves(10_000)));
    assert_eq!(search.grundy(&vec![3, 5]), Ok(6));

    let mut search = Search::with_budget(Nim, Budget { moves: u64::MAX, ..SMALL });
    assert_eq!(search.wins(&vec![u64::MAX]), Err(OutOfReach::Megabytes(1)));
    assert_eq!(search.winning_moves(&vec![u64::MAX]), Err(OutOfReach::Megabytes(1)));
    assert_eq!(search.winning_moves(&vec![1, 3, 3]).map(|moves| moves.len()), Ok(3));

    assert!(
        Backward::with_budget(Northcott { width: u64::MAX - 1 }, SMALL)
            .outcome(&vec![(2, 1)])
            .is_err()
    );
    assert!(
        Minimax::with_budget(SMALL)
            .scores(&Scoring::start(&(1..40).flat_map(|pile| [pile, 0]).collect_vec()))
            .is_err()
    );
}

#[test]
fn old_answers_are_forgotten_before_they_fill_the_memory() {
    // Each pile is a new position, with no move, and together they hold several megabytes.
    let mut search = Search::with_budget(Subtraction { set: vec![u64::MAX] }, SMALL);
    for pile in 0..100_000 {
        assert_eq!(search.wins(&vec![pile]), Ok(false));
    }
}

/// Going round 0, 1, 2 never ends. From 2 one may also step to 3, and from there to the end at 4.
struct Roundabout;

impl Game for Roundabout {
    type Position = usize;
    type Move = usize;

    fn moves(&self, &place: &usize) -> impl Iterator<Item = usize> {
        [vec![1], vec![2], vec![3, 0], vec![4], vec![]][place].clone().into_iter()
    }

    fn after(&self, _: &usize, &to: &usize) -> usize {
        to
    }
}

#[test]
fn backward_analysis_finds_draws() {
    use Outcome::{Drawn, Lost, Won};
    let mut search = Backward::new(Roundabout);
    assert_eq!(
        [4, 3, 2, 1, 0].map(|place| search.outcome(&place).unwrap()),
        [Lost, Won, Drawn, Drawn, Drawn]
    );
    assert_eq!(search.best_move(&2), Ok(Some(0)));
}

#[test]
fn a_won_game_with_cycles_ends_against_every_defence() {
    fn play_out(search: &mut Backward<Northcott>, won: &Vec<(u64, u64)>, patience: usize) {
        assert!(patience > 0, "play goes round in circles from {won:?}");
        let game = search.game;
        let best = search.best_move(won).unwrap().unwrap();
        for reply in game.options(&game.after(won, &best)) {
            play_out(search, &reply, patience - 1);
        }
    }
    play_out(&mut Backward::new(Northcott { width: 6 }), &vec![(2, 5), (4, 2)], 12);
}

#[test]
fn coins_move_by_each_connected_set_once() {
    for (rows, columns) in [(3, 4), (4, 3), (1, 9)] {
        let game = Coins::new(rows, columns).unwrap();
        let corner = game.coin(rows - 1, columns - 1);
        let is_connected = |&set: &u64| {
            let mut left = game.cells(set).collect_vec();
            let mut reached = vec![left.pop().unwrap()];
            while let Some((row, column)) = reached.pop() {
                reached.extend(
                    left.extract_if(.., |(x, y)| x.abs_diff(row) + y.abs_diff(column) == 1),
                );
            }
            left.is_empty()
        };
        let expected = (corner..2 * corner).filter(is_connected).collect_vec();
        assert_eq!(game.moves(&corner).sorted().collect_vec(), expected);
    }
}

#[test]
fn planted_graphs_share_only_the_root() {
    let planted = Hackenbush::planted([&[(1, 2), (2, 3)][..], &[(2, 1), (3, 3)]]);
    assert_eq!(planted, [(1, 2), (2, 3), (4, 1)]);
}
