// Calls to the server, and what the page does when one is refused.

import { byId, el } from "./dom.js";

export class Refusal extends Error {}

export const query = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value || value === 0));

// Gives a record, or the Blob of a download.
export async function call(name, fields, options = {}) {
  let found;
  try {
    const response = await fetch(`/api/${name}?${query(fields)}`, { headers: { Prefer: "quiet-refusal" }, ...options });
    if (response.headers.get("Content-Type") === "application/json") found = await response.json();
    else if (response.ok) found = await response.blob();
    else found = { error: "The server could not do that; the terminal where it runs may say why." };
  } catch {
    found = { error: "The server does not answer; run “letterset web” again, then retry." };
  }
  options.signal?.throwIfAborted();
  if (found.error) throw new Refusal(found.error);
  return found;
}

// Wraps a task so that each run drops the one before, which also stops its search on the server.
// The task gets a `call` of its own. A refusal is shown, after `failed` has tidied up.
export function latest(task, failed = () => {}, errorId = "error") {
  let running;
  addEventListener("pagehide", () => running?.abort());
  return async (...parameters) => {
    running?.abort();
    const { signal } = (running = new AbortController());
    byId(errorId).textContent = "";
    try {
      await task((name, fields, options) => call(name, fields, { signal, ...options }), ...parameters);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      failed();
      byId(errorId).textContent = error.message;
    }
  };
}

export const download = latest(async (ask, name, fields, file) => {
  const href = URL.createObjectURL(await ask(name, fields));
  el("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
