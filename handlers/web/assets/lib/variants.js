// The games that the server offers.
import { api, everyPage } from "./api.js";
import { noteSeen, variantsSeen } from "./seen.js";

/** Keeps a copy too, as no board can be drawn without its variant. */
export async function loadVariants() {
  const variants = await everyPage((query) => api("get", "/v1/variants", { query }));
  noteSeen({ variants });
  return variants;
}

/** For a screen that needs nothing else from the server. A copy is brought up to date for the next time. */
export async function variantsAtHand() {
  const [copy, fresh] = [variantsSeen(), loadVariants()];
  if (!copy) return fresh;
  fresh.catch(() => {});
  return copy;
}
