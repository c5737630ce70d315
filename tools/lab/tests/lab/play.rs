//! `cargo game play`, through a pipe.

use itertools::Itertools;
use lab::engine::{Ending, Opened, Player, Session};
use lab::games::GAMES;
use rules::search::Outcome;

use crate::{game, open};

fn play(position: &str, input: impl Into<Vec<u8>>) -> String {
    let run = game(&format!("play {position}")).write_stdin(input).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn assert_in_order(record: &str, lines: &[&str]) {
    let mut rest = record;
    for line in lines {
        rest = rest.split_once(line).unwrap_or_else(|| panic!("no `{line}` in\n{record}")).1;
    }
}

#[test]
fn illegal_moves_are_explained_and_asked_for_again() {
    let record = play("nim 1 2", &b"3 1\n2 5\n2\nx\n\xff\n\n2 1\n2 1\n"[..]);
    assert_in_order(
        &record,
        &[
            "there is no pile 3",
            "pile 2 has only 2 stones",
            "a move is 2 numbers",
            "Not a move",
            "Not a move",
            "You take 1 from pile 2",
            "I take 1 from pile 1",
            "I have no move. You win.\n",
        ],
    );
}

#[test]
fn hints_and_undo() {
    let record = play("bash 7 --max 2", "undo\n2\nhint\nundo\nhint\nquit\n1\n");
    assert_in_order(
        &record,
        &[
            "nothing to undo",
            "I take 2, leaving 3",
            "every move loses",
            "taken back",
            "7  ooooooo",
            "Type `1`",
        ],
    );
    assert!(record.ends_with("quit\nThe game is left unfinished.\n"));
}

#[test]
fn a_file_of_moves_may_come_from_windows() {
    assert_eq!(play("nim 1 2", "\u{feff}2 1\r\n2 1\r\n"), play("nim 1 2", "2 1\n2 1\n"));
}

#[test]
fn a_session_keeps_the_turns_in_order() {
    let mut session = Session::new(open("nim 1 1").unwrap(), Player::User).unwrap();
    assert!(session.reply().is_err());
    session.play(&[1, 1]).unwrap();
    assert!(session.play(&[2, 1]).is_err());
    session.reply().unwrap();
    assert_eq!(session.ending().unwrap(), Some(Ending::NoMove { winner: Player::Computer }));
    assert!(session.undo());
    assert_eq!(session.board().notation(), "1 1");
}

#[test]
fn the_end_of_the_input_ends_the_game() {
    assert!(play("nim 1000000000000000000 5", "").ends_with("The game is left unfinished.\n"));
}

#[test]
fn misere_and_scoring_games_end_by_their_own_rules() {
    assert!(play("chomp 2 2", "1 1\n").ends_with("the last move loses. I win.\n"));
    assert!(play("misere-nim 1 --second", "").ends_with("the last move loses. You win.\n"));
    assert!(play("scoring 0 1 2", "2\n").ends_with("I win: you have 1, and I have 2.\n"));
}

/// The user takes the better side of each example, and types the best move every time.
#[test]
fn perfect_play_wins_every_example() {
    for entry in GAMES {
        let example = format!("{} {}", entry.name, entry.example);
        let Ok(Opened::Board(mut board)) = open(&example) else { panic!("{example}") };
        let goes_second = board.solve().unwrap().outcome == Outcome::Lost;
        let mut moves = Vec::new();
        while let Some(any_move) = board.any_move().unwrap() {
            let played = board.solve().unwrap().best_move.unwrap_or(any_move);
            moves.push(played.name.typed.iter().join(" "));
            board = played.leaves;
        }
        let input = moves.iter().skip(goes_second.into()).step_by(2).join("\n");
        let record = play(&(example + if goes_second { " --second" } else { "" }), input);
        assert!(record.contains("You win") && !record.contains("Illegal"), "{record}");
    }
}
