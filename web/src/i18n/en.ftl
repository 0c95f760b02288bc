# The words of the web page. Every other catalogue has the same messages, with the same variables.

## On every screen

tabs = Screens
tab-play = Play
tab-draw = Draw
tab-practise = Practise
tab-write = Write
tab-grade = Grade
language = Language
theme = Switch between light and dark
privacy = This page works offline, and sends nothing anywhere.
licences = Licences
cannot-start = This browser cannot run the page. Open it in a recent Chrome, Edge, Firefox or Safari.
close = Close
undo = Undo
clear = Clear
hint = Hint
why = Why?
solution = Solution
previous = Previous
next = Next
working = Working…
stop = Stop
stopped = Stopped.
try-again = Try again
severity-error = Error
severity-warning = Warning
severity-note = Note
place-column = at character { $column }:
place-line = in { $file }, line { $line }:
not-kept = This browser will not keep your work. It will be lost when you close or reload the page.
copy-refused = The browser did not allow copying. Select the text below, and copy it yourself.

## Links

link = Link to this position
link-copy = Copy link
link-copied = Copied.
link-copied-local = Copied. This page is a file on your device, so others must put the part from # after the address of their own copy.
link-damaged = This link is incomplete, or is from a later release. Ask for it again.

## Files

files-choose = Choose a file
files-choose-folder = Choose a folder
files-folder = { $name } ({ $count ->
    [one] 1 file
   *[other] { $count } files
  })
files-remove = Remove { $name }
files-none = There is no file in that. Choose another.
files-one-only = Only one file can go here.
files-too-large = That is more than { $mib } MiB, which is too much for a browser. Use the command line.
files-unreadable = The browser could not read that. If another program has the file open, close it and try again.

## Pictures

colour-blue = Blue
colour-red = Red
colour-green = Green
legend-blue = solid blue: Left
legend-red = dashed red: Right
legend-green = hollow green: either
picker-keys = The arrow keys move between edges, and Enter chooses one.
sketchpad = Sketchpad
tool = Tool
tool-move = Move
tool-erase = Erase
sketch-draw = Drag from the ground or a joint to draw an edge, or tap both its ends. Tap a joint twice for a loop.
sketch-move = Drag a joint. Drop it on another to join them.
sketch-erase = Tap an edge to erase it.
sketch-keys = With a keyboard, the arrow keys move the pen and Enter taps.
cursor-joint = Joint at { $x }, { $y }
cursor-ground = Ground at { $x }
cursor-air = { $x }, { $y }
floating = { $count ->
    [one] One edge has no path to the ground, so it does not count.
   *[other] { $count } edges have no path to the ground, so they do not count.
  }
notation = Notation
notation-guide =
    `b`, `r` and `g` each draw one edge: blue, red or green.
    `brr` is a stalk, from the ground up. `g4` is `gggg`.
    `b (r, r)` has two branches.
    `g loop(b)` has a loop, and `g4 ground` is an arch.
    `br + g2` sets two drawings side by side.
    `b @1 r g @1` names a joint, and comes back to it.
questions-guide =
    A puzzle has a `position`, and may have a `title`, a `prompt`, a `hint` and `rules: childish` or `rules: misere`.
    It may ask `value`, `nim`, `outcome`, `move`, `left-move`, `right-move`, `steps` or `essay`. Write the answer, or `?`.
    `compare` needs a second position, `versus`. `build` asks for a drawing that is worth the `target`.
    Options go in brackets, as in `value(points = 2)` and `build(max-edges = 4)`.

## Play

player-left = Left
player-right = Right
rules = Rules
rules-normal = Normal
rules-childish = Childish
rules-misere = Misère
rules-normal-meaning = A player who cannot cut loses.
rules-childish-meaning = A blue or red edge may be cut only if nothing else falls.
rules-misere-meaning = A player who cannot cut wins.
play-this = Play it
play-picture = The position.
play-turn = { $who ->
    [you] Your turn
    [computer] The computer’s turn
    [left] Left’s turn
   *[right] Right’s turn
  }
