"use strict";
function button(text, action) {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: text });
  element.addEventListener("click", action);
  return element;
}

function addStepper(game) {
  const steps = [...game.querySelectorAll(".step")];
  if (steps.length < 2) return;
  const first = steps.findIndex((step) => step.open);
  const bar = Object.assign(document.createElement("div"), { className: "stepper" });
  const status = document.createElement("span");
  const previous = button("Previous", () => show(current - 1));
  const next = button("Next", () => show(current + 1));
  const all = button("Show all", () => show(current, game.classList.contains("stepping")));
  let current = first;

  function show(index, everything = false) {
    current = Math.max(0, Math.min(index, steps.length - 1));
    steps.forEach((step, position) => {
      step.open = true;
      step.hidden = !everything && position !== current;
      step.firstElementChild.tabIndex = everything ? 0 : -1;
    });
    game.classList.toggle("stepping", !everything);
    all.setAttribute("aria-pressed", everything);
    previous.setAttribute("aria-disabled", current === 0);
    next.setAttribute("aria-disabled", current === steps.length - 1);
    status.textContent = everything ? `${steps.length} steps` : `Step ${current + 1} of ${steps.length}`;
  }

  status.setAttribute("role", "status");
  bar.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (move && !event.altKey && !event.metaKey) show(current + move);
  });
  bar.append(previous, next, status, button("First difference", () => show(first)), all);
  game.prepend(bar);
  show(first);
}

function addCopy(command) {
  const code = command.querySelector("code");
  const copy = button("Copy", async () => {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected";
    }
  });
  command.append(copy);
}

function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.matches(".finding, .topic li")) return;
  for (const details of [target.closest("details"), target.querySelector("li:scope > details")]) if (details) details.open = true;
  target.scrollIntoView();
}

document.querySelectorAll(".game").forEach(addStepper);
document.querySelectorAll(".command").forEach(addCopy);
addEventListener("hashchange", revealTarget);
addEventListener("click", (event) => event.target.closest("a")?.hash === location.hash && revealTarget());
addEventListener("beforeprint", () => document.querySelectorAll("details.finding").forEach((one) => { one.open = true; }));
revealTarget();
