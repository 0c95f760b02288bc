//! A property test that formatting keeps the meaning of a file, and that formatting twice changes nothing more.

use super::format::format;
use crate::puzzle::check;
use crate::support::BudgetLimits;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// `~` stands for any spaces, `_` for any gap within a field, and `¶` for any gap between fields.
const TEMPLATE: &str = "¶title~:~\"A  # title\"¶let $top~=_(_r_,_R~)_¶puzzle One_{¶prompt~:_'two\n   lines '¶\
    position~:_g @a_[~br_]2 $top~;_@a g ground~+~b~-_loop(_g~)~+ -r¶value~(_points~=~2_,_form = any_)~:_VALUE¶\
    left-move(all,~prompt=\"a,  b)\"):~1~,~3~-~4¶outcome:~N~-~position¶}¶puzzle two~{~position:g~(g2~,~g3)¶\
    steps:_2⊕3~=~1\n~g(g2,g3)_=_1~+~(~2 xor 3)_=_* 0~+~*2¶}¶";

/// Replacements for `VALUE` in the template, chosen because their spacing is easy to get wrong.
const VALUES: [&str; 12] = [
    "0,75",
    "-~1 1/2",
    "1~+-~1",
    "1~+ -~1",
    "1~+−1",
    "* 5",
    "double-up",
    "{_0~,~*_|~0_}",
    "1/2^~*",
    "^[2]~-~v<2>",
    r"\frac{1}{2}\,+\;\uparrow",
    "{$a|}~where $a~=~$b~;~$b~=~1",
];

/// Generates the template with random spaces, line breaks and comments in its gaps.
fn messy_file() -> impl Strategy<Value = String> {
    (select(&VALUES[..]), proptest::collection::vec(0..6usize, 200), any::<bool>()).prop_map(
        |(value, choices, crlf)| {
            let mut choices = choices.into_iter().enumerate();
            let mut text = String::new();
            for c in TEMPLATE.replace("VALUE", value).chars() {
                let Some(gaps) = (match c {
                    '~' => Some(["", "", " ", "  ", "\t", " "]),
                    '_' => Some(["", "", " ", "  ", "\n", " #N\n   "]),
                    '¶' => Some(["\n", "\n\n\n", " #N\n", "\n\t", "\n #N \n", "\n\n#N\n\n"]),
                    _ => None,
                }) else {
                    text.push(c);
                    continue;
                };
                let (number, choice) = choices.next().unwrap();
                text += &gaps[choice].replace('N', &format!("note {number}."));
            }
            if crlf { text.replace('\n', "\r\n") } else { text }
        },
    )
}

/// Describes the compiled set and its diagnostics without any spans, so that two layouts can be compared.
fn meaning(source: &str) -> String {
    let checked = check(source, &BudgetLimits::default());
    let mut shown = format!(
        "{:?} {:?}",
        checked.set.title,
        checked.diagnostics.iter().map(|diagnostic| (diagnostic.code, &diagnostic.fix)).collect::<Vec<_>>()
    );
    for puzzle in &checked.set.puzzles {
        shown += &format!("{:?}", (&puzzle.name, &puzzle.prompt, &puzzle.subject));
        for question in &puzzle.questions {
            let snippet = crate::syntax::Snippet::by_author(source, question.stated);
            let terms =
                crate::lower::read(snippet, crate::lower::Scope::of_student()).ok().map(|lowered| lowered.expression);
            let terms = terms.filter(|_| question.kind.key == "value");
            shown += &format!(
                "{:?}",
                (&question.id, question.points, &question.prompt, question.any_form, question.all_cuts, terms)
            );
        }
    }
    shown
}

proptest! {
    #![proptest_config(Config {
        cases: 150, rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn formatting_keeps_the_meaning_and_is_stable(source in messy_file()) {
        let formatted = format(&source).map_err(|errors| TestCaseError::fail(format!("{source}\n{errors:?}")))?;
        prop_assert_eq!(meaning(&formatted), meaning(&source), "{}", formatted);
        prop_assert_eq!(&format(&formatted).unwrap(), &formatted);
        let letters = |text: &str| {
            let mut letters: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
            letters.sort_unstable();
            letters
        };
        prop_assert_eq!(letters(&formatted), letters(&source));
        for comment in source.lines().filter_map(|line| line.find("#note").map(|at| line[at..].trim_end())) {
            prop_assert!(formatted.contains(comment));
        }
        prop_assert_eq!(
            formatted.matches('\r').count(),
            if source.contains('\r') { formatted.matches('\n').count() } else { 0 }
        );
    }
}
