//! Each game's theory, held to a search of its literal rules on all small positions.

use itertools::{Itertools, iproduct};
use lab::engine::{Method, Opened, Playable, Scores};
use rules::search::{Backward, Outcome, Search};
use rules::{
    Bash, Beans, BlackAndWhite, Cell, Chomp, Coins, Corners, DirectedGraph, DiscardAndShare,
    DiscardAndSplit, Division, Divisors, EndNim, Fibonacci, FibonacciPile, ForcedNim, ForcedPiles,
    Game, GrundysGame, Hackenbush, MisereNim, Nim, NimK, Northcott, Octal, Pebbles, Pieces, Primes,
    Scoring, SilverDollar, Staircase, Strip, Subtraction, TokenOnGraph, Turning,
    UndirectedGeography, Wythoff,
};

use crate::{open, rows};

/// The verdict and the value agree with the search, and the move is legal and leaves a loss.
fn check<G: Playable>(name: &str, game: G, positions: Vec<G::Position>) {
    let mut search = Search::new(game.clone());
    for position in &positions {
        let analysis = game.solve(position).unwrap();
        let wins = search.wins(position).unwrap();
        assert_eq!(analysis.outcome == Outcome::Won, wins, "{name} {position:?}");
        if let Some(grundy) = analysis.grundy {
            assert_eq!(Ok(grundy), search.grundy(position), "{name} {position:?}");
        }
        match analysis.best_move {
            Some(best) => {
                assert!(game.moves(position).contains(&best), "{name} {position:?} {best:?}");
                let left = game.after(position, &best);
                assert_eq!(search.wins(&left), Ok(false), "{name} {position:?} {best:?}");
            }
            None => assert!(!wins || game.moves(position).next().is_none(), "{name} {position:?}"),
        }
    }
    check_typing(name, &game, &positions);
}

/// For a spread of the positions: what is written reads back, and the moves that can be typed are
/// exactly the legal ones.
fn check_typing<G: Playable>(name: &str, game: &G, positions: &[G::Position]) {
    let spread = |count| positions.iter().step_by((positions.len() / count) | 1);
    for position in spread(40) {
        let text = game.notation(position);
        let Ok(Opened::Board(board)) = open(&format!("{name} {text}")) else {
            panic!("{name} {text}")
        };
        assert_eq!(board.notation(), text);
        assert!(!game.picture(position).is_empty());
        assert!(!game.working(position, &game.solve(position).unwrap().parts).is_empty());

        let legal = game.moves(position).collect_vec();
        assert_eq!(
            game.any_move(position).map(|any| legal.contains(&any)),
            legal.first().map(|_| true)
        );
        let left = |chosen| game.canonical(game.after(position, &chosen));
        for chosen in legal {
            let typed = game.name_move(position, &chosen).typed;
            let read = game.read_move(position, &typed).unwrap();
            // Of two parallel edges or two tokens on a cell, either may be meant.
            assert_eq!(game.name_move(position, &read).typed, typed, "{name} {text}");
            assert!(name == "hackenbush" || left(read) == left(chosen), "{name} {text}: {typed:?}");
        }
    }
    let attempts = [rows(4, 0..=4), rows(3, 0..=9), rows(3, u64::MAX - 1..=u64::MAX)].concat();
    for position in spread(5) {
        let legal = game.moves(position).collect_vec();
        for typed in &attempts {
            if let Ok(read) = game.read_move(position, typed) {
                assert!(legal.contains(&read), "{name} {position:?} allows {typed:?}");
            }
        }
    }
}

/// For games with cycles: the best move keeps the outcome.
fn check_backward<G: Playable>(name: &str, game: G, positions: Vec<G::Position>) {
    let mut search = Backward::new(game.clone());
    for position in &positions {
        let analysis = game.solve(position).unwrap();
        assert_eq!(Ok(analysis.outcome), search.outcome(position), "{name} {position:?}");
        let left = analysis.best_move.map(|best| {
            assert!(game.moves(position).contains(&best), "{name} {position:?} {best:?}");
            search.outcome(&game.after(position, &best)).unwrap()
        });
        let wanted = match analysis.outcome {
            Outcome::Won => Some(Outcome::Lost),
            Outcome::Drawn => Some(Outcome::Drawn),
            Outcome::Lost => None,
        };
        assert_eq!(left, wanted, "{name} {position:?}");
    }
    check_typing(name, &game, &positions);
}

