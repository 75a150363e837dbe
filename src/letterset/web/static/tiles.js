// What the Wordle pages share: tiles, the reminder, the words left and the share text.

import { button, counted, el, note, number, panel, say } from "./dom.js";
import { highContrast } from "./settings.js";

export const MEANINGS = { g: "right place", y: "elsewhere", ".": "not there" };

// Grey is written b, because dots at the end of a link get lost.
export const written = ({ guess, reply }) => `${guess}:${reply.replaceAll(".", "b")}`;

export const tile = (letter, reply) => el("span", { class: "tile", "data-reply": reply }, letter);

export const describe = ({ guess, letters, reply }) =>
  `${guess}: ${letters.map((letter, at) => `${letter} ${MEANINGS[reply[at]]}`).join(", ")}`;

export const tileRow = (row, size = "") =>
  el("div", { class: `tiles ${size}`, role: "img", "aria-label": describe(row) },
    row.letters.map((letter, at) => tile(letter, row.reply[at])));

export function reminderPanel({ pattern, required, absent }) {
  const spoken = pattern.map((letter) => letter ?? "unknown").join(", ");
  return panel("What you know",
    el("div", { class: "tiles small", role: "img", "aria-label": `Pattern: ${spoken}` },
      pattern.map((letter) => tile(letter, letter && "g"))),
    el("dl", { class: "facts" },
      required.map(([letter, facts]) => [el("dt", {}, letter), el("dd", {}, facts)]),
      absent.length > 0 && [el("dt", {}, "Absent"), el("dd", {}, absent.join(" "))]));
}

export function leftPanel({ count, words, others, widened }) {
  return panel(`${counted(count, "word")} left`,
    widened && note(widened),
    words.length > 0 && el("ul", { class: "words", tabindex: 0, "aria-label": "Words left" }, words.map((word) => el("li", {}, word))),
    words.length > 0 && count > words.length && note(`These are the first ${number(words.length)}.`),
    others > 0 && words.length > 0 && note(`Also fitting: ${counted(others, "legal word")} outside the list of answers.`));
}

// `texts` holds the share text in the usual palette, and in high contrast.
export function shareBox(texts) {
  async function copy({ target }) {
    try {
      await navigator.clipboard.writeText(texts[Number(highContrast())]);
      say((target.textContent = "Copied"));
    } catch {
      say((target.textContent = "Select the text to copy it"));
    }
  }
  return [
    el("pre", { class: "share usual" }, texts[0]),
    el("pre", { class: "share contrasted" }, texts[1]),
    el("div", { class: "actions" }, button("Copy to share", copy, { class: "main", "data-key": "copy" })),
  ];
}
