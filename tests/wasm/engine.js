// The JavaScript side of engine.rs. The test runner serves the module's glue at this address.
import * as glue from "/wasm-bindgen-test";

const RUNNERS_OWN = /^(default$|initSync$|__|WasmBindgenTestContext$)/;
const GLUES_OWN = /^(constructor$|free$|__)/;
const used = new Set();

/** Spelled as `allExports` spells it. */
function nameOf(target, member) {
  if (target === glue) return member;
  return typeof target === "function" ? `${target.name}.${member}` : `${target.constructor.name}#${member}`;
}

/** Only a call that returned counts, so that a refusal alone covers nothing. */
function noted(name, result) {
  used.add(name);
  return result;
}

export const namespace = () => glue;
export const invoke = (target, member, args) => noted(nameOf(target, member), target[member](...args));
export const read = (target, member) => noted(nameOf(target, member), target[member]);
export const construct = (name, args) => noted(name, new (namespace()[name])(...args));

export function takeUsed() {
  const names = [...used];
  used.clear();
  return names;
}

export function allExports() {
  const exported = Object.entries(glue).filter(([name]) => !RUNNERS_OWN.test(name));
  return exported.flatMap(([name, value]) => {
    const own = (object) => Object.getOwnPropertyNames(object ?? {}).filter((key) => !GLUES_OWN.test(key));
    const statics = own(value).filter((key) => typeof value[key] === "function");
    const members = own(value.prototype);
    return [name, ...statics.map((key) => `${name}.${key}`), ...members.map((key) => `${name}#${key}`)];
  });
}

/** JSON text, or an error for whatever JSON would hide or change: a Map, NaN, an undefined field. */
export function plainJson(result) {
  return JSON.stringify(result ?? null, (key, value) => {
    const isPlain =
      value === null ||
      ["string", "boolean"].includes(typeof value) ||
      Number.isFinite(value) ||
      Array.isArray(value) ||
      (typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype);
    if (!isPlain) throw new Error(`"${key}" is not plain data: ${value}`);
    return value;
  });
}
