//! Finds every lost heap of Grundy's game up to a limit, by the method of rare values.
//! The editorial proves that the method is exact.

use std::process::ExitCode;

const MAX_LIMIT: usize = 10_000_000;
/// A power of two above every value, and so above every xor of two values.
const VALUE_BOUND: usize = 512;

/// The xor of two rare values is rare, and so is the xor of two common ones.
fn is_rare(value: usize) -> bool {
    (value >> 1).count_ones().is_multiple_of(2)
}

/// The SG value of the first heap that is not in `values`.
fn next_value(values: &[u16], rare_heaps: &[usize]) -> usize {
    let heap = values.len();
    let split = |part: usize| usize::from(values[part] ^ values[heap - part]);
    let mut reached = [false; VALUE_BOUND];
    // A split with a common value has one rare part, so this loop finds every common option.
    for &part in rare_heaps.iter().filter(|&&part| 2 * part != heap) {
        reached[split(part)] = true;
    }
    let ceiling = (0..VALUE_BOUND).find(|&value| !is_rare(value) && !reached[value]);
    let ceiling = ceiling.expect("the values stay below the bound");

    // `ceiling` is the mex, unless no move reaches some smaller rare value.
    let mut missing = reached[..ceiling].iter().filter(|&&found| !found).count();
    for value in (1..heap.div_ceil(2)).map(split) {
        if !reached[value] {
            reached[value] = true;
            missing -= usize::from(value < ceiling);
            if missing == 0 {
                break;
            }
        }
    }
    reached.iter().take_while(|&&found| found).count()
}

fn main() -> ExitCode {
    let limit = std::env::args().nth(1).and_then(|text| text.parse::<usize>().ok());
    let Some(limit @ 1..=MAX_LIMIT) = limit else {
        eprintln!("error: give the largest heap (1 to {MAX_LIMIT}) as the argument");
        return ExitCode::from(2);
    };
    let (mut values, mut rare_heaps) = (vec![0], Vec::new());
    for heap in 1..=limit {
        let value = next_value(&values, &rare_heaps);
        values.push(value as u16);
        if is_rare(value) {
            rare_heaps.push(heap);
        }
    }
    let lost: Vec<usize> = (1..=limit).filter(|&heap| values[heap] == 0).collect();
    println!("Lost heaps up to {limit}: {}", lost.len());
    for line in lost.chunks(15) {
        println!("{}", line.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    }
    println!("Largest SG value: {}", values.iter().max().unwrap_or(&0));
    println!("Heaps with a rare value: {}", rare_heaps.len());
    ExitCode::SUCCESS
}
