// The sound and the buzz of a move. The tones are synthesised, so there is nothing to download.
import { recall, remember } from "./storage.js";
import { t } from "./text.js";
import { h, useState } from "./view.js";

/** Each tone is [start, length] in seconds and a pitch in hertz, high enough for a phone's speaker. */
const effects = {
  move: { tones: [[0, 0.09, 620]], buzz: [15] },
  capture: {
    tones: [
      [0, 0.1, 880],
      [0.11, 0.24, 440],
    ],
    buzz: [40, 60, 90],
  },
};

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => recall("sound") !== "off";

/** Browsers let sound begin only in a gesture, and the opponent's move comes without one. */
function wake() {
  if (!isOn() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const type of ["click", "pointerup", "keydown"])
  addEventListener(type, () => document.querySelector(".board") && wake(), { capture: true });

/** @param {AudioContext} context @param {number[]} tone */
function knock(context, [delay, length, pitch]) {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: "triangle" });
  const volume = new GainNode(context);
  oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * 0.6, start + length);
  volume.gain.setValueAtTime(0.35, start).exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(volume).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** @param {boolean} capture */
export function soundMove(capture) {
  // Tones given to a context that may not start yet would all be played at the first tap.
  if (!isOn() || !(audio || navigator.userActivation?.hasBeenActive)) return;
  const { tones, buzz } = effects[capture ? "capture" : "move"];
  wake();
  if (audio) for (const tone of tones) knock(audio, tone);
  navigator.vibrate?.(buzz);
}

export function SoundSwitch() {
  const [, redraw] = useState({});
  /** @param {EventAt<HTMLInputElement>} event */
  function onChange({ currentTarget: { checked } }) {
    remember("sound", checked ? "on" : "off");
    redraw({});
    soundMove(false);
  }
  return h(
    "label",
    { class: "switch" },
    h("input", { type: "checkbox", role: "switch", checked: isOn(), onChange }),
    t("learn.sound"),
  );
}
