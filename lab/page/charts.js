// @ts-check
// Charts in D3. Every style is an attribute inside the SVG, so a saved chart looks just as it does here.
/* global d3, element, short_number, with_unit */
/* exported series_colour, line_chart, heat_map, dot_plot */
"use strict";

const chart_width = 600;
const plot_height = 250;
const chart_margin = { left: 58, right: 18, top: 36, bottom: 44 };
const chart_ink = "#20242b";
const chart_faint = "#69707c";
const chart_rule = "#e9e6df";

/** @param {number} index the first six are Okabe and Ito's, which colour-blind readers can tell apart */
function series_colour(index) {
  const colours = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
  return colours[index] || `hsl(${Math.round(index * 137.5) % 360}, 45%, ${30 + (index % 3) * 10}%)`;
}

/**
 * @param {D3} parent
 * @param {string} text
 * @param {Record<string, string | number>} attributes
 */
function chart_text(parent, text, attributes) {
  return parent.append("text").attr("fill", chart_faint).attr(attributes).text(text);
}

/**
 * A titled SVG in a card, with a link that saves it.
 * @param {string} title
 * @param {number} height
 * @param {string} note
 */
function chart_frame(title, height, note) {
  const figure = element("figure", "card chart");
  const svg = d3.select(figure).append("svg");
  svg.attr({ viewBox: `0 0 ${chart_width} ${height}`, role: "img", "aria-label": title });
  svg.attr({ "font-family": "Helvetica, Arial, sans-serif", "font-size": 12 });
  svg.append("rect").attr({ width: chart_width, height, fill: "#fff" });
  chart_text(svg, title, { y: 15, "font-size": 15, "font-weight": "bold", fill: chart_ink });

  const save = element("a", "save", "Save SVG");
  save.download = `${title.toLowerCase().replace(/\W+/g, "-")}.svg`;
  save.href = "#";
  save.addEventListener("click", () => {
    const copy = svg.node().cloneNode(true);
    d3.select(copy).attr({ width: chart_width, height }).selectAll(".pointer").remove();
    save.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  });
  figure.append(save, element("figcaption", "note", note));
  return { figure, svg };
}

/**
 * Draws an axis along the bottom or the left of the plot, with rules across it.
 * @param {D3} svg
 * @param {"bottom" | "left"} side
 * @param {{x: D3, y: D3}} scales
 * @param {string} label
 * @param {boolean} whole whether only whole numbers make sense on it
 */
function chart_axis(svg, side, { x, y }, label, whole = false) {
  const [left, right] = x.range();
  const [bottom, top] = y.range();
  const across = side === "bottom";
  const scale = across ? x : y;
  const ticks = scale.ticks(6).filter((/** @type {number} */ tick) => !whole || Number.isInteger(tick));
  const axis = d3.svg.axis().scale(scale).orient(side).tickValues(ticks).tickPadding(7);
  axis.tickSize(across ? top - bottom : left - right, 0);
  axis.tickFormat((/** @type {number} */ tick) => tick.toLocaleString("en", { maximumSignificantDigits: 6 }));
  const drawn = svg
    .append("g")
    .attr("transform", across ? `translate(0,${bottom})` : `translate(${left},0)`)
    .call(axis);
  drawn.selectAll("line").attr("stroke", chart_rule);
  drawn.selectAll("path").attr({ fill: "none", stroke: "#b9b5ac" });
  drawn.selectAll("text").attr("fill", chart_faint);
  const place = across
    ? `translate(${(left + right) / 2},${bottom + 37})`
    : `translate(12,${(top + bottom) / 2}) rotate(-90)`;
  chart_text(svg, label, { transform: place, "text-anchor": "middle" });
}

/**
 * @param {number[]} x_domain
 * @param {number[]} y_domain
 * @param {number} right room to leave for a key
 */
