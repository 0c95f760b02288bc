//! The reasons why an imported answer may not be what the student meant to hand in.

/// A problem with one answer, or with all the answers of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// The row has more cells than the header, so its answers may be in the wrong columns.
    ShiftedCells,
    /// A stray quotation mark has joined this row and the rows below it.
    SwallowedRows,
    /// None of the student's files could be read.
    UnreadableFile,
    /// The attempt was never submitted. The download may not even show what the student had typed.
    Unfinished,
    /// It is not certain whether this attempt and another are by the same person.
    UncertainStudent,
    /// The cell is empty where the course site may have deleted an answer.
    Deleted,
    /// The download does not show for certain which text is the answer to this question.
    UncertainAnswer,
    /// No part of the text is known to be the answer to this question.
    Unplaced,
    /// More of the answer may stand elsewhere in its box, or some of it may belong to another question.
    MayBeMisplaced,
    /// The answer includes a picture or an attached file.
    Attachment,
    /// The download may have cut the answer short or lost its formatting.
    MayBeAltered,
    /// The answer's last lines may be something else, such as a signature or a page number.
    MayHaveFooter,
}

impl Problem {
    /// Whether the answer goes to review whatever it says. Otherwise it does only if the problem could cost points.
    pub fn always_needs_review(self) -> bool {
        !matches!(self, Self::MayBeAltered | Self::MayHaveFooter | Self::MayBeMisplaced)
    }
}
