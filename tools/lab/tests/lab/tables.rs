//! Tables, against published values and the judges' samples.

use itertools::Itertools;
use lab::games::GAMES;
use lab::table::{Body, Row, svg, text};
use lab::theory::periodic::{Heaps, Period};
use rules::{Octal, Subtraction};

use crate::table;

fn row(line: &str) -> Vec<u64> {
    let Body::Row(Row { values, .. }) = table(line).body else { panic!("{line} is no row") };
    values
}

fn grid(line: &str) -> Vec<Vec<u64>> {
    let Body::Grid(grid) = table(line).body else { panic!("{line} is no grid") };
    grid.values
}

#[test]
fn kayles_has_period_12_from_heap_71() {
    assert_eq!(
        table("octal 0.77 --up-to 20000").period,
        Some(Period { period: 12, preperiod: 71 })
    );
    let values = row("octal 0.77 --up-to 20000");
    assert_eq!(values[..12], [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]);
    assert_eq!(values[19_980..19_992], [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7]);
    assert_eq!((values[70], values.len()), (6, 20_001));
}

#[test]
fn dawsons_chess_has_period_34_from_heap_52() {
    assert_eq!(
        table("octal 0.137 --up-to 20000").period,
        Some(Period { period: 34, preperiod: 52 })
    );
    assert_eq!(row("octal .137 --up-to 16"), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]);
}

#[test]
fn a_period_is_reported_only_once_it_is_proved() {
    for (game, enough) in [("octal 0.77", 167), ("octal 0.137", 174), ("subtraction 1 3 4", 10)] {
        assert_eq!(table(&format!("{game} --up-to {}", enough - 1)).period, None);
        assert!(table(&format!("{game} --up-to {enough}")).period.is_some());
    }
    assert_eq!(table("octal 0.007 --up-to 1000").period, None);
}

/// A period that is claimed early must hold of values that are worked out one by one.
#[test]
fn proved_periods_go_on_holding() {
    fn check(game: &impl Heaps) -> bool {
        let mut values = Vec::new();
        while values.len() < 200 {
            values.push(common::mex(game.reached(&values)));
        }
        let sequences = [4, 7, 12, 25, 60].map(|largest| game.sequence(largest).unwrap());
        let proved = sequences.iter().filter(|sequence| sequence.period.is_some()).collect_vec();
        for sequence in &proved {
            assert_eq!((0..200).map(|heap| sequence.value(heap)).collect_vec(), values);
        }
        !proved.is_empty()
    }
    let codes = itertools::iproduct!([0, 4], 0..8, 0..8, [0, 1, 4]);
    assert!(codes.filter(|&(a, b, c, d)| check(&Octal { digits: vec![a, b, c, d] })).count() > 50);
    assert!(
        (1..=8).powerset().filter(|set| check(&Subtraction { set: set.clone() })).count() > 200
    );
}

#[test]
fn searched_and_derived_entries_join_up() {
    let beans = table("beans --up-to 12");
    assert!(
        beans.source.contains("literal rules for the") && beans.source.contains("For the other")
    );
    let Body::Row(Row { values, .. }) = beans.body else { panic!() };
    assert_eq!(values, [0, 1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22]);

    let products = grid("corners");
    assert_eq!(products[1], [2, 3, 1, 8, 10, 11, 9, 12]);
    assert_eq!(products[7], [8, 12, 4, 11, 3, 7, 15, 13]);
}

#[test]
fn grids_show_the_known_patterns() {
    for (x, row) in (0_u64..).zip(grid("e-and-d --up-to 40")) {
        assert_eq!(row, (0..40).map(|y| u64::from((x | y).trailing_ones())).collect_vec());
    }
    assert_eq!(grid("wythoff --grundy --up-to 5")[3], [3, 4, 5, 6, 2, 0]);
    assert_eq!(grid("nim --lost --up-to 2"), [[0, 1, 1], [1, 0, 1], [1, 1, 0]]);
    assert_eq!(table("wythoff").notes, ["The first lost pairs: 0,0 1,2 3,5 4,7 6,10 8,13 9,15"]);
}

#[test]
fn grundys_game_has_its_published_lost_heaps() {
    assert_eq!(
        table("grundy --up-to 275").notes,
        ["Lost heaps: 1 2 4 7 10 20 23 26 50 53 270 273"]
    );
}

#[test]
fn a_graph_is_tabulated_from_every_start() {
    let outcomes = |line| match table(line).body {
        Body::List { entries, .. } => entries.concat().join(" "),
        _ => panic!("{line} is no list"),
    };
    assert_eq!(outcomes("graph 1,2 2,1 2,3 3,4"), "1 drawn 2 drawn 3 won 4 lost");
    assert_eq!(outcomes("geography 1,1 1,2 2,1 3,3"), "1 won 2 won 3 lost");
    assert_eq!(outcomes("geography 1,2 2,3"), "1 lost 2 won 3 lost");
}

#[test]
fn counting_tables_give_the_judges_samples() {
    assert_eq!(table("forced-nim 2 4 5").notes, ["Lost: 5 of the 12 positions."]);
    assert_eq!(table("forced-nim 1 2 2").notes, ["Lost: 6 of the 12 positions."]);
    let notes = table("black-and-white --up-to 10 --length 4 --pieces 2").notes;
    assert_eq!(notes, ["White wins 182 of the 210 placements."]);
}

#[test]
fn every_game_has_a_table_that_fits_a_page_and_a_small_picture() {
    for game in GAMES {
        let size =
            if ["beans", "coins", "corners"].contains(&game.name) { " --up-to 2" } else { "" };
        let table = table(&format!("{}{size}", game.name));
        let text = text::render(&table, text::plain);
        assert!((5..=30).contains(&text.lines().count()), "{text}");
        assert!(text.lines().all(|line| line.len() <= 100 && line == line.trim_end()), "{text}");
        let svg = svg::render(&table);
        assert!(svg.len() < 20_000 && svg.ends_with("</svg>\n"), "{}", game.name);
        assert!(!svg.replace("&amp;", "").contains(['&', '\x1b']) && !svg.contains("NaN"), "{svg}");
    }
}
