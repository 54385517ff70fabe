// What the server knows of perfect play under a game's rules.

/**
 * The solved rule set with these rules and as many pieces, wherever the tigers start.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 */
export function solvedAs({ setup, house_rules: house, values }, rules) {
  const usual = house?.default_setup;
  if (setup && (setup.goats !== usual?.goats || setup.tigers.length !== usual.tigers.length)) return undefined;
  return values.find((solved) => sameRules(solved.rules, rules));
}

/**
 * Who wins from the start. Nothing is said of tigers that start on other points.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 */
export function valueOfStart(variant, rules) {
  const usual = variant.house_rules?.default_setup.tigers;
  const moved = rules.tigers_start === "on-board" && variant.setup?.tigers.some((point) => !usual?.includes(point));
  return moved ? undefined : solvedAs(variant, rules)?.value;
}

/** @param {Schemas["Rules"]} a @param {Schemas["Rules"]} b */
export const sameRules = (a, b) => Object.entries(a).every(([name, value]) => value === Reflect.get(b, name));
