//! One file for each problem. To add a referee, write its file and give it a line below.

use super::Referee;
use super::parts::Parts;

/// What nearly every referee uses.
mod prelude {
    pub use anyhow::Result;
    pub use itertools::{Itertools, iproduct};
    pub use literal::search::Search;

    pub use crate::referee::format::{Framing, OPEN, Reader, Writer};
    pub use crate::referee::random::{Random, Size};
    pub use crate::referee::shapes::piles::{self, rows, runs};
    pub use crate::referee::statement::{Answer, Attacks, Statement};
}

macro_rules! referees {
    ($($id:ident),* $(,)?) => {
        $(mod $id;)*

        /// Every referee, by the id of its problem.
        pub const REFEREES: &[(&str, &dyn Referee)] =
            &[$((stringify!($id), &Parts::of::<$id::Problem>())),*];
    };
}

referees! {
    hdu1730,
    hdu1846,
    hdu1849,
    hdu2516,
    hdu3404,
    hdu6312,
    ipsc2003g,
    p1247,
    p2148,
    p2197,
    p2252,
    p2490,
    p2594,
    p2599,
    p3185,
    p3210,
    p3480,
    p4018,
    p4279,
    p4860,
    p5675,
    poj1704,
    poj1740,
    poj3710,
    spojclk,
    uva11859,
    uva1378,
}
