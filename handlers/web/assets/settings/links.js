// Links that carry a secret after the #. Scanners open links too, so nothing changes until a button is pressed.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { become, currentPlayer, ownerOf } from "./identity.js";
import { form } from "./parts.js";

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} text
 * @property {string} label of the button
 * @property {() => Promise<[title: string, text: string] | false>} accept false if the user backed out
 */

/** @type {Record<string, (code: string) => Promise<Offer>>} */
const offers = {
  confirm: async (code) => ({
    title: "Confirm your address",
    text: "You will hear by mail when a slow game needs you, and can sign in with this address.",
    label: "Confirm",
    async accept() {
      const { email } = await api("post", "/v1/email/confirm", { body: { code } });
      return ["Address confirmed", `Notices will go to ${email}.`];
    },
  }),

  unsubscribe: async (code) => ({
    title: "Stop the mail?",
    text: "You will get no more notices about your games. You can still sign in with your address.",
    label: "Unsubscribe",
    async accept() {
      await api("post", "/v1/email/unsubscribe", { body: { code } });
      return ["You are unsubscribed", "You can turn notices on again under Settings."];
    },
  }),

  async "sign-in"(code) {
    // The code works once, so its answer is kept for a user who backs out and thinks again.
    /** @type {Schemas["NewPlayer"] | undefined} */
    let player;
    return {
      title: "Sign in",
      text: "Bring your games to this browser.",
      label: "Sign in",
      async accept() {
        player ??= await api("post", "/v1/sign-ins/redeem", { body: { code } });
        return signIn(player, player.token);
      },
    };
  },

  async device(token) {
    const player = await ownerOf(token);
    return {
      title: "Continue on this device",
      text: `This link lets this browser play as ${player.name}. Go on only if that is you.`,
      label: "Continue here",
      accept: () => signIn(player, token),
    };
  },
};

/**
 * @param {Schemas["Player"]} player
 * @param {string} token
 * @returns {ReturnType<Offer["accept"]>}
 */
const signIn = async (player, token) =>
  (await become(player, token)) && ["You are signed in", `This browser now plays as ${player.name}.`];

/** @param {HTMLElement} root */
export async function show(root) {
  /**
   * @param {string} title
   * @param {string} text
   * @param {HTMLElement} next
   */
  function draw(title, text, next) {
    document.title = `${title} · tigergoat`;
    const heading = h("h1", { tabindex: -1 }, title);
    const art = h("img", { src: "/art/goat.svg", alt: "", width: 88, height: 88 });
    fill(root, h("section", { class: "card stack link-page" }, art, heading, h("p", {}, text), next));
    heading.focus();
  }
  const onward = h(
    "p",
    { class: "row" },
    h("a", { class: "button primary", href: "/" }, "My games"),
    h("a", { class: "button", href: "/settings" }, "Settings"),
  );

  const code = location.hash.slice(1);
  if (!code)
    return draw(
      "Nothing to do here",
      "This link has been used, or has lost its end. If you still need it, open the whole link again.",
      onward,
    );

  await currentPlayer(); // drops a revoked token, which would get the request refused
  const offer = await offers[location.pathname.split("/")[1]](code);
  const accept = form([], offer.label, async () => {
    const outcome = await offer.accept();
    if (!outcome) return;
    history.replaceState(null, "", location.pathname);
    draw(...outcome, onward);
  });
  accept.querySelector("button")?.classList.add("primary");
  draw(offer.title, offer.text, accept);
}
