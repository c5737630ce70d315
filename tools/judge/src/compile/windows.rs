//! Rewriting C and C++, so that it means here what it means on Windows. The lines stay in place.

use regex_lite::Captures;

use super::pattern::{COMMENT, QUOTED, pattern};

/// A word that may stand next to `long` in the name of a type.
const TYPE_WORD: &str = r"(?:long|int|double|signed|unsigned|const|volatile|static)\b";

pub fn without_dialect(text: &str) -> String {
    // The C library here reads `%I64d` as a number that is 64 columns wide.
    let text = pattern("I64([diouxX])").replace_all(text, "ll$1");
    without_void_main(&text)
}

/// Visual C++ takes `void main`, which here would end with a random exit status.
fn without_void_main(text: &str) -> String {
    let parameters = r" *(?:void)? *|[^(),\n]*,[^(),\n]*";
    let definition = pattern(&format!(
        r"\bvoid +main *\((?<parameters>{parameters})\)(?<start>(?:\s|{COMMENT})*\{{)"
    ));
    // It stays a `void` function under another name, so that it may say `return;`.
    let text = definition.replace_all(text, |main: &Captures| {
        let renamed = format!("void void_main({})", &main["parameters"]);
        let arguments = if renamed.contains(',') { "0, 0" } else { "" };
        let caller = format!("int main() {{ void_main({arguments}); return 0; }}");
        format!("{renamed}; {caller} {renamed}{}", &main["start"])
    });
    pattern(r"\bvoid(\s+main\s*\()").replace_all(&text, "int$1").into_owned()
}

/// Puts `int` in the place of `long`, in types, numbers, formats and limits.
///
/// `-m32` would not do. Many machines lack its libraries, and it takes away `__int128`, which
/// 64-bit Windows has.
pub fn with_narrow_long(text: &str) -> String {
    // After `#define long long long`, the word is no longer the type.
    if pattern(r"(?m)^\s*#\s*define\s+long\b").is_match(text) {
        return text.to_owned();
    }
    let tokens = pattern(&format!(
        r"{COMMENT}|(?<quoted>{QUOTED})|(?<type>(?:{TYPE_WORD}[ \t]*)+)|(?<number>\.?\d[\w.']*)|(?<name>\w+)"
    ));
    let formats = pattern(r"(%%)|(%[-+#*.\d]*)l([diouxX])");
    let long_number = pattern(r"^((?:0[xX][\da-fA-F']+|0[bB][01']+|[\d']+)[uU]?)[lL]([uU]?)$");
    let narrow = |token: &Captures| {
        let text = &token[0];
        if token.name("quoted").is_some() {
            formats.replace_all(text, "$1$2$3").into_owned()
        } else if token.name("type").is_some() {
            narrow_type(text)
        } else if token.name("number").is_some() {
            long_number.replace(text, "$1$2").into_owned()
        } else {
            narrow_name(text).to_owned()
        }
    };
    tokens.replace_all(text, narrow).into_owned()
}

fn narrow_type(words: &str) -> String {
    if words.matches("long").count() != 1 || words.contains("double") {
        words.to_owned()
    } else if words.contains("signed") {
        words.replace("long", "")
    } else {
        // This means `int` too, even after `#define int long long`.
        words.replace("long", "signed")
    }
}

fn narrow_name(name: &str) -> &str {
    match name {
        "LONG_MAX" => "INT_MAX",
        "LONG_MIN" => "INT_MIN",
        "ULONG_MAX" => "UINT_MAX",
        "__builtin_clzl" => "__builtin_clz",
        "__builtin_ctzl" => "__builtin_ctz",
        "__builtin_popcountl" => "__builtin_popcount",
        _ => name,
    }
}
