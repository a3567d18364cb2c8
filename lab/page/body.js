// @ts-check
// Draws a body from its joints, in perspective, on a floor with shadows. Lengths are in millimetres.
/* global d3, element */
/* exported body_picture, paint_body, part_under, centre_of, reach_of, best_angle */
"use strict";

const bar_red = "#d2342f";
const cable_blue = "#3567c9";
const prop_grey = "#9a958a";
const backdrop = "#fcfbf8";
const floor_square = 500;
const eye_distance = 4.5; // in reaches of the body

/**
 * @param {number[]} pose x, y and z of each joint
 * @param {number} joint
 */
function joint_at(pose, joint) {
  return pose.slice(3 * joint, 3 * joint + 3);
}

/** @param {number[]} pose */
function centre_of(pose) {
  const centre = [0, 0, 0];
  pose.forEach((coordinate, i) => (centre[i % 3] += (3 * coordinate) / pose.length));
  return centre;
}

/** @param {number[]} pose the farthest joint's distance from the centre */
function reach_of(pose) {
  const centre = centre_of(pose);
  let reach = 1;
  for (let joint = 0; 3 * joint < pose.length; ++joint) {
    reach = Math.max(
      reach,
      Math.hypot(...joint_at(pose, joint).map((coordinate, i) => coordinate - centre[i])),
    );
  }
  return reach;
}

/** @param {number[]} pose seen from a little above, and nearly broadside to its longest level axis */
function best_angle(pose) {
  const centre = centre_of(pose);
  let [xy, xx_less_yy] = [0, 0];
  for (let at = 0; at < pose.length; at += 3) {
    const [x, y] = [pose[at] - centre[0], pose[at + 1] - centre[1]];
    xy += x * y;
    xx_less_yy += x * x - y * y;
  }
  return { yaw: Math.atan2(2 * xy, xx_less_yy) / 2 + 0.3, pitch: 0.36 };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @returns {Lens}
 */
function lens_of({ width, height }, { centre, reach, yaw, pitch }) {
  const focal = 0.47 * Math.min(width, height) * eye_distance;
  return (point) => {
    const [x, y, z] = point.map((coordinate, i) => coordinate - centre[i]);
    const ahead = y * Math.cos(yaw) - x * Math.sin(yaw);
    const depth = eye_distance * reach + ahead * Math.cos(pitch) - z * Math.sin(pitch);
    const scale = focal / Math.max(depth, reach / 10);
    const right = x * Math.cos(yaw) + y * Math.sin(yaw);
    const up = z * Math.cos(pitch) + ahead * Math.sin(pitch);
    return { x: width / 2 + right * scale, y: height / 2 - up * scale, depth, scale };
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Spot[]} spots
 * @param {string | CanvasGradient} colour
 * @param {number} width
 */
function stroke_through(pen, spots, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  for (const { x, y } of spots) pen.lineTo(x, y);
  pen.stroke();
}

/**
 * A grid that stays put while the body moves, and fades with distance from it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {View} view
 */
function paint_floor(pen, lens, { centre, reach }) {
  const radius = 2.4 * reach;
  const square = floor_square * 2 ** Math.round(Math.log2(reach / 900));
  for (const axis of [0, 1]) {
    for (
      let at = Math.ceil((centre[axis] - radius) / square) * square;
      at < centre[axis] + radius;
      at += square
    ) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (at - centre[axis]) ** 2));
      const [from, to] = [-half, half].map((along) =>
        lens(axis === 0 ? [at, centre[1] + along, 0] : [centre[0] + along, at, 0]),
      );
      const fade = pen.createLinearGradient(from.x, from.y, to.x, to.y);
      [0, (0.3 * half) / radius, 0].forEach((alpha, i) =>
        fade.addColorStop(i / 2, `rgba(110, 100, 80, ${alpha})`),
      );
      stroke_through(pen, [from, to], fade, devicePixelRatio);
    }
  }
}

/**
 * @param {number[]} pose
 * @param {number[]} box
 * @returns {number[][][]} the two ends of each of its twelve edges
 */