function plot_scales(x_domain, y_domain, right = chart_margin.right) {
  const widened = (/** @type {number[]} */ [low = 0, high = 0]) => [low, high > low ? high : low + 1];
  return {
    x: d3.scale
      .linear()
      .domain(widened(x_domain))
      .range([chart_margin.left, chart_width - right]),
    y: d3.scale
      .linear()
      .domain(widened(y_domain))
      .range([chart_margin.top + plot_height, chart_margin.top]),
  };
}

/**
 * Where each series' name goes below the plot, in lines that wrap.
 * @param {Series[]} series
 */
function legend_places(series) {
  let x = chart_margin.left;
  let y = chart_margin.top + plot_height + chart_margin.bottom + 14;
  return series.map(({ name }) => {
    const width = 40 + 6.5 * name.length;
    if (x + width > chart_width && x > chart_margin.left) [x, y] = [chart_margin.left, y + 18];
    x += width;
    return { x: x - width, y };
  });
}

/**
 * Shows each series' value under the pointer.
 * @param {D3} svg
 * @param {{x: D3, y: D3}} scales
 * @param {Series[]} series
 */
function follow_pointer(svg, { x, y }, series) {
  const pointer = svg.append("g").attr({ class: "pointer", "pointer-events": "none" });
  const clear = () => pointer.selectAll("*").remove();
  const after = d3.bisector((/** @type {number[]} */ point) => point[0]).right;
  svg.on("mouseleave", clear).on("mousemove", () => {
    clear();
    const at = x.invert(d3.mouse(svg.node())[0]);
    for (const { points, colour } of series) {
      const point = points[after(points, at) - 1];
      if (!point) continue;
      pointer.append("circle").attr({ cx: x(point[0]), cy: y(point[1]), r: 4, fill: colour });
      const label = chart_text(pointer, `${short_number(point[1])} at ${short_number(point[0])}`, {
        x: x(point[0]),
        y: y(point[1]) - 9,
        fill: colour,
      });
      label.attr({
        "text-anchor": x(at) > chart_width / 2 ? "end" : "start",
        stroke: "#fff",
        "stroke-width": 3,
        "paint-order": "stroke",
      });
    }
  });
}

/** @param {{title: string, x_label: string, y_label: string, series: Series[], note: string}} chart */
function line_chart({ title, x_label, y_label, series, note }) {
  const places = legend_places(series);
  const { figure, svg } = chart_frame(title, places[places.length - 1].y + 8, note);
  const all = series.flatMap(({ points }) => points);
  const scales = plot_scales(d3.extent(all.map((point) => point[0])), [
    0,
    d3.max(all.flatMap((point) => point.slice(1))),
  ]);
  const { x, y } = scales;
  y.nice(6);
  chart_axis(
    svg,
    "bottom",
    scales,
    x_label,
    all.every((point) => Number.isInteger(point[0])),
  );
  chart_axis(svg, "left", scales, y_label);

  const column = (/** @type {D3} */ scale, /** @type {number} */ i) => (/** @type {number[]} */ point) =>
    +scale(point[i]).toFixed(1);
  const band = d3.svg.area().x(column(x, 0)).y0(column(y, 2)).y1(column(y, 3));
  for (const { points, colour } of series.filter((one) => one.points.some((point) => point.length > 2))) {
    svg.append("path").attr({ class: "band", d: band(points), fill: colour, "fill-opacity": 0.15 });
  }
  series.forEach(({ name, points, colour, steps }, i) => {
    const line = d3.svg
      .line()
      .x(column(x, 0))
      .y(column(y, 1))
      .interpolate(steps ? "step-after" : "linear");
    const stroke = { fill: "none", stroke: colour, "stroke-width": 2, "stroke-linejoin": "round" };
    svg
      .append("path")
      .attr({ class: "curve", d: line(points) })
      .attr(stroke);
    for (const last of points.slice(-1))
      svg.append("circle").attr({ cx: x(last[0]), cy: y(last[1]), r: 3, fill: colour });
    svg
      .append("path")
      .attr("d", `M${places[i].x},${places[i].y - 4}h18`)
      .attr(stroke);
    chart_text(svg, name, { x: places[i].x + 24, y: places[i].y, fill: chart_ink });
  });
  follow_pointer(svg, scales, series);
  return figure;
}

