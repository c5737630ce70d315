use referee::literal::rules::Game;

use super::*;

fn is_accepted(country: &Country, expected: &str, output: &str) -> bool {
    accepts::accepts(&country.text(), expected, output).is_ok()
}

/// The outputs go up to 4, so some of the winning moves raise a tax above all the old ones.
#[test]
fn accepts_exactly_the_winning_moves_of_the_search() {
    let (mut searches, mut accepted) = (HashMap::new(), 0);
    for country in Problem::small() {
        let search = searches.entry(country.successors()).or_insert_with(|| country.search(7));
        let wins = search.wins(&country.taxes).unwrap();
        let (expected, input) = (if wins { "WIN" } else { "LOSE" }, country.text());
        assert_eq!(is_accepted(&country, expected, "LOSE"), !wins);
        let legal = search.game.moves(&country.taxes).collect_vec();
        for taxes in rows(country.taxes.len()..=country.taxes.len(), 0..=4) {
            let is_winning = legal.contains(&taxes) && !search.wins(&taxes).unwrap();
            let ruling = accepts::accepts(&input, expected, &answer(Some(taxes.clone())));
            assert_eq!(ruling.is_ok(), is_winning, "{taxes:?} on\n{input}");
            accepted += usize::from(is_winning);
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn refuses_malformed_outputs() {
    let country = Country { taxes: vec![1, 0, 0], arcs: vec![(1, 2), (1, 3)] };
    let twice = |tax: &str| format!("WIN\n0 {tax} {tax}\n");
    assert!(is_accepted(&country, "WIN", &twice("2000000000000000000")));
    let bad_taxes = ["2000000000000000001", "18446744073709551616", "-1", "+1", "x"].map(twice);
    let bad_shapes = ["", "WIN", "WIN 0 0", "WIN 0 0 0 0", "win 0 0 0", "0 0 0"].map(String::from);
    for output in bad_taxes.iter().chain(&bad_shapes) {
        assert!(!is_accepted(&country, "WIN", output), "{output}");
    }
    assert!(!is_accepted(&Country { taxes: vec![0], arcs: vec![] }, "LOSE", "LOSE 0"));
}
