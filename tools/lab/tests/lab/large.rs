//! Strategies where no search reaches. Only the theorem can judge here: it must call lost what the
//! winning move leaves, and the move must pass the same test of legality as a user's.

use common::green_hackenbush;
use itertools::Itertools;
use lab::engine::{Method, Playable, Scores};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use rules::search::Outcome;
use rules::{Coins, Edge, Game, Hackenbush};

use crate::explain;

const HUGE: u64 = 1_000_000_000_000_000_000;

/// A ring through the root, with a stalk of each length on its other vertices.
pub fn ring_with_stalks(stalks: &[u64]) -> Vec<Edge> {
    let mut edges = (1..stalks.len() + 2).circular_tuple_windows().collect_vec();
    for (mut top, &length) in (2..).zip(stalks) {
        for _ in 0..length {
            edges.push((top, edges.len() + 1));
            top = edges.len();
        }
    }
    edges
}

/// Plays some rounds, and says whether the start was won.
fn wins_and_keeps_winning(line: &str) -> bool {
    let mut analysis = explain(line).analysis;
    let wins = analysis.outcome == Outcome::Won;
    assert_eq!(wins, analysis.best_move.is_some(), "{line}");
    for _ in 0..4 {
        let Some(best) = analysis.best_move else { break };
        assert_eq!(best.leaves.solve().unwrap().outcome, Outcome::Lost, "{line}");
        let Some(reply) = best.leaves.any_move().unwrap() else { break };
        analysis = reply.leaves.solve().unwrap();
        assert_eq!(analysis.outcome, Outcome::Won, "{line}");
    }
    wins
}

#[test]
fn piles_up_to_ten_to_the_eighteenth() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Each # becomes a number.
    let patterns = [
        "nim # # # #",
        "misere-nim # # 1 1",
        "bash # --max #",
        "bash # --max 7",
        "wythoff # #",
        "fibonacci #",
        "fibonacci # --max #",
        "nim-k # # # # # # # --piles 3",
        "nim-k # # --piles #",
        "staircase # # # # #",
        "turning #,1 #,2 3,#",
        "division #,# #",
        "beans # # # # # # # # #",
        "discard-and-share # # # # #",
        "discard-and-share # # # # # #",
        "end-nim # # # # #",
        "e-and-d #,# #,# 1000,999",
        "corners #,# 7,#",
        "primes #",
        "prime-powers #",
        "strip # # #",
        "pebbles 5 1000 #",
        "silver-dollar 5 # 1000",
        "northcott 1,# #,2",
        "forced-nim # # # --marked 2",
        "octal 0.77 # #",
        "octal 0.137 # # 5",
        "subtraction 2,5,7 # #",
    ];
    for pattern in patterns {
        let mut wins = 0;
        // Sizes from a narrow window make the near misses that random ones do not.
        for least in [HUGE / 100, HUGE - 3].repeat(3) {
            let sizes = std::iter::repeat_with(|| {
                (least + random.next_u64() % (HUGE + 1 - least)).to_string()
            });
            let line: String = pattern
                .split('#')
                .map(String::from)
                .interleave_shortest(sizes.take(pattern.matches('#').count()))
                .collect();
            wins += usize::from(wins_and_keeps_winning(&line));
        }
        assert!(wins > 0, "{pattern}");
    }
}

#[test]
fn wythoff_is_exact_beside_a_huge_lost_pair() {
    // F(86) and F(87).
    let low = 420_196_140_727_489_673_u64;
    let high = 679_891_637_638_612_258_u64;
    let lost = (low - 2..=low + 2).cartesian_product(high - 2..=high + 2);
    let lost = lost.filter(|(a, b)| !wins_and_keeps_winning(&format!("wythoff {a} {b}")));
    assert!(lost.collect_vec().contains(&(low, high)));
}

