### What students read, in English. The syntax is Fluent: https://projectfluent.org
### Text between backticks is notation, and pages set it in a fixed-width font.

## Lists, numbers and the words of the game

list-and = { $others } and { $last }
list-or = or
list-semicolon = ;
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
rules-normal = A player who cannot cut loses.
rules-childish = This is Childish Hackenbush: a blue or red edge may be cut only if no other edge falls. Green edges are cut as usual, and a player who cannot cut loses.
rules-misere = This is misère play: a player who cannot cut wins, so whoever makes the last cut loses.
first-player = The first player
second-player = The second player
outcome-left = Left wins, whoever starts
outcome-right = Right wins, whoever starts
outcome-next = the first player wins
outcome-previous = the second player wins

## Questions as a sheet asks them. Each kind of question has `ask-` and its key.

ask-left-move = Left starts. Which cut wins?
ask-right-move = Right starts. Which cut wins?
ask-value = What is the position worth?
ask-nim = What is the position’s Grundy number (its nim-value)?
ask-outcome = Who wins: Left, Right, the first player or the second?
ask-move = You start. Which cut wins?
ask-compare = Compare G with H: `<`, `=`, `>` or `||`?
ask-weight = What is its atomic weight?
ask-options = What values can each player move to?
ask-birthday = On what day is its canonical form born? (0 is born on day 0.)
ask-left-stop = What is its left stop?
ask-right-stop = What is its right stop?
ask-mean = What is its mean value?
ask-temperature = What is its temperature? (For a number, it is -1 divided by the denominator.)
ask-steps = Find the value of the position, and show your working.
ask-essay = Answer in your own words.
question-green-outcome = Who wins: the first player or the second?
question-game-value = What is this game worth, in its simplest form?
question-game-steps = Simplify this game, and show your working.
question-best-cut = { $who } starts. Which cut is best, whether or not it wins?
question-best-green-cut = You start. Which cut is best, whether or not it wins?
question-about-g = Look at G.
question-after = Cut edge { $edge }, and look at what is left.
demand-every-best-cut = If several are best, list them all. Write `none` if there is no cut.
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
build-connected = It must hold together in one piece, without the help of the ground.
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
typing-outcome = Who wins: `Left`, `Right`, `first player` or `second player`. The letters `L`, `R`, `N` and `P` mean the same.
typing-cuts = Cuts: the number beside the edge; several as `21, 24-26`; `none` if no cut wins.
typing-comparison = Comparisons: `<`, `=` or `>`, or `||` if G is confused with H.
typing-drawing = Drawings, from the ground up: `b`, `r` and `g` are a blue, a red and a green edge; `g9` is nine green edges; `r (g, b7)` is a fork; `g loop(r5)` has a cycle on top; `b6 ground` is an arch; `+` sets drawings side by side.
typing-infinite = Infinite stalks: `...` repeats the last edge, or a path in square brackets, for ever, as in `r5 b...` and `[rrrb]...`; more can stand on top. Write ω as `w`, as in `5w - 7/9 + 3/w`.
typing-working = Steps: join drawings and values with `=`. In a green position, whole numbers are heights of stalks and `xor` is the nim-sum: `g8 (g9, g) = 8 + (9 xor 1) = 16`.
hint-value = Write just the value: a number or a fraction, ups, a nimber, or a form in braces.
hint-options = Write Left’s options, a bar and then Right’s, all in braces.
hint-nim = Write one whole number.
hint-outcome = Say who wins: Left, Right, the first player or the second.
hint-cuts = Write edge numbers with commas between them, or `none` if no cut wins.
hint-comparison = Write one of `<`, `=`, `>` and `||`.
hint-drawing = Write the edges from the ground up as b, r and g, with branches in round brackets.
hint-working = Write each calculation with `=`, and end with the value.

## Feedback on one answer. It never states the right answer.

