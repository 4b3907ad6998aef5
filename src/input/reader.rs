//! Reads a [`Value`] into any `Deserialize` type, and reports every problem with its path.
//!
//! Serde's own formats stop at the first error. This one records it, feeds a placeholder and goes
//! on. It takes plain structs, `Option`, `Vec`, `String`, `bool`, `u8` to `u64`, `i32`, `f64`,
//! `Value` and externally tagged enums. An optional field must be an `Option`: structs are fed by
//! position, so `default`, `flatten`, `tag` and `untagged` don't apply.

use super::{Value, closest, trim_typed};
use crate::error::{InputProblem, Problem, Problems, Shape, field, item, out_of_range, shorten};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use std::fmt;

/// The largest whole number that JSON and JavaScript hold exactly.
pub(crate) const MAX_EXACT: u64 = (1 << 53) - 1;

/// Reads `value`, or fails with all that is wrong with its shape.
pub fn read<T: DeserializeOwned>(value: &Value, path: &str) -> crate::Result<T> {
    read_into(value, path, |read, _| read)
}

/// Reads `value`, then lets `check` add its own problems before any is reported.
/// `check` sees a placeholder in each field that already has a problem.
pub fn read_into<T: DeserializeOwned, U>(
    value: &Value,
    path: &str,
    check: impl FnOnce(T, &mut Problems) -> U,
) -> crate::Result<U> {
    let mut problems = Problems::default();
    let read = T::deserialize(Reader { value, path: path.to_owned(), problems: &mut problems });
    let checked = read.map(|read| check(read, &mut problems));
    problems.finish()?;
    checked.map_err(|Unreadable| wrong_shape(value, Shape::Other).at(path).into())
}

/// The problem of a `value` that is missing, or is not of that `shape`.
pub fn wrong_shape(value: &Value, shape: Shape) -> Problem {
    mismatch(value, shape, shape.in_words())
}

/// The problem of a `value` that is missing, or is not what `expected` says in English.
pub fn wrong_type(value: &Value, expected: &str) -> Problem {
    mismatch(value, Shape::Other, expected)
}

fn mismatch(value: &Value, shape: Shape, expected: &str) -> Problem {
    let expected = expected.to_owned();
    match value {
        Value::Missing => InputProblem::Missing { expected, shape },
        _ => InputProblem::WrongType { expected, shape, got: value.describe() },
    }
    .into()
}

/// `value` as a whole number from `min` to `max`.
pub fn whole_number(value: &Value, path: &str, min: i64, max: i64) -> crate::Result<i64> {
    let problem = match *value {
        Value::Number(n) if n.fract() == 0.0 && (min as f64..=max as f64).contains(&n) => {
            return Ok(n as i64);
        }
        Value::Number(n) if n.fract() == 0.0 => out_of_range(&value.describe(), min, max),
        _ => wrong_shape(value, Shape::Whole),
    };
    Err(problem.at(path).into())
}

/// The problem of a `key` of `parent` that is not among the `known` ones.
pub fn unknown_key(key: &str, known: &[&str], parent: &str) -> Problem {
    let options = known.join(", ");
    let problem = match closest(key, known) {
        Some(near) => InputProblem::MisspeltKey { suggestion: near.to_owned(), options },
        None => InputProblem::UnknownKey { options },
    };
    problem.at(&field(parent, &shorten(key.to_owned(), 40)))
}

#[derive(Debug)]
struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("unreadable input")
    }
}
impl std::error::Error for Unreadable {}
impl de::Error for Unreadable {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Unreadable>;

struct Reader<'a> {
    value: &'a Value,
    path: String,
    problems: &'a mut Problems,
}

impl<'a> Reader<'a> {
    fn refuse(&mut self, expected: Shape) {
        self.problems.add(wrong_shape(self.value, expected).at(&self.path));
    }

    /// The field's own limits are checked later, so this must not quote the Rust type's as its.
    fn whole(&mut self, min: i64, max: i64) -> i64 {
        let problem = match *self.value {
            Value::Number(n) if n.fract() != 0.0 => wrong_shape(self.value, Shape::Whole),
            Value::Number(n) if n < 0.0 && min == 0 => {
                InputProblem::Negative { got: self.value.describe() }.into()
            }
            Value::Number(n) if n < min as f64 || n > max as f64 => {
                InputProblem::FarOutOfRange { got: self.value.describe() }.into()
            }
            Value::Number(n) => return n as i64,
            _ => wrong_shape(self.value, Shape::Whole),
        };
        self.problems.add(problem.at(&self.path));
        0
    }

