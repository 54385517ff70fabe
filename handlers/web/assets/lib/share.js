// A link to pass on: to copy, to share through the device, or to scan.
import { encode } from "../vendor/uqr/index.js";
import { h, svg } from "./dom.js";
import { announce, toast } from "./feedback.js";

const copiedLifetime = 2500;

/**
 * @param {string} url
 * @param {string} label names the field, such as "Invite link"
 */
export function shareLink(url, label) {
  const field = h("input", { readonly: true, value: url });
  field.addEventListener("focus", () => field.select());
  const copyButton = h("button", { type: "button", class: "primary", onclick: copy }, "Copy link");

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // Plain HTTP has no clipboard API.
      field.select();
      if (!document.execCommand("copy")) return toast("The link is selected: copy it from the field.");
      copyButton.focus();
    }
    copyButton.textContent = "Copied";
    announce("The link is copied.");
    setTimeout(() => (copyButton.textContent = "Copy link"), copiedLifetime);
  }

  // Closing the share sheet is reported as an error too.
  const share = () => navigator.share({ url }).catch((error) => (error.name === "AbortError" ? undefined : copy()));

  return h(
    "div",
    { class: "share" },
    h(
      "div",
      { class: "stack" },
      h("label", { class: "field" }, label, field),
      h(
        "div",
        { class: "row" },
        copyButton,
        "share" in navigator && h("button", { type: "button", onclick: share }, "Share…"),
      ),
    ),
    qrCode(url, `${label} as a QR code`),
  );
}

/**
 * Dark on white in both colour schemes, as some scanners read nothing else.
 * @param {string} text
 * @param {string} label
 */
function qrCode(text, label) {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      class: "share-code",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": label,
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000" }),
  );
}
