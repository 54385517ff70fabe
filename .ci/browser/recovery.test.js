// Clocks, and what goes wrong between a browser and the server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { server } from "./harness.js";
import { button, enter, eventually, press, seated, sees, stands, status, storedMoves } from "./play.js";

test("a game goes on after the server crashes, with the move made meanwhile", async (t) => {
  const { goats, tigers } = await seated(t, { turn_time: "5m" });
  await enter(goats, "c3");
  await status(tigers, "Your turn");

  await server.kill();
  try {
    await enter(tigers, "a1-a2");
    await sees(goats, "The server can’t be reached");
  } finally {
    await server.start();
  }
  await enter(goats, "e3");
  await stands(tigers, "e3", "goat");
  await goats.getByText("The server can’t be reached").waitFor({ state: "hidden" });
  assert.deepEqual(await storedMoves(goats), ["c3", "a1-a2", "e3"]);
});

test("a move whose answer is lost is played once", async (t) => {
  const { goats, tigers } = await seated(t, { turn_time: "5m" });
  const keys = [];
  await goats.route("**/moves", async (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    if (keys.length > 1) return route.continue();
    await route.fetch();
    await route.abort("connectionreset");
  });
  const retried = goats.waitForResponse((response) => response.request().method() === "POST");
  await enter(goats, "c3");
  assert.equal((await retried).status(), 200);
  assert.deepEqual(keys, [keys[0], keys[0]]);

  await enter(tigers, "a1-a2");
  await status(goats, "Your turn");
  assert.deepEqual(await storedMoves(goats), ["c3", "a1-a2"]);
});

test("the countdown is right on a device whose clock is wrong", async (t) => {
  const { goats } = await seated(t, { turn_time: "5m" });
  const clock = goats.getByRole("group", { name: "The goats" }).getByRole("timer");
  for (const hours of [3, -3]) {
    await goats.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await goats.reload();
    await eventually(() => clock.textContent(), /^4:[3-5]\d$/);
  }
});

test("both players see a timeout without doing anything", async (t) => {
  const { goats, tigers } = await seated(t, { turn_time: "2s", auto_start: false });
  await sees(tigers, "Goatherd will start the game");
  await press(button(goats, "Start the game"));
  await status(goats, "You lost: you ran out of time.");
  await status(tigers, "You won: Goatherd ran out of time.");
});
