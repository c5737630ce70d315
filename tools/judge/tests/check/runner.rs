//! Limits, measurement, and the end of every process.

use std::hint::black_box;
use std::time::Duration;

use judge::runner::{Limits, Run, Status};

use crate::support::{Scratch, c_source, compile, runner};

fn limits() -> Limits {
    Limits::new(Duration::from_secs(5), 64_000)
}

fn unix_source(body: &str) -> String {
    format!("#include <time.h>\n#include <unistd.h>\n{}", c_source(body))
}

fn run(body: &str, limits: Limits) -> Run {
    let program = compile(&Scratch::new().write("main.c", unix_source(body))).unwrap();
    runner().run(&program, b"20 22", limits).unwrap()
}

fn fill(megabytes: usize) -> String {
    format!(
        "volatile char *block = malloc({megabytes} << 20);
        for (int at = 0; at < {megabytes} << 20; at += 1024) block[at] = 1;"
    )
}

#[test]
fn gives_output_errors_and_status() {
    let body =
        r#"int a, b; scanf("%d %d", &a, &b); printf("%d", a + b); fputs("oh", stderr); exit(3);"#;
    let run = run(body, limits());
    assert_eq!((&run.output[..], &run.errors[..]), (&b"42"[..], "oh"));
    assert_eq!(run.status, Status::Failed("exit status: 3".into()));
}

#[test]
fn peak_memory_is_the_programs_own() {
    let ballast = black_box(vec![1_u8; 100 << 20]);
    let run = run("", Limits { memory_kb: 10_000, ..limits() });
    assert_eq!(run.status, Status::Success);
    assert!(run.usage.peak_kb.unwrap() < 2500, "{:?}", run.usage);
    drop(ballast);
}

#[test]
fn peak_memory_counts_what_was_freed() {
    let run = run(&(fill(12) + "free((void *) block);"), Limits { memory_kb: 10_000, ..limits() });
    assert_eq!(run.status, Status::MemoryExceeded);
}

#[test]
fn untouched_memory_is_free() {
    let run = run("static volatile char table[500 << 20]; table[7] = 1;", limits());
    assert_eq!(run.status, Status::Success);
}

