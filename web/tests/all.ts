// One process, so that all the tests share one browser.
import { after, describe } from "node:test";
import { analysisTests } from "./analysis";
import { badInputTests } from "./bad-input";
import { closeBrowser } from "./browser";
import { engineTests } from "./engine";
import { gameTests } from "./games";
import { nimTests } from "./nim";
import { playTests } from "./play";
import { storageTests } from "./storage";

describe("the page", { concurrency: 2 }, () => {
  after(closeBrowser);
  gameTests();
  analysisTests();
  badInputTests();
  playTests();
  nimTests();
  storageTests();
  engineTests();
});
