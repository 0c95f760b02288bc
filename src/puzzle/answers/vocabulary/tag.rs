//! The tags that the vocabulary gives to words. Like a part of speech, a tag says what a word does in an answer.

/// Defines [`Tag`] from rows of three: the variant, its name in the vocabulary files, and its documentation.
macro_rules! tags {
    ($($variant:ident $name:literal $meaning:literal;)*) => {
        /// One thing that a word can mean or do in an answer. A word may have several tags.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Tag {
            $(#[doc = $meaning] $variant,)*
        }

        impl Tag {
            /// The tag that has this name in the headings of the vocabulary files.
            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

tags! {
    Because "because" "Starts a reason, or says what a cut leaves.";
    Leaves "leaves" "Says what is left after a cut, as `leaving` does.";
    Which "which" "Starts a comment on what was just said.";
    Means "means" "Starts a reason if it follows a claim, as `by` does.";
    So "so" "Starts a conclusion.";
    Then "then" "Starts the next step of a sequence, as `then` does.";
    But "but" "Starts an objection.";
    If "if" "Starts a condition.";
    Or "or" "Offers an alternative.";
    And "and" "Joins two clauses, or the items of a list.";

    Negation "negation" "Denies its clause.";
    Interjection "interjection" "A negative that may also just open a correction, as in `no, it is 2`.";
    Particle "particle" "The French `ne`, which only accompanies another negative.";
    Correction "correction" "Shows that the student takes something back, or reports what others think.";
    Modifier "modifier" "Changes or blurs a number near it, as `almost` does.";
    Question "question" "Asks instead of answering.";
    NoAnswer "no-answer" "Says that there is no answer.";

    Answer "answer" "Labels the final answer, as `answer` and `result` do.";
    Label "label" "Labels the value of the whole position, as `value` and `total` do.";
    Nim "nim" "Shows that a whole number is a Grundy number.";
    NimSum "nim-sum" "Names nim-addition.";
    Equals "equals" "Acts as `=` between two numbers.";
    Result "result" "Introduces a result, as `gives` does.";

    Left "left" "The player Left, or the left-hand side.";
    Right "right" "The player Right, or the right-hand side.";
    Blue "blue" "The colour, or the player Left.";
    Red "red" "The colour, or the player Right.";
    Green "green" "The colour.";
    Player "player" "A word for a player.";
    Opponent "opponent" "The player who is not to move.";
    First "first" "The player who moves first, or the first of two positions.";
    Second "second" "The player who moves second, or the second of two positions.";
    Ordinal "ordinal" "An ordinal number, such as `third`.";
    Last "last" "Picks out the one that is left, as `last` and `other` do.";
    Start "start" "To move first.";
    Whoever "whoever" "Either player, as in `whoever starts`.";
    Regardless "regardless" "Starts a phrase such as `no matter who starts`.";
    Either "either" "A phrase that covers both cases, such as `first or second`.";
    Optimal "optimal" "Says that the players make no mistake.";
    Win "win" "Winning.";
    Lose "lose" "Losing.";
    Draw "draw" "A drawn game, which Hackenbush never is.";
    Favour "favour" "Says whom a value favours.";
    Positive "positive" "Above zero.";
    Negative "negative" "Below zero.";
    Zero "zero" "Equal to zero.";
    Fuzzy "fuzzy" "Confused with zero.";
    Greater "greater" "The sign `>`.";
    Less "less" "The sign `<`.";
    Equal "equal" "The sign `=`.";
    Confused "confused" "The sign `||`.";
    Both "both" "The two positions together.";
    None "none" "Says that there is no such cut, as `none` does.";
    Every "every" "All the cuts, or all the parts.";
    Cut "cut" "Cutting.";
    Move "move" "Moving, or a move.";
    Edge "edge" "A word for an edge, or for the number of an edge.";
    Stalk "stalk" "A word for something that stands on the ground, such as `stalk`, `heap` or `tree`.";
    Branch "branch" "A shape that is not a plain stalk.";
    Numbered "numbered" "A noun that a following number identifies, as in `stalk 2`.";
    Countable "countable" "A noun that a preceding number counts, as in `2 stalks`.";
    Fusion "fusion" "Belongs to the fusion principle.";
    Odd "odd" "An odd number of edges.";
    Even "even" "An even number of edges.";
    Check "check" "Starts a check of a result that has been given.";
    Cancel "cancel" "Belongs to an argument by pairs or by symmetry.";
    Simplest "simplest" "Belongs to the simplicity rule.";
    Binary "binary" "Base two.";
    Top "top" "The upper end of a stalk.";
    Bottom "bottom" "The lower end of a stalk.";
    Reversed "reversed" "Shows that a stalk may be described from the top down.";
    Of "of" "Says what something belongs to or is taken from, as `of` and `from` do.";
    Towards "towards" "Introduces what something becomes, as in `reduce it to 3`.";
    Found "found" "Introduces the student's own result, as in `I got 3`.";
    Game "game" "A word for the position itself.";
    Place "place" "A preposition of place, such as `on` or `at`.";
    Exists "exists" "Says that something exists, as in `there is`.";
    Total "total" "Shows that a value is for the whole position, even if parts were named earlier.";
    Article "article" "An article, which may also be the number one.";

    Birthday "birthday" "Names the birthday.";
    LeftStop "left-stop" "Names the left stop.";
    RightStop "right-stop" "Names the right stop.";
    Mean "mean" "Names the mean value.";
    Temperature "temperature" "Names the temperature.";
    Stuck "stuck" "Having no move, which loses in normal play and wins in misère play.";
    Remainder "remainder" "Speaks of what is left after a cut.";
    GivenCut "given-cut" "The cut that the question itself makes. No word is listed with this tag.";
    Options "options" "Names the values that a player can move to.";
    NormalPlay "normal-play" "Names the normal rules, which a puzzle may not use.";
    Dominated "dominated" "Says that one option beats another.";
    Separate "separate" "Shows that edges may each stand alone, and not in a stalk.";
    InfinitelyMany "infinitely-many" "Makes the colour after it an infinite run.";

    Part "part" "Shows that its clause is about one part of the position.";
    Topic "topic" "A word about the game that does not change a claim.";
    Filler "filler" "A word that does not affect the meaning, such as `the`.";
    Unknown "unknown" "A real word with no meaning here. It is listed so that it is not corrected as a typo.";
}

/// A set of tags, with one bit for each [`Tag`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tags(u128);

impl Tags {
    /// The set of these tags. It recurses because a `const fn` cannot use an iterator.
    pub const fn of(tags: &[Tag]) -> Self {
        match tags {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub fn has_any(self, tags: &[Tag]) -> bool {
        self.0 & Self::of(tags).0 != 0
    }

    /// Whether the set has no tags other than these. This is true of the empty set.
    pub fn has_only(self, tags: &[Tag]) -> bool {
        self.0 & !Self::of(tags).0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
