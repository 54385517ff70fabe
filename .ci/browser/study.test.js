// The computer, start positions, reviews and records.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, desktop, phone, server, visitor } from "./harness.js";
import {
  button,
  confirm,
  enter,
  eventually,
  press,
  region,
  seated,
  sees,
  stands,
  status,
  storedMoves,
} from "./play.js";

const setPosition = "TGXXT/XXXXX/XXGXX/XXXXX/TXXXT t @18 c0";

async function downloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), press(control)]);
  return readFileSync(await download.path(), "utf8");
}

/** Plays the goats carelessly against the computer, to the end. */
async function lose(page, path) {
  for (let ply = 0; ; ply += 2) {
    const read = () => server.call("GET", path);
    await eventually(async () => String(await read().then((game) => game.ply >= ply || "result" in game)), /true/);
    const { result, legal_moves: moves } = await read();
    if (result) return;
    await sees(region(page, "Moves"), ply ? new RegExp(`^${ply}$`) : "No moves yet");
    await enter(page, moves[Math.floor(moves.length / 2)]);
  }
}

test("the first card's play buttons need no scrolling", async (t) => {
  for (const device of [phone, { viewport: { width: 1200, height: 800 } }]) {
    const page = await visitor(t, device);
    await page.goto("/");
    for (const name of ["Play a friend", "Play the computer"]) {
      const { y, height } = await button(page, name).first().boundingBox();
      assert.ok(y + height <= device.viewport.height, `${name} ends at ${y + height} px`);
    }
  }
});

test("a game against the computer to the end, its review and its record", async (t) => {
  const page = await visitor(t, phone);
  await page.goto("/");
  const form = page.getByRole("form", { name: "Bagh-Chal" });
  await press(form.getByText(/^Options/));
  await form.getByRole("radio", { name: "Goats" }).check();
  await press(button(form, "Play the computer"));
  await status(page, "Your turn");
  const path = `/v1/games/${page.url().split("/").at(-1)}`;
  assert.equal((await server.call("GET", path)).computer, "medium");
  assert.ok(await region(page, "Review").isHidden());
  await audit(page, "computer");
  await lose(page, path);
  await status(page, "You lost");
  await audit(page, "computer-result");

  const [answer] = await Promise.all([page.waitForResponse(/\/review$/), press(button(page, "Review"))]);
  const { moves, turning_point: turningPoint } = await answer.json();
  const review = region(page, "Review");
  const slider = review.getByRole("slider");
  await sees(review, turningPoint ? `Turning point: move ${turningPoint},` : "No single move");
  await review.locator(".graph").tap({ position: { x: 1, y: 50 } });
  await slider.press("Home");
  for (const { ply, value, better_move: better } of moves) {
    const said = await slider.getAttribute("aria-valuetext");
    assert.match(said, new RegExp(`^Move ${ply}:`));
    assert.deepEqual([/proven/.test(said), /estimate/.test(said)], [Boolean(value), !value], said);
    assert.equal(await page.locator(".table-board .mark-arrow").count(), better ? 1 : 0);
    await slider.press("ArrowRight");
  }
  await sees(review, "The final position");
  await press(review.getByRole("group", { name: "Mistakes of the goats" }).getByRole("button").first());
  await sees(review, /Better was/);
  await audit(page, "review");

  const record = await downloaded(page.getByRole("link", { name: "Download the record" }));
  assert.ok(record.includes(moves.at(-1).move));
  await press(button(page, "Play again, swap sides"));
  await status(page, "Move a tiger");
  await page.goto("/settings");
  assert.ok((await downloaded(button(page, "Download all my records"))).includes(record.trim()));
});

test("a start position is previewed, shown to the joiner, and kept in the history", async (t) => {
  const [goats, tigers] = [await visitor(t, desktop), await visitor(t, phone)];
  await goats.goto("/");
  const form = goats.getByRole("form", { name: "Bagh-Chal" });
  await press(form.getByText(/^Options/));
  await form.getByRole("radio", { name: "Goats" }).check();
  await form.getByRole("textbox", { name: /^Start position/ }).fill("TTT");
  await form.locator(".failure").waitFor();
  await form.getByRole("textbox", { name: /^Start position/ }).fill(setPosition);
  await form.getByRole("img", { name: "The start position" }).waitFor();
  await audit(goats, "start-position");
  await press(button(form, "Play a friend"));

  await tigers.goto(await goats.getByRole("textbox", { name: "Invite link", exact: true }).inputValue());
  await sees(tigers, "The tigers move first, with 18 goats in hand");
  await press(button(tigers, "Join the game"));
  await confirm(tigers, "a1xc1");
  await stands(goats, "b1", "empty");
  await sees(region(goats, "Moves"), "a1xc1");
  await press(button(goats, "Go to the start"));
  await stands(goats, "b1", "goat");
});

test("prepared replies follow a start position", async (t) => {
  const { goats, tigers } = await seated(t, { position: setPosition });
  await press(button(goats, "Add a line"));
  await enter(goats, "a1xc1");
  await status(goats, "Then you play");
  await enter(goats, "a1");
  await press(button(goats, "Save"));
  await button(goats, "Remove a1xc1 a1").waitFor();
  await confirm(tigers, "a1xc1");
  await stands(tigers, "a1", "goat");
  assert.deepEqual(await storedMoves(tigers), ["a1xc1", "a1"]);
});
