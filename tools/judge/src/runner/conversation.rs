//! Running a program against an interactor. Each has a supervisor and limits of its own, and all
//! that they say passes through the judge, which keeps a copy.

use std::io::{PipeReader, PipeWriter, Read, pipe};
use std::sync::{Mutex, OnceLock};

use super::Job;
use super::supervisor::{IDLE, Output, STOP};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Program,
    Interactor,
}

pub struct Conversation {
    pub program: Run,
    pub interactor: Run,
    /// The other side's failure may only follow from this one's end.
    pub first_to_end: Side,
    /// Every line in order, after the name of its speaker.
    pub exchange: String,
}

#[derive(Default)]
struct Record {
    turns: Mutex<Vec<(Side, Vec<u8>)>>,
    first_to_end: OnceLock<Side>,
}

impl Runner {
    /// If each waits for the other, the program is stopped with [`Status::WallTimeExceeded`].
    pub fn converse(&self, program: Job, interactor: Job) -> Result<Conversation> {
        let (record, most_bytes) = (Record::default(), program.1.output_bytes);
        let (ours, theirs) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let stop = || drop(fs::write(ours.path().join(STOP), ""));
        let [program_in, program_out, interactor_in, interactor_out] =
            [pipe()?, pipe()?, pipe()?, pipe()?];
        thread::scope(|scope| {
            let start = |job, folder, pipes| {
                scope.spawn(move || self.run_in(folder, job, Output::Conversation, Some(pipes)))
            };
            let program = start(program, ours.path(), (program_in.0, program_out.1));
            let interactor = scope.spawn(|| {
                let pipes = Some((interactor_in.0, interactor_out.1));
                let run = self.run_in(theirs.path(), interactor, Output::Conversation, pipes);
                if !run.as_ref().is_ok_and(|run| run.status == Status::Success) {
                    record.first_to_end.get_or_init(|| Side::Interactor);
                    stop();
                }
                run
            });
            scope.spawn(|| {
                record.relay(Side::Interactor, interactor_out.0, program_in.1, most_bytes)
            });
            let said = scope.spawn(|| {
                let said = record.relay(Side::Program, program_out.0, interactor_in.1, most_bytes);
                if said.len() as u64 > most_bytes {
                    stop();
                }
                said
            });

            let mut is_stalled = false;
            while !program.is_finished() && !is_stalled {
                thread::sleep(Duration::from_millis(2));
                let is_done = interactor.is_finished();
                is_stalled = ours.path().join(IDLE).exists()
                    && (is_done || theirs.path().join(IDLE).exists());
            }
            stop();
            let mut program = program.join().expect("no panic")?;
            let interactor = interactor.join().expect("no panic")?;
            program.output = said.join().expect("no panic");
            if is_stalled {
                program.status = Status::WallTimeExceeded;
            } else if program.output.len() as u64 > most_bytes {
                program.status = Status::OutputExceeded;
            }
            let first_to_end = *record.first_to_end.wait();
            Ok(Conversation { program, interactor, first_to_end, exchange: record.exchange() })
        })
    }
}

impl Record {
    /// Passes on what one side says, until it ends or has said too much, and gives all of it.
    fn relay(&self, side: Side, mut from: PipeReader, mut to: PipeWriter, most: u64) -> Vec<u8> {
        let (mut said, mut buffer) = (Vec::new(), [0; 1 << 16]);
        while said.len() as u64 <= most
            && let Ok(length @ 1..) = from.read(&mut buffer)
        {
            let words = &buffer[..length];
            said.extend(words);
            // What a program says after the ruling would only hide what led to it.
            if self.first_to_end.get() != Some(&Side::Interactor) || side == Side::Interactor {
                let mut turns = self.turns.lock().expect("no panic");
                match turns.last_mut() {
                    Some((speaker, turn)) if *speaker == side => turn.extend(words),
                    _ => turns.push((side, words.into())),
                }
            }
            // Speaking to one who has ended is no fault.
            let _ = to.write_all(words);
        }
        self.first_to_end.get_or_init(|| side);
        said
    }

    fn exchange(&self) -> String {
        let mut text = String::new();
        for (side, words) in self.turns.lock().expect("no panic").iter() {
            let speaker = if *side == Side::Program { "program: " } else { "judge:   " };
            text.extend(
                String::from_utf8_lossy(words).lines().flat_map(|line| [speaker, line, "\n"]),
            );
        }
        text
    }
}
