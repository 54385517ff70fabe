// What the server has put into this page about its files. See handlers/web/release.go.

/** @param {string} language one of `data-locales` @returns {Promise<any>} its catalogue, or nothing */
export async function fetchCatalogue(language) {
  const response = await fetch(`/assets/locales/${language}.json`);
  return response.ok ? response.json() : undefined;
}
