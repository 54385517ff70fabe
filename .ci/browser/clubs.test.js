// Tournaments, ladders, pairing and ratings, from a link to the final table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { adminToken, audit, phone, server, visitor } from "./harness.js";
import { button, openAs, press, region, sees } from "./play.js";

const post = (path, { token }, body = {}) => server.call("POST", path, { token, body });
const answer = (page, label) => press(button(page.getByRole("dialog"), label));
const link = (scope, name) => scope.getByRole("link", { name });
const row = (page, name) => page.getByRole("row", { name }).waitFor();

async function player(name) {
  const { token } = await post("/v1/players", {}, { name });
  return { token, ...(await server.call("PATCH", "/v1/me", { token, body: { handle: name.toLowerCase() } })) };
}

test("a guest runs a tournament from a link, and a phone plays in it", async (t) => {
  const [organiser, page] = [await visitor(t), await visitor(t, phone)];
  await organiser.goto("/tournaments");
  await organiser.getByLabel("Tournament name").fill("<b>Winter cup");
  await organiser.getByLabel("Your name").fill("Teacher");
  await audit(organiser, "tournament-form");
  await press(button(organiser, "Make the tournament"));
  const inviteUrl = await organiser.getByLabel("Invite link").inputValue();
  const { pathname, hash } = new URL(inviteUrl);
  const api = pathname.replace("/t/", "/v1/tournaments/");

  await page.goto(inviteUrl);
  await page.getByLabel("Your name").fill("Asha");
  await audit(page, "tournament-invite");
  const players = {};
  for (const name of ["Bela", "Troll"]) players[name] = await post(`${api}/join`, {}, { invite: hash.slice(1), name });
  await press(button(page, "Join the tournament"));
  await row(page, /Asha You/);
  assert.equal(await region(page, "Organiser").count(), 0);

  await press(organiser.getByText("Change the settings"));
  await organiser.getByLabel("Most players").fill("8");
  await press(button(organiser, "Save"));
  await sees(organiser, "The settings are saved.");
  assert.equal((await server.call("GET", api)).max_players, 8);
  await press(button(organiser, "Remove players"));
  await audit(organiser, "tournament-organiser");
  await press(button(organiser, "Remove Troll"));
  await answer(organiser, "Remove");
  await sees(organiser, "2 players");
  await press(button(organiser, "Start now"));
  await answer(organiser, "Start");

  // The phone learns of the round without a reload.
  await press(link(region(page, "Your games"), /as goats/));
  await button(page, "Resign").waitFor();
  assert.equal(await page.getByRole("button", { name: /Abort|Review|Give/ }).count(), 0);
  await post(`/v1/games/${page.url().split("/").at(-1)}/resign`, players.Bela);
  await press(link(page, "<b>Winter cup, round 1"));
  await row(page, /^1 Asha You 1 /);
  await audit(page, "tournament-running");

  await press(button(organiser, "Rounds"));
  await press(button(organiser, "Rule"));
  const running = organiser.getByRole("group", { name: /^Game/ }).filter({ hasText: "Running." });
  await running.getByLabel("A draw").check();
  await running.getByLabel("Note for both players").fill("The bell rang.");
  await audit(organiser, "tournament-rounds");
  await press(button(running, "Make the ruling"));
  await answer(organiser, "Make the ruling");
  await press(button(organiser, "Crosstable"));
  await row(organiser, "1 Asha 1½ 1½");
  await row(organiser, "2 Bela ½ ½");
  await audit(organiser, "tournament-crosstable");
  const [download] = await Promise.all([organiser.waitForEvent("download"), press(link(organiser, "(CSV)"))]);
  assert.match(readFileSync(await download.path(), "utf8"), /\n1,Asha,/);
  await press(button(organiser, "Show on a projector"));
  await sees(organiser, "Finished");
  await row(organiser, /^1 Asha 1½ 1–1–0/);
  assert.equal(await organiser.getByRole("button").count(), 1);
  await audit(organiser, "tournament-projector");

  await page.goto("/");
  await sees(region(page, "News for you"), "<b>Winter cup is over. You finished in place 1.");
  assert.equal(await page.getByText("round 1 has begun").count(), 0);
});

