// The data that json.cpp writes into the page.

type Estimate = { mean: number; error: number };

type Word = {
  bits: string;
  offset: number;
  verb: string;
  value: string;
  status: "acted" | "skipped" | "silent";
  effect: string;
  score_without?: number;
  worth?: Estimate;
};

/** Its `word` is null if it came with the egg. */
type Part = {
  kind: string;
  index: number;
  name: string;
  state: string;
  word: number | null;
  shaped_by: number[];
};

type Change = "changed" | "added" | "removed";

type Ancestor = {
  id: number;
  generation: number;
  score: number;
  gain: number;
  summary: string;
  changed_words: { change: Change; before: string; after: string }[];
  folded_words?: { change: Change; verb: string; count: number }[];
  added_parts: string[];
  removed_parts: string[];
};

type Lineage = {
  unit: string;
  ancestors: Ancestor[];
  parts: { name: string; id: number; generation: number }[];
};

type Genome = {
  bits: string;
  summary: string;
  unit: string;
  verbs: string[];
  words: Word[];
  parts: Part[];
  score?: number;
  score_error?: number;
  measures?: { name: string; unit: string; value: number }[];
  figure: Figure | null;
  /** An SVG, in place of a figure. */
  plan_view?: string;
  /** Pose after pose. */
  gait?: { frames_per_second: number; poses: number[] };
  /** Each is [cable, tempo in Hz, cosine, sine]. */
  muscles?: number[][];
  lineage?: Lineage;
};

/** One word or one part, by its index. */
type Target = { word?: number; part?: number };
