import { latest, query } from "./api.js";
import { button, byId, counted, el, fill, note, say, shapeAs } from "./dom.js";
import { keep, recall } from "./memory.js";
import { address, link, onSettings, rules, setFields, settings, showInAddress } from "./settings.js";
import { MEANINGS, describe, leftPanel, reminderPanel, shareBox, tile, tileRow, written } from "./tiles.js";

const input = byId("guess");
let shown; // the server's account of the game
let turn = Promise.resolve();

// Each choice of lists has a game of its own, so trying another list loses nothing.
const gameName = () => `game.${query({ ...rules(), hard: "" })}`;
const typed = () => [...new Intl.Segmenter().segment(input.value)].map(({ segment }) => segment);

const load = latest(async (ask, change = {}, guess = "") => {
  showInAddress();
  const game = { played: [], ...recall(gameName(), shown?.name === gameName() ? shown.game : {}), ...change };
  const played = [...game.played, guess].join(" ").trim();
  const found = await ask("play", { ...settings(), number: game.number, daily: game.daily, played });
  shown = { ...found, name: gameName(), game: { number: found.number, played: found.rows.map((row) => row.guess) } };
  keep(shown.name, shown.game);
  keep("play", settings());
  if (guess) say([describe(found.rows.at(-1)), ...found.notes].join(". "));
  draw();
  if (guess && found.end) byId("end").focus();
});

function draw() {
  const { rows, keys, end, reminder, left } = shown;
  const played = shown.game.played.join(" ");
  input.disabled = Boolean(end);
  input.inputMode = shown.every_key ? "none" : "text";
  input.setAttribute("aria-label", `Guess ${rows.length + 1} of ${shown.turns}, ${shown.length} letters`);
  drawBoard();
  fill(byId("notes"), end ? el("p", {}, end.won ? "Well played!" : `The answer was ${end.answer}.`) : shown.notes.map(note));
  drawKeys(keys);
  fill(byId("help"), reminder && reminderPanel(reminder), left && leftPanel(left));
  byId("puzzle").textContent = `Puzzle ${shown.number}`;
  byId("hint").hidden = Boolean(end);
  byId("hint").href = link("/assist", { rows: rows.map(written).join(" "), spoilers: 1, ...rules() });
  byId("end").hidden = !end;
  fill(byId("end"), end && [
    el("h2", {}, end.won ? `Solved in ${counted(rows.length, "guess", "guesses")}` : `The answer was ${end.answer}`),
    shareBox(end.share),
    el("a", { href: link("/review", { played, answer: end.won ? "" : end.answer, ...rules() }) }, "Review this game"),
  ]);
}

function drawBoard() {
  if (!shown) return;
  const capitals = new Map(shown.keys.flat());
  const letters = typed().map((letter) => capitals.get(letter.toLowerCase()) ?? letter.toUpperCase());
  const open = (current) =>
    el("div", { class: `tiles ${current ? "current" : ""}`, "aria-hidden": "true" },
      Array.from({ length: shown.length }, (_, at) => tile(current && letters[at])));
  const lines = Array.from({ length: shown.turns }, (_, at) =>
    shown.rows[at] ? tileRow(shown.rows[at]) : open(at === shown.rows.length && !shown.end));
  fill(byId("rows"), lines);
}

function drawKeys(lines) {
  const key = (label, name, act, more = {}) => button(label, act, { "data-key": name, tabindex: -1, ...more });
  const rows = lines.map((line) => line.map(([letter, capital]) => key(capital, letter, () => type([...typed(), letter]))));
  if (!rows.length || rows.at(-1).length > 8) rows.push([]);
  rows.at(-1).unshift(key("Enter", "enter", submit, { class: "long", tabindex: 0 }));
  rows.at(-1).push(key("⌫", "delete", () => type(typed().slice(0, -1)), { class: "long", "aria-label": "Delete" }));
  shapeAs(byId("keys"), lines.flat().map(([letter]) => letter).join(), rows.map((row) => el("div", {}, row)));
  for (const [letter, capital, reply] of lines.flat()) {
    const node = byId("keys").querySelector(`[data-key="${CSS.escape(letter)}"]`);
    node.setAttribute("aria-label", reply ? `${capital}, ${MEANINGS[reply]}` : capital);
    if (reply) node.dataset.reply = reply;
    else delete node.dataset.reply;
  }
}

function type(letters) {
  if (!shown || shown.end) return;
  input.value = letters.slice(0, shown.length).join("");
  drawBoard();
}

// The row is emptied at once, so that a quick typist loses nothing. A refused guess comes back.
function submit() {
  const guess = input.value;
  if (!guess || shown?.end) return;
  input.value = "";
  turn = turn.then(async () => {
    const before = shown;
    await load({}, guess);
    if (shown === before && !input.value) input.value = guess;
    drawBoard();
  });
}

async function restart(change) {
  input.value = "";
  await load({ played: [], number: null, ...change });
  input.focus({ preventScroll: true });
  say("A new game has begun.");
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
input.addEventListener("input", (event) => {
  if (!event.isComposing) input.value = typed().filter((letter) => /\p{L}/u.test(letter)).slice(0, shown?.length).join("");
  drawBoard();
});
// Letters reach the board from anywhere but another field.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  const elsewhere = target.matches("select, input:not([type=checkbox], [type=radio])");
  const wanted = /^(\p{L}|Backspace|Dead)$/u.test(key) || (key === "Enter" && target.matches("body, main"));
  if (wanted && !elsewhere && !ctrlKey && !metaKey) input.focus({ preventScroll: true });
});
// A tapped key does not take the focus, or Enter would then press it again.
byId("keys").addEventListener("mousedown", (event) => event.preventDefault());
byId("keys").addEventListener("keydown", (event) => {
  const keys = [...byId("keys").querySelectorAll("button")];
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  keys.at((keys.indexOf(event.target) + step) % keys.length).focus();
});
byId("new").addEventListener("click", () => restart({}));
byId("daily").addEventListener("click", () => restart({ daily: true }));
onSettings(() => load());

const { help, hard } = recall("play", {});
setFields({ help, hard, ...address });
turn = load();
input.focus({ preventScroll: true });
