//! Tables of values and of lost positions: as data, as text and as SVG.

mod data;
pub mod svg;
pub mod text;

pub use data::{Axis, Body, Grid, Row, Shows, Table};
