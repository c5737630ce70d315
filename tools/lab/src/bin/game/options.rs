//! The arguments that become the library's requests.

use clap::Args;
use lab::request::{Request, TableRequest};
use lab::table::Shows;

#[derive(Args)]
pub struct PositionOptions {
    /// The position; `cargo game list` has an example for each game
    #[arg(value_name = "POSITION", allow_negative_numbers = true)]
    words: Vec<String>,
    /// bash, fibonacci: the most stones that the move may take
    #[arg(long, value_name = "N", help_heading = "Rules")]
    max: Option<u64>,
    /// nim-k: the most piles that a move may take from
    #[arg(long, value_name = "K", help_heading = "Rules")]
    piles: Option<u64>,
    /// forced-nim: the pile that the opening move must take from
    #[arg(long, value_name = "PILE", help_heading = "Rules")]
    marked: Option<u64>,
    /// northcott: the number of columns
    #[arg(long, value_name = "N", help_heading = "Rules")]
    width: Option<u64>,
    /// black-and-white: the most pieces that a move may slide
    #[arg(long, value_name = "D", help_heading = "Rules")]
    pieces: Option<u64>,
    /// black-and-white: pieces may also go backwards
    #[arg(long, help_heading = "Rules")]
    retreats: bool,
    /// black-and-white: Black is to move
    #[arg(long, help_heading = "Rules")]
    black: bool,
    /// graph, geography: the vertex that the token is on [default: 1]
    #[arg(long, value_name = "VERTEX", help_heading = "Rules")]
    at: Option<u64>,
}

#[derive(Args)]
pub struct TableOptions {
    #[command(flatten)]
    position: PositionOptions,
    /// The largest pile, coordinate or other size to show
    #[arg(long, value_name = "N", help_heading = "Table")]
    up_to: Option<u64>,
    /// In a list of lost positions: the number of piles, pieces or columns
    #[arg(long, value_name = "N", help_heading = "Table")]
    length: Option<u64>,
    /// Mark the lost positions, in place of Grundy values
    #[arg(long, help_heading = "Table")]
    lost: bool,
    /// Show Grundy values, in place of marks
    #[arg(long, conflicts_with = "lost", help_heading = "Table")]
    grundy: bool,
}

impl From<PositionOptions> for Request {
    fn from(options: PositionOptions) -> Self {
        Self {
            words: options.words,
            max: options.max,
            piles: options.piles,
            marked: options.marked,
            width: options.width,
            pieces: options.pieces,
            retreats: options.retreats,
            black: options.black,
            at: options.at,
        }
    }
}

impl From<TableOptions> for TableRequest {
    fn from(options: TableOptions) -> Self {
        let shows = if options.lost {
            Some(Shows::Lost)
        } else if options.grundy {
            Some(Shows::Grundy)
        } else {
            None
        };
        Self { game: options.position.into(), up_to: options.up_to, length: options.length, shows }
    }
}
