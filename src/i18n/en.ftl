### What students read, in English. The syntax is Fluent: https://projectfluent.org
### Text between backticks is notation, and pages set it in a fixed-width font.

## Lists, numbers and the words of the game

list-and = { $others } and { $last }
list-or = or
decimal-separator = .
# $count chooses the plural, and $number is the same number as it is printed.
points =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }
# The language's name in LaTeX's babel package, or `none` if it is not needed.
latex-babel = none
colour-blue = blue
colour-red = red
colour-green = green
player-left = Left
player-right = Right
rules-normal = A player with no cut loses.
rules-childish = The rules are Childish: a blue or red edge may be cut only if no other edge falls. Green edges are cut as usual, and a player with no cut loses.
rules-misere = Play is misère: a player with no cut wins, so whoever makes the last cut loses.
first-player = The first player
outcome-left = Left wins, whoever starts
outcome-right = Right wins, whoever starts
outcome-next = the first player wins
outcome-previous = the second player wins

## Questions as a sheet asks them. Each kind of question has `ask-` and its key.

ask-left-move = Left starts. Which cut wins?
ask-right-move = Right starts. Which cut wins?
ask-value = What is the position worth?
ask-nim = What is its Grundy number (its nim-value)?
ask-outcome = Who wins: L, R, N or P?
ask-move = You start. Which cut wins?
ask-compare = Compare G with H: `<`, `=`, `>` or `||`?
ask-weight = What is its atomic weight?
ask-options = What values can each player move to?
ask-birthday = On what day is its canonical form born? (0 is born on day 0.)
ask-left-stop = What is its left stop?
ask-right-stop = What is its right stop?
ask-mean = What is its mean value?
ask-temperature = What is its temperature? (That of a number is -1 divided by its denominator.)
ask-steps = Reduce the position to its value, step by step.
ask-essay = Answer in your own words.
question-game-value = What is this game worth, in its simplest form?
question-game-steps = Reduce this game to its simplest form, step by step.
question-best-cut = { $who } starts. Which cut is best, whether or not it wins?
question-best-green-cut = You start. Which cut is best, whether or not it wins?
question-after = Cut edge { $edge }, and look at what is left.
demand-every-best-cut = List every edge whose cut no other strictly beats, or write `none` if there is no cut.
demand-one-best-cut = Give one edge number, or `none` if there is no cut.
demand-options = Write `{ "{" }Left’s|Right’s{ "}" }`, with commas between values. Include at least the best ones.
demand-every-cut = List every winning edge, or write `none`.
demand-one-cut = Give one edge number, or `none`.
demand-steps = Show at least { $steps } steps between the start and the end.
build-outcome = Draw a position in which { $meaning }.
build-value = Draw a position worth `{ $value }`.
build-added-outcome = Draw a position to stand beside this one, so that in their sum { $meaning }. Give only what you add.
build-added-value = Draw a position to stand beside this one, so that their sum is worth `{ $value }`. Give only what you add.
build-not-stalk = It must not be a single stalk.
build-not-tree = It must not be a single stalk or tree.
build-not-connected = It must have parts that meet only at the ground.
build-required-colours = It must use { $names }.
build-stalk = It must be one stalk.
build-tree = It must be one tree.
build-connected = It must be one piece without the ground.
build-least-edges = at least { $least } edges
build-exact-edges =
    { $most ->
        [1] exactly 1 edge
       *[other] exactly { $most } edges
    }
build-most-edges =
    { $most ->
        [1] at most 1 edge
       *[other] at most { $most } edges
    }
build-edge-range = { $least } to { $most } edges
build-least-cycles =
    { $least ->
        [1] at least 1 cycle
       *[other] at least { $least } cycles
    }
build-limits = Use { $limits }.
build-colours = Draw only in { $names }.

## How to type each type of answer: at the foot of a sheet, and after an unreadable answer

