import { download, latest } from "./api.js";
import { button, byId, counted, el, fill, note, number, say, working } from "./dom.js";
import { onSettings, settings, showInAddress } from "./settings.js";

const FILES = [["Text", "text", "covers.txt"], ["CSV", "csv", "covers.csv"], ["JSON Lines", "jsonl", "covers.jsonl"]];
const results = byId("results");

const update = latest(
  async (ask) => {
    showInAddress();
    const fields = settings();
    fill(results, working("Searching…"));
    const found = await ask("covers", fields);
    if (found.all) return draw(found, fields, found.covers.length);
    draw(found, fields);
    draw(found, fields, BigInt((await ask("count", fields)).count));
  },
  () => results.querySelector(".working")?.remove(),
);

function draw({ alphabet, covers, notices, most_downloaded }, fields, count) {
  const title = count === undefined ? `At least ${counted(covers.length, "cover")}` : count ? counted(count, "cover") : "No covers";
  const save = ([label, format, file]) => button(label, () => download("download", { ...fields, format }, file), { "data-key": format });
  fill(results, el("section", { class: "panel" },
    el("h2", {}, say(title)),
    count === undefined && working("Counting…"),
    notices.map(note),
    covers.length > 0 && [
      el("div", { class: "actions" }, count <= most_downloaded ? "Download all:" : `Download up to ${number(most_downloaded)}:`, FILES.map(save)),
      note("With each cover is the alphabet, its unused letters marked."),
      el("ol", { class: "covers" }, covers.map((cover) => line(cover, alphabet))),
    ],
    count > covers.length && note(`These are the first ${covers.length}.`)));
}

function line({ anagrams, unused }, alphabet) {
  const spoken = unused.length ? `Unused: ${unused.join(", ")}` : "Every letter is used";
  return el("li", {},
    el("span", { class: "cover" }, anagrams.map((group) => [el("span", {}, group.join("/")), " "])),
    el("span", { class: "strip", role: "img", "aria-label": spoken, title: spoken },
      alphabet.map((letter) => el("span", { class: unused.includes(letter) && "unused" }, letter))));
}

onSettings(update);
update();
