// The shapes that war/bridge.py speaks.

/**
 * @typedef {"you" | "computer"} Side
 * @typedef {Record<string, string | number>} RuleChanges What differs from Classic.
 * @typedef {{deck: number, down: number, short: string, pickup: string, upset: string,
 *   limit: number}} RulesInForce
 * @typedef {{rules: RuleChanges, inForce: RulesInForce, preset: string | null}} Ruleset
 * @typedef {Ruleset & {seed: string, link: string}} Deal
 * @typedef {{seed: string, rules: RuleChanges}} DealName
 * @typedef {{deal: Deal | null, ignored: string[]}} Reading
 * @typedef {{counts: number[], wars: number[]}} Chart
 * @typedef {{presets: Record<string, Ruleset>, points: number,
 *   allowed: Record<string, (string | number)[] | {least: number, most: number}>}} Rulebook
 */

/**
 * @typedef {object} Seat One side of the table.
 * @property {number} count Includes the cards that it has just won.
 * @property {number} deck
 * @property {number} won Leaves out the cards that still lie on the table.
 * @property {string | null} wonTop
 * @property {boolean} turnedOver
 * @property {{card: string, down: boolean}[]} laid This round's cards, the deciding one last.
 */

/**
 * @typedef {object} Ending
 * @property {Side} winner
 * @property {"short" | "all_cards" | "limit"} reason
 * @property {number} rounds
 * @property {number} wars
 * @property {{you: number, computer: number, table: number}} cards
 * @property {number} points
 * @property {number} biggestWar
 * @property {number} leadChanges
 * @property {number} comeback
 */

/**
 * @typedef {object} Frame Everything on the table after some number of flips.
 * @property {number} position
 * @property {number} round
 * @property {number} wars
 * @property {number} battles 1 for the round's opening flip, and 1 more for each war fought.
 * @property {number} stake
 * @property {boolean} tie
 * @property {Side | null} winner
 * @property {Seat} you
 * @property {Seat} computer
 * @property {boolean} looping
 * @property {Ending | null} ending
 */

/**
 * @typedef {object} Calls Each call's arguments and answer.
 * @property {[{}, Rulebook]} rulebook
 * @property {[{rules: RuleChanges, seed?: string}, Deal]} deal
 * @property {[{year: number, month: number, day: number}, Deal]} daily
 * @property {[{text: string}, Reading]} address
 * @property {[{text: string, rules: RuleChanges}, Reading]} pasted
 * @property {[DealName & {start: number, count: number}, Frame[]]} frames
 * @property {[DealName & {start: number, goal: "war" | "end" | number}, number]} seek
 * @property {[DealName, Chart]} chart
 * @property {[{deals: DealName[]}, {deal: Deal, ending: Ending}[]]} results
 */

/** @type {readonly Side[]} */
export const SIDES = ["you", "computer"];
