// Where pips and buried cards lie.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fan } from "../../web/src/table/fan.js";
import { pipsOf } from "../../web/src/table/pips.js";

test("a number card has as many pips as its number, all whole, apart and below the index", () => {
  for (let number = 1; number <= 10; number++) {
    const pips = pipsOf(number);
    assert.equal(pips.length, number);
    for (const [index, { x, y, size }] of pips.entries()) {
      assert.ok(Math.abs(x) + size / 2 < 113 && y - size / 2 > -95 && y + size / 2 < 161);
      for (const other of pips.slice(index + 1)) {
        assert.ok(Math.hypot(x - other.x, y - other.y) > size, `${number} has pips that touch`);
      }
    }
  }
});

test("however many cards a war buries, they stay in their room, and none hides another", () => {
  for (const room of [
    { width: 70, height: 120 },
    { width: 300, height: 90 },
  ]) {
    for (let count = 1; count <= 26; count++) {
      const places = fan(count, room, 80);
      assert.equal(new Set(places.map(({ x, y }) => `${x} ${y}`)).size, count);
      for (const { x, y, width } of places) {
        const margins = [x, y, room.width - x - width, room.height - y - width * 1.4];
        assert.ok(Math.min(...margins) > -0.01);
      }
    }
  }
});
