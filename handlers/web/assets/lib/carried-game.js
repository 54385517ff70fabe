// The API's answers that came inside the page. See ServeWholePage in web.go.
import { readAnswer } from "./names.js";

/** @type {{game: Game, variant: Variant} | undefined} What a link from elsewhere led to, as a visitor saw it then. */
export const carriedGame = readAnswer(document.getElementById("answers")?.textContent ?? "null") ?? undefined;