fn sets_of_cells(most: usize, places: std::ops::RangeInclusive<u64>) -> Vec<Vec<Cell>> {
    let cells = iproduct!(places.clone(), places).collect_vec();
    (0..=most).flat_map(|count| cells.iter().copied().combinations(count)).collect()
}

#[test]
fn one_pile() {
    for max_take in [1, 2, 3, 7, 70] {
        check("bash", Bash { max_take }, (0..=60).collect());
    }
    check("primes", Primes { powers: false }, (0..=300).collect());
    check("prime-powers", Primes { powers: true }, (0..=300).collect());
    let piles = (0..=90)
        .flat_map(|stones| (0..=stones).map(move |max_take| FibonacciPile { stones, max_take }));
    check("fibonacci", Fibonacci, piles.collect());
}

#[test]
fn nim_and_its_disguises() {
    check("nim", Nim, rows(4, 0..=7));
    check("misere-nim", MisereNim, rows(5, 0..=4));
    check("strip", Strip, rows(3, 0..=8));
    check("turning", Turning, sets_of_cells(3, 0..=4));
    let forced = rows(3, 0..=7).into_iter().flat_map(|piles| {
        let marks = (0..piles.len()).map(Some).chain([None]);
        marks.map(move |marked| ForcedPiles { piles: piles.clone(), marked })
    });
    check("forced-nim", ForcedNim, forced.collect());
}

#[test]
fn division() {
    let lines =
        [rows(2, 1..=8).split_off(1), vec![vec![12, 30, 49], vec![64], vec![97, 91]]].concat();
    check(
        "division",
        Division,
        iproduct!(&lines, &lines).map(|(a, b)| vec![a.clone(), b.clone()]).collect(),
    );
}

#[test]
fn northcott() {
    let pairs = iproduct!(1..=5, 1..=5).filter(|(own, other)| own != other);
    let boards =
        (1..=3).flat_map(|rows| itertools::repeat_n(pairs.clone(), rows).multi_cartesian_product());
    check_backward("northcott", Northcott { width: 5 }, boards.collect());
}

#[test]
fn staircases() {
    check("staircase", Staircase, rows(5, 0..=3));
    check(
        "pebbles",
        Pebbles,
        (0..=5).flat_map(|n| (0..=8).combinations_with_replacement(n)).collect(),
    );
    check("silver-dollar", SilverDollar, (1..=11).powerset().collect());
}

#[test]
fn moores_nim() {
    for max_piles in 1..=4 {
        check("nim-k", NimK { max_piles }, rows(5, 0..=3));
        check("nim-k", NimK { max_piles }, (0..=8).combinations_with_replacement(4).collect());
    }
    let placements = |game: BlackAndWhite| {
        let placed = [2, 4, 6].into_iter().flat_map(|count| game.placements(count));
        placed.flat_map(|white| [Pieces { white_to_move: false, ..white.clone() }, white]).collect()
    };
    for max_pieces in 1..=3 {
        let game = BlackAndWhite { length: 11, max_pieces, retreats: false };
        check("black-and-white", game, placements(game));
    }
    let game = BlackAndWhite { length: 8, max_pieces: 2, retreats: true };
    check_backward("black-and-white", game, placements(game));
}

#[test]
fn wythoff() {
    check("wythoff", Wythoff, iproduct!(0..=70, 0..=70).collect());
}

#[test]
fn pairing_and_ends() {
    check("discard-and-share", DiscardAndShare, [rows(4, 0..=5), rows(6, 1..=3)].concat());
    check("end-nim", EndNim, [rows(4, 1..=7), rows(7, 1..=3)].concat());
}

#[test]
fn beans() {
    check("beans", Beans, [rows(4, 0..=3).split_off(1), rows(5, 0..=1).split_off(1)].concat());
}

#[test]
fn heaps_with_periods() {
    for set in [vec![1, 3, 4], vec![2, 5, 7], vec![4]] {
        check("subtraction", Subtraction { set }, rows(2, 0..=36));
    }
    for digits in
        [vec![0, 7, 7], vec![0, 1, 3, 7], vec![4, 0, 7], vec![0, 1, 6], vec![0, 4], vec![0, 7]]
    {
        check("octal", Octal { digits }, rows(2, 1..=10));
    }
    // These prove their periods early, so that a heap borrows the move of a smaller one.
    for digits in [vec![0, 7], vec![0, 5], vec![4, 3], vec![0, 3, 1]] {
        check("octal", Octal { digits }, rows(1, 1..=22));
    }
}