typing-value = Values: numbers as `-13/16` or `2.25`; star as `*`, or `*11`; up as `^` and down as `v`; sums as `7/8 + *6`; other games as `{ "{" }5|-2{ "}" }`.
typing-nim = Grundy numbers: `11` or `*11`.
typing-outcome = Outcomes: `L` if Left wins whoever starts, `R` if Right does, `N` if the first player wins, `P` if the second does.
typing-cuts = Cuts: the number beside the edge; several as `21, 24-26`; `none` if no cut wins.
typing-comparison = Comparisons: `<`, `=` or `>`, or `||` if G is confused with H.
typing-drawing = Drawings, from the ground up: `b`, `r` and `g` are a blue, a red and a green edge; `g9` is nine green edges; `r (g, b7)` is a fork; `g loop(r5)` has a cycle on top; `b6 ground` is an arch; `+` sets drawings side by side.
typing-infinite = Infinite stalks: `...` repeats the last edge, or a path in square brackets, for ever, as in `r5 b...` and `[rrrb]...`; more can stand on top. Write ω as `w`, as in `5w - 7/9 + 3/w`.
typing-working = Steps: join drawings and values with `=`. In a green position, whole numbers are heights of stalks and `xor` is the nim-sum: `g8 (g9, g) = 8 + (9 xor 1) = 16`.
hint-value = Write just the value: a number or a fraction, ups, a nimber, or a form in braces.
hint-options = Write Left’s options, a bar and then Right’s, all in braces.
hint-nim = Write one whole number.
hint-outcome = Write one of L, R, N and P.
hint-cuts = Write edge numbers with commas between them, or `none` if no cut wins.
hint-comparison = Write one of `<`, `=`, `>` and `||`.
hint-drawing = Write the edges from the ground up as b, r and g, with branches in round brackets.
hint-working = Write each calculation with `=`, and end with the value.

## Feedback on one answer. It never states the right answer.

