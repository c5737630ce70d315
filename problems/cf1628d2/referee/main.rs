//! Add or subtract.

mod rules;

use referee::prelude::*;

const MOST_GAMES: u64 = 100_000;
const MOST_ROUNDS: u64 = 1_000_000;
const MODULUS: u64 = 1_000_000_007;
/// Up to so many rounds, Alice's best numbers are multiples of 1/512.
const REACH: u64 = 10;
const SMALL_LIMIT: u64 = 18;

/// For a number from 1 to `MODULUS - 1`, by Euclid's algorithm.
fn inverse(number: u64) -> u64 {
    if number == 1 { 1 } else { (MODULUS - MODULUS / number) * inverse(MODULUS % number) % MODULUS }
}

/// Follows the means back to the games (i, i), which are worth i k. A path that first meets them
/// at i has the weight 1 / 2^(n − i), and there are C(n − i − 1, m − i) such paths.
fn by_paths([rounds, owed, limit]: [u64; 3]) -> u64 {
    if owed == rounds {
        return rounds * limit % MODULUS;
    }
    let halved = |value: u64| (value + value % 2 * MODULUS) / 2;
    let mut weight = (owed..rounds).fold(limit, |value, _| halved(value));
    let (mut sum, mut inverses) = (0, vec![0, 1]);
    for down in 1..=owed {
        sum = (sum + (owed + 1 - down) * weight) % MODULUS;
        weight = halved(weight * (rounds - owed - 1 + down) % MODULUS);
        weight = weight * inverses[down as usize] % MODULUS;
        let (quotient, remainder) = (MODULUS / (down + 1), MODULUS % (down + 1));
        inverses.push((MODULUS - quotient) * inverses[remainder as usize] % MODULUS);
    }
    sum
}

fn game(random: &mut Random, rounds: u64, top: u64) -> [u64; 3] {
    [rounds, random.number(1..=rounds), random.number(0..=top)]
}

struct Problem;

impl Referee for Problem {
    /// A whole file, since its games share one limit on their rounds. Each is n, m and k.
    type Case = Vec<[u64; 3]>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 10 rounds with k up to 18, in steps of 1/512";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let (mut games, mut rounds_left) = (Vec::new(), MOST_ROUNDS);
        for _ in 0..reader.number("the number of cases", 1..=MOST_GAMES)? {
            let rounds = reader.number("the number of rounds", 1..=rounds_left)?;
            let owed = reader.number("the number of additions", 1..=rounds)?;
            games.push([rounds, owed, reader.number("the largest number", 0..=MODULUS - 1)?]);
            rounds_left -= rounds;
        }
        Ok(games)
    }

    fn write(games: &Self::Case, writer: &mut Writer) {
        writer.line([games.len()]);
        games.iter().for_each(|game| writer.line(game));
    }

    fn reaches(games: &Self::Case) -> bool {
        games.iter().all(|&[rounds, _, limit]| rounds <= REACH && limit <= SMALL_LIMIT)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let (mut search, step) = (rules::GameOnSum::default(), inverse(rules::STEPS as u64));
        move |games| {
            Ok(games.iter().map(|&game| search.value(game) as u64 * step % MODULUS).join("\n"))
        }
    }

    fn second_method(games: &Self::Case) -> String {
        games.iter().copied().map(by_paths).join("\n")
    }

    fn small() -> Vec<Self::Case> {
        let games = iproduct!(1..=REACH, 1..=REACH, 0..=SMALL_LIMIT);
        games.filter(|(rounds, owed, _)| owed <= rounds).map(|game| vec![game.into()]).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let (count, longest, top) = match size {
            Size::Heavy => return vec![[MOST_ROUNDS, MOST_ROUNDS - 1, MODULUS - 1]],
            Size::Largest => return vec![game(random, MOST_ROUNDS, MODULUS - 1)],
            Size::Tiny => (5, REACH, SMALL_LIMIT),
            Size::Wide => (5, 100, MODULUS - 1),
            Size::Mixed => (20, 10_000, MODULUS - 1),
            Size::Long => (MOST_GAMES / 10, 100, SMALL_LIMIT),
        };
        let any_game = |_| {
            let rounds = random.spread(1..=longest);
            game(random, rounds, top)
        };
        (0..count).map(any_game).collect()
    }

    fn boundary(random: &mut Random) -> Vec<Self::Case> {
        let longest =
            [1, MOST_ROUNDS - 1, MOST_ROUNDS].map(|owed| [MOST_ROUNDS, owed, MODULUS - 1]);
        let most = (0..MOST_GAMES).map(|_| game(random, 10, MODULUS - 1)).collect();
        longest.into_iter().chain([[1, 1, 0]]).map(|game| vec![game]).chain([most]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let no_choice = (1..=100).map(|rounds| [rounds, rounds, MODULUS - rounds]).collect();
        // Tables that are sized by the first case are too short for the later ones.
        let growing = (0..18).map(|bit| game(random, 1 << bit, MODULUS - 1)).collect();
        vec![("always-adds", vec![no_choice]), ("growing", vec![growing])]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("rounds", MOST_ROUNDS, |size, _| format!("1\n{size} {} 7\n", size - 1))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
