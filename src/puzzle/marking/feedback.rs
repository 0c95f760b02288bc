//! What feedback can say, with its wording. No remark states the answer.

use crate::diagnostics::{Code, Diagnostic};
use crate::game::{Colour, Outcome, Player};
use crate::i18n::{Language, say};
use crate::position::EdgeSet;
use crate::puzzle::answers::Doubt;
use crate::puzzle::kinds::BuildShape;
use crate::puzzle::question::Kind;
use crate::support::text::{clip, printable, quote};
use crate::value::Value;

#[derive(Debug)]
pub enum Feedback {
    Correct,
    Blank,
    Essay,
    TooLarge,
    TooHard,
    Unreadable {
        character: usize,
        excerpt: String,
        kind: Kind,
        error: Diagnostic,
    },
    NoAnswer(Kind),
    Doubt(Doubt),
    /// The claim that was found in a sentence, in our notation.
    TakenAs(String),
    /// Our best reading of a doubtful answer, in our notation.
    Reading(String),
    Hedge(Vec<String>),
    OnlyDenial,
    NoDraws,
    NoReadingIsRight,

    ReadValue(Value),
    ReadHeight(u64),
    ReadOutcome(Outcome),
    ReadSign(Outcome),
    NotDyadic,
    DrawingForValue,
    Unsimplified,

    ColoursSwapped,
    StarMissing,
    StarTooMany,
    StalksAdded,
    EdgesCounted,
    MeanTaken,
    NextAndPreviousSwapped,
    SidesSwapped,
    EqualIsNotConfused,
    ValueForWeight,

    NoSuchEdge {
        edge: u64,
        edges: u64,
    },
    NotTheirEdge {
        edge: u64,
        owner: Player,
    },
    CutLoses {
        edge: u64,
        reply: Option<u64>,
    },
    SomeCutWins,
    ReadCuts {
        named: EdgeSet,
        hits: u64,
    },
    CutsMissing,

    ValueForDrawing,
    MissesTarget {
        edges: u64,
        value: Option<Value>,
        outcome: Option<Outcome>,
    },
    MeetsTarget,
    TooManyEdges {
        edges: u64,
        most: u64,
    },
    TooFewEdges {
        edges: u64,
        least: u64,
    },
    TooFewCycles {
        cycles: u64,
        least: u64,
    },
    ForbiddenColour(Colour),
    WrongShape(BuildShape),

    FalseEquals {
        before: String,
        after: String,
    },
    NotDyadicLink(String),
    WrongEnd(String),
    RightEnd,
    OnlyTheQuestion,
    UnfinishedEnd(String),
    NoMiddle {
        found: usize,
        least: usize,
    },
    WrongStep(String),
    WrongTotal,
    FollowedThrough,
    NoMethod,
    PartsMissing,
    TooFewSteps {
        found: usize,
        least: usize,
    },
    /// Our best reading of a doubtful working.
    Summary {
        result: String,
        steps: usize,
    },
}

impl Feedback {
    pub fn unreadable(answer: &str, kind: Kind, error: Diagnostic) -> Self {
        let span = error.span().unwrap_or_default();
        let character = answer[..span.start as usize].chars().count() + 1;
        Self::Unreadable { character, excerpt: span.of(answer).to_owned(), kind, error }
    }

