// The address says what the run's page shows, so that Back works and a replay can be linked to.

/** @returns {void} */
function route() {
  const [, game, failure, index] = /^#replay-(\d+)-(\d+)-(\d+)$/.exec(location.hash) ?? [];
  const { film, command, scenario } = pageData.games[game]?.failures[failure]?.causes[index] ?? {};
  if (film) {
    mount("replay", { ...JSON.parse(film), seat: null, step: null, command, scenario, back: `#game-${game}` });
    window.scrollTo(0, 0);
  } else if (!document.querySelector("#view .game")) {
    mount("run", pageData);
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }
}

window.addEventListener("hashchange", route);
route();
