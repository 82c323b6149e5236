/** Numbers and sentences, as people read them. */

/** A number with more digits is rounded down. */
const MOST_DIGITS = 24;

export function grouped(number: string | number): string {
  const digits = String(number);
  if (digits.length <= MOST_DIGITS) return BigInt(number).toLocaleString("en");
  return `at least ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1}`;
}

/** "1 visit", or "1,024 visits". */
export function counted(count: string | number, noun: string): string {
  return `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** An answer keeps all its digits, with nothing between them, so that it can be copied. */
export function moves(count: string | number): string {
  return `${count} move${String(count) === "1" ? "" : "s"}`;
}

/**
 * Only a plain word gets a capital: the square "a8" and the piece "fN" would mean something else.
 */
export function capitalised(text: string): string {
  return text.replace(/^[a-z](?=[a-z]*([ ,:-]|$))/, (letter) => letter.toUpperCase());
}

/** One of the engine's messages, which have neither capital nor full stop. */
export function sentence(message: string): string {
  return capitalised(message) + (/[.?!]$/.test(message) ? "" : ".");
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^Error: /, "");
}

/** As an image, an SVG can run no script. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