test("one tap finds a rated game, which reaches the profile and the leaderboard, and a ladder takes a challenge", async (t) => {
  const [chitra, dev] = [await player("Chitra"), await player("Dev")];
  const terms = { variant: "bagh-chal", turn_time: "1d", rated: true };
  async function finish(id, goats, tigers, loser) {
    await post(`/v1/games/${id}/moves`, goats, { move: "c3" });
    await post(`/v1/games/${id}/moves`, tigers, { move: "a1-a2" });
    await post(`/v1/games/${id}/resign`, loser);
  }

  const page = await visitor(t, phone);
  await openAs(page, chitra.token, "/");
  const form = page.getByRole("form", { name: "Bagh-Chal" });
  await press(form.getByText(/^Options/));
  await form.getByRole("checkbox", { name: /^Rated/ }).check();
  await press(button(form, "Find an opponent"));
  await sees(page, "Looking for an opponent");
  const { id } = await post("/v1/games", dev, { ...terms, pair: true, side: "tigers" });
  assert.ok(page.url().endsWith(id));
  await finish(id, chitra, dev, dev);
  await sees(page, "Your rating with the goats: 1662 (+162).");
  await audit(page, "rated-game");

  // Enough games for neither side's rating to be provisional.
  for (let count = 0; count < 36; count++) {
    const [goats, tigers] = count % 2 ? [chitra, dev] : [dev, chitra];
    const game = await post("/v1/games", goats, { ...terms, side: "goats", opponent: tigers.id });
    await post(`/v1/games/${game.id}/join`, tigers);
    await finish(game.id, goats, tigers, count % 3 ? dev : chitra);
  }
  await page.goto("/leaderboards");
  await row(page, /^2 Dev 14\d\d/);
  await audit(page, "leaderboards");
  await press(link(page, "Chitra"));
  await row(region(page, "Ratings"), /^Goats 15\d\d ±\d+ 19$/);
  const line = page.getByRole("img", { name: /^Ratings in Bagh-Chal/ }).locator("polyline.goats");
  assert.equal((await line.getAttribute("points")).split(" ").length, 38);
  await audit(page, "ratings");

  const ladder = await post("/v1/tournaments", dev, { ...terms, name: "Club ladder", format: "ladder", listed: true });
  for (const each of [dev, chitra]) await post(`/v1/tournaments/${ladder.id}/join`, each);
  await post(`/v1/tournaments/${ladder.id}/start`, dev);
  await page.goto("/");
  await press(link(region(page, "Your tournaments"), "Club ladder"));
  await press(button(page, "Challenge Dev"));
  await link(region(page, "Your games"), /as tigers.*Rated/).waitFor();
  await audit(page, "ladder");
  await press(button(page, "Leave"));
  await answer(page, "Leave the tournament");
  await button(page, "Join the tournament").waitFor();

  const newcomer = await visitor(t, phone);
  await newcomer.goto("/tournaments");
  await link(newcomer, "Club ladder").waitFor();
  await audit(newcomer, "tournaments");
  await newcomer.goto(`/t/${ladder.id}`);
  await newcomer.getByLabel("Handle").fill("@Esha");
  await audit(newcomer, "tournament-handle");
  await newcomer.getByLabel("Handle").press("Enter");
  await newcomer.getByLabel("Handle").waitFor({ state: "detached" });
  await press(button(newcomer, "Join the tournament"));
  await row(newcomer, /^2 Esha/);

  await post("/v1/reports", dev, { player: chitra.id, game_id: id, text: "Too good." });
  await page.goto("/admin");
  await page.getByLabel("Admin token").fill(adminToken);
  await press(button(page, "Open"));
  await press(button(region(page, "Open reports"), "Measure accuracy in recent games"));
  await sees(page, "No game could be judged.");
});
