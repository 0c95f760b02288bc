//! What each rule says to a student, in English and French.

use super::rule::{Choice, Rule};
use crate::game::{Colour, Player};
use crate::i18n::{Language, say};
use crate::position::{EdgeSet, Graph};
use crate::value::{Dyadic, Notation, Simple, Value};

/// Terms written out in one sum.
const MOST_TERMS: usize = 16;

impl Rule {
    pub fn title(&self, language: Language) -> String {
        match self {
            Self::GroundMerge => say!(language, "The ground is one vertex", "Le sol est un seul sommet"),
            Self::Fusion { .. } => say!(language, "Fusion principle", "Principe de fusion"),
            Self::LoopToEdge { .. } => say!(language, "A loop is an edge", "Une boucle vaut une arête"),
            Self::PairsCancel { .. } => say!(language, "Pairs cancel", "Les paires s’annulent"),
            Self::Branches { .. } => say!(language, "Branches nim-add", "Somme de Nim des branches"),
            Self::NimSum { .. } => say!(language, "Stalks nim-add", "Somme de Nim des tiges"),
            Self::Bamboo { .. } => say!(language, "Bamboo stalk", "Tige de bambou"),
            Self::Stalk { .. } => say!(language, "Stalk rule", "Règle des tiges"),
            Self::Sum { on_ground: true, .. } => say!(language, "Parts add", "Somme des parties"),
            Self::Sum { .. } => say!(language, "Branches add", "Somme des branches"),
            Self::OrdinalSum { .. } => say!(language, "Ordinal sum", "Somme ordinale"),
            Self::Count { .. } => say!(language, "One colour", "Une seule couleur"),
            Self::Mountain { .. } => say!(language, "Mountain and jungle", "Montagne et jungle"),
            Self::SimplestNumber { .. } => say!(language, "Simplest number", "Nombre le plus simple"),
            Self::Search { .. } => say!(language, "Search", "Recherche"),
        }
    }

    /// Sentences, on one line.
    pub fn text(&self, language: Language, notation: Notation) -> String {
        let reason = self.reason(language, notation);
        let (Self::Count { value, .. }
        | Self::Mountain { value, .. }
        | Self::SimplestNumber { value, .. }
        | Self::Search { value, .. }) = self
        else {
            return reason;
        };
        reason
            + &match value.as_simple().filter(|simple| simple.ups == 0) {
                _ if value.as_nimber() == Some(0) => {
                    say!(language, " So it can be removed.", " On peut donc la retirer.")
                }
                Some(_) => {
                    say!(language, " A stalk of that value takes its place.", " Une tige de même valeur la remplace.")
                }
                None => String::new(),
            }
    }