#[test]
fn sums_of_pairs_lights_and_coins() {
    let pairs = rows(4, 1..=5).into_iter().filter(|piles| piles.len().is_multiple_of(2));
    check(
        "e-and-d",
        DiscardAndSplit,
        pairs.map(|piles| piles.into_iter().tuples().collect()).collect(),
    );
    check("e-and-d", DiscardAndSplit, iproduct!(1..=40, 1..=40).map(|pair| vec![pair]).collect());
    check("corners", Corners, sets_of_cells(9, 1..=3));
    check("corners", Corners, iproduct!(1..=2, 1..=6).powerset().collect());
    for (rows, columns) in [(3, 3), (2, 5), (5, 2), (1, 8), (8, 1)] {
        check("coins", Coins::new(rows, columns).unwrap(), (0..1 << (rows * columns)).collect());
    }
}

#[test]
fn strategy_stealing() {
    let boards =
        (0..=5).combinations_with_replacement(5).map(|rising| rising.into_iter().rev().collect());
    check("chomp", Chomp, boards.collect());
    let starts = (0..=16).filter_map(Divisors::start);
    check("divisors", Divisors, starts.chain((0..256).map(|set| set << 1)).collect());
}

#[test]
fn hackenbush() {
    let edges = (1..=5).array_combinations_with_replacement().map(|[one, other]| (one, other));
    let graphs = edges.combinations_with_replacement(5).map(Hackenbush::standing).unique();
    check("hackenbush", Hackenbush, graphs.collect());

    // A ring with a stalk on each vertex is the hard case of the fusion principle.
    let rings = rows(4, 0..=2).into_iter().map(|stalks| crate::large::ring_with_stalks(&stalks));
    check("hackenbush", Hackenbush, rings.collect());
}

#[test]
fn scoring() {
    let positions = rows(6, 0..=3).into_iter().filter(|piles| piles.contains(&0));
    let positions = positions.map(|piles| Scoring::start(&piles)).collect_vec();
    // Without any memory, and on the difference of the scores.
    fn lead(row: &Vec<Option<i64>>) -> i64 {
        Scoring.moves(row).map(|pile| worth(row, pile)).max().unwrap_or(0)
    }
    fn worth(row: &Vec<Option<i64>>, pile: usize) -> i64 {
        row[pile].unwrap() - lead(&Scoring.after(row, &pile))
    }
    for row in &positions {
        let analysis = Scoring.solve(row).unwrap();
        let Scores { first, second } = analysis.scores.unwrap();
        assert_eq!(first - second, lead(row), "{row:?}");
        assert_eq!(analysis.best_move.map_or(0, |pile| worth(row, pile)), first - second);
        assert_eq!(analysis.parts.iter().step_by(2).sum::<u64>() as i64, first);
    }
    check_typing("scoring", &Scoring, &positions);
}

#[test]
fn grundys_game() {
    check("grundy", GrundysGame, [rows(2, 1..=12), rows(1, 13..=27)].concat());
}

#[test]
fn every_directed_graph_on_three_vertices() {
    // A game that can be won at all is won before a vertex comes round again.
    fn within(moves: u32, graph: &DirectedGraph, at: usize) -> Outcome {
        let options = graph.options(&at).take_while(|_| moves > 0);
        let replies = options.map(|next| within(moves - 1, graph, next)).collect_vec();
        match replies {
            _ if replies.contains(&Outcome::Lost) => Outcome::Won,
            _ if moves == 0 || replies.contains(&Outcome::Drawn) => Outcome::Drawn,
            _ => Outcome::Lost,
        }
    }
    for edges in iproduct!(1..=3, 1..=3).powerset() {
        let graph = DirectedGraph::new(edges.clone());
        assert_eq!(graph.solve(&1).unwrap().outcome, within(4, &graph, 1), "{edges:?}");
        check_backward("graph", graph, vec![1]);
    }
}

#[test]
fn geography_by_matching_or_by_search() {
    let starts = |graphs: Vec<Vec<_>>| {
        iproduct!(graphs, [1, 4]).map(|(edges, at)| TokenOnGraph { edges, at }).collect_vec()
    };
    let bipartite = starts(iproduct!(1..=3, 4..=7).powerset().collect());
    assert!(
        bipartite
            .iter()
            .all(|start| UndirectedGeography.solve(start).unwrap().source.method()
                == Method::Theorem)
    );
    check("geography", UndirectedGeography, bipartite);
    check(
        "geography",
        UndirectedGeography,
        starts(iproduct!(1..=5, 1..=5).filter(|(a, b)| a < b).powerset().collect()),
    );
}
