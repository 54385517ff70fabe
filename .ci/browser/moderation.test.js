// No-shows, unwanted players and the operator: what the game, the room and /admin offer, and whom they tell.
import assert from "node:assert/strict";
import { test } from "node:test";
import { adminToken, audit, blockStorage, desktop, loseAnswer, phone, server, visitor } from "./harness.js";
import { button, openAs, press, region, sees, stands, status } from "./play.js";

const post = (path, { token }, body = {}) => server.call("POST", path, { token, body });
const get = (path, { token }) => server.call("GET", path, { token });
const operator = { token: adminToken };
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const agree = (page, name) => press(button(page.getByRole("dialog"), name));

async function player(name, handle) {
  const made = await post("/v1/players", {}, { name });
  if (handle) await server.call("PATCH", "/v1/me", { token: made.token, body: { handle } });
  return made;
}

async function challenge(goats, tigers, terms) {
  const body = { variant: "bagh-chal", side: "goats", opponent: tigers.id, turn_time: "off", ...terms };
  const { id } = await post("/v1/games", goats, body);
  return { id, page: `/g/${id}`, api: `/v1/games/${id}` };
}

async function start(goats, tigers, moves = []) {
  const game = await challenge(goats, tigers);
  await post(`${game.api}/join`, tigers);
  for (const [ply, move] of moves.entries()) await post(`${game.api}/moves`, ply % 2 ? tigers : goats, { move });
  return game;
}

async function enterAdmin(page, token = adminToken) {
  await page.getByLabel("Admin token").fill(token);
  await press(button(page, "Open"));
}

test("a challenge shows its terms, is declined with a reason or accepted, and aborts until both have moved", async (t) => {
  const [asha, bela] = [await player("Asha", "asha"), await player("Bela")];
  const [challenger, page] = [await visitor(t), await visitor(t, phone)];
  const terms = { takebacks: false, public: true };
  const first = await challenge(asha, bela, terms);
  await Promise.all([openAs(challenger, asha.token, first.page), openAs(page, bela.token, first.page)]);
  await sees(page, "No clock · No takebacks · Shown on profiles");
  assert.equal(await link(page, "Asha").getAttribute("href"), "/@asha");
  await audit(page, "challenged");
  await press(challenger.getByText("Report or block Bela")); // who has no seat yet
  await challenger.getByLabel("Tell the operator what happened").fill("Not the Bela I know");
  await press(button(challenger, "Send the report"));
  await sees(challenger, "The operator has your report.");
  await page.getByLabel("Reason for declining").selectOption("Not with this clock");
  await press(button(page, "Decline"));
  await sees(page, "You declined the challenge.");
  await sees(challenger, "Bela declined the challenge. The reason: “Not with this clock”.");

  const second = await challenge(asha, bela, terms);
  await post(`${second.api}/join`, bela);
  await post(`${second.api}/moves`, asha, { move: "c3" });
  await Promise.all([challenger.goto(second.page), page.goto(second.page)]);
  await button(page, "Offer a draw").waitFor();
  assert.equal(await button(page, "Ask to take back").count(), 0);
  await press(button(page, "Abort"));
  await agree(page, "Abort the game");
  await status(challenger, "The game was aborted, and has no result.");
  await stands(challenger, "c3", "goat");

  const third = await start(asha, bela, ["c3"]);
  await page.goto(third.page);
  await button(page, "Abort").waitFor();
  await post(`${third.api}/moves`, bela, { move: "a1-a2" });
  await button(page, "Abort").waitFor({ state: "detached" });
});

