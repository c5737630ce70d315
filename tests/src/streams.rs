//! Solutions behave well when their input stays open or their output closes.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;

use assert_cmd::assert::OutputAssertExt;

use crate::binary::PATIENCE;
use crate::{Binary, Check, Sample};

pub const CHECKS: &[Check] = &[
    ("answers while stdin is open", open_input),
    ("ends quietly on a closed pipe", closed_output),
];

pub fn start(binary: Binary, output: Stdio, input: &str) -> Child {
    let mut command = Command::new(binary.0);
    command.stdin(Stdio::piped()).stdout(output).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the binary starts");
    let stdin = child.stdin.as_mut().expect("stdin is piped");
    stdin.write_all(input.as_bytes()).expect("the binary reads");
    child
}

fn open_input(binary: Binary, sample: &Sample) {
    let mut child = start(binary, Stdio::piped(), &sample.input);
    let stdout = BufReader::new(child.stdout.take().expect("stdout is piped"));
    let lines = stdout.lines().take(sample.output.lines().count());
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(lines.collect::<io::Result<Vec<_>>>()));
    let answer = receiver.recv_timeout(PATIENCE);
    // Waiting closes stdin, so it comes after the answer.
    child.wait_with_output().expect("the binary ends").assert().success();
    let answer = answer.expect("an answer before stdin closes").expect("a whole answer");
    assert_eq!(answer, Vec::from_iter(sample.output.lines()));
}

fn closed_output(binary: Binary, sample: &Sample) {
    let (_, writer) = std::io::pipe().expect("a pipe");
    let child = start(binary, writer.into(), &sample.input);
    child.wait_with_output().expect("the binary ends").assert().success().stderr("");
}
