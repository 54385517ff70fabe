// Where the viewer stands in a game that hasn't started, and how to tell them.

/** @typedef {"cancelled" | "creator" | "joined" | "challenged" | "invited" | "full" | "uninvited"} Standing */

/**
 * @param {Game} game
 * @param {string} invite from the address, or empty
 * @returns {Standing}
 */
export function standingIn(game, invite) {
  const actions = game.your_actions ?? [];
  const full = game.players.length > 1;
  if (game.status === "cancelled") return "cancelled";
  if (actions.includes("join")) return "challenged";
  if (actions.includes("leave")) return !full || actions.includes("start") ? "creator" : "joined";
  if (full) return "full";
  return !game.opponent && (invite || game.listed) ? "invited" : "uninvited";
}

/**
 * A heading and a line under it.
 * @param {Game} game
 * @param {Standing} standing
 * @returns {[string, string]}
 */
export function standingInWords(game, standing) {
  const [creator, joiner] = game.players.map((player) => player.name);
  const start = game.auto_start
    ? "The game starts as soon as you join."
    : `Once you have joined, ${creator} starts the game.`;
  switch (standing) {
    case "cancelled":
      return ["This game was cancelled", "It was declined or called off, or it waited too long to start."];
    case "creator":
      if (joiner) return [`${joiner} is here`, "Start when you are both ready. The goats move first."];
      if (game.opponent)
        return [
          `Waiting for ${game.opponent.name}`,
          "The seat is kept for them. They will find this game among their own.",
        ];
      return [
        "Invite a friend",
        game.auto_start
          ? "Send them this link. The game starts as soon as they join, and they need no account."
          : "Send them this link. Once they have joined, you start the game and its clock.",
      ];
    case "joined":
      return ["You’re in", `${creator} will start the game. Keep this page open.`];
    case "challenged":
      return [`${creator} challenges you`, "The seat is kept for you. Look over the terms, then accept or decline."];
    case "invited":
      return [
        game.listed ? `${creator} is looking for a game` : `${creator} invites you to play`,
        `${start} You need no account.`,
      ];
    case "full":
      return ["Both seats are taken", "Stay here to watch: the board appears when the game starts."];
    case "uninvited":
      return game.opponent
        ? [
            `${creator} is waiting for ${game.opponent.name}`,
            "If the seat is kept for you, open this link in the browser that you play in. Or stay here to watch.",
          ]
        : [
            `${creator} is waiting for a friend`,
            "This link is for watching. To play, ask for the invite link, with the part after the #.",
          ];
  }
}
