// The back of a room in Small Dungeon. It is wide, and a narrow screen shows its middle.
import type { VNode } from "preact";
import { ICON_SIZE, ICONS } from "../../../kit/web/art/icons.js";

const PILLARS = [0, 300, 600, 900, 1200];
const TORCH_SIZE = 56;

export function Backdrop(): VNode {
  return (
    <svg
      class="backdrop"
      viewBox="0 0 1200 400"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <defs>
        <pattern id="bricks" width="80" height="56" patternUnits="userSpaceOnUse">
          <rect width="80" height="56" fill="#17131a" />
          <path d="M1 1h78v26H1z" fill="#2e2729" />
          <path d="M0 29h39v26H0zM41 29h39v26H41z" fill="#292325" />
        </pattern>
        <radialGradient id="flame">
          <stop offset="0" stop-color="#ffb454" stop-opacity="0.6" />
          <stop offset="0.35" stop-color="#e07a28" stop-opacity="0.2" />
          <stop offset="1" stop-color="#e07a28" stop-opacity="0" />
        </radialGradient>
        <linearGradient id="flags" x2="0" y2="1">
          <stop offset="0" stop-color="#3a2e29" />
          <stop offset="0.6" stop-color="#0d0c11" />
        </linearGradient>
      </defs>
      <rect width="1200" height="400" fill="url(#bricks)" />
      {PILLARS.map((x) => (
        <path
          key={x}
          d={`M${x + 45} 270V140a105 105 0 0 1 210 0V270z`}
          fill="#0f0d13"
          stroke="#41363a"
          stroke-width="12"
          stroke-dasharray="30 2"
        />
      ))}
      <rect y="260" width="1200" height="140" fill="url(#flags)" />
      {PILLARS.map((x) => (
        <g key={x}>
          <circle cx={x} cy="110" r="240" fill="url(#flame)" />
          <path
            d={ICONS.torch}
            fill="#ffc56e"
            transform={`translate(${x} 120) rotate(-40) scale(${TORCH_SIZE / ICON_SIZE}) translate(${-ICON_SIZE / 2} ${-ICON_SIZE / 2})`}
          />
        </g>
      ))}
    </svg>
  );
}