test("a claim is offered once its time has come, and its deadline shows until the move", async (t) => {
  const [asha, bela] = [await player("Asha"), await player("Bela")];
  const game = await start(asha, bela, ["c3"]);
  const page = await visitor(t, phone);
  await openAs(page, asha.token, game.page);
  await sees(page, /If Bela hasn’t moved by .*, you can set a deadline/);
  assert.equal(await button(page, "Set a deadline").count(), 0);

  // The server's day can't be hurried, so its answers are amended as that day would have them.
  const inMs = (milliseconds) => new Date(Date.now() + milliseconds).toISOString();
  let amendment = { claimable_at: inMs(-60_000) };
  const amended = async () => {
    const real = await get(game.api, asha);
    return real.ply === 1 ? { ...real, ...amendment } : real;
  };
  await page.route(`**${game.api}`, async (route) => route.fulfill({ json: await amended() }));
  await page.reload();
  await press(button(page, "Set a deadline"));
  await sees(page.getByRole("alert"), /./); // the real server knows that it is too early
  assert.equal((await get(game.api, asha)).deadline, undefined);

  await page.route(`**${game.api}/claim`, async (route) => {
    amendment = { claimable_at: undefined, deadline: inMs(7 * 86_400_000 - 60_000) };
    await route.fulfill({ json: await amended() });
  });
  await press(button(page, "Set a deadline"));
  await sees(page, /Bela must move by .*, or lose/);
  await sees(page.getByRole("group", { name: "The tigers" }).getByRole("timer"), "6d 23h");
  await post(`${game.api}/moves`, bela, { move: "a1-a2" });
  await page.getByRole("timer").waitFor({ state: "detached" });
});

test("a player blocks from a challenge and from a game, and an erased message says so", async (t) => {
  const [asha, troll] = [await player("Asha"), await player("Troll")];
  const game = await start(asha, troll);
  await post(`${game.api}/messages`, troll, { text: "You play like a goat" });
  const unwanted = await challenge(troll, asha);
  const page = await visitor(t, phone);
  await openAs(page, asha.token, unwanted.page);
  await press(page.getByText("Report or block Troll"));
  await press(button(page, "Block"));
  await agree(page, "Block");
  await sees(page, "This game was cancelled");

  await page.goto(game.page);
  await press(page.getByText("Report or block Troll"));
  await sees(page, "You have blocked Troll");
  assert.equal(await page.getByText("You play like a goat").count(), 0);
  await press(button(page, "Unblock"));
  await sees(region(page, "Messages"), "You play like a goat");

  await server.call("DELETE", "/v1/me?erase_messages=true", troll);
  await sees(region(page, "Messages"), "Erased by its author");
});

test("a report reaches the operator, who bans, rules and closes it while the reporter watches", async (t) => {
  const [asha, troll] = [await player("Asha"), await player("<b>Troll", "troll")];
  const game = await start(asha, troll, ["c3", "a1-a2"]);
  await post(`${game.api}/messages`, troll, { text: "<img src=x> insult" });
  const [page, admin] = [await visitor(t, phone), await visitor(t, desktop)];
  await openAs(page, asha.token, game.page);
  await press(page.getByText("Report or block <b>Troll"));
  await page.getByLabel("Tell the operator what happened").fill("Insults me");
  await audit(page, "report");
  await press(button(page, "Send the report"));
  await sees(page, "The operator has your report.");

  await admin.goto("/admin");
  await enterAdmin(admin);
  const reports = region(admin, "Open reports");
  await sees(reports, "Asha reports <b>Troll @troll");
  await sees(reports, "<img src=x> insult");
  await sees(
    region(admin, "At a glance"),
    new RegExp(`^Open reports${(await get("/v1/admin/stats", operator)).open_reports}$`),
  );
  await audit(admin, "admin-reports");

  await press(link(reports, "<b>Troll @troll"));
  await press(admin.getByText("Ban this player"));
  await admin.getByRole("group", { name: "Ban this player" }).getByLabel("Note for the log").fill("Insults");
  await press(button(admin, "Ban"));
  await agree(admin, "Ban");
  await status(page, "You won: <b>Troll forfeited the game.");
  await sees(region(admin, "Log"), "Insults");
  await admin.getByLabel("Note for the reporter").fill("Banned, thank you");
  await press(button(admin, "Close the report"));
  await sees(region(admin, "Reports about this player"), "Closed on");
  assert.equal((await get("/v1/me/inbox", asha)).items[0].note, "Banned, thank you");
  await press(admin.getByText("Lift the ban"));
  await audit(admin, "admin-player");
  await admin.getByRole("group", { name: "Lift the ban" }).getByLabel("Note for the log").fill("Sorry now");
  await press(button(admin, "Unban"));
  await sees(admin, "Ban this player");
  assert.equal((await get("/v1/me", troll)).handle, "troll");

  await press(link(region(admin, "Games"), `Game ${game.id}`));
  for (const [result, words] of [
    ["A draw", "A draw, by a ruling."],
    ["Void, with no result", "The game was declared void."],
  ]) {
    await admin.getByRole("radio", { name: result }).check();
    await admin.getByLabel("Note for both players").fill(`Because: ${result}`);
    await press(button(admin, "Make the ruling"));
    await agree(admin, "Make the ruling");
    await status(page, words);
    await status(page, `Note on the ruling: Because: ${result}`);
    await sees(admin, words);
  }
  await audit(admin, "admin-game");
  await press(link(admin, "Log"));
  await admin.waitForURL(/view=log/);
  await sees(region(admin, "Log"), "Sorry now");
  await audit(admin, "admin-log");
  await page.reload();
  await press(region(page, "Moves").getByRole("button", { name: "1 c3" }));
  await stands(page, "a1", "tiger");
  await audit(page, "void");
});

