//! One HTML file, made of its parts and its data.

use crate::contract::Digest;
use std::hash::Hasher;

const BASE_STYLE: &str = include_str!("base.css");
const BASE_SCRIPT: &str = concat!(include_str!("base.js"), include_str!("handout.js"));

/// One thing that a page can show. Its scripts are joined into one function of its `data`.
pub(super) struct View {
    pub name: &'static str,
    pub body: &'static str,
    pub styles: &'static [&'static str],
    pub scripts: &'static [&'static str],
}

/// `start` is the script that mounts a view.
pub(super) fn page(views: &[View], start: &str, json: String) -> String {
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
    let (mut all_styles, mut bodies, mut all_scripts) = <(String, String, String)>::default();
    for View { name, body, styles, scripts } in views {
        let (styles, scripts) = (styles.join("\n"), scripts.join("\n"));
        all_styles += &format!(
            "<style nonce=\"{nonce}\" data-view=\"{name}\" media=\"not all\">\n{styles}</style>\n"
        );
        bodies += &format!("<template data-view=\"{name}\">\n{body}</template>\n");
        all_scripts += &format!("VIEWS.{name} = (data, signal) => {{\n{scripts}}};\n");
    }
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>misdeal</title>
<style nonce="{nonce}">
{BASE_STYLE}</style>
{all_styles}</head>
<body>
<noscript>This page needs JavaScript. It uses no network.</noscript>
<div id="view"></div>
{bodies}<script type="application/json" id="data">{data}</script>
<script type="module" nonce="{nonce}">
{BASE_SCRIPT}
{all_scripts}{start}
</script>
</body>
</html>
"#
    )
}

/// Whether a text begins as a page of any release does.
pub(crate) fn is_page(text: &str) -> bool {
    let head = text.split_once("<style").map_or("", |(head, _)| head);
    let marks =
        ["<!doctype html>", "default-src 'none'; script-src 'nonce-", "<title>misdeal</title>"];
    head.starts_with(marks[0]) && marks.iter().all(|mark| head.contains(mark))
}

#[cfg(test)]
mod tests {
    use super::super::{REPLAY, RUN};
    use serde_json::{Value, json};

    #[test]
    fn users_text_cannot_leave_the_data_block() {
        let data = json!({ "</script>": "<!--<script>\\</SCRIPT >\"'" });
        for view in [REPLAY, RUN] {
            let html = super::page(&[view], "", data.to_string());
            let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
            let (block, _) = rest.split_once('<').unwrap();
            assert_eq!(serde_json::from_str::<Value>(block).unwrap(), data);
        }
    }
}
