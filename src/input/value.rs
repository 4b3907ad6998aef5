//! A JSON-like value that nobody has checked yet.

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};
use std::fmt;

/// Loose input. It reads from and displays as JSON.
#[derive(Debug, Clone, PartialEq, Default)]
pub enum Value {
    /// No value: a key that was left out, or `undefined`.
    #[default]
    Missing,
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// Any number, finite or not.
    Number(f64),
    /// A string.
    Text(String),
    /// Values in order.
    List(Vec<Value>),
    /// Keeps order and repeated keys, so that a repeat can be reported.
    Object(Vec<(String, Value)>),
    /// Something JSON has no form for, such as a function; holds its kind.
    Foreign(String),
}

impl Value {
    /// The value that `source` serialises to.
    pub fn of(source: &impl Serialize) -> Self {
        super::parse_json(&super::to_json(source)).unwrap_or_default()
    }

    /// The first value under `key`, or [`Value::Missing`].
    pub fn get(&self, key: &str) -> &Value {
        static MISSING: Value = Value::Missing;
        self.entries().iter().find(|(name, _)| name == key).map_or(&MISSING, |(_, value)| value)
    }

    /// An object's keys and values; nothing for any other value.
    pub fn entries(&self) -> &[(String, Value)] {
        if let Self::Object(entries) = self { entries } else { &[] }
    }

    /// Like [`Value::get`], and removes the entry.
    pub fn take(&mut self, key: &str) -> Value {
        let Self::Object(entries) = self else { return Self::Missing };
        let index = entries.iter().position(|(name, _)| name == key);
        index.map_or(Self::Missing, |index| entries.remove(index).1)
    }

    /// Whether this is missing or `null`.
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Missing | Self::Null)
    }

    /// `self` with whatever it leaves out taken from `base`. A list replaces a list whole.
    pub fn over(&self, base: &Value) -> Value {
        match (self, base) {
            (Self::Missing, _) => base.clone(),
            (Self::Object(own), Self::Object(defaults)) => {
                let laid = own.iter().map(|(key, value)| (key.clone(), value.over(base.get(key))));
                let rest = defaults.iter().filter(|(key, _)| *self.get(key) == Self::Missing);
                Self::Object(laid.chain(rest.cloned()).collect())
            }
            _ => self.clone(),
        }
    }

    /// The least that gives `self` when laid [`over`](Self::over) `base`.
    pub fn beyond(&self, base: &Value) -> Value {
        let Self::Object(own) = self else { return self.clone() };
        let changed = own.iter().filter(|(key, value)| value != base.get(key));
        Self::Object(changed.map(|(key, v)| (key.clone(), v.beyond(base.get(key)))).collect())
    }

    /// A short form for messages.
    pub fn describe(&self) -> String {
        match self {
            Self::Missing => "undefined".into(),
            Self::Number(number) if number.is_nan() => "NaN".into(),
            Self::Number(f64::INFINITY) => "Infinity".into(),
            Self::Number(f64::NEG_INFINITY) => "-Infinity".into(),
            Self::List(_) => "[…]".into(),
            Self::Object(_) => "{…}".into(),
            Self::Foreign(kind) => kind.clone(),
            _ => crate::error::shorten(super::to_json(self), 40),
        }
    }
}

impl std::str::FromStr for Value {
    type Err = crate::Error;

    fn from_str(json: &str) -> crate::Result<Self> {
        super::parse_json(json)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&super::to_json(self))
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Missing | Self::Null | Self::Foreign(_) => serializer.serialize_unit(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Number(n) if n.fract() == 0.0 && n.abs() <= 2f64.powi(53) => {
                serializer.serialize_i64(*n as i64)
            }
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(entries) => serializer.collect_map(entries.iter().map(|(k, v)| (k, v))),
        }
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }
    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Missing)
    }
    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }
    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }
    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }
    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }
    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }
    // JSON has no bytes, which leaves this call free to carry a foreign value's kind.
    fn visit_bytes<E>(self, kind: &[u8]) -> Result<Value, E> {
        Ok(Value::Foreign(kind.iter().map(|&byte| char::from(byte)).collect()))
    }
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(Value::Object(entries))
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}
