/** The card with the answer. */

import { byId, make } from "./dom";
import * as link from "./link";
import type { Fault, Outcome } from "./shapes";

const status = byId("status", HTMLElement);
const detail = byId("detail", HTMLElement);
const faultList = byId("faults", HTMLElement);
let isAnswered = false;

export function grouped(number: string | number): string {
  const digits = String(number);
  if (digits.length <= 24) return BigInt(number).toLocaleString("en");
  return `at least ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1}`;
}

export function moves(count: string | number): string {
  return `${count} move${String(count) === "1" ? "" : "s"}`;
}

export function show(headline: string, more = ""): void {
  isAnswered = true;
  status.textContent = headline;
  status.classList.toggle("long", headline.length > 14);
  showDetail(more);
}

export function showDetail(text: string): void {
  detail.textContent = text;
}

export function showQuestion(text: string): void {
  byId("question", HTMLElement).textContent = text;
}

/** The last answer stays for a moment, as the next mostly comes at once. */
export function expect(): void {
  isAnswered = false;
}

export function showSearching(): void {
  if (isAnswered) return;
  show("Searching…");
  isAnswered = false;
}

export function showStopped(atLeast: string): void {
  if (isAnswered) showDetail("The rest was stopped.");
  else show("Stopped", atLeast === "0" ? "" : `It takes at least ${moves(atLeast)}.`);
}

export function showFailure(message: string): void {
  if (isAnswered) showDetail(`${message}.`);
  else show("No answer", `${message}.`);
}

/** Returns the answer, after showing why if there is none. */
export function solved<T>(outcome: Outcome<T>): T | undefined {
  if (outcome.status === "solved") return outcome.answer;
  show(outcome.status === "limit" ? "Limit reached" : "Unreachable", `${outcome.reason}.`);
  return undefined;
}

/** Returns whether there are any. */
export function showFaults(faults: Fault[]): boolean {
  const names = faults.map((fault) => fault.name);
  for (const field of document.querySelectorAll("form [name]")) {
    field.ariaInvalid = String(names.includes(field.getAttribute("name") ?? ""));
  }
  faultList.replaceChildren(
    ...faults.map(({ name, message }) => make("p", {}, make("b", {}, `${name}: `), message)),
  );
  const given = names.filter((name) => link.has(name));
  if (given.length > 0) {
    const onclick = (): void => link.change(Object.fromEntries(given.map((name) => [name, null])));
    faultList.append(make("button", { onclick }, `Reset ${[...new Set(given)].join(", ")}`));
  }
  if (faults.length > 0) show("No answer");
  return faults.length > 0;
}

export function showStepper(name?: string, back?: () => void, forward?: () => void): void {
  byId("stepper", HTMLElement).hidden = name === undefined;
  byId("step-name", HTMLElement).textContent = name ?? "";
  const [one, other] = [byId("back", HTMLButtonElement), byId("forward", HTMLButtonElement)];
  const focused = document.activeElement;
  Object.assign(one, { onclick: back ?? null, disabled: !back });
  Object.assign(other, { onclick: forward ?? null, disabled: !forward });
  // A disabled button would drop the keyboard's place.
  if (focused === one && !back) other.focus();
  if (focused === other && !forward) one.focus();
}
