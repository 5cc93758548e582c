// The barrow by night, for the home screen.
import type { VNode } from "preact";
import { createStream, roll } from "../../engine/random.js";
import { ICONS } from "../../kit/web/art/icons.js";

const sky = createStream("barrow", "stars");
const STARS = Array.from({ length: 110 }, () => {
  return { cx: roll(sky, 0, 2000), cy: roll(sky, 0, 300), r: roll(sky, 4, 13) / 10 };
});

/** Where each stands, and its height. */
const STONES = [
  [540, 46],
  [620, 64],
  [1370, 70],
  [1455, 48],
] as const;

export function Mound(): VNode {
  return (
    <svg
      class="backdrop"
      viewBox="0 0 2000 400"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <defs>
        <linearGradient id="dusk" x2="0" y2="1">
          <stop offset="0" stop-color="#0d0c16" />
          <stop offset="0.6" stop-color="#1f1c38" />
          <stop offset="0.9" stop-color="#543447" />
        </linearGradient>
        <linearGradient id="turf" x2="0" y2="1">
          <stop offset="0" stop-color="#27332f" />
          <stop offset="1" stop-color="#0d0c11" />
        </linearGradient>
        <radialGradient id="doorlight">
          <stop offset="0" stop-color="#f2a541" stop-opacity="0.6" />
          <stop offset="1" stop-color="#f2a541" stop-opacity="0" />
        </radialGradient>
        <linearGradient id="within" x2="0" y2="1">
          <stop offset="0" stop-color="#c4601f" />
          <stop offset="1" stop-color="#ffdf9a" />
        </linearGradient>
      </defs>
      <rect width="2000" height="400" fill="url(#dusk)" />
      {STARS.map((star) => (
        <circle key={`${star.cx} ${star.cy}`} {...star} fill="#d9d4f0" opacity="0.6" />
      ))}
      <path d="M1400 70a42 42 0 1 0 40 62a36 36 0 0 1-40-62z" fill="#e9e2c8" />
      <path d="M0 330q200-50 420-15t560-5 560-5 460 15v80H0z" fill="#17152399" />
      {STONES.map(([x, height]) => (
        <path key={x} d={`M${x} 375l5 ${-height} 16-7 11 12 4 ${height}z`} fill="#14131b" />
      ))}
      <path d="M600 385C760 360 820 205 1000 205s240 155 400 180z" fill="url(#turf)" />
      <path d="M0 368q500-14 1000 4t1000-6v36H0z" fill="#0d0c11" />
      <ellipse cx="1000" cy="335" rx="150" ry="65" fill="url(#doorlight)" />
      <path d="M970 372v-85h60v85z" fill="url(#within)" />
      <path d="M948 374l4-88h22l-1 88zM1027 374l-1-88h23l4 88z" fill="#4f4746" />
      <path d="M938 288l6-22 112-4 8 25z" fill="#625855" />
      <path d={ICONS.hero} fill="#0d0c11" transform="translate(972 317) scale(0.115)" />
    </svg>
  );
}
