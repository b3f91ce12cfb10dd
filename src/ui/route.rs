//! The fragment of a link: a panel's name, and its parameters as text. `state` gives them their meaning.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const HOME: &str = "atlas";

/// Commas and the like stay readable in a link.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'.').remove(b'_').remove(b'/').remove(b':');

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    path: String,
    parameters: Vec<(String, String)>,
}

impl Route {
    pub fn new(path: &str) -> Self {
        Self { path: path.to_owned(), parameters: Vec::new() }
    }

    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = match path.trim_matches('/') {
            "" => HOME.to_owned(),
            path => path.to_lowercase(),
        };
        Self { path, parameters: form_urlencoded::parse(query.as_bytes()).into_owned().collect() }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        self.parameters.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The first, where there are several.
    pub fn get(&self, wanted: &str) -> Option<&str> {
        self.parameters().find_map(|(key, value)| (key == wanted).then_some(value))
    }

    pub fn add(&mut self, key: &str, value: String) {
        self.parameters.push((key.to_owned(), value));
    }

    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.parameters.retain(|(key, _)| is_kept(key));
    }

    /// With this parameter before the others.
    pub fn with_first(mut self, key: &str, value: String) -> Self {
        self.parameters.insert(0, (key.to_owned(), value));
        self
    }

    pub fn href(&self) -> String {
        let escaped = |text| utf8_percent_encode(text, ESCAPED);
        let pairs: Vec<String> =
            self.parameters().map(|(key, value)| format!("{}={}", escaped(key), escaped(value))).collect();
        if pairs.is_empty() {
            format!("#/{}", self.path)
        } else {
            format!("#/{}?{}", self.path, pairs.join("&"))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn any_text_survives_a_link(value: String) {
            let mut route = Route::new("atlas");
            route.add("piece", value);
            route.add("board", "8x8".to_owned());
            prop_assert_eq!(Route::parse(&route.href()), route);
        }
    }

    #[test]
    fn odd_fragments_lead_home() {
        for hash in ["", "#", "#/", "#//", "#/?"] {
            assert_eq!(Route::parse(hash), Route::new("atlas"));
        }
    }
}
