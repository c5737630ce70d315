//! Running a program against an interactor. Each has a supervisor and limits of its own, and all
//! that they say passes through the judge, which keeps a copy.

use std::io::{PipeReader, PipeWriter, Read, Write, pipe};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{fs, thread};

use anyhow::Result;

use super::run::{Run, Status};
use super::start::{Job, PipeEnds, Runner};
use super::supervisor::{IDLE, STOP};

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
    /// What the program said that the interactor never took from its pipe.
    pub unread: String,
}

/// If each side waits for the other, the program is stopped with [`Status::WallTimeExceeded`].
pub fn converse(runner: &Runner, program: Job, interactor: Job) -> Result<Conversation> {
    let most_bytes = program.limits.output_bytes;
    let record = Record { most_bytes, turns: Mutex::default(), first_to_end: OnceLock::new() };
    let program_folder = tempfile::tempdir()?;
    let interactor_folder = tempfile::tempdir()?;
    let (program_pipes, to_program, from_program) = connect()?;
    let (interactor_pipes, to_interactor, from_interactor) = connect()?;
    let mut interactor_input = interactor_pipes.input.try_clone()?;
    let has_interactor_ended = AtomicBool::new(false);

    thread::scope(|scope| {
        let program_thread =
            scope.spawn(|| runner.run_on_pipes(program, program_folder.path(), program_pipes));
        let interactor_thread = scope.spawn(|| {
            let run = runner.run_on_pipes(interactor, interactor_folder.path(), interactor_pipes);
            if !run.as_ref().is_ok_and(|run| run.status == Status::Success) {
                record.note_end_of(Side::Interactor);
                stop(program_folder.path());
            }
            has_interactor_ended.store(true, Ordering::Relaxed);
            let mut unread = Vec::new();
            interactor_input.read_to_end(&mut unread)?;
            anyhow::Ok((run?, String::from_utf8_lossy(&unread).into_owned()))
        });
        scope.spawn(|| record.relay(Side::Interactor, from_interactor, to_program));
        let output_thread = scope.spawn(|| {
            let output = record.relay(Side::Program, from_program, to_interactor);
            if output.len() as u64 > most_bytes {
                stop(program_folder.path());
            }
            output
        });

        let mut is_stalled = false;
        while !program_thread.is_finished() && !is_stalled {
            thread::sleep(Duration::from_millis(2));
            let is_silent =
                has_interactor_ended.load(Ordering::Relaxed) || is_idle(interactor_folder.path());
            is_stalled = is_silent && is_idle(program_folder.path());
        }
        stop(program_folder.path());

        let mut program = program_thread.join().expect("no panic")?;
        let (interactor, unread) = interactor_thread.join().expect("no panic")?;
        program.output = output_thread.join().expect("no panic");
        if is_stalled {
            program.status = Status::WallTimeExceeded;
        } else if program.output.len() as u64 > most_bytes {
            program.status = Status::OutputExceeded;
        }
        let first_to_end = *record.first_to_end.wait();
        Ok(Conversation { program, interactor, first_to_end, exchange: record.exchange(), unread })
    })
}

/// The pipes of one side, and the ends at which the judge writes to it and reads from it.
fn connect() -> Result<(PipeEnds, PipeWriter, PipeReader)> {
    let (input, to_side) = pipe()?;
    let (from_side, output) = pipe()?;
    Ok((PipeEnds { input, output }, to_side, from_side))
}

fn stop(folder: &Path) {
    // If this fails, the limit on waiting still stops the program.
    let _ = fs::write(folder.join(STOP), "");
}

fn is_idle(folder: &Path) -> bool {
    folder.join(IDLE).exists()
}

/// What one side says before the other speaks.
struct Turn {
    speaker: Side,
    words: Vec<u8>,
}

/// The judge's copy of a conversation.
struct Record {
    /// How much each side may say.
    most_bytes: u64,
    turns: Mutex<Vec<Turn>>,
    first_to_end: OnceLock<Side>,
}

impl Record {
    /// Passes on what one side says, until it ends or has said too much, and gives all of it.
    fn relay(&self, speaker: Side, mut from: PipeReader, mut to: PipeWriter) -> Vec<u8> {
        let mut said = Vec::new();
        let mut buffer = [0; 1 << 16];
        while said.len() as u64 <= self.most_bytes
            && let Ok(length @ 1..) = from.read(&mut buffer)
        {
            let words = &buffer[..length];
            said.extend(words);
            self.note_words(speaker, words);
            // Speaking to one who has ended is no fault.
            let _ = to.write_all(words);
        }
        self.note_end_of(speaker);
        said
    }

    fn note_words(&self, speaker: Side, words: &[u8]) {
        // What a program says after the ruling would only hide what led to it.
        if speaker == Side::Program && self.first_to_end.get() == Some(&Side::Interactor) {
            return;
        }
        let mut turns = self.turns.lock().expect("no panic");
        match turns.last_mut() {
            Some(turn) if turn.speaker == speaker => turn.words.extend(words),
            _ => turns.push(Turn { speaker, words: words.to_vec() }),
        }
    }

    fn note_end_of(&self, side: Side) {
        self.first_to_end.get_or_init(|| side);
    }

    fn exchange(&self) -> String {
        let mut text = String::new();
        for turn in self.turns.lock().expect("no panic").iter() {
            let label = match turn.speaker {
                Side::Program => "program:",
                Side::Interactor => "judge:",
            };
            for line in String::from_utf8_lossy(&turn.words).lines() {
                text += &format!("{label:8} {line}\n");
            }
        }
        text
    }
}
