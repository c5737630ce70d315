//! Every test of the game lab, in one binary.

mod command_line;
mod grundy_search;
mod large;
mod lemmas;
#[path = "../../src/bin/game/options.rs"]
mod options;
mod play;
mod strategies;
mod tables;

use std::ops::RangeInclusive;

use clap::Parser;
use itertools::Itertools;
use lab::engine::{Explanation, Opened};
use lab::games::find;
use lab::request::TableRequest;
use lab::table::Table;

/// A command line without its verb.
#[derive(Parser)]
#[command(no_binary_name = true)]
struct Typed {
    name: String,
    #[command(flatten)]
    request: options::TableOptions,
}

fn open(line: &str) -> anyhow::Result<Opened> {
    let Typed { name, request } = Typed::parse_from(line.split(' '));
    find(&name)?.open(TableRequest::from(request).game)
}

fn explain(line: &str) -> Explanation {
    open(line).and_then(|opened| opened.explain()).unwrap()
}

fn table(line: &str) -> Table {
    let Typed { name, request } = Typed::parse_from(line.split(' '));
    find(&name).unwrap().table(request.into()).unwrap()
}

/// Every row of up to `longest` sizes, the empty one included.
fn rows(longest: usize, sizes: RangeInclusive<u64>) -> Vec<Vec<u64>> {
    let of_length = |length| itertools::repeat_n(sizes.clone(), length).multi_cartesian_product();
    (0..=longest).flat_map(of_length).collect()
}

fn game(line: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(end_to_end::relocated(env!("CARGO_BIN_EXE_game")));
    command.args(line.split(' ')).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}
