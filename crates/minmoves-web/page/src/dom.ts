/** Finding and making elements. Text only ever becomes a text node. */

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page lacks #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** As an image, an SVG can run no script. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Makes the buttons with `data-tool` a choice, and returns a reader of it. */
export function toolChoice(group: HTMLElement): () => string {
  let chosen = "move";
  const buttons = [...group.querySelectorAll<HTMLElement>("[data-tool]")];
  const choose = (tool: string): void => {
    chosen = tool;
    for (const button of buttons) button.ariaPressed = String(button.dataset.tool === tool);
  };
  for (const button of buttons) {
    button.onclick = () => choose(button.dataset.tool ?? "move");
    // A piece that is dragged out is chosen too. A finger may only be scrolling.
    button.onpointerdown = (event) => event.pointerType === "mouse" && choose(button.dataset.tool ?? "move");
  }
  choose(chosen);
  return () => chosen;
}
