//! What the generators promise.

use std::fs;

use itertools::Itertools;
use judge::catalogue::Catalogue;
use judge::referee::{Kind, REFEREES};

use crate::referee;

#[test]
fn the_manual_says_what_each_referee_exhausts() {
    let manual = Catalogue::load().unwrap().root.join("docs/referees.md");
    let manual = fs::read_to_string(manual).unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| Problem |")).skip(2);
    let rows = REFEREES.iter().map(|(id, referee)| {
        let (words, count) = referee.exhausts();
        format!("| {id} | {words} | {count} |")
    });
    let (written, rows) = (table.take_while(|line| !line.is_empty()).join("\n"), rows.format("\n"));
    let rows = rows.to_string();
    assert!(written == rows, "the table of docs/referees.md should be:\n{rows}");
}

#[test]
fn a_thousand_positions_are_exhausted_where_the_search_reaches_so_many() {
    let short = REFEREES.iter().filter(|(_, referee)| referee.exhausts().1 < 1000);
    assert_eq!(short.map(|&(id, _)| id).collect_vec(), ["hdu6312", "p2490"]);
}

#[test]
fn small_files_hold_each_position_once_from_the_smallest() {
    let files = referee("p1247").generate(Kind::Small, 1);
    assert_eq!(files.iter().map(|file| &file.input).unique().count(), 10 + 100 + 1000);
    assert!(files.is_sorted_by_key(|file| file.input.len()));
}

/// FNV-1a, since the hashers of `std` may change.
fn digest(seed: u64) -> u64 {
    let ids = ["hdu1846", "p2252", "p2490", "p2599", "p3480", "p5675", "poj1704", "poj1740"];
    let files = ids.iter().flat_map(|id| Kind::LEGAL.map(|kind| referee(id).generate(kind, seed)));
    let graphs = ["ipsc2003g", "poj3710"].map(|id| referee(id).generate(Kind::Random, seed));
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
    let first = |seed| referee("p2197").generate(Kind::Random, seed).remove(0).input;
    assert_ne!(first(1), first(2));
}

#[test]
#[ignore = "takes minutes; run it after changing a generator"]
fn many_seeds_give_legal_files_on_which_theory_and_search_agree() {
    for (&(id, referee), seed) in REFEREES.iter().cartesian_product(2..8) {
        for file in Kind::LEGAL[1..].iter().flat_map(|&kind| referee.generate(kind, seed)) {
            let place = format!("{id} {}, seed {seed}", file.name);
            referee.validate(&file.input).expect(&place);
            if let Some(expected) = &file.expected {
                let by_theory = referee.losses_by_theory(&file.input);
                assert_eq!(referee.losses_in_output(expected), by_theory, "{place}");
            }
        }
    }
}

#[test]
fn a_heavy_file_may_pass_the_number_of_cases_and_is_half_lost() {
    let referee = referee("p4279");
    let input = referee.generate(Kind::Heavy, 1).remove(0).input;
    let error = referee.validate(&input).unwrap_err().to_string();
    assert_eq!(error, "the input holds 40000 cases, and 500 are allowed");
    let lost = referee.losses_by_theory(&input).unwrap().into_iter().filter(|&lost| lost).count();
    assert!((19_000..21_000).contains(&lost), "{lost}");
}

#[test]
fn files_stay_within_a_megabyte_where_the_statement_allows_far_more() {
    for id in ["hdu1849", "uva11859"] {
        let files = referee(id).generate(Kind::Large, 1);
        assert!(files.iter().all(|file| (900_000..=1_000_000).contains(&file.input.len())), "{id}");
    }
}