    fn fields(mut self, keys: &'static [&'static str]) -> Children<'a> {
        if !matches!(self.value, Value::Object(_)) {
            self.refuse(Shape::Object);
        }
        let mut seen = vec![false; keys.len()];
        for (key, _) in self.value.entries() {
            match keys.iter().position(|known| known == key) {
                None => self.problems.add(unknown_key(key, keys, &self.path)),
                Some(index) if std::mem::replace(&mut seen[index], true) => {
                    self.problems.add(InputProblem::RepeatedKey.at(&field(&self.path, key)));
                }
                Some(_) => {}
            }
        }
        Children { parent: self, keys: Some(keys), next: 0 }
    }

    fn items(mut self) -> Children<'a> {
        if !matches!(self.value, Value::List(_)) {
            self.refuse(Shape::List);
        }
        Children { parent: self, keys: None, next: 0 }
    }

    /// A choice is `"name"`, or `{ name: data }` where it carries data.
    fn choice(self, options: &'static [&'static str]) -> Choice<'a> {
        let (typed, data) = match (self.value, self.value.entries()) {
            (Value::Text(text), _) => (trim_typed(text), self.value.get("")),
            (_, [(key, data)]) => (key.as_str(), data),
            _ => ("", self.value),
        };
        let index = options.iter().position(|option| option.eq_ignore_ascii_case(typed));
        if index.is_none() {
            let problem = match self.value {
                Value::Missing => wrong_type(self.value, &options.join(", ")),
                _ => InputProblem::UnknownChoice {
                    options: options.join(", "),
                    got: self.value.describe(),
                }
                .into(),
            };
            self.problems.add(problem.at(&self.path));
        }
        let index = index.unwrap_or(0);
        let path = field(&self.path, options[index]);
        Choice { index: index as u32, data: Reader { value: data, path, problems: self.problems } }
    }
}

struct Children<'a> {
    parent: Reader<'a>,
    keys: Option<&'static [&'static str]>,
    next: usize,
}

impl Children<'_> {
    fn next_reader(&mut self) -> Option<Reader<'_>> {
        let Reader { value, path, problems } = &mut self.parent;
        let (value, path) = match (self.keys, *value) {
            (Some(keys), _) => keys.get(self.next).map(|key| (value.get(key), field(path, key)))?,
            (None, Value::List(items)) => (items.get(self.next)?, item(path, self.next)),
            _ => return None,
        };
        self.next += 1;
        Some(Reader { value, path, problems })
    }
}

impl<'de> de::SeqAccess<'de> for Children<'_> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.next_reader().map(|reader| seed.deserialize(reader)).transpose()
    }
}

struct Choice<'a> {
    index: u32,
    data: Reader<'a>,
}

impl<'de, 'a> de::EnumAccess<'de> for Choice<'a> {
    type Error = Unreadable;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(self.index.into_deserializer())?, self.data))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'_> {
    type Error = Unreadable;

    fn unit_variant(mut self) -> Read<()> {
        if *self.value != Value::Missing {
            self.refuse(Shape::Nothing);
        }
        Ok(())
    }
    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }
    fn tuple_variant<V: Visitor<'de>>(self, _: usize, _: V) -> Read<V::Value> {
        Err(Unreadable)
    }
    fn struct_variant<V: Visitor<'de>>(
        self,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_seq(self.fields(keys))
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $kind:ty),*) => {$(
        fn $method<V: Visitor<'de>>(mut self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.whole(<$kind>::MIN.into(), <$kind>::MAX.into()) as $kind)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Unreadable;

    whole_numbers!(
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32, deserialize_i32 visit_i32 i32
    );

    fn deserialize_u64<V: Visitor<'de>>(mut self, visitor: V) -> Read<V::Value> {
        visitor.visit_u64(self.whole(0, MAX_EXACT as i64) as u64)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        Verbatim(self.value).deserialize_any(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(mut self, visitor: V) -> Read<V::Value> {
        if !matches!(self.value, Value::Bool(_)) {
            self.refuse(Shape::Boolean);
        }
        visitor.visit_bool(matches!(self.value, Value::Bool(true)))
    }

    fn deserialize_f64<V: Visitor<'de>>(mut self, visitor: V) -> Read<V::Value> {
        match *self.value {
            Value::Number(number) if number.is_finite() => visitor.visit_f64(number),
            _ => {
                self.refuse(Shape::Number);
                visitor.visit_f64(0.0)
            }
        }
    }

    fn deserialize_string<V: Visitor<'de>>(mut self, visitor: V) -> Read<V::Value> {
        if let Value::Text(text) = self.value {
            return visitor.visit_str(text);
        }
        self.refuse(Shape::Text);
        visitor.visit_str("")
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.value.is_absent() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items())
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_seq(self.fields(keys))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        options: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(self.choice(options))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 f32 char str bytes byte_buf unit unit_struct tuple tuple_struct map
        identifier ignored_any
    }
}

/// Hands a value over unchecked, to a field whose type is [`Value`].
struct Verbatim<'a>(&'a Value);

impl<'de> IntoDeserializer<'de, Unreadable> for Verbatim<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Verbatim<'_> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Missing => visitor.visit_none(),
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_str(text),
            Value::Foreign(kind) => visitor.visit_bytes(kind.as_bytes()),
            Value::List(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(Verbatim)))
            }
            Value::Object(entries) => {
                let entries = entries.iter().map(|(key, value)| (key.as_str(), Verbatim(value)));
                visitor.visit_map(MapDeserializer::new(entries))
            }
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
