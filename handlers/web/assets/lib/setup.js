// House rules: other pieces on a variant's board.
import { writeRows } from "../board/position.js";

/**
 * The variant as a game with this setup has it, or without one as the server offers it.
 * @param {Variant} variant
 * @param {Setup} [setup]
 * @returns {Variant}
 */
export function withSetup(variant, setup) {
  const pieces = setup ?? variant.house_rules?.default_setup;
  if (!pieces) return variant;
  const { tigers, goats } = pieces;
  const rows = writeRows(variant, { tigers, goats: [] });
  return { ...variant, setup, tigers: tigers.length, goats, start_position: `${rows} g @${goats} c0` };
}
