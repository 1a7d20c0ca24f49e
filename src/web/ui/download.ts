interface Saved {
  readonly fileName: string;
  readonly text: BlobPart;
}

/** Hands text or bytes to the browser as a file to save. */
export function download({ fileName, text }: Saved): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
