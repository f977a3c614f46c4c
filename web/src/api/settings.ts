import { answer, api } from "./client";
import { resource } from "./resource";

export const settings = resource({
  key: "/settings",
  changedBy: [],
  read: () => answer(api.GET("/settings")),
});
