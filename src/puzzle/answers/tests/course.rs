//! Tests the marking of options, measures, best cuts, games, other rules and infinite stalks.

use super::{assert_verdicts, judge, verified_set};
use crate::puzzle::verdict::Verdict::{Correct, Partial, Review, Unsimplified, Wrong};

#[test]
fn copying_a_game_earns_nothing_unless_it_is_simplest() {
    let copies: &[&str] = &["{0,1/4|1}", "{0.25, 0 | 1}", "{0,1/4|1} + 0", "it is {1/4,0|1}", "{0,1/4|1} + * + *"];
    let cases =
        [(Correct, &["1/2", "one half", "{1/4|1} = 1/2"][..]), (Unsimplified, &["{1/4|1}", "{0|1}"]), (Wrong, copies)];
    assert_verdicts("game: {0,1/4|1} && value: 1/2", &cases);
    assert_verdicts("game: {0,1/4|1} && value(form = any): 1/2", &[(Correct, &["{0|1}"]), (Wrong, copies)]);
    assert_verdicts("game: {0,1/4|1} && mean: 1/2", &[(Wrong, copies)]);
    assert_verdicts("game: {1|-1} && value: {1|-1}", &[(Correct, &["{1|-1}", "±1"])]);
    assert_verdicts("game: *3 + *5 && nim: 6", &[(Correct, &["6", "*6"]), (Wrong, &["*5 + *3", "3 xor 5"])]);
    let cases = [(Correct, &["{5|1}", "3 ± 2"][..]), (Unsimplified, &["2 + {3|-1}"]), (Wrong, &["1 + {4|0}"])];
    assert_verdicts("game: {4|0} + 1 && value: {5|1}", &cases);
    assert_verdicts("game: w + w && value: 2w", &[(Correct, &["2w"]), (Wrong, &["w + w"])]);
}

#[test]
fn options() {
    let right: &[&str] = &[
        "{1/4|1/2}",
        "{0, 1/4 | 1/2, 1}",
        "1/4 | 1/2",
        r"\left\{\frac{1}{4}\mid\frac{1}{2}\right\}",
        "Left: 0, 1/4; Right: 1/2, 1",
        "L: 1/4, R: 1/2",
        "L = {0, 1/4}, R = {1/2, 1}",
        "G^L = 1/4, G^R = 1/2",
        "Left can move to 0 or 1/4, and Right can move to 1/2 or 1.",
        "1/4 for Left and 1/2 for Right",
        "Left moves to 1/4, Right to 1/2, so {1/4|1/2}",
        "G = {0, 1/4 | 1/2, 1} = 3/8",
        "Gauche : 1/4 ; Droite : 1/2",
        "Blue cuts edge 4 leaving 1/4. Red cuts edge 3 leaving 1/2.",
    ];
    let wrong: &[&str] = &["{0|1}", "{1/2|1/4}", "{1/4|}", "{1/4, 1/8|1/2}", "3/8", "Left: 0, Right: 1"];
    let doubtful: &[&str] = &["Left: not 1/4, Right: 1/2", "(1/4, 1/2)", "{0 1/4|1/2 1} maybe swapped", "Left: 1/4"];
    let cases =
        [(Correct, right), (Unsimplified, &["{brr|br}", "{1/8 + 1/8|1/2}"]), (Wrong, wrong), (Review, doubtful)];
    assert_verdicts("position: brrb && options: {1/4|1/2}", &cases);
    let right: &[&str] = &["{1|}", "Left: 1, Right: none", "Left can move to 0 or 1. Right has no move."];
    assert_verdicts("position: bb && options: {1|}", &[(Correct, right), (Wrong, &["{1|0}", "2"])]);
    assert_verdicts("position: gb && options: {0,*|0}", &[(Correct, &["{*,0|0}"]), (Wrong, &["{*|0}", "^*"])]);
}

