// The types of what passes between the page and its host. `crates/noughts-page` defines them.

/**
 * @typedef {"o" | "x"} Mark
 * @typedef {string} Cell A cell's name, such as `b2`.
 * @typedef {"top" | "bottom"} RowsFrom
 * @typedef {"win" | "draw" | "loss" | "unknown"} Worth
 * @typedef {{ wins: ByMark<number>, draws: number }} Score
 */

/**
 * @template T
 * @typedef {{ o: T, x: T }} ByMark
 */

/**
 * @typedef {object} BoardView
 * @property {string} size Rows and columns, such as `3x4`.
 * @property {(Mark | null)[]} marks Row by row.
 * @property {Cell | null} last
 * @property {Cell[][]} lines Those that have ended the game.
 * @property {[Cell, string][]} [forbidden] Each with why.
 * @property {RowsFrom} [rows_from] How a person counts. Every cell here counts from the top.
 */

/**
 * @typedef {object} View
 * @property {BoardView} board
 * @property {Cell[]} marked
 * @property {string | null} puzzle
 * @property {string} numbering
 * @property {number[] | null} numbers
 * @property {string} title
 * @property {string} goal
 * @property {ByMark<SideView>} sides
 * @property {number} draws
 * @property {string} score
 * @property {{ person?: Mark, computer?: Mark, over?: Mark | "draw" }} turn
 * @property {string} status
 * @property {string} news
 * @property {MoveView[]} moves
 * @property {string} move_list
 * @property {string} position
 * @property {Cell | null} hint
 * @property {boolean} shows_values
 * @property {{ cells: [Cell, Worth][], words: string[] } | null} values
 * @property {ReviewView | null} review
 * @property {AnalysisView | null} analysis
 * @property {{ by: Mark, offer: string, words: string } | null} offer
 * @property {boolean} is_thinking
 * @property {Record<OpenCommand, boolean>} open
 */

/**
 * @typedef {{ label: string, name: string | null, computer: string | null, wins: number }} SideView
 * @typedef {{ number: number, mark: Mark, cell: Cell, fault: Fault | null }} MoveView
 * @typedef {"losing_move" | "missed_win" | "doubt"} Fault
 * @typedef {"punishment" | "better"} Sideline
 * @typedef {{ number: number, chance_of_o: number, is_proved: boolean,
 *   fault: Fault | null }} GraphPoint
 * @typedef {"play" | "undo" | "redo" | "resign" | "draw" | "rematch" | "accept" | "hint" | "values"
 *   | "threats" | "review" | "retry" | "analyse"} OpenCommand
 */

/**
 * @typedef {object} ReviewView
 * @property {number} number
 * @property {string[]} comment
 * @property {Cell[]} better
 * @property {string} status
 * @property {GraphPoint[]} graph
 * @property {Sideline[]} sidelines
 * @property {Sideline | null} following
 * @property {boolean} has_earlier
 * @property {boolean} has_later
 */

/**
 * @typedef {object} AnalysisView
 * @property {number} number
 * @property {Mark | null} mover
 * @property {string} status
 * @property {number | null} chance_of_o
 * @property {string} standing
 * @property {number} depth
 * @property {{ cell: Cell, worth: Worth, percent: number | null, rating: string,
 *   words: string }[]} candidates
 * @property {Cell[]} branches
 */

/**
 * @typedef {"undo" | "redo" | "resign" | "draw" | "rematch" | "accept" | "decline" | "hint"
 *   | "review" | "next_fault" | "previous_fault" | "leave_review" | { play: Cell }
 *   | { values: boolean } | { show: number } | { step: number } | { retry: number }
 *   | "threats" | { follow: Sideline } | "analyse" | "leave_analysis" | { watch: boolean }} Command
 */

/**
 * @typedef {{ start: string } | { resume: { saved: string, score?: Score, undone?: Cell[][],
 *   rows_from?: RowsFrom, puzzle?: object | null } } | { count_rows: RowsFrom }
 *   | { command: Command } | { rename: ByMark<string> }} Ask
 * @typedef {{ to: number | null, update: Update | null, refusal: string | null }} Reply
 */

/**
 * @typedef {object} Update
 * @property {View} view
 * @property {GameInfo} game
 * @property {boolean} is_changed
 * @property {number | null} discarded
 * @property {string | null} notice
 * @property {RoomView | null} room
 */

/**
 * @typedef {object} RoomView
 * @property {Mark | null} seat
 * @property {ByMark<"vacant" | "away" | "here">} presence
 * @property {string} words
 * @property {number} version
 * @property {number} offers
 * @property {string} link
 * @property {string | null} link_warning
 */

/**
 * @typedef {{ enter: { secret: string, create: string | null } } | { rename: string }
 *   | { command: { command: Command, version: number, offers: number } }} RoomAsk
 */

/**
 * @typedef {object} GameInfo
 * @property {number} id
 * @property {string} saved
 * @property {Score} score
 * @property {Cell[][]} undone
 * @property {{ win_in: number | null } | null} puzzle
 * @property {string} description
 * @property {string} link
 * @property {number} in_a_row
 * @property {string} rule
 * @property {Mark} first
 * @property {ByMark<string>} names
 */

/** @typedef {"read" | "paste" | "sgf" | "games" | "lesson" | "agent" | "load"} Service */

/**
 * What runs the session: `noughts serve` over a socket, or WebAssembly in a worker.
 *
 * @typedef {object} Host
 * @property {(id: number, ask: Ask) => void} send May be called before the host is ready.
 * @property {(service: Service, input: Blob) => Promise<Blob>} call
 *   Rejects with an error whose message says why.
 */

/**
 * How a host reaches the page.
 *
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} onReply
 * @property {(why: string) => void} onLost The session has gone, with any request unanswered.
 * @property {() => void} onBack After a loss, there is a new session with no game.
 */

export {};
