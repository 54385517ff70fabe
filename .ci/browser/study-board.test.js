// The study board: records, tries, worths, reviews, positions and links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, desktop, holdAnswers, phone, server, visitor } from "./harness.js";
import { button, enter, eventually, point, press, region, sees, stands, status } from "./play.js";

const choose = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
const mark = (page, move) => page.locator(`.worth-marks [data-move="${move}"]`);
const address = (page, pattern) => eventually(() => page.url(), pattern);

async function download(path, token) {
  const response = await fetch(server.url + path, { headers: { Authorization: `Bearer ${token}` } });
  return response.text();
}

/** Starts a game in which Goatherd has the goats. */
async function start(terms) {
  const players = [];
  for (const name of ["Goatherd", "बाघ <b>"]) {
    const { token } = await server.call("POST", "/v1/players", { body: { name } });
    if (terms.rated) await server.call("PATCH", "/v1/me", { token, body: { handle: `student${players.length}` } });
    players.push(token);
  }
  const body = { variant: "bagh-chal", side: "goats", ...terms };
  const { id, invite } = await server.call("POST", "/v1/games", { token: players[0], body });
  await server.call("POST", `/v1/games/${id}/join`, { token: players[1], body: { invite } });
  return { path: `/v1/games/${id}`, id, players };
}

