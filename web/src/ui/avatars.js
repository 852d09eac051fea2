// The faces of the two sides. The build takes each picture from Fluent Emoji, by these names.

export const AVATARS = `fox cat-face dog-face rabbit-face panda lion tiger-face monkey-face frog
  unicorn penguin t-rex`.split(/\s+/);
export const COMPUTER = "robot";
export const FRIEND = "smiling-face-with-smiling-eyes";

/**
 * A newer release may have stored an animal that this one lacks.
 * @param {{avatar?: string}} player
 */
export const avatarOf = ({ avatar = "" }) => (AVATARS.includes(avatar) ? avatar : AVATARS[0]);