function box_edges(pose, [first, second, half_width, side, half_height]) {
  const from = joint_at(pose, first);
  const [along, across] = [second, side].map((joint) => joint_at(pose, joint).map((at, i) => at - from[i]));
  /** @type {(a: number[], b: number[], length: number) => number[]} */
  const normal = (a, b, length) => {
    const cross = [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
    return cross.map((part) => (part * length) / Math.hypot(...cross));
  };
  const up = normal(along, across, half_height);
  const wide = normal(up, along, half_width);
  // The three bits of a corner's number say which end, side and face it is at.
  const corner = (/** @type {number} */ bits) =>
    from.map(
      (start, i) =>
        start + (bits & 1) * along[i] + (bits & 2 ? 1 : -1) * wide[i] + (bits & 4 ? 1 : -1) * up[i],
    );
  return [...Array(8).keys()].flatMap((bits) =>
    [1, 2, 4].filter((bit) => bits & bit).map((bit) => [corner(bits), corner(bits - bit)]),
  );
}

/**
 * Every part in short pieces, farthest first, so that parts cross in front of each other as they should.
 * @param {Figure} figure
 * @param {View} view
 * @param {Lens} lens
 * @returns {Piece[]}
 */
function pieces_of(figure, { pose, look = (_kind, _index, plain) => plain }, lens) {
  /** @type {Piece[]} */
  const pieces = [];
  /** @type {(kind: string, parts: number[][], colour: string, count: number) => void} */
  const cut = (kind, parts, colour, count) =>
    parts.forEach(([first, second, radius = 0], index) => {
      const style = look(kind, index, { colour, weight: 1 });
      if (!style) return;
      const [from, to] = [joint_at(pose, first), joint_at(pose, second)];
      const along = (/** @type {number} */ share) => from.map((start, i) => start + (to[i] - start) * share);
      for (let i = 0; i < count; ++i) {
        const points = [along(i / count), along((i + 1) / count)];
        const ends = points.map(lens);
        const bulge = kind === "bar" ? 0.55 + 0.9 * Math.sin((Math.PI * (i + 0.5)) / count) : 1;
        const width = style.weight * Math.max(devicePixelRatio, 2 * radius * bulge * ends[0].scale);
        pieces.push({ kind, index, points, ends, width, colour: style.colour });
      }
    });
  // The bars of a small body are drawn large, and need more pieces to look smooth.
  cut("bar", figure.bars, bar_red, Math.max(12, Math.ceil(300 / figure.bars.length)));
  cut("sphere", figure.spheres, prop_grey, 1);
  for (const points of figure.boxes.flatMap((box) => box_edges(pose, box))) {
    pieces.push({
      kind: "box",
      index: 0,
      points,
      ends: points.map(lens),
      width: 3 * devicePixelRatio,
      colour: prop_grey,
    });
  }
  cut("cable", figure.cables, cable_blue, 4);
  return pieces.sort((a, b) => b.ends[0].depth + b.ends[1].depth - a.ends[0].depth - a.ends[1].depth);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Figure} figure
 * @param {View} view
 * @returns {Piece[]} what it painted
 */
function paint_body(canvas, figure, view) {
  const pen = canvas.getContext("2d");
  const lens = lens_of(canvas, view);
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = backdrop;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const pieces = pieces_of(figure, view, lens);
  for (const { points, width } of pieces) {
    stroke_through(
      pen,
      points.map(([x, y, z]) => lens([x + 0.25 * z, y + 0.2 * z, 0])),
      "#e9e6de",
      width,
    );
  }
  paint_floor(pen, lens, view);
  const near = (/** @type {number[]} */ [x, y]) =>
    Math.hypot(x - view.centre[0], y - view.centre[1]) < 3 * view.reach;
  const track = view.track || [];
  const recent = track.slice(track.map(near).lastIndexOf(false) + 1);
  stroke_through(
    pen,
    recent.map(([x, y]) => lens([x, y, 0])),
    "#b8ad92",
    2 * devicePixelRatio,
  );
  for (const { ends, colour, width } of pieces) {
    // The near side is darker and the far side hazy, which sets crossing bars apart.
    const far = Math.max(-1, Math.min(1, ends[0].depth / view.reach - eye_distance));
    stroke_through(
      pen,
      ends,
      d3.interpolateRgb(colour, far > 0 ? backdrop : "#000")(far > 0 ? 0.55 * far : -0.25 * far),
      width,
    );
  }
  return pieces;
}

/**
 * The painted piece nearest to a point of the canvas, if any is close.
 * @param {Piece[]} pieces
 * @param {number} x
 * @param {number} y
 * @returns {Piece | undefined}
 */
function part_under(pieces, x, y) {
  let nearest;
  let least = 8 * devicePixelRatio;
  for (const piece of pieces) {
    const [from, to] = piece.ends;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = Math.max(
      0,
      Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)),
    );
    const gap = Math.max(0, Math.hypot(from.x + share * dx - x, from.y + share * dy - y) - piece.width / 2);
    if (gap <= least) [nearest, least] = [piece, gap];
  }
  return nearest;
}

/**
 * A still picture of a body at rest.
 * @param {Figure} figure
 * @param {Look} [look]
 */
function body_picture(figure, look) {
  const canvas = element("canvas");
  canvas.width = 300 * devicePixelRatio;
  canvas.height = 240 * devicePixelRatio;
  const { pose } = figure;
  paint_body(canvas, figure, {
    pose,
    centre: centre_of(pose),
    reach: reach_of(pose),
    look,
    ...best_angle(pose),
  });
  return canvas;
}
