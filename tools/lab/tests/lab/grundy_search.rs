//! The search of `common`, against the search of whole positions.

use common::GrundySearch;
use rules::search::Search;
use rules::{Game, Octal};

#[test]
fn parts_give_the_values_of_whole_positions_and_are_listed_once() {
    let game = Octal { digits: vec![0, 1, 3, 7] };
    let mut whole = Search::new(game.clone());
    let mut listed = 0;
    let mut by_parts = GrundySearch::new(|&heap| {
        listed += 1;
        game.options(&vec![heap]).collect()
    });
    for heap in (1..=20).rev() {
        assert_eq!(Ok(by_parts.value(&heap)), whole.grundy(&vec![heap]));
    }
    assert_eq!(listed, 20);
}

#[test]
fn a_long_game_needs_no_deep_stack() {
    let take_one = |&stones: &u32| Vec::from_iter(stones.checked_sub(1).map(|left| vec![left]));
    assert_eq!(GrundySearch::new(take_one).value(&100_001), 1);
}

#[test]
#[should_panic = "form a cycle"]
fn a_cycle_is_reported() {
    GrundySearch::new(|&place: &u32| vec![vec![(place + 1) % 3]]).value(&0);
}