feedback-long-number = a very long number
preview-reads-as = Reads as: { $claim }.
preview-several = This offers { $claims }. Give one answer.
preview-working = Reads as steps that end on { $result }.
preview-no-result = We find no result in these steps yet.
preview-long-working = These steps are too long to read here, and are kept as you wrote them.
feedback-correct = Correct.
feedback-blank = No answer was given.
feedback-essay = Your teacher will mark this answer.
feedback-too-large = This answer is too large to be marked automatically, so your teacher will look at it.
feedback-too-hard = This answer takes too long to check automatically, so your teacher will look at it.
# $word is a word of the notation. A language may give $hint, the usual hint, in its place.
feedback-did-you-mean = Did you mean { $word }?
# Diagnostics are in English, and $english is the full one. Other languages can give the gist for each $code.
feedback-problem = { $english }
feedback-unreadable = We cannot read this from character { $character }{ $place }: { $problem }. { $hint }
feedback-no-answer = This does not answer the question. { $hint }
feedback-doubt = { $why } Your teacher will look at it.
feedback-taken-as = We took your answer to be { $claim }.
feedback-hedge = You offer { $claims }, and they are not all right. Give one answer.
feedback-only-denial = This says what the answer is not. Say what it is.
feedback-no-draws = Hackenbush has no draws: the game ends when a player cannot cut.
feedback-no-reading-is-right = The answer can be read in several ways, and none of them is right.
feedback-not-dyadic = No finite position has that value: a fraction’s denominator is always a power of two.
feedback-drawing-for-value = This is a drawing, but the question asks for a value.
feedback-unsimplified = This has the right value, but the work is not finished: write it in its simplest form.
feedback-copied-game = That only repeats the game. Write it in its simplest form.
feedback-value-for-options = This is one value, but the question asks for the values that each player can move to.
feedback-not-an-option = { $who } has no move to { $value }.
feedback-best-option-missing = You have left out one of { $who }’s best options.
feedback-unsimplified-options = These are the right options, but write each as a value in its simplest form.
feedback-colours-swapped = The colours look swapped: blue is Left’s and counts plus, red is Right’s and counts minus.
feedback-star-missing = A star is missing: a green edge is a move for either player.
feedback-star-too-many = Check the star: two stars cancel.
feedback-stalks-added = You seem to have added the heights as ordinary numbers. Nim-add them: in binary, without carrying.
feedback-edges-counted = That is the number of blue edges less the number of red ones. But an edge that stands on the other colour can be brought down, so it counts for less.
feedback-mean-taken = That is the mean of the best options; the value is the simplest number between them.
feedback-next-and-previous-swapped = The first player wins (N) if some cut leaves a position that the opponent loses. If no cut does, the second player wins (P).
feedback-sides-swapped = The sides or the colours may be swapped: a position is greater when Left, who cuts blue, prefers it.
feedback-equal-is-not-confused = Play the difference: the two are equal if the second player wins it, and confused if the first does.
feedback-value-for-weight = That is the position’s value; the question asks for its atomic weight.
feedback-normal-not-childish = Your answer would be right under the normal rules. Here a blue or red edge may be cut only if nothing else falls.
feedback-normal-not-misere = Your answer would be right in normal play. In misère play, a player with no cut wins.
feedback-winners-swapped = That swaps the winners of normal play, but misère play is not so simple: both players change their plans.
feedback-before-the-cut = That is right for the whole position, but the question asks about what is left after the cut.
feedback-fallen-edges-kept = You seem to have kept the edges that lose their path to the ground. They fall with the cut.
feedback-option-for-value = That is one of the options. A number is the value only if it lies strictly between them.
feedback-number-for-non-number = This game is not a number: no number fits between its options.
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
feedback-position-forgotten = Your drawing would do on its own, but the question is about its sum with the given position.
feedback-truncated = That is the value of the first few edges, but the stalk goes on for ever.
feedback-infinitesimal-missed = A limit misses what is infinitely small: ask whether the position is exactly that, or a little more or less.
feedback-finite-part-missed = In games, a finite number still counts beside an infinite one.
feedback-no-such-edge = There is no edge { $edge }: the drawing has { $edges }.
feedback-not-their-edge = Only { $owner } may cut edge { $edge }.
feedback-cut-loses-to-reply = If you cut edge { $edge }, your opponent wins by cutting edge { $reply }.
feedback-cut-loses = Cutting edge { $edge } loses.
feedback-holds-others-up = Edge { $edge } holds others up, so the Childish rules do not allow that cut.
feedback-cut-is-beaten = There is a better cut than edge { $edge }.
feedback-winning-cut-is-beaten = Cutting edge { $edge } wins, but there is a better cut.
feedback-some-cut-is-best = You say that there is no best cut, but there is one. A best cut need not win.
feedback-one-cut-right = Edge { $list } is right.
feedback-one-cut-wrong = Edge { $list } is not right.
feedback-read-best-cuts =
    { $hits ->
        [0] None of the cuts that you name ({ $list }) is best.
        [1] Of the cuts that you name ({ $list }), 1 of the { $count } is best.
       *[other] Of the cuts that you name ({ $list }), { $hits } of the { $count } are best.
    }
feedback-best-cuts-missing = The question asks for every best cut, and you have missed at least one.
feedback-some-cut-wins = You say that no cut wins, but there is a winning cut.
feedback-read-cuts =
    { $hits ->
        [0] None of the cuts that you name ({ $list }) wins.
        [1] Of the cuts that you name ({ $list }), 1 of the { $count } wins.
       *[other] Of the cuts that you name ({ $list }), { $hits } of the { $count } win.
    }
feedback-cuts-missing = The question asks for every winning cut, and you have missed at least one.
feedback-value-for-drawing = This is a value, but the question asks for a drawing.
feedback-drawing-value = worth { $value }
feedback-drawing-outcome = in which { $meaning }
feedback-drawing-edges =
    { $edges ->
        [1] a drawing of 1 edge
       *[other] a drawing of { $edges } edges
    }
feedback-drawing-infinite = an infinite drawing
feedback-sum-misses-target = Your answer is { $drawing }. Its sum with the given position is not what was asked for.
feedback-misses-target = Your answer is { $drawing }, which is not what was asked for.
feedback-meets-target = Your drawing meets the target, but not all the conditions.
feedback-too-many-edges =
    { $edges ->
        [1] It has 1 edge, and may have at most { $most }.
       *[other] It has { $edges } edges, and may have at most { $most }.
    }
feedback-too-few-edges =
    { $edges ->
        [1] It has 1 edge, and needs at least { $least }.
       *[other] It has { $edges } edges, and needs at least { $least }.
    }
feedback-too-few-cycles =
    { $cycles ->
        [0] It has no cycle, and needs at least { $least }.
        [1] It has 1 cycle, and needs at least { $least }.
       *[other] It has { $cycles } cycles, and needs at least { $least }.
    }
