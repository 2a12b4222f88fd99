//! Guests, their sessions, and the pages.

use serde_json::json;

use crate::harness::{Server, Socket};

#[test]
fn a_guest_needs_no_name_until_they_choose_one() {
    let server = Server::start();
    assert_eq!(server.request("GET", "/api/me", &[], "").json(), json!({ "player": null }));
    let guest = server.request("POST", "/api/auth/guest", &[], "{}").json();
    assert_eq!(guest["player"]["named"], false);
    let token = guest["token"].as_str().unwrap();
    server.request_as(token, "PATCH", "/api/me", &json!({ "name": " Zoe\u{308}'; -- " }));
    let me = server.request_as(token, "GET", "/api/me", &json!(null)).json();
    assert_eq!(
        me["player"],
        json!({ "id": guest["player"]["id"], "name": "Zoë'; --", "named": true, "email": null })
    );
}

#[test]
fn a_cookie_counts_only_from_our_own_pages() {
    let server = Server::with(&["--public-url", "https://play.example"]);
    let reply = server.request("POST", "/api/auth/guest", &[], "{}");
    let set_cookie = reply.headers["set-cookie"].to_str().unwrap();
    assert!(["HttpOnly", "SameSite=Lax", "Secure"].iter().all(|attribute| set_cookie.contains(attribute)));
    let cookie = ("Cookie", set_cookie.split(';').next().unwrap());
    let direct = format!("http://{}", server.address);
    for (headers, status) in [
        (vec![cookie, ("Origin", "https://play.example")], 200),
        (vec![cookie, ("Origin", &direct)], 200),
        (vec![cookie, ("Origin", "https://elsewhere.example")], 403),
        (vec![cookie, ("Origin", "null")], 403),
        (vec![cookie], 403),
        (vec![("Authorization", "Bearer nobody")], 401),
        (vec![], 401),
    ] {
        assert_eq!(server.request("POST", "/api/rooms", &headers, "{}").status, status, "{headers:?}");
        assert_eq!(Socket::upgrade(&server.address, &headers).err().unwrap_or(200), status, "{headers:?}");
    }
    assert_eq!(
        server.request("POST", "/api/auth/guest", &[("Origin", "https://elsewhere.example")], "{}").status,
        403
    );
}

#[test]
fn every_screen_gets_the_page_and_metrics_stay_private() {
    let server = Server::start();
    for path in ["/", "/daily", "/r/KT7MXP"] {
        let page = server.request("GET", path, &[], "");
        assert!(page.status == 200 && page.text.contains("<script"), "{path}");
        assert!(page.headers["content-security-policy"].to_str().unwrap().contains("default-src 'self'"));
    }
    for (path, status) in [("/healthz", 200), ("/readyz", 200), ("/metrics", 404), ("/assets/gone.js", 404)] {
        assert_eq!(server.request("GET", path, &[], "").status, status, "{path}");
    }
}

#[test]
fn no_route_that_changes_anything_serves_another_sites_page() {
    let server = Server::start();
    let cookie = format!("hunchless_session={}", server.guest("Ann"));
    let headers = [("Cookie", cookie.as_str()), ("Origin", "https://elsewhere.example")];
    // It has what each route needs, so that none is refused for its body.
    let body =
        json!({ "name": "Bo", "email": "bo@example.org", "code": "123456", "invite": "a" }).to_string();
    let document = server.get("", "/api/openapi.json");
    let mut checked = 0;
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys().filter(|method| *method != "get") {
            let reply =
                server.request(&method.to_uppercase(), &path.replace(['{', '}'], ""), &headers, &body);
            assert!(
                reply.status == 403 && reply.text.contains("another site"),
                "{method} {path}: {}",
                reply.text
            );
            checked += 1;
        }
    }
    assert!(checked >= 13, "{checked}");
}
