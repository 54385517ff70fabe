// The state of a game, and what has changed in it, in words.
import { describeMove, readPosition } from "../board/position.js";
import { listInWords, t } from "../lib/text.js";
import { dateInWords, durationInWords, parseDuration } from "../lib/time.js";
import { otherSide, resultInWords } from "../lib/words.js";
import { hasStarted, isClaimed, isThinking, may, nameOf, opponentName, playerOf, sameTurn } from "./state.js";

const drawWarningMoves = 10;

/** @param {Variant} variant @param {Game} game */
export function tabTitle(variant, game) {
  const params = { variant: variant.name, names: namesOf(game) };
  if (game.your_turn) return t("game.title.yourTurn", params);
  if (may(game, "start")) return t("game.title.ready", params);
  if (offerToAnswer(game)) return t("game.title.offer", params);
  return t(game.players.some((player) => player.unread) ? "game.title.message" : "game.title.plain", params);
}

/** @param {Game} game */
export const namesOf = (game) => listInWords(game.players.map((player) => player.name));

/** @param {Game} game */
const offerToAnswer = (game) => may(game, "accept-draw") || may(game, "accept-takeback");

/** @param {Game} game */
export function turnInWords(game) {
  if (isThinking(game)) return t("game.turn.thinking");
  return game.your_turn ? t("game.turn.yours") : t("game.turn.theirs", { name: nameOf(game, game.turn) });
}

/** @param {Game} game */
const sideInWords = (game) => t(game.your_side === "tigers" ? "game.task.youAreTigers" : "game.task.youAreGoats");

/** What a player has to do now. @param {Game} game */
export function task(game) {
  if (!game.your_side) return t("game.task.watching");
  if (!game.your_turn) return sideInWords(game);
  const tigers = game.turn === "tigers";
  if (game.legal_moves.every((move) => !/[-x]/.test(move)))
    return t(tigers ? "game.task.placeTiger" : "game.task.placeGoat");
  if (game.legal_moves.every((move) => move.includes("x"))) return t("game.task.capture");
  return t(tigers ? "game.task.moveTiger" : "game.task.moveGoat");
}

/** @param {Variant} variant @param {Game} game */
export function drawWarning(variant, game) {
  if (game.status !== "active") return "";
  const left = (variant.no_capture_limit ?? Infinity) - (game.moves_without_capture ?? 0);
  const warnings = [
    game.repetitions > 1 && t("game.warning.repetition"),
    left <= drawWarningMoves && t("game.warning.noCapture", { count: left }),
  ];
  return warnings.filter(Boolean).join(" ");
}

/** Empty unless the turn is claimed. @param {Game} game */
export function claimInWords(game) {
  if (!game.deadline || !isClaimed(game)) return "";
  const params = { name: nameOf(game, game.turn), opponent: opponentName(game), date: dateInWords(game.deadline) };
  if (playerOf(game, game.turn)?.away_until)
    return t(game.your_turn ? "game.claim.yoursPaused" : "game.claim.theirsPaused", params);
  return t(game.your_turn ? "game.claim.yours" : "game.claim.theirs", params);
}

const offerKeys = {
  draw: { mine: "game.draw.offeredByYou", theirs: "game.draw.offered" },
  takeback: { mine: "game.takeback.askedByYou", theirs: "game.takeback.asked" },
};

/** @param {Game} game @param {"draw" | "takeback"} kind */
export function offerInWords(game, kind) {
  const side = game[`${kind}_offer`];
  return side ? t(offerKeys[kind][side === game.your_side ? "mine" : "theirs"], { name: nameOf(game, side) }) : "";
}

/** @param {Game} game @param {"draw" | "takeback"} kind */
export const refusalInWords = (game, kind) =>
  t(kind === "draw" ? "game.draw.declined" : "game.takeback.declined", { name: opponentName(game) });

/**
 * Names the offer of mine that the other player has just refused, which would otherwise vanish without a word.
 * @param {Game} before
 * @param {Game} game
 */
export function refusal(before, game) {
  if (!game.your_side || !sameTurn(before, game)) return "";
  if (before.draw_offer === game.your_side && !game.draw_offer) return refusalInWords(game, "draw");
  if (before.takeback_offer === game.your_side && !game.takeback_offer) return refusalInWords(game, "takeback");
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
  return had && has > had
    ? t("game.extend.received", { name: opponentName(game), time: durationInWords(has - had) })
    : "";
}

/**
 * What a screen reader hears as a game starts, and otherwise empty. From then on the table narrates.
 * @param {Variant} variant
 * @param {Game} before
 * @param {Game} game
 */
export function news(variant, before, game) {
  if (hasStarted(before) || !hasStarted(game)) return "";
  const mover = otherSide(readPosition(variant, game.position).turn);
  const said = [
    t("game.started"),
    game.your_side && sideInWords(game),
    game.last_move && describeMove(variant, mover, game.last_move),
    aftermath(variant, before, game),
  ];
  return said.filter(Boolean).join(" ");
}

/**
 * What a screen reader should hear of a change, after its moves. Empty if nothing is worth saying.
 * @param {Variant} variant
 * @param {Game} before
 * @param {Game} game
 */
export function aftermath(variant, before, game) {
  const said = [];
  if (game.status === "active" && !sameTurn(before, game)) said.push(drawWarning(variant, game), turnInWords(game));
  if (game.draw_offer !== before.draw_offer) said.push(offerInWords(game, "draw"));
  if (game.takeback_offer !== before.takeback_offer) said.push(offerInWords(game, "takeback"));
  if (!isClaimed(before)) said.push(claimInWords(game));
  // A ruling can change a game that is already over.
  if (resultInWords(game) !== resultInWords(before)) said.push(resultInWords(game));
  if (game.rematch_id && !before.rematch_id) said.push(t("game.rematch.onOffer"));
  return said.filter(Boolean).join(" ");
}
