/** The shapes that the server sends of a tournament (see docs/http-tournaments.md). */

/**
 * @typedef {"playing" | "left" | "withdrawn"} Presence
 * @typedef {{name: string, phone: boolean}} Member
 * @typedef {{entrant: number, name: string, status: Presence, members: Member[]}} Entrant
 *
 * @typedef {object} RoundTable
 * @property {number} number
 * @property {string | null} id
 * @property {(number | null)[]} entrants
 * @property {(string | null)[]} names
 * @property {number[][]} sides
 * @property {number[] | null} scores
 * @property {number[]} winners
 * @property {number[]} forfeit
 * @property {"play" | "report" | "host" | null} source
 * @property {number[] | null} played
 *
 * @typedef {object} Round
 * @property {number} number
 * @property {string} id
 * @property {number | null} ends
 * @property {boolean} finished
 * @property {number[]} byes
 * @property {RoundTable[]} tables
 *
 * @typedef {object} Standing
 * @property {number} place
 * @property {number} entrant
 * @property {string} name
 * @property {Presence} status
 * @property {number} wins
 * @property {number} ties
 * @property {number} losses
 * @property {number} byes
 * @property {Record<string, number>} figures
 * @property {string | null} decided_by The figure that puts it below the row above.
 *
 * @typedef {object} Night A tournament, at one of its evenings.
 * @property {string} id
 * @property {string} code
 * @property {"tournament" | "class"} kind
 * @property {string} name
 * @property {string} game
 * @property {import("../types.js").Options} options
 * @property {"swiss" | "round-robin" | "rotation"} format
 * @property {boolean} online
 * @property {boolean} duplicate
 * @property {"win" | "bot"} byes
 * @property {string} bot
 * @property {number | null} planned_rounds
 * @property {number | null} minutes
 * @property {number | null} overtime
 * @property {number | null} clock
 * @property {boolean} open
 * @property {Record<string, boolean> | null} classroom
 * @property {number} version
 * @property {"joining" | "playing" | "between" | "finished"} status
 * @property {number} evening
 * @property {{number: number, began: string, rounds: number}[]} evenings
 * @property {number} seats
 * @property {number[][]} sides
 * @property {boolean} pairs
 * @property {number | null} last_round
 * @property {number | null} now
 * @property {Entrant[]} entrants
 * @property {Round[]} rounds
 * @property {Standing[]} standings
 * @property {string[]} tie_breaks
 *
 * @typedef {{entrant: number, member: number, token: string}} PlaceToken
 * @typedef {{host_token: string | null, entrants: PlaceToken[]}} Access
 * @typedef {{number: number, entrant: number, member: number, name?: string}} Claim
 *
 * @typedef {object} OwnView
 * @property {number} version
 * @property {number} now
 * @property {boolean} host
 * @property {number | null} entrant
 * @property {number | null} member
 * @property {string | null} name
 * @property {Presence | null} status
 * @property {number | null} round
 * @property {number | null} ends
 * @property {boolean} bye
 * @property {(RoundTable & {seat: number}) | null} table
 * @property {string | null} partner_token
 * @property {Claim | null} claim
 * @property {Claim[]} claims
 * @property {PlaceToken[]} spare_tokens
 *
 * @typedef {object} TableProgress
 * @property {number} number
 * @property {"waiting" | "playing" | "over" | "abandoned" | "deleted"} status
 * @property {number[]} scores
 * @property {number[][]} ranking
 * @property {number} hand_number
 * @property {boolean[]} seated
 * @property {(string | boolean | null)[]} stand_in
 *
 * @typedef {{now: number, round: number | null, can_undo: boolean, tables: TableProgress[]}} Progress
 */

export {};