#[test]
fn measures_are_told_apart() {
    let both = "mean 5/4, temperature 3/4";
    let right: &[&str] = &[
        both,
        "t = 0.75",
        "The temperature is three quarters",
        "la température est 3/4",
        "temperature 3/4 (the mean is 5/4)",
    ];
    let cases = [
        (Correct, right),
        (Wrong, &["1/2", "the temperature is 1", "temperature 5/4"]),
        (Review, &["the mean is 3/4"]),
    ];
    assert_verdicts("game: {2|{1|0}} && temperature: 3/4", &cases);
    let right: &[&str] = &[both, "The mean value is 5/4", "mean = 1.25", "la moyenne est 5/4"];
    assert_verdicts("game: {2|{1|0}} && mean: 5/4", &[(Correct, right), (Wrong, &["the mean is 3/2"])]);
    let stops: &[&str] = &["Left stop 2, right stop 1", "LS = 2, RS = 1", "arrêt gauche : 2, arrêt droit : 1"];
    assert_verdicts("game: {2|{1|0}} && left-stop: 2", &[(Correct, stops), (Wrong, &["left stop is 1"])]);
    assert_verdicts("game: {2|{1|0}} && right-stop: 1", &[(Correct, stops)]);
    let right: &[&str] =
        &["day 3", "born on day three", "The value is 3/4, so the birthday is 3", "birthday 3 (the value is 3/4)"];
    assert_verdicts("game: {5/8|1} && birthday: 3", &[(Correct, right), (Wrong, &["born on day 5"])]);
}

#[test]
fn after_a_cut_and_best_cuts() {
    let right: &[&str] = &[
        "After cutting edge 3 the value is 1/2",
        "cutting edge 3 leaves 1/2",
        "What is left is worth 1/2.",
        "If edge 3 is cut, the remaining position is 1/2",
        "Après la coupe il reste 1/2",
    ];
    assert_verdicts(
        "position: brrb && value(after = 3): 1/2",
        &[(Correct, right), (Wrong, &["3/8", "after the cut it is 3/4"])],
    );
    assert_verdicts(
        "position: br + r && outcome(after = 2): P",
        &[(Correct, &["After the cut, the second player wins"])],
    );
    let cases = [
        (Correct, &["3", "the best cut is edge 3"][..]),
        (Wrong, &["1", "none"]),
        (Review, &["edge 3 loses least", "Left loses anyway"]),
    ];
    assert_verdicts("position: brb + br + rr && left-move(best): 3", &cases);
    assert_verdicts("position: gb && left-move(best, all): 1, 2", &[(Correct, &["1 and 2"]), (Partial, &["2"])]);
}

#[test]
fn being_out_of_moves_wins_in_misere_play() {
    let cases = [
        (Correct, &["R", "Right wins because he runs out of moves", "In misère play Red wins"][..]),
        (Wrong, &["L", "Left wins"]),
        (Review, &["Right is stuck", "Left is out of moves"]),
    ];
    assert_verdicts("rules: misere && position: bb && outcome: R", &cases);
}

#[test]
fn infinite_values_and_drawings() {
    let right: &[&str] = &[
        "w - 1",
        "ω−1",
        "omega minus one",
        r"\omega-1",
        "The value is w-1.",
        "-1 + W",
        "b... r = w - 1",
        "oméga moins 1",
    ];
    let cases = [
        (Correct, right),
        (Unsimplified, &["w - 2 + 1"]),
        (Wrong, &["w", "1 - w", "b... r", "it is w + 1"]),
        (Review, &["infinity", "∞ - 1", "sqrt(w)"]),
    ];
    assert_verdicts("position: b... r && value: w - 1", &cases);
    let doubtful: &[&str] = &["0.667", "0.666...", "0,67", "1 - 1/2 + 1/4 - ...", "0.6 recurring"];
    let right: &[&str] = &["2/3", "two thirds", "4/6", "1 - 1/2 + 1/4 - ... = 2/3", "deux tiers"];
    assert_verdicts(
        "position: [br]... && value: 2/3",
        &[(Correct, right), (Wrong, &["5/8", "1/3", "0.75"]), (Review, doubtful)],
    );
    assert_verdicts(
        "position: b r... b && value: 2/w",
        &[(Correct, &["2/w", "two over omega"]), (Wrong, &["0", "2w"])],
    );
    assert_verdicts(
        "position: b... + b... && value: 2w",
        &[(Correct, &["2w", "two omega", "2 ω", "2*w"]), (Review, &["w2"])],
    );
    let right: &[&str] = &["[br]...", "b [rb]…", "My stalk is [br]... from the ground up", "[brbr]...."];
    let doubtful: &[&str] = &["brbrbr...", "(br)...", "blue, red, blue, red, and so on", "(br)^w"];
    assert_verdicts(
        "target: 2/3 && build: [br]...",
        &[(Correct, right), (Wrong, &["[rb]...", "brbr"]), (Review, doubtful)],
    );
    assert_verdicts("target: 1/w && build: b r...", &[(Correct, &["brrr...", "one blue, then infinitely many reds"])]);
}

