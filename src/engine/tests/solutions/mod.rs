//! Property tests that read worked solutions as a student would, and check each equality and each named cut.

mod cuts;
mod equalities;

use super::positions::{graph, small_graph};
use super::{read, seeded};
use crate::engine::Engine;
use crate::engine::trace::{BuildGoal, Passage, Step, Target, Topic, Trace};
use crate::game::Colour::{Blue, Green, Red};
use crate::game::{Player, Rules};
use crate::i18n::Language;
use crate::lower::Expression;
use crate::position::{Graph, Play};
use crate::support::BudgetLimits;
use crate::value::Notation;
use cuts::CutReader;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::TestRunner;
use std::cell::Cell;

/// How many claims of each sort a test has checked.
#[derive(Default)]
struct Tally {
    equalities: Cell<usize>,
    cuts: Cell<usize>,
}

/// Each paragraph and each item of a list.
fn lines(passages: Vec<Passage>) -> Vec<String> {
    let texts = passages.into_iter().flat_map(|passage| match passage {
        Passage::Sentences(text) => vec![text],
        Passage::List(items) => items,
        Passage::Columns(_) => Vec::new(),
    });
    texts.collect()
}

fn check(trace: &Trace, subject: &Expression, rules: Rules, tally: &Tally) {
    let engine = &mut Engine::playing(rules, &BudgetLimits::default());
    for language in Language::all() {
        let steps = trace.steps.iter().flat_map(|step| lines(step.passages(language, Notation::Ascii)));
        for line in steps.chain(lines(trace.conclusion.passages(language, Notation::Ascii))) {
            tally.equalities.set(tally.equalities.get() + equalities::check(&line, engine));
        }
    }
    let (english, mut reader) = (Language::ENGLISH, CutReader::new(engine));
    let position = |step: &Step| {
        let (whole, title) = (Play::new(step.drawing.as_deref().unwrap_or(&subject.graph)), step.title(english));
        let cut = title.split_once("(without edge ").map(|(_, rest)| rest.trim_end_matches(')').parse().unwrap());
        cut.map_or(whole.clone(), |edge| whole.cut(edge).unwrap())
    };
    for step in &trace.steps {
        reader.read(step.id(), &position(step), &lines(step.passages(english, Notation::Ascii)));
    }
    if subject.as_finite_drawing().is_some() {
        reader.read("result", &Play::new(&subject.graph), &lines(trace.conclusion.passages(english, Notation::Ascii)));
    }
    tally.cuts.set(tally.cuts.get() + reader.checked);
}

/// Runs `test` on `cases` random values, and asserts that it checked at least this many equalities and cuts.
fn run<T: std::fmt::Debug>(cases: u32, values: impl Strategy<Value = T>, least: [usize; 2], test: impl Fn(T, &Tally)) {
    let tally = Tally::default();
    let result = TestRunner::new(seeded(cases)).run(&values, |value| {
        test(value, &tally);
        Ok(())
    });
    result.unwrap();
    assert!(tally.equalities.get() >= least[0] && tally.cuts.get() >= least[1], "{:?}", [tally.equalities, tally.cuts]);
}

fn explain(subject: &Expression, versus: Option<&Expression>, topics: &[Topic], rules: Rules) -> Trace {
    Engine::playing(rules, &BudgetLimits::default()).explain(subject, versus, topics).unwrap()
}

fn cuts_of(player: Player) -> Topic {
    Topic::WinningCuts { player: Some(player), all: true }
}

/// Gardens of up to four flowers and green stalks.
fn garden() -> impl Strategy<Value = Graph> {
    let plant = (1..5u64, select(&["b", "r", "b", "r", "g"][..]), 1..3u64);
    prop::collection::vec(plant, 1..5).prop_map(|plants| {
        let written = plants.iter().map(|(stem, colour, petals)| format!("g{stem} [loop({colour})]{petals}"));
        read(&written.collect::<Vec<_>>().join(" + ")).graph
    })
}

#[test]
fn solutions_of_drawings_are_true() {
    let all = vec![
        Topic::Overview,
        Topic::Value,
        Topic::Winner,
        cuts_of(Player::Left),
        cuts_of(Player::Right),
        Topic::BestCuts(Some(Player::Right)),
        Topic::Options,
        Topic::AfterCut { edge: 1, needs_value: true },
        Topic::AfterCut { edge: 1, needs_value: false },
    ];
    let drawing = prop_oneof![3 => small_graph(), 1 => graph(&[Green], 16, 5), 1 => graph(&[Blue, Red], 11, 2)];
    let rules = select(&[Rules::Normal, Rules::Normal, Rules::Normal, Rules::Childish, Rules::Misere][..]);
    run(400, (drawing, subsequence(all, 1..3), rules), [1000, 1000], |(graph, mut topics, rules), tally| {
        let rules = if graph.edge_count() > 10 { Rules::Normal } else { rules };
        let needs_values = |topic: &Topic| {
            matches!(
                topic,
                Topic::Value | Topic::Options | Topic::BestCuts(_) | Topic::AfterCut { needs_value: true, .. }
            )
        };
        topics.retain(|topic| (rules.has_values() || !needs_values(topic)) && !graph.runs.is_empty());
        let subject = graph.into();
        check(&explain(&subject, None, &topics, rules), &subject, rules, tally);
    });
}

#[test]
fn solutions_of_gardens_are_true() {
    let topics = select(vec![Topic::Overview, Topic::Winner, Topic::Weight, cuts_of(Player::Right)]);
    run(100, (garden(), topics), [100, 200], |(graph, topic), tally| {
        let subject = graph.into();
        check(&explain(&subject, None, &[topic], Rules::Normal), &subject, Rules::Normal, tally);
    });
}

#[test]
fn comparisons_and_constructions_are_true() {
    let small = || graph(&[Blue, Red, Green], 4, 2).prop_map(Expression::from);
    run(120, (small(), small()), [500, 300], |(g, h), tally| {
        let mut trace = explain(&g, Some(&h), &[Topic::Comparison], Rules::Normal);
        let engine = &mut Engine::new(&BudgetLimits::default());
        let sign = format!("G {} H.", engine.compare(&g, &h).unwrap().sign());
        assert!(
            lines(trace.steps.last().unwrap().passages(Language::ENGLISH, Notation::Ascii)).concat().ends_with(&sign)
        );
        // H is a drawing that makes G up to their sum.
        let mut sum = g.clone();
        sum.add_drawing(&h.graph, &[], false);
        trace.extend(
            engine.build_steps(&BuildGoal { target: Target::Value(&sum), beside: Some(&g), model: &h }).unwrap(),
        );
        check(&trace, &g, Rules::Normal, tally);
    });
}

#[test]
fn solutions_of_games_are_true() {
    let simple = select(&["0", "1", "-2", "1/2", "-3/4", "3", "*", "*2", "^", "v*", "1*"][..]).prop_map(String::from);
    let game = simple.prop_recursive(2, 8, 2, |option| {
        let side = || prop::collection::vec(option.clone(), 0..3).prop_map(|options| options.join(", "));
        (side(), side()).prop_map(|(left, right)| format!("{{{left}|{right}}}"))
    });
    run(150, prop::collection::vec(game, 1..3), [400, 0], |terms, tally| {
        let subject = read(&terms.join(" - "));
        let topics = [Topic::Value, Topic::Winner, Topic::Stops, Topic::Temperature, Topic::Birthday];
        check(&explain(&subject, None, &topics, Rules::Normal), &subject, Rules::Normal, tally);
    });
}