feedback-long-number = a very long number
feedback-correct = Correct.
feedback-blank = No answer was given.
feedback-essay = A person marks this answer.
feedback-too-large = This answer is past a size limit, so a person will look at it.
feedback-too-hard = This answer takes too long to work out, so a person will look at it.
# $word is a word of the notation. A language may give $hint, the usual hint, in its place.
feedback-did-you-mean = Did you mean { $word }?
# Diagnostics are in English, and $english is the full one. Other languages can give the gist for each $code.
feedback-problem = { $english }
feedback-unreadable = Cannot be read at character { $character }{ $place }: { $problem }. { $hint }
feedback-no-answer = This gives no answer. { $hint }
feedback-doubt = { $why } A person will look at it.
feedback-taken-as = Your answer was taken to be { $claim }.
feedback-hedge = The answer offers { $claims }, and they are not all right. Give one answer.
feedback-only-denial = This says what the answer is not. Say what it is.
feedback-no-draws = Hackenbush has no draws: the game ends when a player cannot cut.
feedback-no-reading-is-right = The answer can be read in several ways, and none of them is right.
feedback-not-dyadic = No finite position has that value: a fraction’s denominator is always a power of two.
feedback-drawing-for-value = Read as a drawing, but the question asks for a value.
feedback-unsimplified = This has the right value, but the work is not finished: write it in its simplest form.
feedback-copied-game = That only repeats the game. Write it in its simplest form.
feedback-value-for-options = Read as one value, but the question asks for the values that each player can move to.
feedback-not-an-option = { $who } has no move to { $value }.
feedback-best-option-missing = One of the best options of { $who } is missing.
feedback-unsimplified-options = These are the right options, but write each as a value in its simplest form.
feedback-colours-swapped = The colours look swapped: blue is Left’s and counts plus, red is Right’s and counts minus.
feedback-star-missing = A star is missing: a green edge is a move for either player.
feedback-star-too-many = Check the star: two stars cancel.
feedback-stalks-added = The stalks look added as ordinary numbers; they are nim-summed, in binary with no carrying.
feedback-edges-counted = That is the blue edges counted minus the red; but an edge that stands on the other colour can fall, and counts for less.
feedback-mean-taken = That is the mean of the best options; the value is the simplest number between them.
feedback-next-and-previous-swapped = N and P may be swapped: N means that the next player to move wins, and P the previous one.
feedback-sides-swapped = The sides or the colours may be swapped: a position is greater when Left, who cuts blue, prefers it.
feedback-equal-is-not-confused = Play the difference: the two are equal if the second player wins it, and confused if the first does.
feedback-value-for-weight = That is the position’s value; the question asks for its atomic weight.
feedback-normal-not-childish = That would be right under the normal rules. Here a blue or red edge may be cut only if nothing else falls.
feedback-normal-not-misere = That would be right in normal play. In misère play, a player with no cut wins.
feedback-winners-swapped = That swaps the winners of normal play, but misère play is not so simple: both players change their plans.
feedback-before-the-cut = That is right for the whole position, but the question asks about what is left after the cut.
feedback-fallen-edges-kept = The edges that lose their path to the ground look kept. They fall with the cut.
feedback-option-for-value = That is one of the options. A number is the value only if it lies strictly between them.
feedback-number-for-non-number = Check that a number fits strictly between the options: if none does, the game is not a number.
feedback-not-simplest = That lies between the options, but the value is the simplest number that does.
feedback-other-stop = That is the other stop. The left stop is reached when Left starts, and the right stop when Right does.
feedback-moved-twice = The players take turns until a number is reached, so the opponent replies to the first move.
feedback-midpoint-for-mean = That is midway between the stops, but the mean need not be: cool the options first.
feedback-gap-not-halved = That is the whole gap between the stops. Cooling closes it from both sides.
feedback-half-gap-for-temperature = That is half the gap between the stops, which is enough only if the options are numbers: cool the options first.
feedback-mean-and-temperature-swapped = The mean and the temperature may be swapped: the temperature is the tax at which the stops meet, and the mean is where they meet.
feedback-temperature-of-number = Check whether the game is a number: a number’s temperature is -1 divided by its denominator.
feedback-birthday-off-by-one = Count the days again: 0 is born on day 0, and a game is born the day after its latest option.
feedback-birthday-unsimplified = That is how long the game can last as it is given. The question asks about its canonical form.
feedback-options-swapped = The sides look swapped: Left’s options go before the bar, and Right’s after it.
feedback-position-forgotten = Your drawing meets the target alone, but it is the sum with the given position that must.
feedback-truncated = That is the value of the first few edges, but the stalk goes on for ever.
feedback-infinitesimal-missed = A limit misses what is infinitely small: ask whether the position is exactly that, or a little more or less.
feedback-finite-part-missed = In games, a finite number still counts beside an infinite one.
feedback-no-such-edge = There is no edge { $edge }: the drawing has { $edges }.
feedback-not-their-edge = Edge { $edge } is the other player’s: only { $owner } may cut it.
feedback-cut-loses-to-reply = Cutting edge { $edge } loses: the opponent replies by cutting edge { $reply }.
feedback-cut-loses = Cutting edge { $edge } loses.
feedback-holds-others-up = Edge { $edge } holds others up, so the Childish rules do not allow that cut.
feedback-cut-is-beaten = Another cut is strictly better than cutting edge { $edge }.
feedback-winning-cut-is-beaten = Cutting edge { $edge } wins, but another cut is strictly better.
feedback-some-cut-is-best = Read as “no cut”, which is not right: a best cut need not win.
feedback-read-best-cuts = Read as the cuts { $list }; best: { $hits } of { $count }.
feedback-best-cuts-missing = The question asks for every best cut, and the list is not complete.
feedback-some-cut-wins = Read as “no winning cut”, which is not right.
feedback-read-cuts = Read as the cuts { $list }; winning: { $hits } of { $count }.
feedback-cuts-missing = The question asks for every winning cut, and the list is not complete.
feedback-value-for-drawing = Read as a value, but the question asks for a drawing.
feedback-drawing-value = worth { $value }
feedback-drawing-outcome = with outcome { $letter }
feedback-drawing-edges =
    { $edges ->
        [1] a drawing of 1 edge
       *[other] a drawing of { $edges } edges
    }
