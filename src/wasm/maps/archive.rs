//! A `.grf` archive into an atlas, a slice of a `Blob` at a time.

use super::atlas::Atlas;
use super::files::check_room;
use crate::error::{BoundaryProblem, MapFileProblem};
use crate::input::wrong_type;
use crate::map::formats::grf::ArchiveReader;
use crate::wasm::boundary::{from_js, value_of, whole_of};
use crate::{Error, Result};
use js_sys::{Array, ArrayBuffer, Function, Object, Promise, Reflect, Uint8Array};
use std::ops::Range;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{AbortSignal, Blob};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface ArchiveOptions {
  /** Stops the loading, which then fails with `cancelled` and changes nothing. */
  signal?: AbortSignal;
  /** Called after each slice, with a share that rises to 1. */
  onProgress?: (share: number) => void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Promise<string[]>")]
    pub type PromisedNames;

    /// web-sys's own `arrayBuffer` lets an exception unwind through wasm.
    type Slice;
    #[wasm_bindgen(method, catch, js_name = arrayBuffer)]
    fn array_buffer(slice: &Slice) -> std::result::Result<JsValue, JsValue>;
}

fn mistyped(value: &JsValue, path: &str, expected: &'static str) -> Error {
    value_of(value, path)
        .map_or_else(|error| error, |got| wrong_type(&got, expected).at(path).into())
}

/// `undefined` where `object` is none, or its getter throws.
fn property(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

struct Loading {
    file: Blob,
    reader: ArchiveReader,
    signal: Option<AbortSignal>,
    on_progress: Option<Function>,
}

impl Loading {
    fn new(file: &JsValue, maps: &JsValue, options: &JsValue) -> Result<Self> {
        // By its members, so that a Blob of another realm will do.
        if !property(file, "slice").is_function() || property(file, "size").as_f64().is_none() {
            return Err(mistyped(file, "file", "a Blob or a File"));
        }
        let size = whole_of(&property(file, "size"), "file.size", 0, 1 << 53)?;
        let maps: Option<Vec<String>> = from_js(maps, "maps")?;
        check_keys(options)?;
        let option =
            |key| Some(property(options, key)).filter(|value| !value.is_null_or_undefined());
        let signal = option("signal").map(|signal| {
            signal.dyn_into().map_err(|got| mistyped(&got, "options.signal", "an AbortSignal"))
        });
        let on_progress = option("onProgress").map(|call| {
            call.dyn_into().map_err(|got| mistyped(&got, "options.onProgress", "a function"))
        });
        Ok(Self {
            file: file.clone().unchecked_into(),
            reader: ArchiveReader::new(size as u64, maps.as_deref())?,
            signal: signal.transpose()?,
            on_progress: on_progress.transpose()?,
        })
    }

    fn check_signal(&self) -> Result<()> {
        match self.signal.as_ref().is_some_and(AbortSignal::aborted) {
            true => Err(MapFileProblem::Cancelled.into()),
            false => Ok(()),
        }
    }

    async fn slice(&self, range: Range<u64>) -> std::result::Result<Vec<u8>, JsValue> {
        let slice = self.file.slice_with_f64_and_f64(range.start as f64, range.end as f64)?;
        let reading = slice.unchecked_ref::<Slice>().array_buffer()?;
        let buffer = JsFuture::from(Promise::resolve(&reading)).await?;
        // Anything but the bytes asked for is no bytes, which the reader refuses.
        let length = property(&buffer, "byteLength").as_f64();
        let is_whole = length == Some((range.end - range.start) as f64);
        Ok(if is_whole {
            Uint8Array::new(buffer.unchecked_ref::<ArrayBuffer>()).to_vec()
        } else {
            Vec::new()
        })
    }

    async fn run(mut self, atlas: Atlas) -> Result<Vec<String>> {
        check_room()?;
        while let Some(range) = self.reader.wanted() {
            self.check_signal()?;
            let bytes = self.slice(range).await.map_err(|thrown| {
                let cause = property(&thrown, "name").as_string().unwrap_or_else(|| "Error".into());
                MapFileProblem::Unreadable { cause }
            })?;
            self.reader.feed(bytes)?;
            if let Some(report) = &self.on_progress {
                let called = report.call1(&JsValue::UNDEFINED, &self.reader.progress().into());
                called.map_err(|_| BoundaryProblem::Unreadable.at("options.onProgress"))?;
            }
        }
        self.check_signal()?;
        atlas.changing()?.add(self.reader.finish()?)
    }
}

/// The options hold a signal and a function, so the reader of plain data sees only their keys.
fn check_keys(options: &JsValue) -> Result<()> {
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "camelCase")]
    #[allow(dead_code, reason = "only the keys are checked")]
    struct Keys {
        signal: Option<bool>,
        on_progress: Option<bool>,
    }
    if options.is_null_or_undefined() {
        return Ok(());
    }
    let Ok(keys) = Reflect::own_keys(options) else {
        return Err(mistyped(options, "options", "an object"));
    };
    let emptied = Object::new();
    for key in keys.iter().take(100) {
        Reflect::set(&emptied, &key, &JsValue::TRUE).ok();
    }
    from_js::<Keys>(&emptied, "options").map(drop)
}

#[wasm_bindgen]
impl Atlas {
    /// Adds those of `maps` that a `.grf` archive holds, the hunt's by default, and gives their
    /// names. It reads by `slice`, never the whole file. A map that is encrypted or damaged goes
    /// to `skipped`, or fails the load if no other was read.
    #[wasm_bindgen(js_name = loadArchive)]
    pub fn load_archive(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Blob")] file: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string[]")] maps: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ArchiveOptions")] options: &JsValue,
    ) -> PromisedNames {
        // Not an `async fn`: that would read its arguments late, and make `free()` throw meanwhile.
        let (loading, atlas) = (Loading::new(file, maps, options), Self(self.shared()));
        future_to_promise(async move {
            let names = loading?.run(atlas).await?;
            Ok(names.into_iter().map(JsValue::from).collect::<Array>().into())
        })
        .unchecked_into()
    }
}
