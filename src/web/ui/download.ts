/** Hands text to the browser as a file to save. */
export function download({ fileName, text }: { readonly fileName: string; readonly text: string }): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
