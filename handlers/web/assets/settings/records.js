// Saves all of the player's games as one file.
import { ApiError, authorization } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { button, note, section } from "./parts.js";

const linkLifetime = 60_000;

/** A plain link could not carry the token. */
async function download() {
  const response = await fetch("/v1/me/records", { headers: authorization(), cache: "no-store" }).catch(() => {
    throw new Error("The server can’t be reached. Check your connection and try again.");
  });
  if (!response.ok) throw new ApiError(await response.json());
  const records = await response.blob();
  if (!records.size) return toast("You have no games to download yet.");
  const href = URL.createObjectURL(records);
  h("a", { href, download: "tigergoat-games.pgn" }).click();
  setTimeout(() => URL.revokeObjectURL(href), linkLifetime);
}

export const recordsSection = () =>
  section("Records", async () => [
    note("Your games in one text file, each with its players, rules, moves and result."),
    h("p", {}, button("Download all my records", download)),
  ]);
