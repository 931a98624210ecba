"use strict";
const table = document.querySelector(".roster");
const body = table.tBodies[0];
const rows = [...body.rows];
const headers = [...table.tHead.rows[0].cells];

function sortBy(header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const compare = header.matches(".total, .topic") ? (a, b) => a - b : new Intl.Collator([], { numeric: true }).compare;
  const keyed = rows.map((row) => [row.cells[header.cellIndex].textContent, row]);
  // A blank is no score, not a zero: it goes last either way.
  keyed.sort(([a], [b]) => (a === "") - (b === "") || sign * compare(a, b));
  body.replaceChildren();
  body.append(...keyed.map(([, row]) => row));
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
}

for (const header of headers) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => sortBy(header));
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const filter = document.getElementById("filter");
filter.hidden = false;
filter.addEventListener("input", () => {
  const wanted = plain(filter.value.trim());
  for (const row of rows) row.hidden = !plain(`${row.cells[0].textContent} ${row.dataset.id}`).includes(wanted);
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("shown").textContent = wanted ? `${shown} of ${rows.length} shown` : "";
});
