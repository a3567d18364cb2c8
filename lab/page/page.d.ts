// Types for the shared scripts.

/** D3 3.5 ships no types. This stands for its selections, scales and generators. */
type D3 = any;
declare const d3: D3;

/** A point is [x, y], or [x, y, low, high] in a series with a band. */
type Series = { name: string; colour: string; points: number[][]; steps?: boolean };
type DotRow = { name: string; colour: string; values: number[]; median: number; low: number; high: number };
type Archive = {
  axes: { name: string; unit: string; low: number; high: number; cells: number }[];
  cells: { x: number; y: number; id: number; score: number }[];
};

/**
 * From figure_json in page.cpp. A cable is [joint, joint], and a bar or sphere adds its radius.
 * A box is [joint, joint, half its width, a joint to its side, half its height].
 */
type Figure = {
  pose: number[];
  bars: number[][];
  boxes: number[][];
  spheres: number[][];
  cables: number[][];
};
type Style = { colour: string; weight: number };
/** How to draw one part, given its plain style. Null hides it. */
type Look = (kind: string, index: number, plain: Style) => Style | null;
type View = {
  pose: number[];
  centre: number[];
  reach: number;
  yaw: number;
  pitch: number;
  look?: Look;
  track?: number[][];
};
type Spot = { x: number; y: number; depth: number; scale: number };
type Lens = (point: number[]) => Spot;
type Piece = { kind: string; index: number; points: number[][]; ends: Spot[]; width: number; colour: string };
