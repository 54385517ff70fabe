// A board on which one person moves, with the pieces that are off it.
import { createBoard } from "../board/board.js";
import { GoatTray, TigerTray } from "../board/tray.js";
import { h, useLayoutEffect, useMemo, useRef } from "../lib/view.js";

/**
 * @param {object} props
 * @param {Variant} props.variant
 * @param {import("../board/board.js").View} props.view
 * @param {number} props.ply
 * @param {(move: string) => void} props.play
 * @param {number} props.capturesToWin
 * @param {import("../lib/view.js").Children} [props.children] marks to lay over it
 */
export function StudyBoard({ variant, view, ply, play, capturesToWin, children }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const shownPly = useRef(ply);
  const onMove = useRef(play);
  onMove.current = play;
  const board = useMemo(() => createBoard(variant, { onMove: (move) => onMove.current(move), onChain() {} }), []);
  useLayoutEffect(() => holder.current?.append(board.element), []);
  useLayoutEffect(() => {
    board.show({ ...view, animate: ply === shownPly.current + 1 });
    shownPly.current = ply;
  }, [JSON.stringify(view)]);
  const { position } = view;
  return h(
    "div",
    { class: "table-play" },
    h("div", { class: "table-board", "data-keep-clear": true }, h("div", { ref: holder }), children),
    h("div", { class: "study-trays" }, h(GoatTray, { position }), h(TigerTray, { position, capturesToWin })),
  );
}
