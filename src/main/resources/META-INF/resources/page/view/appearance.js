// The board's theme, and light or dark.

import { configure, state, update } from "../game/state.js";
import { byId, onEachPress } from "./dom.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const themes = Array.from(byId("themes").querySelectorAll("input"));

const isDark = () => (state.settings.scheme ? state.settings.scheme === "dark" : systemDark.matches);

for (const input of themes) input.addEventListener("change", () => configure({ theme: input.value }));
systemDark.addEventListener("change", () => update({}));
onEachPress("dark", () => {
  const dark = !isDark();
  // Choosing what the system already has goes back to following it.
  configure({ scheme: dark === systemDark.matches ? undefined : dark ? "dark" : "light" });
});

export function drawAppearance() {
  const { theme, scheme } = state.settings;
  Object.assign(document.documentElement.dataset, { theme, scheme: scheme ?? "system" });
  for (const input of themes) input.checked = input.value === theme;
  byId("dark").setAttribute("aria-pressed", String(isDark()));
}
