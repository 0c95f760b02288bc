//! How each kind of question is put to a student, and how to type its answer.

use super::prose::Prose;
use crate::game::{Colour, Player};
use crate::i18n::{Language, say};
use crate::puzzle::{BuildRules, BuildShape, Kind, Points, Puzzle, Question, Target};

/// The author's prompt or else the usual one, then whatever the options demand.
pub fn ask(puzzle: &Puzzle, question: &Question, language: Language) -> Prose {
    let demands = Prose::ours(&demands(puzzle, question, language).join(" "));
    match &question.prompt {
        Some(prompt) => Prose::by_author(prompt).and(demands),
        None => Prose::ours(&usual(question, language)).and(demands),
    }
}

fn usual(question: &Question, language: Language) -> String {
    let cut = |player: Player| {
        let who = player.name(language);
        say!(language, "{who} starts. Which cut wins?", "{who} commence. Quelle coupe gagne\u{a0}?")
    };
    match question.kind {
        Kind::Value => say!(language, "What is the position worth?", "Quelle est la valeur de la position\u{a0}?"),
        Kind::Nim => {
            say!(language, "What is its Grundy number (its nim-value)?", "Quel est son nombre de Grundy\u{a0}?")
        }
        Kind::Outcome => say!(language, "Who wins: L, R, N or P?", "Qui gagne\u{a0}: L, R, N ou P\u{a0}?"),
        Kind::LeftMove => cut(Player::Left),
        Kind::RightMove => cut(Player::Right),
        Kind::Move => say!(language, "You start. Which cut wins?", "Vous commencez. Quelle coupe gagne\u{a0}?"),
        Kind::Compare => say!(
            language,
            "Compare G with H: `<`, `=`, `>` or `||`?",
            "Comparez G à H\u{a0}: `<`, `=`, `>` ou `||`\u{a0}?"
        ),
        Kind::Weight => say!(language, "What is its atomic weight?", "Quel est son poids atomique\u{a0}?"),
        Kind::Steps => say!(
            language,
            "Reduce the position to its value, step by step.",
            "Réduisez la position à sa valeur, étape par étape."
        ),
        Kind::Essay => say!(language, "Answer in your own words.", "Répondez en quelques phrases."),
        Kind::Build => String::new(),
    }
}

fn demands(puzzle: &Puzzle, question: &Question, language: Language) -> Vec<String> {
    let steps = question.min_steps;
    match question.kind {
        _ if question.all_cuts => {
            vec![say!(
                language,
                "List every winning edge, or write `none`.",
                "Donnez toutes les arêtes gagnantes, ou écrivez `aucun`."
            )]
        }
        kind if kind.is_move() => {
            vec![say!(language, "Give one edge number, or `none`.", "Donnez un numéro d’arête, ou `aucun`.")]
        }
        Kind::Steps if steps > 1 => vec![say!(
            language,
            "Show at least {steps} steps between the start and the end.",
            "Montrez au moins {steps} étapes intermédiaires."
        )],
        Kind::Build => {
            let goal = match &puzzle.target {
                Some(Target::Outcome(outcome)) => {
                    let meaning = outcome.meaning(language);
                    say!(language, "Draw a position in which {meaning}.", "Dessinez une position où {meaning}.")
                }
                _ => {
                    let value = &puzzle.target_text;
                    say!(language, "Draw a position worth `{value}`.", "Dessinez une position qui vaut `{value}`.")
                }
            };
            [goal].into_iter().chain(rules(&question.build, language)).collect()
        }
        _ => Vec::new(),
    }
}

fn rules(rules: &BuildRules, language: Language) -> Vec<String> {
    let plural = |count: u64| if count == 1 { "" } else { "s" };
    let shape = match rules.shape {
        BuildShape::Stalk => Some(say!(language, "It must be one stalk.", "Ce doit être une seule tige.")),
        BuildShape::Tree => Some(say!(language, "It must be one tree.", "Ce doit être un seul arbre.")),
        BuildShape::Connected => Some(say!(
            language,
            "It must be one piece without the ground.",
            "Elle doit être d’un seul tenant, sans compter le sol."
        )),
        BuildShape::Any => None,
    };
    let edges = match (rules.min_edges, rules.max_edges, plural(rules.max_edges.unwrap_or(0))) {
        (..=1, None, _) => None,
        (least, None, _) => Some(say!(language, "at least {least} edges", "au moins {least} arêtes")),
        (least, Some(most), s) if least == most => {
            Some(say!(language, "exactly {most} edge{s}", "exactement {most} arête{s}"))
        }
        (..=1, Some(most), s) => Some(say!(language, "at most {most} edge{s}", "au plus {most} arête{s}")),
        (least, Some(most), _) => Some(say!(language, "{least} to {most} edges", "de {least} à {most} arêtes")),
    };
    let (cycles, s) = (rules.min_cycles, plural(rules.min_cycles));
    let cycles = (cycles > 0).then(|| say!(language, "at least {cycles} cycle{s}", "au moins {cycles} cycle{s}"));
    let limits = language.list(&edges.into_iter().chain(cycles).collect::<Vec<_>>());
    let limits = (!limits.is_empty()).then(|| say!(language, "Use {limits}.", "Utilisez {limits}."));
    let names = language.list(&rules.colours.iter().map(|colour| colour.name(language)).collect::<Vec<_>>());
    let colours = (rules.colours != Colour::ALL)
        .then(|| say!(language, "Draw only in {names}.", "Dessinez seulement en {names}."));
    [shape, limits, colours].into_iter().flatten().collect()
}