feedback-forbidden-colour = It uses { $colour }, which is not allowed.
feedback-missing-colour = It has to use { $colour }.
feedback-wrong-shape-stalk = It has to be one stalk, with no branch or cycle.
feedback-wrong-shape-tree = It has to be one tree, with one foot and no cycle.
feedback-wrong-shape-connected = It has to stay in one piece when the ground is taken away.
feedback-false-equals = The first mistake is here: { $before } is not equal to { $after }.
feedback-not-dyadic-link = The first mistake is at { $link }: no position is worth a fraction whose denominator is not a power of two.
feedback-wrong-end = The working ends on { $last }, which is not the position’s value.
feedback-right-end = The working ends on the right value.
feedback-only-the-question = The working ends where the question began: reduce the position to its value.
feedback-unfinished-end = The working stops at { $last }, before the value is in its simplest form.
feedback-no-middle =
    { $least ->
        [1] Show your working: there is no step between the question and the result.
       *[other] Show more working: the question asks for { $least } steps between the position and the result, and you give { $found }.
    }
feedback-wrong-step = The first step that does not fit the position is { $step }.
feedback-wrong-total = The mistake is in the last step: check how the parts, and any trunk, make the total.
feedback-followed-through = The rest of the method is sound, and was marked with your own numbers.
feedback-no-method = No step shows how that value comes from this position: value its parts, and combine them.
feedback-parts-missing = The steps leave out part of the position: show how each fork, cycle and sum is valued.
feedback-too-few-steps = Show more working: the question asks for { $least } steps, and you give { $found }.
feedback-summary =
    { $steps ->
        [1] ends on { $result }, with 1 step that we can match to the position
       *[other] ends on { $result }, with { $steps } steps that we can match to the position
    }
feedback-read-as = Your answer, { $reading }, is not right.

## Why an answer goes to review

doubt-unknown-word = We do not know the word { $word }, and it could change the meaning.
doubt-qualified = With { $word }, the answer may not mean what it seems to.
doubt-denial = The answer denies something, and it is not clear what it claims.
doubt-condition = The answer depends on a condition.
doubt-conflict = The answer says several things, and it is not clear which is the claim.
doubt-two-readings = The answer can be read in two ways.
doubt-winning-position = A “winning position” is N in some books and P in others. Say who wins: the first player or the second.
doubt-no-claim = We could not find a clear answer to the question in the text.
doubt-description = The answer describes something in words, and may mean more than was read.
doubt-rounded = The answer is a decimal, which may be rounded.
doubt-unknown-form = The answer may be written in a way that we cannot read.
doubt-whole-sum = The drawing may include the given position as well as the part to add.
doubt-too-long = The answer is too long to be marked automatically.
doubt-unplaced-steps = We could not tell which part of the position some of the working is about.
doubt-several-slips = The working follows a method, but has more than one mistake.
doubt-slip-or-method = Branches are added as ordinary numbers, which may be one slip or the wrong method.
doubt-suspect-step = The step { $step } looks false, but it may have been misread.

## Grading a class

grade-absent = Nothing was handed in.
grade-no-variant = No sheet is on record under this id, so your teacher will look at the answers.
grade-other-version = It is not certain which version of this question was asked. Your teacher will look at the answer.
grade-shifted-cells = This row has too many cells, so its answers may be in the wrong columns. Your teacher will look at it.
grade-unreadable-file = No answers could be read from the file that was handed in. Your teacher will look at it.
grade-swallowed-rows = A stray quotation mark has joined this row to others. Your teacher will look at it.
grade-unfinished = This attempt was never submitted. Your teacher will look at it.
grade-uncertain-student = This attempt and another may or may not be by the same person. Your teacher will look at it.
grade-deleted = The course site may have deleted this answer from the download. Your teacher will look at it.
grade-uncertain-answer = The download does not show for certain what was answered here. Your teacher will look at it.
grade-attachment = This answer has a picture or a file in it. Your teacher will look at it.
grade-altered = The course site may have cut this answer short, or lost its formatting. Your teacher will look at it.
grade-footer = The last lines may not be part of this answer. Your teacher will look at it.
grade-overridden = Marked by the teacher.
spreadsheet-error = A spreadsheet replaced this answer with { $shown }. Your teacher will look at it.
spreadsheet-date = A spreadsheet made this answer a date, { $shown }; it was typed as { $typed }.
spreadsheet-date-review = { $story } Your teacher will look at it.
spreadsheet-date-wrong = { $story } No such reading is right.
answer-any-cut = any one of edges { $list }
answer-no-cut = “no cut”
answer-outcome = “{ $meaning }” ({ $letter })
reveal-model = A model answer: { $stated }
reveal-answer = The right answer is { $stated }.
gradescope-your-answer = Your answer: { $answer }
gradescope-nothing-found = No answer was found. Hand in a plain text file with one line for each question, such as `{ $id }: ANSWER`.
gradescope-blank = no answer
gradescope-read = read
gradescope-marks-later = Marks appear once they are published.

## The steps of a reduction

