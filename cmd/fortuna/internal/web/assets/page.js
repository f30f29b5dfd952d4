// The server words and draws everything. This script only swaps finished
// pieces into the stage's slots.
"use strict";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const slotsOf = (parent) => [...parent.querySelectorAll("[data-slot]")];

// Storage may be closed to a file, or in a private window.
function remembered(theme) {
  try {
    if (theme) localStorage.setItem("fortuna-theme", theme);
    return localStorage.getItem("fortuna-theme");
  } catch (closed) {
    return theme;
  }
}

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => { root.dataset.theme = remembered() || (dark.matches ? "dark" : "light"); };
dark.onchange();

// fill leaves alone each piece that is there already, so that only what is new
// is animated, and the focus stays where it is.
function fill(slot, pieces) {
  const old = [...slot.children];
  const wanted = pieces.map((piece) => {
    const i = old.findIndex((child) => child.isEqualNode(piece));
    return i < 0 ? document.importNode(piece, true) : old.splice(i, 1)[0];
  });
  old.forEach((child) => child.remove());
  wanted.forEach((piece, i) => {
    if (slot.children[i] !== piece) slot.insertBefore(piece, slot.children[i] || null);
  });
}

function follow(address) {
  let source, retry;
  // A hidden tab lets go, since a browser allows a host only six connections.
  function connect() {
    clearTimeout(retry);
    if (source) source.close();
    if (document.hidden) return;
    source = new EventSource(address);
    source.onerror = () => {
      byId("offline").hidden = false;
      source.close();
      retry = setTimeout(connect, 2000);
    };
    source.addEventListener("trouble", () => { byId("trouble").hidden = false; });
    source.addEventListener("stage", (event) => {
      const next = document.createElement("template");
      next.innerHTML = event.data;
      const latest = () => document.querySelector(".entry"), before = latest();
      const slots = slotsOf(byId("stage"));
      slotsOf(next.content).forEach((slot, i) => fill(slots[i], [...slot.children]));
      if (latest() !== before) byId("spoken").textContent = latest().innerText;
      byId("offline").hidden = byId("trouble").hidden = true;
      root.classList.add("moving");
    });
  }
  document.addEventListener("visibilitychange", connect);
  connect();
}

function replay(controls) {
  const story = byId("story"), part = byId("part"), scrub = byId("scrub");
  const slots = slotsOf(byId("stage")), parts = [...part.options];
  // A served page holds one part, and knows where the others are. A file holds them all.
  const elsewhere = controls.dataset.elsewhere;
  const partOf = (n) => parts.find((option) => n >= +option.value && n <= +option.dataset.last);
  const numberIn = (text) => +(/(?:#|\/replay\/)(\d+)(?:\?[^#]*)?$/.exec(text) || [])[1];
  let current, at = 0, naming;

  function show(n) {
    const entry = byId("entry-" + n), option = partOf(n);
    if (!entry) {
      if (option && elsewhere) location.assign(elsewhere + n + location.search);
      return false;
    }
    entry.dataset.frame.split("|").forEach((ids, i) =>
      fill(slots[i], ids.split(" ").filter(Boolean).map((id) => byId("piece-" + id).content.firstElementChild)));
    if (current) current.removeAttribute("aria-current");
    current = entry;
    at = n;
    entry.setAttribute("aria-current", "step");
    story.scrollTop = entry.offsetTop - story.clientHeight / 4;
    option.selected = true;
    scrub.min = option.value;
    scrub.max = option.dataset.last;
    scrub.value = n;
    byId("place").value = "#" + n;
    byId("back").setAttribute("aria-disabled", !partOf(n - 1));
    byId("forward").setAttribute("aria-disabled", !partOf(n + 1));
    fill(byId("spoken"), [...entry.querySelectorAll("p")].slice(0, 2));
    return true;
  }

  // Browsers ration changes of address, so it is named once the scrubbing pauses.
  function go(n) {
    clearTimeout(naming);
    if (show(n)) naming = setTimeout(() => history.replaceState(null, "", current.querySelector(".number").href), 150);
  }

  part.onchange = () => go(+part.value);
  scrub.oninput = () => go(+scrub.value);
  byId("back").onclick = () => go(at - 1);
  byId("forward").onclick = () => go(at + 1);
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("select, .plot")) return;
    event.preventDefault();
    go(at + step);
  });
  story.addEventListener("click", (event) => {
    const link = event.target.closest("a"), n = link && numberIn(link.getAttribute("href"));
    if (!n || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(n);
  });
  addEventListener("hashchange", () => {
    clearTimeout(naming);
    if (show(numberIn(location.hash))) scrollTo(0, 0);
  });

  byId("stage").before(controls);
  controls.hidden = false;
  if (!show(numberIn(location.href))) show(+story.querySelector(".entry").id.slice("entry-".length));
}

document.addEventListener("DOMContentLoaded", () => {
  byId("theme").onclick = () => { root.dataset.theme = remembered(root.dataset.theme === "dark" ? "light" : "dark"); };
  if (byId("updates")) follow(byId("updates").href);
  if (byId("controls") && document.querySelector(".entry")) replay(byId("controls"));
  document.querySelectorAll(".plot").forEach((plot) => { plot.scrollLeft = plot.scrollWidth; });
});
