// @ts-check
/* exported PageFocus, words_of */
"use strict";

/** @param {Part} part the word that made it, then those that shaped it */
function words_of({ word, shaped_by }) {
  return word === null ? shaped_by : [word, ...shaped_by];
}

/** What the reader is looking at. Every panel sets it and follows it, which links them both ways. */
class PageFocus {
  /** @param {Genome} genome */
  constructor(genome) {
    this.genome = genome;
    /** @type {Target} what was clicked; it comes back when the pointer leaves */
    this.pinned = {};
    /** @type {Target} */
    this.target = {};
    /** @type {Set<number>} */
    this.words = new Set();
    /** @type {Set<number>} */
    this.parts = new Set();
    /** How many words have been read, on the growth slider. */
    this.grown = genome.words.length;
    /** @type {(() => void)[]} */
    this.followers = [];
    this.part_indices = new Map(genome.parts.map(({ kind, index }, i) => [`${kind} ${index}`, i]));
  }

  /**
   * @param {string} kind
   * @param {number} index among its kind
   * @returns {number | undefined} among all parts; undefined for a prop
   */
  part_index(kind, index) {
    return this.part_indices.get(`${kind} ${index}`);
  }

  /** @param {() => void} follower called now, and after each change */
  follow(follower) {
    this.followers.push(follower);
    follower();
  }

  /** @param {Target} target */
  show(target = this.pinned) {
    const { word, part } = (this.target = target);
    const { parts } = this.genome;
    if (part === undefined) {
      this.words = new Set(word === undefined ? [] : [word]);
      this.parts = new Set([...parts.keys()].filter((i) => words_of(parts[i]).includes(word)));
    } else {
      this.words = new Set(words_of(parts[part]));
      this.parts = new Set([part]);
    }
    for (const follower of this.followers) follower();
  }

  /** @param {Target} target pinning it again lets it go */
  pin(target) {
    this.pinned = target.word === this.pinned.word && target.part === this.pinned.part ? {} : target;
    this.show();
  }

  /**
   * Makes a node show a target under the pointer, and pin it on a click.
   * @param {Element} node
   * @param {Target} target
   */
  link(node, target) {
    node.addEventListener("pointerenter", () => this.show(target));
    node.addEventListener("pointerleave", () => this.show());
    node.addEventListener("click", () => this.pin(target));
  }
}