play-winner = { $who ->
    [you] You win!
    [computer] The computer wins
    [left] Left wins!
   *[right] Right wins!
  }
play-how = Click an edge to cut it. Whatever loses its path to the ground falls.
play-may-cut = { $player ->
    [left] Left cuts blue or green
   *[right] Right cuts red or green
  }{ $rules ->
    [childish] , but never a blue or red edge that holds others up.
    [misere] , and wins if there is none to cut.
   *[normal] , and loses if there is none to cut.
  }
play-over = { $player ->
    [left] Left
   *[right] Right
  } has no cut to make, and so { $rules ->
    [misere] wins.
   *[normal] loses.
  }
play-refused = That { $colour } edge may not be cut.
play-hint-wins = The highlighted cut wins against any play.
play-hint-loses = No cut wins against perfect play. The highlighted one gives little away.
play-computer-thinks = The computer is choosing its cut.
play-last-cut = { $who ->
    [left] Left
   *[right] Right
  } cut edge { $edge }. Edges still standing: { $standing }.
play-guess = The computer did not solve this position, so its last cut was a guess.
play-restart = Start again
play-positions = Positions to play
play-as = You play
play-with-friend = With a friend
play-first = First to cut
play-edit = Change the drawing
gallery-cottage = Cottage
gallery-stalks = Stalks
gallery-bamboo = Bamboo
gallery-dog = Dog
gallery-flowers = Flowers
gallery-bridge = Bridge
value-show = Show the value
value-outcome = With best play, { $outcome }.
value-too-long = The value is too long to show.
value-undecided = This position is too hard to value at once. “Why?” tries for longer.

## Answering

answer-placeholder = { $type ->
    [cuts] or type edge numbers
    [outcome] or type it
    [comparison] or type it
    [drawing] Type the drawing, such as r5 b...
   *[line] Your answer
  }
answer-no-cut = None
answer-no-such-edge = This drawing has only { $count } edges.
answer-click-one = Click the edge to cut.
answer-click-many = Click each edge in your answer.
answer-typing = How to type answers
outcome-l = Left
outcome-r = Right
outcome-n = First player
outcome-p = Second player

## Practise

practise-about = Each answer is marked at once. Your progress stays on this device.
practise-all = All topics
practise-puzzles = Puzzles
practise-puzzle = Puzzle { $number }{ $solved ->
    [true] , solved
   *[false] {""}
  }
practise-progress = { $solved } of { $total } answered correctly
practise-check = Check
practise-solution = Show the solution
practise-verdict = { $verdict ->
    [correct] ✓ Correct
    [unsimplified] ≈ Right, but not in simplest form
    [partial] ≈ Partly right
    [wrong] ✗ Not yet
    [blank] No answer yet
    [unreadable] ? That could not be read
   *[review] ? A teacher would have to mark this
  }
practise-rephrase = It cannot be marked automatically. Try giving just your result, as “How to type answers” shows.
practise-forget = Erase my progress
practise-forget-confirm = Erase all your practice answers from this device?
endless = Endless puzzles
endless-about = New ones each time, on the topic that you choose.
endless-topic = Topic
endless-size = Size
endless-next = Another puzzle
endless-solved = Solved so far: { $count }
topic-bamboo = Bamboo
topic-green-trees = Green trees
topic-green-graphs = Green graphs
topic-stalks = Blue-red stalks
topic-trees = Blue-red trees
topic-graphs = Blue-red graphs
topic-flowers = Flowers
size-small = Small
size-medium = Medium
size-large = Large

## Hand in