test("a finished game is reviewed, left for a try, and found again in what Settings downloads", async (t) => {
  const { id, path, players } = await start({});
  for (const [ply, move] of ["b1", "a1xc1", "c3"].entries())
    await server.call("POST", `${path}/moves`, { token: players[ply % 2], body: { move } });
  await server.call("POST", `${path}/resign`, { token: players[0] });

  const page = await visitor(t, phone);
  await page.goto(`/g/${id}`);
  await press(page.getByRole("link", { name: "Study this game" }));
  await sees(page, "Goatherd (goats) against बाघ <b> (tigers)");
  await press(button(page, "Review"));
  await sees(page, "Turning point: move 3, c3 by the goats");
  await mark(page, "c3").waitFor();
  await audit(page, "study-review");

  // The answer about the position after b1 arrives when the board shows another.
  const { held, release } = await holdAnswers(page, "POST", "**/v1/analysis");
  await press(button(page, "Previous move"));
  await held;
  await press(button(page, "Previous move"));
  await enter(page, "c1");
  await status(page, "The tigers are to move.");
  release();
  await page.locator(".worth-marks").waitFor();
  assert.deepEqual([await mark(page, "a1-b1").count(), await mark(page, "a1xc1").count()], [1, 0]);
  await enter(page, "a1-b1");
  await address(page, /#variant=bagh-chal&moves=b1\+a1xc1\+c3&try=0\+c1\+a1-b1&line=1&ply=2$/);
  await page.reload();
  await stands(page, "b1", "tiger");
  await mark(page, "c3").waitFor();
  await press(button(page, "Back to the main line"));
  await stands(page, "a1", "tiger");

  // More than the server takes at once, as Notepad saves it, with a slip in the last game.
  const record = await download("/v1/me/records", players[0]);
  const file =
    record.repeat(4998) +
    record.replace("Goatherd", "Kid").replace("c3", 'e3 (not [Date "?"])') +
    record.replace("c3", "a5");
  await press(button(page, "Open a record"));
  await choose(page, Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await sees(page, "5,000 games");
  await audit(page, "study-file");
  await page.getByRole("searchbox").fill("5000");
  await press(page.getByRole("button", { name: /Game 5,000/ }));
  await sees(page, `Move 2 on line ${file.trimEnd().split("\n").length.toLocaleString("en")} of the record`);
  await page.getByRole("searchbox").fill("kid");
  await press(page.getByRole("button", { name: /^Kid \(goats\).* Game 4,999 · .+ · The tigers won\.$/ }));
  await stands(page, "e3", "goat");
  await page.goBack();
  await sees(page, "From move 1: c1 a1-b1");

  await press(button(page, "Games in the file"));
  await choose(page, Buffer.from(await download("/v1/me/export", players[0])));
  await stands(page, "c3", "goat");

  const rated = await start({ rated: true, turn_time: "1d" });
  await press(button(page, "Open a record"));
  await choose(page, Buffer.from(await download("/v1/me/records", rated.players[0])));
  await sees(page, "This game is still being played.");
  await page.goto(`/study#game=${rated.id}`);
  await page.getByRole("link", { name: "Start a new board" }).waitFor();
  await sees(page, "This game is still being played.");
});

test("pasted and dropped records, a position with a chain of jumps, a busy server, and playing on", async (t) => {
  const page = await visitor(t, desktop);
  await page.goto("/study");
  await press(button(page, "Puli Meka"));
  await stands(page, "c0", "tiger");
  await page.goto("/study#variant=puli-meka&tigers_start=one-at-a-time&moves=c2+c3");
  await stands(page, "c3", "tiger");
  await stands(page, "c0", "empty");

  await press(button(page, "Open a record"));
  await page.getByLabel("Or paste a record").fill("1. c3 *\n1. c2 *");
  await press(button(page, "Open"));
  await press(button(page, "Game 2"));
  await sees(page, "too short to show which game");
  await press(button(page, "Puli Meka"));
  await address(page, /#variant=puli-meka&moves=c2&ply=1$/);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1. G33 B1122"], "game.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await stands(page, "b2", "tiger");

  await press(button(page, "Set up a position"));
  await page.getByRole("combobox", { name: "Game", exact: true }).selectOption("puli-meka");
  await press(page.locator(".study-setup summary"));
  await page.getByRole("checkbox", { name: /jump/i }).last().check();
  await page.getByLabel("Side to move").selectOption("tigers");
  const editor = page.getByRole("group", { name: "Puli Meka board" });
  for (const name of ["c1", "d2"]) await point(editor, name).press("Enter");
  await press(button(page, "Study this position"));
  await sees(page, "The number of tigers on the board is wrong");
  await page.getByRole("radio", { name: "Tigers" }).check();
  await press(point(editor, "b4"));
  await audit(page, "study-setup");

  const problem = { status: 503, code: "unavailable", cause: "study-busy", detail: "busy" };
  await page.route(
    "**/v1/analysis",
    (route) => route.fulfill({ status: 503, contentType: "application/problem+json", json: problem }),
    { times: 1 },
  );
  await press(button(page, "Study this position"));
  await sees(page, "The server is busy studying other games.");
  await press(button(page, "Try again"));
  await mark(page, "c0xc2xe2").waitFor();
  await enter(page, "c0xc2xe2");
  await sees(region(page, "Moves"), "c0xc2xe2");

  await press(page.getByText("Play on from here"));
  await press(button(page, "Play the computer"));
  await page.waitForURL("**/g/*");
  const game = await server.call("GET", `/v1/games/${page.url().split("/").at(-1)}`);
  assert.deepEqual([game.start_position, game.rules.multi_jump], ["X/XXXTXX/XXXXTX/XXXXXX/TXXX g @13 c2", true]);
  await page.goBack();
  await press(page.getByText("Play on from here"));
  await press(page.getByText("Share…").first());
  assert.match(
    await page.getByLabel("Link to this line").inputValue(),
    /multi_jump=true&start=.+&moves=c0xc2xe2&ply=1$/,
  );
  await audit(page, "study-play-on");
  await press(button(page, "Play a friend"));
  await sees(page, "Invite link");
});

test("a win that a repetition may spoil is marked as uncertain", async (t) => {
  const page = await visitor(t, phone);
  const moves = [
    { move: "c1", score: -3000 },
    { move: "b1", score: 3000 },
  ];
  await page.route("**/v1/analysis", (route) => route.fulfill({ json: { exact: false, best_move: "c1", moves } }));
  await page.goto("/study#variant=bagh-chal");
  await sees(mark(page, "c1"), "✓?");
  await sees(mark(page, "b1"), "✗?");
  await button(page, "c1 probably wins").waitFor();
});
