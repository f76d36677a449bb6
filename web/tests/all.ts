// One process, so that all the tests share one browser.
import { after, describe } from "node:test";
import { analysisTests } from "./analysis";
import { badInputTests } from "./bad-input";
import { closeBrowser } from "./browser";
import { engineTests } from "./engine";
import { gameTests } from "./games";
import { nimTests } from "./nim";
import { otherBrowserTests } from "./other-browsers";
import { phoneTests } from "./phones";
import { playTests } from "./play";
import { practiceTests } from "./practice";
import { resultTests } from "./results";
import { storageTests } from "./storage";
import { treeTests } from "./tree";
import { wordTests } from "./words";

describe("the page", { concurrency: 2 }, () => {
  after(closeBrowser);
  gameTests();
  analysisTests();
  badInputTests();
  playTests();
  nimTests();
  storageTests();
  treeTests();
  practiceTests();
  resultTests();
  phoneTests();
  wordTests();
  otherBrowserTests();
  engineTests();
});
