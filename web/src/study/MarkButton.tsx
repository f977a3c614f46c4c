import { useResource } from "../api/resource";
import { Button } from "../ui/Button";
import { marks, setMark, unsentMarks } from "./store";

export function MarkButton({ id }: { id: number }) {
  const stored = useResource(marks);
  const marked = unsentMarks().get(id) ?? stored?.includes(id) ?? false;
  return (
    <Button
      tone="quiet"
      icon={marked ? "check" : "flag"}
      label={marked ? "Marked for study. Unmark" : "Mark for study"}
      onClick={() => setMark(id, !marked)}
    >
      {marked ? "Marked" : "Mark"}
    </Button>
  );
}
