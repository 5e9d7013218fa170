# A game against the clock. A time is a list of the lengths below: "4 minutes and 59 seconds".

clock-control = Each player has { $time }.
clock-control-with-increment = Each player has { $time }, and gains { $increment } after each move.
clock-time-left = { $player } has { $time } left.
# These two times are in digits: "4:59".
clock-times-left = Time left: O { $o }, X { $x }.
clock-of-o = Time left for O
clock-of-x = Time left for X
clock-waits = The clocks start once both sides have moved.
clock-not-in-this-game = This game has no clock.

## Choosing one

clock-setting = Clock
clock-none = No clock
clock-choice =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }

## Lengths of time

clock-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
clock-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
clock-seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
clock-milliseconds =
    { $count ->
        [one] 1 millisecond
       *[other] { $count } milliseconds
    }
