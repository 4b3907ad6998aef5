/** A minified style sheet. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The file's URL, relative to the bundle. */
declare module "*.wasm" {
  const url: string;
  export default url;
}

/** The address of that module, bundled as a worker. */
declare module "*?worker" {
  const url: string;
  export default url;
}