hand-in = Hand in
hand-in-name = Your name or student number, as your teacher asks
hand-in-name-missing = Type your name or number here, then hand in again.
hand-in-owner = This page is for { $student }. If that is not you, ask for your own.
hand-in-count = You have answered { $answered } of { $total } questions.
hand-in-how = This page sends nothing. Save the file and give it to your teacher, or copy the text into your course site.
hand-in-save = Save my answers
hand-in-copy = Copy as text
hand-in-copied = Copied. Now paste it where your teacher asked.
hand-in-saved = What you last saved or copied has all your answers. Remember to hand it in.
hand-in-changed = You have made changes since you last saved or copied. Do it again.
hand-in-text = The text of your answers
hand-in-kept = Your work stays in this browser. On a shared computer, erase it after handing in.
hand-in-erase = Erase my work
hand-in-erase-confirm = Erase all your answers from this browser?

## Write

write-editor = The puzzle file
write-name = File name
write-new = New
write-open = Open
write-save = Save
write-draw = Draw a position
write-fill-in = Fill in each ?
write-format = Tidy
write-print = Print
write-hand-out = Hand out
write-add-puzzle = Add as a new puzzle
write-insert = Insert at the cursor
write-line = Go to line { $line }
write-proved = { $proved } of { $questions } answers proved
write-tips = Write ? for an answer, and the solver can fill it in. Ctrl+Space lists what may come next.
write-guide = How to write a puzzle
write-nothing-filled = Nothing was filled in. Either no answer is ?, or a problem in the list must be corrected first.
write-unsaved = This draft is kept in this browser. Save it to have it as a file.
write-discard-confirm = { $name } has changes that are not saved to a file. Replace it?
with-hints = With hints
roster = Class list
print = Print
print-what = Document
print-sheet = Worksheet
print-key = Key with solutions
print-answers = Answers only
print-rules = With the rules in full
print-save = Save as a web page
hand-out = Hand out
hand-out-where = Students answer
hand-out-on-page = On a web page
hand-out-on-moodle = In Moodle
hand-out-on-canvas = In Canvas
hand-out-who = Who gets what
hand-out-same = The same for all
hand-out-varied = Variants
hand-out-roster-help = A spreadsheet with a row for each student.
hand-out-earlier = Earlier variants (optional)
hand-out-earlier-help = To add students who joined late, give the variants that you saved before.
hand-out-keep = { $count ->
    [one] There is 1 variant.
   *[other] There are { $count } variants.
  } Save them first, and keep them to yourself: they hold the answers, and Grade needs them as its set.
hand-out-save-variants = Save the variants
hand-out-save-page = Save the page
hand-out-save-pages = Save the pages
hand-out-save-quiz = Save the quiz
hand-out-count = How many variants, from { $min } to { $max }
hand-out-spread = How much the variants differ
hand-out-next = Then
hand-out-steps-page =
    { $varied ->
        [true] Unpack the pages, and give each student the one with their name.
       *[false] Give the page to the class.
    }
    Students open it in a browser, answer, and save a file to hand in.
    Drop their files on Grade, with { $varied ->
        [true] the variants as the set.
       *[false] this set.
    }
hand-out-steps-moodle =
    In the course’s question bank, choose Import, and the format Moodle XML.
    { $varied ->
        [true] Make a quiz, and add one random question from each numbered category.
       *[false] Make a quiz, and add the questions from the bank.
    }
    In its Review options, untick everything but The attempt, or students will see right answers.
    Afterwards choose Results, then Responses. Tick Question text, and download the report as an HTML table.
    Drop the report on Grade, with { $varied ->
        [true] the variants as the set.
       *[false] this set.
    }
hand-out-steps-canvas =
    In the course’s Settings, choose Import Course Content, and QTI .zip file.
    Check that the quiz does not let students see their responses, and publish it.
    Afterwards open Quiz Statistics, and download the Student Analysis.
    Drop it on Grade, with { $varied ->
        [true] the variants as the set.
       *[false] this set.
    }
hand-out-caution = Students are shown no answers. But any student can run a solver, this one included.
hand-out-print = Or on paper

## Grade