    fn reason(&self, language: Language, notation: Notation) -> String {
        let show = |value: &Value| brief(value, language, notation);
        let nim_sum = |heights: &[u64]| terms(heights.iter().map(u64::to_string), " ⊕ ");
        match self {
            Self::GroundMerge => say!(
                language,
                "All the vertices on the ground merge into one, so a path from the ground back to the ground is a cycle.",
                "Tous les sommets posés au sol n’en font qu’un : un chemin qui part du sol et y revient est donc un cycle."
            ),
            Self::Fusion { edges, carries } => {
                let (list, loops) = (edges.list(MOST_TERMS), edges.count());
                let text = say!(
                    language,
                    "Edges {list} lie on green cycles. Their vertices fuse into one, and the {loops} edges become {loops} loops.",
                    "Les arêtes {list} sont sur des cycles verts. Leurs sommets fusionnent, et les {loops} arêtes deviennent {loops} boucles."
                );
                if *carries {
                    text + &say!(
                        language,
                        " What stood on them now stands on that vertex.",
                        " Ce qu’elles portaient repose sur ce sommet."
                    )
                } else {
                    text
                }
            }
            Self::LoopToEdge { loops: 1 } => say!(
                language,
                "A green loop allows one cut and holds nothing up, just like a single edge.",
                "Une boucle verte permet une seule coupe et ne porte rien, tout comme une arête seule."
            ),
            Self::LoopToEdge { loops } => say!(
                language,
                "A green loop allows one cut and holds nothing up, so the {loops} loops become {loops} single edges.",
                "Une boucle verte permet une seule coupe et ne porte rien : les {loops} boucles deviennent {loops} arêtes seules."
            ),
            Self::PairsCancel { pairs } => {
                let each = pairs.iter().map(|(height, n)| match n {
                    1 => say!(language, "one pair of height {height}", "une paire de hauteur {height}"),
                    _ => say!(language, "{n} pairs of height {height}", "{n} paires de hauteur {height}"),
                });
                let list = terms(each, ", ");
                say!(
                    language,
                    "Two equal twigs on one vertex cancel, because any cut in one can be copied in the other. Remove {list}.",
                    "Deux brindilles égales sur un même sommet s’annulent, car toute coupe dans l’une se copie dans l’autre. On retire {list}."
                )
            }
            Self::Branches { heights, sum } => {
                let terms = nim_sum(heights);
                let text = say!(
                    language,
                    "Branches that meet at one vertex nim-add: {terms} = {sum}",
                    "Les branches issues d’un même sommet s’ajoutent par la somme de Nim : {terms} = {sum}"
                );
                text + &match sum {
                    0 => say!(language, ", so they can be removed.", ", on peut donc les retirer."),
                    _ => say!(
                        language,
                        ", so a stalk of {sum} takes their place.",
                        ", une tige de hauteur {sum} les remplace."
                    ),
                }
            }
            Self::NimSum { heights, sum } => {
                let terms = nim_sum(heights);
                say!(
                    language,
                    "Each stalk is a Nim heap. Write the heights in binary and add each column without carrying: {terms} = {sum}.",
                    "Chaque tige est un tas de Nim. On écrit les hauteurs en binaire et on additionne chaque colonne sans retenue : {terms} = {sum}."
                )
            }
            Self::Bamboo { height } => {
                let value = show(&Simple::infinitesimal(0, *height).into());
                say!(
                    language,
                    "A green stalk of {height} can be cut down to any smaller height, like a Nim heap of {height}: it is worth {value}.",
                    "Une tige verte de hauteur {height} se réduit à toute hauteur plus petite, comme un tas de Nim de {height} : elle vaut {value}."
                )
            }
            Self::Stalk { stalk, value } => stalk_rule(stalk.as_ref(), &show(value), language),
            Self::Sum { on_ground, parts, total, redrawn } => {
                let bracketed = |text: String| if text.contains([' ', '-', '+']) { format!("({text})") } else { text };
                let (terms, zero, total) =
                    (terms(parts.iter().map(show).map(bracketed), " + "), total.as_nimber() == Some(0), show(total));
                if *on_ground {
                    return say!(
                        language,
                        "Parts that meet only at the ground add: {terms} = {total}.",
                        "Les parties qui ne se touchent qu’au sol s’additionnent : {terms} = {total}."
                    );
                }
                let text = say!(
                    language,
                    "Branches that meet at one vertex add: {terms} = {total}. Only this value matters to the edges below (the colon principle)",
                    "Les branches issues d’un même sommet s’additionnent : {terms} = {total}. Seule cette valeur compte pour les arêtes du dessous (principe des deux-points)"
                );
                text + &match (redrawn, zero) {
                    (_, true) => {
                        say!(language, ", so the branches can be removed.", ", on peut donc retirer ces branches.")
                    }
                    (true, _) => say!(
                        language,
                        ", so a stalk of that value takes their place.",
                        ", une tige de même valeur les remplace donc."
                    ),
                    _ => ".".into(),
                }
            }
            Self::OrdinalSum { edges, colour, load, value } => {
                let base = match colour.owner() {
                    Some(owner) => Simple::number(Dyadic::whole(edges.count()).seen_by(owner)),
                    None => Simple::infinitesimal(0, edges.count()),
                };
                let (list, base, load, value) = (edges.list(MOST_TERMS), show(&base.into()), show(load), show(value));
                let subject = match edges.count() {
                    1 => say!(
                        language,
                        "Edge {list} alone is worth {base}, and it carries",
                        "L’arête {list} seule vaut {base}, et elle porte"
                    ),
                    _ => say!(
                        language,
                        "Edges {list} alone are worth {base}, and they carry",
                        "Les arêtes {list} seules valent {base}, et elles portent"
                    ),
                };
                say!(
                    language,
                    "{subject} a part worth {load}. A cut below brings all of that part down, so together they make the ordinal sum {base} : ({load}) = {value}.",
                    "{subject} une partie qui vaut {load}. Une coupe en dessous fait tomber toute cette partie : l’ensemble est la somme ordinale {base} : ({load}) = {value}."
                )
            }
            Self::Count { edges, colour, value } => {
                let (part, value) = (part(edges, language), show(value));
                let owner = colour.owner().unwrap_or(Player::Left).name(language);
                say!(
                    language,
                    "Only {owner} can cut in {part}, and can take its edges one at a time from the top. With what stands on it, it is worth {value}.",
                    "Dans {part}, seul le joueur {owner} peut couper, et peut retirer les arêtes une à une depuis le haut. Avec ce qu’elle porte, elle vaut {value}."
                )
            }
            Self::Mountain { edges, number, jungle, value, searched, best } => {
                let (part, number, jungle, value) = (part(edges, language), show(number), show(jungle), show(value));
                let text = say!(
                    language,
                    "In {part} and what stands on it, the edges with a blue-and-red path to its foot (the mountain) are worth {number}. The others (the jungle) are worth {jungle} once the mountain is flattened. The two add up to {value}.",
                    "Dans {part} et ce qu’elle porte, les arêtes reliées à son pied par un chemin bleu et rouge (la montagne) valent {number}. Les autres (la jungle) valent {jungle} une fois la montagne aplatie. Leur somme est {value}."
                );
                if !searched {
                    return text;
                }
                let options = best_moves(best.as_ref(), language, notation);
                text + &say!(
                    language,
                    " Their cycles had to be searched. {options}",
                    " Il a fallu explorer leurs cycles. {options}"
                )
            }
            Self::SimplestNumber { edges, best, value } | Self::Search { edges, best, value } => {
                let (part, options, value) =
                    (part(edges, language), best_moves(best.as_ref(), language, notation), show(value));
                let end = match self {
                    Self::Search { .. } => say!(
                        language,
                        "With reversible options bypassed, it is worth {value}.",
                        "Une fois les options réversibles contournées, elle vaut {value}."
                    ),
                    _ => say!(
                        language,
                        "It is worth the simplest number between the best options: {value}.",
                        "Elle vaut le nombre le plus simple entre les meilleures options : {value}."
                    ),
                };
                say!(
                    language,
                    "No shortcut applies to {part} and what stands on it, so its cuts had to be searched. {options} {end}",
                    "Aucun raccourci ne s’applique à {part} et à ce qu’elle porte : il a fallu explorer ses coupes. {options} {end}"
                )
            }
        }
    }

