//! The short reader, and the full one that takes over where it does not serve.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use judge::bundle::Trial;

use crate::support::{Ending, Executable, UNOPTIMISED, bundle_text, common, run};

fn program(body: &str, is_short: bool) -> Executable {
    whole_program(&format!("use common::io::*;\nfn main() {{ {body} }}"), is_short)
}

/// Bundles a file, and checks which reader it got.
fn whole_program(main: &str, is_short: bool) -> Executable {
    let text = bundle_text(main, &common(), Trial::Quick).unwrap().text;
    assert_eq!(text.contains("pub struct Field"), is_short, "{text}");
    Executable::from_rust(&text, UNOPTIMISED)
}

#[test]
fn the_short_reader_takes_signs_and_all_64_bits_and_loses_no_output() {
    let program = whole_program(include_str!("fixtures/ordinary_fields.rs"), true);
    let good = "-9223372036854775808 0 18446744073709551615 HT\n";
    let earlier = format!("before {}", good.replace("HT", "84"));
    assert_eq!(run(program.path(), good), Ending::success(&format!("{earlier}after\n")));
    let bad = [
        ("1001 0 0 HT", "a position"),
        ("-9223372036854775809 0 0 HT", "a position"),
        ("- 1 0 HT", "a position"),
        ("+1 0 0 HT", "a position"),
        ("1 -1 0 HT", "a size"),
        ("1 0 18446744073709551616 HT", "a size"),
        ("1 0 0 H T", "coins"),
        ("1 0 0 HTH", "coins"),
        ("1 0 0", "coins"),
    ];
    for (case, name) in bad {
        let errors = format!("error: expected {name}, found something else\n");
        let wanted = Ending { code: Some(2), output: earlier.clone(), errors };
        assert_eq!(run(program.path(), format!("{good}{case}")), wanted, "{case}");
    }
}

#[test]
fn the_short_reader_can_play_a_game() {
    let body = r#"single_case(|source| for _ in 0..2 {
            proconio::input! { from source, taken: with number("a move", 1..=3) }
            print_numbers([4 - taken]);
        })"#;
    let program = program(body, true);
    let mut command = Command::new(program.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (lines, (sender, replies)) =
        (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
    thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| sender.send(line)));
    for (taken, reply) in [(1, "3"), (3, "1")] {
        writeln!(child.stdin.as_mut().unwrap(), "{taken}").unwrap();
        assert_eq!(replies.recv_timeout(Duration::from_secs(60)).unwrap(), reply);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_full_reader_serves_plain_types_and_nested_cases() {
    let mixed = whole_program(include_str!("fixtures/ordinary_full_reader.rs"), false);
    assert_eq!(run(mixed.path(), "1 2 a 3 4 b 0"), Ending::success("2\n4\nab\n"));
    let outside = r#"proconio::input! { piles: [u64] } print_number(piles[1]);"#;
    assert_eq!(run(program(outside, false).path(), "2 5 6"), Ending::success("6"));
    let after = r#"let mut total = 0;
        counted_cases(|source| { proconio::input! { from source, piles: [u64] } total += piles[0] });
        print_number(total);"#;
    assert_eq!(run(program(after, false).path(), "2 1 5 1 6"), Ending::success("11"));
    let nested = r#"single_case(|source| {
            proconio::input! { from source, first: with number("a size", 0..=9) }
            counted_cases(|_| print_number(first));
        })"#;
    assert_eq!(run(program(nested, false).path(), "7 2"), Ending::success("77"));
}