grade-title = Grade a class
grade-about = The files stay on this device, and nothing about a student is stored.
grade-sample = Try a made-up class
grade-use-draft = Use the set from Write
grade-restart = Start again
grade-discard-confirm = Your decisions are not saved. Discard them?
grade-options = Options
for-example = for example, { $example }
grade-notes = How the files were read
input-set = Puzzle set
input-set-help = Drop a .hb file here, or the variants that you saved.
input-answers = Answers
input-answers-help = Drop your course site’s download here, or the students’ files.
input-roster = Class list (optional)
input-roster-help = It shows who is absent. Some sites need their own gradebook export here.
input-overrides = Earlier decisions (optional)
input-overrides-help = The overrides files that you saved before.
choice-attempt = Which attempt counts
choice-dates = Order of dates
choice-deadline = Deadline
choice-student-column = Column that names the student
choice-encoding = Text encoding
choice-only = Only these questions
choice-map = Columns and their questions
choice-reveal = Show solutions in the feedback
attempt-last = The last
attempt-first = The first
attempt-best = The best
dates-unknown = Work it out
dates-day-first = Day first
dates-month-first = Month first
figure-students = Students
figure-mean = Mean
figure-median = Median
figure-pending = Answers to review
points-out-of = { NUMBER($points, maximumFractionDigits: 2) } / { $max }
view = View
view-review = To review ({ $count })
view-students = Students
view-questions = Questions
view-ledger = Ledger
table-more = Show more ({ $count } left)
column-student = Student
column-points = Points
column-status = Status
column-question = Question
column-verdicts = Verdicts
column-wrong = Commonest wrong answer
column-source = File
column-row = Row
column-fate = What became of it
column-reason = Why
student-status = { $status ->
    [absent] absent
    [unknown] not on the class list
    [review] { $pending } to review
   *[graded] graded
  }
student-late = late
verdict-count = { $count } { $verdict ->
    [correct] correct
    [unsimplified] unsimplified
    [partial] partly right
    [wrong] wrong
    [blank] blank
    [unreadable] unreadable
   *[review] to review
  }
ledger-about = Every row and file that was read is here, with what became of it.
ledger-filter = Only what was not counted
ledger-counts = { $input ->
    [roster] Rows of the class list
    [overrides] Rows of decisions
   *[answers] Rows and files of answers
  }: { $total } read, { $counted } counted, { $earlier } other attempts, { $review } held for review, { $skipped } skipped (headers: { $headers }).
ledger-fate = { $fate ->
    [counted] counted
    [earlier] other attempt
    [review] to check
   *[skipped] skipped
  }
review-none = No answer needs your review.
review-done = You have decided every answer. Save your decisions below.
review-place = Answer { $place } of { $total }
review-no-variant = It is not known which version of this question the student had, so no picture is shown.
review-students = { $count ->
    [one] Written by { $names }
   *[other] Written by { $count } students: { $names }
  }
review-blank = (blank)
review-unreadable = Until you decide, this answer earns no points.
review-reading = The best reading is
review-would-earn = It would earn { $points } of { $max }.
review-comment = Comment for the student (optional)
review-full = Full marks
review-give = Give { $points }
review-zero = No points
review-points = Or, out of { $max }
review-set = Give these
review-decided = You gave { $points } of { $max }.
review-feedback = The student would read:
review-last = Points given to answer { $place }: { $points }.
review-change = Change that
output-title = Save the results
output-format = Marks for
output-marks = Save the marks
output-reports = Save feedback and reports
output-overrides = Save my decisions
output-overrides-unsaved = Decisions not yet saved: { $count }. Save them to grade this class again later.
output-overrides-saved = Decisions saved: { $count }.
output-overrides-earlier = The file does not repeat your earlier decisions, so keep the earlier files too.
output-pending = A student who has an answer to review gets no total, and is left out of a course site’s file.
format-csv = A spreadsheet (CSV)
format-moodle = Moodle
format-canvas = Canvas
format-blackboard = Blackboard
format-brightspace = Brightspace
format-json = A program (JSON)
