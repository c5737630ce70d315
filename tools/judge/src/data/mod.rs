//! Cases from files, archives and referees.

mod archive;
mod case;

pub use archive::find_in_folder_or_zip;
pub use case::{Case, Origin};