feedback-drawing-infinite = an infinite drawing
feedback-sum-misses-target = Read as { $drawing }. Its sum with the given position misses the target.
feedback-misses-target = Read as { $drawing }, which misses the target.
feedback-meets-target = The drawing meets the target, but breaks a condition.
feedback-too-many-edges = Edges: { $edges }, where at most { $most } are allowed.
feedback-too-few-edges = Edges: { $edges }, where the least allowed is { $least }.
feedback-too-few-cycles = Cycles: { $cycles }, where the least allowed is { $least }.
feedback-forbidden-colour = It uses { $colour }, which is not allowed.
feedback-missing-colour = It has to use { $colour }.
feedback-wrong-shape-stalk = It has to be one stalk, with no branch or cycle.
feedback-wrong-shape-tree = It has to be one tree, with one foot and no cycle.
feedback-wrong-shape-connected = It has to stay in one piece when the ground is taken away.
feedback-false-equals = The first false step: { $before } is not equal to { $after }.
feedback-not-dyadic-link = The first false step is { $link }: no position is worth a fraction whose denominator is not a power of two.
feedback-wrong-end = The working ends on { $last }, which is not the position’s value.
feedback-right-end = The working ends on the right value.
feedback-only-the-question = The working ends where the question began: reduce the position to its value.
feedback-unfinished-end = The working stops at { $last }, before the value is in its simplest form.
feedback-no-middle = Show more of the way. Steps in the main chain that differ from the question and from the result: { $found }, where the least allowed is { $least }.
feedback-wrong-step = The first step that does not fit the position is { $step }.
feedback-wrong-total = The first false step is the last one: check how the parts, and any trunk, make the total.
feedback-followed-through = The rest of the method is sound, and was marked with your own numbers.
feedback-no-method = No step shows how that value comes from this position: value its parts, and combine them.
feedback-parts-missing = The steps leave out part of the position: show how each fork, cycle and sum is valued.
feedback-too-few-steps = Show more of the way: the question asks for { $least } steps, and the working has { $found }.
feedback-summary =
    { $steps ->
        [1] ends on { $result }, with 1 step that we can match to the position
       *[other] ends on { $result }, with { $steps } steps that we can match to the position
    }
feedback-read-as = Read as { $reading }, which is not right.

## Why an answer goes to review

doubt-unknown-word = The word { $word } is not one that we know, and it could change the meaning.
doubt-qualified = With { $word }, the answer may not mean what it seems to.
doubt-denial = The answer denies something, and it is not clear what it claims.
doubt-condition = The answer depends on a condition.
doubt-conflict = The answer says several things, and it is not clear which is the claim.
doubt-two-readings = The answer can be read in two ways.
doubt-winning-position = A “winning position” is N in some books and P in others. Say who wins: the first player or the second.
doubt-no-claim = No plain answer to the question was found in the text.
doubt-description = The answer describes something in words, and may mean more than was read.
doubt-rounded = The answer is a decimal, which may be rounded.
doubt-unknown-form = The answer may be written in a way that we cannot read.
doubt-whole-sum = The drawing may include the given position as well as the part to add.
doubt-too-long = The answer is too long to be marked automatically.
doubt-unplaced-steps = Some of the working could not be matched to the parts of the position.
doubt-several-slips = The working has a method, and more than one slip.
doubt-slip-or-method = Branches are added as ordinary numbers, which may be one slip or the wrong method.
doubt-suspect-step = The step { $step } looks false, but it may have been misread.

## Grading a class

