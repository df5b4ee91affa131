### A class: the teacher's, the pupil's and the board's screens, and the report.

## Every screen

class-status-joining =
    { $count ->
        [0] Waiting for pupils
        [one] { $count } pupil is here
       *[other] { $count } pupils are here
    }
class-status-playing = Round { $number }
class-status-between = Round { $number } is over
class-status-finished = The lesson is over
class-table = Table { $number }
class-table-over = finished
class-computer = Computer
class-offline = No connection. Trying again…
class-erased-title = The class is erased
class-erased = Its names, matches and sums have been deleted.
class-unknown-title = No class here
class-unknown = The teacher has erased this class, or the link is wrong.
class-start-another = Start a class or a tournament

## A pupil

class-first-name = What is your first name?
class-first-name-help = Only your first name is kept.
class-hello = Hello, { $name }!
class-pupil-waiting = Wait here. Your game will start by itself.
class-pupil-late = The others have started. Your teacher will give you a table.
class-pupil-seated = Your table is playing.
class-pupil-played = Wait here for the next round.
class-pupil-resting = You are taking a break. Ask your teacher when you want to play again.
class-pupil-claiming = Show this number to your teacher.
class-pupil-finished = The lesson is over. Thank you for playing!
class-pupil-closed = No new pupils can join just now. Ask your teacher.
class-won =
    { $count ->
        [one] { $names } won at your table.
       *[other] { $names } shared the win at your table.
    }
class-back-to-table = Back to my table
class-join-another = Join another class
class-namesake = { $name } is already here
class-another = I am another { $name }
class-another-help = You will get a number after your name.
class-same = I am { $name }, on a new tablet
class-same-help = Your teacher will let you back in.
class-not-me = I am not { $name }
class-hand-on = Is { $name } done with this tablet?
class-hand-on-help = { $name } will leave the game, and you can type your own name.
class-hand-on-yes = Yes, it is my turn

## The teacher

class-title = Your class
class-start = Start
class-next-round = Next round
class-advice-too-few = A round needs two pupils. They scan the square or type the code.
class-advice-joining = Latecomers can join after you start. Tap a name to change it.
class-advice-playing = Tap a name for what you can do.
class-advice-help = Look in on { $names }.
class-advice-between = The next round mixes the groups.
class-advice-finished = The report stays here until you erase the class.
class-doing-coming = on the way
class-doing-stuck = stuck
class-doing-idle = missed a turn
class-doing-away = away
class-doing-away-covered = away, computer plays
class-doing-computer = computer plays
class-winner = won
class-on-a-break = on a break
class-no-tablet = no tablet
class-late =
    { $count ->
        [one] { $names } has no table in this round, and can play the computer.
       *[other] { $names } have no table in this round.
    }
class-late-seat = Seat now
class-claim = A tablet showing { $number } asks to carry on as { $name }.
class-claim-yes = Allow
class-claim-no = Refuse
class-end-round = End the round
class-end-round-ask = End the round now?
class-end-round-help = Every match stops as it stands, and whoever leads wins. All sums so far are in the report.
class-finish = Finish the lesson
class-finish-ask = Finish the lesson now?
class-reopen = Play on
class-open-board = Open a board for the projector
class-other-device = Teach from another device
class-other-device-help = Whoever scans the next square can run this class and read its report. Keep it off the projector.
class-other-device-yes = Show it
class-erase = Erase everything
class-erase-ask = Erase this class?
class-erase-help = Every name, match and sum is deleted for good. Print or download the report first if you want it.

## The teacher, about one pupil

class-do-stand-in = Let the computer play for { $name }
class-do-stand-in-help = In this match, until they take their seat back.
class-do-rest = Give { $name } a break
class-do-rest-help = New rounds leave them out. In a match, the computer plays until they take their seat back.
class-do-return = Bring { $name } back
class-do-return-help = They will be in the next round.
class-do-remove = Remove { $name }
class-do-remove-help = Their tablet asks for a name again.
class-first-name-of = First name
class-rename = Change the name
class-flat-tablet = A flat tablet? The pupil joins on another with the same name, and you are asked to allow it.

## The teacher's settings

class-set-sums = Add up the dice
class-set-sums-help = Off: pupils see 6 + 4 in place of 10.
class-set-highlight = Highlight tiles that fit
class-set-highlight-help = Off: pupils find the pair themselves.
class-set-hints = Hints
class-set-hints-help = They show the tiles only if both of the above are on.
class-set-reactions = Reactions
class-set-reactions-help = A few fixed, friendly phrases. There is no chat.
class-set-open = Let new pupils join

## The report

class-report = Report of sums
class-back = Back to the class
class-report-private = Only you can open this page. Keep it off the projector.
class-report-empty = Nobody has answered a throw yet.
class-print = Print
class-csv = Download CSV
class-refresh = Update
class-report-totals = Which totals give trouble
class-report-totals-help = For each total of the dice, how many of the pupils' answers had a miss or a wrong try. A total is singled out only after { $least } answers.
class-hardest = Most trouble: { $totals }.
class-out-of = { $count } of { $tried }
class-trouble-with = Trouble with { $total }
class-report-pupils = Each pupil
class-everyone = Everyone
class-figure-pupil = Pupil
class-figure-found = Found
class-figure-found-help = Laid tiles that make the total, perhaps after a wrong try, or helped by highlighting or a hint.
class-figure-missed = Missed
class-figure-missed-help = Passed, or as the thrower tried to, while holding tiles that make it. A pass can be a tactic, to keep good tiles.
class-figure-wrong = Wrong
class-figure-wrong-help = Offered tiles that do not make the total. The same tiles count once in a throw. A slip of the finger counts too.
class-figure-passed = Rightly passed
class-figure-passed-help = Passed when no tiles in the hand made the total.
class-figure-computer = By computer
class-figure-computer-help = The pupil was away or out of time, so the computer answered. A wrong try before that still counts.
class-figure-trouble = Totals to practise
class-figure-trouble-help = Those that the pupil most often missed or got wrong.

## Errors

error-bad_name-first = type a first name, of at most { $most } letters
error-bad_request-no-answer-due = that seat had no throw to answer at a class's table at that moment
error-bad_request-no-mistake = a mistake is tiles of your own that do not make the total, or a pass by a thrower who can make it
error-not_found-class = there is no such class
