import { money } from "../format/money";
import { capital } from "../format/words";
import type { Command } from "./item";

export function describe(command: Command): string {
  switch (command.kind) {
    case "start":
      return `Start at ${command.venue} with ${money(command.amount)}`;
    case "stack":
      return `Stack of ${money(command.amount)}`;
    case "buyin":
      return `${command.stackBefore === 0 ? "Rebuy" : "Top-up"} of ${money(command.amount)}`;
    case "cash_out":
      return `Cash-out of ${money(command.amount)}`;
    case "undo":
      return "Undo an entry";
    case "undo_change":
      return command.change.of === "stakes" ? "Undo a move in stakes" : "Undo Break or Resume";
    case "warned":
      return "You were told of a limit";
    case "correct":
      return `Correct an entry to ${money(command.amount)}`;
    case "stakes":
      return `Move to ${command.stakes}`;
    case "break":
      return "Start a break";
    case "resume":
      return "End the break";
    case "sale":
      return `Sell ${command.sale.percent}% of the action`;
    case "limits":
    case "standing_limits":
      return "Set limits";
    case "roll":
      return `${capital(command.entry)} of ${money(command.amount)}`;
    case "roll_correct":
      return `Correct a bankroll entry to ${money(command.amount)}`;
    case "roll_remove":
      return "Remove a bankroll entry";
    case "mark":
      return `${command.marked ? "Mark" : "Unmark"} hand #${command.handId}`;
    case "drill":
      return `Answer a drill: ${command.action}`;
    case "note":
      return `Note: ${command.text}`;
    case "chat":
      return `Message: ${command.text}`;
    case "hand":
      return command.handId ? `Edit hand #${command.handId}` : "A hand that you tapped in";
    case "seat":
      return `Seat ${command.seat}: ${command.player.label}`;
    case "newcomer":
      return `Seat ${command.seat}: ${command.name ?? command.descriptors.join(", ")}`;
    case "leave":
      return `Seat ${command.seat} left`;
    case "table":
      return command.newTable ? "Change tables" : "Set up the table";
    case "tally":
      return "Tally a hand";
    case "untally":
      return "Undo a tally";
    case "read":
      return `Read: ${command.text}`;
  }
}
