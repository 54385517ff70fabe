// The settings that an organiser chooses at first and may change later.
import { field, Tick } from "../home/fields.js";
import { latinDigits, t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";

/** A time as a datetime-local field holds it, in the device's zone. @param {string} timestamp */
function localTime(timestamp) {
  const date = new Date(timestamp);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {Partial<Tournament>} tournament */
const asTyped = (tournament) => ({
  name: tournament.name ?? "",
  listed: tournament.listed ?? false,
  starts_at: tournament.starts_at ? localTime(tournament.starts_at) : "",
  max_players: String(tournament.max_players ?? ""),
  rounds: String(tournament.rounds ?? ""),
  group_size: String(tournament.group_size ?? ""),
});

/**
 * The fields, and as `changes` only what was changed in them, so that a stale form undoes nothing.
 * @param {Partial<Tournament>} tournament as it stands, or only the format of a new one
 */
export function useSettings(tournament) {
  const [edits, setEdits] = useState(/** @type {Partial<ReturnType<typeof asTyped>>} */ ({}));
  const typed = { ...asTyped(tournament), ...edits };
  const edit = (/** @type {typeof edits} */ more) => setEdits((before) => ({ ...before, ...more }));
  const open = (tournament.status ?? "open") === "open";
  const hasRounds = open && tournament.format === "swiss";
  const hasGroups = open && tournament.format === "round-robin";

  /** @param {Exclude<keyof typeof typed, "listed">} name @param {Record<string, unknown>} attributes */
  const input = (name, attributes) =>
    h("input", {
      name,
      value: typed[name],
      autocomplete: "off",
      onInput: (event) => edit({ [name]: event.currentTarget.value }),
      ...attributes,
    });
  /** A number that is set can be changed, but not taken away. @param {"max_players" | "rounds" | "group_size"} name @param {number} min */
  const count = (name, min) =>
    input(name, {
      type: "text", // a number field would drop digits of other scripts
      inputMode: "numeric",
      pattern: `0*([${min}-9]|[1-9][0-9]+)`,
      required: Boolean(tournament[name]),
      onInput: (/** @type {any} */ event) => edit({ [name]: latinDigits(event.currentTarget.value).trim() }),
    });

  const { starts_at: startsAt } = edits;
  return {
    name: h("label", { class: "field" }, t("tournaments.form.name"), input("name", { required: true, maxLength: 80 })),
    start:
      open &&
      field(
        t("tournaments.form.start"),
        input("starts_at", { type: "datetime-local" }),
        t("tournaments.form.startHint"),
      ),
    others: [
      hasRounds && field(t("tournaments.form.rounds"), count("rounds", 1), t("tournaments.form.roundsHint")),
      hasGroups && field(t("tournaments.form.groupSize"), count("group_size", 3), t("tournaments.form.groupSizeHint")),
      open && field(t("tournaments.form.places"), count("max_players", 2), t("tournaments.form.placesHint")),
      h(Tick, {
        label: t("tournaments.form.listed"),
        hint: t("tournaments.form.listedHint"),
        checked: typed.listed,
        change: (listed) => edit({ listed }),
      }),
    ],
    changes: () => ({
      name: edits.name?.trim(),
      listed: edits.listed,
      starts_at: open ? startsAt && new Date(startsAt).toISOString() : undefined,
      max_players: (open && Number(edits.max_players)) || undefined,
      rounds: (hasRounds && Number(edits.rounds)) || undefined,
      group_size: (hasGroups && Number(edits.group_size)) || undefined,
    }),
    reset: () => setEdits({}),
  };
}
