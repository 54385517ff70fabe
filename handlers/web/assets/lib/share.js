// A link to pass on: to copy, to share through the device, or to scan.
import { encode } from "../vendor/uqr/index.js";
import { Button } from "./controls.js";
import { announce, toast } from "./feedback.js";
import { t } from "./text.js";
import { h, useMemo, useRef, useState } from "./view.js";

const copiedLifetime = 2500;

/**
 * A text in a field, with a button that copies it.
 * @param {{label: string, value: string, copyLabel: string, children?: import("./view.js").Children}} props
 */
export function CopyField({ label, value, copyLabel, children }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const select = () => field.current?.select();

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // Plain HTTP has no clipboard API.
      const focused = document.activeElement;
      select();
      if (!document.execCommand("copy")) return toast(t("common.share.selected"));
      if (focused instanceof HTMLElement) focused.focus();
    }
    setCopied(true);
    announce(t("common.share.copied"));
    setTimeout(setCopied, copiedLifetime, false);
  }

  return h(
    "div",
    { class: "stack" },
    h("label", { class: "field" }, label, h("input", { ref: field, readOnly: true, value, onFocus: select })),
    h(
      "div",
      { class: "row" },
      h(Button, { class: "primary", onPress: copy }, copied ? t("common.share.copied") : copyLabel),
      children,
    ),
  );
}

/** @param {{url: string, label: string}} props `label` names the field, such as "Invite link" */
export function ShareLink({ url, label }) {
  // Closing the share sheet is reported as an error too.
  const share = () =>
    navigator.share({ url }).catch((error) => error.name === "AbortError" || toast(t("common.share.failed")));
  return h(
    "div",
    { class: "share" },
    h(
      CopyField,
      { label, value: url, copyLabel: t("common.share.copyLink") },
      "share" in navigator && h(Button, { onPress: share }, t("common.share.share")),
    ),
    h(QrCode, { text: url }),
  );
}

/** @param {{text: string}} props */
export const QrCode = ({ text }) => useMemo(() => qrCode(text), [text]);

/**
 * Dark on white in both colour schemes, as some scanners read nothing else.
 * @param {string} text
 */
function qrCode(text) {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return h(
    "svg",
    {
      class: "share-code",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t("common.share.code"),
      "shape-rendering": "crispEdges",
    },
    h("rect", { width: size, height: size, fill: "#fff" }),
    h("path", { d: squares.join(""), fill: "#000" }),
  );
}
