// A village's own Puli Meka: from the form to the friend's invite, the game, the study board and a tournament.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, phone, server, visitor } from "./harness.js";
import { button, confirm, enter, point, press, region, sees, stands, status } from "./play.js";

const setup = { tigers: ["b2"], goats: 4 };
const inWords = /1 tiger hunts 4 goats\. Goats move first\. The tiger starts on b2\. Tigers win by capturing 1 goat;/;
const select = (scope, name) => scope.getByRole("combobox", { name });
const shown = (page, kind) => server.call("GET", `/v1/${kind}/${new URL(page.url()).pathname.split("/")[2]}`);

test("house rules are made by tapping, seen before joining, played, studied and played on", async (t) => {
  const [host, friend] = [await visitor(t, phone), await visitor(t, phone)];
  // This server has no tables, so one rule set is given a table's level, and a value that no other has.
  await host.route("**/v1/variants*", async (route) => {
    const json = await (await route.fetch()).json();
    const { values, default_rules: usual, computer_levels: levels } = json.items.find(({ house_rules: has }) => has);
    for (const solved of values) solved.value = "draw";
    values.unshift({ rules: { ...usual, multi_jump: true }, value: "tigers", computer_levels: [...levels, "perfect"] });
    await route.fulfill({ json });
  });
  await host.goto("/");
  const form = host.getByRole("form", { name: "Puli Meka" });
  const perfect = form.locator("option[value=perfect]:enabled");
  const outlook = async (text, tables) => {
    await sees(form, text);
    assert.equal(await perfect.count(), tables);
  };
  await press(form.getByText(/^Options/));
  await outlook("With perfect play, the game is a draw.", 0);
  await form.getByRole("checkbox", { name: /^Multi jump/ }).check();
  await select(form, "House rules").selectOption("My own");
  await outlook("With perfect play, the tigers win.", 1);
  await enter(host, "c0-b2");
  await outlook("not listed for these rules", 1); // a table holds every placing of the usual pieces
  await enter(host, "a1-f1");
  await sees(form, "Put the tigers on 1 to 4 different points");
  await point(host, "a1").press("Enter");
  await select(form, "Number of goats").selectOption("21");
  await sees(form, "there can be 3 to 18 goats");
  assert.equal(await select(form, "Number of goats").getAttribute("aria-invalid"), "true");
  await outlook("not listed for these rules", 0);
  await audit(host, "house-rules");
  await press(button(form, "Play a friend"));
  await host.locator(".toast").waitFor();

  await enter(host, "c1-d1-f1");
  await select(form, "Number of goats").selectOption("4");
  assert.equal(await select(form, "Captures to win").inputValue(), "4");
  await select(form, "Captures to win").selectOption("1");
  await form.getByRole("radio", { name: "Goats" }).check();
  await form.getByRole("checkbox", { name: /^List in the lobby/ }).check();
  await press(button(form, "Play a friend"));
  await sees(host, "The tiger starts on b2.");
  assert.equal(await host.locator(".toast").count(), 0, "the refusal went with the next try");

  await friend.goto("/");
  await press(friend.getByRole("link", { name: /House rules.*1 tiger hunts 4 goats/ }));
  await sees(region(friend, "House rules"), inWords);
  assert.equal(await region(friend, "House rules").locator(".board-piece").count(), 1);
  await audit(friend, "house-rules-invite");
  await press(button(friend, "Join the game"));
  await confirm(host, "c2");
  assert.equal(await friend.locator(".tray img[src*=tiger]").count(), 0);
  await confirm(friend, "b2xd2");
  await status(friend, "You won: the tigers captured 1 goat.");

  await press(friend.locator("a[href^='/study#game']"));
  await friend.waitForURL(/tigers=b2&goats=4/);
  await friend.goto(friend.url().replace(/ply=\d/, "ply=0"));
  await friend.reload();
  await stands(friend, "b2", "tiger");
  await sees(friend, "4 in hand");
  await press(friend.locator("summary", { hasText: /^Play/ }));
  await press(button(friend, "Play the computer"));
  await press(button(friend, "Hint"));
  await friend.locator(".mark-ring").waitFor({ state: "attached" });
  assert.deepEqual((await shown(friend, "games")).setup, setup);

  await friend.goto("/study#variant=puli-meka&tigers=a2,f3");
  await stands(friend, "f3", "tiger");

  await friend.goto("/study#variant=puli-meka");
  await press(button(friend, "Set up a position"));
  await press(friend.getByText("Options", { exact: true }));
  await select(friend, "House rules").selectOption("My own");
  await press(point(friend.getByRole("group", { name: "starting points" }), "e4"));
  await press(button(friend, "Study this position"));
  await sees(friend, "The tigers start on c0, c1, d1 and e4.");

  await host.goto("/tournaments?new");
  await host.locator("input[name=name]").first().fill("Village cup");
  await select(host, /^Game/).selectOption("Puli Meka");
  await press(host.getByText("More options"));
  await select(host, "House rules").selectOption("Demala Diviyan Keliya");
  await press(host.locator("form button.primary"));
  await host.waitForURL(/\/t\//);
  await sees(host, "Puli Meka · House rules");
  assert.equal((await shown(host, "tournaments")).rules.captures_to_win, 8);
});

test("unusual rules and Join share a phone's first screen", async (t) => {
  const friend = await visitor(t, { ...phone, viewport: { width: 360, height: 640 } });
  const { token } = await server.call("POST", "/v1/players", { body: { name: "Goatherd" } });
  const village = { setup: { tigers: ["a1", "c0", "e4", "f1"], goats: 12 }, rules: { captures_to_win: 8 } };
  const options = { rules: { tigers_start: "one-at-a-time", compulsory_capture: true } };
  const cup = { name: "Village cup", format: "round-robin", turn_time: "1d" };
  for (const [kind, terms, words] of [
    ["games", village, /capturing 8 goats/],
    ["games", options, /must/],
    ["tournaments", { ...cup, ...village }, /capturing 8 goats/],
    ["tournaments", { ...cup, ...options }, /must/],
  ]) {
    const made = await server.call("POST", `/v1/${kind}`, { token, body: { variant: "puli-meka", ...terms } });
    await friend.goto(made.invite_url);
    await sees(region(friend, "House rules"), words);
    const rules = await region(friend, "House rules").boundingBox();
    const join = await friend.getByRole("button", { name: /^Join/ }).boundingBox();
    assert.ok(rules.y + rules.height <= join.y && join.y + join.height <= 640, JSON.stringify({ kind, rules, join }));
  }
});