    pub fn text(&self, language: Language) -> String {
        let show = |value: &Value| match value.is_long() {
            true => say!(language, "a very long number", "un très long nombre"),
            false => clip(&value.to_string(), 120).into_owned(),
        };
        match self {
            Self::Correct => "Correct.".into(),
            Self::Blank => say!(language, "No answer was given.", "Pas de réponse."),
            Self::Essay => {
                say!(language, "A person marks this answer.", "Cette réponse est corrigée par une personne.")
            }
            Self::TooLarge => say!(
                language,
                "This answer is past a size limit, so a person will look at it.",
                "Cette réponse dépasse une limite de taille : une personne l’examinera."
            ),
            Self::TooHard => say!(
                language,
                "This answer takes too long to work out, so a person will look at it.",
                "Cette réponse est trop longue à calculer : une personne l’examinera."
            ),
            Self::Unreadable { character, excerpt, kind, error } => {
                let place = if excerpt.is_empty() { String::new() } else { format!(" ({})", quote(excerpt)) };
                let (english, french) = (printable(&error.message), french_complaint(error.code));
                // An author's help line has examples, and one of them could be the answer.
                let hint = match error.help.strip_prefix("did you mean") {
                    Some(word) if language == Language::English => format!("Did you mean{}", printable(word)),
                    _ => how_to_write(*kind, language),
                };
                say!(
                    language,
                    "Cannot be read at character {character}{place}: {english}. {hint}",
                    "Lecture impossible au caractère {character}{place} : {french}. {hint}"
                )
            }
            Self::NoAnswer(kind) => {
                let hint = how_to_write(*kind, language);
                say!(language, "This gives no answer. {hint}", "Il n’y a pas de réponse ici. {hint}")
            }
            Self::Doubt(doubt) => {
                let why = doubt.text(language);
                say!(language, "{why} A person will look at it.", "{why} Une personne l’examinera.")
            }
            Self::TakenAs(claim) => {
                let claim = quote(claim);
                say!(language, "Your answer was taken to be {claim}.", "La réponse retenue est {claim}.")
            }
            Self::Reading(claim) => claim.clone(),
            Self::Hedge(claims) => {
                let claims = language.list(&claims.iter().take(8).map(|claim| quote(claim)).collect::<Vec<_>>());
                say!(
                    language,
                    "The answer offers {claims}, and they are not all right. Give one answer.",
                    "La réponse propose {claims}, et tout n’est pas juste. Donnez une seule réponse."
                )
            }
            Self::OnlyDenial => say!(
                language,
                "This says what the answer is not. Say what it is.",
                "Vous dites ce que la réponse n’est pas. Dites ce qu’elle est."
            ),
            Self::NoDraws => say!(
                language,
                "Hackenbush has no draws: the player who cannot cut loses.",
                "Il n’y a pas de match nul à Hackenbush : le joueur qui ne peut plus couper perd."
            ),
            Self::NoReadingIsRight => say!(
                language,
                "The answer can be read in several ways, and none of them is right.",
                "La réponse peut se lire de plusieurs façons, et aucune n’est juste."
            ),

            Self::ReadValue(value) => read_as(&show(value), language),
            Self::ReadHeight(height) => read_as(&height.to_string(), language),
            Self::ReadOutcome(outcome) => {
                read_as(&format!("{} ({})", outcome.letter(), outcome.meaning(language)), language)
            }
            Self::ReadSign(outcome) => read_as(&format!("`{}`", outcome.sign()), language),
            Self::NotDyadic => say!(
                language,
                "No finite position has that value: a fraction’s denominator is always a power of two.",
                "Aucune position finie n’a cette valeur : le dénominateur d’une fraction est toujours une puissance de deux."
            ),
            Self::DrawingForValue => say!(
                language,
                "Read as a drawing, but the question asks for a value.",
                "Lu comme un dessin, alors que la question demande une valeur."
            ),
            Self::Unsimplified => say!(
                language,
                "This has the right value, but the work is not finished: write it in its simplest form.",
                "La valeur est juste, mais le calcul n’est pas terminé : écrivez-la sous sa forme la plus simple."
            ),

            Self::ColoursSwapped => say!(
                language,
                "The colours look swapped: blue is Left’s and counts plus, red is Right’s and counts minus.",
                "Les couleurs semblent inversées : le bleu est à Gauche et compte en plus, le rouge est à Droite et compte en moins."
            ),
            Self::StarMissing => say!(
                language,
                "A star is missing: a green edge is a move for either player.",
                "Il manque une étoile : une arête verte est un coup pour chacun des deux joueurs."
            ),
            Self::StarTooMany => {
                say!(language, "Check the star: two stars cancel.", "Vérifiez l’étoile : deux étoiles s’annulent.")
            }
            Self::StalksAdded => say!(
                language,
                "The stalks look added as ordinary numbers; they are nim-summed, in binary with no carrying.",
                "Les tiges semblent additionnées comme des nombres ordinaires ; il faut leur somme de Nim, en binaire et sans retenue."
            ),
            Self::EdgesCounted => say!(
                language,
                "That is the blue edges counted minus the red; but an edge that stands on the other colour can fall, and counts for less.",
                "C’est le nombre d’arêtes bleues moins celui des rouges ; or une arête posée sur l’autre couleur peut tomber, et compte moins."
            ),
            Self::MeanTaken => say!(
                language,
                "That is the mean of the best options; the value is the simplest number between them.",
                "C’est la moyenne des meilleures options ; la valeur est le nombre le plus simple entre elles."
            ),
            Self::NextAndPreviousSwapped => say!(
                language,
                "N and P may be swapped: N means that the next player to move wins, and P the previous one.",
                "N et P sont peut-être inversés : N signifie que le joueur qui commence gagne, P que c’est l’autre."
            ),
            Self::SidesSwapped => say!(
                language,
                "The sides or the colours may be swapped: a position is greater when Left, who cuts blue, prefers it.",
                "Les côtés ou les couleurs sont peut-être inversés : une position est plus grande quand Gauche, qui coupe le bleu, la préfère."
            ),
            Self::EqualIsNotConfused => say!(
                language,
                "Play the difference: the two are equal if the second player wins it, and confused if the first does.",
                "Jouez la différence : les deux sont égales si le second joueur la gagne, et incomparables si c’est le premier."
            ),
            Self::ValueForWeight => say!(
                language,
                "That is the position’s value; the question asks for its atomic weight.",
                "C’est la valeur de la position ; la question demande son poids atomique."
            ),

            Self::NoSuchEdge { edge, edges } => say!(
                language,
                "There is no edge {edge}: the drawing has {edges}.",
                "Il n’y a pas d’arête {edge} : le dessin en compte {edges}."
            ),
            Self::NotTheirEdge { edge, owner } => {
                let owner = owner.name(language);
                say!(
                    language,
                    "Edge {edge} is the other player’s: only {owner} may cut it.",
                    "L’arête {edge} est à l’autre joueur : elle est réservée à {owner}."
                )
            }
            Self::CutLoses { edge, reply: Some(reply) } => say!(
                language,
                "Cutting edge {edge} loses: the opponent replies by cutting edge {reply}.",
                "Couper l’arête {edge} perd : l’adversaire répond en coupant l’arête {reply}."
            ),
            Self::CutLoses { edge, reply: None } => {
                say!(language, "Cutting edge {edge} loses.", "Couper l’arête {edge} perd.")
            }
            Self::SomeCutWins => say!(
                language,
                "Read as “no winning cut”, which is not right.",
                "Lu comme « aucun coup gagnant », ce qui est faux."
            ),
            Self::ReadCuts { named, hits } => {
                let (list, count) = (named.list(12), named.count());
                say!(
                    language,
                    "Read as the cuts {list}; winning: {hits} of {count}.",
                    "Lu comme les coupes {list} ; gagnantes : {hits} sur {count}."
                )
            }
            Self::CutsMissing => say!(
                language,
                "The question asks for every winning cut, and the list is not complete.",
                "La question demande tous les coups gagnants, et la liste est incomplète."
            ),

            Self::ValueForDrawing => say!(
                language,
                "Read as a value, but the question asks for a drawing.",
                "Lu comme une valeur, alors que la question demande un dessin."
            ),
            Self::MissesTarget { edges, value, outcome } => {
                let worth =
                    value.as_ref().map(show).map(|value| say!(language, ", worth {value}", ", de valeur {value}"));
                let outcome = outcome
                    .map(Outcome::letter)
                    .map(|letter| say!(language, ", with outcome {letter}", ", d’issue {letter}"));
                let (s, facts) =
                    (if *edges == 1 { "" } else { "s" }, worth.unwrap_or_default() + &outcome.unwrap_or_default());
                say!(
                    language,
                    "Read as a drawing of {edges} edge{s}{facts}, which misses the target.",
                    "Lu comme un dessin de {edges} arête{s}{facts}, qui n’atteint pas la cible."
                )
            }
            Self::MeetsTarget => say!(
                language,
                "The drawing meets the target, but breaks a condition.",
                "Le dessin atteint la cible, mais ne respecte pas une condition."
            ),
            Self::TooManyEdges { edges, most } => say!(
                language,
                "Edges: {edges}, where at most {most} are allowed.",
                "Arêtes : {edges}, pour un maximum de {most}."
            ),
            Self::TooFewEdges { edges, least } => say!(
                language,
                "Edges: {edges}, where the least allowed is {least}.",
                "Arêtes : {edges}, pour un minimum de {least}."
            ),
            Self::TooFewCycles { cycles, least } => say!(
                language,
                "Cycles: {cycles}, where the least allowed is {least}.",
                "Cycles : {cycles}, pour un minimum de {least}."
            ),
            Self::ForbiddenColour(colour) => {
                let colour = colour.name(language);
                say!(
                    language,
                    "It uses {colour}, which is not allowed.",
                    "Il utilise du {colour}, ce qui n’est pas permis."
                )
            }
            Self::WrongShape(BuildShape::Stalk) => say!(
                language,
                "It has to be one stalk, with no branch or cycle.",
                "Il faut une seule tige, sans branche ni cycle."
            ),
            Self::WrongShape(BuildShape::Tree) => say!(
                language,
                "It has to be one tree, with one foot and no cycle.",
                "Il faut un seul arbre, avec un seul pied et sans cycle."
            ),
            Self::WrongShape(_) => say!(
                language,
                "It has to stay in one piece when the ground is taken away.",
                "Il doit rester d’un seul tenant quand on retire le sol."
            ),

            Self::FalseEquals { before, after } => {
                let (before, after) = (quote(before), quote(after));
                say!(
                    language,
                    "The first false step: {before} is not equal to {after}.",
                    "Première étape fausse : {before} n’est pas égal à {after}."
                )
            }
            Self::NotDyadicLink(link) => {
                let link = quote(link);
                say!(
                    language,
                    "The first false step is {link}: no position is worth a fraction whose denominator is not a power of two.",
                    "La première étape fausse est {link} : aucune position ne vaut une fraction dont le dénominateur n’est pas une puissance de deux."
                )
            }
            Self::WrongEnd(last) => {
                let last = quote(last);
                say!(
                    language,
                    "The working ends on {last}, which is not the position’s value.",
                    "Le calcul se termine par {last}, qui n’est pas la valeur de la position."
                )
            }
            Self::RightEnd => {
                say!(language, "The working ends on the right value.", "Le calcul se termine par la bonne valeur.")
            }
            Self::OnlyTheQuestion => say!(
                language,
                "The working ends where the question began: reduce the position to its value.",
                "Le calcul s’arrête à l’énoncé : réduisez la position jusqu’à sa valeur."
            ),
            Self::UnfinishedEnd(last) => {
                let last = quote(last);
                say!(
                    language,
                    "The working stops at {last}, before the value is in its simplest form.",
                    "Le calcul s’arrête à {last}, avant la forme la plus simple de la valeur."
                )
            }
            Self::NoMiddle { found, least } => say!(
                language,
                "Show more of the way. Steps in the main chain that differ from the question and from the result: {found}, where the least allowed is {least}.",
                "Détaillez davantage. Étapes de la chaîne principale qui diffèrent de l’énoncé et du résultat : {found}, pour un minimum de {least}."
            ),
            Self::WrongStep(step) => {
                let step = quote(step);
                say!(
                    language,
                    "The first step that does not fit the position is {step}.",
                    "La première étape qui ne correspond pas à la position est {step}."
                )
            }
            Self::WrongTotal => say!(
                language,
                "The first false step is the last one: check how the parts, and any trunk, make the total.",
                "La première étape fausse est la dernière : vérifiez comment les parties, et le tronc s’il y en a un, donnent le total."
            ),
            Self::FollowedThrough => say!(
                language,
                "The rest of the method is sound, and was marked with your own numbers.",
                "Le reste de la méthode est correct, et a été corrigé avec vos propres nombres."
            ),
            Self::NoMethod => say!(
                language,
                "No step shows how that value comes from this position: value its parts, and combine them.",
                "Aucune étape ne montre comment cette valeur découle de la position : évaluez ses éléments, puis combinez-les."
            ),
            Self::PartsMissing => say!(
                language,
                "The steps leave out part of the position: show how each fork, cycle and sum is valued.",
                "Les étapes laissent de côté une partie de la position : montrez le calcul de chaque fourche, cycle et somme."
            ),
            Self::TooFewSteps { found, least } => say!(
                language,
                "Show more of the way: the question asks for {least} steps, and the working has {found}.",
                "Détaillez davantage : la question demande {least} étapes, et le calcul en compte {found}."
            ),
            Self::Summary { result, steps } => {
                let (result, s) = (quote(result), if *steps == 1 { "" } else { "s" });
                say!(
                    language,
                    "ends on {result}, with {steps} step{s} that we can match to the position",
                    "se termine par {result}, avec {steps} étape{s} que nous rattachons à la position"
                )
            }
        }
    }
}

