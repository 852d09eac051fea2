/** @typedef {{engine: import("./storage/ledger.js").Caller, controller: import("./game/game.js").Game}} App */
export {};
