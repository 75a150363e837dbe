import { latest } from "./api.js";
import { button, byId, counted, el, fill, note, number, panel, say, working } from "./dom.js";
import { form, onSettings, rules, setFields, settings, showInAddress } from "./settings.js";
import { tileRow } from "./tiles.js";

// For each score: its heading, its decimals, and what it measures.
const SCORES = {
  linear: ["Removes", 1, "the answers that it rules out, on average"],
  entropy: ["Bits", 3, "the information that it gains"],
  groups: ["Groups", 0, "how many different replies it can get"],
  minimax: ["Worst", 0, "the most answers that it can leave"],
  invsqrt: ["Σ√", 1, "the sum of the square roots of its groups' sizes"],
};
const FIRST_SHOWN = 15, MORE_SHOWN = 50, MOST_SHOWN = 500;
let top = FIRST_SHOWN;

const update = latest(
  async (ask) => {
    showInAddress();
    const fields = settings();
    if (!byId("ranking").children.length) fill(byId("ranking"), working("Scoring…"));
    const ranking = await ask("ranking", { ...fields, top });
    const split = await ask("split", { ...fields, word: fields.word || ranking.rows[0].word });
    fill(byId("ranking"), rankingPanel(ranking, split.word, fields.by || "linear", Boolean(fields.worst)));
    fill(byId("split"), splitPanel(split, ranking));
    say(`${split.word} makes ${counted(split.groups, "group")}. First in the table: ${ranking.rows[0].word}.`);
    fill(byId("letters"));
    fill(byId("letters"), lettersPanel(await ask("letters", rules())));
  },
  () => byId("ranking").querySelector(".working")?.remove(),
);

function choose(fields) {
  setFields(fields);
  return update();
}

function rankingPanel({ rows, guesses, answers, more }, chosen, by, worst) {
  const heading = ([name, [title, , meaning]]) =>
    el("th", { scope: "col", "aria-sort": name === by && (worst === (name === "minimax") ? "descending" : "ascending") },
      button(title, () => choose({ by: name, worst: name === by && !worst ? "1" : "" }), { "data-key": `by ${name}`, title: meaning }));
  async function show(word) {
    await choose({ word });
    byId("split").scrollIntoView({ block: "nearest" });
  }
  const line = (row) =>
    el("tr", { class: row.word === chosen && "chosen" },
      el("td", {}, number(row.place)),
      el("th", { scope: "row" }, button(row.word, () => show(row.word), { "data-key": row.word })),
      Object.entries(SCORES).map(([name, [, decimals]]) => el("td", {}, number(row[name], decimals))));
  function longer() {
    top = Math.min(top + MORE_SHOWN, MOST_SHOWN);
    update();
  }
  return panel(`${counted(guesses, "guess", "guesses")}, ${worst ? "worst" : "best"} first`,
    note(`Against ${counted(answers, "answer")}, by ${SCORES[by]?.[2]}.`),
    el("div", { class: "scroller" }, el("table", {},
      el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "#"), el("th", { scope: "col" }, "Word"), Object.entries(SCORES).map(heading))),
      el("tbody", {}, rows.map(line)))),
    more && el("div", { class: "actions" }, button("Show more", longer, { "data-key": "show more" })));
}

function splitPanel({ word, letters, answers, groups, alone, sizes, largest }, { rows, guesses }) {
  const { place } = rows.find((row) => row.word === word);
  return panel(`How “${word}” splits the answers`,
    el("p", {}, `It is number ${number(place)} of ${number(guesses)} in the table. It sorts ${counted(answers, "answer")} into ${counted(groups, "group")}, ${number(alone)} of them a single word.`),
    el("div", { class: "skyline", role: "img", "aria-label": "The sizes of the groups, largest first" },
      sizes.map((size) => el("span", { "--share": size / sizes[0] }))),
    note("One bar for each reply; lower is better. The largest groups:"),
    el("ul", { class: "bars" }, largest.map(({ reply, size }) =>
      el("li", {}, tileRow({ guess: word, letters, reply }, "tiny"), bar(size, sizes[0])))));
}

const bar = (value, most) => el("span", { class: "bar" }, el("span", { "--share": value / most }), number(value));

function lettersPanel({ words, weights, sequence }) {
  return panel("Letter weights",
    note(`Of the ${counted(words, "answer")} with no repeated letter, so many hold each letter.`),
    el("ul", { class: "bars spread" }, weights.map(([letter, weight]) => el("li", {}, el("b", {}, letter), bar(weight, weights[0][1])))),
    el("p", {}, "To try the heaviest letters first, play ", el("b", {}, sequence.map((step) => step.words[0]).join(", ")), "."));
}

// A word that was chosen from one list may not be in the next.
form.addEventListener("change", ({ target }) => target.name in rules() && setFields({ word: "" }));
onSettings(update);
update();
