// @ts-check
// The part of a report that is about one run.
/* global body_picture, card, chooser, element, heat_map, line_chart, series_colour, short_number */
/* global svg_picture, table, tiles, with_unit */
/* exported run_section, charts_over_effort */
"use strict";

/**
 * Charts under a choice of what their x axis counts.
 * @param {(effort: string, x_label: string) => Node[]} draw
 * @param {string} first_effort
 */
function charts_over_effort(draw, first_effort = "generation") {
  /** @type {Record<string, string>} */
  const efforts = { generation: "generations", evaluations: "evaluations", cpu_seconds: "CPU seconds" };
  const charts = element("div", "columns");
  const show = (/** @type {string} */ effort) => charts.replaceChildren(...draw(effort, efforts[effort]));
  const choice = chooser("Against", efforts, show, Object.keys(efforts).indexOf(first_effort));
  return element("div", "", choice, charts);
}

/** @param {boolean} passed */
function verdict(passed) {
  return passed ? element("span", "good", "passed") : element("span", "bad", "failed");
}

/** @param {Run} run */
function run_tiles({ history, unit, audit, running }) {
  const last = (/** @type {string} */ column) => short_number(history[column][history[column].length - 1]);
  const seconds = history.cpu_seconds[history.cpu_seconds.length - 1];
  return tiles([
    ["Held-out score", `${last("held_out")} ${unit}`],
    ["Audit", audit ? verdict(audit.passed) : "not made"],
    [running ? "Generation, still running" : "Generation", last("generation")],
    ["Evaluations", last("evaluations")],
    ["CPU time", seconds < 3600 ? `${short_number(seconds)} s` : `${short_number(seconds / 3600)} h`],
  ]);
}

/** @param {Run} run */
function run_charts({ history, unit }) {
  return charts_over_effort((effort, x_label) => {
    const points = (/** @type {string} */ column) =>
      history[effort].map((x, row) => [x, history[column][row]]);
    return [
      line_chart({
        title: "Score",
        x_label,
        y_label: with_unit("score", unit),
        series: [
          { name: "median survivor", colour: series_colour(2), points: points("median_score") },
          {
            name: "best, on the record trials",
            colour: series_colour(1),
            points: points("best_score"),
            steps: true,
          },
          { name: "best, held out", colour: series_colour(0), points: points("held_out"), steps: true },
        ],
        note: "The record trials choose the best, and so flatter it. The held-out trials decide nothing: quote that score.",
      }),
      line_chart({
        title: "Genome length",
        x_label,
        y_label: "bits",
        series: [
          { name: "mean of the survivors", colour: series_colour(3), points: points("mean_genome_bits") },
        ],
        note: "",
      }),
    ];
  });
}

/** @param {Run} run */
function audit_card({ audit, argument }) {
  if (!audit) {
    const advice = element(
      "p",
      "",
      "The present best has no stored audit. This makes one, and evolves nothing:  ",
      element("code", "", `fibra resume ${argument} --generations 0`),
    );
    return card("Audit of the best", advice);
  }
  const rows = audit.checks.map(({ name, passed, finding }) => [
    name.replace(/_/g, " "),
    verdict(passed),
    finding,
  ]);
  return element(
    "section",
    "card",
    element("h3", "", "Audit of the best"),
    table(["check", "verdict", "finding"], rows),
  );
}

/** @param {Run} run */
function record_gallery({ records, unit }) {
  const gallery = element("div", "gallery");
  for (const { id, generation, held_out, bits, figure, summary, plan_view } of [...records].reverse()) {
    const size = figure ? `${figure.bars.length} bars` : summary;
    const caption = element("figcaption", "", element("strong", "", `${short_number(held_out)} ${unit}`));
    caption.append(
      `generation ${generation}, id ${id}`,
      element("br"),
      `${size}, ${short_number(bits)} bits`,
    );
    const picture = figure ? body_picture(figure) : plan_view ? svg_picture(plan_view) : "";
    gallery.append(element("figure", "card", picture, caption));
  }
  return gallery;
}

/** @param {Run} run */
function run_section(run) {
  const { archive, unit, argument } = run;
  const cells = archive.axes[0].cells * archive.axes[1].cells;
  const note = `${archive.cells.length} of ${cells} cells are filled. Each shows its best survivor's score on the selection trials.`;
  const settings = table(
    ["key", "value"],
    [["seed", run.seed], ["digest", run.digest], ...Object.entries(run.conditions)],
  );
  return element(
    "div",
    "",
    run_tiles(run),
    run_charts(run),
    element(
      "div",
      "columns",
      heat_map({ title: "Archive", archive, unit, note }),
      card("Settings", settings),
    ),
    audit_card(run),
    element("h2", "", "Record holders"),
    record_gallery(run),
    element(
      "p",
      "note",
      "Newest first, with held-out scores. To watch one: ",
      element("code", "", `fibra view ${argument}:ID`),
    ),
  );
}
