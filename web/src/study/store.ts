import { answer, api } from "../api/client";
import { resource } from "../api/resource";
import type { Schemas } from "../api/types";
import { outbox } from "../outbox";
import { standing } from "../outbox/item";

export type Drill = Schemas["Drill"];
export type Study = Schemas["StudyView"];

export const MARKED_AT_FIRST = 20;

export const studyWith = (marked: number) =>
  resource({
    key: `/study?marked=${marked}`,
    changedBy: ["capture"],
    fleeting: marked !== MARKED_AT_FIRST,
    read: () => answer(api.GET("/study", { params: { query: { marked } } })),
  });

export const study = studyWith(MARKED_AT_FIRST);

export const marks = resource({
  key: "/marks",
  changedBy: ["capture"],
  read: async () => (await answer(api.GET("/marks"))).hand_ids,
});

export const charts = resource({
  key: "/charts",
  changedBy: [],
  read: async () => (await answer(api.GET("/charts"))).charts,
});

/** By hand, whether the outbox will leave it marked. */
export const unsentMarks = (): Map<number, boolean> =>
  new Map(
    standing(outbox.items.value, "mark").map(({ command }) => [command.handId, command.marked]),
  );

export const setMark = (handId: number, marked: boolean) =>
  outbox.add({ kind: "mark", handId, marked });

/** Without those whose answers are still in the outbox. */
export function drillsDue({ drills }: Study): Drill[] {
  const answered = standing(outbox.items.value, "drill").map(({ command }) => command.drillId);
  return drills.filter(({ id }) => !answered.includes(id));
}
