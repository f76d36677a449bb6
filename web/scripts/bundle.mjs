// Puts the script, the styles, the font and the engine into build-web/misere.html.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const read = (name, encoding = "utf8") => readFileSync(path(name), encoding);

// The board library's own piece pictures are under a share-alike licence. We draw ours.
const withoutLibraryPieces = {
  name: "without-library-pieces",
  setup(bundler) {
    bundler.onLoad({ filter: /gchessboard.dist.index\.es\.js$/ }, (file) => {
      const parts = readFileSync(file.path, "utf8").split(/url\("data:image\/svg[^"]*"\)/);
      if (parts.length !== 13) throw new Error("the board library no longer has 12 pictures");
      return { contents: parts.join("none") };
    });
  },
};

async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [path(entry)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome105", "firefox121", "safari16.4"],
    loader: { ".woff2": "dataurl", ".svg": "text" },
    plugins: [withoutLibraryPieces],
    define,
  });
  return outputFiles[0].text;
}

function licenceOf(library) {
  const folder = `node_modules/${library}`;
  const file = readdirSync(path(folder)).find((name) => name.startsWith("LICENSE"));
  return `${library}\n\n${read(`${folder}/${file}`)}`;
}

function notices() {
  const libraries = Object.keys(JSON.parse(read("package.json")).dependencies);
  return [`Misère\n\n${read("../LICENSE")}`, ...libraries.map(licenceOf), read("NOTICES.txt")].join(
    "\n\n",
  );
}

const worker = `${read("../build-web/engine.js")}\n${await bundle("src/engine/worker.ts")}`;
const engine = gzipSync(read("../build-web/engine.wasm", null), { level: 9 });
const script = await bundle("src/main.tsx", {
  WORKER_SOURCE: JSON.stringify(worker),
  ENGINE_BASE64: JSON.stringify(engine.toString("base64")),
  NOTICES: JSON.stringify(notices()),
});
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: await bundle("src/style/page.css"),
};
writeFileSync(
  path("../build-web/misere.html"),
  read("src/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
);
