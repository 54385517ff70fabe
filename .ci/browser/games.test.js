// Whole games, from the home page to the result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, desktop, phone, visitor } from "./harness.js";
import {
  button,
  chooseQuickGame,
  drag,
  enter,
  eventually,
  point,
  press,
  referenceGame,
  region,
  seated,
  sees,
  stands,
  status,
  storedMoves,
} from "./play.js";

test("Bagh-Chal from the invite to the result, a spectator and a rematch", async (t) => {
  const [goats, tigers] = [await visitor(t, desktop), await visitor(t, phone)];
  await press(button(await chooseQuickGame(goats, "Bagh-Chal"), "Play a friend"));
  const invite = await goats.getByRole("textbox", { name: "Invite link", exact: true }).inputValue();
  await audit(goats, "room");

  await tigers.goto(invite);
  await sees(tigers, "Goatherd invites you to play");
  await sees(tigers, "5 minutes a move");
  await audit(tigers, "invite");
  await tigers.getByLabel("Your name").fill("Stripes");
  await press(button(tigers, "Join the game"));
  await sees(tigers, "Goatherd will start the game");
  await sees(goats, "Stripes is here");
  await audit(goats, "room-full");
  await press(button(goats, "Start the game"));

  const moves = referenceGame("bagh-chal", "tigers-trapped");
  const play = async (from, to) => {
    for (let ply = from; ply < to; ply++) await enter(ply % 2 ? tigers : goats, moves[ply]);
  };
  await eventually(() => goats.title(), /Your turn/);
  await play(0, 1);
  await eventually(() => tigers.title(), /Your turn/);
  await eventually(() => goats.title(), /^Bagh-Chal/);

  await play(1, 20);
  await goats.reload();
  await status(goats, "Your turn");
  await audit(goats, "bagh-chal");

  await play(20, moves.length - 1);
  const spectator = await visitor(t);
  await spectator.goto(goats.url());
  await status(spectator, "You are watching");
  assert.ok(await point(spectator, moves.at(-1)).isDisabled());
  assert.ok(await region(spectator, "Messages").isHidden());
  await play(moves.length - 1, moves.length);
  await status(goats, "You won: the tigers are trapped.");
  await status(tigers, "You lost: the tigers are trapped.");
  await status(spectator, "Goatherd won with the goats");
  assert.deepEqual(await storedMoves(goats), moves);
  await audit(goats, "result");

  await press(button(spectator, "Go to the start"));
  await stands(spectator, moves[0], "empty");
  await press(button(spectator, "Next move"));
  await stands(spectator, moves[0], "goat");

  await press(button(goats, "Play again, swap sides"));
  await sees(goats, "Waiting for Stripes");
  await press(button(tigers, "Join the rematch"));
  await status(tigers, "Place a goat");
  await status(goats, "Stripes to move");
});

test("Puli Meka from the invite to the result, with jumps that go on and jumps that stop", async (t) => {
  const [goats, tigers] = [await visitor(t, desktop), await visitor(t, phone)];
  const form = await chooseQuickGame(goats, "Puli Meka");
  await form.getByRole("combobox", { name: /^Captures to win/ }).selectOption("5");
  await form.getByRole("checkbox", { name: /^Multi.jump/ }).check();
  await audit(goats, "home-options");
  await press(button(form, "Play a friend"));
  await tigers.goto(await goats.getByRole("textbox", { name: "Invite link", exact: true }).inputValue());
  await press(button(tigers, "Join the game"));
  await press(button(goats, "Start the game"));

  const moves = "c2 d1-e1 d3 c1xc3xe3 d3 e1-d1 c2 e3xc3 a2 c3xc1 c2 c1xc3".split(" ");
  for (const [ply, move] of moves.entries()) {
    await enter(ply % 2 ? tigers : goats, move);
    if (move !== "e3xc3") continue;
    await stands(tigers, "c1", "empty, jump here");
    await audit(tigers, "puli-meka-chain");
    await press(button(tigers, "Stop here"));
  }
  await status(tigers, "You won: the tigers captured 5 goats.");
  await status(goats, "You lost");
  assert.deepEqual(await storedMoves(goats), moves);
});

test("a move by keyboard alone, announced to the opponent, and a drag", async (t) => {
  const { goats, tigers } = await seated(t, { turn_time: "5m" });
  await status(goats, "Your turn");
  await point(goats, "b1").click({ trial: true });
  const focused = () => goats.evaluate(() => document.activeElement.dataset.point);
  for (let tabs = 0; tabs < 30 && !(await focused()); tabs++) await goats.keyboard.press("Tab");
  assert.equal(await focused(), "a1");
  await goats.keyboard.press("ArrowRight");
  await goats.keyboard.press("Enter");
  await sees(tigers.getByRole("log"), /b1.*Your turn/);
  assert.equal(await focused(), "b1");

  await drag(tigers, "a1xc1");
  await stands(goats, "c1", "tiger");
  assert.deepEqual(await storedMoves(goats), ["b1", "a1xc1"]);
});
