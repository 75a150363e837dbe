import { latest } from "./api.js";
import { byId, counted, el, fill, note, number, panel, say, working } from "./dom.js";
import { onSettings, settings, showInAddress } from "./settings.js";
import { shareBox, tileRow } from "./tiles.js";

const results = byId("results");
const amount = (value) => number(Math.abs(value), 2);
const negligible = (value) => Math.abs(value) < 0.005;

// A glance comes first, and the slow proofs follow.
const update = latest(
  async (ask) => {
    showInAddress();
    const fields = settings();
    if (!fields.played.trim()) return fill(results);
    fill(results, working("Reviewing…"));
    const glance = await ask("review", { ...fields, glance: 1 });
    const settled = glance.rows.every((row) => row.proved);
    draw(glance, settled);
    if (!settled) draw(await ask("review", fields), true);
  },
  () => results.querySelector(".working")?.remove(),
);

function draw(review, finished) {
  const { rows, won, cost, luck } = review;
  const scale = Math.max(0.5, ...rows.flatMap((row) => [row.cost, Math.abs(row.luck)]));
  const term = (value, meaning, kind = "") => el("li", { class: kind }, el("strong", {}, value), meaning);
  fill(results,
    panel(won ? `Solved in ${counted(rows.length, "guess", "guesses")}` : `Not solved: the answer was ${review.answer}`,
      el("ul", { class: "sum" },
        term(amount(review.best_mean), rows[0].proved ? "on average, with best play" : "on average, with the best play found"),
        term(`+ ${amount(cost)}`, "lost by your choices"),
        term(`${luck < 0 ? "+" : "−"} ${amount(luck)}`, luck < 0 ? "lost to bad luck" : "saved by good luck"),
        term(`= ${won ? rows.length : amount(rows.length + review.still_needed)}`, won ? "guesses you used" : "with those still needed")),
      review.notices.map(note)),
    panel("Guess by guess",
      el("ol", { class: "reviewed" }, rows.map((row) => rowChart(row, scale))),
      note("Bars to the left saved guesses, and bars to the right lost them. Choice compares your word with the best one. Luck compares your colours with what that word gets on average."),
      !finished ? working("Proving the estimates…")
        : rows.some((row) => !row.proved) && note("An estimate uses the best play found in the time.")),
    panel("Share it, with no spoilers", shareBox(review.share)));
  say(`Your choices lost ${amount(cost)} guesses, and luck ${luck < 0 ? "lost" : "saved"} ${amount(luck)}.`);
}

function rowChart(row, scale) {
  const bar = (label, lost, text) => [
    el("dt", {}, label),
    el("dd", {},
      el("span", { class: "balance" }, el("span", { class: lost > 0 ? "lost" : "saved", "--share": Math.abs(lost) / scale })),
      el("span", {}, text)),
  ];
  const best = row.proved ? "best" : "best found";
  return el("li", {},
    el("div", {}, tileRow(row, "small"),
      note(`${counted(row.remaining, "word")} → ${row.left ? number(row.left) : "solved"}${row.proved ? "" : " · estimate"}`)),
    el("dl", {},
      bar("Choice", row.cost, row.best === row.guess ? `the ${best} guess` : `lost ${amount(row.cost)}; ${best}: ${row.best}`),
      bar("Luck", -row.luck, negligible(row.luck) ? "as expected" : `${row.luck > 0 ? "lucky: saved" : "unlucky: lost"} ${amount(row.luck)}`)));
}

onSettings(update);
update();