step-title-ground-merge = The ground is one vertex
step-title-fusion = Fusion principle
step-title-loop-to-edge = A loop is an edge
step-title-pairs-cancel = Equal stalks cancel
step-title-branches = Nim-add the branches
step-title-nim-sum = Nim-add the stalks
step-title-bamboo = Bamboo stalk
step-title-stalk = Stalk rule
step-title-sum-on-ground = Add the parts
step-title-sum-of-branches = Add the branches
step-title-ordinal-sum = Ordinal sum
step-title-count = Cycles of one colour
step-title-mountain = Mountain and jungle
step-title-simplest-number = The simplicity rule
step-title-search = Value from the options
step-title-rules = The rules
step-title-ground-count = Edges on the ground
step-title-misere-nim = Misère Nim
step-title-sprigs = Sprigs
step-title-infinite-stalk = Infinite stalk
step-title-form = Simplest form
step-title-terms = Add the terms
step-title-negative = Negative
step-title-birthday = Birthday
step-title-stops = Stops
step-title-temperature = Mean and temperature
step-title-options = Options
step-title-after-cut = Cut edge { $edge }
step-title-childish-stalks = Stalks, from the ground up
step-title-misere-search = Follow the play
step-title-mirror = Opposites cancel
step-title-mountain-value = Who is ahead on the mountain
step-title-weight = Atomic weight
step-title-flowers = Count the flowers
step-title-two-ahead = The two-ahead rule
step-title-remote-star = The remote star
step-title-too-close = Nobody is two ahead
step-title-cuts = What each cut leaves
step-title-best-cuts = The best cut
step-title-winning-cut = Find the winning cut
step-title-difference = Play the difference
step-title-comparison = Compare
step-title-needed = What is needed
step-title-goal = What the target means
step-title-plan = Find a drawing
step-title-model = A drawing that meets the conditions
step-title-result = Result
step-label-whole = whole position
step-label-after-cut = without edge { $edge }
step-label-normal-play = as in normal play
step-label-model = check
step-edges =
    { $count ->
        [1] edge { $list }
       *[other] edges { $list }
    }
step-item = { $edges }: { $text }
step-ground-merge = The ground counts as a single vertex, so a path from the ground back to the ground is a cycle.
step-fusion-principle = The vertices of a green cycle can be merged into one without changing the value.
step-fusion = Edges { $list } lie on cycles, so they become { $loops } loops.
step-fusion-carries = What stood on them now stands beside the loops.
step-loop-to-edge = A green loop is worth a single edge: it can be cut once, and holds nothing up.
step-loops-leave =
    { $left ->
        [0] { $loops } loops leave nothing
       *[other] { $loops } loops leave one edge
    }
step-loops-cancel = Loops on one vertex cancel in pairs, so { $list }.
step-pairs-principle = Two equal stalks on one vertex cancel, because a cut in one can be copied in the other.
step-pairs-of-height =
    { $count ->
        [1] one pair of height { $height }
       *[other] { $count } pairs of height { $height }
    }
step-pairs-cancel = Remove { $list }.
step-branches = Branches that meet at a fork can be replaced by one stalk, whose height is the nim-sum of theirs (the colon principle). That stalk lengthens the one below it. Start at the top:
step-fork-on-trunk = { $sum }, and with its trunk that makes { $trunk } + { $total } = { $height }
step-branches-again =
    { $count ->
        [1] Do the same at the next fork:
       *[other] Do the same at the next forks:
    }
step-nim-sum = Each stalk is a Nim heap, and one of height n is worth *n. To add them, write the heights in binary, and add each column without carrying: { $terms } = { $sum }.
step-bamboo = A green stalk of height { $height } can be cut down to any smaller height, like a Nim heap, so it is worth { $value }.
step-bamboo-left = That leaves one stalk, of height { $height }, which is worth { $value }.
step-green-top = Green edges on top of a blue-red stalk simply add their own value.
step-one-colour-stalks = In a stalk of one colour, each edge is a spare move for its owner. Blue counts plus, and red minus:
step-stalks = Blue counts plus, and red minus. From the foot of a stalk, each edge counts 1 until the colour first changes. From then on, each counts half as much as the one below:
step-stalks-again = Use the stalk rule again:
step-long-stalk = the stalk of { $count } edges
step-sum-of-branches = Branches that meet at a fork add. Only their sum matters to the edges below (the colon principle), so anything with that value can take their place:
step-sum-of-branches-again =
    { $count ->
        [1] Add the branches at the next fork:
       *[other] Add the branches at the next forks:
    }
step-fork-removed = { $sum }, so these branches can go
step-fork-replaced = { $sum }, which is the stalk `{ $stalk }`
step-count = If only one player can cut a cycle and what stands on it, each of those edges is a spare move:
step-count-item = { $edges }, for { $owner }: { $value }
step-count-replaced = A stalk of the same value can take their place.
step-try-cuts = Try each cut, and value what it leaves:
step-try-cuts-of-part = Take one part on its own ({ $edges }). Try each cut, and value what it leaves:
step-try-cuts-to-win = The opponent moves next, so a cut wins if it leaves 0, or a value that favours the player who made it:
step-cut-leaves = { $who } cuts edge { $list }, leaving { $leaves }
step-no-cut = { $who } has no cut
step-other-cuts-worse = { $who } does worse with any other cut
step-keep-best = Keep the best options: the greatest for Left, and the least for Right.
step-ordinal-sum = Look at the part with { $edges }. Its trunk alone is worth { $base }, and what stands on it is worth { $load }. A cut in the trunk brings all of that down, so they make an ordinal sum: { $sum }.
step-mountain-and-jungle = Look at the part with { $edges }. Its mountain, which is the edges with a blue-and-red path to its foot, is worth { $number }. The other edges, stood on the ground, are worth { $jungle }. The two add: { $sum } = { $value }.
step-searched = The part with { $edges } has too many lines of play to follow by hand. A computer search shows that it is worth { $value }.
step-alike =
    { $count ->
        [1] Another part has the same shape and value: { $list }.
       *[other] Other parts have the same shape and value: { $list }.
    }