    /// The binary columns of a nim-sum, for a fixed-width font.
    pub fn columns(&self) -> Vec<String> {
        let (Self::NimSum { heights, sum } | Self::Branches { heights, sum }) = self else {
            return Vec::new();
        };
        let highest = heights.iter().fold(*sum, |all, height| all | height);
        if heights.len() > MOST_TERMS || highest == 0 {
            return Vec::new();
        }
        let (digits, bits) = (highest.to_string().len(), highest.ilog2() as usize + 1);
        let row = |n: &u64| format!("{n:>digits$} = {n:0bits$b}");
        heights.iter().map(row).chain(["-".repeat(digits + 3 + bits), row(sum)]).collect()
    }
}

/// A value in a sentence: one that would fill the page is described instead.
pub fn brief(value: &Value, language: Language, notation: Notation) -> String {
    let text = value.show(notation);
    match text.chars().count() {
        ..=160 => text,
        n => say!(language, "(a value {n} characters long)", "(une valeur longue de {n} caractères)"),
    }
}

fn terms(all: impl ExactSizeIterator<Item = String>, between: &str) -> String {
    let more = (all.len() > MOST_TERMS).then(|| "…".into());
    all.take(MOST_TERMS).chain(more).collect::<Vec<String>>().join(between)
}

fn part(edges: &EdgeSet, language: Language) -> String {
    let list = edges.list(MOST_TERMS);
    match edges.count() {
        1 => say!(language, "the loop that is edge {list}", "la boucle formée par l’arête {list}"),
        _ => say!(language, "the part made of edges {list}", "la partie formée des arêtes {list}"),
    }
}

