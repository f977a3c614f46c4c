import { answer, api } from "../api/client";
import { resource } from "../api/resource";

export const notes = resource({
  key: "/notes",
  changedBy: ["capture"],
  read: async () => (await answer(api.GET("/notes"))).notes,
});

export const latestLeaks = resource({
  key: "/leaks?months=1",
  changedBy: ["dream", "capture"],
  read: async () => (await answer(api.GET("/leaks", { params: { query: { months: 1 } } }))).months,
});