step-part-removed = So this part can go.
step-part-replaced = The stalk `{ $stalk }` has that value too, and can take its place.
step-sum-of-stars = Stars nim-add, so equal stars cancel.
step-sum-of-games = To find such a sum, let each player move in one term at a time, and simplify.
step-mirror = Two parts that are alike but for blue and red being swapped add up to 0, because the second player copies each cut in the other part. So these can go:
step-mirror-pair = { $first } and { $second }
step-mountain = The edges that have a blue-and-red path to the ground make the mountain ({ $edges }). The rest is the jungle, which stands on green edges and is worth only an infinitesimal. So value the mountain first.
step-mountain-decides = The mountain is worth { $number }, and no jungle can make up for that: { $meaning }.
step-mountain-level = The mountain is worth 0, so the jungle decides. Flatten the mountain, and stand the jungle on the ground.
step-flowers = A flower is a green stem with blue or red petals. Whatever its size, a blue flower has atomic weight 1 and a red one -1. Here Left has { $blue }, and Right has { $red }:
step-mixed-flowers = (A flower with both colours belongs to the player who would win its top alone.)
step-weight-of-ups = The atomic weight counts ups, less downs. Stars weigh nothing.
step-weight-calculus = To weigh a game from its options, take 2 from the weights of Left’s, and add 2 to the weights of Right’s. If whole numbers fit between the results, compare the game with a remote star to choose one.
step-weight-blue-flower = a blue flower, of weight { $weight }
step-weight-red-flower = a red flower, of weight { $weight }
step-weight-green = all green and worth { $value }, so of weight 0
step-weight-ups = the value { $value } has weight { $weight }
step-weight-options =
    the best weights are { $weights }, which give { $shifted }; { $star ->
        [L] the game is greater than a remote star, so take the greatest that fits, { $weight }
        [R] the game is less than a remote star, so take the least that fits, { $weight }
        [none] that is the weight { $weight }
       *[other] the game is confused with a remote star, so the weight is { $weight }
    }
step-weights-add = Atomic weights add: { $terms } = { $total }.
step-two-ahead = { $who } is at least two ahead in atomic weight, and a player who is two ahead wins whoever starts.
step-remote-star = The green parts are worth { $star }. No cuts in the stems of the flowers can match that, so it is a remote star.
step-remote-star-ahead = Beside a remote star, one flower ahead is enough: { $who } wins whoever starts.
step-remote-star-level = Beside a remote star, with the flowers level, whoever starts wins.
step-one-ahead = { $who } is one ahead in atomic weight, which is enough to win by starting. To see what happens when { $other } starts, we have to try the cuts.
step-nobody-ahead = Neither player is a whole step ahead in atomic weight, so we have to try the cuts.
step-leading-bit =
    { $sum ->
        [1] To win, make the nim-sum 0. It is now 1, so take 1 from a part whose value is odd.
       *[other] To win, make the nim-sum 0. It is now { $sum }, or { $binary } in binary, and its leading bit stands for { $bit }. Change a part that has that bit.
    }
step-part-to-change =
    { $sum ->
        [1] The part with { $edges } is worth { $value }, and must become { $goal }.
       *[other] The part with { $edges } has it, being worth { $value }, or { $binary } in binary. It must become { $value } ⊕ { $sum } = { $goal }.
    }
step-leave-zero = To win, leave a position worth 0.
step-trunk = Its trunk ({ $edges }) counts { $height }, so what stands on that must be worth { $goal } - { $height } = { $rest }.
step-fork = The branches there are worth { $sum } now, so the change is { $sum } ⊕ { $goal } = { $change }.
step-cycle-loads = Fusion puts whatever stands on the cycle beside its loops, like the branches of a fork. Together they are worth { $sum } and must be worth { $goal }, so the change is { $sum } ⊕ { $goal } = { $change }.
step-branch-to-change = Choose a branch that has the leading bit of { $change }. The one with { $edges } must go from { $value } to { $value } ⊕ { $change } = { $to }.
step-keep =
    { $kept ->
        [0] So all of it must go: cut its lowest edge, which is edge { $edge }.
        [1] So keep one edge of it, and cut edge { $edge }.
       *[other] So keep { $kept } edges of it, and cut edge { $edge }.
    }
step-cut-in-cycle = The cut has to be in the cycle. Fusion gives values but not cuts, so try each of its edges in the real drawing. Cutting edge { $edge } leaves it worth { $goal }.
step-and-so-on = Going on upwards in the same way leads to edge { $edge }.
step-sum-on-ground = Parts that meet only at the ground add: { $terms } = { $total }.

## The steps for other rule sets, infinite stalks, games in braces and further questions

step-childish-stalks = Only the top edge of a stalk can be cut. So its owner has one option, the stalk below it, and the other player has none. The value is the simplest number that fits:
step-childish-held =
    { $count ->
        [1] Edge { $list } holds others up, so it cannot be cut yet.
       *[other] Edges { $list } hold others up, so they cannot be cut yet.
    }
step-ground-count =
    { $green ->
        [0] Count the edges that touch the ground: { $blue } blue and { $red } red.
       *[other] Count the edges that touch the ground: { $blue } blue, { $red } red and { $green } green.
    }
step-ground-count-fewer =
    { $green ->
        [0] { $who } has fewer,
       *[other] { $who } has fewer, even with the green ones,
    } and cuts one at each turn. Once they are gone, all that stands rests on edges of { $other }, who therefore always has a cut. So { $who } runs out of cuts first, and wins.
