//! The macro that declares one domain's problems.

use super::shorten;
use std::fmt::Display;

const MAX_DETAIL_CHARS: usize = 200;

/// A value that a problem quotes.
pub(super) trait Detail: Display {
    /// Cuts what a user could have made endless, before any message quotes it.
    fn clip(&mut self) {}
}

impl Detail for String {
    fn clip(&mut self) {
        *self = shorten(std::mem::take(self), MAX_DETAIL_CHARS);
    }
}
impl Detail for &'static str {}
impl Detail for u16 {}
impl Detail for u32 {}
impl Detail for i32 {}
impl Detail for i64 {}
impl Detail for usize {}

/// The details of one problem, as text.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(super) struct Details(pub Vec<(&'static str, String)>);

impl Details {
    pub fn note(&mut self, name: &'static str, detail: &mut dyn Detail) {
        detail.clip();
        self.0.push((name, detail.to_string()));
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }
}

/// Declares a domain's enum, its conversions, and a TypeScript type of the same name.
///
/// A line reads `Variant { detail: Type } = "code", "sentence with {detail}";`. Variants may share
/// a code. `detail: Type as "Name"` narrows the detail to the TypeScript type `Name`.
macro_rules! problems {
    (
        $(#[$meta:meta])*
        pub enum $name:ident in $domain:ident {$(
            $variant:ident $({ $($detail:ident: $kind:ty $(as $narrowed:literal)?),+ $(,)? })?
                = $code:literal, $sentence:tt;
        )+}
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum $name {$(
            #[doc = concat!("`", $code, "`: “", $sentence, "”")]
            #[error($sentence)]
            $variant $({$(
                #[doc = concat!("The detail `", stringify!($detail), "`.")]
                $detail: $kind
            ),+})?,
        )+}

        impl $name {
            /// Every code of this domain. A code that several variants share is repeated.
            pub const CODES: &[&str] = &[$($code),+];

            /// This problem, in the field at `path`.
            pub fn at(self, path: &str) -> $crate::Problem {
                $crate::Problem::from(self).at(path)
            }
        }

        // Worded here, so that an engine carries the sentences of the domains it raises, no more.
        impl From<$name> for $crate::Problem {
            fn from(mut kind: $name) -> Self {
                let mut details = $crate::error::declare::Details::default();
                let code = match &mut kind {$(
                    $name::$variant $({ $($detail),+ })? => {
                        $($(details.note(stringify!($detail), $detail);)+)?
                        $code
                    }
                )+};
                Self::worded(code, kind.to_string(), details, $crate::ProblemKind::$domain(kind))
            }
        }

        impl From<$name> for $crate::Error {
            fn from(kind: $name) -> Self {
                $crate::Problem::from(kind).into()
            }
        }

        #[cfg(feature = "wasm")]
        const _: () = {
            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const TYPE: &str = concat!(
                "export type ", stringify!($name), " =",
                $(
                    "\n  | { code: \"", $code, "\"; details: {",
                    $($(" ", stringify!($detail), ": string", $(" & ", $narrowed,)? ";",)+)?
                    " } }",
                )+
                ";"
            );
        };
    };
}
pub(super) use problems;
