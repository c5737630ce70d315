//! Each judge's rule for comparing output.

use catalogue::Judge;
use judge::judging::Verdict;
use judge::judging::Verdict::{Accepted, PresentationError, WrongAnswer};

#[test]
fn each_judge_has_its_rule() {
    let rows = [
        ("Yes\n", "Yes\n", Accepted, Accepted),
        ("Yes\nNo\n", "Yes\r\nNo\r\n", Accepted, Accepted),
        ("Yes\r\nNo\r\n", "Yes\nNo\n", Accepted, Accepted),
        ("Yes\nNo\n", "Yes \nNo\n", Accepted, PresentationError),
        ("Yes\n", "Yes", Accepted, PresentationError),
        ("Yes\n", "Yes\n\n", Accepted, PresentationError),
        ("1 2\n", "1\n2\n", WrongAnswer, PresentationError),
        ("1 2\n", "1  2\n", WrongAnswer, PresentationError),
        ("Yes\n", "\nYes\n", WrongAnswer, PresentationError),
        ("Yes\n", " Yes\n", WrongAnswer, PresentationError),
        ("Yes\nNo\n", "Yes\n\nNo\n", WrongAnswer, PresentationError),
        ("Yes\nNo\n", "Yes\rNo\r", WrongAnswer, PresentationError),
        ("Yes\n", "YES\n", WrongAnswer, WrongAnswer),
        ("Yes\n", "\u{feff}Yes\n", WrongAnswer, WrongAnswer),
        ("Yes\n", "Yes\0\n", Accepted, WrongAnswer),
        ("Yes\n", "Y\0es\n", WrongAnswer, WrongAnswer),
        ("Yes\n", "Yes\t\n", WrongAnswer, PresentationError),
        ("Yes\n", "Yes \r \n \n", Accepted, PresentationError),
        ("Yes\n", "", WrongAnswer, WrongAnswer),
        ("Yes\n", "Yes\nYes\n", WrongAnswer, WrongAnswer),
        ("Yes\nNo\n", "Yes\n", WrongAnswer, WrongAnswer),
    ];
    for (expected, actual, lenient, strict) in rows {
        let verdict =
            |judge: Judge| Verdict::of_output(judge.profile().comparison, expected, actual);
        assert_eq!(
            [Judge::Luogu, Judge::Spoj, Judge::Ipsc].map(verdict),
            [lenient; 3],
            "{actual:?}"
        );
        assert_eq!([Judge::Hdu, Judge::Poj, Judge::Uva].map(verdict), [strict; 3], "{actual:?}");
    }
}