test("the admin token stays in its tab, apart from the player's, and a lost answer changes nothing twice", async (t) => {
  const [own, lost] = [await player("Operator’s own"), await player("Rude name", "rude-name")];
  const page = await visitor(t, phone);
  const requests = [];
  page.on("request", (request) => requests.push([request.url(), request.headers().authorization ?? ""]));
  await openAs(page, own.token, "/admin?view=players");
  await enterAdmin(page, own.token);
  await sees(page, "That is not this server’s admin token.");
  await audit(page, "admin-sign-in");
  await enterAdmin(page);
  await page.getByLabel("Name, handle or id").fill("rude");
  await press(button(page, "Search"));
  await page.waitForURL(/q=rude/);
  await link(page, "Rude name @rude-name").waitFor();
  await audit(page, "admin-search");
  await press(link(page, "Rude name @rude-name"));
  await page.reload();

  const rename = page.getByRole("group", { name: "Replace the name or handle" });
  await press(rename.locator("summary"));
  await rename.getByLabel("Handle").fill("!");
  await rename.getByLabel("Note for the log").fill("Rude");
  await press(button(rename, "Rename"));
  await sees(rename.getByRole("alert"), /handle/);
  await rename.getByLabel("Name", { exact: true }).fill("Polite");
  await rename.getByLabel("Handle").fill("");
  await press(button(rename, "Rename"));
  await region(page, "Polite").waitFor();

  const recovery = page.getByRole("group", { name: "Make a recovery link" });
  const answer = await loseAnswer(page, "POST", "**/recovery");
  await press(recovery.locator("summary"));
  await recovery.getByLabel("Note for the log").fill("Lost her phone");
  await press(button(recovery, "Make the link"));
  await answer.lost;
  assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage) + document.cookie)).includes(adminToken));
  assert.match(await recovery.getByLabel("Recovery link").inputValue(), /\/sign-in#./);
  const { items } = await get(`/v1/admin/log?player=${lost.id}`, operator);
  assert.deepEqual(
    items.map(({ action }) => action),
    ["recovery", "rename"],
  );
  for (const [address, authorization] of requests) {
    assert.ok(!address.includes(adminToken));
    if (authorization.includes(adminToken)) assert.match(address, /\/v1\/admin\//);
  }
  await press(button(page, "Forget the token"));
  await page.reload();
  await page.getByLabel("Admin token").waitFor();
  assert.equal(await page.evaluate(() => localStorage.getItem("tigergoat.token")), own.token);
});

test("the operator's page works without storage, finds a game by its invite link, and says when it is off", async (t) => {
  const room = await post("/v1/games", {}, { variant: "puli-meka" });
  const page = await visitor(t);
  await blockStorage(page);
  await page.goto("/admin");
  await enterAdmin(page);
  await press(link(page, "Games"));
  await page.getByLabel("A game’s link or id").fill(room.invite_url);
  await press(button(page, "Find"));
  await sees(page, "Only a game that has started can have a ruling.");
  assert.ok(page.url().endsWith(`id=${room.id}`));

  async function restart(...flags) {
    await server.kill();
    server.flags = flags;
    await server.start();
  }
  await restart("--admin-token", `another-${adminToken}`);
  await press(link(page, "Log"));
  await sees(page, "The server no longer takes that token.");
  await restart();
  await enterAdmin(page);
  await sees(page, "This server has no admin token.");
});
