import type { VNode } from "preact";

/** A four-leaf clover, solid so that it reads at the size of a letter. */
export function Luck(): VNode {
  return (
    <svg class="lucide" viewBox="-12 -12 24 24" fill="currentColor" aria-hidden="true">
      {[45, 135, 225, 315].map((turn) => (
        <path key={turn} transform={`rotate(${turn})`} d="M0-.6C-8-6-4.5-13 0-9.6 4.5-13 8-6 0-.6" />
      ))}
    </svg>
  );
}
