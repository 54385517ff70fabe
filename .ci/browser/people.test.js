// Finding players and keeping them away, and what the operator's acts look like to a player.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { adminToken, audit, phone, server, visitor } from "./harness.js";
import { button, eventually, openAs, press, region, sees } from "./play.js";

const call = (method, path, { token }, body) => server.call(method, path, { token, body });
const operate = (path, body) => call("POST", `/v1/admin${path}`, { token: adminToken }, { note: "Seen to.", ...body });
const answer = (page, label) => press(button(page.getByRole("dialog"), label));
const row = (scope, { id }) => scope.locator(`a[href="/g/${id}"]`);
const gameOn = (page) => server.call("GET", new URL(page.url()).pathname.replace("/g/", "/v1/games/"));

async function player(name, settings) {
  const made = await server.call("POST", "/v1/players", { body: { name } });
  return settings ? { ...made, ...(await call("PATCH", "/v1/me", made, settings)) } : made;
}

const create = (creator, terms) =>
  call("POST", "/v1/games", creator, { variant: "bagh-chal", side: "goats", ...terms });

async function start(goats, tigers, terms) {
  const { id } = await create(goats, { opponent: tigers.id, ...terms });
  return call("POST", `/v1/games/${id}/join`, tigers, {});
}

async function win(goats, tigers, terms) {
  return call("POST", `/v1/games/${(await start(goats, tigers, terms)).id}/resign`, tigers, {});
}

async function open(t, { token }, path, device = phone) {
  const page = await visitor(t, device);
  await openAs(page, token, path);
  return page;
}

test("a search leads to a profile, with its record, only the public games, and a challenge", async (t) => {
  const [asha, bela] = [await player("<b>Asha</b>", { handle: "asha" }), await player("Bela")];
  await player("Ashen Engine", { handle: "engine-one", bot: true });
  await player("Ashok");
  const [shown, hidden] = [await win(asha, bela, { public: true }), await win(asha, bela)];
  await win(bela, asha, { variant: "puli-meka" });

  const page = await open(t, bela, "/players");
  await page.getByRole("searchbox").fill("ASH");
  await sees(page, "2 players found.");
  await audit(page, "players");
  await page.getByLabel("Show").selectOption("People");
  await sees(page, "1 player found.");
  await press(page.getByRole("link", { name: "<b>Asha</b> @asha" }));

  await sees(region(page, "Head to head"), "You have won 1, drawn 0 and lost 2.");
  await page.getByRole("table", { name: "Bagh-Chal" }).getByRole("row", { name: "Goats 2 0 0" }).waitFor();
  await page.getByRole("table", { name: "Puli Meka" }).getByRole("row", { name: "Tigers 0 0 1" }).waitFor();
  await row(region(page, "Public games"), shown).waitFor();
  assert.equal(await region(page, "Public games").getByRole("link").count(), 1);
  await press(page.getByText("Your games together"));
  await row(region(page, "Head to head"), hidden).waitFor();
  await press(button(page, "Challenge"));
  await audit(page, "profile");
  await press(button(page.getByRole("form", { name: "Puli Meka" }), "Challenge <b>Asha</b>"));
  await page.waitForURL("**/g/*");
  const { opponent, variant } = await gameOn(page);
  assert.deepEqual([opponent.id, variant], [asha.id, "puli-meka"]);

  await page.goto("/players?q=ash&bot=true");
  await page.getByRole("link", { name: "Ashen Engine @engine-one Bot" }).waitFor();
  assert.equal((await page.goto("/@ashok")).status(), 404);
  await sees(page, "There is no such player");
});

test("a block on a profile takes its Challenge away, until Settings lifts it", async (t) => {
  const [chandra] = [await player("Chandra"), await player("Pest", { handle: "pest" })];
  const page = await open(t, chandra, "/@Pest");
  await press(page.locator(".player-actions summary"));
  await press(button(page, "Block"));
  await answer(page, "Block");
  await sees(page, "Unblock them to start a game.");
  assert.equal(await button(page, "Challenge").count(), 0);

  await page.goto("/settings");
  await press(button(page, "Unblock Pest (@pest)"));
  await sees(page, "You have blocked nobody.");
  await page.getByLabel("Player to block").fill("pest");
  await press(button(page, "Block"));
  await answer(page, "Block");
  await button(page, "Unblock Pest (@pest)").waitFor();
});

