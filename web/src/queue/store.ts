import { computed } from "@preact/signals";
import { answer, api } from "../api/client";
import { resource } from "../api/resource";

export const queue = resource({
  key: "/queue",
  changedBy: ["scouting"],
  read: async () => (await answer(api.GET("/queue"))).items,
});

export const queueLength = computed(() => queue.data.value?.length ?? 0);
