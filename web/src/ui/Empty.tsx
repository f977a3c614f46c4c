import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

export function Empty(props: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <strong>{props.title}</strong>
      <div>{props.children}</div>
    </div>
  );
}
