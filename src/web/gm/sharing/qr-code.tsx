import type { VNode } from "preact";
import { encode } from "uqr";

/** Dark on light in either theme, since that is what cameras read. */
export function QrCode({ url, label }: { url: string; label: string }): VNode {
  const { data, size } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label}, as a QR code`}>
      <rect width={size} height={size} rx="1.5" fill="#fff8e8" />
      <path d={squares.join("")} fill="#1a0f06" shape-rendering="crispEdges" />
    </svg>
  );
}
