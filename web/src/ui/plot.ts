/** All that knows of uPlot. */

import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";

export interface Line {
  values: (number | null)[];
  /** A colour from `tokens.css`. */
  tone: "win" | "loss" | "accent" | "muted" | "info";
  /** A dashed, stepped line to measure the others against. */
  reference?: boolean;
}

export interface Plot {
  height: number;
  /** In rising order. */
  x: number[];
  lines: Line[];
  /** The words for the point under the pointer. */
  readout(index: number): string;
  /** Without these it is a sparkline. */
  axes?: { x(value: number): string; y(value: number): string };
}

/** Draws into `frame`, following its width. Gives the function that takes the chart away. */
export function draw(frame: HTMLElement, plot: Plot): () => void {
  const readout = frame.appendChild(document.createElement("div"));
  readout.className = "chart-readout";
  const size = () => ({ width: frame.clientWidth, height: plot.height });
  const showReadout = ({ cursor: { idx } }: uPlot) => {
    readout.textContent = typeof idx === "number" ? plot.readout(idx) : "";
  };
  const options: uPlot.Options = {
    ...size(),
    padding: plot.axes ? [8, 24, 0, 0] : [8, 6, 6, 6],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { x: { time: false } },
    axes: [axis(plot.axes?.x, false), axis(plot.axes?.y, true)],
    series: [{}, ...plot.lines.map(series)],
    hooks: { setCursor: [showReadout] },
  };
  const chart = new uPlot(options, [plot.x, ...plot.lines.map((line) => line.values)], frame);
  const resizing = new ResizeObserver(() => chart.setSize(size()));
  resizing.observe(frame);
  return () => {
    resizing.disconnect();
    chart.destroy();
    readout.remove();
  };
}

const colour = (token: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${token}`).trim();

function axis(words: ((value: number) => string) | undefined, upright: boolean): uPlot.Axis {
  if (!words) return { show: false };
  return {
    stroke: colour("muted"),
    font: "12px Inter, sans-serif",
    size: upright ? 52 : 28,
    space: upright ? 28 : 56,
    ticks: { show: false },
    grid: { show: upright, stroke: colour("line"), width: 1 },
    values: (_, ticks) => ticks.map(words),
  };
}

function series({ tone, reference, values }: Line): uPlot.Series {
  const stroke = colour(tone);
  if (reference) {
    const paths = uPlot.paths.stepped?.({ align: 1 });
    return { stroke, paths, width: 1, dash: [6, 8], points: { show: false } };
  }
  const fill = ({ ctx, bbox }: uPlot) => {
    const fade = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
    fade.addColorStop(0, `${stroke}38`);
    fade.addColorStop(1, `${stroke}00`);
    return fade;
  };
  const points = { show: true, size: 7, fill: stroke, filter: [values.length - 1] };
  return { stroke, fill, points, width: 2, cap: "round" };
}
