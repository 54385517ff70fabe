// What the server has put into this page: the addresses of its files, and perhaps the files. See web.go.

const { release, catalogues = "" } = document.documentElement.dataset;

/** Changes whenever any of the page's files does. */
export const releaseId = release;

/** The files that came inside the page, by their addresses. */
export const carriedFiles = new Map(
  [...document.querySelectorAll("[data-file]")].map((element) => [element.getAttribute("data-file") ?? "", element]),
);

/** @type {Set<string>} The addresses of the catalogues that this page has read. */
export const cataloguesRead = new Set();

/** @param {string} language one of `data-locales` @returns {Promise<any>} its catalogue, or nothing */
export async function fetchCatalogue(language) {
  const address = catalogues.split(" ").find((each) => each.includes(`/${language}.`));
  if (!address) return;
  cataloguesRead.add(address);
  const carried = carriedFiles.get(address)?.textContent;
  if (carried) return JSON.parse(carried);
  const response = await fetch(address);
  return response.ok ? response.json() : undefined;
}

/** @type {{game: Game, variant: Variant} | undefined} What a link from elsewhere led to, as a visitor saw it then. */
export const carriedGame = JSON.parse(document.getElementById("answers")?.textContent ?? "null") ?? undefined;
