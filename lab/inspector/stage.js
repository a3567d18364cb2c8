// @ts-check
// The body: it turns, plays its gait, and grows word by word.
/* global body_picture, centre_of, element, best_angle, paint_body, part_under, reach_of */
/* exported Stage, growth_gallery */
"use strict";

const lit_colour = "#f0a202";
const plain_cable_colour = "#a9bbdd";
const turn_per_pixel = 0.008; // radians

/**
 * The body after its first `grown` words, with some parts lit.
 * @param {PageFocus} focus
 * @param {number} grown
 * @param {(part: number) => boolean} is_lit
 * @returns {Look}
 */
function growing_look(focus, grown, is_lit) {
  return (kind, index, plain) => {
    const found = focus.part_index(kind, index);
    if (found === undefined) return plain;
    const { word, shaped_by } = focus.genome.parts[found];
    if (word !== null && word >= grown) return null;
    if (is_lit(found)) return { colour: lit_colour, weight: kind === "cable" ? 4 : 1.3 };
    if (kind !== "cable") return plain;
    return shaped_by.some((shaper) => shaper < grown)
      ? { ...plain, weight: 1.8 }
      : { ...plain, colour: plain_cable_colour };
  };
}

/**
 * @param {string} label
 * @param {number} most
 * @param {(value: number) => void} change
 */
function slider(label, most, change) {
  const input = Object.assign(element("input"), { type: "range", max: String(most), value: "0" });
  input.setAttribute("aria-label", label);
  input.addEventListener("input", () => change(input.valueAsNumber));
  return input;
}

class Stage {
  /**
   * @param {PageFocus} focus
   * @param {(seconds: number) => void} on_time
   */
  constructor(focus, on_time) {
    const { figure, gait, words } = focus.genome;
    this.focus = focus;
    this.on_time = on_time;
    const size = figure.pose.length;
    this.poses = Array.from({ length: gait.poses.length / size }, (_, i) =>
      gait.poses.slice(i * size, (i + 1) * size),
    );
    // The camera follows the creature, whose joints come before those of any props.
    const own = figure.bars.filter((_, i) => focus.part_index("bar", i) !== undefined);
    const own_size = 3 * (Math.max(0, ...own.flatMap((bar) => bar.slice(0, 2))) + 1);
    this.track = this.poses.map((pose) => centre_of(pose.slice(0, own_size)));
    this.reach = reach_of(figure.pose.slice(0, own_size));
    this.angle = best_angle(this.poses[0].slice(0, own_size));
    this.frame = 0;
    this.playing = false;
    /** @type {Piece[]} */
    this.pieces = [];

    this.canvas = element("canvas", "stage");
    this.canvas.width = 600 * devicePixelRatio;
    this.canvas.height = 490 * devicePixelRatio;
    this.button = element("button", "play");
    this.button.addEventListener("click", () => this.play(!this.playing));
    this.clock = element("output");
    this.time = slider("Time", this.poses.length - 1, (frame) => {
      this.play(false);
      this.seek(frame);
    });
    const growth = slider("Growth", words.length, (grown) => {
      focus.grown = grown;
      focus.show(grown > 0 && grown < words.length ? { word: grown - 1 } : focus.pinned);
    });
    growth.valueAsNumber = words.length;
    const read = element("output");
    this.card = element(
      "section",
      "card",
      this.canvas,
      element("div", "controls", this.button, this.time, this.clock),
      element("div", "controls", element("span", "play", "Growth"), growth, read),
      element("p", "note", "The first held-out trial. Drag to turn it. Muscles are the darker cables."),
    );
    this.listen();
    focus.follow(() => {
      read.value = `${focus.grown} words`;
      this.seek(this.frame);
    });
    this.play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.animate();
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    this.button.textContent = playing ? "Pause" : "Play";
  }

  animate() {
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      const frames = ((now - last) / 1000) * this.focus.genome.gait.frames_per_second;
      if (this.playing) this.seek((this.frame + frames) % this.poses.length);
      last = now;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  /** @param {number} frame */
  seek(frame) {
    const { focus } = this;
    const whole = Math.floor((this.frame = frame));
    const seconds = whole / focus.genome.gait.frames_per_second;
    this.time.valueAsNumber = whole;
    this.clock.value = `${seconds.toFixed(1)} s`;
    this.on_time(seconds);
    const [x, y] = this.track[whole];
    this.pieces = paint_body(this.canvas, focus.genome.figure, {
      pose: this.poses[whole],
      centre: [x, y, Math.max(this.track[0][2], this.track[whole][2] - this.reach / 4)],
      reach: this.reach,
      track: this.track.slice(0, whole + 1),
      look: growing_look(focus, focus.grown, (part) => focus.parts.has(part)),
      ...this.angle,
    });
  }

  /**
   * @param {MouseEvent} event
   * @returns {Target | undefined}
   */
  target_at({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / width;
    const piece = part_under(this.pieces, (clientX - left) * scale, (clientY - top) * scale);
    const part = piece && this.focus.part_index(piece.kind, piece.index);
    return part === undefined ? undefined : { part };
  }

  listen() {
    const { canvas, focus, angle } = this;
    let dragged = 0; // pixels, since the button went down
    canvas.addEventListener("pointerdown", () => (dragged = 0));
    canvas.addEventListener("pointermove", (event) => {
      if (event.buttons === 0) return focus.show(this.target_at(event));
      dragged += Math.hypot(event.movementX, event.movementY);
      angle.yaw -= event.movementX * turn_per_pixel;
      angle.pitch = Math.max(0.02, Math.min(Math.PI / 2, angle.pitch + event.movementY * turn_per_pixel));
      return this.seek(this.frame);
    });
    canvas.addEventListener("pointerleave", () => focus.show());
    canvas.addEventListener("click", (event) => dragged < 4 && focus.pin(this.target_at(event) || {}));
  }
}

/** @param {PageFocus} focus a picture of the egg, and one after each word that adds bars or cables */
function growth_gallery(focus) {
  const { figure, parts, words } = focus.genome;
  const makers = new Set(
    parts.filter(({ kind, word }) => kind !== "trait" && word !== null).map(({ word }) => word),
  );
  /** @type {(grown: number, title: string, text: string) => HTMLElement} */
  const step = (grown, title, text) => {
    const look = growing_look(focus, grown, (part) => parts[part].word === grown - 1);
    return element(
      "figure",
      "card",
      body_picture(figure, look),
      element("figcaption", "", element("strong", "", title), text),
    );
  };
  const gallery = element("div", "gallery", step(0, "The egg", "before any word"));
  for (const word of [...makers].sort((a, b) => a - b)) {
    focus.link(gallery.appendChild(step(word + 1, `Word ${word}`, words[word].effect)), { word });
  }
  gallery.append(step(words.length + 1, "Grown", focus.genome.summary));
  return gallery;
}
