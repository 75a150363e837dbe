import { download, latest } from "./api.js";
import { button, byId, el, fill, note, say, svg, working } from "./dom.js";
import { onSettings, setFields, settings, showInAddress } from "./settings.js";

const REACH = 88; // of a card's radius of 100
const results = byId("results");

const update = latest(
  async (ask) => {
    showInAddress();
    const fields = settings();
    fill(results, working("Searching, for up to ten seconds…"));
    const { cards, rules, verdict, notices } = await ask("deck", fields);
    const words = cards.map(({ word }) => word).join(" ");
    const pdf = (label, paper) => button(label, () => download("cards", { words: fields.words, cards: words, paper }, "cards.pdf"));
    fill(results,
      el("section", { class: "panel" },
        el("h2", {}, say(verdict)),
        notices.map(note),
        el("div", { class: "actions" }, button("Print", () => print(), { class: "main" }), pdf("PDF, A4", "a4"), pdf("PDF, Letter", "letter"))),
      el("ul", { class: "cards", "aria-label": "Cards" }, cards.map(card), el("li", {}, rulesCard(rules))));
  },
  () => fill(results),
);

const face = (attributes, ...children) =>
  svg("svg", { viewBox: "-101 -101 202 202", ...attributes }, svg("circle", { r: 100 }), children);

// A letter stands on a bar, so that it reads the same however the card is turned.
function spot({ letter, x, y, radius, angle, colour }) {
  return svg("g", { transform: `translate(${x * REACH} ${-y * REACH}) rotate(${-angle}) scale(${(radius * REACH) / 100})`, fill: colour },
    svg("text", { y: 38, class: /^[IΙІ]/u.test(letter.normalize("NFD")) ? "letter stroke" : "letter" }, letter),
    svg("rect", { x: -46, y: 62, width: 92, height: 9 }));
}

function card({ word, spots }) {
  return el("li", {}, face({ role: "img", "aria-label": word }, spots.map(spot), svg("text", { y: 95, class: "rim" }, word)));
}

function rulesCard(rules) {
  return face({ role: "img", "aria-label": `Rules. ${rules}` },
    svg("text", { y: -62, class: "title" }, "Spot the letter"),
    rules.split("\n").map((line, at) => svg("text", { y: -46 + 11 * at, class: "rule" }, line)));
}

byId("another").addEventListener("click", () => {
  setFields({ seed: String((Number(settings().seed) || 0) + 1) });
  update();
});
onSettings(update);
update();