#[test]
fn a_finite_puzzle_takes_no_infinite_answer() {
    assert_eq!(
        judge(&verified_set("", "position: brb && value: 3/4"), "2/3").feedback.split(':').next(),
        Some("No finite position has that value")
    );
    assert_verdicts(
        "target: 1/4 && build: brr",
        &[(Correct, &["brr."]), (Review, &["brr...", "brr…", "b... + r... + brr"])],
    );
}

#[test]
fn build_options() {
    let cases = [(Correct, &["rb", "r (b, b, r)"][..]), (Wrong, &["br", "b + r"]), (Review, &["br + rb"])];
    assert_verdicts("position: br && target: 0 && build(add): rb", &cases);
    let cases = [(Correct, &["b + g + g"][..]), (Partial, &["b", "b + b + r"]), (Wrong, &["b + g"])];
    assert_verdicts("target: 1 && build(use = green): b + g2 + g2", &cases);
    assert_verdicts("target: 1 && build(not-shape = stalk): b (b, r)", &[(Correct, &["loop(b)"]), (Partial, &["b"])]);
}

#[test]
fn workings_about_games_and_childish_positions() {
    let cases = [
        (Correct, &["{0,1/4|1,2} = {1/4|1} = 1/2"][..]),
        (Partial, &["1/2"]),
        (Wrong, &["{0,1/4|1,2} = 5/8"]),
        (Review, &["1/4 + 1/4 = 1/2", "drop 0 and 2, get 1/2", "{1/4|1} = 5/8"]),
    ];
    assert_verdicts("game: {0,1/4|1,2} && steps: {0,1/4|1,2} = {1/4|1} = 1/2", &cases);
    let cases = [(Correct, &["b (b, r) = {0|2} = 1"][..]), (Review, &["the branches cancel, so 1"])];
    assert_verdicts("rules: childish && position: b (b, r) && steps: b (b, r) = {0|2} = 1", &cases);
}

