//! The stable code and the severity of each kind of diagnostic. `docs/diagnostics.md` is generated from the table here.

/// How serious a diagnostic is, from the least to the most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Advice that never causes a failure, even with `--deny-warnings`.
    Note,
    /// A likely mistake that causes a failure only with `--deny-warnings`.
    Warning,
    /// The budget ran out before an answer could be checked.
    Undecided,
    /// The input is valid but failed a check, for example because a stated answer is wrong.
    Wrong,
    /// The input or the command line is invalid.
    BadInput,
}

impl Severity {
    /// The exit code of the process when this is the most serious severity found.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Note | Self::Warning => 0,
            Self::Wrong => 1,
            Self::BadInput => 2,
            Self::Undecided => 3,
        }
    }

    /// The word that is printed before the message.
    pub fn label(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            _ => "error",
        }
    }
}

/// Defines [`Code`] from rows of a variant, its printed name, its severity and its description.
macro_rules! codes {
    ($($variant:ident $name:literal $severity:ident $meaning:literal;)*) => {
        /// The kind of problem that a diagnostic reports.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code {
            $(#[doc = $meaning] $variant,)*
        }

        impl Code {
            /// Every code with its description.
            #[cfg(test)]
            pub const ALL: &[(Self, &str)] = &[$((Self::$variant, $meaning),)*];

            /// The stable name that users see, such as `unknown-word`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Syntax "syntax" BadInput "Something is missing, or stands where it cannot.";
    Bracket "unbalanced-bracket" BadInput "A bracket has no partner, or the wrong one.";
    UnknownWord "unknown-word" BadInput "A word is not part of the notation.";
    Ambiguous "ambiguous" BadInput "The text has two readings, such as `2^3`, and we do not guess.";
    BadNumber "bad-number" BadInput "A number or a count makes no sense, such as `1/0` or `g0`.";
    NotDyadic "not-dyadic" BadInput "No finite position is worth a fraction such as `1/3`.";
    Infinite "infinite" BadInput "An infinite stalk or value stands where it cannot, or is of a kind that cannot be solved.";
    MisplacedDrawing "misplaced-drawing" BadInput "A drawing stands where only a value can.";
    MisplacedValue "misplaced-value" BadInput "A value stands where only a drawing can.";
    FloatingEdge "floating-edge" BadInput "An edge has no path to the ground.";
    JointInRepeat "joint-in-repeat" BadInput "A joint stands inside `[…]n`.";
    UnknownName "unknown-name" BadInput "A `$name` is not defined, or not yet.";
    CircularName "circular-name" BadInput "A `where` name is defined in terms of itself.";
    UnknownJoint "unknown-joint" BadInput "`layout` names a joint that the position does not have.";
    Duplicate "duplicate" BadInput "A name, key, option, question id or pinned point is given twice.";
    UnknownKey "unknown-key" BadInput "A key does not exist, or not in that place.";
    BadOption "bad-option" BadInput "An option or a setting does not exist, or cannot take that value.";
    MissingGiven "missing-given" BadInput "A question needs a `position`, `game`, `versus` or `target` that is not there.";
    UnfitQuestion "unfit-question" BadInput "A question does not apply to its position or its rules, such as `nim` with blue edges.";
    UnknownPuzzle "unknown-puzzle" BadInput "`FILE.hb#puzzle` names a puzzle that is not in the file.";
    NoPuzzles "no-puzzles" BadInput "There is no puzzle to check, or no question to mark.";
    Limit "limit" BadInput "The input is past one of the fixed limits.";
    Encoding "encoding" BadInput "A puzzle file is not UTF-8 text.";
    File "file" BadInput "A file cannot be read or written.";
    WrongFile "wrong-file" BadInput "A file given to `grade` is not the kind that is needed.";
    Columns "columns" BadInput "The columns of a table cannot be matched to students and questions.";
    BadRow "bad-row" BadInput "A row of a table cannot be read as it stands.";
    Usage "usage" BadInput "The options of a command do not fit together, or do not fit the input.";
    Unmet "unmet" BadInput "`generate` finds no puzzle that meets every condition.";
    WrongAnswer "wrong-answer" Wrong "A stated answer is not the right one.";
    Unanswered "unanswered" Wrong "A stated answer is still `?`.";
    Unformatted "unformatted" Wrong "`fmt --check` found a file that `fmt` would change.";
    Undecided "undecided" Undecided "The work budget ran out before the answer was proved.";
    LonelyJoint "lonely-joint" Warning "A joint is named only once, so it joins nothing.";
    FusingJoint "fusing-joint" Warning "A joint makes one vertex of two that are already drawn.";
    NearWord "near-word" Warning "A stalk is one letter away from a word, such as `gree`.";
    RepeatsLastEdge "repeats-last-edge" Warning "A stalk such as `brbr...` repeats only its last edge, and not its pattern.";
    AsksNothing "asks-nothing" Warning "A puzzle has no question.";
    SameDrawing "same-drawing" Warning "Two puzzles in one file have the same drawing.";
    UnusedName "unused-name" Warning "A `let` is never used.";
    Unsimplified "unsimplified" Warning "A stated answer is right, but would lose credit from a student.";
    UnreachableTarget "unreachable-target" Warning "No drawing can meet a `build` target within its options.";
    NotVaried "not-varied" Warning "`generate --like` gives every student the same copy of a puzzle, or cannot make a lost variant again.";
    Import "intake" Warning "Something in a class's files needs a look: a column, a row or a student.";
    UnusedOverride "unused-override" Warning "An override matches no answer.";
    ThinWorking "thin-working" Note "A model working is true, but would not earn a student full marks.";
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    #[allow(clippy::disallowed_methods)]
    fn the_reference_is_generated_from_these_codes() {
        let row = |(code, meaning): &(Code, &str)| {
            let severity = code.severity();
            format!("| `{}` | {} | {} | {meaning} |\n", code.name(), severity.label(), severity.exit_code())
        };
        let old = include_str!("../../docs/diagnostics.md");
        let introduction = old.split_inclusive("---|\n").next().unwrap();
        let new = introduction.to_owned() + &Code::ALL.iter().map(row).collect::<String>();
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/diagnostics.md"), new).unwrap();
        } else {
            assert_eq!(old, new, "run `UPDATE_DOCS=1 cargo test --lib reference`");
        }
    }
}
