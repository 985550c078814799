//! One HTML file, made of its parts and its data.

use crate::contract::Digest;
use std::hash::Hasher;

const BASE_STYLE: &str = include_str!("base.css");
const BASE_SCRIPT: &str = include_str!("base.js");

/// The fixed parts of a page. The scripts are joined into one module, so they share a scope.
pub(super) struct Page {
    pub body: &'static str,
    pub styles: &'static [&'static str],
    pub scripts: &'static [&'static str],
}

impl Page {
    pub fn with(&self, json: String) -> String {
        // In JSON a `<` can only be inside a string. Without one, nothing can end the element.
        let data = json.replace('<', "\\u003c");
        // Taken from the data, so that the same match always gives the same file.
        let mut digest = Digest::default();
        digest.write(data.as_bytes());
        let nonce = format!("{:016x}", digest.finish());
        let policy = format!(
            "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; \
             base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
        );
        let (body, styles, scripts) = (self.body, self.styles.join("\n"), self.scripts.join("\n"));
        format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>misdeal</title>
<style nonce="{nonce}">
{BASE_STYLE}
{styles}</style>
</head>
<body>
<noscript>This page needs JavaScript. It uses no network.</noscript>
{body}<script type="application/json" id="data">{data}</script>
<script type="module" nonce="{nonce}">
{BASE_SCRIPT}
{scripts}</script>
</body>
</html>
"#
        )
    }
}

#[cfg(test)]
mod tests {
    use super::super::{REPLAY, RUN};
    use serde_json::{Value, json};

    #[test]
    fn users_text_cannot_leave_the_data_block() {
        let data = json!({ "</script>": "<!--<script>\\</SCRIPT >\"'" });
        for page in [REPLAY, RUN] {
            let html = page.with(data.to_string());
            let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
            let (block, _) = rest.split_once('<').unwrap();
            assert_eq!(serde_json::from_str::<Value>(block).unwrap(), data);
        }
    }
}
