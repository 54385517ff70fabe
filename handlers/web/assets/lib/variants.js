// The games that the server offers.
import { api, everyPage } from "./api.js";
import { noteSeen } from "./seen.js";

/** Keeps a copy too, as no board can be drawn without its variant. */
export async function loadVariants() {
  const variants = await everyPage((query) => api("get", "/v1/variants", { query }));
  noteSeen({ variants });
  return variants;
}
