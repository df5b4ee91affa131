/** The shapes that the server sends (see docs/http.md), and those that a game's module provides. */

/**
 * @typedef {Record<string, any>} Options
 *
 * @typedef {object} Seat
 * @property {"human" | "bot"} kind
 * @property {string | null} level
 * @property {string} name
 * @property {boolean} taken
 * @property {boolean} connected
 * @property {string | null} stand_in
 * @property {boolean} kept
 * @property {boolean} left
 * @property {boolean} host
 * @property {number} devices
 * @property {string | null} [face]
 * @property {boolean} [resigned]
 * @property {boolean} [rated] Whether its player's rating is at stake.
 * @property {boolean} [custom] Whether its `level` is the name of a custom bot.
 * @property {"crashed" | "slow" | "illegal" | "missing" | null} [fault] Why a stand-in took over from its custom bot.
 *
 * @typedef {import("./lib/words.js").Message} Message One about a player has `values.seat`.
 * @typedef {{seat: number, move: string, outcome: string | number[] | null, words?: Message, remarks?: Message[]}} GameEvent
 *   `words` and `remarks` (what followed, such as a score), and a hand's `headline` and `explanation`, come unless the view has `client_narrates`. Without `sends_move_words`, only `words` are left out.
 *
 * @typedef {{scores: number[], sides: number[][], ranking: number[][]}} Scores `sides` win or lose
 *   together. `ranking` has the seats in each place, best first.
 *
 * @typedef {object} FinishedHand
 * @property {number} number
 * @property {string | null} end
 * @property {number[]} points
 * @property {number[]} scores
 * @property {number[][]} ranking
 * @property {string[][]} held
 * @property {GameEvent[]} events
 * @property {any} table
 * @property {any} score
 * @property {Message} [headline]
 * @property {Message[]} [explanation]
 * @property {Step[]} [steps]
 *
 * @typedef {Scores & {to_move: number | null, counts: number[], held: string[][], table: any}} Step
 *
 * @typedef {object} State
 * @property {string} id
 * @property {string} code
 * @property {string} game
 * @property {Options} options
 * @property {"waiting" | "playing" | "over" | "abandoned" | "imported"} status
 * @property {boolean} online
 * @property {number | null} clock
 * @property {boolean} coach
 * @property {string} commitment
 * @property {string | null} rematch
 * @property {number | null} seat
 * @property {Seat[]} seats
 * @property {number} watchers
 * @property {number | null} seconds_left
 * @property {number} version
 * @property {boolean} over
 * @property {boolean} [conceded] It is over because of a resignation, in the middle of a hand.
 * @property {number[]} scores
 * @property {number[][]} sides
 * @property {number[][]} ranking
 * @property {number[]} winners
 * @property {number | null} to_move
 * @property {string[]} legal
 * @property {number} hand_number
 * @property {number | null} hands_to_play
 * @property {string[]} hand
 * @property {number[]} counts
 * @property {GameEvent[]} events
 * @property {any} table
 * @property {FinishedHand | null} ended
 * @property {Hosting | null} [hosting]
 *
 * @typedef {object} Hosting A table's part in a tournament or a class.
 * @property {string} tournament
 * @property {"tournament" | "class"} kind
 * @property {string} name
 * @property {number} round
 * @property {number} table
 * @property {boolean} duplicate
 * @property {boolean} sealed Other tables may still play its deals, so only its seats are shown any.
 * @property {number | null} bell_in Seconds until no more hands are dealt.
 * @property {number | null} stop_in Seconds until the match ends, even in mid-hand.
 * @property {number | null} last_hand Once the bell has rung.
 * @property {"bell" | "time" | "unplayed" | "closed" | "idle" | null} ending
 * @property {Record<string, boolean>} imposed The settings that its host has fixed.
 *
 * @typedef {State[]} Frame One state for each seat at this device, or a spectator's.
 *
 * @typedef {object} Roster Who plays.
 * @property {string[]} names
 * @property {(string | null)[]} levels Null for a person.
 * @property {(string | null | undefined)[]} [faces] Those that people have chosen.
 * @property {number[][]} sides
 * @property {number | null} you The seat that is addressed as "you".
 * @property {boolean} shared Whether several people look at this screen.
 *
 * @typedef {object} Position What the stage shows.
 * @property {string} [id] The table's, while the match is being played there.
 * @property {Options} options
 * @property {Roster} roster
 * @property {number} near The seat at the bottom of the screen.
 * @property {string[] | null} hand Its tiles, or null to show their backs.
 * @property {number | null} to_move
 * @property {string[]} legal
 * @property {number} hand_number
 * @property {number[]} counts
 * @property {number[]} scores
 * @property {GameEvent[]} events
 * @property {any} table
 * @property {string[][]} [held] Everyone's tiles, when they are open.
 * @property {any} [score] The hand's, once it has ended.
 * @property {string} [suggested] A move to point out.
 * @property {string[]} [suggestedTurn] With the moves that are to follow it, where they are one choice.
 * @property {boolean} [watching] Whether the near seat is only being looked at, not played.
 *
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {() => void} run
 * @property {boolean} [primary]
 * @property {boolean} [suggested]
 * @property {string} [shortcut]
 * @property {boolean} [keyOnly] It has no button, because the board offers it.
 * @property {string} [detail]
 * @property {() => Node} [picture]
 *
 * @typedef {"playable" | "idle" | "selected" | "suggested" | "away"} Mark
 *
 * @typedef {object} Offer What the near seat can do now.
 * @property {string} prompt
 * @property {Action[]} actions
 * @property {Record<string, Mark>} marks
 *
 * @typedef {object} BoardContext What a game's board may ask of the screen around it.
 * @property {(move: string) => void} play
 * @property {() => void} redraw
 * @property {(move: string) => void} mistake The player tried a move that the board would not
 *   send. A class counts these for its teacher.
 * @property {(reason: string) => void} refuse Answers a wrong choice, until the prompt changes.
 * @property {(seat: number, tile?: string) => DOMRect} placeOf
 * @property {() => string[]} order The near seat's tiles as the player arranged them, each turned as
 *   it stands ("5-12"), with those that are marked `away`. None while they are hidden.
 *
 * @typedef {Pick<Board, "element" | "show"> & Partial<Board>} OwnBoard
 * @typedef {object} Board Without `offer` and `tap`, a tapped tile makes the legal move that names
 *   it, and buttons offer the other moves.
 * @property {HTMLElement} element
 * @property {(position: Position, event?: GameEvent) => void} show The event has just happened.
 * @property {(position: Position) => Offer} offer Asked after each `show`.
 * @property {(tile: string) => void} tap
 * @property {(tile: string, point: {x: number, y: number} | null) => void} drop By default, a tap.
 * @property {(tile: string) => void} [lift] A drag has begun.
 * @property {() => void} [putBack] Escape was pressed, so no tile is chosen any more.
 * @property {(seat: number) => HTMLElement} [seatAt] Where on the board a player sits. With it, no
 *   seats stand round the table.
 * @property {(tiles: string[]) => void} [stage] Replaces a turn that is being built by as many of
 *   these tiles, in order, as join up. Outside such a turn it does nothing.
 * @property {() => string[]} [staged] The tiles of that turn, each turned as it would be laid.
 * @property {boolean} [callsAtSeats] Whether calls must stand on the seats, to leave it in sight.
 * @property {string} [look] The stage's `data-board`, for style sheets. By default, the game's name.
 * @property {(position: Position, seat: number, into: HTMLElement) => void} [note] Shown at a seat.
 * @property {() => DOMRect | null | undefined} [source] Where tiles come into a hand from.
 * @property {(state: State, alone: boolean) => {move: string, wait: number} | null} [automatic]
 *   A move that the state's seat chose in advance, or need not be asked about.
 * @property {(state: State) => boolean} [hasMoreToChoose] Keeps a shared device with that seat.
 * @property {() => HTMLElement[]} [choices] Buttons on the board that the arrow keys must reach.
 *
 * @typedef {{seat: number, text: string, kind: "knock" | "score" | "cheer" | "plain"}} Call A word or
 *   two, shown beside a seat for a moment. It is not spoken, so `narrate` must tell it too.
 *
 * @typedef {{seats: number[], label: string, points: number, cheered?: boolean}} ScoreItem
 * @typedef {{headline?: string, bySeat?: string[], items?: ScoreItem[], sum?: Node}} HandSummary
 *   `bySeat` stands beside each seat's tiles, and `items` under their side's.
 *   By default, the hand's own `headline` and `explanation`.
 *
 * @typedef {object} HandNames
 * @property {() => string} heading Of their column in the score sheet.
 * @property {(options: Options, hand: number) => string} nameOf
 * @property {(options: Options, hand: number) => {text: string, picture: Node}} introduce Says that
 *   this hand comes next.
 *
 * @typedef {Partial<Omit<GameModule, "createBoard">> & {createBoard: (context: BoardContext) => OwnBoard}} OwnModule
 *   What `games/GAME/index.js` exports, over any `family` of the same shape that it exports.
 * @typedef {object} GameModule With all that `games/defaults.js` fills in.
 * @property {string} name
 * @property {(context: BoardContext) => Board} createBoard
 * @property {boolean} penalties As its `About` says.
 * @property {URL[]} styles
 * @property {string[]} words Catalogues besides `GAME`, `GAME-board`, `GAME-guide` and `GAME-coach`.
 * @property {(events: GameEvent[], index: number, roster: Roster) => string} narrate By default, the
 *   event's `words`.
 * @property {(move: string, table: any, roster: Roster) => string} nameMove For buttons and the coach. By default the
 *   message `GAME-move-VERB`, given `$tile`, or else the move as it is spelled.
 * @property {(event: GameEvent, before: GameEvent | undefined, after: Pick<State, "options" | "table">) => number} pause
 *   Milliseconds before another player's move.
 * @property {(event: GameEvent, before?: GameEvent) => import("./lib/sound.js").Sound | null} soundOf
 * @property {(position: Position) => Call[]} callsOf For the last of its events.
 * @property {boolean} slams Whether a last tile may be slammed, which is then a tap on it.
 * @property {(hand: FinishedHand, roster: Roster) => HandSummary} summarise
 * @property {HandNames} [handNames] Where each hand has a name of its own. The score sheet is then
 *   shown between hands, since it tells which comes next.
 * @property {(state: State) => string} featOf A name for how a match was won, to stand before its
 *   verdict, or "".
 * @property {(score: number) => Node} [tally] A score in strokes, for the score sheet, which explains
 *   it by the message `GAME-tally-help`.
 * @property {(options: Options) => Node[]} guide For settled options. By default `GAME-pitch` and the
 *   goal, which is `GAME-goal-hands` or `GAME-goal-target` if the shared message would be untrue.
 * @property {(aid: any, position: Position) => Node[]} [countingAid] Without it, there is no button.
 * @property {(position: Position) => string} [insteadOfAdvice] What to say in place of a hint or the
 *   counting aid, where they would give away what the player is to work out. Otherwise "".
 * @property {Arranging} [arranging] With it, the near seat's tiles lie end to end, in the player's
 *   own order.
 *
 * @typedef {object} Arranging The tiles at the start of the rack that join up are its chain, which
 *   the message `GAME-rack-chained` names to screen readers.
 * @property {(position: Position) => number} firstNumber What the chain must start from.
 * @property {{shortcut: string, read: (aid: any, position: Position) => Plan}} [planner] Makes a
 *   chain from the counting aid, where hints are allowed. Its button says `GAME-rack-plan`.
 *
 * @typedef {{tiles: string[], staged?: number, text: string}} Plan A chain, turned to join up, how
 *   much of it to put on a board that stages tiles, and a sentence about it.
 *
 * @typedef {object} About What the first page needs. `games/index.js` has a default for each.
 * @property {number} players The usual number.
 * @property {Record<string, number | null>} lengths Each option that gives a match its length, with the
 *   amount that a form offers first, or null for the game's usual. One that the game does not
 *   declare is left out.
 * @property {Record<string, (chosen: Options) => number | null>} ceilings The most that a length
 *   can be, where other options lower it.
 * @property {{option: string, answers: string[]} | null} question An option that chooses the others'
 *   defaults, and is asked once before the first match. Its words are `GAME-question`, and for each
 *   answer the value's name and the line `GAME-answer-VALUE`.
 * @property {{short: number, full: (chosen: Options) => number} | null} hands For a game whose full
 *   match is long. Its card says how many hands Play starts, and offers the other length too.
 * @property {boolean} penalties Whether points are bad, so that none is shown as a gain.
 * @property {Record<string, Options>} presets Variations, which can be combined.
 * @property {string[]} related Other games that a player may look for among those.
 * @property {Record<string, (chosen: Options) => boolean>} conditions When an option applies.
 * @property {(chosen: Options) => boolean} hasPartners They sit in alternate seats.
 * @property {(options: Options, hand: number) => string[]} setAside Tiles kept out of a deal. The
 *   fairness check must know them without asking the server.
 * @property {string[]} familyWords Catalogues that its rules speak from, as when a file is refused.
 * @property {() => Node[]} emblem
 *
 * @typedef {{hand: number, step: number}} HandStep Before a move; hands count from 1, steps from 0.
 *
 * @typedef {{text: string, more?: {label: string, open: () => void}, close?: () => void}} Advice
 *
 * @typedef {{element: HTMLElement, update: () => void}} FormPart Made once, and updated in place.
 *
 * @typedef {{element: HTMLElement, close?: () => void}} Screen
 */

export {};
