//! What the tests of this folder share.

use std::fs;
use std::sync::LazyLock;

use judge::catalogue::Catalogue;
use judge::program::{Program, compile};
use judge::runner::Runner;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load().unwrap());

pub fn runner() -> Runner {
    Runner::through(JUDGE)
}

/// Compiles a C program of which `body` is the `main`.
pub fn c_program(body: &str) -> Program {
    let headers =
        ["stdio", "stdlib", "string", "unistd"].map(|name| format!("#include <{name}.h>\n"));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("program.c");
    fs::write(&file, format!("{}int main(void) {{ {body} }}", headers.concat())).unwrap();
    compile(&CATALOGUE, &file).unwrap()
}
