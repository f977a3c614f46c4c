/** A file on its way in. It outlives the page, so that a look elsewhere loses no answers. */

import { signal } from "@preact/signals";
import { answer, api, byId } from "../api/client";
import { onNews } from "../api/events";
import { LARGEST_UPLOAD_MIB, LONGEST_NAME } from "../api/limits";
import { resource } from "../api/resource";
import { save } from "../api/save";
import type { paths } from "../api/schema";
import type { Schemas } from "../api/types";

export type Report = Schemas["Report"];
type Query = NonNullable<paths["/import"]["post"]["parameters"]["query"]>;

/** The choices that are made for each of several currencies, headings or spellings. */
type Mapped = "rates" | "columns" | "venues";
export type Choices = Omit<Query, Mapped | "dry_run" | "name"> &
  Record<Mapped, Record<string, string>>;

export interface Draft {
  file: File;
  choices: Choices;
  /** What would come of the file with those choices. */
  report: Report;
  /** Every question that the file has raised, so that an answer can be changed. */
  asked: Schemas["Doubt"][];
}

export const draft = signal<Draft | undefined>(undefined);
export const busy = signal<"reading" | "importing" | undefined>(undefined);
/** From 0 to 1, once the server has read the file and begun to save it. */
export const progress = signal<number | undefined>(undefined);
export const lastImport = signal<Report | undefined>(undefined);

export const pastImports = resource({
  key: "/imports",
  changedBy: ["capture"],
  read: async () => (await answer(api.GET("/imports"))).imports,
});

export function followImports(): void {
  onNews("ImportProgress", ({ done, total }) => {
    progress.value = done / total;
  });
}

export async function preview(chosen: File): Promise<void> {
  // A refused upload would look like lost signal.
  if (chosen.size > LARGEST_UPLOAD_MIB * 2 ** 20) {
    throw new Error(`That file is too large: the limit is ${LARGEST_UPLOAD_MIB} MiB.`);
  }
  lastImport.value = undefined;
  // A copy, so that what is imported is what was previewed.
  const file = new File([await chosen.arrayBuffer()], chosen.name);
  await read(file, { rates: {}, columns: {}, venues: {} }, []);
}

/** If this fails, the preview and its choices stay as they were. */
export const choose = ({ file, choices, asked }: Draft, changes: Partial<Choices>): Promise<void> =>
  read(file, { ...choices, ...changes }, asked);

async function read(file: File, choices: Choices, before: Draft["asked"]): Promise<void> {
  const report = await during("reading", () => send(file, choices, { dry_run: true }));
  const fresh = report.doubts.filter(({ choice }) => !before.some((old) => old.choice === choice));
  const asked = before.map(
    (old) => report.doubts.find((each) => each.choice === old.choice) ?? old,
  );
  draft.value = { file, choices, report, asked: [...asked, ...fresh] };
}

export async function bringIn({ file, choices }: Draft): Promise<void> {
  const name = [...file.name].slice(0, LONGEST_NAME).join("");
  progress.value = undefined;
  lastImport.value = await during("importing", () => save(send(file, choices, { name })));
  discard();
}

export function discard(): void {
  draft.value = undefined;
}

export async function undoImport(id: string): Promise<void> {
  await save(answer(api.DELETE("/imports/{id}", byId(id))));
  lastImport.value = undefined;
}

async function during<T>(doing: typeof busy.value, work: () => Promise<T>): Promise<T> {
  busy.value = doing;
  try {
    return await work();
  } finally {
    busy.value = undefined;
  }
}

function send(file: File, choices: Choices, more: Query): Promise<Report> {
  const pairs = (name: Mapped) => Object.entries(choices[name]).map((pair) => pair.join("="));
  const mapped = { rates: pairs("rates"), columns: pairs("columns"), venues: pairs("venues") };
  return answer(
    api.POST("/import", {
      params: { query: { ...choices, ...mapped, ...more } },
      headers: { "Content-Type": "application/octet-stream" },
      body: file.name, // OpenAPI has no type for bytes, so the serializer supplies them.
      bodySerializer: () => file,
    }),
  );
}
