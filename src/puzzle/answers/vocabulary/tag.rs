//! The parts that a word can play in an answer.

macro_rules! tags {
    ($($variant:ident $name:literal $meaning:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Tag {
            $(#[doc = $meaning] $variant,)*
        }

        impl Tag {
            /// The tag that a heading of a vocabulary file names.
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
    Leaves "leaves" "Says what is left.";
    Which "which" "Starts a comment on what was just said.";
    Means "means" "Starts a reason if it follows a claim, as `by` does.";
    So "so" "Starts a conclusion.";
    Then "then" "Starts the next stage.";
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

    Answer "answer" "Names the final answer.";
    Label "label" "Names the value of the whole position.";
    Nim "nim" "Shows that a whole number is a Grundy number.";
    NimSum "nim-sum" "Names nim-addition.";
    Equals "equals" "Acts as `=` between two numbers.";
    Result "result" "Introduces what something comes to.";

    Left "left" "The player Left, or the left-hand side.";
    Right "right" "The player Right, or the right-hand side.";
    Blue "blue" "The colour, or the player Left.";
    Red "red" "The colour, or the player Right.";
    Green "green" "The colour.";
    Player "player" "A word for a player.";
    Opponent "opponent" "The player who is not to move.";
    First "first" "The player who moves first, or the first of two positions.";
    Second "second" "The player who moves second, or the second of two positions.";
    Ordinal "ordinal" "A word such as `third`.";
    Start "start" "To move first.";
    Whoever "whoever" "Either player, as the subject of `starts`.";
    Regardless "regardless" "Starts a phrase that says what makes no difference.";
    Either "either" "A whole phrase that covers both cases.";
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
    None "none" "No cut.";
    Every "every" "All the cuts, or all the parts.";
    Cut "cut" "Cutting.";
    Move "move" "Moving, or a move.";
    Edge "edge" "An edge, or the number of one.";
    Stalk "stalk" "Something that stands on the ground.";
    Branch "branch" "A shape that is not a plain stalk.";
    Numbered "numbered" "A number after it is a name, as in `stalk 2`.";
    Countable "countable" "A number before it is a count, as in `2 stalks`.";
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
    Of "of" "Ties a number to the thing that it is taken from.";
    Towards "towards" "Shows that a number is what something becomes.";
    Found "found" "Says what the student came to, as `I got` does.";
    Game "game" "A word for the position itself.";
    Place "place" "Sets one thing on or beside another.";
    Exists "exists" "Says that there is something.";
    Total "total" "Shows that a value is that of the whole, whatever parts are named before it.";
    Article "article" "An article, which may also be the number one.";

    Part "part" "Shows that its clause is about one part of the position.";
    Topic "topic" "A word about the game that does not change a claim.";
    Filler "filler" "A word that changes nothing.";
    Unknown "unknown" "A real word that we do not interpret.";
}

/// A set of tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tags(u128);

impl Tags {
    pub const fn of(tags: &[Tag]) -> Self {
        match tags {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub fn has_any(self, tags: &[Tag]) -> bool {
        self.0 & Self::of(tags).0 != 0
    }

    pub fn has_only(self, tags: &[Tag]) -> bool {
        self.0 & !Self::of(tags).0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