step-ground-count-level = The counts are level. Whoever starts cuts one of their own on the ground at each turn, runs out of cuts first, and wins.
step-ground-count-empty = There is nothing to cut, so whoever starts wins.
step-misere-nim = A green part with one edge on the ground plays like a Nim heap, whose size is its Grundy number in normal play. Here that gives { $heaps }.
step-misere-nim-single = The first player wins by leaving a heap of 1, which the opponent must take.
step-misere-nim-small = No heap is larger than 1, so the players take one each in turn. The first player wins exactly when the number of heaps is even, and here it is { $count }.
step-misere-nim-large = While some heap is larger than 1, the first player wins unless the nim-sum is 0, as in normal play: { $terms } = { $sum }. The winner leaves a nim-sum of 0 each time, until only one large heap is left, and then cuts it so as to leave an odd number of heaps of 1.
step-sprigs = Each part is a sprig: a blue-red stalk on one green edge. By a theorem of McKay, Milley and Nowakowski, the misère outcome is the normal outcome of the position plus a star. That sum is worth { $value }.
step-misere-search = Misère parts cannot be valued and added, and no theorem settles this position. So follow the play: a player wins if they have no cut, or have a cut after which the opponent loses.
step-infinite-stalk = Read `{ $stalk }` from the ground up, one infinite piece at a time.
step-infinite-omega = An infinite run of one colour gives its owner more free moves than any whole number, so it counts { $unit }: plus for blue and minus for red.
step-infinite-between = This high up, an infinite run of one colour counts { $unit }, which is the simplest size between the unit below it and the next smaller unit.
step-infinite-one-run = So `{ $edges }` gives { $term }.
step-infinite-runs = The runs of `{ $edges }` combine like the edges of `{ $read_as }`, which is worth { $value }, so they give { $term }.
step-infinite-only-carried = Nothing stands above, so the last piece is just `{ $read_as }`.
step-infinite-carried = With that imagined edge below it, `{ $edges }` becomes `{ $read_as }`.
step-infinite-limit = Cut short after one edge, two edges and so on, `{ $read_as }` is worth { $truncations }, … These values close in on { $value }.
step-infinite-top = By the stalk rule, `{ $read_as }` is worth { $value }.
step-infinite-scaled = But an edge that stands this high counts only { $unit } times as much, so the piece adds { $term }.
step-infinite-one-side =
    { $side ->
        [above] From some point on they all lie above { $value }, so the piece is worth a little more. To account for that, imagine one blue edge below the next piece.
       *[below] From some point on they all lie below { $value }, so the piece is worth a little less. To account for that, imagine one red edge below the next piece.
    }
step-infinite-together = Together the pieces make { $value }.
step-infinite-total = The pieces add up: { $terms } = { $value }.
step-infinite-finite-parts = The finite parts are worth { $value } together.
step-infinite-replaced = Only that value matters to the edges below (the colon principle), so the stalk `{ $stalk }` takes their place.
step-infinite-branches = Branches that meet at one vertex add: { $terms } = { $total }. Only this value matters to the edges below (the colon principle), so the stalk `{ $stalk }` takes their place.
step-form-dominated = In { $written }, each player drops any option that another of theirs matches or beats. That leaves { $best }.
step-form-no-moves = Neither player can move, so { $form } = 0.
step-form-one-sided = Only one player can move, so the value is the whole number nearest to 0 that is better for that player than their option: { $form } = { $value }.
step-form-integer = The value is the simplest number strictly between the options. That is a whole number if one fits, as near to 0 as it can be: { $form } = { $value }.
step-form-fraction = The value is the simplest number strictly between the options. No whole number fits, so try halves, then quarters, and so on: { $form } = { $value }.
step-form-number-among-games = A number fits if it is greater than or confused with each option of Left’s, and less than or confused with each of Right’s. The value is the simplest that fits: { $form } = { $value }.
step-reversible =
    The move by { $who } to { $option } is reversible: { $other } can answer with { $reply }, which is at least as good for { $other } as the game was. { $count ->
        [0] From there { $who } has no move, so the option goes.
       *[other] So the option is replaced by the moves of { $who } from there: { $list }.
    }
step-form-reversed = Simplified in this way, { $form } = { $value }.
step-form-canonical = No number fits between the options and none of them is reversible, so { $form } is the simplest form.
step-form-named = No number fits between the options, and this game has a name of its own: { $form } = { $value }.
step-terms = The terms add: { $terms } = { $total }.
step-negative = A minus sign swaps the players, so the negative of { $value } is { $negative }.

## The steps for further questions

step-birthday = The birthday is the greatest number of moves that can be made from the canonical form { $value }, whoever makes them.
step-birthday-line = One longest line of play is { $line }.
step-birthday-result = So it is born on day { $birthday }.
step-stops = The players take turns, each making their best move, and stop as soon as they reach a number:
step-stop =
    { $side ->
        [left] if Left starts, { $line }, so the left stop is { $stop }
       *[right] if Right starts, { $line }, so the right stop is { $stop }
    }
step-stops-number = Play stops as soon as it reaches a number, and { $value } is one already. So both stops are { $value }.
step-temperature-number = The number { $value } is its own mean. Moving in a number only costs the player who does it, so the temperature is negative: it is -1 divided by the denominator, which gives { $temperature }.
step-temperature-tepid = The game { $value } differs from the number { $mean } only by an infinitesimal. So its mean is { $mean }, and its temperature is 0.
step-temperature-hot = The stops of { $value } are { $left } and { $right }, so each player wants to move first. To cool the game, charge a tax on every move, and raise it until the stops meet.
step-cool-options = The tax falls on later moves too, so look at the hot options first:
step-hot-option =
    { $who } can move to { $value }, of mean { $mean } and temperature { $temperature }; { $state ->
        [hotter] that is hotter than the game, so it is answered at once, and the two taxes cancel
       *[cooled] by the time the stops meet, it has cooled to its mean
    }
