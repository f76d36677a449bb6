// Writes the engine's catalogue of messages as a TypeScript module, so that the compiler checks
// each name and its details, and the page can speak before the engine has started.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = new URL("../../engine/messages/", import.meta.url);
const output = new URL("../../build-web/", import.meta.url);
const literal = String.raw`"(?:[^"\\]|\\.)*"`;
const sentence = String.raw`\s*((?:${literal}\s*)+)`;
const message = new RegExp(String.raw`Message (k\w+)\{${sentence},${sentence}\};`, "g");

function joined(literals) {
  return literals
    .match(new RegExp(literal, "g"))
    .map((text) => JSON.parse(text))
    .join("");
}

const lines = [
  "export interface Message<Count = number> { en: string; hu: string; details: Count }",
];
for (const file of readdirSync(folder).sort()) {
  const source = readFileSync(new URL(file, folder), "utf8");
  const found = [...source.matchAll(message)];
  if (found.length !== source.split("constexpr Message k").length - 1) {
    throw new Error(`${file} has a message that is not two plain strings`);
  }
  for (const [, name, english, hungarian] of found) {
    const details = new Set(english.match(/\{\d\}/g)).size;
    const value = JSON.stringify({ en: joined(english), hu: joined(hungarian), details });
    lines.push(`export const ${name}: Message<${details}> = ${value};`);
  }
}
mkdirSync(output, { recursive: true });
writeFileSync(new URL("catalogue.ts", output), `${lines.join("\n")}\n`);
