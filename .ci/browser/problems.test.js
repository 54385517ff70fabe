// How the page words what the server refuses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, visitor } from "./harness.js";

const worded = (page, problem) =>
  page.evaluate((problem) => globalThis.tigergoatModules["lib/text.js"].problemText({ problem }), problem);

async function refusal(page, fields) {
  const response = await page.request.post("/v1/games", { data: { variant: "bagh-chal", ...fields } });
  return worded(page, await response.json());
}

test("a refusal is worded by its cause, with its numbers, waits and dates", async (t) => {
  const page = await visitor(t);
  await page.goto("/rules");
  await page.getByRole("heading").first().waitFor();
  assert.equal(await refusal(page, { name: "n".repeat(41) }), "That is too long. Use 40 characters at most.");
  assert.equal(await refusal(page, { turn_time: "31d" }), "Choose a time from 1 second to 30 days.");
  assert.equal(
    await refusal(page, { colour: "red" }),
    "The server didn’t understand this page. Reload it and try again.",
  );
  assert.match(await worded(page, { cause: "sign-in-quota", params: { seconds: 121 } }), /Try again in 3 minutes\.$/);
  const usedUp = { cause: "vacation-used-up", params: { renews_at: "2027-06-15T10:00:00Z" } };
  assert.match(await worded(page, usedUp), /more on 1[56] June 2027\./);
  assert.equal(await worded(page, { cause: "unheard-of", detail: "GET /v1" }), "Something went wrong. Try again.");
});

test("a translation words refusals, also those whose English sentence stands for another", async (t) => {
  const file = new URL("../../handlers/web/assets/locales/ta.json", import.meta.url);
  const { problem } = JSON.parse(readFileSync(file, "utf8"));
  const page = await visitor(t, { ...desktop, locale: "ta-IN" });
  await page.goto("/");
  await page.getByRole("heading").first().waitFor();
  assert.match(await refusal(page, { turn_time: "31d" }), /30 \p{Script=Tamil}/u);
  assert.equal(await refusal(page, { colour: "red" }), problem["bad-field"]);
});
