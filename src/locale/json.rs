//! A [`Phrase`] as JSON, so that a web page's worker can say what went wrong. It is no stored format.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Argument, Phrase};

#[doc(hidden)]
impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.id, &self.arguments).serialize(serializer)
    }
}

#[doc(hidden)]
impl<'de> Deserialize<'de> for Phrase {
    /// A phrase's names last for the whole run, so these are never freed. They are a few bytes for each error.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (id, arguments) = <(String, Vec<(String, Argument)>)>::deserialize(deserializer)?;
        let arguments = arguments.into_iter().map(|(name, value)| (&*name.leak(), value)).collect();
        Ok(Self { id: id.leak(), arguments })
    }
}
