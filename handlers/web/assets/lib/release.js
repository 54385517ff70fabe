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

/** @param {"briefs" | "locales"} folder @param {string} language */
async function read(folder, language) {
  const address = catalogues.split(" ").find((each) => each.includes(`/${folder}/${language}.`));
  if (!address) return;
  cataloguesRead.add(address);
  return JSON.parse(carriedFiles.get(address)?.textContent ?? (await (await fetch(address)).text()));
}

/** @type {{language: string, sentences: object} | undefined} */
let brief;

/**
 * A language's catalogue. At first it has only what a game and the start page say, so look keys up in this very object.
 * @param {string} language one of `data-locales`
 * @returns {Promise<any>}
 */
export async function fetchCatalogue(language) {
  brief = { language, sentences: await read("briefs", language) };
  return brief.sentences;
}

/** Whether a page could open in a language now. Offline, the service worker gives another. @param {string} language */
export const canSpeak = (language) =>
  read("briefs", language).then(
    (sentences) => sentences?.tag === language,
    () => false,
  );

/** Adds what the other screens say. bundle.go has every import() of one wait for this. */
export async function completeCatalogue() {
  if (brief) Object.assign(brief.sentences, await read("locales", brief.language));
  brief = undefined;
}
