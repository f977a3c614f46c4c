import { useEffect, useRef } from "preact/hooks";
import type { Plot } from "./plot";
import "./chart.css";

interface Props extends Plot {
  /** What the chart shows, in a sentence, for those who can't see it. */
  label: string;
}

export function LineChart({ label, ...plot }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const content = JSON.stringify([plot.x, plot.lines]);
  useEffect(() => {
    const element = frame.current;
    // The chart library is kept out of the first screen's script. With no signal and no offline
    // copy it may never come, and the figures beside the chart must do.
    const drawn = import("./plot").then(
      ({ draw }) => (element ? draw(element, plot) : undefined),
      () => undefined,
    );
    return () => void drawn.then((erase) => erase?.());
  }, [content]);
  return (
    <div ref={frame} class="chart" style={{ height: plot.height }} role="img" aria-label={label} />
  );
}