#[test]
fn slips_are_named() {
    let slips = [
        ("game: {1/4|1} && value: 1/2", &["5/8", "1/4", "3/4", "{1/4|1}"][..]),
        ("game: {1|0} && value: {1|0}", &["1/2"]),
        ("game: {2|{1|0}} && right-stop: 1", &["2", "0"]),
        ("game: {2|{1|0}} && mean: 5/4", &["3/2", "3/4"]),
        ("game: {2|{1|0}} && temperature: 3/4", &["1", "1/2", "5/4"]),
        ("game: 1/2 && temperature: -1/2", &["0"]),
        ("game: {5/8|1} && birthday: 3", &["5", "2"]),
        ("position: brrb && options: {1/4|1/2}", &["{1/2|1/4}", "{0|1/2}"]),
        ("position: brrb && value(after = 3): 1/2", &["3/8", "3/4"]),
        ("position: brrb && left-move(best): 4", &["1", "none"]),
        ("position: br && target: 0 && build(add): rb", &["b + r", "br"]),
        ("rules: childish && position: br && value: 0", &["1/2"]),
        ("rules: childish && position: br && left-move: none", &["1"]),
        ("rules: misere && position: b + g && outcome: N", &["L", "R"]),
        ("position: br b... && value: 1 - 1/w", &["1", "7/8", "1/w - 1"]),
        ("position: b... r && value: w - 1", &["w"]),
    ];
    let mut shown = String::new();
    for (fields, answers) in slips {
        let [english, french] = ["", "language: fr"].map(|settings| verified_set(settings, fields));
        shown += &format!("{fields}\n");
        for answer in answers {
            shown += &format!(
                "  {answer}\n    {}\n    {}\n",
                judge(&english, answer).feedback,
                judge(&french, answer).feedback
            );
        }
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn short_labels_and_ordinals_name_the_measure() {
    let cases = [
        (Correct, &["m = 1.5, t = 2.5", "t(G) = 5/2"][..]),
        (Wrong, &["t = 3/2"]),
        (Review, &["t = 3/2, m = 5/2", "2t = 5/2", "m = 5/2", "(4-(-1))/2", "|4-(-1)|/2 = 2.5"]),
    ];
    assert_verdicts("game: {4|-1} && temperature: 5/2", &cases);
    let cases = [(Correct, &["L = 4, R = -1", "Left: 4", "Left stops at 4"][..]), (Review, &["L(G) = -1, R(G) = 4"])];
    assert_verdicts("game: {4|-1} && left-stop: 4", &cases);
    let doubtful: &[&str] = &["before day 3", "after day 3", "its options are born on day 3"];
    assert_verdicts("game: 3/4 && birthday: 3", &[(Correct, &["the third day", "3rd"]), (Review, doubtful)]);
}

#[test]
fn remarks_on_another_question_are_no_claim() {
    let right: &[&str] = &["2 (in normal play it would be 1)", "2 (normal play: 1)", "2 in misère, 1 in normal play"];
    assert_verdicts(
        "rules: misere && position: g4 + g + g && move: 2",
        &[(Correct, right), (Review, &["2 (it would be 1 otherwise)"])],
    );
    let cases = [
        (Correct, &["P (N in normal play)", "In normal play N, but in misère P"][..]),
        (Review, &["P in normal play", "Second player would normally win", "In normal play, P"]),
    ];
    assert_verdicts("rules: misere && position: g + g + g && outcome: P", &cases);
    let cases = [
        (
            Correct,
            &["No cut wins, but edge 3 is best", "3 but it loses", "La meilleure coupe est la 3, même si elle perd"][..],
        ),
        (Review, &["3 is dominated", "Out of 1, 3, 4 the best is 3"]),
    ];
    assert_verdicts("position: brb + br + rr && left-move(best): 3", &cases);
    let doubtful: &[&str] = &["edge 3 is worth 1/2", "cutting edge 2 leaves 1/2", "3: 1/2"];
    assert_verdicts("position: brrb && value(after = 3): 1/2", &[(Review, doubtful)]);
    assert_verdicts(
        "position: b... + r5 && outcome: L",
        &[(Review, &["Left has infinitely many moves, Right only 5"])],
    );
}

#[test]
fn counts_and_values_are_not_options() {
    let right: &[&str] = &["Left has two moves: 0 and 1. Right has one move: 2", "Gauche 1, Droite 2, valeur 3/2"];
    let doubtful: &[&str] = &["Left has 1 move, Right has 2 moves", "{1|2|}"];
    assert_verdicts("position: bbr && options: {1|2}", &[(Correct, right), (Review, doubtful)]);
    let right: &[&str] = &["Left and Right can both move to 0 or *", "both can move to 0, *"];
    assert_verdicts("position: g2 && options: {0,*|0,*}", &[(Correct, right), (Review, &["{0,*}", "{0,1|0,1}"])]);
    assert_verdicts("position: bb && options: {1|}", &[(Correct, &["{1|none}", "{0,1|∅}"]), (Review, &["{1|-}"])]);
}

#[test]
fn a_sum_in_words_is_not_taken_for_a_stalk() {
    let sums: &[&str] = &[
        "three single green edges",
        "3 lone green edges",
        "g2\ng2",
        "g, g, g",
        "g2, g2",
        "2 green + 2 green",
        "3 green edges on the ground",
    ];
    assert_verdicts("rules: misere && target: P && build: g", &[(Review, sums)]);
    let doubtful: &[&str] = &["six single green edges", "the negative of g6", "g6 on top of it"];
    assert_verdicts("position: g3 + g5 && target: P && build(add): g6", &[(Review, doubtful)]);
    assert_verdicts(
        "rules: childish && position: loop(b6 r4) && value: {4|-2}",
        &[(Review, &["4|-2"]), (Unsimplified, &["1 +/- 3 + 0"])],
    );
    assert_verdicts(
        "position: [br]... && value: 2/3",
        &[(Correct, &["2/3 = 0.666...", "1 - 1/2 + 1/4 - 1/8 + ... = 2/3"])],
    );
}

#[test]
fn a_long_flower_is_simplified_as_it_is_printed() {
    let cases = [
        (Correct, &["*2:1000"][..]),
        (Unsimplified, &["*:*:1000", "*2:(500 + 500)"]),
        (Wrong, &["*2:999", "^[999999999]"]),
    ];
    assert_verdicts("position: g2 b1000 && value: *2:1000", &cases);
    assert_verdicts("position: r g r1000 b && value: -1 + *:-1999/2", &[(Correct, &["-1 + *:-1999/2"])]);
    assert_verdicts("position: g2 b && value: {0,*,*2|0,*}", &[(Unsimplified, &["*2:1"])]);
}
