// Learning by playing: the small boards, the coach, sound, and what a screen reader hears.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goatsInDanger } from "../../handlers/web/assets/learn/reach.js";
import { audit, holdAnswers, phone, server, visitor } from "./harness.js";
import { button, confirm, drag, enter, eventually, openAs, press, sees, stands, status } from "./play.js";

/** A phone that notes what its live regions are given, its tones and its buzzes. Each look takes the notes away. */
async function listener(t) {
  const page = await visitor(t, phone);
  await page.addInitScript(() => {
    globalThis.notes = { said: [], tones: [], buzzes: [] };
    const { said, tones, buzzes } = globalThis.notes;
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes)
        if (/^(announcer|toasts)$/.test(target.id)) said.push(...[...addedNodes].map((node) => node.textContent));
    }).observe(document, { childList: true, subtree: true });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      tones.push(when);
      start.call(this, when);
    };
    navigator.vibrate = (pattern) => buzzes.push(pattern.length > 1 ? "capture" : "move");
  });
  const take = (kind) => page.evaluate((name) => globalThis.notes[name].splice(0), kind);
  return {
    page,
    sounds: async () => [(await take("tones")).length, ...(await take("buzzes"))],
    async hears(words) {
      let said = "";
      const ending = new RegExp(`${words.slice(-12).replaceAll(".", "\\.")}$`);
      await eventually(async () => (said = [said, ...(await take("said"))].join(" ").trim()), ending);
      // The computer may answer so soon that the wait for it is never told.
      assert.equal(said.replace(/ The computer is thinking…|You have asked for a takeback. /, ""), words);
    },
  };
}

test("the small boards explain each wrong try", async (t) => {
  const { page } = await listener(t);
  await page.goto("/rules");
  const lessons = [
    { a1: "is taken", b1: "on a1 can jump that goat and land on c1", c1: "Well done" },
    { d3: "Tap a tiger first", "b2-d3": "follows a line", c2: "doesn’t reach c3", "b2-c3": "Well done" },
    { "a1-b1": "is safe", b2: "never lands on a goat", a2: "captures nothing", "a1-c3": "Well done" },
    { c2: "on a1 can still get to c3", c3: "the goats win" },
    { "c0-c2-e2": "Two goats in one turn" },
  ];
  for (const [index, tries] of lessons.entries()) {
    const lesson = page.locator(".practice").nth(index);
    for (const [move, words] of Object.entries(tries)) {
      if (await button(lesson, "Try again").isVisible()) await press(button(lesson, "Try again"));
      await enter(lesson, move);
      await sees(lesson, words);
    }
  }
  const chain = page.locator(".practice").last();
  await press(button(chain, "Try again"));
  await drag(chain, "c0-b3");
  await sees(chain, "follows a line");
  await enter(chain, "c2");
  await press(button(chain, "Stop here"));
  await sees(chain, "could have jumped again");
  await audit(page, "lessons");
});

test("the goats in danger are those that the server lets the tigers take", async () => {
  const variant = (await server.call("GET", "/v1/variants")).items.find(({ id }) => id === "puli-meka");
  const names = variant.points.map(({ name }) => name);
  const over = (from, to) =>
    variant.lines.flatMap((line) =>
      line.includes(from) && line.includes(to) ? line[(line.indexOf(from) + line.indexOf(to)) / 2] : [],
    );
  let seed = 1;
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  let inChains = 0;
  for (let round = 0; round < 120; round++) {
    const free = [...names];
    const draw = (count) => Array.from({ length: count }, () => free.splice(random(free.length), 1)[0]);
    const tigersInHand = round % 10 ? 0 : 1;
    const [tigers, goats] = [draw(3 - tigersInHand), draw(tigersInHand ? 3 : 8)];
    const captured = tigersInHand ? 0 : 3 + random(3);
    const rules = {
      captures_to_win: 6,
      tigers_start: tigersInHand ? "one-at-a-time" : "on-board",
      multi_jump: random(3) > 0,
      compulsory_capture: random(2) > 0,
    };
    const cells = names.map((name) => (tigers.includes(name) ? "T" : goats.includes(name) ? "G" : "X")).join("");
    const rows = cells.replace(/(.)(.{6})(.{6})(.{6})/, "$1/$2/$3/$4/");
    const position = `${rows} t @${15 - goats.length - captured} c${captured}`;
    const { legal_moves: moves } = await server.call("POST", "/v1/replay", {
      body: { variant: variant.id, rules, position, record: "" },
    });
    const paths = moves.map((move) => move.split("x"));
    const taken = paths.flatMap((path) => path.slice(1).flatMap((to, leg) => over(path[leg], to)));
    const found = goatsInDanger(variant, rules, { tigers, goats, captured, tigersInHand });
    assert.deepEqual(found, [...new Set(taken)].sort(), `${position} ${JSON.stringify(rules)}`);
    if (paths.some((path) => path.length > 2)) inChains++;
  }
  assert.ok(inChains > 10, `only ${inChains} positions had a chain`);
});

