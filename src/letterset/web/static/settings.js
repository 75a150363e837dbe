// Each page's settings: its form, the address that mirrors it, the user's own lists and the palette.

import { latest, query } from "./api.js";
import { byId, el } from "./dom.js";
import { keep, recall } from "./memory.js";

const LISTS_KEPT = 8;
const GAME_PAGES = ["/play", "/assist", "/review", "/openers"];

export const form = byId("settings");
export const address = Object.fromEntries(new URLSearchParams(location.search));
export const settings = () => Object.fromEntries(new FormData(form));
export const highContrast = () => byId("contrast").checked;

const menus = [...form.querySelectorAll("[name=words], [name=answers], [name=guesses]")];

// The fields that one Wordle page hands to another.
export function rules() {
  const { guesses, answers, length, hard } = settings();
  return { guesses, answers, length, hard };
}

export function link(path, fields) {
  const search = String(query(fields)).replaceAll("%3A", ":");
  return search ? `${path}?${search}` : path;
}

export function showInAddress(more = {}) {
  history.replaceState(null, "", link(location.pathname, { ...more, ...settings() }));
  for (const page of GAME_PAGES) document.querySelector(`nav a[href^="${page}"]`).href = link(page, rules());
}

// A typed field counts when the form is sent, and any other as soon as it changes.
export function onSettings(update) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
  });
  form.addEventListener("change", ({ target }) => target.name && target.type !== "text" && update());
}

function offer(menu, key, name) {
  const option = [...menu.options].find(({ value }) => value === key) ?? menu.appendChild(el("option", { value: key }));
  option.textContent ||= name;
  return option;
}

export function setFields(fields) {
  for (const field of form.querySelectorAll("[name]")) {
    const value = fields[field.name];
    if (value === undefined) continue;
    if (field.type === "checkbox") field.checked = !["", "0", "false"].includes(value);
    else if (field.type === "radio") field.checked = field.value === value;
    else if (field.options) offer(field, value, value.startsWith("own-") ? "The link's own list" : value).selected = true;
    else field.value = value;
  }
}

const upload = latest(
  async (ask) => {
    const [file] = byId("file").files;
    if (!file) return (byId("upload-note").textContent = "These options apply as a file is read; choose yours to use them.");
    byId("upload-note").textContent = "Reading…";
    const how = { alphabet: byId("alphabet").value, encoding: byId("encoding").value, fold: byId("fold").checked };
    const { key, name, notices } = await ask("lists", { name: file.name, ...how }, { method: "POST", body: file });
    keep("lists", [[key, name], ...recall("lists", []).filter(([other]) => other !== key)].slice(0, LISTS_KEPT));
    // A link may use this list in only one role.
    const wanted = menus.some((menu) => menu.value === key);
    for (const menu of menus) {
      const option = Object.assign(offer(menu, key, name), { textContent: name });
      if (!wanted) option.selected = true;
    }
    byId("upload-note").textContent = [`Now using ${name}.`, ...notices].join(" ");
    menus[0].dispatchEvent(new Event("change", { bubbles: true }));
  },
  () => (byId("upload-note").textContent = ""),
  "upload-error",
);

for (const menu of menus) for (const [key, name] of recall("lists", [])) offer(menu, key, name);
setFields(address);
byId("lists").open = [...byId("lists").querySelectorAll("[name]")].some(({ name }) => address[name]);
for (const id of ["file", "alphabet", "encoding", "fold"]) byId(id).addEventListener("change", () => upload());
// Or choosing the same file again would be no change.
byId("file").addEventListener("click", ({ target }) => (target.value = ""));

byId("contrast").checked = recall("contrast", matchMedia("(prefers-contrast: more)").matches);
byId("contrast").addEventListener("change", () => keep("contrast", highContrast()));
