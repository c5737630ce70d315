//! Converts between test cases and the text of a whole input.

use anyhow::{Result, bail, ensure};
use catalogue::Framing;

use crate::reader::Reader;
use crate::referee::Referee;
use crate::writer::Writer;

/// Reads any number of cases, so that the benchmark's file can be read too.
pub fn read_file<R: Referee>(input: &str) -> Result<Vec<R::Case>> {
    read_cases::<R>(Reader::new(input))
}

pub fn read_cases<R: Referee>(reader: Reader) -> Result<Vec<R::Case>> {
    let mut cases = Vec::new();
    for_each_case(reader, R::FRAMING, &mut |reader| {
        read_heading(reader, &R::heading(cases.len() + 1))?;
        cases.push(R::read(reader)?);
        Ok(())
    })?;
    Ok(cases)
}

/// Reads an input, and rejects it if the statement does not allow it.
pub fn read_valid<R: Referee>(input: &str) -> Result<Vec<R::Case>> {
    let cases = read_file::<R>(input)?;
    check_count(cases.len(), R::MOST_CASES.unwrap_or(usize::MAX))?;
    R::fit_together(&cases)?;
    Ok(cases)
}

pub fn write_case<R: Referee>(case: &R::Case) -> String {
    let mut writer = Writer::default();
    R::write(case, &mut writer);
    writer.into_text()
}

pub fn write_file<R: Referee>(cases: &[R::Case]) -> String {
    let mut body = String::new();
    for (number, case) in (1..).zip(cases) {
        body += &R::heading(number);
        body += &write_case::<R>(case);
    }
    R::FRAMING.frame(cases.len(), body)
}

fn read_heading(reader: &mut Reader, heading: &str) -> Result<()> {
    for expected in heading.split_ascii_whitespace() {
        let found = reader.word(&format!("`{expected}`"))?;
        ensure!(found == expected, "expected `{expected}`, found `{found}`");
    }
    Ok(())
}

/// Reads what surrounds the cases, and calls `read_case` at the start of each.
fn for_each_case(
    mut reader: Reader,
    framing: Framing,
    read_case: &mut dyn FnMut(&mut Reader) -> Result<()>,
) -> Result<()> {
    let most_cases = match framing {
        Framing::Single => 1,
        Framing::Counted => reader.case_count()?,
        Framing::UntilZero | Framing::UntilEnd => u32::MAX,
    };
    for number in 1..=most_cases {
        match (framing, reader.peek()) {
            (Framing::UntilZero, Some("0")) => {
                reader.word("the final 0")?;
                break;
            }
            (Framing::UntilEnd, None) => break,
            _ => read_case(&mut reader).map_err(|fault| fault.context(format!("case {number}")))?,
        }
    }
    if let Some(word) = reader.peek() {
        bail!("expected nothing after the last case, found `{word}`");
    }
    Ok(())
}

fn check_count(count: usize, most: usize) -> Result<()> {
    ensure!(count > 0, "the input holds no case");
    ensure!(count <= most, "the input holds {count} cases, and {most} are allowed");
    Ok(())
}
