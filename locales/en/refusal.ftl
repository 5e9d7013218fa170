# Why a command or an entry changed nothing.

## Moves

refusal-taken = { $cell } is taken by { $mark }.
refusal-off-the-board = { $cell } is off the board, which runs from a1 to { $last }.
refusal-too-late = { $cell } can't be played, as the game is over.
refusal-forbidden =
    { $cell } is forbidden, as it would make { $foul ->
        [overline] an overline
        [double_four] a double four
       *[double_three] a double three
    }.
refusal-no-such-number = { $entry } is off the board: numbers run from { $first } to { $last }.
refusal-no-such-place = { $entry } is off the board: rows run from 1 to { $rows }, columns from 1 to { $columns }.
refusal-no-such-name = { $entry } is off the board: names run from a1 to { $last }.
refusal-not-a-cell = "{ $entry }" is not understood; write a cell like { $example }.
# The reason is one of the sentences above.
refusal-illegal-move-in-list = No move is played, because of move { $number }: { $why }
refusal-list-in-analysis = The analysis board takes one move at a time.
refusal-list-needs-two-people = A list of moves is only for two people at one device; give one move.
refusal-out-of-turn = It is { $player }'s turn.

## The game

refusal-game-over = The game is over.
refusal-game-not-over = The game is not over yet.
refusal-nothing-to-undo = There is no move of yours to take back.
refusal-nothing-to-redo = There is no move to put back.
refusal-no-person-plays = No person is playing.
refusal-computer-plays-on = The computer plays every game to its end.

## Reviews and analysis

refusal-no-move-yet =
    { $marks ->
        [0] No move has been played yet.
        [one] The game began with 1 mark on the board, and no move has been played since.
       *[other] The game began with { $marks } marks on the board, and no move has been played since.
    }
refusal-no-such-move = Give the number of a move, from { $first } to { $last }.
refusal-nothing-to-review = There is no move to review yet.
refusal-no-review-open = No review is open.
refusal-no-such-sideline = The coach has no such line for this move; only a fault has one.
refusal-analysis-is-open = Leave the analysis first.
refusal-line-is-over = This line is over; step back.
refusal-no-analysis-open = The analysis board is not open.
refusal-main-line-already = This is the main line already.
refusal-move-is-the-games = Only a variation can be deleted. To take back the game's own moves, use Undo in the game.
refusal-nothing-to-restore = Nothing has been deleted.
refusal-no-such-move-in-line = This line has no such move.
refusal-no-earlier-move = There is no earlier move.
refusal-no-later-move = There is no later move in this line.

## Puzzles

refusal-not-a-puzzle = This game is not a puzzle.
refusal-no-rematch-in-puzzles = A puzzle has no rematch; ask for the next one.
refusal-puzzle-on-its-way = A puzzle is on its way.
refusal-ends-puzzle-badly = { $cell } ends the game without a win; try again.

## Rooms

refusal-no-offer-to-accept = There is no offer to accept.
refusal-no-offer-to-decline = There is no offer to decline.
refusal-watching = You are watching this game.
refusal-only-on-one-device = That is only for a game on one device.
refusal-coach-is-off = The coach is off in a shared game; review it once it is over.
refusal-coach-waits-for-clock = The coach is off in a game with a clock; review it once it is over.
refusal-rules-changed = The game has changed its rules.
