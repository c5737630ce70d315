//! All that `common::io` promises. The problems' own tests rely on it.

mod programs;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, process, thread};

const PROGRAM: &str = "COMMON_IO_PROGRAM";
/// What the reader takes at a time.
const BLOCK: usize = 1 << 16;
const NOT_TEXT: &str = "data that is not UTF-8 text (save the file as UTF-8)";

const TESTS: &[(&str, fn())] = &[
    ("numbers reach both ends of their types", ends_of_types),
    ("a stray character spoils a number", stray_characters),
    ("fields and proconio's types read one stream", one_stream),
    ("an error names its line", lines),
    ("only a lone zero ends the cases", lone_zero),
    ("anything may straddle blocks", straddling),
    ("long tokens are read, and endless ones refused", long_tokens),
    ("whatever is printed comes out", nothing_lost),
    ("a messy file gives the clean file's answers", messy_files),
    ("UTF-16 is refused by name", utf16),
    ("proconio's ordinary types get the same errors", ordinary_types),
    ("a bug still panics", bugs),
    ("an error shortens a long word", long_words),
    ("text after the last case gets a warning", leftovers),
    ("a value may read while it is printed", reading_while_printing),
    ("a program answers and ends while its input is open", open_input),
    ("a closed pipe ends the program quietly", closed_output),
    #[cfg(target_os = "linux")]
    ("a stream that fails is an error", failing_streams),
];

fn main() {
    if let Ok(name) = env::var(PROGRAM) {
        programs::run(&name);
        return;
    }
    for (name, test) in TESTS {
        println!("test {name}");
        test();
    }
    println!("{} passed, 0 failed", TESTS.len());
}

/// The exit status, standard output and standard error.
type Ending = (i32, String, String);

fn program(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(PROGRAM, name);
    command
}

fn ending(command: &mut Command) -> Ending {
    let run = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (run.status.code().unwrap(), text(run.stdout), text(run.stderr))
}

fn scratch_file() -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!("io-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Reads from a file, which gives whole blocks where a pipe gives whatever has arrived.
fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ending {
    let file = scratch_file();
    fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(&file, input)).unwrap();
    let ending = ending(command.stdin(File::open(&file).unwrap()));
    fs::remove_file(file).unwrap();
    ending
}

#[track_caller]
fn answers(name: &str, input: &str, output: &str) {
    assert_eq!(feed(&mut program(name), input), (0, output.into(), String::new()));
}

#[track_caller]
fn refuses(name: &str, input: &str, earlier: &str, line: usize, found: &str) {
    let (status, output, error) = feed(&mut program(name), input);
    assert_eq!((status, output.as_str()), (2, earlier), "{error}");
    assert!(error.starts_with(&format!("error: line {line}: expected ")), "{error}");
    assert!(error.ends_with(&format!(", found {found}\n")), "{error}");
}

fn ends_of_types() {
    answers("echo", "1 18446744073709551615", "1\n18446744073709551615\n");
    refuses("echo", "18446744073709551617", "", 1, "`18446744073709551617`");
    answers("signed", "3 -9223372036854775808 -07 1000", "-9223372036854775808\n-7\n1000\n");
    for token in ["-9223372036854775809", "-18446744073709551615", "1001", "-", "--1", "-+1"] {
        refuses("signed", &format!("1 {token}"), "", 1, &format!("`{token}`"));
    }
}

fn stray_characters() {
    for token in ["+1", "-1", "1-", "1/", "1:", "1.0", "1e3", "１", "1−1"] {
        refuses("echo", token, "", 1, &format!("`{token}`"));
    }
    refuses("echo", "1\0 2", "", 1, NOT_TEXT);
}

fn one_stream() {
    answers("mixed", "7 -3\t石子 HT\n8", "7 2 8\n-3 石子 [72, 84]\n");
    for coins in ["H", "HTH", "é"] {
        refuses("mixed", &format!("7 -3 a {coins} 8"), "", 1, &format!("`{coins}`"));
    }
}

fn lines() {
    refuses("echo", "1 1\n2\r\n\r\n4 \n5\r6\n\u{a0}\t\n\rx", "1\n1\n2\n4\n5\n6\n", 9, "`x`");
    refuses("signed", "2\n1\n\n\n", "1\n", 2, "the end of the input");
}

fn lone_zero() {
    for input in ["0", "00", "0\n", "\u{feff}0\u{200b}", "0\x1a"] {
        answers("echo", input, "");
    }
    answers("echo", "05 10 0", "5\n10\n");
    refuses("echo", "0x", "", 1, "`0x`");
}

