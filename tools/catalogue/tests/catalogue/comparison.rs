//! The judges that compare words, and the rule for a judge that is not known.

use catalogue::Judge;

const WORD_COMPARING: [Judge; 4] =
    [Judge::AtCoder, Judge::Codeforces, Judge::Cses, Judge::LibraryChecker];

#[test]
fn blanks_between_words_do_not_count() {
    for judge in WORD_COMPARING {
        for actual in ["1 2\nYes", "1\n2\nYes\n", "\n  1\t2 Yes \n\n", "1 2\r\nYes\r\n"] {
            assert!(
                judge.profile().comparison.accepts("1 2\nYes\n", actual),
                "{judge}: {actual:?}"
            );
        }
    }
}

#[test]
fn the_first_word_that_differs_is_found() {
    for judge in WORD_COMPARING {
        for (actual, index) in [
            ("", 0),
            ("12\nYes\n", 0),
            ("01 2\nYes\n", 0),
            ("2 1\nYes\n", 0),
            ("\u{feff}1 2\nYes\n", 0),
            ("1\u{3000}2\nYes\n", 0),
            ("1 2\n", 2),
            ("1 2\nYES\n", 2),
            ("1 2\nY es\n", 2),
            ("1 2\nYes\0\n", 2),
            ("1 2\nYes\nYes\n", 3),
        ] {
            let difference = judge.profile().comparison.first_difference("1 2\nYes\n", actual);
            assert_eq!(difference, Some(index), "{judge}: {actual:?}");
        }
    }
}

#[test]
fn an_unknown_judge_forgives_blanks_only_at_the_ends_of_lines() {
    let comparison = Judge::Other.profile().comparison;
    assert!(comparison.accepts("1 2\nYes\n", "1 2\t \r\nYes\n\n"));
    for actual in ["1  2\nYes\n", "1\n2\nYes\n", " 1 2\nYes\n", "1 2\n\nYes\n"] {
        assert!(!comparison.accepts("1 2\nYes\n", actual), "{actual:?}");
    }
}
