// The pages around a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, phone, server, visitor } from "./harness.js";
import { button, openAs, press, region, sees, status } from "./play.js";

test("a game from the lobby then waits for me on the home page", async (t) => {
  const body = { variant: "puli-meka", side: "tigers", turn_time: "3d", listed: true, name: "Stripes" };
  await server.call("POST", "/v1/games", { body });
  const page = await visitor(t, phone);
  await page.goto("/");
  await press(page.getByRole("link", { name: /Stripes.*Join as goats/ }));
  await press(button(page, "Join the game"));
  await status(page, "Your turn");

  await page.goto("/");
  await page.getByRole("link", { name: /Stripes.*Your turn.*left/ }).waitFor();
  await audit(page, "home");
  await press(button(page.getByRole("form", { name: "Bagh-Chal" }), "Play a friend"));
  await sees(page, "Invite a friend");
});

test("the rules, and a page and a game that don't exist", async (t) => {
  const page = await visitor(t);
  await page.goto("/rules");
  await page.getByRole("heading", { level: 1 }).waitFor();
  assert.equal((await page.goto("/settings/nonsense")).status(), 404);
  await sees(page, "There is no such page");
  await page.goto("/g/nosuchgame");
  await sees(page, "There is no such game");
  await audit(page, "not-found");
});

test("the pages that mail links to wait for a press", async (t) => {
  const page = await visitor(t, phone);
  for (const [path, label] of Object.entries({
    confirm: "Confirm",
    unsubscribe: "Unsubscribe",
    "sign-in": "Sign in",
  })) {
    await page.goto(`/${path}#code`);
    await button(page, label).waitFor();
    await audit(page, path);
  }
});

test("settings, and a link that signs another device in until it is revoked", async (t) => {
  const { token } = await server.call("POST", "/v1/players", { body: { name: "Goatherd" } });
  const [first, second] = [await visitor(t), await visitor(t, phone)];
  await openAs(first, token, "/settings");
  await first.getByLabel("Your name").fill("Shepherd");
  await press(button(region(first, "Name"), "Save"));
  await sees(first, "Your name is saved.");
  await press(button(first, "Go on vacation"));
  await sees(region(first, "Vacation"), "You are on vacation");
  await press(button(first, "Make token"));
  const made = await first.getByRole("textbox", { name: "Your new token" }).inputValue();
  assert.equal((await server.call("GET", "/v1/me", { token: made })).name, "Shepherd");

  await press(button(first, "Continue on another device"));
  const link = await first.getByRole("textbox", { name: "Link for your other device" }).inputValue();
  await audit(first, "settings");
  await second.goto(link);
  await sees(second, "play as Shepherd");
  await audit(second, "device");
  await press(button(second, "Continue here"));
  await sees(second, "You are signed in");
  assert.equal(new URL(second.url()).hash, "");
  await second.goto("/settings");
  await button(second, "I’m back").waitFor();

  await press(first.getByRole("button", { name: /^Revoke Chrome on / }));
  await press(button(first.getByRole("dialog"), "Revoke"));
  await sees(first, "The token is revoked.");
  await second.reload();
  await sees(second, "This browser has been signed out.");
  await region(second, "Sign in").waitFor();
  await audit(second, "signed-out");
});
