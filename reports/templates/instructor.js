"use strict";
for (const pointer of document.querySelectorAll(".pointers li")) {
  const finding = document.getElementById(pointer.dataset.finding);
  if (!finding.querySelector(".to-source")) {
    const line = Object.assign(document.createElement("p"), { className: "to-source muted" });
    line.append("In the source:");
    finding.querySelector("summary").after(line);
  }
  const link = pointer.firstElementChild.cloneNode(true);
  link.addEventListener("click", () => { pointer.closest("details").open = true; });
  finding.querySelector(".to-source").append(link, " ");
}
