// The settings page: the sections that this browser's token may use.
import { useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { useSession } from "../lib/session.js";
import { t } from "../lib/text.js";
import { Fragment, h } from "../lib/view.js";
import { DeleteMe } from "./delete.js";
import { Device } from "./device.js";
import { Handle } from "./handle.js";
import { currentPlayer } from "./identity.js";
import { Mail, NoMail } from "./mail.js";
import { Name } from "./name.js";
import { note, section, useMade, useReloadOnReturn } from "./parts.js";
import { Push } from "./push.js";
import { Everything, Records } from "./records.js";
import { nextGame, SignIn, serverSendsMail } from "./signin.js";
import { Blocks, Challenges } from "./strangers.js";
import { Tokens } from "./tokens.js";
import { Vacation } from "./vacation.js";
import { listTokens } from "./ways-back.js";
import { Webhooks } from "./webhooks.js";

async function loadAccess() {
  const [me, sendsMail] = await Promise.all([currentPlayer(), serverSendsMail()]);
  return { me, sendsMail, full: Boolean(me && (await listTokens())) };
}

export function Screen() {
  document.title = t("settings.pageTitle", { title: t("settings.title") });
  const access = useLoad(loadAccess);
  const game = nextGame();
  return h(
    "div",
    { class: "settings stack" },
    h("h1", null, t("settings.title")),
    game && h("p", null, h("a", { href: game }, t("settings.backToGame"))),
    // Once drawn, the sections stay through a failed reload, as they may show a secret.
    access.value ? h(Sections, access.value) : h(Loaded, { load: access }),
  );
}

/** @param {Awaited<ReturnType<typeof loadAccess>>} props */
function Sections({ me: loaded, sendsMail, full }) {
  const me = useSession().player ?? loaded; // the session's follows what is saved here
  const tokens = useLoad(async () => (full ? listTokens() : null), [full]);
  useReloadOnReturn(tokens);
  /** @type {ReturnType<typeof useMade<Schemas["NewToken"]>>} */
  const [made, add] = useMade(tokens, "/v1/me/tokens");
  return h(
    Fragment,
    null,
    h(Name, { me }),
    me && full && h(Handle, { me }),
    full && h(Device, { tokens, made, add }),
    full && h(Push, { tokens: tokens.value }),
    full && h(sendsMail ? Mail : NoMail, null),
    me && h(Vacation, null),
    me && h(Challenges, { me }),
    me && h(Blocks, null),
    me && h(Records, null),
    full && h(Webhooks, null),
    full && h(Tokens, { tokens, made, add }),
    me && !full && section(t("settings.tokens.play"), note(t("settings.playOnly"))),
    h(SignIn, { sendsMail }),
    full && h(Everything, null),
    full && h(DeleteMe, null),
  );
}
