/** Takes what is pasted or dropped anywhere on the page, but for text that is meant for a field. */

import { useLayoutEffect } from "preact/hooks";

export function useTransfers(put: (content: string | File | undefined) => void): void {
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const isInField =
        event.target instanceof Element &&
        event.target.closest("input, textarea, [contenteditable]");
      const file = data?.files[0];
      const text = data?.getData("text/plain");
      // A spreadsheet gives both its text and a picture of itself.
      const isText = text && (event.type === "paste" || !file);
      if (isInField && isText) return;
      event.preventDefault();
      put(isText ? text : file);
    };
    document.onpaste = (event) => take(event, event.clipboardData);
    document.ondrop = (event) => take(event, event.dataTransfer);
    document.ondragover = (event) => event.preventDefault();
    return () => {
      document.onpaste = document.ondrop = document.ondragover = null;
    };
  });
}
