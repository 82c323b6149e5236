/** An input, an output and their like, each beside its label. */

import type { VNode } from "preact";

import type { Pictured } from "../shapes";
import { svgAddress } from "../words";

/** Of a long input or output, only the start is shown. */
const SHOWN_CHARACTERS = 4000;

interface Props {
  /** By label. Those that are blank are left out. */
  texts: Record<string, string | undefined>;
  /** It goes before the label in each one's title. */
  prefix?: string;
}

export function Blocks({ texts, prefix = "" }: Props): VNode {
  const block = ([label, text = ""]: [string, string | undefined]): VNode | false =>
    text.trim() !== "" && (
      <>
        <span class="quiet">{label}</span>
        <pre title={prefix + label}>
          {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text.trimEnd()}
        </pre>
      </>
    );
  return <>{Object.entries(texts).map(block)}</>;
}

export function Figure({ sentence, svg, alt }: Pictured & { alt: string }): VNode | null {
  if (!sentence || !svg) return null;
  return (
    <figure>
      <figcaption>{sentence}</figcaption>
      <img src={svgAddress(svg)} alt={alt} />
    </figure>
  );
}
