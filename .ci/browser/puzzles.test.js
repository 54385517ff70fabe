// Puzzles: solving one, help, the ways to others, and the daily one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, holdAnswers, loseAnswer, phone, server, visitor } from "./harness.js";
import { button, enter, eventually, point, press, region, sees, stands, status } from "./play.js";

const attempts = "**/v1/puzzles/*/attempt";
const ask = ({ id }, body) => server.call("POST", `/v1/puzzles/${id}/attempt`, { body });
const list = async (query) => (await server.call("GET", `/v1/puzzles?variant=bagh-chal&${query}`)).items;
const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

test("a visitor errs, takes a hint, solves a puzzle, goes on, and steps through the daily one", async (t) => {
  const puzzle = (await list("side=tigers&win_in=2")).find(({ legal_moves: moves }) => moves.length > 1);
  const { solution } = await ask(puzzle, { reveal: "solution" });
  const wrong = puzzle.legal_moves.find((move) => move !== solution[0]);
  const [wrongFrom, from] = [wrong, solution[0]].map((move) => move.slice(0, 2));
  const page = await visitor(t, phone);
  await page.goto(`/puzzles/${puzzle.id}`);
  await heading(page, "The tigers move, and win in 2 moves");

  await enter(page, wrong);
  await status(page, `${wrong} doesn’t win in time`);
  await stands(page, wrongFrom, "tiger");
  await press(button(page, "Hint"));
  await sees(page.getByRole("log"), `Hint: move the piece on ${from}.`);
  await audit(page, "puzzle-hint");

  await loseAnswer(page, "POST", attempts);
  for (const name of solution[0].split(/[-x]/)) await point(page, name).press("Enter");
  await status(page, /^Right! .+ Now win with 1 move\.$/);

  // The attempt is still there after a look at the study board.
  await press(link(page, "Open on the study board"));
  await sees(region(page, "Moves"), solution[1]);
  await page.goBack();
  await enter(page, solution[2]);
  await status(page, "Solved! The tigers won.");

  // The next puzzle passes over those that are solved, of which only so many are remembered.
  const skipped = await server.call("GET", `/v1/puzzles/${puzzle.next_id}`);
  await page.evaluate(
    (id) => (localStorage["tigergoat.puzzles-solved"] += `${" other".repeat(1998)} ${id}`),
    skipped.id,
  );
  await press(button(page, "Next puzzle"));
  await page.waitForURL(`**/puzzles/${skipped.next_id}`);
  await press(button(page, "Easier"));
  await heading(page, /win in 1 move$/);
  const [easiest] = await list("win_in=1");
  const [win] = (await ask(easiest, { reveal: "solution" })).solution;

  // An answer that comes after Back is not shown on another puzzle's board, but it counts.
  const { held, release } = await holdAnswers(page, "POST", attempts);
  await enter(page, win);
  await held;
  await page.goBack();
  await heading(page, /win in 2 moves$/);
  release();
  const solved = () => page.evaluate(() => localStorage["tigergoat.puzzles-solved"]);
  await eventually(solved, new RegExp(`^(other ){1998}${skipped.id} ${easiest.id}$`));
  assert.equal(await page.evaluate(() => history.state), null);

  await page.goto("/puzzles/aaaaaaaa");
  await sees(page, "There is no such puzzle.");
  await press(link(page, "Today’s puzzle"));
  const daily = await server.call("GET", "/v1/puzzles/daily");
  const line = (await ask(daily, { reveal: "solution" })).solution;
  await heading(page, `The ${daily.side} move, and win in ${daily.win_in} moves`);
  await press(button(page, "Solution"));
  await status(page, /^Move 1: /);
  assert.deepEqual(
    await region(page, "Moves").getByRole("listitem").allTextContents(),
    line.map((move, index) => `${index + 1} ${move}`),
  );
  await press(button(region(page, "Status"), "Next move"));
  await status(page, /^Move 2: /);

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await sees(page, "There is a new daily puzzle.");
  await audit(page, "puzzle-solution");
  assert.equal(await page.evaluate(() => localStorage["tigergoat.token"]), undefined);
});