step-cooled-options = With a tax of { $temperature } on the later moves, Left’s best move leads to { $gain } and Right’s to { $loss }.
step-temperature-meet = With a tax of t on the first move, Left gets { $gain } - t and Right holds it to { $loss } + t. These meet when t is ({ $gap })/2, so the temperature is { $temperature }. They meet at ({ $sum })/2, so the mean is { $mean }.
step-options =
    { $count ->
        [0] { $who } has no move
       *[other] { $who } can move to { $list }
    }
step-best-options = Left’s options go before the bar, and Right’s after it. The best of them make { $form }.
step-best-cuts =
    { $side ->
        [left] Left wants the greatest value.
        [right] Right wants the least value.
       *[either] No nimber is better than another.
    } { $count ->
        [1] So the best cut is edge { $list }.
       *[other] So the best cuts are edges { $list }.
    }
step-no-best-cut = { $who } has no cut, and so no best cut.
step-confused-options = Options that are confused with each other all count as best, because none beats another.
step-after-cut =
    { $count ->
        [0] Cut edge { $edge }. Nothing else falls.
        [1] Cut edge { $edge }. Edge { $list } loses its path to the ground, and falls too.
       *[other] Cut edge { $edge }. Edges { $list } lose their path to the ground, and fall too.
    }
step-after-cut-leaves = That leaves `{ $drawing }`.
step-difference = To compare G with H, play G - H. To draw it, swap blue and red in H, and stand that beside G:
step-compare-values = G is worth { $g }, and H is worth { $h }.
step-compare-difference = Their difference is { $g } - { $h } = { $value }.
step-compare-sign =
    { $letter ->
        [L] So G - H is positive, and G > H.
        [R] So G - H is negative, and G < H.
        [P] So the second player wins G - H, and G = H.
       *[N] So the first player wins G - H, and G is confused with H: G || H.
    }
step-needed = The given position is worth { $beside }. Values add, so your drawing must be worth { $difference }.
step-needed-sign =
    { $letter ->
        [L] Left wins whoever starts exactly when the value is positive. So give Left a lead: spare blue moves, or two more flowers than Right.
        [R] Right wins whoever starts exactly when the value is negative. So give Right a lead: spare red moves, or two more flowers than Left.
        [P] The second player wins exactly when the value is 0.
       *[N] The first player wins exactly when the value is confused with 0. So give neither player a lead, and leave a move that both want, such as a green edge.
    }
step-needed-misere = Misère positions have no values to add. So try the smallest drawings first, and work out who wins each time.
step-plan-zero = Any drawing cancels the same drawing with blue and red swapped.
step-plan-integer = For a whole number, give one player that many spare moves: blue edges for plus, and red for minus.
step-plan-nimber = The simplest drawing of a nimber is one green stalk. Any green drawing that reduces to that stalk will do too.
step-plan-ups = The stalk `gb` is worth an up and a star, and `gr` a down and a star. Take one for each up or down. If their stars do not add up to the star that is wanted, add a green stalk that makes up the difference.
step-plan-switch = Under these rules, a cycle made of a blue path and a red path, each of at least two edges, is a switch. Each player’s option is the length of their own path, less 2, in their own favour.
step-plan-infinite = Draw { $value } one term at a time, from the largest down. An infinite run of one colour gives an infinite number at the foot of a stalk, and an infinitesimal one above the other colour.
step-plan-stalk = Grow a stalk from the ground. Use one colour until you reach or pass the number. From then on each edge counts half as much as the one below, so add red when you are too high, and blue when you are too low:
step-plan-for-ever = This never reaches { $value }, but the colours fall into a pattern that repeats for ever.
step-plan-green-top = A green stalk of height { $green } on top adds { $star }.
step-plan-result = So `{ $drawing }` is worth { $value }.
step-model-varies = To meet the question’s conditions, change the drawing but not its value. You can add parts that cancel, split a stalk into parts with the same sum, or replace its top by branches or cycles that are worth the same.
step-model = One answer is `{ $drawing }`. Check it as follows.

## The start and end of a solution

trace-truncated = The other steps go the same way, and are left out.
trace-long-values = The values from here on are too long to be worth writing.
trace-value = The value is { $value }.
trace-grundy-number = The value is { $value }, so the Grundy number is { $number }.
trace-stops = With best play, the first number reached is { $left } if Left starts, and { $right } if Right does.
trace-number-decides = Stars and ups are smaller than any positive number, so the number decides.
trace-up-star = One up or down is too little to outweigh a single star.
trace-ups-decide = Ups favour Left and downs favour Right, and no star here outweighs them.
trace-sign =
    { $letter ->
        [L] It is positive, so the outcome is L: { $meaning }.
        [R] It is negative, so the outcome is R: { $meaning }.
        [P] So the outcome is P: { $meaning }.
       *[N] It is confused with 0, so the outcome is N: { $meaning }.
    }
trace-sign-nimber = A nimber other than 0 always has a move to 0, so the outcome is N: { $meaning }.
trace-outcome = The outcome is { $letter }: { $meaning }.
trace-wins-without-cut = { $who } has no cut, and so wins by starting.
trace-no-winning-cut = { $who } has no winning cut: whatever is cut first, the opponent has a winning reply.
trace-no-winning-green-cut = No cut wins. Any cut changes the value of one part, so the nim-sum is no longer 0, and the opponent can make it 0 again.
trace-cut-not-found = { $who } wins by starting, but the work budget ran out before a winning cut was found.
trace-option = { $who } wins by starting, with the move to { $option }.
trace-cut-leaving =
    { $rank ->
        [best] { $who } does best to cut edge { $edge }, which leaves `{ $drawing }`.
       *[any] { $who } wins by cutting edge { $edge }, which leaves `{ $drawing }`.
    }