fn read_as(reading: &str, language: Language) -> String {
    say!(language, "Read as {reading}, which is not right.", "Lu comme {reading}, ce qui est faux.")
}

/// Diagnostics are worded in English. A French student gets the gist.
fn french_complaint(code: Code) -> &'static str {
    match code {
        Code::Bracket => "une parenthèse, un crochet ou une accolade n’a pas son pendant",
        Code::UnknownWord => "ce mot ne fait pas partie de la notation",
        Code::Ambiguous => "cela peut se lire de deux façons",
        Code::BadNumber => "ce nombre n’a pas de sens ici",
        Code::FloatingEdge => "cette arête n’est pas reliée au sol",
        Code::UnknownName | Code::CircularName => "ce nom n’est pas défini",
        Code::MisplacedDrawing | Code::MisplacedValue => "un dessin et une valeur ne se joignent que par + ou -",
        _ => "la réponse n’a pas la forme attendue",
    }
}

fn how_to_write(kind: Kind, language: Language) -> String {
    match kind {
        Kind::Value | Kind::Weight | Kind::Essay => say!(
            language,
            "Write just the value: a number or a fraction, ups, a nimber, or a form in braces.",
            "Écrivez seulement la valeur : un nombre ou une fraction, des flèches, un nimber ou une forme entre accolades."
        ),
        Kind::Nim => say!(language, "Write one whole number.", "Écrivez un seul nombre entier."),
        Kind::Outcome => say!(language, "Write one of L, R, N and P.", "Écrivez L, R, N ou P."),
        Kind::LeftMove | Kind::RightMove | Kind::Move => say!(
            language,
            "Write edge numbers with commas between them, or `none` if no cut wins.",
            "Écrivez des numéros d’arêtes séparés par des virgules, ou `aucun` si aucun coup ne gagne."
        ),
        Kind::Compare => say!(language, "Write one of `<`, `=`, `>` and `||`.", "Écrivez `<`, `=`, `>` ou `||`."),
        Kind::Build => say!(
            language,
            "Write the edges from the ground up as b, r and g, with branches in round brackets.",
            "Écrivez les arêtes depuis le sol avec b, r et g, et les branches entre parenthèses."
        ),
        Kind::Steps => say!(
            language,
            "Write each calculation with `=`, and end with the value.",
            "Écrivez chaque calcul avec `=`, et terminez par la valeur."
        ),
    }
}
