// What the browser keeps between visits. Where it keeps nothing, the page works all the same.

const VERSION = 1;

export function recall(name, fallback) {
  try {
    const { version, value } = JSON.parse(localStorage.getItem(`letterset.${name}`));
    return version === VERSION ? value : fallback;
  } catch {
    return fallback;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(`letterset.${name}`, JSON.stringify({ version: VERSION, value }));
  } catch {
    // Storage is full or forbidden.
  }
}
