//! Colouring the comments, strings, numbers and keywords of Rust, C and C++.

use maud::{Markup, html};

const KEYWORDS: &str = "as auto bool break case char const continue crate do double dyn else enum \
    false fn for if impl in int let long loop match mod move mut namespace pub ref return self Self \
    short sizeof static struct super switch template trait true type typedef typename unsigned use \
    using void where while";

#[derive(Clone, Copy, Debug, PartialEq)]
enum TokenKind {
    Comment,
    Literal,
    Keyword,
    Plain,
}

pub fn highlighted(code: &str) -> Markup {
    let keywords: Vec<&str> = KEYWORDS.split(' ').collect();
    html! {
        @for (kind, text) in tokens(code, &keywords) {
            @match kind {
                TokenKind::Comment => span.comment { (text) },
                TokenKind::Literal => span.literal { (text) },
                TokenKind::Keyword => span.keyword { (text) },
                TokenKind::Plain => (text),
            }
        }
    }
}

fn tokens<'a>(mut code: &'a str, keywords: &[&str]) -> Vec<(TokenKind, &'a str)> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let (kind, length) = first_token(code, first, keywords);
        let (text, rest) = code.split_at(length);
        tokens.push((kind, text));
        code = rest;
    }
    tokens
}

/// The kind and the length of the token with which the code starts.
fn first_token(code: &str, first: char, keywords: &[&str]) -> (TokenKind, usize) {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    if code.starts_with("//") {
        (TokenKind::Comment, code.find('\n').unwrap_or(code.len()))
    } else if code.starts_with("/*") {
        (TokenKind::Comment, code.find("*/").map_or(code.len(), |end| end + 2))
    } else if first == '"' || is_character(code) {
        (TokenKind::Literal, quoted_length(code, first))
    } else if is_in_word(first) {
        let length = code.find(|letter| !is_in_word(letter)).unwrap_or(code.len());
        if first.is_ascii_digit() {
            (TokenKind::Literal, length)
        } else if keywords.contains(&&code[..length]) {
            (TokenKind::Keyword, length)
        } else {
            (TokenKind::Plain, length)
        }
    } else {
        (TokenKind::Plain, first.len_utf8())
    }
}

/// A lifetime also starts with `'`, but has no second one.
fn is_character(code: &str) -> bool {
    code.starts_with("'\\") || code.starts_with('\'') && code.chars().nth(2) == Some('\'')
}

fn quoted_length(code: &str, quote: char) -> usize {
    let mut letters = code.char_indices().skip(1);
    while let Some((index, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == quote {
            return index + 1;
        }
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::TokenKind::{Comment, Keyword, Literal, Plain};
    use super::*;

    #[test]
    fn quotes_and_comments_hide_what_is_inside_them() {
        let code = r#"fn f<'a>('"', "\"// 先", 1u8, x2) /* fn */ // "#;
        let mut found = tokens(code, &["fn"]);
        assert_eq!(found.iter().map(|(_, text)| *text).collect::<String>(), code);
        found.retain(|(kind, _)| *kind != Plain);
        let expected = [
            (Keyword, "fn"),
            (Literal, "'\"'"),
            (Literal, r#""\"// 先""#),
            (Literal, "1u8"),
            (Comment, "/* fn */"),
            (Comment, "// "),
        ];
        assert_eq!(found, expected);
    }
}
