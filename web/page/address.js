// The page's address and its place in the browser's history.

/** The parameters that src/game/runtime/platform/web/link.rs reads. Any other belongs to the site. */
const OWN = ["level", "width", "height", "mines", "tiling", "wrap", "mode", "logic", "needs", "bbbv", "strict", "seed", "daily", "play", "board", "position", "theme", "lang", "tile-size"];
/** Those of them that the game does not store. They stay in the address until the player picks another. */
const looks = new Set(["theme", "lang", "tile-size"]);
/** The state of the history entry that stands for an open sheet, or an activity such as a puzzle. */
const INSIDE = "inside";

/** The parameters that the page was opened with. */
export const given = new URLSearchParams(location.search);

function tidyAddress() {
  const address = new URL(location.href);
  address.search = String(new URLSearchParams([...given].filter(([name]) => looks.has(name) || !OWN.includes(name))));
  history.replaceState(history.state, "", address);
}

/** @param {import("./host.js").Game} game */
export function makeAddress(game) {
  const unread = [...given].flat();
  let canGoBack = false;
  /** A step through the history that we asked for has not ended yet. */
  let stepping = false;

  /** @param {number} entries */
  function step(entries) {
    stepping = true;
    history.go(entries);
  }

  /** The history has one more entry while there is something to go back from, for Back to take away. */
  function followGame() {
    if (stepping || canGoBack === (history.state === INSIDE)) return;
    if (canGoBack) history.pushState(INSIDE, "");
    else step(-1);
  }

  addEventListener("popstate", () => {
    if (unread.length === 0) tidyAddress();
    if (!stepping && canGoBack && history.state !== INSIDE) {
      game.back();
      // That may only uncover another sheet, so the entry returns until the game says otherwise.
      // Going forward, unlike adding one, does not make a browser skip the page as a trap.
      step(1);
    } else {
      stepping = false;
      followGame();
    }
  });
  // A reload closes the sheet, but keeps its entry.
  followGame();

  return {
    /** A name, its value, the next name, and so on. Those for the board apply once, so they then leave the address. */
    parameters() {
      tidyAddress();
      return unread.splice(0);
    },

    /** @param {string} name */
    forgetOption(name) {
      looks.delete(name);
      tidyAddress();
    },
    /** @param {boolean} can */
    setCanGoBack(can) {
      canGoBack = can;
      followGame();
    },

    address: () => location.origin + location.pathname,
  };
}
