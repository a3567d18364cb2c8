// The data that report.cpp writes into the page.

type RecordHolder = {
  id: number;
  generation: number;
  score: number;
  held_out: number;
  bits: number;
  figure: Figure | null;
  /** These two stand in for a figure. The plan view is an SVG. */
  summary?: string;
  plan_view?: string;
};

type Audit = { passed: boolean; checks: { name: string; passed: boolean; value: number; finding: string }[] };

type Run = {
  folder: string;
  /** The folder as a word of a shell command. */
  argument: string;
  seed: string;
  unit: string;
  running: boolean;
  digest: string;
  conditions: Record<string, string>;
  /** A column for each effort and outcome of curves.hpp. */
  history: Record<string, number[]>;
  archive: Archive;
  records: RecordHolder[];
  audit: Audit | null;
};

type Group = {
  name: string;
  unit: string;
  values: number[];
  median: number;
  low: number;
  high: number;
  generations: number;
  cpu_seconds: number;
  /** By effort, then by outcome. */
  curves: Record<string, Record<string, number[][]>>;
  runs: Run[];
};

type PairTest = {
  first: string;
  second: string;
  u: number;
  p: number;
  exact: boolean;
  adjusted_p: number;
  a: number;
};

type StudyData = { keys: string[]; groups: Group[]; tests: PairTest[]; cautions: string[] };
