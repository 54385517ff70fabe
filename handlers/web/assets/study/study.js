// The study board, which needs no game: its screen, and the ways to put something on it.
import { useLoad } from "../lib/api.js";
import { Button, Loaded } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { loadVariants } from "../lib/variants.js";
import { h, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { useAddress } from "./address.js";
import { StudyDesk } from "./desk.js";
import { studyLink } from "./link.js";
import { Open, useDropAndPaste, useOpener } from "./open.js";
import { Setup } from "./setup.js";
import { fromAddress } from "./sources.js";

/** @import { Study } from "./lines.js" */

const titles = { board: "study.title", open: "study.open.title", setup: "study.setup.title" };

export function Screen() {
  document.title = t("shell.pageTitle", { title: t("study.title") });
  const load = useLoad(async () => {
    const variants = await loadVariants();
    return { variants, first: await fromAddress(variants) };
  });
  if (load.value) return h(Room, load.value);
  return h(
    "div",
    { class: "card stack narrow" },
    h("h1", null, t("study.title")),
    h(Loaded, { load }),
    load.status === "failed" && h("p", null, h("a", { href: studyLink() }, t("study.fresh"))),
  );
}

/** @param {{variants: Variant[], first: Study}} props */
function Room({ variants, first }) {
  const study = useRef(first);
  const [, redraw] = useState({});
  const [opened, setOpened] = useState(0);
  const [mode, setMode] = useState(/** @type {keyof typeof titles} */ ("board"));
  const address = useAddress();
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => address.replace(first), []);

  /** @param {Study} next */
  function change(next) {
    study.current = next;
    address.replace(next);
    redraw({});
  }

  /** @param {typeof mode} next */
  function enter(next) {
    opener.cancel();
    setMode(next);
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }

  /** @param {Study} next */
  function begin(next) {
    study.current = next;
    address.push(next);
    setOpened((count) => count + 1);
    enter("board");
  }

  const opener = useOpener(variants, begin);
  useDropAndPaste((file) => {
    enter("open");
    opener.openFile(file);
  });

  /** @param {typeof mode} to @param {string} label */
  const door = (to, label) => h(Button, { key: to, guarded: to === "board", onPress: () => enter(to) }, label);
  return h(
    "div",
    { class: `study study-at-${mode}` },
    h(
      "header",
      { class: "study-head" },
      h("h1", { ref: heading, tabIndex: -1 }, t(titles[mode])),
      h(
        "div",
        { class: "row" },
        mode === "board"
          ? [
              door("open", t(opener.games.length ? "study.games.title" : "study.open.title")),
              door("setup", t("study.setup.title")),
            ]
          : door("board", t("study.cancel")),
      ),
    ),
    mode === "open" && h(Open, { variants, opener }),
    mode === "setup" && h(Setup, { variants, from: study.current, onDone: begin }),
    // Hidden and not removed, so that its review is still there after a look at the others.
    h(
      "div",
      { hidden: mode !== "board" },
      h(StudyDesk, { key: opened, now: () => study.current, change, variants, begin }),
    ),
  );
}
