import { useEffect, useRef } from "preact/hooks";
import { Chunk, useChunk } from "../api/chunk";
import type { Plot } from "./plot";
import "./chart.css";

interface Props extends Plot {
  /** What the chart shows, in a sentence, for those who can't see it. */
  label: string;
}

/** The chart library. Until it comes, the figures beside a chart must do. */
const plotter = new Chunk(() => import("./plot"));

export function LineChart({ label, ...plot }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const content = JSON.stringify([plot.x, plot.lines]);
  const draw = useChunk(plotter)?.draw;
  useEffect(() => (frame.current ? draw?.(frame.current, plot) : undefined), [draw, content]);
  return (
    <div ref={frame} class="chart" style={{ height: plot.height }} role="img" aria-label={label} />
  );
}