/** @param {{title: string, archive: Archive, unit: string, note: string}} chart */
function heat_map({ title, archive, unit, note }) {
  const { figure, svg } = chart_frame(title, chart_margin.top + plot_height + chart_margin.bottom + 22, note);
  const [across, up] = archive.axes;
  const scales = plot_scales([across.low, across.high], [up.low, up.high], 84);
  chart_axis(svg, "bottom", scales, with_unit(across.name, across.unit));
  chart_axis(svg, "left", scales, with_unit(up.name, up.unit));

  const top = d3.max(archive.cells.map(({ score }) => score)) || 1;
  const shades = ["#fdf0c2", "#f7b657", "#e2603f", "#9c2a63", "#38155c"];
  const shade = d3.scale.linear().domain(shades.map((_, i) => (top * i) / (shades.length - 1)));
  shade.range(shades).interpolate(d3.interpolateLab);
  const [left, right] = scales.x.range();
  const [bottom] = scales.y.range();
  const width = (right - left) / across.cells;
  const height = plot_height / up.cells;
  for (const { x, y, id, score } of archive.cells) {
    const cell = svg
      .append("rect")
      .attr({ class: "cell", x: left + x * width, y: bottom - (y + 1) * height, width, height });
    cell
      .attr({ fill: shade(score), stroke: "#fff" })
      .append("title")
      .text(`id ${id}: ${short_number(score)} ${unit}`);
  }

  const key = d3.scale.linear().domain([0, top]).range(scales.y.range());
  const bands = 50;
  for (let i = 1; i <= bands; ++i) {
    const score = (top * i) / bands;
    svg.append("rect").attr({
      x: right + 16,
      y: key(score),
      width: 12,
      height: plot_height / bands + 0.5,
      fill: shade(score),
    });
  }
  for (const tick of key.ticks(5)) chart_text(svg, short_number(tick), { x: right + 33, y: key(tick) + 4 });
  chart_text(svg, unit, { x: right + 16, y: bottom + 19 });
  return figure;
}

/** @param {{title: string, x_label: string, rows: DotRow[], note: string}} chart */
function dot_plot({ title, x_label, rows, note }) {
  const row_height = Math.max(40, plot_height / rows.length);
  const bottom = chart_margin.top + row_height * rows.length;
  const { figure, svg } = chart_frame(title, bottom + chart_margin.bottom, note);
  const { x, y } = plot_scales([0, d3.max(rows.flatMap(({ values }) => values))], [rows.length, 0]);
  x.range([10, chart_width - chart_margin.right]).nice(6);
  y.domain([rows.length, 0]).range([bottom, chart_margin.top]);
  chart_axis(svg, "bottom", { x, y }, x_label);
  rows.forEach(({ name, colour, values, median, low, high }, i) => {
    const middle = y(i + 0.5) + 6;
    chart_text(svg, name, { x: 16, y: middle - 14, fill: chart_ink });
    svg.append("rect").attr({
      x: x(low),
      y: middle - 10,
      width: x(high) - x(low),
      height: 20,
      fill: colour,
      "fill-opacity": 0.15,
    });
    values.forEach((value, run) => {
      const dot = svg
        .append("circle")
        .attr({ class: "run", cx: x(value), cy: middle + ((run % 3) - 1) * 4, r: 4 });
      dot
        .attr({ fill: colour, "fill-opacity": 0.8, stroke: "#fff" })
        .append("title")
        .text(short_number(value));
    });
    svg.append("path").attr({ d: `M${x(median)},${middle - 12}v24`, stroke: chart_ink, "stroke-width": 2 });
  });
  return figure;
}
