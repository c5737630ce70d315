//! Hiding what this machine's headers declare and those of Windows do not.

use std::ffi::OsString;
use std::fs;

use anyhow::{Context, Result};

use super::source::Source;

struct Header {
    name: &'static str,
    /// Only those that a contestant is likely to use for something else.
    hidden: &'static [&'static str],
    /// What Windows has in their place.
    replacement: &'static str,
}

static UNIX_HEADERS: [Header; 6] = [
    Header {
        name: "strings.h",
        hidden: &["bcmp", "bcopy", "bzero", "index", "rindex"],
        replacement: "",
    },
    Header { name: "stdio.h", hidden: &["getline"], replacement: "" },
    Header { name: "stdlib.h", hidden: &["random", "srandom"], replacement: "" },
    Header { name: "sys/select.h", hidden: &["select"], replacement: "" },
    Header { name: "sys/types.h", hidden: &["uint", "ulong", "ushort"], replacement: "" },
    Header {
        name: "unistd.h",
        hidden: &["alarm", "dup", "fork", "link", "nice", "pause", "pipe", "sync"],
        replacement: "",
    },
];

/// Here these are `long`, which is another type than `long long` even though it is as large.
static WIDE_INTEGERS: Header = Header {
    name: "stdint.h",
    hidden: &["int64_t", "uint64_t"],
    replacement: "typedef long long int64_t; typedef unsigned long long uint64_t;",
};

/// The compiler's argument that hides the names at which the `messages` of a failed build point.
pub fn flag_to_hide(source: &Source, messages: &str) -> Result<Option<OsString>> {
    // A place in the header, and not the advice to include it.
    let is_blamed = |header: &&Header| messages.contains(&format!("/{}:", header.name));
    let mut headers: Vec<&Header> = UNIX_HEADERS.iter().filter(is_blamed).collect();
    if source.text.contains("int64_t") && messages.contains("long") {
        headers.push(&WIDE_INTEGERS);
    }
    if headers.is_empty() {
        return Ok(None);
    }
    let file = source.folder.path().join("as_on_windows.h");
    fs::write(&file, preamble(&headers)).context("cannot write beside the copy of the source")?;
    let mut flag = OsString::from("--include=");
    flag.push(file);
    Ok(Some(flag))
}

/// Reads the headers early, with the names changed. Their guards keep them from being read again.
fn preamble(headers: &[&Header]) -> String {
    let names = headers.iter().flat_map(|header| header.hidden);
    let mut lines = Vec::new();
    lines.extend(names.clone().map(|name| format!("#define {name} unix_{name}")));
    lines.extend(headers.iter().map(|header| format!("#include <{}>", header.name)));
    lines.extend(names.map(|name| format!("#undef {name}")));
    lines.extend(headers.iter().map(|header| header.replacement.to_owned()));
    lines.join("\n")
}
