import assert from "node:assert/strict";
import { test } from "node:test";
import { BROWSERS, tooNewIn } from "../../web/builder/browsers.js";
import { readText } from "../../web/builder/site.js";

test("the README names the browsers that the page is built for", async () => {
  const { safari, chrome, firefox } = BROWSERS;
  const named = `Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}`;
  assert.ok((await readText("README.md")).includes(named));
});

test("a newer keyword, property, function, selector or rule is found", () => {
  for (const [sheet, name] of [
    ["p { justify-content: safe center }", "safe"],
    ["p { field-sizing: content }", "field-sizing"],
    ["p { --ink: light-dark(red, blue) }", "light-dark()"],
    ["p:has(b) { color: red }", ":has"],
    ["@starting-style { p { opacity: 0 } }", "@starting-style"],
  ]) {
    assert.ok(tooNewIn(sheet)[0]?.startsWith(`${name} (`), sheet);
  }
  assert.deepEqual(tooNewIn("p:is(.a) { justify-content: center; text-wrap: balance }"), []);
});
