//! Take 1 or a prime.

use crate::referee::shapes::primes::TakingPrimes;

pub type Problem = TakingPrimes<false, 4>;
