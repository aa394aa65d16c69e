import { find } from "../../src/view/page/script/dom.js";
import { showErrorsOf } from "./notices.js";
import { Playground } from "./playground.js";
import { fetchFile } from "./site-files.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () => document.documentElement.classList.toggle("dark", prefersDark.matches);
prefersDark.addEventListener("change", setTheme);
setTheme();

showErrorsOf("The playground cannot start; it needs a web server, and a browser from 2023 or later", async () => {
  try {
    const [catalogue, script] = await Promise.all(
      ["catalogue.json", "worker.js"].map(async (name) => (await fetchFile(name)).text()),
    );
    await new Playground(JSON.parse(catalogue), script).followLink();
  } catch (error) {
    find("main").hidden = find("header .buttons").hidden = true;
    throw error;
  }
});
