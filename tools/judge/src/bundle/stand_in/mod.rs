//! Our own small stand-ins for the libraries, which are too large to paste.
//!
//! The other files of this folder are text for bundles, and no part of this crate. They must
//! compile with rustc 1.75.

/// These two are the short reader: `common::io`, and `input! { from source, name: with field }`.
pub const SHORT_IO: &str = include_str!("short_io.rs");
pub const SHORT_INPUT: &str = include_str!("short_input.rs");
pub const PROCONIO: &str = concat!(include_str!("full_input.rs"), "\n", include_str!("items.rs"));
pub const ITERTOOLS: &str = include_str!("itertools.rs");

/// What opens the body of a function that was marked `#[fastout]`.
pub const FASTOUT: &str = "
    // In place of proconio's #[fastout]: printing goes through a buffer.
    let _out = &mut std::io::BufWriter::new(std::io::stdout().lock()) as &mut dyn std::io::Write;
    #[allow(unused_macros)]
    macro_rules! print { ($($text:tt)*) => { std::write!(_out, $($text)*).unwrap() } }
    #[allow(unused_macros)]
    macro_rules! println { ($($text:tt)*) => { std::writeln!(_out, $($text)*).unwrap() } }
";
