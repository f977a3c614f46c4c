const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a 24-unit square. */
const PATHS = {
  alert: `${circle(12, 12, 9)}M12 7.5v5.5M12 16.3v.1`,
  back: "m14.5 5-7 7 7 7",
  cards:
    "M9.5 3.5h9a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-12a2 2 0 0 1 2-2zM4.5 7.5l-2 .6 2 9.4M14 8l2.5 3.5L14 15l-2.5-3.5z",
  chart: "M3.5 4v16h17M7.5 15l4-5 3 2.5 5-6.5",
  chat: "M6.5 4h11a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3H11l-4.5 3.5V17a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  chip: `${circle(12, 12, 9)}M12 8.5l2.7 3.5-2.7 3.5L9.3 12zM12 3v2.3M12 21v-2.3M4.2 7.5l2 1.2M19.8 7.5l-2 1.2M4.2 16.5l2-1.2M19.8 16.5l-2-1.2`,
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 8.5h10.5v12H9zM15 5.5v-2H4.5v12H6",
  down: "M12 4v11M7 10.5l5 5 5-5M4.5 20h15",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  flag: "M5.5 21V4M5.5 4.5h13l-3 4.5 3 4.5h-13",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  inbox: "M3.5 13 6 5h12l2.5 8v6h-17zM3.5 13h5l1 2.5h5l1-2.5h5",
  more: `${circle(5, 12, 1.2)}${circle(12, 12, 1.2)}${circle(19, 12, 1.2)}`,
  next: "m9.5 5 7 7-7 7",
  note: "M6 3.5h12v17l-6-4.5-6 4.5z",
  offline:
    "M3 3l18 18M2.5 9A15 15 0 0 1 6 6.7M11 5.5A15 15 0 0 1 21.5 9M6 13a10 10 0 0 1 4-2.2M16 11.6l2 1.4M9.3 16.3a5 5 0 0 1 5.4 0M12 20v.1",
  people: `${circle(9, 8, 3.5)}M2.5 20a6.5 6.5 0 0 1 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18.5 14.5a6.5 6.5 0 0 1 3 5.5`,
  percent: `M19 5 5 19${circle(7, 7, 2.5)}${circle(17, 17, 2.5)}`,
  pin: `M12 21.5 6.7 15a7 7 0 1 1 10.6 0z${circle(12, 10.3, 2.5)}`,
  plus: "M12 5v14M5 12h14",
  search: `${circle(10.5, 10.5, 6.5)}m11.3 4.8L20.5 20.5`,
  send: "M12 19V5M6 11l6-6 6 6",
  settings: `M4 7h9M18 7h2M4 17h2M11 17h9${circle(15.5, 7, 2.5)}${circle(8.5, 17, 2.5)}`,
  star: "M12 2.5q1.5 8 8.5 9.5-7 1.5-8.5 9.5-1.5-8-8.5-9.5 7-1.5 8.5-9.5z",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  undo: "M9 4.5 4.5 9 9 13.5M4.5 9H14a5.5 5.5 0 0 1 0 11h-3",
  up: "m6 15 6-6 6 6",
  upload: "M12 15.5v-11M7 9l5-5 5 5M4.5 20h15",
  wallet: "M18 8V4.5H6a2.5 2.5 0 0 0-2.5 2.5v10A2.5 2.5 0 0 0 6 19.5h14.5V8H5.5M16.5 13.7v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
