//! The stand-ins behave as the real libraries do.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use catalogue::Judge;
use judge::bundle::{Bundle, BundleError, Request, assemble, bundle};

use crate::support::{
    Ending, Executable, assembled, assert_prints, fixture, folder_of, request, run,
};

/// Runs a fixture with the stand-ins and with the real crates. Gives the bundle's text.
#[track_caller]
fn assert_same_as_real(name: &str, inputs: &[&str]) -> String {
    let bundle = assemble(&request(&fixture(name))).unwrap();
    let ours = Executable::from_bundle(&bundle);
    let real = Executable::with_real_crates(&fixture(name));
    for input in inputs {
        let expected = run(real.path(), input);
        let actual = run(ours.path(), input);
        assert_ne!(expected.output, "");
        for (actual, expected) in actual.output.lines().zip(expected.output.lines()) {
            assert_eq!(actual, expected);
        }
        assert_eq!(actual, expected);
    }
    bundle.text
}

/// Sends each line and waits for its reply. The program must end while its input is still open.
fn assert_dialogue(bundle: &Bundle, exchanges: &[(&str, &str)]) {
    let program = Executable::from_bundle(bundle);
    let mut command = Command::new(program.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let (sender, replies) = mpsc::channel();
    thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| sender.send(line)));
    let patience = Duration::from_secs(60);
    for (line, reply) in exchanges {
        writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert_eq!(replies.recv_timeout(patience).unwrap(), *reply);
    }
    assert_eq!(replies.recv_timeout(patience), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_usual_kinds_are_read_without_traits() {
    let input = "2\r\n-9223372036854775808 +7\r\n0 -1\r\n\r\n1 -4 255\n\
                 2 18446744073709551615 0\tab 石子 x,y ? 2.5 9";
    let text = assert_same_as_real("ordinary_kinds.rs", &[input, &format!("{input}\n\n1\n")]);
    assert!(!text.contains("trait "), "{text}");
}

#[test]
fn any_other_type_or_source_is_read_too() {
    let input = "2 3\n1 -2 3\n4 5 6\r\n1 石子\n\n2 8 9\n3 1 2 3\n5 0 -4 edge ? 10.0.0.1\n\
                 ab 2.5 1 2 5 6 7 2 x y\n3 4";
    assert_same_as_real("ordinary_proconio.rs", &[input]);
}

#[test]
fn fields_are_read_wherever_a_block_ends() {
    let case = "-9223372036854775808 0 18446744073709551615 HT\r\n";
    let padded = |short: usize| " ".repeat((1 << 16) - short) + &case.repeat(2);
    let inputs: Vec<String> = (0..=case.len()).map(padded).chain([String::new()]).collect();
    let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
    assert_same_as_real("ordinary_fields.rs", &inputs);
}

#[test]
fn only_a_whole_zero_ends_the_cases() {
    let case = "01 99999999999999999999 3 4 -1 2\n";
    let rejected = format!("{case}ab 0 1 1 1 1");
    let cut_after_zero = " ".repeat((1 << 16) - 1) + case;
    let with_more = format!("{case}{case}0\r\n{case}");
    let inputs = [case, &format!("{case}0"), &with_more, &cut_after_zero, &rejected];
    assert_same_as_real("ordinary_mixture.rs", &inputs);
}

#[test]
fn the_reader_can_play_a_game() {
    let main = "use common::io::{print_line, single_case};
        fn main() {
            single_case(|source| for _ in 0..2 {
                proconio::input! { from &mut *source, taken: u32 }
                print_line(4 - taken);
            })
        }";
    assert_dialogue(&assembled(&[("main.rs", main)]), &[("1", "3"), ("3", "1")]);
}

#[test]
fn iterators_give_the_same_items_and_are_as_lazy() {
    assert_same_as_real("ordinary_itertools.rs", &[""]);
}

/// A choice that cost O(n) would need some 10^11 steps here, and the test would never end.
#[test]
fn one_choice_costs_no_more_in_a_long_list() {
    let main = r#"use itertools::Itertools;
        fn main() { print!("{:?}", (0..1_000_000).permutations(2).nth(999_999)) }"#;
    let program = Executable::optimised(&assembled(&[("main.rs", main)]));
    assert_eq!(run(program.path(), ""), Ending::success("Some([1, 0])"));
}

#[test]
fn fastout_buffers_the_text_of_its_own_function() {
    let main = r#"use proconio::{fastout, input_interactive};
        fn unbuffered() { println!("first") }
        #[proconio::fastout] fn second() -> u8 { print!("second "); return 2; }
        #[fastout]
        fn main() {
            input_interactive! { count: u8 }
            for index in 0..count { print!("{index}"); println!(); }
            unbuffered();
            println!("{}", second());
        }"#;
    assert_prints(&[("main.rs", main)], "2", "first\nsecond 0\n1\n2\n");
}

fn for_atcoder(main: &str) -> Result<Bundle, BundleError> {
    let folder = folder_of(&[("main.rs", main)]);
    bundle(&Request { judge: Judge::AtCoder, ..request(&folder.path().join("main.rs")) })
}

#[test]
fn atcoder_gets_our_proconio_and_its_own_itertools() {
    let main = "use itertools::Itertools;\nfn main() {\n\
                let piles = proconio::read_value!([u64]);\n\
                println!(\"{:?}\", piles.iter().minmax());\n}\n";
    let bundle = for_atcoder(main).unwrap();
    assert!(bundle.text.contains("mod proconio") && !bundle.text.contains("mod itertools"));
    assert_dialogue(&bundle, &[("2 7 4", "MinMax(4, 7)")]);

    let newer = main.replace("minmax()", "array_windows::<2>().count()");
    let message = for_atcoder(&newer).unwrap_err().to_string();
    assert!(message.contains("main.rs:4: ") && message.contains("`array_windows`"), "{message}");
}

#[test]
fn derive_readable_gets_atcoders_proconio_and_a_warning() {
    let main = "use common::io::{number, print_line, single_case};
        #[proconio::derive_readable]
        struct Edge { from: u8, to: u8 }
        fn main() {
            single_case(|source| {
                proconio::input! { from source, edge: Edge, more: with number(\"more\", 0..=9) }
                print_line(edge.from + edge.to + more);
            });
        }";
    let bundle = for_atcoder(main).unwrap();
    assert!(bundle.warnings[0].contains("wait for the end"), "{:?}", bundle.warnings);
    assert_eq!(run(Executable::from_bundle(&bundle).path(), "1 2 4"), Ending::success("7\n"));
}
