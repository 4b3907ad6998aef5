//! JavaScript bindings of a diary's file, its changes and its totals.

use super::boundary::{from_js, is_list, options_of, to_ts, value_of};
use super::long_run::read_options;
use crate::error::{BoundaryProblem, OddsProblem, Problems, Result, Shape, field, item};
use crate::hunt::diary::{
    self, Diary, DiaryEntries, DiaryTotals, MAX_DIARY_BYTES, MAX_DIARY_SIGHTINGS, Merged,
    OpenedDiary, Sighting,
};
use crate::input::{Value, read, unknown_key, wrong_shape};
use js_sys::{JsString, Reflect};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Entries in any order. A list that is left out is empty. */
export interface GivenEntries { sightings?: readonly Sighting[]; wins?: readonly Win[] }
/** A `Diary`, or any part of one: `{}` is the empty diary. */
export interface GivenDiary extends GivenEntries { removed?: GivenEntries }
/** The second argument of `editDiary`. */
export interface DiaryEdit { added?: GivenEntries; removed?: GivenEntries }
"#;

/// An object whose lists are too long for the limits on an ordinary argument.
struct Large<'a> {
    object: JsValue,
    path: &'a str,
}

impl<'a> Large<'a> {
    /// `undefined` is an object with no keys.
    fn new(object: &JsValue, path: &'a str, known: &[&str]) -> Result<Self> {
        let threw = |_| BoundaryProblem::Unreadable.at(path);
        if object.is_object() && !is_list(object).map_err(threw)? {
            for key in Reflect::own_keys(object).map_err(threw)?.iter() {
                let key: String = from_js(&key, path)?;
                if !known.contains(&key.as_str()) {
                    return Err(unknown_key(&key, known, path).into());
                }
            }
        } else if !object.is_undefined() {
            return Err(wrong_shape(&value_of(object, path)?, Shape::Object).at(path).into());
        }
        Ok(Self { object: object.clone(), path })
    }

    fn get(&self, key: &str) -> Result<JsValue> {
        if self.object.is_undefined() {
            return Ok(JsValue::UNDEFINED);
        }
        let threw = |_| BoundaryProblem::Unreadable.at(&field(self.path, key)).into();
        Reflect::get(&self.object, &key.into()).map_err(threw)
    }

    fn entries(&self) -> Result<DiaryEntries> {
        let sightings =
            list_of(&self.get("sightings")?, &field(self.path, "sightings"), Sighting::read)?;
        let wins = list_of(&self.get("wins")?, &field(self.path, "wins"), read)?;
        Ok(DiaryEntries {
            sightings: sightings.unwrap_or_default(),
            wins: wins.unwrap_or_default(),
        })
    }

    fn entries_under(&self, key: &str) -> Result<DiaryEntries> {
        Large::new(&self.get(key)?, &field(self.path, key), &["sightings", "wins"])?.entries()
    }
}

/// One of a diary's lists, unless it is left out, read one item at a time.
pub(super) fn list_of<T>(
    list: &JsValue,
    path: &str,
    read: fn(&Value, &str) -> Result<T>,
) -> Result<Option<Vec<T>>> {
    let threw = |_| BoundaryProblem::Unreadable.at(path);
    if !is_list(list).map_err(threw)? {
        let value = value_of(list, path)?;
        let refusal = wrong_shape(&value, Shape::List).at(path);
        return if value.is_absent() { Ok(None) } else { Err(refusal.into()) };
    }
    let length = Reflect::get(list, &"length".into()).map_err(threw)?.as_f64().unwrap_or(0.0);
    if length > MAX_DIARY_SIGHTINGS as f64 {
        return Err(OddsProblem::TooManySightings { max: MAX_DIARY_SIGHTINGS }.at(path).into());
    }
    let (mut items, mut problems) = (Vec::new(), Problems::default());
    for index in 0..length as u32 {
        let path = item(path, index as usize);
        if problems.has_problem_at(&path) {
            break;
        }
        let value = value_of(&Reflect::get_u32(list, index).map_err(threw)?, &path)?;
        items.extend(problems.keep(read(&value, &path)));
    }
    problems.finish().map(|()| Some(items))
}

fn diary_of(argument: &JsValue, path: &str) -> Result<Diary> {
    let given = Large::new(argument, path, &["sightings", "wins", "removed"])?;
    Diary::new(&given.entries()?, &given.entries_under("removed")?)
}

/// Reads a diary's file of up to 16 MB. An entry that can't be read is left out, and named.
#[wasm_bindgen(js_name = parseDiary)]
pub fn parse_diary(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Ts<OpenedDiary>> {
    if text.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > MAX_DIARY_BYTES) {
        return Err(OddsProblem::DiaryTooLong { max: MAX_DIARY_BYTES >> 20 }.at("text").into());
    }
    let text = text.as_string().map_or_else(|| from_js(text, "text"), Ok)?;
    Ok(to_ts(&diary::parse_diary(&text)?))
}

/// The diary's file, which the page opens too.
#[wasm_bindgen(js_name = writeDiary)]
pub fn write_diary(
    #[wasm_bindgen(unchecked_param_type = "GivenDiary")] diary: &JsValue,
) -> Result<String> {
    Ok(diary::write_diary(&diary_of(diary, "diary")?))
}

/// The diary after its player's own change. What is removed is remembered, and a defeat's notes go
/// with it. What is added comes in even if it was once removed.
#[wasm_bindgen(js_name = editDiary)]
pub fn edit_diary(
    #[wasm_bindgen(unchecked_param_type = "GivenDiary")] diary: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "DiaryEdit")] edit: &JsValue,
) -> Result<Ts<Diary>> {
    let edit = Large::new(edit, "", &["added", "removed"])?;
    let (added, removed) = (edit.entries_under("added")?, edit.entries_under("removed")?);
    Ok(to_ts(&diary_of(diary, "diary")?.edit(&added, &removed)?))
}

/// `mine` with what `theirs` holds, except what `mine` remembers removing.
#[wasm_bindgen(js_name = mergeDiaries)]
pub fn merge_diaries(
    #[wasm_bindgen(unchecked_param_type = "GivenDiary")] mine: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "GivenDiary")] theirs: &JsValue,
) -> Result<Ts<Merged>> {
    Ok(to_ts(&diary_of(mine, "mine")?.merge(&diary_of(theirs, "theirs")?)?))
}

/// The second argument of `diaryTotals`.
#[derive(Deserialize, Tsify)]
pub struct TotalsQuery {
    /// The first minute that counts; the diary's first by default.
    #[tsify(optional)]
    from: Option<u32>,
    /// The last minute that counts; the diary's last by default.
    #[tsify(optional)]
    until: Option<u32>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// A diary's kills with their shares, each member's earnings, and the rivals' kills.
#[wasm_bindgen(js_name = diaryTotals)]
pub fn diary_totals(
    #[wasm_bindgen(unchecked_param_type = "GivenDiary")] diary: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TotalsQuery")] query: &JsValue,
) -> Result<Ts<DiaryTotals>> {
    let (given, (_, rules)) =
        read_options(&options_of(query)?, |q: &TotalsQuery| [&None, &q.rules])?;
    let times = given.from.unwrap_or(0)..=given.until.unwrap_or(u32::MAX);
    Ok(to_ts(&diary::totals(&diary_of(diary, "diary")?, times, &rules)?))
}
