import { answer, api } from "../api/client";
import { resource } from "../api/resource";

export const notes = resource({
  key: "/notes",
  changedBy: ["capture"],
  read: async () => (await answer(api.GET("/notes"))).notes,
});
