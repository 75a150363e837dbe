import { latest } from "./api.js";
import { button, byId, counted, el, fill, note, number, panel, say, shapeAs, working } from "./dom.js";
import { address, form, link, onSettings, rules, settings, showInAddress } from "./settings.js";
import { MEANINGS, leftPanel, reminderPanel, written } from "./tiles.js";

const NEXT_COLOUR = { ".": "y", y: "g", g: "." };
const COLOURS = { ".": "grey", y: "yellow", g: "green" };

let texts = (address.rows ?? "").split(/[\s,]+/).filter(Boolean);
let rows = []; // as the server has read them
let adding = false;
let queue = Promise.resolve();

const update = latest(
  async (ask, added = "", accepted = () => {}) => {
    adding = Boolean(added);
    showInAddress({ rows: texts.join(" ") });
    const fields = { ...settings(), rows: [...texts, added].join(" ") };
    const found = await ask("assist", fields);
    adding = false;
    rows = found.rows;
    texts = rows.map(written);
    showInAddress({ rows: texts.join(" ") });
    accepted(true);
    draw(found);
    if (!found.suggestions || found.last_guess) return;
    const proof = await ask("proof", fields);
    fill(byId("best"), bestPanel({ ...found, ...proof }, true));
    if (proof.best) say(`${counted(found.left.count, "word")} left. Proved best: ${proof.best.word}.`);
  },
  () => {
    // What is shown still holds, unless it was the game itself that could not be read.
    if (!adding && !byId("results").querySelector(".working")) fill(byId("results"));
    byId("results").querySelector(".working")?.remove();
    drawRows();
  },
);

function recolour(row, reply) {
  rows[row].reply = reply;
  texts = rows.map(written);
  drawRows();
  update();
}

function turn(row, at) {
  const { reply } = rows[row];
  recolour(row, reply.slice(0, at) + NEXT_COLOUR[reply[at]] + reply.slice(at + 1));
}

function drawRows() {
  const board = byId("rows");
  shapeAs(board, rows.map(({ guess }) => guess).join(), rows.map(({ guess, letters }, row) =>
    el("div", { class: "tiles", role: "group", "aria-label": `Row ${row + 1}, ${guess}` },
      letters.map((letter, at) => button(letter, () => turn(row, at), { class: "tile", "data-key": `${row}-${at}` })))));
  rows.forEach(({ letters, reply }, row) => letters.forEach((letter, at) => {
    const tile = board.children[row].children[at];
    tile.dataset.reply = reply[at];
    tile.setAttribute("aria-label", `Letter ${at + 1}, ${letter}: ${MEANINGS[reply[at]]}`);
  }));
}

function draw(found) {
  const { typo, reminder, left, won } = found;
  drawRows();
  fill(byId("notes"), found.notes.map(note));
  byId("review").hidden = !won;
  byId("review").href = link("/review", { played: rows.map((row) => row.guess).join(" "), ...rules() });
  if (won) return fill(byId("results"), panel(say(`Solved in ${counted(rows.length, "guess", "guesses")}`)));
  fill(byId("results"),
    typo && typoPanel(typo),
    left && el("div", { id: "best" }, bestPanel(found, false)),
    reminder && reminderPanel(reminder),
    left && leftPanel(left),
    reminder && !left && panel("Spoilers are hidden", el("div", { class: "actions" }, button("Show the words and the best guess", reveal))));
  say(typo ? "No word fits." : left ? `${counted(left.count, "word")} left.` : counted(rows.length, "row"));
}

function reveal() {
  form.elements.spoilers.checked = true;
  form.elements.spoilers.focus({ preventScroll: true });
  update();
}

function bestPanel({ suggestions, best, last_guess }, finished) {
  const offered = last_guess ? suggestions.filter(({ possible }) => possible) : suggestions;
  const [first, ...others] = offered;
  const play = ({ word }, kind) =>
    button(word, () => update(word), { class: kind, "data-key": word, "aria-label": `Add ${word} as the next guess` });
  const leaves = ({ left, possible }) => `leaves ${number(left, 1)} words on average, and ${possible ? "could be the answer" : "is not the answer"}`;
  return panel("Best guess",
    el("p", { class: "headline" }, play(first, "word large"), el("span", { class: `badge ${best ? "proved" : ""}` }, best ? "proved best" : "one step ahead")),
    el("p", {}, `It ${leaves(first)}.`, best && ` Best play needs ${number(best.mean, 2)} more guesses on average.`),
    best && !best.sure && note("No strategy is sure to win within six, so this is the best with no limit."),
    last_guess && note("This is the last guess, so play any word that could win."),
    !last_guess && !best && (finished ? note("No guess was proved best in two seconds.") : working("Proving…")),
    el("ul", { class: "others", "aria-label": "Other good guesses" }, others.slice(0, 4).map((each) => el("li", {}, play(each, "word"), leaves(each)))));
}

function typoPanel({ row, impossible, corrections }) {
  const mend = (fix) => button(`Row ${fix.row}: make letter ${fix.tile} ${COLOURS[fix.reply[fix.tile - 1]]}`, () => recolour(fix.row - 1, fix.reply));
  return panel("No word fits",
    el("p", {}, !row ? "Either several rows have wrong colours, or the game has other lists."
      : impossible ? `No word could give row ${row}: ${impossible}.` : `Check the colours of row ${row}.`),
    el("ul", { class: "others" }, corrections.map((fix) => el("li", {}, mend(fix), fix.words.join(" ")))));
}

function keepRows(count) {
  texts = texts.slice(0, count);
  rows = rows.slice(0, count);
  drawRows();
  update();
}

// The field is emptied at once, so that a quick typist loses nothing. A refused guess comes back.
byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const input = byId("guess");
  const text = input.value.trim();
  if (!text) return;
  input.value = "";
  // Colours may be typed or pasted after the word.
  const row = text.replace(/\s*[:=]\s*|\s+/, ":").replace(/[\s,]/g, "");
  queue = queue.then(async () => {
    const accepted = await new Promise((settle) => update(row, settle).finally(() => settle(false)));
    if (!accepted) input.value ||= text;
  });
});
byId("undo").addEventListener("click", () => keepRows(Math.max(0, texts.length - 1)));
byId("clear").addEventListener("click", () => keepRows(0));
onSettings(() => update());
update();
