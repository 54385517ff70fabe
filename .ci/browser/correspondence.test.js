// Games over days: confirmed moves, offers, messages and prepared replies.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./harness.js";
import { button, confirm, enter, press, region, seated, sees, stands, status, storedMoves } from "./play.js";

test("a slow move is confirmed, taken back, and the game drawn by agreement", async (t) => {
  const { goats, tigers } = await seated(t, { turn_time: "3d" });
  await enter(goats, "b1");
  await audit(goats, "confirm-move");
  await press(button(goats, "Cancel"));
  await stands(goats, "b1", "empty");
  await confirm(goats, "c3");
  await stands(tigers, "c3", "goat");
  assert.deepEqual(await storedMoves(goats), ["c3"]);

  await press(button(goats, "Ask to take back"));
  await status(tigers, "Goatherd asks for a takeback.");
  await audit(tigers, "offer");
  await press(button(tigers, "Accept the takeback"));
  await stands(goats, "c3", "empty");

  await press(button(tigers, "Offer a draw"));
  await press(button(goats, "Decline the draw"));
  await sees(tigers, "Goatherd declined the draw.");
  await press(button(goats, "Offer a draw"));
  await press(button(tigers, "Accept the draw"));
  for (const page of [goats, tigers]) await status(page, "A draw, by agreement.");
});

test("names and messages with markup stay text, and long ones fit a phone", async (t) => {
  const name = "<img src=x onerror=alert(1)><b>WWWWWWWWW";
  const message = `<script>alert(1)</script><b>${"W".repeat(80)}</b>`;
  const { goats, tigers } = await seated(t, { turn_time: "3d" }, [name, "Stripes"]);
  await goats.getByRole("textbox", { name: "Message" }).fill(message);
  await press(button(goats, "Send"));
  await sees(region(tigers, "Messages"), message);
  await status(tigers, `${name} to move`);
  assert.ok((await tigers.title()).includes(name));
  assert.equal(await tigers.locator("main script, img[src=x]").count(), 0);
  await audit(tigers, "markup");

  await press(button(tigers, "Resign"));
  await audit(tigers, "question");
  await press(button(tigers.getByRole("dialog"), "Resign"));
  await status(goats, "You won: Stripes resigned.");
});

test("a reply prepared on the board is played while its author is away", async (t) => {
  const { goats, tigers } = await seated(t, { turn_time: "3d" });
  await press(button(tigers, "Add a line"));
  await enter(tigers, "b1");
  await enter(tigers, "a1xc1");
  await button(tigers, "Save").waitFor();
  await audit(tigers, "prepared-reply");
  await press(button(tigers, "Save"));
  await button(tigers, "Remove b1 a1xc1").waitFor();
  await tigers.close();

  await confirm(goats, "b1");
  await stands(goats, "c1", "tiger");
  assert.deepEqual(await storedMoves(goats), ["b1", "a1xc1"]);
});
