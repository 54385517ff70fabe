// The little of Web Push that every game needs: when to offer it. The rest is loaded only then.
import { recall } from "./storage.js";
import { isLive } from "./time.js";
import { h, useEffect, useRef, useState } from "./view.js";

if (recall("push")) import("./push-subscription.js").then(({ keepUp }) => keepUp()).catch(() => {}); // else the next page

/** Offers notifications once the player has moved in a slow game, and so never on arrival. @param {{game: Game}} props */
export function PushOffer({ game }) {
  const [loaded, setLoaded] = useState(/** @type {typeof import("./push-offer.js") | null} */ (null));
  const last = useRef(game);
  const waitsLong = game.status === "active" && !game.computer && !isLive(game);
  useEffect(() => {
    const moved = last.current.id === game.id && last.current.your_turn && game.ply > last.current.ply;
    last.current = game;
    if (moved && waitsLong && !recall("push") && !recall("push-declined"))
      import("./push-offer.js").then(setLoaded, () => {}); // else after the next move
  }, [game]);
  return loaded && waitsLong ? h(loaded.Offer, null) : null;
}
