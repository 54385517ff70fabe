// Tells a drag from a tap. Taps are left to click events, which keyboards and screen readers also send.

/** @typedef {import("./layout.js").Spot} Spot */

const tapSlack = 6; // pixels

/**
 * @param {HTMLElement} board
 * @param {object} handlers
 * @param {(point: string) => boolean} handlers.canLift
 * @param {(point: string, spot: Spot) => void} handlers.onCarry
 * @param {(point: string, spot?: Spot) => void} handlers.onDrop without a spot if the drag was called off
 */
export function watchDrags(board, { canLift, onCarry, onDrop }) {
  /** @type {{point: string, press: PointerEvent, lifted: boolean} | undefined} */
  let held;
  let dragged = false;

  /** @param {PointerEvent} event */
  function spotOf({ clientX, clientY }) {
    const { left, top, width, height } = board.getBoundingClientRect();
    return { x: (100 * (clientX - left)) / width, y: (100 * (clientY - top)) / height };
  }

  /** @param {Spot} [spot] */
  function release(spot) {
    const last = held;
    held = undefined;
    board.classList.remove("dragging");
    if (last?.lifted) onDrop(last.point, spot);
  }

  board.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button) return;
    release();
    dragged = false;
    const point = press.target instanceof HTMLElement && press.target.dataset.point;
    if (point && canLift(point)) held = { point, press, lifted: false };
  });

  board.addEventListener("pointermove", (event) => {
    if (!held || held.press.pointerId !== event.pointerId) return;
    if (!event.buttons) return release(); // it was let go outside the board
    if (!held.lifted) {
      if (Math.hypot(event.clientX - held.press.clientX, event.clientY - held.press.clientY) < tapSlack) return;
      held.lifted = dragged = true;
      board.setPointerCapture(event.pointerId);
      board.classList.add("dragging");
    }
    onCarry(held.point, spotOf(event));
  });

  board.addEventListener("pointerup", (event) => {
    if (held?.press.pointerId === event.pointerId) release(spotOf(event));
    setTimeout(() => (dragged = false));
  });

  board.addEventListener("pointercancel", (event) => {
    if (held?.press.pointerId === event.pointerId) release();
    dragged = false;
  });

  // The click that ends a drag is not a tap.
  board.addEventListener("click", (event) => dragged && event.stopPropagation(), { capture: true });

  return { cancel: () => release() };
}
