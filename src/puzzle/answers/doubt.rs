//! Why an answer needs a person.

use super::text::Token;
use crate::i18n::{Language, say};
use crate::support::text::quote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    UnknownWord(String),
    /// A word such as `almost` or `wait`, which may change the claim or take it back.
    Qualified(String),
    Denial,
    Condition,
    /// The answer says several things that do not agree.
    Conflict,
    TwoReadings,
    WinningPosition,
    NoClaim,
    /// An edge, a drawing or a value is described in words that we may not have followed.
    Description,
    TooLong,
    /// The working has steps that match no part of the position.
    UnplacedSteps,
    SeveralSlips,
    /// Heights are added in the ordinary way, which may be one slip or the wrong method.
    SlipOrMethod,
    /// A statement in the working looks false, but may have been misread.
    SuspectStep(String),
}

impl Doubt {
    pub fn unknown(word: &Token) -> Self {
        Self::UnknownWord(word.text.clone())
    }

    pub fn qualified(word: &Token) -> Self {
        Self::Qualified(word.text.clone())
    }

    pub fn text(&self, language: Language) -> String {
        match self {
            Self::UnknownWord(word) => {
                let word = quote(word);
                say!(
                    language,
                    "The word {word} is not one that we know, and it could change the meaning.",
                    "Le mot {word} nous est inconnu, et il pourrait changer le sens."
                )
            }
            Self::Qualified(word) => {
                let word = quote(word);
                say!(
                    language,
                    "With {word}, the answer may not mean what it seems to.",
                    "Avec {word}, la réponse ne dit peut-être pas ce qu’elle semble dire."
                )
            }
            Self::Denial => say!(
                language,
                "The answer denies something, and it is not clear what it claims.",
                "La réponse nie quelque chose, et ce qu’elle affirme n’est pas clair."
            ),
            Self::Condition => {
                say!(language, "The answer depends on a condition.", "La réponse dépend d’une condition.")
            }
            Self::Conflict => say!(
                language,
                "The answer says several things, and it is not clear which is the claim.",
                "La réponse dit plusieurs choses, et on ne sait pas laquelle retenir."
            ),
            Self::TwoReadings => {
                say!(language, "The answer can be read in two ways.", "La réponse peut se lire de deux façons.")
            }
            Self::WinningPosition => say!(
                language,
                "A “winning position” is N in some books and P in others. Say who wins: the first player or the second.",
                "Une « position gagnante » désigne N dans certains livres et P dans d’autres. Précisez qui gagne : le premier joueur ou le second."
            ),
            Self::NoClaim => say!(
                language,
                "No plain answer to the question was found in the text.",
                "Aucune réponse nette à la question n’a été trouvée dans le texte."
            ),
            Self::Description => say!(
                language,
                "The answer describes something in words, and may mean more than was read.",
                "La réponse décrit quelque chose avec des mots, et dit peut-être plus que ce qui a été lu."
            ),
            Self::TooLong => say!(
                language,
                "The answer is too long to be marked automatically.",
                "La réponse est trop longue pour être corrigée automatiquement."
            ),
            Self::UnplacedSteps => say!(
                language,
                "Some of the working could not be matched to the parts of the position.",
                "Une partie du calcul n’a pas pu être rattachée aux éléments de la position."
            ),
            Self::SeveralSlips => say!(
                language,
                "The working has a method, and more than one slip.",
                "Le calcul suit une méthode, avec plus d’une erreur."
            ),
            Self::SlipOrMethod => say!(
                language,
                "Branches are added as ordinary numbers, which may be one slip or the wrong method.",
                "Des branches sont additionnées comme des nombres ordinaires : étourderie ou erreur de méthode."
            ),
            Self::SuspectStep(step) => {
                let step = quote(step);
                say!(
                    language,
                    "The step {step} looks false, but it may have been misread.",
                    "L’étape {step} semble fausse, mais elle a peut-être été mal lue."
                )
            }
        }
    }
}
