/** The API's shapes under short names. `npm run types` makes `schema.d.ts` from the gateway. */

import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Session = Schemas["SessionView"];
export type Entry = Schemas["Entry"];
export type Break = Session["breaks"][number];
export type Point = Schemas["Point"];
export type Venue = Schemas["VenueView"];
export type Results = Schemas["Results"];
export type Note = Schemas["Note"];
export type Hand = Schemas["HandView"];
export type Turn = Schemas["Turn"] & Partial<Pick<Schemas["PastTurn"], "since">>;
export type Mention = Schemas["MentionView"];
export type Player = Schemas["PlayerView"];
export type PlayerCard = Schemas["PlayerCard"];
export type PlayerTag = Schemas["PlayerTag"];

/** The services that own data, as `/events` names them. */
export type Service = "capture" | "mind" | "scouting" | "dream";
