import { Icon } from "../ui/Icon";

/** Stands in for help that the room's rules hold back. */
export function Held({ what }: { what: string }) {
  return (
    <small class="inline">
      <Icon name="clock" />
      This room is log-only. {what} for a break or the cash-out.
    </small>
  );
}
