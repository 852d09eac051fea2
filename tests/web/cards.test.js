// Where pips and cards lie, and when a war's cards move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scriptOf } from "../../web/src/game/pace.js";
import { pipsOf } from "../../web/src/table/pips.js";
import { arrange, TALL } from "../../web/src/table/places.js";

// A side's room on the smallest phone, upright and on its side, and on a laptop.
const ROOMS = [
  [290, 92, { x: 0, y: -1 }],
  [290, 92, { x: 0, y: 1 }],
  [180, 145, { x: 1, y: 0 }],
  [420, 560, { x: -1, y: 0 }],
];

test("a number card has as many pips as its number, all whole and apart", () => {
  for (let number = 1; number <= 10; number++) {
    const pips = pipsOf(number).map((pip) => ({ ...pip, size: Math.abs(pip.size) }));
    assert.equal(pips.length, number);
    for (const [index, { x, y, size }] of pips.entries()) {
      assert.ok(Math.abs(x) + size / 2 < 80 && Math.abs(y) + size / 2 < 150);
      for (const other of pips.slice(index + 1)) {
        assert.ok(Math.hypot(x - other.x, y - other.y) > size, `${number} has pips that touch`);
      }
    }
  }
});

function assertInRoomAndApart(cards, width, height) {
  for (const [index, card] of cards.entries()) {
    const across = Math.min(card.x, width - card.x) - card.width / 2;
    const along = Math.min(card.y, height - card.y) - (card.width * TALL) / 2;
    assert.ok(Math.min(across, along) > -0.01 && card.width >= 14);
    for (const other of cards.slice(index + 1)) {
      const reach = (card.width + other.width) / 2;
      assert.ok(Math.abs(card.x - other.x) > reach || Math.abs(card.y - other.y) > reach * TALL);
    }
  }
}

test("whatever the rules and however long the war, cards stay in their room and apart", () => {
  const mixes = ["", "+", "/"].flatMap((sign) => [0, 1, 2, 3].map((down) => ({ sign, down })));
  for (const [width, height, toward] of ROOMS) {
    for (const { sign, down } of mixes) {
      const perWar = down + (sign ? 2 : 1);
      for (let buried = 0; buried < 27; buried += perWar) {
        const room = { x: 0, y: 0, width, height };
        const places = arrange(room, toward, {
          sign,
          isFraction: sign === "/",
          hasValue: true,
          buried,
          perWar,
        });
        const cards = [...places.buried, ...places.up];
        assert.equal(cards.length, buried + perWar - down);
        assertInRoomAndApart(cards, width, height);
      }
    }
  }
});

test("a pair reads from left to right, and a fraction from top to bottom", () => {
  const room = { x: 0, y: 0, width: 300, height: 300 };
  const laid = (hand) => arrange(room, { x: -1, y: 0 }, { ...hand, buried: 0 }).up;
  const [left, right] = laid({ sign: "−" });
  const [top, bottom] = laid({ sign: "/", isFraction: true });
  assert.ok(left.x < right.x && left.y === right.y);
  assert.ok(top.y < bottom.y && top.x === bottom.x);
});

test("a war's cards land one at a time, and the deciding pair waits before it turns", () => {
  for (const down of [0, 1, 2, 3]) {
    const { leaves, step, flight, turns } = scriptOf({ battles: 2 }, { inForce: { down } });
    assert.ok(step >= flight);
    assert.ok(turns - (leaves + down * step + flight) >= 500);
  }
});
