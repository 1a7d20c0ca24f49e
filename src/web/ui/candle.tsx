import type { VNode } from "preact";

/** The mark of Small Hours. */
export function Candle(): VNode {
  return (
    <svg class="candle" viewBox="0 0 40 64" aria-hidden="true">
      <circle cx="20" cy="17" r="19" fill="#f0a93b" opacity=".1" />
      <circle cx="20" cy="17" r="12.5" fill="#f0a93b" opacity=".16" />
      <path d="M21 2c1 6 6.5 10 6.5 16a7.5 7.5 0 0 1-15 0C12.5 12 19 9 21 2" fill="#f0a93b" />
      <path d="M20 13c1 3 3.2 4.5 3.2 7.5a3.2 3.2 0 0 1-6.4 0c0-3 2.4-4.5 3.2-7.5" fill="#fff3d0" />
      <path d="M20 22v8" stroke="#5a3a1c" stroke-width="1.6" stroke-linecap="round" />
      <path d="M12 31q0-3 3-2.5t10-.5q3-.5 3 3v25H12z" fill="#d9bf8e" stroke="#b27a2c" stroke-width="1.5" />
      <path d="M12 31q0-3 3-2.5t10-.5q3-.5 3 3v4q-3 3-4-1v9q-2 3-4 0v-7q-2-3-4 1-2 3-4 0z" fill="#f8ecd0" />
      <path d="M3 55h34q-2 7-9 7H12q-7 0-9-7" fill="#b27a2c" />
    </svg>
  );
}
