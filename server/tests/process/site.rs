//! What an operator says of their site, and `GET /api/site`.

use serde_json::json;
use tempfile::NamedTempFile;

use crate::harness::{Scratch, Server, refused_start};

fn file_of(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

#[test]
fn a_site_has_no_name_contact_or_terms_until_they_are_set() {
    let site = Server::with(&["--retention", "12"]).get("", "/api/site");
    let unset = json!({
        "name": null, "contact": null, "terms": null, "retention_days": 12, "report_days": 30, "backup_days": null,
    });
    assert_eq!(site, unset);
}

#[test]
fn terms_read_the_same_however_they_were_saved() {
    const TERMS: &str = "Sé amable.\n\n1.\tNo <b>spam</b>\n  or ads.";
    let windows = format!("\u{feff}{} \r\n\r\n", TERMS.replace('\n', " \r\n"));
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, contact, shown) in [
        (TERMS.as_bytes(), "Help <Help@Example.org>", "help@example.org"),
        (
            windows.as_bytes(),
            "https://example.org/contact?from=games",
            "https://example.org/contact?from=games",
        ),
        (&utf_16, "mailto:help@example.org", "help@example.org"),
    ] {
        let file = file_of(bytes);
        let terms = format!("HUNCHLESS_TERMS={}", file.path().display());
        let server = Server::with(&["HUNCHLESS_SITE_NAME=\"Peña Games\"\r", "--contact", contact, &terms]);
        let site = server.get("", "/api/site");
        assert_eq!([&site["name"], &site["contact"], &site["terms"]], ["Peña Games", shown, TERMS]);
    }
}

#[test]
fn a_name_a_contact_or_terms_that_cannot_be_shown_are_refused_with_the_cause() {
    let database = Scratch::sqlite();
    let files =
        [&b"Rules\r\nS\xe9 amable"[..], b"R\0u\0", b"\xef\xbb\xbf \r\n", &[b'a'; 100_001]].map(file_of);
    let [latin, binary, blank, long] = files.each_ref().map(|file| file.path().to_str().unwrap());
    for (flag, value, cause) in [
        ("--site-name", &*"ñ".repeat(61), "1 to 60 characters"),
        ("--site-name", "Two\nlines", "one line"),
        ("--contact", "http://example.org", "https://"),
        ("--contact", "javascript:alert(1)", "https://"),
        ("--contact", "https://ann:s3cret@example.org", "no login"),
        ("--contact", "help@example", "incomplete"),
        ("--terms", latin, "line 2 is not UTF-8"),
        ("--terms", binary, "line 1 has the control character U+0000"),
        ("--terms", blank, "it is empty"),
        ("--terms", long, "more than 100000 bytes"),
        ("--terms", "missing.txt", "missing.txt"),
    ] {
        let message = refused_start(&["--database", &database.url, flag, value]);
        assert!(
            message.contains(flag) && message.contains(cause) && !message.contains("s3cret"),
            "{message}"
        );
    }
}
