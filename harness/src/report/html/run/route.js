// The address says what the run's page shows, so that Back works and a replay can be linked to.

/** @type {{nodes: Node[], title: string, top: number} | undefined} The run, as it was left for a replay. */
let left;
let isReplayShown = false;

/** @returns {void} */
function route() {
  const [address, view] = [new URLSearchParams(location.hash.slice(1)).get("replay"), document.getElementById("view")];
  const [game, failure, index] = address?.split("-") ?? [];
  const { film, handout } = pageData.games[game]?.failures[failure]?.causes[index] ?? {};
  const isRunShown = !isReplayShown && view.hasChildNodes();
  if (film) {
    if (isRunShown) left = { nodes: [...view.childNodes], title: document.title, top: window.scrollY };
    const { reference } = pageData.games[game];
    mount("replay", { reference, ...JSON.parse(film), seat: null, step: null, handout, back: `#cause-${address}` });
    window.scrollTo(0, 0);
  } else if (!isRunShown) {
    mount("run", pageData, left?.nodes);
    if (left) {
      document.title = left.title;
      window.scrollTo(0, left.top);
    } else if (isReplayShown) {
      document.getElementById(location.hash.slice(1))?.scrollIntoView();
    }
  }
  isReplayShown = Boolean(film);
}

window.addEventListener("hashchange", route);
route();
