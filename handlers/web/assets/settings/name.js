// The name that others see. Choosing one makes a player of a newcomer.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { field, form, note, section } from "./parts.js";

/** @param {Schemas["Player"] | null} me */
export const nameSection = (me) =>
  section("Name", async () => {
    const name = h("input", { value: me?.name, required: true, autocomplete: "nickname" });
    async function save() {
      const body = { name: name.value };
      if (!me) return api("post", "/v1/players", { body }).then(() => location.reload());
      name.value = (await api("patch", "/v1/me", { body })).name;
      toast("Your name is saved.");
    }
    return [
      form([field("Your name", name)], "Save", save),
      me
        ? note("Opponents and spectators see it. Your player id, for challenges, is ", h("code", {}, me.id), ".")
        : note("You need no account. Choose a name now, or just start a game as a guest."),
    ];
  });
