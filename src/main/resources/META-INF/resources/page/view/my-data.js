// The links that export and delete the person's data.

import { deleteMyData, exportMyData } from "../game/my-data.js";
import { html, onPress } from "./dom.js";

const ERASURE =
  "Delete your name, rating, scores and saved games for good? Your unfinished games with other people are resigned.";

onPress("delete-my-data", () => confirm(ERASURE) && deleteMyData());
onPress("export-my-data", async () => {
  const json = await exportMyData();
  if (!json) return;
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  html("a", { href, download: "dropfour.json" }).click();
  URL.revokeObjectURL(href);
});