fn straddling() {
    for offset in 0..16 {
        let spaces = " ".repeat(BLOCK - offset);
        refuses("echo", &format!("{spaces}04\u{3000}144\r\n\r\nx\r\n"), "4\n144\n", 3, "`x`");
    }
}

fn long_tokens() {
    answers("echo", &format!("{}13\n", "0".repeat(3 * BLOCK)), "13\n");
    refuses("echo", &"7".repeat(17 << 20), "", 1, "16 MB without one");
    refuses("echo", &"\0".repeat(6 << 20), "", 1, NOT_TEXT);
}

fn nothing_lost() {
    answers("outside", "5", "before 5\nafter");
    answers("thread", "", "thread");
    // These two rely on the main thread's destructors, which not every system runs.
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        answers("exit", "5", "5\n");
        assert_eq!(feed(&mut program("panic"), "5"), (101, "5\n".into(), String::new()));
    }
}

#[cfg(target_os = "linux")]
fn failing_streams() {
    let (status, _, error) = ending(program("echo").stdin(File::open(".").unwrap()));
    assert!(status == 2 && error.starts_with("error: line 1: expected input, found "), "{error}");
    let full = File::options().write(true).open("/dev/full").unwrap();
    let (status, _, error) = feed(program("echo").stdout(full), "2 0");
    assert!(status == 2 && error.starts_with("error: cannot write the output: "), "{error}");
}

fn messy_files() {
    let clean = "2\n2\n7 8\n1\n9\n";
    let messy = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n\n"),
        clean.replace([' ', '\n'], "\t"),
        clean.replace([' ', '\n'], "\u{a0}"),
        clean.replace([' ', '\n'], "\u{3000}"),
        clean.trim_end().to_owned(),
        format!("\u{feff}{clean}"),
        format!("{}\x1a", clean.trim_end()),
    ];
    for input in messy {
        answers("lists", &input, "[7, 8]\n[9]\n");
    }
}

fn utf16() {
    for text in ["1\n1\n5\n", "\u{feff}1\n1\n5\n"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let input: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            let (status, _, error) = feed(&mut program("lists"), input);
            assert!(status == 2 && error.ends_with(&format!("found {NOT_TEXT}\n")), "{error}");
        }
    }
}

fn ordinary_types() {
    for token in ["two", "-1", "18446744073709551616", "1`2"] {
        refuses("lists", &format!("2\n1\n7\n2\n1 {token}\n"), "[7]\n", 5, &format!("`{token}`"));
    }
    refuses("lists", "2\n1\n7\n2\n1\n\n", "[7]\n", 5, "the end of the input");
    refuses("lists", "1\n1\n7\0\n", "", 3, NOT_TEXT);
    answers("vertex", "3", "2\n");
    refuses("vertex", "\n0", "", 2, "`0`");
    let (_, _, error) = feed(&mut program("lists"), "1 1 x");
    assert_eq!(error, "error: line 1: expected a non-negative integer (u64), found `x`\n");
}

fn bugs() {
    for name in ["bad index", "other source"] {
        let (status, _, error) = feed(&mut program(name), "5");
        assert!(status == 101 && error.contains("panicked"), "{name}: {error}");
    }
}

fn long_words() {
    refuses("echo", &"ab".repeat(20), "", 1, &format!("`{}`", "ab".repeat(20)));
    refuses("echo", &"ab".repeat(21), "", 1, &format!("`{}...`", "ab".repeat(20)));
}

fn leftovers() {
    let warning = "warning: line 3: expected nothing after the last case, found `extra`\n";
    for input in ["5\n0\nextra words\n", "5\n0\nextra"] {
        assert_eq!(feed(&mut program("echo"), input), (0, "5\n".into(), warning.into()));
    }
}

fn reading_while_printing() {
    answers("lazy", &format!("{}5", " ".repeat(BLOCK)), "read 5\n");
}

fn open_input() {
    let mut child = program("lists").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    // The wait only turns a hang into a failure.
    let next_line = || lines.recv_timeout(Duration::from_secs(60));
    input.write_all(b"2\n1\n7\n").unwrap();
    assert_eq!(next_line().as_deref(), Ok("[7]"));
    input.write_all(b"1\n8\n").unwrap();
    assert_eq!(next_line().as_deref(), Ok("[8]"));
    assert_eq!(next_line(), Err(RecvTimeoutError::Disconnected));
    assert!(child.wait().unwrap().success());
}

fn closed_output() {
    let (_, writer) = std::io::pipe().unwrap();
    assert_eq!(feed(program("echo").stdout(writer), "5"), (0, String::new(), String::new()));
}
