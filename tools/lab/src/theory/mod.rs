//! The strategies that are too long for their game's file, or that several games share. They know
//! nothing of how a position is typed or shown.

pub(crate) mod chomp;
pub(crate) mod coins;
pub(crate) mod corners;
pub(crate) mod end_nim;
pub(crate) mod factors;
pub(crate) mod hackenbush;
pub(crate) mod nim;
pub mod periodic;
pub(crate) mod scoring;
