//! Each program `wrong/KIND/ID-MISTAKE.c` has one plausible mistake, and passes the samples. The
//! generated inputs of that kind must expose it, with no help from the stored cases.

use std::fs;
use std::path::Path;

use judge::check::{Case, Examiner, Stage, Subject, Trial, Verdict, check, shrink};
use judge::program::compile;
use judge::referee::Kind;

use crate::support::{CATALOGUE, runner};

const SMALL_BYTES: usize = 100;

/// No small input shows these mistakes, so theirs are not shrunk here.
const ONLY_WHEN_LARGE: [&str; 4] =
    ["p2594-64-bits", "p2594-last-bit", "p3210-32-bit-total", "poj1704-short-array"];

fn expose(file: &Path, kind: Kind) {
    let name = file.file_stem().unwrap().to_str().unwrap();
    let problem = CATALOGUE.find(name.split('-').next().unwrap()).unwrap();
    let (referee, runner) = (problem.referee().unwrap(), runner());
    let program = Subject::Other(compile(&CATALOGUE, file).unwrap());
    let examiner = Examiner::new(&CATALOGUE, problem, &runner, program, 10.0).unwrap();
    let first_failure = |stage| check(&examiner, [stage], |_| ()).unwrap().failure;

    let mut samples = Case::read_folder(&problem.data_folder).unwrap();
    samples.retain(|case| case.name.starts_with("sample"));
    assert!(first_failure(Stage::whole("sample", samples)).is_none(), "{name} fails a sample");

    let failure = first_failure(Stage::of_kind(referee, kind, 1).without_budget());
    let mut trial = failure.unwrap_or_else(|| panic!("{name} is accepted"));
    if !ONLY_WHEN_LARGE.contains(&name) {
        let is_small = |trial: &Trial| trial.case.input.len() <= SMALL_BYTES;
        trial = shrink(&examiner, trial, is_small).unwrap().trial;
        assert!(is_small(&trial), "{name}: {}", trial.case.input);
    }
    assert_eq!(trial.verdict, Verdict::WrongAnswer, "{name}");
    referee.validate(&trial.case.input).expect(name);
}

fn expose_all(folder: &str, kind: Kind) {
    for entry in fs::read_dir(Path::new("tests/check/wrong").join(folder)).unwrap() {
        expose(&entry.unwrap().path(), kind);
    }
}

#[test]
fn small_inputs_expose_wrong_rules() {
    expose_all("small", Kind::Small);
}

#[test]
fn random_inputs_expose_reliance_on_order() {
    expose_all("random", Kind::Random);
}

#[test]
fn boundary_inputs_expose_short_arrays_and_overflow() {
    expose_all("boundary", Kind::Boundary);
}

#[test]
fn attacks_expose_lost_bits() {
    expose_all("attack", Kind::Attack);
}