fn stalk_rule(stalk: Option<&Graph>, value: &str, language: Language) -> String {
    let name = stalk.and_then(Graph::notation).map(|text| format!(" `{text}`")).unwrap_or_default();
    let colour = stalk.and_then(|stalk| stalk.runs.first().filter(|first| !stalk.has(first.colour.swapped())));
    if let Some(owner) = colour.and_then(|run| run.colour.owner()) {
        let owner = owner.name(language);
        return say!(
            language,
            "Each edge of the stalk{name} is one free move for {owner}: it is worth {value}.",
            "Chaque arête de la tige{name} est un coup d’avance pour {owner} : elle vaut {value}."
        );
    }
    let sum = stalk.and_then(stalk_sum).map(|sum| sum + " = ").unwrap_or_default();
    say!(
        language,
        "In the stalk{name}, blue counts plus and red minus. Edges count 1 each until the colour first changes; from there each counts half the one before: {sum}{value}.",
        "Dans la tige{name}, le bleu compte en plus et le rouge en moins. Chaque arête compte 1 jusqu’au premier changement de couleur, puis moitié moins que la précédente : {sum}{value}."
    )
}

/// What each edge of a blue-red stalk counts, as in `2 - 1/2 + 1/4`, if that is short enough to write.
pub fn stalk_sum(stalk: &Graph) -> Option<String> {
    let first = stalk.runs.first()?.colour;
    let (trunk, rest) = stalk.runs.split_at(stalk.runs.iter().take_while(|run| run.colour == first).count());
    let whole: u64 = trunk.iter().map(|run| run.length).sum();
    let edges = rest.iter().flat_map(|run| (0..run.length).map(|_| if run.colour == Colour::Red { '-' } else { '+' }));
    let halves = (1..).zip(edges).map(|(k, sign)| format!(" {sign} 1/{}", 1u64 << k));
    let start = format!("{}{whole}", if first == Colour::Red { "-" } else { "" });
    (stalk.edges() - whole <= MOST_TERMS as u64).then(|| start + &halves.collect::<String>())
}

fn best_moves(best: Option<&[Vec<Choice>; 2]>, language: Language, notation: Notation) -> String {
    let Some(best) = best else {
        return say!(
            language,
            "The work budget does not stretch to listing the best cuts.",
            "Le budget de calcul ne suffit pas pour énumérer les meilleures coupes."
        );
    };
    let sides = Player::BOTH.map(|player| {
        let choices =
            best[player].iter().map(|Choice { edge, value }| match (edge, brief(value, language, notation)) {
                (Some(edge), value) => say!(language, "{value} (edge {edge})", "{value} (arête {edge})"),
                (None, value) => {
                    say!(language, "{value} (a cut in what stands on it)", "{value} (une coupe dans ce qu’elle porte)")
                }
            });
        let (who, list) = (player.name(language), terms(choices, &say!(language, " or ", " ou ")));
        match best[player].len() {
            0 => say!(language, "{who} has no cut.", "{who} n’a aucune coupe."),
            _ => say!(language, "At best, {who} leaves {list}.", "Au mieux, {who} laisse {list}."),
        }
    });
    sides.join(" ")
}
