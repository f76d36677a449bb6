import { render } from "preact";
import { drawMen, picture } from "./art/pictures";
import { Engine } from "./engine/engine";
import { App } from "./views/App";
import { guardTaps } from "./views/common/taps";

// For the console and the tests: misere.ask("perft", game, { depth: 5 }).
Object.assign(window, { misere: new Engine() });

drawMen();
guardTaps();
document.querySelector("link[rel=icon]")?.setAttribute("href", picture("rabbit"));
const page = document.getElementById("page");
if (page) render(<App />, page);