trace-cut =
    { $rank ->
        [best] { $who } does best to cut edge { $edge }.
       *[any] { $who } wins by cutting edge { $edge }.
    }
trace-cut-changes-part = That part goes from { $before } to { $after }. The rest is worth { $others }, so the value becomes { $sum }.
trace-cut-mountain = The edges with a blue-and-red path to the ground are then worth { $number }, which outweighs all the rest. So { $who } wins.
trace-cut-weight = The atomic weight is then { $weight }, so { $who } wins by the two-ahead rule.
trace-misere-odd-heaps = Only heaps of 1 are left, and their number is odd ({ $count }), so the opponent must take the last.
trace-misere-zero-heaps = Large heaps are left, and { $terms } = 0, so the opponent loses.
trace-loses-by-starting =
    { $count ->
        [0] { $who } loses by moving first, having no cut to make.
       *[other] { $who } loses by moving first, because each cut has a winning reply:
    }
trace-replies =
    { $count ->
        [0] The opponent then has no cut.
       *[other] Each cut that the opponent can then make has a winning reply:
    }
trace-loses-by-search = { $who } loses by moving first: a computer search finds a winning reply to each cut.
trace-replies-searched = A computer search finds a winning reply to each cut that the opponent can then make.
trace-replies-go-on = Each position that is left can be settled in the same way.
trace-misere-fewer-feet = The opponent then has more edges on the ground, and loses.
trace-reply = edge { $list } is answered by edge { $edge }
trace-reply-leaving = edge { $list } is answered by edge { $edge }, leaving { $leaves }
trace-reply-none = edge { $list } leaves the other player with no cut, and that player wins
trace-all-cuts =
    { $count ->
        [1] No other cut wins.
       *[other] The winning cuts are edges { $list }.
    }
trace-cut-leaves-value = What is left is worth { $leaves }.
trace-positive = That is positive, so Left wins whatever Right does.
trace-negative = That is negative, so Right wins whatever Left does.
trace-zero = The opponent must now move from 0, and so loses.
trace-position = Position: { $written }
trace-target = Target: { $written }
explain-note = The part that each step works on is highlighted. Edge numbers are those of the drawing above.
explain-title = Hackenbush, step by step
explain-cut-caption = { $who } cuts edge { $edge }
explain-who-wins = Who wins

## Worksheets and keys

sheet-solution = Solution
sheet-name = Name:
sheet-key-title = { $title } (key)
sheet-rules = Players take turns to cut an edge, and whatever loses its path to the ground falls. { $rules } Total: { $total }.
sheet-answers-title = { $title } (answers)
sheet-total = Total: { $total }.
sheet-hint = Hint:
sheet-student = Student
sheet-puzzle = Puzzle
sheet-answer-column = Answer
sheet-common-answers = The same on every sheet
rules-full-title = How to play
rules-full-drawing = Hackenbush is played on a drawing made of edges, which stands on the ground.
rules-full-green = Two players take turns, and each turn is to cut any one edge.
rules-full-blue-red = Two players, Left and Right, take turns to cut one edge. Left may cut only blue edges, and Right only red ones.
rules-full-three-colours = Two players, Left and Right, take turns to cut one edge. Left may cut blue edges, Right may cut red ones, and either may cut green ones.
rules-full-falling = The cut edge is removed, and so is every edge that no longer has a path to the ground. Nobody may pass, and there are no draws.
rules-full-example = That is one way for a game to go, and not always the best. { $winner } has won it.
rules-full-two-outcomes = When a puzzle asks who wins, both players are taken to play as well as they can. Then either the first player wins, or the second does. A winning cut is a first cut after which you can win, whatever your opponent does.
rules-full-four-outcomes = When a puzzle asks who wins, both players are taken to play as well as they can. There are then four possible answers: Left wins whoever starts, Right wins whoever starts, the first player wins, or the second does. A winning cut is a first cut after which you can win, whatever your opponent does.
sheet-mixed-rules = A player who cannot cut loses, unless a puzzle states other rules.
sheet-typing = How to type your answers
sheet-no-cut = none
sheet-model-answer = A model answer:
sheet-answer = Answer:
sheet-undecided-title = No worked solution
sheet-undecided = The answers are proved, but a full solution would take too long to compute.
figure-too-large = Too large to draw here ({ $edges } edges).
figure-versus-plus = H is this drawing plus { $value }
legend-blue = blue: Left may cut
legend-red = red: Right may cut
legend-green = green: either player may cut
legend-solid = A solid line
legend-dashed = A dashed line
legend-hollow = A hollow line

## A student's page of feedback

page-absent = Nothing was handed in.
page-late = Handed in after the deadline.
page-pending = This total may still rise. Answers to be marked by hand: { $pending }.
page-your-answer = Your answer:
page-your-drawing = Your drawing
page-target-of-sum = Target for the sum
page-target = The target
page-model = A model answer
verdict-overridden = Marked by your teacher
verdict-correct = Full marks
verdict-unsimplified = Not simplified
verdict-partial = Partly right
verdict-wrong = No marks
verdict-blank = Not answered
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

## A quiz on a course site. The marker must be able to read each choice.

quiz-legend = { $line } is { $meaning }.
quiz-labels = Answer every part in the box. Start each answer on a new line with its label, such as `{ $label }`.
quiz-typed = Type your answer as plain text, in words or in the notation.
quiz-less-than = Write “less than” in words, because this site can lose the sign.
quiz-greater = G is greater than H
quiz-less = G is less than H
quiz-equal = G is equal to H
quiz-confused = G is confused with H
