// The waves of sprites/engine/ambient.py, which explains them.
const SHAPES = {
  swing: (t) => Math.sin(2 * Math.PI * t),
  wiggle: (t) => Math.sin(6 * Math.PI * t) * Math.sin(Math.PI * t),
  bump: (t) => Math.sin(Math.PI * t),
  on: () => 1,
};

export const clamp = (value) => Math.min(1, Math.max(0, value));

export function waveAt([, shape, amount, seconds, phase, share], clock, liveliness) {
  const cycles = clock / seconds + phase;
  const t = (cycles - Math.floor(cycles)) / share;
  if (t >= 1) return 0;
  return amount * (shape === "ramp" ? t : SHAPES[shape](t) * liveliness);
}