#[test]
fn cpu_time_is_no_less_than_the_programs_own_clock() {
    let run = run(r#"while (clock() < 20500); printf("%ld", (long) clock());"#, limits());
    let own = Duration::from_micros(String::from_utf8(run.output).unwrap().parse().unwrap());
    assert!(run.usage.cpu_time >= own, "{:?} against {own:?}", run.usage);
}

#[test]
fn waiting_is_not_cpu_time() {
    let run = run("usleep(400000);", Limits { cpu_time: Duration::from_millis(200), ..limits() });
    assert_eq!(run.status, Status::Success);
}

#[test]
fn stops_a_program_that_loops() {
    let run = run("for (;;);", Limits { cpu_time: Duration::from_millis(50), ..limits() });
    assert_eq!(run.status, Status::CpuTimeExceeded);
}

#[test]
fn stops_a_program_that_sleeps() {
    let run = run("sleep(1000);", Limits { wall_time: Duration::from_millis(100), ..limits() });
    assert_eq!(run.status, Status::WallTimeExceeded);
}

#[test]
fn stops_a_program_that_floods_either_stream() {
    for stream in ["stdout", "stderr"] {
        let body = format!(r#"for (;;) fprintf({stream}, "%999d", 1);"#);
        let run = run(&body, Limits { output_bytes: 100_000, ..limits() });
        assert_eq!(run.status, Status::OutputExceeded, "{stream}");
        assert!(run.output.len() <= 100_000);
    }
}

#[test]
fn the_stack_has_its_own_limit() {
    let body = "volatile char deep[20 << 20]; for (int at = 20 << 20; at > 0; at -= 1024) deep[at - 1] = 1;";
    assert_eq!(run(body, limits()).status, Status::Success);
    let status = run(body, Limits { stack_kb: 1024, ..limits() }).status;
    assert!(status.to_string().contains("SIGSEGV"), "{status}");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};
    use std::{fs, thread};

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;

    use super::*;
    use crate::support::JUDGE;

    fn is_alive(id: &str) -> bool {
        fs::read_to_string(format!("/proc/{id}/status")).is_ok_and(|text| !text.contains("zombie"))
    }

    /// The deadline only turns a hang into a failure.
    fn eventually(condition: impl Fn() -> bool) -> bool {
        (0..6000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            condition()
        })
    }

    #[test]
    fn stops_a_program_that_hoards_memory() {
        let run = run(&(fill(80) + "sleep(1000);"), limits());
        assert_eq!(run.status, Status::MemoryExceeded);
    }

    #[test]
    fn the_memory_of_children_adds_up() {
        let body = format!("if (fork() && fork()) {{ sleep(1000); }} {} sleep(1000);", fill(40));
        assert_eq!(run(&body, limits()).status, Status::MemoryExceeded);
    }

    #[test]
    fn the_time_of_threads_and_children_counts_while_they_run() {
        // The main thread only waits, and the system's own limit on CPU time is two seconds away.
        for start in ["pthread_t id; pthread_create(&id, 0, spin, 0);", "if (!fork()) spin(0);"] {
            let spin =
                r#"void *spin(void *none) { while (clock() < 1500000); puts("late"); exit(0); }"#;
            let source = format!(
                "#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>\n{spin}\n{}",
                unix_source(&format!("{start} sleep(1000);"))
            );
            let program = compile(&Scratch::new().write("main.c", source)).unwrap();
            let limits = Limits { cpu_time: Duration::from_millis(50), ..limits() };
            let run = runner().run(&program, b"", limits).unwrap();
            assert_eq!((run.status, run.output), (Status::CpuTimeExceeded, vec![]), "{start}");
        }
    }

    #[test]
    fn a_stack_that_cannot_be_raised_is_mentioned() {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", r#"ulimit -s 8192 && exec "$0" check p2197 --case "$1""#, *JUDGE]);
        let run = shell.arg("../../judge-data/p2197/sample-1.in").assert().success();
        run.stdout(predicates::str::contains("stack could not be raised to 128000 KB"));
    }

    #[test]
    fn no_child_outlives_a_run_even_in_a_session_of_its_own() {
        let body = r#"int ready[2]; char byte; pipe(ready);
            for (int escapes = 0; escapes < 2; escapes++) {
                if (fork() == 0) {
                    if (escapes) setsid();
                    fork(); dprintf(1, "%d ", getpid()); write(ready[1], "!", 1); sleep(100); exit(0);
                }
            }
            for (int child = 0; child < 4; child++) read(ready[0], &byte, 1);"#;
        let run = run(body, limits());
        assert_eq!(run.status, Status::Success);
        let ids = String::from_utf8(run.output).unwrap();
        assert_eq!(ids.split_whitespace().map(is_alive).collect::<Vec<_>>(), [false; 4]);
    }

    #[test]
    fn no_process_or_folder_outlives_an_interrupted_or_killed_judge() {
        for signal in [Signal::SIGINT, Signal::SIGKILL] {
            let scratch = Scratch::new();
            let temporary = tempfile::tempdir().unwrap();
            let folders = || fs::read_dir(&temporary).unwrap().count();
            let record = scratch.write("ids", "");
            let body = format!(
                r#"if (fork()) dprintf(fileno(fopen("{0}", "a")), "%d ", getppid());
                dprintf(fileno(fopen("{0}", "a")), "%d ", getpid());
                sleep(100);"#,
                record.display()
            );
            let mut judge = Command::new(*JUDGE);
            judge.args(["check", "hdu1846", "--time-factor=100"]);
            judge.arg(scratch.write("main.c", unix_source(&body))).env("TMPDIR", temporary.path());
            // A terminal sends Ctrl-C to a whole group.
            let mut judge = judge.stdout(Stdio::null()).process_group(0).spawn().unwrap();
            let ids = || fs::read_to_string(&record).unwrap();
            assert!(eventually(|| ids().split_whitespace().count() >= 3));
            assert!(folders() > 0);
            killpg(Pid::from_raw(judge.id().try_into().unwrap()), signal).unwrap();
            // A shell starts a background job with Ctrl-C ignored, and this test may be in one.
            judge.kill().unwrap();
            judge.wait().unwrap();
            assert!(eventually(|| !ids().split_whitespace().any(is_alive)), "{signal}");
            assert!(eventually(|| folders() == 0), "{signal}");
        }
    }
}
