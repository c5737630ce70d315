//! The corners of `common::io` that need testing only once. This problem has the plainest format.

use std::fs::File;
use std::io::{Seek, Write};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::{ends_with, starts_with};

/// What the reader takes at a time.
const BLOCK: usize = 1 << 16;

fn solution() -> Command {
    Command::new(env!("CARGO_BIN_EXE_hdu2516"))
}

/// A file gives whole blocks, where a pipe gives whatever has arrived.
fn file_of(input: &str) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    file
}

fn run(input: &str) -> Assert {
    solution().stdin(file_of(input)).output().unwrap().assert()
}

#[test]
fn tokens_and_line_ends_may_straddle_blocks() {
    for offset in 0..10 {
        let spaces = " ".repeat(BLOCK - offset);
        run(&format!("{spaces}144\r")).success().stdout("Second win\n");
        let refused = run(&format!("{spaces}144\r\n\r\nx\r\n")).code(2);
        refused.stdout("Second win\n").stderr(starts_with("error: line 3: "));
    }
}

#[test]
fn a_zero_at_the_end_of_a_block_may_only_lead_a_number() {
    let spaces = " ".repeat(BLOCK - 1);
    run(&format!("{spaces}04\n0\n")).success().stdout("First win\n").stderr("");
    run(&format!("{spaces}0\n")).success().stdout("").stderr("");
}

#[test]
fn a_wide_blank_may_straddle_blocks() {
    for offset in 1..5 {
        let spaces = " ".repeat(BLOCK - offset);
        run(&format!("{spaces}2\u{3000}4\n")).success().stdout("Second win\nFirst win\n");
    }
}

#[test]
fn a_token_may_be_longer_than_a_block() {
    run(&format!("{}13\n", "0".repeat(3 * BLOCK))).success().stdout("Second win\n");
}

#[test]
fn an_endless_token_is_refused() {
    let error = "error: line 1: expected a blank, found 16 MB without one\n";
    run(&"7".repeat(17 << 20)).code(2).stderr(error);
}

#[test]
fn a_long_stretch_of_binary_data_is_named() {
    run(&"\0".repeat(6 << 20)).code(2).stderr(ends_with("found binary data (not UTF-8 text)\n"));
}

#[cfg(unix)]
#[test]
fn unreadable_input_is_an_error() {
    let run = solution().stdin(File::open(".").unwrap()).output().unwrap();
    run.assert().code(2).stderr(starts_with("error: line 1: expected input, found "));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    let run = solution().stdin(file_of("2\n0\n")).stdout(full).output().unwrap();
    run.assert().code(2).stderr(starts_with("error: cannot write the output: "));
}

/// The keyboard and the terminal, on which `keys` have been typed.
#[cfg(unix)]
fn terminal_with(keys: &[u8]) -> (File, File) {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(keys).unwrap();
    (keyboard, terminal.slave.into())
}

#[cfg(unix)]
#[test]
fn on_a_terminal_the_last_case_ends_the_program() {
    // A terminal hands over one line at a time, so only a program that waits for more warns.
    let (_keyboard, terminal) = terminal_with(b"2\n0\nextra\n");
    let run = solution().stdin(terminal).output().unwrap();
    run.assert().success().stdout("Second win\n").stderr("");
}

#[cfg(unix)]
#[test]
fn on_a_terminal_a_byte_that_is_not_text_is_refused_without_another_line() {
    use std::io::Read;

    // The byte starts a character of three, which the line end cuts short.
    let (mut keyboard, mut terminal) = terminal_with(b"\xe3\nunread\n");
    solution().stdin(terminal.try_clone().unwrap()).output().unwrap().assert().code(2);
    keyboard.write_all(b"later\n").unwrap();
    let mut next_line = [0; 6];
    terminal.read_exact(&mut next_line).unwrap();
    assert_eq!(&next_line, b"unread");
}