test("the computer's opponent gets hints and warnings, and a late hint is dropped", async (t) => {
  const { page, hears } = await listener(t);
  const position = "T/XXGXXX/XXXGXX/TXXXXX/XXXT g @13 c0";
  const body = { variant: "puli-meka", rules: { multi_jump: true }, position, side: "goats", computer: "easy" };
  const { id, token } = await server.call("POST", "/v1/games", { body });
  await openAs(page, token, `/g/${id}`);
  const marking = page.getByRole("switch", { name: "Mark goats in danger" });
  await marking.check();
  await hears("The goats on c1 and d2 are in danger.");
  await page.reload();
  await stands(page, "d2", "goat, in danger");
  assert.equal(await page.locator(".mark-danger").count(), 2);

  const arrows = page.locator(".mark-arrow");
  const [answer] = await Promise.all([page.waitForResponse(/analysis$/), press(button(page, "Hint"))]);
  const { best_move: best } = await answer.json();
  await hears(`Hint: place a piece on ${best}.`);
  assert.equal(await arrows.count(), 1);
  await audit(page, "coach");
  await enter(page, best);
  await status(page, "Place a goat");
  assert.equal(await arrows.count(), 0);

  const late = await holdAnswers(page, "POST", "**/v1/analysis");
  await press(button(page, "Hint"));
  await late.held;
  await enter(page, (await server.call("GET", `/v1/games/${id}`)).legal_moves[0]);
  await page.locator(".moves li").nth(3).waitFor();
  late.release();
  await page.locator(".coach button:not([aria-busy])").waitFor();
  assert.equal(await arrows.count(), 0);
  await marking.uncheck();
  await page.locator(".mark-danger").first().waitFor({ state: "detached" });
});

test("every move and the result are spoken once, and only new moves sound", async (t) => {
  const { page, hears, sounds } = await listener(t);
  const position = "T/XXGXXX/XXXGXX/TXXXXX/XXXT t @13 c0";
  const body = { variant: "puli-meka", rules: { multi_jump: true }, position, side: "tigers", auto_start: true };
  const { id, invite, token } = await server.call("POST", "/v1/games", { body });
  const path = `/v1/games/${id}`;
  const goats = await server.call("POST", `${path}/join`, { body: { invite, name: "Goatherd" } });
  const goatsDo = async (method, action, body) => {
    const { version } = await server.call("GET", path);
    await server.call(method, `${path}/${action}`, { token: goats.token, body: { ...body, version } });
  };
  await goatsDo("PUT", "conditional-moves", { ply: 0, lines: [["c0xc2xe2", "f1"]] });
  await openAs(page, token, `/g/${id}`);

  await enter(page, "c0xc2");
  await hears(
    "Tiger on c0 selected. It can go to c2, b1, d1 or e1. Tiger on c2 selected. It can jump again to e2, or stop here.",
  );
  assert.ok(await button(page, "Hint").isHidden(), "a person's opponent gets no help");
  await confirm(page, "e2");
  await hears("Tiger jumps from c0 to e2, capturing the goats on c1 and d2. Goat placed on f1. Your turn");
  assert.deepEqual(await sounds(), [3, "capture", "move"]);

  await page.reload();
  await press(button(page, "Go to the start"));
  await hears("The start of the game.");
  await page.locator(".moves li").nth(1).waitFor();
  for (const _ of [1, 2]) await press(button(page, "Next move"));
  await hears("Move 1: Tiger jumps from c0 to e2, capturing the goats on c1 and d2. Move 2: Goat placed on f1.");
  assert.deepEqual(await sounds(), [0]);

  await goatsDo("POST", "takeback", { action: "offer" });
  await hears("Goatherd asks for a takeback.");
  await press(button(page, "Accept the takeback"));
  await hears("The move was taken back. Goatherd to move");
  assert.deepEqual(await sounds(), [0]);

  await page.getByRole("switch", { name: "Sound and vibration" }).uncheck();
  await page.reload();
  await press(page.getByText("Moves", { exact: true }));
  await goatsDo("POST", "moves", { move: "a1", ply: 1 });
  await hears("Goat placed on a1. Your turn");
  await goatsDo("POST", "resign");
  await hears("You won: Goatherd resigned.");
  assert.deepEqual(await sounds(), [0]);
});

test("tigers still in hand endanger no goat, the computer is heard, and its takeback too", async (t) => {
  const { page, hears } = await listener(t);
  const body = { variant: "puli-meka", rules: { tigers_start: "one-at-a-time" }, side: "goats", computer: "easy" };
  const { id, token } = await server.call("POST", "/v1/games", { body });
  await openAs(page, token, `/g/${id}`);
  await page.getByRole("switch", { name: "Mark goats in danger" }).check();
  await enter(page, "c2");
  await page.locator(".moves li").nth(1).waitFor();
  const { last_move: reply } = await server.call("GET", `/v1/games/${id}`);
  await hears(`Goat placed on c2. Tiger placed on ${reply}. Your turn`);
  assert.equal(await page.locator(".mark-danger").count(), 0);
  await press(button(page, "Ask to take back"));
  await hears("The move was taken back. Your turn");
  await enter(page, "c2");
  await page.locator(".moves li").nth(1).waitFor();
  await press(button(page, "Go to the start"));
  await stands(page, "c0", "empty");
});
