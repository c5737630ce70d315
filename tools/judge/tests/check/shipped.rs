//! Data as judges ship it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use judge::data::find_in_folder_or_zip;
use predicates::prelude::*;
use predicates::str::contains;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Scratch, judge};

fn zip_of(scratch: &Scratch, files: &[(String, String)]) -> PathBuf {
    let file = scratch.path().join("data.ZIP");
    let mut zip = ZipWriter::new(File::create(&file).unwrap());
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    file
}

fn pairs(place: &Path) -> Vec<String> {
    let cases = find_in_folder_or_zip(place).unwrap().cases.into_iter();
    cases.map(|case| case.input + &case.answer).collect()
}

fn error(place: &Path) -> String {
    format!("{:#}", find_in_folder_or_zip(place).unwrap_err())
}

#[test]
fn every_layout_is_read_in_natural_order_from_a_folder_or_a_zip() {
    for (input, answer) in [
        ("test/sample-#.in", "test/sample-#.out"),
        ("in_#.txt", "out_#.txt"),
        ("input#.txt", "output#.txt"),
        ("#_in.txt", "#_out.txt"),
        ("in/#.txt", "out/#.txt"),
        ("in/#.in", "out/#.out"),
        ("in/#.in", "out/#.in"),
        ("in/all_in_#.txt", "out/all_in_#.txt"),
        ("input/input#.txt", "output/output#.txt"),
        ("game.in.#", "game.out.#"),
        ("game.in#", "game.out#"),
        ("game.in#", "game.ou#"),
        ("./#.in", "./#.out"),
        ("tests/#", "tests/#.a"),
        ("data/secret/组 #.in", "data/secret/组 #.ans"),
        ("GAME#.IN", "GAME#.OUT"),
        ("opt-out-#.in", "opt-out-#.out"),
    ] {
        let mut files =
            vec![("README.md".into(), "".into()), ("__MACOSX/._1.in".into(), "".into())];
        for number in ["10", "2", "1"] {
            files.push((input.replace('#', number), format!("in {number}")));
            files.push((answer.replace('#', number), format!("out {number}")));
        }
        let (folder, other) = (Scratch::new(), Scratch::new());
        files.iter().for_each(|(name, text)| drop(folder.write(name, text)));
        let expected = ["in 1\nout 1\n", "in 2\nout 2\n", "in 10\nout 10\n"];
        assert_eq!(pairs(folder.path()), expected, "{input}");
        assert_eq!(pairs(&zip_of(&other, &files)), expected, "{input}, zipped");
    }
}

#[test]
fn a_likely_case_is_never_skipped_in_silence() {
    let scratch = Scratch::new();
    scratch.write("1.in", "1\n4 3\n");
    scratch.write("1.out", "second\n");
    let likely = ["old/2.in", "input3.txt", "case4.txt", "05", "6.OUT", "more.zip"];
    let other = ["gen2.py", "notes.txt", "v2/LICENSE", "input.cpp"];
    likely.iter().chain(&other).for_each(|name| drop(scratch.write(name, "")));
    let run = judge()
        .args(["check", "hdu1846", "--full", "--data"])
        .arg(scratch.path())
        .assert()
        .success();
    let warnings = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    assert_eq!(likely.map(|name| warnings.contains(name)), [true; 6], "{warnings}");
    assert_eq!(other.map(|name| warnings.contains(name)), [false; 4], "{warnings}");
    run.stdout(contains("1 added").and(contains("Accepted")));
}

#[test]
fn a_zip_that_is_too_large_or_lies_about_its_size_is_refused() {
    let scratch = Scratch::new();
    let file = zip_of(&scratch, &[("1.in".into(), "0".repeat(9999)), ("1.out".into(), "1".into())]);
    let honest = fs::read(&file).unwrap();
    // The unpacked size is 24 bytes into an entry of the central directory.
    let size = honest.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    for (stated, complaint) in [(513_u32 << 20, "more than 512 MB"), (10, "cannot read")] {
        let mut bytes = honest.clone();
        bytes[size..size + 4].copy_from_slice(&stated.to_le_bytes());
        fs::write(&file, bytes).unwrap();
        assert!(error(&file).contains(complaint), "{}", error(&file));
    }
    assert!(error(&scratch.write("1.rar", "Rar!")).contains("neither a folder nor a zip"));
}