test("the start page offers recent opponents and bots, filters my games, and shows three rooms of a player", async (t) => {
  const [devi, esha, crowd] = [await player("Devi"), await player("Esha", { handle: "esha" }), await player("Crowd")];
  const games = [await win(devi, esha), await win(devi, esha, { variant: "puli-meka" }), await win(devi, crowd)];
  for (let count = 0; count < 5; count++) await create(crowd, { listed: true, takebacks: false, public: true });
  const page = await open(t, devi, "/");
  await sees(region(page, "Open games"), "No takebacks · Shown on profiles");
  assert.equal(await region(page, "Open games").getByRole("link").count(), 3);

  const mine = region(page, "Your games");
  await mine.getByLabel("Opponent").selectOption("Esha (@esha)");
  await row(mine, games[1]).waitFor();
  assert.equal(await mine.getByRole("link").count(), 2);
  await mine.getByRole("combobox", { name: /^Game/ }).selectOption("Bagh-Chal");
  await row(mine, games[1]).waitFor({ state: "detached" });
  await row(mine, games[0]).waitFor();
  assert.equal(await mine.getByRole("link").count(), 1);

  const card = page.getByRole("form", { name: "Bagh-Chal" });
  await press(card.getByText(/^Options/));
  await card.getByLabel("Allow takebacks").uncheck();
  await card.getByLabel("Show on profiles").check();
  await card.getByLabel("Challenge a player").fill("esha");
  await button(card, "Challenge Esha").waitFor();
  await press(button(card, "Crowd"));
  await press(button(card, "Challenge Crowd"));
  await page.waitForURL("**/g/*");
  const made = await gameOn(page);
  assert.deepEqual([made.opponent.id, made.takebacks, made.public], [crowd.id, false, true]);

  const bots = [
    await player("<i>Engine</i>", { bot: true }),
    await player("W".repeat(40), { bot: true, handle: "wide" }),
  ];
  const streams = new AbortController();
  t.after(() => streams.abort());
  const connect = ({ token }) =>
    fetch(`${server.url}/v1/me/stream`, { headers: { Authorization: `Bearer ${token}` }, signal: streams.signal });
  // An answer that is garbage collected closes its stream, so these are read.
  for (const bot of bots) (await connect(bot)).text().catch(() => {});
  await page.goto("/");
  const online = region(page, "Bots online");
  await press(button(online, "<i>Engine</i>"));
  await audit(page, "bots");
  await press(button(online.getByRole("form", { name: "Puli Meka" }), "Challenge <i>Engine</i>"));
  await page.waitForURL("**/g/*");
  assert.equal((await gameOn(page)).opponent.id, bots[0].id);
});

