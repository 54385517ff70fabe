// Clocks, and what goes wrong between a browser and the server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blockStorage, cutOff, holdAnswers, loseAnswer, phone, secondTab, server, visitor } from "./harness.js";
import {
  button,
  chooseQuickGame,
  enter,
  eventually,
  openAs,
  press,
  seated,
  sees,
  stands,
  status,
  storedMoves,
} from "./play.js";

test("a game goes on after the server crashes, with the move made meanwhile", async (t) => {
  const { goats, tigers } = await seated(t, { turn_time: "5m" });
  await enter(goats, "c3");
  await status(tigers, "Your turn");

  const place = () => goats.locator(".table-board").boundingBox();
  const before = await place();
  await server.kill();
  try {
    await enter(tigers, "a1-a2");
    await sees(goats, "The server can’t be reached");
    assert.deepEqual(await place(), before, "the banner moves nothing");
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

const heldToken = (page) => page.evaluate(() => localStorage.getItem("tigergoat.token"));
const keptChanges = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("tigergoat.change.")).length);

/** Opens the site again after it has been closed for some hours. */
async function comeBack(page, hours, path) {
  const context = page.context();
  await page.close();
  await context.clock.setSystemTime(Date.now() + hours * 3_600_000);
  const later = await context.newPage();
  await later.goto(path);
  return later;
}

async function atInvite(t) {
  const body = { variant: "bagh-chal", side: "tigers", turn_time: "3d" };
  const { id, invite_url: url } = await server.call("POST", "/v1/games", { body });
  const page = await visitor(t, phone);
  await page.goto(url);
  return { page, id };
}
const join = (page) => press(page.getByRole("button", { name: /^Join/ }));

async function holdsSeat(page, id) {
  await status(page, "Your turn");
  assert.equal((await server.call("GET", `/v1/games/${id}`, { token: await heldToken(page) })).your_side, "goats");
}

test("a first Join whose answer is lost outlasts a long outage", async (t) => {
  const { page, id } = await atInvite(t);
  const line = await loseAnswer(page, "POST", "**/join", { stayDown: true });
  await join(page);
  await eventually(() => String(line.keys.length), /^5$/);
  line.restore();
  await holdsSeat(page, id);
  assert.equal(new Set(line.keys).size, 1);
});

test("a first Join whose answer is lost is finished hours later, by two tabs at once", async (t) => {
  const { page, id } = await atInvite(t);
  const line = await loseAnswer(page.context(), "POST", "**/join", { stayDown: true });
  await join(page);
  await line.lost;
  const first = await comeBack(page, 3, `/g/${id}`);
  const second = await secondTab(first, `/g/${id}`);
  line.restore();
  await holdsSeat(first, id);
  await holdsSeat(second, id);
  assert.equal(new Set(line.keys).size, 1);
  await eventually(async () => String(await keptChanges(first)), /^0$/);
});

test("hours later, an unsent move is played, but an unsent Delete me is dropped with a word", async (t) => {
  const { goats, tigers, id } = await seated(t, { turn_time: "30m" });
  await cutOff(goats, "POST", "**/moves");
  await enter(goats, "c3");
  await eventually(async () => String(await keptChanges(goats)), /^1$/);
  await comeBack(goats, 3, "/rules");
  await stands(tigers, "c3", "goat");

  await tigers.goto("/settings");
  await cutOff(tigers, "DELETE", "**/v1/me");
  await press(button(tigers, "Delete me"));
  await press(button(tigers, "Delete for good"));
  await sees(tigers, "The server can’t be reached");
  const later = await comeBack(tigers, 3, "/settings");
  await sees(later, "A change that you made earlier may not have reached the server");
  assert.equal(await keptChanges(later), 0);
  assert.equal((await server.call("GET", `/v1/games/${id}`, { token: await heldToken(later) })).status, "active");
});

test("an answer fetched before a visitor had a token is not delivered", async (t) => {
  const { page, id } = await atInvite(t);
  await page.getByRole("button", { name: /^Join/ }).waitFor();
  const line = await holdAnswers(page, "GET", `**/v1/games/${id}`);
  const early = page.evaluate(async (id) => {
    const { api } = globalThis.tigergoatModules["lib/api.js"];
    return api("get", "/v1/games/{id}", { id });
  }, id);
  await line.held;
  await join(page);
  await eventually(async () => String(await heldToken(page)), /^tg_/);
  line.release();
  await holdsSeat(page, id);
  assert.equal((await early).your_side, "goats");
});

test("with storage blocked, a creator keeps their room through links and reloads, and is told the limit", async (t) => {
  const page = await visitor(t);
  await blockStorage(page);
  const form = await chooseQuickGame(page, "Bagh-Chal");
  await press(form.getByRole("button", { name: /friend/i }));
  const invite = page.getByRole("textbox", { name: "Invite link", exact: true });
  await invite.waitFor();
  await sees(page, /this tab/);
  await page.reload();
  await invite.waitFor();
  await press(page.getByRole("link", { name: "Settings", exact: true }));
  assert.equal(await page.getByLabel("Your name").inputValue(), "Goatherd");
  await page.goBack();
  await invite.waitFor();
});

test("a tab that was open all along finishes another's first Join before it makes a guest", async (t) => {
  const { page, id } = await atInvite(t);
  const tab = await secondTab(page, "/settings");
  await tab.getByLabel("Your name").fill("Shepherd");
  const line = await loseAnswer(page, "POST", "**/join", { stayDown: true });
  await join(page);
  await line.lost;
  await press(button(tab, "Save"));
  await holdsSeat(page, id);
});

test("a change outlasts a proxy's 502, and one that the proxy refuses is not kept", async (t) => {
  const { token } = await server.call("POST", "/v1/players", { body: { name: "Goatherd" } });
  const page = await visitor(t);
  await openAs(page, token, "/settings");
  const statuses = [403, 502];
  await page.route("**/v1/me", (route) =>
    route.request().method() === "PATCH" && statuses.length
      ? route.fulfill({ status: statuses.shift(), contentType: "text/html", body: "<h1>No</h1>" })
      : route.fallback(),
  );
  await page.getByLabel("Your name").fill("Shepherd");
  await press(button(page, "Save"));
  await sees(page, "Check your connection and try again.");
  assert.equal(await keptChanges(page), 0);
  await press(button(page, "Save"));
  await sees(page, "Your name is saved.");
  assert.deepEqual(statuses, []);
});