pub fn points(points: Points, language: Language) -> String {
    let is_plural = if language == Language::French { points.to_f64() >= 2.0 } else { points != Points::ONE };
    format!("{} point{}", decimal(points, language), if is_plural { "s" } else { "" })
}

pub fn decimal(number: impl ToString, language: Language) -> String {
    number.to_string().replace('.', &say!(language, ".", ","))
}

/// A key to typing these kinds of answer. Its examples are the same on every sheet.
pub fn typing(kinds: &[Kind], language: Language) -> Vec<Prose> {
    let has = |wanted: &[Kind]| kinds.iter().any(|kind| wanted.contains(kind));
    let lines = [
        has(&[Kind::Value, Kind::Weight]).then(|| say!(
            language,
            "Values: numbers as `-13/16` or `2.25`; star as `*`, or `*11`; up as `^` and down as `v`; sums as `7/8 + *6`; other games as `{{5|-2}}`.",
            "Valeurs\u{a0}: un nombre s’écrit `-13/16` ou `2,25`\u{a0}; l’étoile `*`, ou `*11`\u{a0}; ↑ s’écrit `^` et ↓ s’écrit `v`\u{a0}; une somme `7/8 + *6`\u{a0}; les autres jeux `{{5|-2}}`."
        )),
        has(&[Kind::Nim]).then(|| say!(language, "Grundy numbers: `11` or `*11`.", "Nombres de Grundy\u{a0}: `11` ou `*11`.")),
        has(&[Kind::Outcome]).then(|| say!(
            language,
            "Outcomes: `L` if Left wins whoever starts, `R` if Right does, `N` if the first player wins, `P` if the second does.",
            "Issues\u{a0}: `L` si Gauche gagne peu importe qui commence, `R` si c’est Droite, `N` si le premier joueur gagne, `P` si c’est le second."
        )),
        kinds.iter().copied().any(Kind::is_move).then(|| say!(
            language,
            "Cuts: the number beside the edge; several as `21, 24-26`; `none` if no cut wins.",
            "Coupes\u{a0}: le numéro inscrit près de l’arête\u{a0}; plusieurs s’écrivent `21, 24-26`\u{a0}; `aucun` si aucune coupe ne gagne."
        )),
        has(&[Kind::Compare]).then(|| say!(
            language,
            "Comparisons: `<`, `=` or `>`, or `||` if G is confused with H.",
            "Comparaisons\u{a0}: `<`, `=` ou `>`, ou bien `||` si G et H sont incomparables."
        )),
        has(&[Kind::Build, Kind::Steps]).then(|| say!(
            language,
            "Drawings, from the ground up: `b`, `r` and `g` are a blue, a red and a green edge; `g9` is nine green edges; `r (g, b7)` is a fork; `g loop(r5)` has a cycle on top; `b6 ground` is an arch; `+` sets drawings side by side.",
            "Dessins, en partant du sol\u{a0}: `b`, `r` et `g` sont une arête bleue, rouge et verte\u{a0}; `g9` fait neuf arêtes vertes\u{a0}; `r (g, b7)` est une fourche\u{a0}; `g loop(r5)` porte un cycle\u{a0}; `b6 sol` est une arche\u{a0}; `+` place des dessins côte à côte."
        )),
        has(&[Kind::Steps]).then(|| say!(
            language,
            "Steps: join drawings and values with `=`. In a green position, whole numbers are heights of stalks and `xor` is the nim-sum: `g8 (g9, g) = 8 + (9 xor 1) = 16`.",
            "Étapes\u{a0}: reliez dessins et valeurs par `=`. Dans une position verte, les entiers sont des hauteurs de tiges et `xor` est la somme de Nim\u{a0}: `g8 (g9, g) = 8 + (9 xor 1) = 16`."
        )),
    ];
    lines.iter().flatten().map(|line| Prose::ours(line)).collect()
}
