// @ts-check
/* global cable_blue, chart_faint, chart_frame, chart_rule, chart_text, chart_width, lit_colour */
/* exported phase_wheel */
"use strict";

/**
 * Each muscle's phasor as a dot, with the body's clock as a hand that sweeps over them.
 * @param {PageFocus} focus
 */
function phase_wheel(focus) {
  const { muscles, parts } = focus.genome;
  const radius = 150;
  const note =
    "A dot is a muscle, which is longest as the hand passes it. The rim is a full stroke. Muscles on one spot are drawn in a row.";
  const { figure, svg } = chart_frame("Muscle phases", 2 * radius + 84, note);
  const wheel = svg.append("g").attr("transform", `translate(${chart_width / 2},${radius + 50})`);
  /** @type {(angle: number, distance: number) => {x: number, y: number}} clockwise from the top */
  const place = (angle, distance) => ({ x: distance * Math.sin(angle), y: -distance * Math.cos(angle) });
  for (const share of [0.5, 1])
    wheel.append("circle").attr({ r: share * radius, fill: "none", stroke: chart_rule });
  for (let degrees = 0; degrees < 360; degrees += 45) {
    const angle = (degrees * Math.PI) / 180;
    const rim = place(angle, radius);
    wheel.append("line").attr({ x2: rim.x, y2: rim.y, stroke: chart_rule });
    chart_text(wheel, `${degrees}°`, { ...place(angle, radius + 24), dy: 4, "text-anchor": "middle" });
  }
  const hand = wheel
    .append("line")
    .attr({ class: "pointer", y2: -radius, stroke: chart_faint, "stroke-width": 1.5 });

  /** @type {Map<string, number>} */
  const crowds = new Map();
  const dots = muscles.map(([cable, , cosine, sine]) => {
    const part = focus.part_index("cable", cable);
    const spot = `${cosine.toFixed(2)} ${sine.toFixed(2)}`;
    const crowd = crowds.get(spot) || 0;
    crowds.set(spot, crowd + 1);
    const { x, y } = place(Math.atan2(sine, cosine), radius * Math.hypot(cosine, sine) - 5 * crowd);
    const dot = wheel
      .append("circle")
      .attr({ class: "muscle", cx: x, cy: y, stroke: "#fff", "fill-opacity": 0.85 });
    dot.append("title").text(parts[part].name);
    focus.link(dot.node(), { part });
    return { part, dot };
  });
  focus.follow(() => {
    for (const { part, dot } of dots)
      dot.attr(focus.parts.has(part) ? { fill: lit_colour, r: 9 } : { fill: cable_blue, r: 6 });
  });
  const tempo = muscles.length > 0 ? muscles[0][1] : 0;
  return {
    figure,
    set_time: (/** @type {number} */ seconds) => hand.attr("transform", `rotate(${360 * tempo * seconds})`),
  };
}
