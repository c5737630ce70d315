//! Plays as the script does, through messages in JSON.

use std::collections::BTreeSet;

use itertools::Itertools;
use rules::{
    Bash, Chomp, Division, Divisors, Fibonacci, Game, Hackenbush, Nim, NimK, Staircase, Turning,
    Wythoff,
};
use serde_json::{Value, json};

use crate::commands::{self, Answer};
use crate::figure::Face;
use crate::play::Play;
use crate::view::{Stage, View};

#[derive(Default)]
struct Page {
    play: Option<Play>,
}

impl Page {
    fn send(&mut self, command: Value) -> Result<View, String> {
        let message = json!({ "command": command, "asksWhy": false });
        match commands::answer(&mut self.play, message.to_string().as_bytes()) {
            Answer::View(view) => Ok(*view),
            Answer::Refusal(reason) => Err(reason),
        }
    }

    /// Bash's game takes up to 3 stones, and Nim-k takes from up to 2 piles.
    fn start(&mut self, game: &str, position: &str) -> Result<View, String> {
        let mut command =
            json!({ "name": "start", "game": game, "position": position, "userStarts": true });
        match game {
            "bash" => command["max"] = "3".into(),
            "nim-k" => command["piles"] = "2".into(),
            _ => {}
        }
        self.send(command)
    }

    fn pick(&mut self, piece: usize) -> Result<View, String> {
        self.send(json!({ "name": "pick", "piece": piece }))
    }

    fn order(&mut self, name: &str) -> View {
        self.send(json!({ "name": name })).unwrap()
    }
}

fn faces(view: &View) -> Vec<Face> {
    view.pieces.iter().map(|shown| shown.piece.face).collect()
}

/// The different first moves that one or two picks can make.
fn moves_by_picking(game: &str, position: &str) -> usize {
    let mut page = Page::default();
    let pieces = page.start(game, position).unwrap().pieces.len();
    let mut moves = BTreeSet::new();
    for picks in (0..pieces).permutations(1).chain((0..pieces).permutations(2)) {
        let mut view = page.start(game, position).unwrap();
        for piece in picks {
            if view.pieces[piece].effect.is_some() {
                view = page.pick(piece).unwrap();
            }
        }
        if view.needs_confirming && !view.picks.is_empty() {
            view = page.order("confirm");
        }
        moves.extend(view.last_move.map(|last| last.name.typed));
    }
    moves.len()
}

#[test]
fn picking_makes_as_many_moves_as_the_literal_rules() {
    fn check<G: Game>(name: &str, typed: &str, game: G, position: G::Position) {
        assert_eq!(moves_by_picking(name, typed), game.moves(&position).count(), "{name}");
    }
    check("bash", "7", Bash { max_take: 3 }, 7);
    check("fibonacci", "7", Fibonacci, Fibonacci::start(7));
    check("nim", "3 0 4", Nim, vec![3, 0, 4]);
    check("nim-k", "2 3 2", NimK { max_piles: 2 }, vec![2, 3, 2]);
    check("wythoff", "3 5", Wythoff, (3, 5));
    check("staircase", "2 0 3", Staircase, vec![2, 0, 3]);
    check("divisors", "6", Divisors, Divisors::start(6).unwrap());
    check("division", "12,9 1,5", Division, vec![vec![12, 9], vec![1, 5]]);
    check("chomp", "3,3,1", Chomp, vec![3, 3, 1]);
    check("turning", "0,0 1,2 2,2", Turning, vec![(0, 0), (1, 2), (2, 2)]);
    check("hackenbush", "1,2 2,3 3,1 3,3", Hackenbush, vec![(1, 2), (2, 3), (3, 1), (3, 3)]);
}

#[test]
fn a_piece_shows_what_goes_with_it() {
    let effect = |game, position, piece: usize| {
        Page::default().start(game, position).unwrap().pieces[piece].effect.clone().unwrap()
    };
    assert_eq!(effect("nim", "2 3", 3), [3, 4]);
    assert_eq!(effect("divisors", "6", 5), [0, 1, 2, 5]);
    assert_eq!(effect("chomp", "2 3", 4), [1, 2, 4, 5]);
    assert_eq!(effect("hackenbush", "1,2 1,4 2,3", 0), [0, 2]);
    assert_eq!(effect("hackenbush", "1,2 2,3 1,2", 0), [0]);
}

#[test]
fn the_largest_boards_are_played_and_larger_ones_refused() {
    let loops = |count| vec!["1,1"; count].join(" ");
    for (game, largest, larger) in [
        ("bash", "100", "101"),
        ("fibonacci", "100", "1000000000000000000"),
        ("nim", "40 40 40 40 40 40 40 40", "1 1 1 1 1 1 1 1 1"),
        ("nim-k", "40 40 40", "41 1"),
        ("wythoff", "40 40", "1 41"),
        ("staircase", "0 0 0 0 0 0 0 30", "18446744073709551615 1"),
        ("divisors", "24", "25"),
        ("divisors", "23,24", "1000"),
        ("division", "1000,840", "1001"),
        ("chomp", "8 10", "9 9"),
        ("chomp", "8,8,8,8,8,8,8,8,8,7", "100 200"),
        ("turning", "9,9", "0,10"),
        ("hackenbush", &loops(16), &loops(17)),
    ] {
        let mut page = Page::default();
        let view = page.start(game, largest).unwrap();
        let refusal = page.start(game, larger).err().unwrap();
        assert!(refusal.starts_with("this is too large"), "{game}: {refusal}");
        assert_eq!(faces(&page.order("look")), faces(&view), "{game}");
    }
}

/// A search meets the most positions when every number is there, or nearly every one.
#[test]
fn the_computer_answers_every_opening_of_the_largest_divisor_game() {
    let mut page = Page::default();
    for piece in 0..page.start("divisors", "24").unwrap().pieces.len() {
        page.pick(piece).unwrap();
        assert_eq!(page.order("reply").stage, Stage::UserToMove);
        page.order("undo");
    }
}

#[test]
fn a_game_with_no_move_is_over_at_once() {
    for (game, position, stage) in [
        ("nim", "none", Stage::ComputerWon),
        ("fibonacci", "1", Stage::ComputerWon),
        ("divisors", "0", Stage::ComputerWon),
        ("turning", "0,0", Stage::ComputerWon),
        ("hackenbush", "none", Stage::ComputerWon),
        ("chomp", "0 3", Stage::UserWon),
    ] {
        assert_eq!(Page::default().start(game, position).unwrap().stage, stage, "{game}");
    }
}

#[test]
fn an_illegal_pick_is_refused_and_the_earlier_picks_stay() {
    let mut page = Page::default();
    page.start("wythoff", "2 3").unwrap();
    page.pick(0).unwrap();
    assert_eq!(page.pick(2).err().unwrap(), "from both piles, take the same number");
    assert_eq!(page.pick(5).err().unwrap(), "there is no such piece");
    assert_eq!(page.pick(3).unwrap().pending, [0, 1, 3, 4]);
}

#[test]
fn undo_puts_back_the_picks_first_and_then_the_move() {
    let mut page = Page::default();
    let start = page.start("wythoff", "5 9").unwrap();
    page.pick(4).unwrap();
    page.order("confirm");
    let replied = page.order("reply");
    page.pick(0).unwrap();
    let unpicked = page.order("undo");
    assert!(unpicked.picks.is_empty());
    assert_eq!(faces(&unpicked), faces(&replied));
    assert!(!page.order("undo").can_undo);
    assert_eq!(faces(&page.order("reply")), faces(&start), "a late reply does nothing");
}
