// The page in Nepali, Telugu and Tamil.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, phone, server, visitor } from "./harness.js";
import { button, eventually, openAs, press, sees } from "./play.js";

test("the browser picks a language, the menu changes it, and notices follow", async (t) => {
  const page = await visitor(t, { ...phone, locale: "ne-NP" });
  const catalogues = [];
  page.on("request", (request) => catalogues.push(...(request.url().match(/(?<=\/(?:locales|briefs)\/)\w+/) ?? [])));
  const body = { variant: "bagh-chal", side: "goats", name: "सीता", computer: "easy", turn_time: "३d" };
  const { id, token } = await server.call("POST", "/v1/games", { body });
  await server.call("POST", `/v1/games/${id}/moves`, { token, body: { move: "c३" } });
  const stored = async () => (await server.call("GET", "/v1/me", { token })).language ?? "";

  await openAs(page, token, "/");
  await sees(page, /कम्प्युटर \(/);
  await eventually(stored, /^ne$/);
  assert.deepEqual([...new Set(catalogues)], ["ne"]);

  for (const [language, menu, name] of [["ne"], ["te", "भाषा", "తెలుగు"], ["ta", "భాష", "தமிழ்"]]) {
    if (menu) {
      await press(button(page, menu));
      if (language === "te") await audit(page, "language-menu");
      await press(button(page, name));
      await page.locator(`html[lang=${language}] nav`).first().waitFor();
      assert.equal(await stored(), language);
    }
    for (const [path, drawn] of [
      [`/g/${id}`, ".table"],
      ["/", ".game-card"],
    ]) {
      await page.goto(path);
      await page.locator(drawn).first().waitFor();
      const text = await page.locator("main").innerText();
      assert.deepEqual(text.match(/[A-Z]?[a-z]{4,}/g), null, `English at ${path} in ${language}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
    }
  }
});
