//! Calls the module as JavaScript does. Arguments are a JSON list, and results come back as JSON.

use js_sys::{JSON, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/tests/wasm/engine.js")]
extern "C" {
    fn namespace() -> JsValue;
    #[wasm_bindgen(catch)]
    fn invoke(target: &JsValue, member: &str, args: &JsValue) -> Result<JsValue, JsValue>;
    fn read(target: &JsValue, member: &str) -> JsValue;
    #[wasm_bindgen(catch)]
    fn construct(class: &str, args: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = plainJson)]
    fn plain_json(result: &JsValue) -> Result<String, JsValue>;
    /// Every function, class, `Class.static` and `Class#member` of the module.
    #[wasm_bindgen(js_name = allExports)]
    pub fn all_exports() -> Vec<String>;
    /// The exports that have returned a result since this was last called.
    #[wasm_bindgen(js_name = takeUsed)]
    pub fn take_used() -> Vec<String>;
}

pub fn js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

/// Fails on a result that is not plain data.
#[track_caller]
pub fn plain(result: &JsValue) -> Value {
    serde_json::from_str(&plain_json(result).unwrap()).unwrap()
}

/// The module, one of its classes, or an instance.
pub struct Object(pub JsValue);

pub fn engine() -> Object {
    Object(namespace())
}

pub fn class(name: &str) -> Object {
    Object(Reflect::get(&namespace(), &name.into()).unwrap())
}

pub fn try_new(class: &str, args: Value) -> Result<JsValue, JsValue> {
    construct(class, &js(args))
}

#[track_caller]
pub fn new(class: &str, args: Value) -> Object {
    Object(try_new(class, args).unwrap())
}

/// Calls one of the module's functions.
#[track_caller]
pub fn call(function: &str, args: Value) -> Value {
    engine().call(function, args)
}

impl Object {
    /// For arguments and results that JSON cannot hold.
    pub fn call_js(&self, member: &str, args: &[JsValue]) -> Result<JsValue, JsValue> {
        invoke(&self.0, member, &args.iter().collect::<js_sys::Array>())
    }

    pub fn try_call(&self, member: &str, args: Value) -> Result<JsValue, JsValue> {
        invoke(&self.0, member, &js(args))
    }

    #[track_caller]
    pub fn call(&self, member: &str, args: Value) -> Value {
        plain(&self.try_call(member, args).unwrap())
    }

    #[track_caller]
    pub fn get(&self, member: &str) -> Value {
        plain(&read(&self.0, member))
    }

    /// A copy of a game, through its class's `restore`.
    #[track_caller]
    pub fn restored(&self, class_name: &str) -> Object {
        let saved = self.call("save", json!([]));
        Object(class(class_name).try_call("restore", json!([saved])).unwrap())
    }
}

/// Checks the shape that every refusal has, and gives its problems.
#[track_caller]
pub fn problems_of(outcome: Result<JsValue, JsValue>) -> Vec<Value> {
    let error: js_sys::Error = outcome.expect_err("not refused").dyn_into().expect("not an Error");
    assert_eq!(error.name(), "BingoBookError", "{:?}", error.message());
    let field = |name: &str| plain(&Reflect::get(&error, &name.into()).unwrap());
    let problems = field("problems").as_array().unwrap().clone();
    assert_eq!([&field("code"), &field("path")], [&problems[0]["code"], &problems[0]["path"]]);
    assert!(error.message().includes(problems[0]["message"].as_str().unwrap(), 0));
    for problem in &problems {
        assert!(problem["details"].as_object().unwrap().values().all(Value::is_string));
    }
    problems
}

/// `path` is empty where the refusal has none.
#[track_caller]
pub fn assert_refused(outcome: Result<JsValue, JsValue>, code: &str, path: &str) {
    let first = &problems_of(outcome)[0];
    assert_eq!((first["code"].as_str(), first["path"].as_str().unwrap_or("")), (Some(code), path));
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, within: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() <= within, "{value} is not {expected}");
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One field of each item.
#[track_caller]
pub fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}
