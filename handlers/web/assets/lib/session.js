// Keeps the token, which is all that says who the player is.

const key = "tigergoat.token";

/** Stands in where the browser allows no storage. @type {string | null} */
let unsaved = null;

export function token() {
  try {
    return localStorage.getItem(key) ?? unsaved;
  } catch {
    return unsaved;
  }
}

/** @param {string | null} value */
export function setToken(value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    unsaved = value;
  }
}