grade-absent = Nothing was handed in.
grade-no-variant = No sheet is on record under this id, so a teacher will look at the answers.
grade-shifted-cells = This row has too many cells, so its answers may be in the wrong columns. A teacher will look at it.
grade-unreadable-file = No answers could be read from the file that was handed in. A teacher will look at it.
grade-swallowed-rows = A stray quotation mark has joined this row to others. A teacher will look at it.
grade-unfinished = This attempt was never submitted. A teacher will look at it.
grade-uncertain-student = This attempt and another may or may not be by the same person. A teacher will look at it.
grade-deleted = The course site may have deleted this answer from the download. A teacher will look at it.
grade-uncertain-answer = The download does not show for certain what was answered here. A teacher will look at it.
grade-attachment = This answer has a picture or a file in it. A teacher will look at it.
grade-altered = The course site may have cut this answer short, or lost its formatting. A teacher will look at it.
grade-footer = The last lines may not be part of this answer. A teacher will look at it.
grade-overridden = Marked by the teacher.
spreadsheet-error = A spreadsheet replaced this answer with { $shown }. A teacher will look at it.
spreadsheet-date = A spreadsheet made this answer a date, { $shown }; it was typed as { $typed }.
spreadsheet-date-review = { $story } A teacher will look at it.
spreadsheet-date-wrong = { $story } No such reading is right.
reveal-model = A model answer: { $stated }
reveal-answer = The answer is { $stated }.
gradescope-your-answer = Your answer: { $answer }
gradescope-nothing-found = No answer was found. Hand in a plain text file with one line for each question, such as `{ $id }: ANSWER`.
gradescope-blank = no answer
gradescope-read = read
gradescope-marks-later = Marks appear once they are published.

## The steps of a reduction

step-title-ground-merge = The ground is one vertex
step-title-fusion = Fusion principle
step-title-loop-to-edge = A loop is an edge
step-title-pairs-cancel = Pairs cancel
step-title-branches = Branches nim-add
step-title-nim-sum = Stalks nim-add
step-title-bamboo = Bamboo stalk
step-title-stalk = Stalk rule
step-title-sum-on-ground = Parts add
step-title-sum-of-branches = Branches add
step-title-ordinal-sum = Ordinal sum
step-title-count = One colour
step-title-mountain = Mountain and jungle
step-title-simplest-number = Simplest number
step-title-search = Search
step-title-rules = The rules
step-title-childish-part = Best cuts in one part
step-title-ground-count = Edges on the ground
step-title-misere-nim = Misère Nim
step-title-sprigs = Sprigs
step-title-infinite-stalk = Infinite stalk
step-title-form = Simplest form
step-title-terms = Terms add
step-title-negative = Negative
step-title-birthday = Birthday
step-title-stops = Stops
step-title-temperature = Mean and temperature
step-title-options = Options
step-title-after-cut = After edge { $edge } is cut
step-part-removed = So it can be removed.
step-part-replaced = A stalk of that value takes its place.
step-ground-merge = All the vertices on the ground merge into one, so a path from the ground back to the ground is a cycle.
step-fusion = Edges { $list } lie on green cycles. Their vertices fuse into one, and the { $loops } edges become { $loops } loops.
step-fusion-carries = What stood on them now stands on that vertex.
step-loop-to-edge =
    { $loops ->
        [1] A green loop allows one cut and holds nothing up, just like a single edge.
       *[other] A green loop allows one cut and holds nothing up, so the { $loops } loops become { $loops } single edges.
    }
step-pairs-of-height =
    { $count ->
        [1] one pair of height { $height }
       *[other] { $count } pairs of height { $height }
    }
step-pairs-cancel = Two equal twigs on one vertex cancel, because any cut in one can be copied in the other. Remove { $list }.
step-branches =
    { $sum ->
        [0] Branches that meet at one vertex nim-add: { $terms } = { $sum }, so they can be removed.
       *[other] Branches that meet at one vertex nim-add: { $terms } = { $sum }, so a stalk of { $sum } takes their place.
    }
step-nim-sum = Each stalk is a Nim heap. Write the heights in binary and add each column without carrying: { $terms } = { $sum }.
step-bamboo = A green stalk of { $height } can be cut down to any smaller height, like a Nim heap of { $height }: it is worth { $value }.
step-sum-on-ground = Parts that meet only at the ground add: { $terms } = { $total }.
# $effect says whether the branches are `removed`, `replaced` by a stalk or `kept`.
step-sum-of-branches =
    Branches that meet at one vertex add: { $terms } = { $total }. { $effect ->
        [removed] Only this value matters to the edges below (the colon principle), so the branches can be removed.
        [replaced] Only this value matters to the edges below (the colon principle), so a stalk of that value takes their place.
       *[kept] Only this value matters to the edges below (the colon principle).
    }
