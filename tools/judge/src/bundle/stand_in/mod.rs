//! Our own small stand-in for proconio, which is too large to paste.
//!
//! The other files of this folder are text for bundles, and no part of this crate.

use std::path::Path;

use anyhow::Result;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Expr, Ident, Token};

use super::outline::Outline;
use super::source::Source;

/// The stand-in, with the short `input!` if that serves every call outside the tests.
pub fn for_outline(outline: &Outline) -> Result<(Source, syn::File)> {
    let input = if (0..outline.sources.len()).all(|id| needs_only_short_input(outline, id)) {
        include_str!("short_input.rs")
    } else {
        include_str!("full_input.rs")
    };
    let text = format!("{input}\n{}", include_str!("items.rs"));
    Source::parse(Path::new("the stand-in for proconio"), &text)
}

fn needs_only_short_input(outline: &Outline, source_id: usize) -> bool {
    let source = &outline.sources[source_id];
    source.tokens.iter().enumerate().all(|(index, token)| {
        let is_served = match (token.text.as_str(), source.near(index, 1)) {
            ("input", "!") => is_short_call.parse_str(bracketed(source, index + 2)).is_ok(),
            ("input", "as") | ("input_once" | "read_value" | "read_value_once", _) => false,
            _ => true,
        };
        is_served || outline.is_in_test(source_id, token.range.start)
    })
}

/// The text between the bracket that is token `open` and its match.
fn bracketed(source: &Source, open: usize) -> &str {
    let mut depth = 0;
    let close = source.tokens.iter().skip(open).find(|token| {
        depth += i32::from(matches!(&*token.text, "(" | "[" | "{"));
        depth -= i32::from(matches!(&*token.text, ")" | "]" | "}"));
        depth <= 0
    });
    let inside = close.map(|close| source.tokens[open].range.end..close.range.start);
    inside.and_then(|inside| source.text.get(inside)).unwrap_or_default()
}

syn::custom_keyword!(from);
syn::custom_keyword!(with);

/// `from source, name: with field, mut name: with field`
fn is_short_call(call: ParseStream) -> syn::Result<()> {
    call.parse::<from>()?;
    call.parse::<Expr>()?;
    loop {
        call.parse::<Token![,]>()?;
        call.parse::<Option<Token![mut]>>()?;
        call.parse::<Ident>()?;
        call.parse::<Token![:]>()?;
        call.parse::<with>()?;
        call.parse::<Expr>()?;
        if !call.peek2(Ident::peek_any) {
            return call.parse::<Option<Token![,]>>().map(drop);
        }
    }
}
