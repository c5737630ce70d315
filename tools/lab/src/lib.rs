//! The library behind `cargo game`: it adds theory, words and pictures to each game's literal
//! [`rules`]. It returns data and text, and uses no terminal, file or clock.
//!
//! Each module uses only those below it.
//!
//! | Module | Its job |
//! |---|---|
//! | [`games`] | One file for each game, and the list of them all |
//! | [`engine`] | What works for every game: analysing a position, playing it, filling a table |
//! | [`request`] | A position or a table, as a user asks for it |
//! | [`table`] | Tables as data, as text and as SVG |
//! | `show` | Positions and sums as text |
//! | [`theory`] | The longer strategies, as pure functions |
//! | [`notation`] | Reading and writing numbers and moves |
//!
//! ```
//! use lab::request::Request;
//!
//! let request = Request { words: vec!["3 6 9".into()], ..Request::default() };
//! let explanation = lab::games::find("nim")?.open(request)?.explain()?;
//! assert_eq!(explanation.analysis.grundy, Some(12));
//! # anyhow::Ok(())
//! ```

pub mod engine;
pub mod games;
pub mod notation;
pub mod request;
mod show;
pub mod table;
pub mod theory;

/// Compiles and runs the programs of the guide's last chapter.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guide/15-a-game-of-your-own.md")]
struct AGameOfYourOwn;