test("settings: a handle, who may challenge, a read-only token, a webhook for the inbox, and leaving", async (t) => {
  const [farid, gita] = [await player("Farid"), await player("Gita", { handle: "gita" })];
  const game = await start(farid, gita);
  await call("POST", `/v1/games/${game.id}/messages`, farid, { text: "My address is…" });
  const page = await open(t, farid, "/settings");
  async function saveHandle(handle) {
    await page.getByLabel("Your handle").fill(handle);
    await press(button(page, "Save handle"));
  }
  await saveHandle("gita");
  await region(page, "Handle").getByRole("alert").waitFor();
  await saveHandle("@Farid");
  await sees(page, "You can be found as @farid.");
  await saveHandle("");
  await answer(page, "Keep @farid");
  await eventually(() => page.getByLabel("Your handle").inputValue(), /^farid$/);
  await page.getByLabel("Who may challenge you").selectOption("Those I have played");
  await press(button(page, "Save choice"));
  await sees(page, "Your choice is saved.");
  const { handle, challenges } = await call("GET", "/v1/me", farid);
  assert.deepEqual([handle, challenges], ["farid", "known"]);

  await page.getByRole("combobox", { name: /^Access/ }).selectOption("Read only");
  await press(button(page, "Make token"));
  const token = await page.getByRole("textbox", { name: "Your new token" }).inputValue();
  assert.equal((await call("GET", "/v1/me", { token })).id, farid.id);
  await assert.rejects(call("PATCH", "/v1/me", { token }, { name: "Changed" }));
  await sees(region(page, "Tokens").getByRole("listitem"), "Read only");

  await page.getByLabel("Webhook URL").fill(`${server.url}/healthz`);
  await page.getByLabel("Also tell me of news outside games").check();
  await press(button(page, "Add webhook"));
  await sees(page, "Also tells of news outside games.");

  const [file] = await Promise.all([page.waitForEvent("download"), press(button(page, "Download everything"))]);
  assert.equal(JSON.parse(readFileSync(await file.path(), "utf8")).player.id, farid.id);
  await press(button(page, "Delete me"));
  await page.getByLabel("Also erase the text of my messages").check();
  await answer(page, "Delete for good");
  await sees(page, "Farid is deleted.");
  const [message] = (await call("GET", `/v1/games/${game.id}/messages`, gita)).items;
  assert.deepEqual([message.text, message.erased], ["", true]);
});

test("news tells of an abort, a reason for declining, a ruling and a closed report, once", async (t) => {
  const [hari, indu] = [await player("Hari"), await player("Indu")];
  const [aborted, ruled] = [await start(hari, indu), await start(hari, indu)];
  const declined = await create(hari, { opponent: indu.id });
  await call("POST", `/v1/games/${aborted.id}/abort`, indu, {});
  await call("POST", `/v1/games/${declined.id}/leave`, indu, { reason: "clock" });
  await operate(`/games/${ruled.id}/ruling`, { result: "void", note: "A first thought." });
  await operate(`/games/${ruled.id}/ruling`, { result: "goats", note: "An engine played the tigers." });
  const report = await call("POST", "/v1/reports", hari, { player: indu.id, text: "An engine?" });
  await operate(`/reports/${report.id}/close`, { note: "<i>Thank you</i>" });

  const page = await open(t, hari, "/rules");
  await sees(page, "There is news for you on the start page.");
  await page.goto("/");
  await sees(row(page, aborted), "Indu aborted the game.");
  await sees(row(page, declined), "would prefer another clock");
  assert.match(await row(page, ruled).innerText(), /You won, by a ruling.*An engine played the tigers/s);
  assert.doesNotMatch(await row(page, ruled).innerText(), /void|first thought/);
  await sees(region(page, "News for you"), "<i>Thank you</i>");
  await audit(page, "inbox");
  await press(button(page, "Mark as read"));
  await page.reload();
  await row(page, aborted).waitFor();
  assert.equal(await region(page, "News for you").count(), 0);
});

test("a ban shows on an open page, and lifting it gives the player back", async (t) => {
  const jaya = await player("Jaya");
  const game = await start(jaya, await player("Kiran"));
  const page = await open(t, jaya, "/");
  await row(page, game).waitFor();
  await operate(`/players/${jaya.id}/ban`);
  await sees(page, "You are banned from this server");
  await page.goto(`/g/${game.id}`);
  await sees(page, "You are banned from this server");
  await audit(page, "banned");

  await operate(`/players/${jaya.id}/unban`);
  await press(button(page, "Check again"));
  await sees(page, "You lost: a ban forfeited the game.");
  await page.goto("/");
  await sees(page, "Your ban has been lifted.");
});

test("a recovery link signs in once, on a server without mail, also when it is pasted", async (t) => {
  const { url } = await operate(`/players/${(await player("Lila")).id}/recovery`);
  const page = await visitor(t, phone);
  await page.goto("/sign-in");
  await page.getByLabel("Token or device link").fill(url);
  await press(button(page, "Sign in"));
  await sees(page, "Bring your games to this browser.");
  await press(button(page, "Sign in"));
  await sees(page, "This browser now plays as Lila.");

  await page.goto("/healthz");
  await page.goto(url);
  await press(button(page, "Sign in"));
  await sees(page, "has been used or has expired");
});
