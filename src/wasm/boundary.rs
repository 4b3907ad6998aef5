//! Values and errors between JavaScript and Rust.
//!
//! Every exported function takes `JsValue`s and reads them here, since wasm-bindgen's own
//! conversions coerce bad input silently. Read the arguments before borrowing any state: a getter
//! in an argument can call back into the engine.

use crate::error::{BoundaryProblem, field, item};
use crate::input::{self, MAX_TEXT_BYTES, Value};
use crate::{Error, Result};
use js_sys::{Array, JsString, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MAX_DEPTH: usize = 16;
const MAX_VALUES: u32 = 20_000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** One thing wrong with an input. `reason` is `message` without the path, and `details` holds the values that it quotes. */
export interface Problem { code: string; path?: string; message: string; reason: string; details: Record<string, string> }
/** What every refusal throws. `code` and `path` are those of the first problem. */
export interface BingoBookError extends Error { code: string; path?: string; problems: Problem[] }
/** Any part of `T`. A list is given whole. */
export type Patch<T> = { [K in keyof T]?: T[K] extends unknown[] ? T[K] : T[K] extends object ? Patch<T[K]> : T[K] };
"#;

// All may throw on a proxy, and an exception must not unwind through wasm.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn own_keys(object: &JsValue) -> std::result::Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    pub(super) fn is_list(value: &JsValue) -> std::result::Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn type_tag(value: &JsValue) -> std::result::Result<String, JsValue>;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("BingoBookError");
        let set = |key: &str, value: JsValue| Reflect::set(&thrown, &key.into(), &value).ok();
        set("code", error.code().into());
        error.path().and_then(|path| set("path", path.into()));
        set("problems", to_js(&error.problems()));
        thrown.into()
    }
}

/// A result for JavaScript, under its TypeScript type.
pub fn to_ts<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// A list of results, which JavaScript gets as a plain array.
pub fn to_ts_list<'a, T: Tsify + Serialize + 'a>(
    values: impl IntoIterator<Item = &'a T>,
) -> Vec<Ts<T>> {
    values.into_iter().map(to_ts).collect()
}

/// Plain data, as JSON would hold it: no `Map`, no `BigInt`, and `None` as null.
pub fn to_js(value: &impl Serialize) -> JsValue {
    // Only a key that is not text or an integer past 2^53 can fail, and no result holds either.
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// Reads an argument, reporting every problem under `path`.
pub fn from_js<T: DeserializeOwned>(argument: &JsValue, path: &str) -> Result<T> {
    input::read(&value_of(argument, path)?, path)
}

/// An optional argument object: leaving it out is the same as `{}`.
pub fn options_of(argument: &JsValue) -> Result<Value> {
    options_without(argument, None)
}

/// Like [`options_of`], leaving out a key whose value has limits of its own.
pub fn options_without(argument: &JsValue, skipped: Option<&'static str>) -> Result<Value> {
    let value = Walk::new(skipped).copy(argument, "", 0)?;
    Ok(if value.is_absent() { Value::Object(Vec::new()) } else { value })
}

/// A whole number in `min..=max`.
pub fn whole_of(argument: &JsValue, path: &str, min: i64, max: i64) -> Result<i64> {
    input::whole_number(&value_of(argument, path)?, path, min, max)
}

/// An unchecked copy of an argument, within the limits on its size.
pub fn value_of(argument: &JsValue, path: &str) -> Result<Value> {
    Walk::new(None).copy(argument, path, 0)
}

/// `seed`, or a fresh one.
pub fn seed_or_random(seed: Option<u32>) -> u32 {
    seed.unwrap_or_else(|| getrandom::u32().unwrap_throw())
}

struct Walk {
    values_left: u32,
    text_left: u32,
    skipped: Option<&'static str>,
}

impl Walk {
    fn new(skipped: Option<&'static str>) -> Self {
        Self { values_left: MAX_VALUES, text_left: MAX_TEXT_BYTES as u32, skipped }
    }

    fn copy(&mut self, js: &JsValue, path: &str, depth: usize) -> Result<Value> {
        self.values_left = self.values_left.saturating_sub(1);
        if self.values_left == 0 || depth > MAX_DEPTH {
            return Err(BoundaryProblem::InputTooBig { max: MAX_VALUES }.at(path).into());
        }
        let threw = |_| BoundaryProblem::Unreadable.at(path);
        Ok(if js.is_undefined() {
            Value::Missing
        } else if js.is_null() {
            Value::Null
        } else if let Some(flag) = js.as_bool() {
            Value::Bool(flag)
        } else if let Some(number) = js.as_f64() {
            Value::Number(number)
        } else if js.is_string() {
            Value::Text(self.text(js, path)?)
        } else if is_list(js).map_err(threw)? {
            let length = Reflect::get(js, &"length".into()).map_err(threw)?.as_f64().unwrap_or(0.0);
            let mut items = Vec::new();
            for index in 0..length as u32 {
                let element = Reflect::get_u32(js, index).map_err(threw)?;
                items.push(self.copy(&element, &item(path, index as usize), depth + 1)?);
            }
            Value::List(items)
        } else {
            let tag = type_tag(js).map_err(threw)?;
            let kind = tag.strip_prefix("[object ").unwrap_or(&tag).trim_end_matches(']');
            if kind != "Object" && kind != "Module" {
                return Ok(Value::Foreign(format!("a {kind}")));
            }
            let mut entries = Vec::new();
            for js_key in own_keys(js).map_err(threw)?.iter() {
                let key = self.text(&js_key, path)?;
                if depth == 0 && self.skipped == Some(&key) {
                    continue;
                }
                let property = Reflect::get(js, &js_key).map_err(threw)?;
                match self.copy(&property, &field(path, &key), depth + 1)? {
                    Value::Missing => {}
                    value => entries.push((key, value)),
                }
            }
            Value::Object(entries)
        })
    }

    /// Measures before copying, so that a huge string never enters wasm memory.
    fn text(&mut self, js: &JsValue, path: &str) -> Result<String> {
        let length = js.unchecked_ref::<JsString>().length();
        self.text_left =
            self.text_left.checked_sub(length).ok_or_else(|| input::text_too_long().at(path))?;
        Ok(js.as_string().unwrap_or_default())
    }
}
