//! Cases, in and out: from files, archives and referees, and into a test set.

mod archive;
mod case;
mod test_set;

pub use archive::find_in_folder_or_zip;
pub use case::{Case, Origin};
pub use test_set::TestSet;