step-ordinal-sum =
    { $count ->
        [1] Edge { $list } alone is worth { $base }, and it carries a part worth { $load }.
       *[other] Edges { $list } alone are worth { $base }, and they carry a part worth { $load }.
    } A cut below brings all of that part down, so together they make the ordinal sum { $base } : ({ $load }) = { $value }.
step-count = Only { $owner } can cut in { $part }, and can take its edges one at a time from the top. With what stands on it, it is worth { $value }.
step-mountain = In { $part } and what stands on it, the edges with a blue-and-red path to its foot (the mountain) are worth { $number }. The others (the jungle) are worth { $jungle } once the mountain is flattened. The two add up to { $value }.
step-mountain-searched = Their cycles had to be searched.
step-search-result = With reversible options bypassed, it is worth { $value }.
step-simplest-number = It is worth the simplest number between the best options: { $value }.
step-search = No shortcut applies to { $part } and what stands on it, so its cuts had to be searched. { $options } { $end }
step-long-value = (a value { $length } characters long)
step-part =
    { $count ->
        [1] the loop that is edge { $list }
       *[other] the part made of edges { $list }
    }
step-named-stalk = the stalk `{ $drawing }`
step-unnamed-stalk = the stalk
step-one-colour-stalk = Each edge of { $name } is one free move for { $owner }: it is worth { $value }.
step-stalk = In { $name }, blue counts plus and red minus. Edges count 1 each until the colour first changes; from there each counts half the one before: { $sum }{ $value }.
step-no-best-cuts = The work budget does not stretch to listing the best cuts.
step-option-by-edge = { $value } (edge { $edge })
step-option-above = { $value } (a cut in what stands on it)
step-no-cut = { $who } has no cut.
step-best-cuts = At best, { $who } leaves { $list }.

## The steps for other rule sets, infinite stalks, games in braces and further questions

step-childish-part =
    { $count ->
        [1] Edge { $list } stands alone.
       *[other] Edges { $list } form one part.
    }
step-childish-held =
    { $count ->
        [1] Edge { $list } holds others up, so it cannot be cut yet.
       *[other] Edges { $list } hold others up, so they cannot be cut yet.
    }
step-ground-count = Count the edges that touch the ground: { $blue } blue, { $red } red and { $green } green.
step-ground-count-fewer = { $other } has more of them than { $who }, even if the green ones count for { $who }. So { $who } cuts an edge on the ground whenever possible. Once those are gone, all that stands rests on edges of { $other }, who therefore always has a cut. So { $who } runs out of cuts first, and wins.
step-ground-count-level = The counts are level. Whoever starts cuts one of their own at each turn, runs out of cuts first, and wins.
step-ground-count-empty = There is nothing to cut, so whoever starts wins.
step-misere-nim = A green part with one edge on the ground acts as a Nim heap, whose size is its Grundy number in normal play. Heap sizes: { $heaps }.
step-misere-nim-small = No heap is larger than 1, so the players take one each in turn. The first player wins exactly when their number is even, and it is { $count }.
step-misere-nim-large = A heap is larger than 1, so as in normal play the first player wins unless the nim-sum is 0: { $terms } = { $sum }. The winner plays as usual, but leaves an odd number of heaps of 1 when cutting the last larger heap.
step-sprigs = Each part is a sprig: a blue-red stalk on one green edge. By a theorem of McKay, Milley and Nowakowski, the misère outcome is the normal outcome of the position plus a star. That sum is worth { $value }.
step-misere-search = No theorem settles this position, and misère parts cannot be valued and added. So the lines of play were searched: a player wins if they have no cut, or have a cut after which the opponent loses.
step-infinite-stalk = Read `{ $stalk }` from the ground up, one infinite piece at a time.
step-infinite-omega = An infinite run of one colour gives its owner more free moves than any whole number, so it counts { $unit }: plus for blue and minus for red.
step-infinite-between = This high up, an infinite run of one colour counts { $unit }, which is the simplest size between the unit below it and the next smaller unit.
step-infinite-one-run = So `{ $edges }` gives { $term }.
step-infinite-runs = The runs of `{ $edges }` combine like the edges of `{ $read_as }`, which is worth { $value }, so they give { $term }.
step-infinite-only-carried = Nothing stands above, so the last piece is just `{ $read_as }`.
step-infinite-carried = With that edge in front, `{ $edges }` reads as `{ $read_as }`.
step-infinite-limit = Cut short after one edge, two edges and so on, `{ $read_as }` is worth { $truncations }, … These values close in on { $value }.
step-infinite-top = By the stalk rule, `{ $read_as }` is worth { $value }.
step-infinite-scaled = This high up it counts in units of { $unit }, which gives { $term }.
step-infinite-one-side =
    { $side ->
        [above] From some point on they all lie above { $value }, so the stalk is infinitesimally greater. That counts as one blue edge in front of the next piece.
       *[below] From some point on they all lie below { $value }, so the stalk is infinitesimally less. That counts as one red edge in front of the next piece.
    }
