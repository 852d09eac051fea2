// The faces of the two sides. The build takes each picture from Fluent Emoji, by these names.

export const AVATARS = `fox cat-face dog-face rabbit-face panda lion tiger-face monkey-face frog
  unicorn penguin t-rex`.split(/\s+/);
/** Those that come with a child's album, in order. There are enough for every card in it. */
export const EARNED_AVATARS = `bear owl koala octopus hamster sauropod turtle butterfly wolf
  dolphin pig-face parrot elephant honeybee shark mouse-face hedgehog flamingo cow-face crab
  raccoon duck tropical-fish sloth lady-beetle horse-face snail otter chicken spouting-whale
  swan seal snake dragon-face`.split(/\s+/);
export const ALL_AVATARS = [...AVATARS, ...EARNED_AVATARS];
export const COMPUTER = "robot";
export const FRIEND = "smiling-face-with-smiling-eyes";

/**
 * A newer release may have stored an animal that this one lacks.
 * @param {{avatar?: string}} player
 */
export const avatarOf = ({ avatar = "" }) => (ALL_AVATARS.includes(avatar) ? avatar : AVATARS[0]);
