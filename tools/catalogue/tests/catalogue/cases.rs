//! Finding cases in a folder. The judge's tests try every layout, in a folder and in a zip file.

use std::fs;
use std::path::{Path, PathBuf};

use catalogue::cases::{Files, find, find_in_folder, find_one};
use tempfile::TempDir;

struct Scratch(TempDir);

impl Scratch {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let file = self.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, contents).unwrap();
        file
    }
}

/// Each case's input, followed by its answer.
fn pairs(folder: &Path) -> Vec<String> {
    let cases = find_in_folder(folder).unwrap().cases;
    cases.into_iter().map(|case| case.input + &case.answer).collect()
}

#[test]
fn files_are_read_however_they_were_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        "\u{feff}1\r\n4 3\r\n".encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let texts = ["1\r\n4 3\r\n", "1\r4 3\r", "\u{feff}1\n4 3", "1\n4 3\n\n\n", "1\r\n4 3\r\n\x1a"];
    let encoded = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in texts.map(Vec::from).into_iter().chain(encoded) {
        let scratch = Scratch::new();
        for name in ["a.1.in", "a.1.ans", "._a.1.in", "notes.txt", "a.out"] {
            scratch.write(name, &bytes);
        }
        let [case] = &find_in_folder(scratch.path()).unwrap().cases[..] else { panic!("one case") };
        let answer = &case.answer;
        assert_eq!([&case.name, &case.input, answer], ["a.1", "1\n4 3\n", "1\n4 3\n"], "{bytes:?}");
    }
}

#[test]
fn two_answers_must_agree() {
    let scratch = Scratch::new();
    let input = scratch.write("1.in", "1");
    scratch.write("1", b"\x7fELF\0\0");
    scratch.write("1.ans", "Yes\r\n");
    scratch.write("1.out", "Yes ");
    assert_eq!(pairs(scratch.path()).len(), 1);
    scratch.write("1.out", "No");
    assert!(find_in_folder(scratch.path()).unwrap_err().to_string().contains("disagree"));
    assert!(find_one(&input).unwrap_err().to_string().contains("disagree"));
}

#[test]
fn a_compilers_a_out_is_no_case_but_an_answer_of_that_name_is() {
    let scratch = Scratch::new();
    scratch.write("a.out", b"\x7fELF\0\0");
    scratch.write("b.in", "1");
    scratch.write("b.out", "2");
    assert_eq!(pairs(scratch.path()), ["1\n2\n"]);
    scratch.write("a.in", "3");
    scratch.write("a.ans", "4");
    assert_eq!(pairs(scratch.path()), ["3\n4\n", "1\n2\n"]);
    fs::remove_file(scratch.path().join("a.ans")).unwrap();
    scratch.write("a.out", "5");
    assert_eq!(pairs(scratch.path()), ["3\n5\n", "1\n2\n"]);
}

#[test]
fn only_the_tests_of_an_icpc_package_count() {
    let scratch = Scratch::new();
    for folder in ["data/secret/group", "data/sample", "data/invalid_output", "attachments"] {
        scratch.write(&format!("game/{folder}/1.in"), folder);
        scratch.write(&format!("game/{folder}/1.ans"), "");
    }
    scratch.write("game/data/invalid_input/1.in", "");
    for place in ["", "game", "game/data"] {
        assert_eq!(pairs(&scratch.path().join(place)), ["data/sample\n", "data/secret/group\n"]);
    }
    scratch.write("mine.in", "mine");
    scratch.write("mine.out", "");
    assert_eq!(pairs(scratch.path()).len(), 3);
}

#[test]
fn a_folder_named_secret_does_not_make_a_package() {
    let scratch = Scratch::new();
    for name in ["public/1.in", "public/1.out", "secret/1.in", "secret/1.out"] {
        scratch.write(name, "");
    }
    assert_eq!(pairs(scratch.path()).len(), 2);
}

/// An archive in which each file holds its own index.
struct Names(&'static [&'static [u8]]);

impl Files for Names {
    fn place(&self) -> &Path {
        Path::new("data.zip")
    }

    fn names(&self) -> Vec<Vec<u8>> {
        self.0.iter().map(|name| name.to_vec()).collect()
    }

    fn read(&mut self, index: usize) -> anyhow::Result<Vec<u8>> {
        Ok(index.to_string().into_bytes())
    }
}

#[test]
fn names_may_have_any_encoding_and_any_start() {
    let mut names = Names(&[
        // 甲 and 乙 in GBK, and 表 in Shift JIS, which ends in the byte of `\`.
        b"\xbc\xd7.in",
        b"\xbc\xd7.out",
        b"\xd2\xd2.in",
        b"./\xd2\xd2.out",
        b".\\\x95\\.in",
        b"\x95\\.out",
        b"././in\\1.txt",
        b"../out/1.txt",
    ]);
    let cases = find(&mut names).unwrap().cases;
    let mut pairs: Vec<_> = cases.into_iter().map(|case| case.input + &case.answer).collect();
    pairs.sort();
    assert_eq!(pairs, ["0\n1\n", "2\n3\n", "4\n5\n", "6\n7\n"]);
}