step-infinite-total = The pieces add up: { $terms } = { $value }.
step-infinite-finite-parts = The finite parts are worth { $value } together.
step-infinite-replaced = Only that value matters to the edges below (the colon principle), so the stalk `{ $stalk }` takes their place.
step-infinite-branches = Branches that meet at one vertex add: { $terms } = { $total }. Only this value matters to the edges below (the colon principle), so the stalk `{ $stalk }` takes their place.
step-form-undominated = In `{ $form }`, no option is dominated.
step-form-dominated = In `{ $form }`, each player drops any option that another of theirs matches or beats, which leaves `{ $best }`.
step-form-number = So it is worth { $value }, the simplest number that is not at or below an option of Left’s, and not at or above one of Right’s.
step-form-canonical = No number fits between the options, and its simplest form is { $value }.
step-terms = The terms add: { $terms } = { $total }.
step-negative = A minus sign swaps the players, so the negative of { $value } is { $negative }.
step-birthday = The birthday is the most moves that can be made in a row, by either player, from the canonical form { $value }. That is { $birthday }.
step-birthday-line = One longest line is { $line }.
step-stops = The players move in turn from { $value }, and stop as soon as they reach a number. If Left starts, a best move is to { $left_option }, and the left stop is { $left }. If Right starts, a best move is to { $right_option }, and the right stop is { $right }.
step-stops-number = Play stops as soon as it reaches a number, and { $value } is one already. So it is both stops.
step-temperature-number = The number { $value } is its own mean. A move in a number only costs its maker, so the temperature is negative: -1 divided by the denominator, which is { $temperature }.
step-temperature-tepid = The game { $value } differs from the number { $mean } only by an infinitesimal. So its mean is { $mean }, and its temperature is 0.
step-temperature-hot = The stops of { $value } are { $left } and { $right }, so each player wants to move first. To cool it, charge a tax on every move. As the tax rises the stops draw together, and they meet when it is { $temperature }, which is the temperature. With the later moves taxed too, Left’s best move then leads to { $gain } and Right’s to { $loss }. Paying the tax brings both to { $mean }, which is the mean.
step-options =
    { $who } can move to { $list }. { $count ->
        [1] The best is { $best }.
       *[other] The best are { $best }, and none of these beats another.
    }
step-options-none = { $who } has no move.
step-after-cut = Cutting edge { $edge } leaves `{ $drawing }`.
step-after-cut-value = What is left is worth { $value }, so its outcome is { $letter }: { $meaning }.
step-after-cut-outcome = The outcome of what is left is { $letter }: { $meaning }.

## The start and end of a reduction

