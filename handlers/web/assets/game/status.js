// The state of a game, and what has changed in it, in words.
import { describeMove, readPosition } from "../board/position.js";
import { durationInWords, parseDuration } from "../lib/time.js";
import { otherSide, resultInWords } from "../lib/words.js";
import { isThinking, may, nameOf, opponentName, playerOf, sameTurn } from "./state.js";

const drawWarningMoves = 10;

/** @param {Variant} variant @param {Game} game */
export function tabTitle(variant, game) {
  const names = game.players.map((player) => player.name).join(" and ");
  const waiting = game.your_turn ? "Your turn" : may(game, "start") ? "Ready to start" : offerToAnswer(game) && "Offer";
  return `${waiting ? `● ${waiting} · ` : ""}${variant.name} · ${names}`;
}

/** @param {Game} game */
const offerToAnswer = (game) => may(game, "accept-draw") || may(game, "accept-takeback");

/** @param {Game} game */
export function turnInWords(game) {
  if (isThinking(game)) return "The computer is thinking…";
  return game.your_turn ? "Your turn" : `${nameOf(game, game.turn)} to move`;
}

/** What a player has to do now. @param {Game} game */
export function task(game) {
  const animal = game.turn === "tigers" ? "tiger" : "goat";
  const placing = game.legal_moves.every((move) => !/[-x]/.test(move));
  if (!game.your_turn) return `You play the ${game.your_side}.`;
  if (placing) return `Place a ${animal} on a free point.`;
  const mustJump = game.legal_moves.every((move) => move.includes("x"));
  return mustJump ? "You must capture a goat." : `Move a ${animal} along a line.`;
}

/** @param {Variant} variant @param {Game} game */
export function drawWarning(variant, game) {
  if (game.status !== "active") return "";
  const left = (variant.no_capture_limit ?? Infinity) - (game.moves_without_capture ?? 0);
  const warnings = [
    game.repetitions > 1 && "This position has come up twice. A third time is a draw.",
    left <= drawWarningMoves && `Without a capture, the game is drawn in ${left} ${left === 1 ? "move" : "moves"}.`,
  ];
  return warnings.filter(Boolean).join(" ");
}

/** @param {Game} game @param {"draw" | "takeback"} kind */
export function offerInWords(game, kind) {
  const side = game[`${kind}_offer`];
  if (!side) return "";
  if (side === game.your_side)
    return kind === "draw" ? "You have offered a draw." : "You have asked to take back your move.";
  return `${nameOf(game, side)} ${kind === "draw" ? "offers a draw" : "asks for a takeback"}.`;
}

/**
 * Names the offer of mine that the other player has just refused, which would otherwise vanish without a word.
 * @param {Game} before
 * @param {Game} game
 */
export function refusal(before, game) {
  if (!game.your_side || !sameTurn(before, game)) return "";
  if (before.draw_offer === game.your_side && !game.draw_offer) return `${opponentName(game)} declined the draw.`;
  if (before.takeback_offer === game.your_side && !game.takeback_offer)
    return `${opponentName(game)} declined the takeback.`;
  return "";
}

/**
 * Names the time that the other player has just given.
 * @param {Game} before
 * @param {Game} game
 */
export function gift(before, game) {
  if (!game.your_side || !sameTurn(before, game)) return "";
  const [had, has] = [before, game].map((each) => parseDuration(playerOf(each, game.your_side)?.time_left));
  return had && has > had ? `${opponentName(game)} gave you ${durationInWords(has - had)}.` : "";
}

/**
 * What a screen reader should hear of a change. Empty if nothing is worth saying.
 * @param {Variant} variant
 * @param {Game} before
 * @param {Game} game
 */
export function news(variant, before, game) {
  const said = [];
  if (before.status === "waiting" && game.status === "active") {
    said.push("The game has started.", game.your_side && `You play the ${game.your_side}.`);
  }
  if (game.ply < before.ply) said.push("The move was taken back.");
  else if (game.last_move && (game.ply > before.ply || game.position !== before.position)) {
    const mover = otherSide(readPosition(variant, game.position).turn);
    said.push(`${describeMove(variant, mover, game.last_move)}.`);
  }
  if (game.status === "active" && !sameTurn(before, game))
    said.push(turnInWords(game) + (isThinking(game) ? "" : "."), drawWarning(variant, game));
  if (game.draw_offer !== before.draw_offer) said.push(offerInWords(game, "draw"));
  if (game.takeback_offer !== before.takeback_offer) said.push(offerInWords(game, "takeback"));
  if (game.result && !before.result) said.push(resultInWords(game));
  if (game.rematch_id && !before.rematch_id) said.push("A rematch is on offer.");
  return said.filter(Boolean).join(" ");
}