#[test]
fn division_factors_hard_entries() {
    // A prime, a product of two primes, a prime's square, and 2^18 * 5^18.
    let line =
        "division 999999999999999989 999999866000004473 999999874000003969 1000000000000000000";
    assert_eq!(explain(line).analysis.parts, [1, 2, 2, 36]);
    assert!(wins_and_keeps_winning(line));
}

#[test]
fn stealing_gives_a_verdict_at_any_size_but_no_move() {
    for line in ["chomp 1000000000000000000 1000000000000000000", "divisors 1000000000000000000"] {
        let analysis = explain(line).analysis;
        assert_eq!((analysis.outcome, analysis.source.method()), (Outcome::Won, Method::Theorem));
        assert!(
            analysis.best_move.is_none()
                && analysis.answered_by().contains("The proof gives no move")
        );
    }
}

#[test]
fn chomp_squares_and_two_lines_have_moves_at_large_sizes() {
    for line in ["chomp 1000 1000", "chomp 2 1000", "chomp 1000000000000000000 2"] {
        assert!(wins_and_keeps_winning(line));
    }
}

#[test]
fn hackenbush_moves_leave_the_value_zero() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut graphs = vec![(1..50_000).map(|vertex| (vertex, vertex + 1)).collect_vec()];
    for size in (2..60).cycle().take(1500).chain([20_000; 3]) {
        // An odd ring, with even stalks that one at the root cancels: only a ring's edge wins.
        let stalks = (0..size / 2 * 2).map(|_| 2 * below(4) as u64).collect_vec();
        let mut ring = ring_with_stalks(&stalks);
        let balance = stalks.iter().fold(0, |sum, stalk| sum ^ stalk) as usize;
        ring.extend(
            [1].into_iter().chain(ring.len() + 1..).take(balance + 1).tuple_windows::<Edge>(),
        );
        graphs.push(ring);

        // A deep tree, and some edges that close cycles.
        let mut graph = (2..=size).map(|new| (new - 1 - below(3.min(new - 1)), new)).collect_vec();
        for _ in 0..below(size / 2 + 1) {
            graph.push((1 + below(size), 1 + below(size)));
        }
        graphs.push(graph);
    }
    for graph in graphs {
        let left =
            Hackenbush.solve(&graph).unwrap().best_move.map(|edge| Hackenbush.after(&graph, &edge));
        assert_eq!(green_hackenbush(1, left.as_ref().unwrap_or(&graph)), 0, "{graph:?}");
    }
}

#[test]
fn every_value_below_a_coins_own_can_be_reached() {
    // Tails on the far corner, and on any coins that are worth 1, 2, 4 and so on.
    for (rows, columns) in [(6, 6), (2, 9), (9, 2), (3, 7), (7, 3)] {
        let game = Coins::new(rows, columns).unwrap();
        let path = (0..columns).map(|y| (1, y)).chain((2..rows).map(|x| (x, columns - 1)));
        let mut coins =
            [(0, 0)].into_iter().chain(path).map(|(x, y)| game.coin(x, y)).collect_vec();
        let corner = coins.pop().unwrap();
        for others in coins.into_iter().powerset() {
            let tails = corner + others.iter().sum::<u64>();
            assert!(wins_and_keeps_winning(&format!("coins {}", game.notation(&tails))));
        }
    }
}

#[test]
fn corners_are_worth_their_nim_product() {
    // From the sample of the Library Checker's "Nim Product".
    assert_eq!(explain("corners 3141,5926").analysis.grundy, Some(14994));
    for line in ["corners 100,100", "corners 3141,5926 77,60000", "corners 70000,65536 256,256"] {
        assert!(wins_and_keeps_winning(line));
    }
}

#[test]
fn scoring_plays_a_long_row_for_the_scores_that_it_promises() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let piles = (1..300).map(|_| random.next_u32() % 20).join(" ");
    let analysis = explain(&format!("scoring 0 {piles}")).analysis;
    let share = |first| analysis.parts.iter().skip(first).step_by(2).sum::<u64>() as i64;
    assert_eq!(analysis.scores, Some(Scores { first: share(0), second: share(1) }));
}