trace-truncated = The trace is cut short here; the other steps go the same way.
trace-result = The value is { $value }, so the outcome is { $letter }: { $meaning }.
trace-outcome = The outcome is { $letter }: { $meaning }.
trace-wins-without-cut = { $who } has no cut, and so wins by starting.
trace-misere-cut = The opponent then has a cut to make, and loses whichever it is.
trace-no-winning-cut = There is no winning cut: whatever the first player cuts, the second has a winning reply.
trace-cut-not-found = The work budget ran out before a winning cut was found.
trace-cut-leaving = { $who } wins by cutting edge { $edge }, which leaves `{ $drawing }`.
trace-cut = { $who } wins by cutting edge { $edge }.
trace-cut-changes-part = The cut takes its part from { $before } to { $after }, and the other parts add up to { $others }, so the whole is worth { $leaves }.
trace-cut-leaves-value = What is left is worth { $leaves }.
trace-positive = That is positive, so Left wins whatever Right does.
trace-negative = That is negative, so Right wins whatever Left does.
trace-zero = The opponent must now move from 0, and so loses.
trace-position = Position: { $written }
explain-note = The part that each step works on is highlighted. Edge numbers are those of the drawing above.
explain-title = Hackenbush, step by step
explain-cut-caption = { $who } cuts edge { $edge }
explain-who-wins = Who wins

## Worksheets and keys

sheet-solution = Solution
sheet-name = Name:
sheet-key-title = { $title } (key)
sheet-rules = Players take turns to cut an edge, and whatever loses its path to the ground falls. { $rules } Total: { $total }.
sheet-mixed-rules = A player with no cut loses, unless a puzzle states other rules.
sheet-typing = How to type your answers
sheet-no-cut = none
sheet-model-answer = A model answer:
sheet-winning-cuts = Winning cuts:
sheet-best-cuts = Best cuts:
sheet-answer = Answer:
sheet-undecided-title = Undecided
sheet-undecided = The answers are proved, but the work budget ran out before the whole reduction was found.
figure-too-large = Too large to draw here ({ $edges } edges).
figure-versus-plus = H is this drawing plus { $value }
legend-blue = blue: Left cuts
legend-red = red: Right cuts
legend-green = green: either player cuts
legend-solid = A solid line
legend-dashed = A dashed line
legend-hollow = A hollow line

## A student's page of feedback

page-absent = Nothing was handed in.
page-late = Handed in after the deadline.
page-pending = This total may still rise. Answers to be marked by hand: { $pending }.
page-your-answer = Your answer:
page-your-drawing = Your drawing
page-target = The target
page-model = A model answer
verdict-overridden = Marked by your teacher
verdict-correct = Full marks
verdict-unsimplified = Not simplified
verdict-partial = Partly right
verdict-wrong = Wrong
verdict-blank = Blank
verdict-unreadable = Unreadable
verdict-review = To be marked

## The class report

report-points = Points
report-question = Question
report-title = { $title }: class report
report-handed-in = Students who handed in: { $students }.
report-averages = Out of { $max }: mean { $mean }, median { $median }, lowest { $lowest }, highest { $highest }.
report-absent = Absent, and left out of these figures: { $absent }.
report-pending = Answers that await review, and count nothing so far: { $pending }.
report-band = { $from } to under { $to }
report-students = Students
report-scores = Scores
report-percent = { $percent }%
report-correct = Correct answers
report-success = Success by question
report-no-wrong-answers = No answer was wrong.
report-wrong-answers = Commonest wrong answers

## The alternative text of a picture

picture-empty = Bare ground, with no edges.
picture-summary = A Hackenbush drawing with { $counts }.
picture-infinite = An infinite Hackenbush drawing, written { $drawing }. Three dots show where a path repeats for ever.
picture-highlighted = Highlighted: { $edges }.
picture-cut = Edge { $edge } is cut.
picture-edge-count =
    { $count ->
        [1] 1 { $colour } edge
       *[other] { $count } { $colour } edges
    }
# The colour of $count edges, for languages in which adjectives agree.
picture-blue = blue
picture-red = red
picture-green = green
picture-from-ground = from the ground
picture-from = from { $at }
picture-to-ground = to the ground
picture-to = to { $at }
picture-edge = Edge { $first }, { $colour }, goes { $from } { $to }.
picture-path = Edges { $first } to { $last }, { $colour }, form a path { $from } { $to }.
