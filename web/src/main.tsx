import "./styles/index.css";
import { render } from "preact";
import { App } from "./shell/App";
import { markEntrance } from "./shell/back";
import { fetchLaterPages } from "./shell/later";
import { keepInStep, restore } from "./shell/sync";
import { installOffline } from "./shell/update";
import { fitAboveKeyboard } from "./shell/viewport";
import { ignoreStrayTaps } from "./ui/taps";

void restore().then(() => {
  markEntrance();
  render(<App />, document.body);
  ignoreStrayTaps();
  keepInStep();
  fitAboveKeyboard();
  installOffline();
  fetchLaterPages();
});
