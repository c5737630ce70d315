//! What the generators promise.

use itertools::Itertools;
use judge::referee::Kind;
use judge::tables::stale_pages;

use crate::{CATALOGUE, referee};

#[test]
fn the_tables_of_the_readme_and_the_docs_are_current() {
    let stale = stale_pages(&CATALOGUE).unwrap().into_iter().map(|page| page.file).collect_vec();
    assert!(stale.is_empty(), "run `cargo judge tables`, to update {stale:?}");
}

#[test]
fn a_thousand_positions_are_exhausted_unless_the_editorial_says_why_not() {
    for problem in CATALOGUE.reference_problems() {
        let editorial = std::fs::read_to_string(problem.folder.join("editorial.md")).unwrap();
        let is_explained = editorial.replace('\n', " ").contains("The search grows exponentially");
        assert!(
            referee(&problem.id).exhausts().unwrap().positions >= 1000 || is_explained,
            "{}",
            problem.id
        );
    }
}

#[test]
fn small_files_hold_each_position_once_from_the_smallest() {
    let files = referee("p1247").generate(Kind::Small, 1).unwrap();
    assert_eq!(files.iter().map(|file| &file.input).unique().count(), 10 + 100 + 1000);
    assert!(files.is_sorted_by_key(|file| file.input.len()));
}

/// FNV-1a, since the hashers of `std` may change.
fn digest(seed: u64) -> u64 {
    let ids = ["hdu1846", "p2252", "p2490", "p2599", "p3480", "p5675", "poj1704", "poj1740"];
    let files =
        ids.iter().flat_map(|id| Kind::LEGAL.map(|kind| referee(id).generate(kind, seed).unwrap()));
    let graphs =
        ["ipsc2003g", "poj3710"].map(|id| referee(id).generate(Kind::Random, seed).unwrap());
    let bytes = files.chain(graphs).flatten().flat_map(|file| file.input.into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    assert_eq!(digest(1), 4_376_457_735_019_154_711, "this changes only with the generators");
}

#[test]
fn another_seed_gives_other_files() {
    let first = |seed| referee("p2197").generate(Kind::Random, seed).unwrap().remove(0).input;
    assert_ne!(first(1), first(2));
}

#[test]
fn a_heavy_file_may_pass_the_number_of_cases_and_is_half_lost() {
    let referee = referee("p4279");
    let input = referee.generate(Kind::Heavy, 1).unwrap().remove(0).input;
    let error = referee.fault(&input).unwrap().unwrap();
    assert_eq!(error, "the input holds 40000 cases, and 500 are allowed");
    let lost = referee.losses(&input).unwrap().unwrap().into_iter().filter(|&lost| lost).count();
    assert!((19_000..21_000).contains(&lost), "{lost}");
}

#[test]
fn files_stay_within_a_megabyte_where_the_statement_allows_far_more() {
    for id in ["hdu1849", "uva11859"] {
        let files = referee(id).generate(Kind::Large, 1).unwrap();
        assert!(files.iter().all(|file| (900_000..=1_000_000).contains(&file.input.len())), "{id}");
    }
}
