// Pauses the player's slow clocks.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { announce } from "../lib/feedback.js";
import { dateInWords, durationInWords, parseDuration } from "../lib/time.js";
import { button, note, section } from "./parts.js";

export const vacationSection = () =>
  section("Vacation", async (redraw) => {
    const { away, until, allowance, remaining, renews_at: renewsAt } = await api("get", "/v1/me/vacation");
    const [left, all] = [parseDuration(remaining), parseDuration(allowance)];
    async function toggle() {
      await (away ? api("delete", "/v1/me/vacation") : api("put", "/v1/me/vacation"));
      announce(away ? "Your clocks are running again." : "You are on vacation.");
      await redraw();
    }
    const attributes = { class: away && "primary", disabled: !away && left === 0, "data-key": "vacation" };
    return [
      until && h("p", {}, h("strong", {}, "You are on vacation"), `, until ${dateInWords(until)} at the latest.`),
      h(
        "p",
        {},
        left
          ? `${durationInWords(left)} left of this year’s ${durationInWords(all)}.`
          : `None left until ${dateInWords(renewsAt)}.`,
      ),
      note(
        "It pauses your clock in games with a day or more on it, unless they were set up without vacations. Faster clocks keep running.",
      ),
      h("p", {}, button(away ? "I’m back" : "Go on vacation", toggle, attributes)),
    ];
  });
