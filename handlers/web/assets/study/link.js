// The ways into the study board. Other screens import this, so it imports nothing.

/** The address of the study board: empty, or with a game of this server on it. */
export const studyLink = (gameId = "") => (gameId ? `/study#game=${gameId}` : "/study");
