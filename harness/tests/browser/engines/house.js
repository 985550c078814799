// One of misdeal's own engines as a stranger's: node house.js MISDEAL GAME [KEY=VALUE | no-zones]...
// It plays those options whatever it is told, and declares none.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [misdeal, game, ...traits] = process.argv.slice(2);
const pairs = traits.filter((trait) => trait.includes("=")).map((trait) => trait.split("="));
const plays = Object.fromEntries(pairs.map(([key, value]) => [key, JSON.parse(value)]));
const engine = spawn(misdeal, ["serve", game], { stdio: ["pipe", "pipe", "inherit"] });

createInterface(engine.stdout).on("line", (line) => {
  const answer = JSON.parse(line);
  const supports = traits.includes("no-zones") ? [] : ["zones"];
  if (traits.includes("no-zones")) delete answer.zones;
  console.log(JSON.stringify(answer.protocol ? { protocol: 1, game, supports } : answer));
});
createInterface(process.stdin)
  .on("line", (line) => {
    const request = JSON.parse(line);
    if (request.rules) Object.assign(request.rules, plays);
    engine.stdin.write(`${JSON.stringify(request)}\n`);
  })
  .on("close", () => engine.stdin.end());
