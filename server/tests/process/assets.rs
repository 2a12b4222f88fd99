//! How the client's files are served.

use std::io::Read;

use crate::harness::Server;

#[test]
fn a_script_is_compressed_for_those_who_can_read_that_and_is_not_sent_twice() {
    let server = Server::start();
    let page = server.request("GET", "/", &[], "");
    assert_eq!(page.headers["cache-control"], "no-cache");
    let script =
        page.text.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();

    let plain = server.request("GET", script, &[("Accept-Encoding", "gzip;q=0, br")], "");
    assert!(!plain.headers.contains_key("content-encoding"));
    assert_eq!(plain.headers["cache-control"], "public, max-age=31536000, immutable");
    let request =
        ureq::get(format!("http://{}{script}", server.address)).header("Accept-Encoding", "br, gzip");
    let mut packed = request.config().proxy(None).build().call().unwrap();
    assert_eq!(
        [&packed.headers()["content-encoding"], &packed.headers()["vary"]],
        ["gzip", "Accept-Encoding"]
    );
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(packed.body_mut().as_reader()).read_to_string(&mut unpacked).unwrap();
    assert!(unpacked == plain.text);

    let again =
        server.request("GET", script, &[("If-None-Match", plain.headers["etag"].to_str().unwrap())], "");
    assert_eq!((again.status, again.text.as_str()), (304, ""));
    assert_eq!(server.request("GET", script, &[("If-None-Match", "\"older\"")], "").status, 200);
    assert_eq!(server.status_of("/assets/gone-in-an-upgrade.js"), 404);
}

#[test]
fn a_link_to_a_room_has_a_title_and_a_picture() {
    let server = Server::with(&["--public-url", "https://play.example.org"]);
    let page = server.request("GET", "/r/kt7mxp", &[], "").text;
    assert!(page.contains("<title>Join room KT7MXP · Hunchless</title>"), "{page}");
    assert!(page.contains(r#"og:title" content="Join room KT7MXP · Hunchless""#));
    assert!(page.contains(r#"content="https://play.example.org/preview.png""#));
    assert!(server.request("GET", "/r/%3Cb%3E", &[], "").text.contains("<title>Hunchless</title>"));
}
