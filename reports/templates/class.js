"use strict";
const table = document.querySelector(".roster");
const body = table.tBodies[0];
const rows = [...body.rows];
const headers = [...table.tHead.rows[0].cells];
const controls = [...document.querySelectorAll(".filters [name]")];
const panels = [...document.querySelectorAll("details[data-key]")];
const findings = panels.filter((panel) => panel.dataset.finding);
const choice = document.querySelector("[name=finding]");

// What is chosen lasts as long as the tab: through Back, a reload, and the link on a student's page.
const KEY = `hoarding ${location.pathname}`;
let state = { sort: null, filters: {}, open: null };
try {
  state = JSON.parse(sessionStorage.getItem(KEY)) ?? state;
} catch {
  // The browser forbids storage, and the page works without it.
}

function remember() {
  state.filters = Object.fromEntries(controls.map((control) => [control.name, control.value]));
  state.open = panels.filter((panel) => panel.open).map((panel) => panel.dataset.key);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // As above.
  }
}

function sortBy(header, sign) {
  const compare = header.matches(".total, .topic") ? (a, b) => a - b : new Intl.Collator([], { numeric: true }).compare;
  const keyed = rows.map((row) => [row.cells[header.cellIndex].textContent, row]);
  // A blank is no score, not a zero: it goes last either way.
  keyed.sort(([a], [b]) => (a === "") - (b === "") || sign * compare(a, b));
  body.replaceChildren();
  body.append(...keyed.map(([, row]) => row));
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  state.sort = { column: header.textContent, sign };
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function filter() {
  const { search, section, status, finding } = Object.fromEntries(controls.map((each) => [each.name, each.value]));
  const members = findings.find((panel) => panel.dataset.finding === finding)?.querySelectorAll("[data-id]");
  const links = members && new Map([...members].map((member) => [member.dataset.id, member.querySelector("a")]));
  for (const row of rows) {
    const { id, sections, statuses } = row.dataset;
    row.hidden = !(
      plain(`${row.cells[0].textContent} ${id}`).includes(plain(search.trim())) &&
      (!section || JSON.parse(sections).includes(section)) &&
      (!status || JSON.parse(statuses).includes(status)) &&
      (!links || links.has(id))
    );
    const link = row.cells[0].querySelector("a");
    if (link) link.href = links?.get(id)?.href ?? link.href.split("#")[0];
  }
  const isFiltered = controls.some((control) => control.value);
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("shown").textContent = isFiltered ? `${shown} of ${rows.length} shown` : "";
  document.getElementById("show-all").hidden = !isFiltered;
  remember();
}

function choose(id) {
  choice.value = id;
  for (const panel of findings) panel.open = panel.dataset.finding === id;
  filter();
}

for (const header of headers) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => {
    sortBy(header, header.getAttribute("aria-sort") === "ascending" ? -1 : 1);
    remember();
  });
  if (header.textContent === state.sort?.column) sortBy(header, state.sort.sign);
}

for (const panel of panels) {
  if (state.open) panel.open = state.open.includes(panel.dataset.key);
  panel.addEventListener("toggle", remember);
}
for (const panel of findings) {
  panel.firstElementChild.addEventListener("click", (event) => {
    event.preventDefault();
    choose(panel.open ? "" : panel.dataset.finding);
  });
}
for (const control of controls) {
  control.value = state.filters[control.name] ?? "";
  if (control.selectedIndex < 0) control.value = ""; // a regrade took this choice away
  control.addEventListener("input", control === choice ? () => choose(choice.value) : filter);
}
document.getElementById("show-all").addEventListener("click", () => {
  for (const control of controls) control.value = "";
  if (choice) choose("");
  else filter();
});
document.querySelector(".filters").hidden = false;
filter();
