// The panels that the table can open, by the names that `openPanel` takes.

export { openChallenge as challenge, openRematch as rematch } from "./challenge.js";
export { openDaily as daily } from "./daily.js";
export { openHelp as help } from "./help.js";
export { openLittle as little } from "./little-player.js";
export { openMenu as menu } from "./menu.js";
export { openPlayers as players } from "./players.js";
export { openRules as rules } from "./rules.js";
export { shareGame as share } from "./share.js";
export { openSignIn as signIn } from "./sign-in.js";
