//! Crates as users write them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use judge::bundle::{Trial, bundle};

use crate::support::{
    Ending, Executable, UNOPTIMISED, bundle_text, common, compile, fixture, request, run,
};

#[test]
fn the_stand_in_reads_as_proconio_does() {
    let main = fixture("ordinary_proconio.rs");
    let text = bundle(&request(&main), Trial::Quick).unwrap().text;
    assert!(text.starts_with(&fs::read_to_string(&main).unwrap()));
    assert!(!text.contains("mod common"), "{text}");
    let stand_in = Executable::from_rust(&text, UNOPTIMISED);
    let real = compile(&main).unwrap();

    let input = "2 3\n1 -2 3\n4 5 6\r\n1 石子\n\n2 8\u{3000}9\n3 1 2 3\n5 0 -4 edge ? 10.0.0.1\n\
                 ab 2.5 1 2 5 6 7 2 x y\n3 4";
    let ending = run(stand_in.path(), input);
    assert_eq!((ending.code, ending.output.lines().count()), (Some(0), 5));
    assert_eq!(ending, run(&real.path, input));

    // Both panic, in words of their own.
    for bad in [&input[..20], &input.replace("2.5", "half"), &format!("{input} 0")] {
        let (ours, theirs) = (run(stand_in.path(), bad), run(&real.path, bad));
        assert_eq!(ours.code, Some(101));
        assert_eq!((ours.code, ours.output), (theirs.code, theirs.output));
    }

    // It answers while the input is still open.
    let mut command = Command::new(stand_in.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{input}").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(lines.nth(4)));
    let last = receiver.recv_timeout(Duration::from_secs(60));
    child.wait().unwrap();
    assert_eq!(last.unwrap().unwrap().unwrap(), "3");
}

#[test]
fn every_kind_of_path_and_module_is_followed() {
    let text = bundle(&request(&fixture("paths/main.rs")), Trial::Quick).unwrap().text;
    assert!(
        text.starts_with("//! 取石子游戏: every way") && text.contains("// 两堆石子\n"),
        "{text}"
    );
    assert!(!text.contains("cfg(test)") && !text.contains("mod hackenbush"), "{text}");
    assert!(!text.contains("dead_code"), "{text}");
    let output =
        "1 2 true of 1000000000000000000 石子 // crate::common::mex, common::mex\n13 5 7\n";
    let program = Executable::from_rust(&text, UNOPTIMISED);
    assert_eq!(run(program.path(), "2\n0 1\n"), Ending::success(output));
}

#[test]
fn code_that_needs_edition_2024_is_bundled_with_a_warning() {
    let main = "fn main() {\nif let Some(_) = std::env::args().next() && true {}\n}";
    let warnings = bundle_text(main, &common(), Trial::Full).unwrap().warnings;
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(warning.contains("main.rs:2: ") && warning.ends_with("edition 2024"), "{warning}");
}

#[test]
fn a_template_full_of_globs_is_bundled() {
    let modules =
        (0..12).map(|index| format!("mod m{index} {{ pub use super::*; }} use m{index}::*;\n"));
    let main = format!(
        "#![deny(dead_code)]\n#[allow(unused_imports)]\nmod template {{ {} }}
        use {{common::*, io::*, proconio::marker::*, proconio::*}};
        fn main() {{ input! {{ pile: Usize1 }} println!(\"{{}}\", nim_sum([pile as u64, MAX_VALUE])) }}",
        modules.collect::<String>()
    );
    let text = bundle_text(&main, &common(), Trial::Quick).unwrap().text;
    let program = Executable::from_rust(&text, UNOPTIMISED);
    assert_eq!(run(program.path(), "2"), Ending::success("1000000000000000001\n"));
}
