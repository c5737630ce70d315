//! The game lab as WebAssembly, behind the boards of the book.
//!
//! The page's script reports which piece the reader picked, and draws the view that comes back. It
//! knows no rule and no strategy. This crate knows none either: it turns picks into typed moves,
//! and the lab judges them.
//!
//! Each module uses only those below it.
//!
//! | Module | Its job |
//! |---|---|
//! | `exports` | The functions that the script calls |
//! | `commands` | What the script may ask |
//! | `play` | A game in progress, with the pieces picked so far |
//! | `view` | What the script is told |
//! | `drawings` | How each game becomes pieces, and how picked pieces become a move |
//! | `figure` | A position as pieces |

mod commands;
mod drawings;
mod exports;
mod figure;
mod play;
#[cfg(test)]
mod tests;
mod view;
