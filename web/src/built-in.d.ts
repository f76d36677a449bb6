// Filled in by scripts/bundle.mjs.
declare const WORKER_SOURCE: string;
declare const ENGINE_BASE64: string;
declare const NOTICES: string;

declare module "*.svg" {
  const text: string;
  export default text;
}
