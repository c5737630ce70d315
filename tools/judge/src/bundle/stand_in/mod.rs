//! Small stand-ins for `common::io`, proconio and itertools, which are too large to paste.
//!
//! The files in these folders are text for bundles, and no part of this crate. They must compile
//! with rustc 1.75, and may assume that the input is valid. [`super::parts`] explains their marks,
//! and [`super::kinds`] the marks that are not names of items.

pub const COMMON_IO: &[&str] = &[
    include_str!("io/imports.rs"),
    include_str!("io/cases.rs"),
    include_str!("io/output.rs"),
    include_str!("io/fields.rs"),
    include_str!("io/readable_fields.rs"),
    include_str!("io/input.rs"),
];

pub const PROCONIO: &[&str] = &[
    include_str!("proconio/input.rs"),
    include_str!("proconio/kinds.rs"),
    include_str!("proconio/marker.rs"),
    include_str!("proconio/source.rs"),
];

pub const ITERTOOLS: &[&str] = &[
    include_str!("itertools/methods.rs"),
    include_str!("itertools/choosing.rs"),
    include_str!("itertools/tuples.rs"),
    include_str!("itertools/macros.rs"),
];

/// The public names that the real crates lack. One is renamed if the program has it too.
pub const HELPER_NAMES: &[&str] = &[
    "TUPLE_SIZE",
    "TupleOf",
    "flat_tuples",
    "from_items",
    "lock_stdin",
    "next_signed",
    "next_unsigned",
    "next_word",
    "read_fields",
    "read_kind",
    "unread_text",
];

/// What opens the body of a function that was marked `#[fastout]`.
pub const FASTOUT: &str = "
    // In place of proconio's #[fastout]: printing goes through a buffer.
    let _out = &mut std::io::BufWriter::new(std::io::stdout().lock()) as &mut dyn std::io::Write;
    #[allow(unused_macros)]
    macro_rules! print { ($($text:tt)*) => { std::write!(_out, $($text)*).unwrap() } }
    #[allow(unused_macros)]
    macro_rules! println { ($($text:tt)*) => { std::writeln!(_out, $($text)*).unwrap() } }
";
