//! The real binary: what it prints, and how it ends.

use std::io::Read;
use std::process::{Command, Stdio};

use itertools::Itertools;
use lab::games::GAMES;
use predicates::boolean::PredicateBooleanExt;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::game;

fn json_of(line: &str) -> Value {
    serde_json::from_slice(&game(line).arg("--json").assert().success().get_output().stdout)
        .unwrap()
}

#[test]
fn the_list_has_a_working_example_of_each_game() {
    let list =
        String::from_utf8(game("list").assert().success().get_output().stdout.clone()).unwrap();
    for entry in GAMES {
        let example = format!("{} {}", entry.name, entry.example);
        assert!(list.contains(&example) && list.contains(entry.rules));
        game(&format!("explain {example}")).assert().success().stdout(contains("\nAnswered by a "));
    }
}

#[test]
fn a_problems_id_names_one_game() {
    assert!(GAMES.iter().flat_map(|entry| entry.problems).all_unique());
    assert_eq!(json_of("explain P2599 3 1 9 4")["game"], "end-nim");
}

#[test]
fn every_problem_has_a_game_or_is_said_to_have_none() {
    let catalogue = catalogue::Catalogue::load().unwrap();
    let ids = catalogue.problems.iter().map(|problem| problem.id.as_str()).collect_vec();
    let with_game = GAMES.iter().flat_map(|entry| entry.problems).collect_vec();
    assert!(with_game.iter().all(|id| ids.contains(id)));
    for id in ids.iter().filter(|id| !with_game.contains(id)) {
        let message = format!("the problem `{id}` has no game in the lab");
        game(&format!("table {}", id.to_uppercase())).assert().code(2).stderr(contains(message));
    }
}

#[test]
fn nim_is_explained_in_binary_columns() {
    let columns = "  pile 3   9   1 0 0 1\n  --------------------\n  xor     12   1 1 0 0\n";
    let answer =
        "The first player wins.\nGrundy value: 12\nWinning move: take 4 from pile 3, leaving 5\n";
    game("explain nim 3 6 9").assert().success().stdout(contains(columns).and(contains(answer)));
}

#[test]
fn a_chinese_comma_is_a_comma() {
    // Without a comma, these two numbers would be the sides of a rectangle.
    let columns = json_of("explain chomp 3,2");
    assert_ne!(json_of("explain chomp 3 2"), columns);
    assert_eq!(json_of("explain chomp 3，2"), columns);
    assert_eq!(json_of("explain chomp 3、2"), columns);
}

#[test]
fn json_has_its_fields() {
    let won = json_of("explain nim 3 6 9");
    assert_eq!(
        (&won["first_player_wins"], &won["grundy"], &won["method"]),
        (&json!(true), &json!(12), &json!("theorem"))
    );
    assert_eq!((&won["move"]["typed"], &won["move"]["leaves"]), (&json!("3 4"), &json!("3 6 5")));
    let lost = json_of("explain chomp 4,2,2");
    assert_eq!(
        (&lost["first_player_wins"], &lost["move"], &lost["method"]),
        (&json!(false), &json!(null), &json!("search"))
    );
    assert_eq!(json_of("explain scoring 1 2 0 3 7 4 0 9")["scores"], json!([17, 9]));

    let kayles = json_of("table octal 0.77 --up-to 20000");
    assert_eq!(
        (&kayles["period"], &kayles["preperiod"], &kayles["values"][5]),
        (&json!(12), &json!(71), &json!(4))
    );
    assert_eq!(json_of("table octal 0.77 --up-to 100").get("period"), Some(&json!(null)));
}

#[test]
fn bad_requests_are_explained_with_status_2() {
    for (line, message) in [
        ("explain wytoff 1 2", "did you mean `wythoff`?"),
        ("explain p2198 1", "there is no game `p2198`; `cargo game list`"),
        ("explain zzz 1", "`cargo game list` shows them all"),
        ("explain nim", "typed like this: nim 3 6 9"),
        ("explain nim 3 x", "found `x`"),
        ("explain nim -3", "found `-3`"),
        ("explain nim 1000000000000000001", "from 0 to 10^18"),
        ("explain nim 3 --max 2", "nim takes no --max"),
        ("explain bash 23", "--max is missing"),
        ("explain bash 23 --max 0", "--max must be from 1"),
        ("explain wythoff 1 2 3", "expected 2 numbers, found 3"),
        ("explain turning 2,3 2,3", "given twice"),
        ("explain turning 2", "joined by a comma"),
        ("explain chomp 1,2", "taller"),
        ("explain division 0,4", "from 1 to"),
        ("explain pebbles 2 1", "smaller than the one before"),
        ("explain hackenbush 1,2 3,4", "3,4 is not connected"),
        ("explain coins HT H", "differ in length"),
        ("explain black-and-white B.W --pieces 1", "from W to B"),
        ("explain scoring 1 2", "must be taken already"),
        ("explain subtraction 100000000 1000000000", "limit of 256 MB"),
        ("explain grundy 40001", "from 1 to 40000"),
        ("explain graph 1,2 --at 0", "--at must be from 1"),
        ("explain geography 1,100001", "from 1 to 100000"),
        ("explain nim 1 --at 1", "nim takes no --at"),
        ("table octal 0.8", "an octal code is"),
        ("table subtraction 0 1", "from 1 to"),
        ("table nim --up-to 1001", "--up-to must be from 1 to 1000"),
        ("table end-nim --length 20", "at most 200000 positions"),
        ("table divisors --lost", "takes no --lost"),
        ("play divisors 500", "The proof gives no move"),
    ] {
        game(line).assert().code(2).stdout("").stderr(contains(message));
    }
}

#[test]
fn colour_is_for_terminals() {
    game("table wythoff").assert().success().stdout(contains("\x1b").not());
    game("table wythoff").env("CLICOLOR_FORCE", "1").assert().stdout(contains("\x1b[31m"));
}

#[test]
fn a_picture_goes_to_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wythoff.svg");
    game("table wythoff --svg").arg(&path).assert().success();
    // Of the lost squares, 1,2 and 3,5 are in column 2 of row 1 and in column 5 of row 3.
    assert!(std::fs::read_to_string(path).unwrap().contains(r#"d="M0 0h1M2 1h1M1 2h1M5 3h1"#));
    game("table wythoff --svg")
        .arg(folder.path())
        .assert()
        .code(2)
        .stderr(contains("cannot write"));
}

#[test]
fn a_picture_replaces_only_an_earlier_picture_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.svg");
    let drawing = br#"<svg xmlns="http://www.w3.org/2000/svg"><title>Mine</title></svg>"#;
    for mine in [&b"my notes"[..], b"\xff\xfe", drawing] {
        std::fs::write(&path, mine).unwrap();
        game("table nim --svg").arg(&path).assert().code(2).stderr(contains("--force"));
        assert_eq!(std::fs::read(&path).unwrap(), mine);
    }
    game("table nim --force --svg").arg(&path).assert().success();
    game("table wythoff --svg").arg(&path).assert().success();
    assert!(std::fs::read_to_string(path).unwrap().contains("Wythoff"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(end_to_end::relocated(env!("CARGO_BIN_EXE_game")));
    command
        .args(["table", "octal", "--up-to", "100000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
