//! Take a power of a prime.

use crate::referee::shapes::primes::TakingPrimes;

pub type Problem = TakingPrimes<true, 6>;
