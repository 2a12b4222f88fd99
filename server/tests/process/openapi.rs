//! The OpenAPI document, against the routes that are served and the paths that the code names.

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Server, send};

fn sources(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap_or_default() }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// A path with each of its parameters as `*`.
fn shape(path: &str) -> String {
    path.split('/')
        .map(|part| if part.starts_with(['{', '$']) { "*" } else { part.split('$').next().unwrap() })
        .collect::<Vec<_>>()
        .join("/")
}

#[test]
fn every_route_is_described_and_every_description_is_served() {
    let server = Server::start();
    let document = server.get("", "/api/openapi.json");
    let admin = server.operate("GET", "/api/openapi.json", &Value::Null).ok();
    let paths =
        [&document, &admin].into_iter().flat_map(|document| document["paths"].as_object().unwrap().keys());
    let described: Vec<_> = paths.map(|path| shape(path)).collect();
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let named: Vec<_> = code
        .split("\"/api/")
        .skip(1)
        .map(|rest| shape(&format!("/api/{}", rest.split('"').next().unwrap())))
        .collect();
    assert!(named.len() > 20);
    for path in named {
        assert!(described.contains(&path), "{path} is not described");
    }

    let unknown = server.request("POST", "/api/nothing", &[], "").text;
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let reply = server.request(&method.to_uppercase(), &path.replace(['{', '}'], ""), &[], "");
            assert!(
                reply.text != unknown && !reply.text.contains("<script"),
                "{method} {path} is not served"
            );
        }
    }
    for reference in
        document.to_string().split("\"$ref\":\"#").skip(1).map(|rest| rest.split('"').next().unwrap())
    {
        assert!(document.pointer(reference).is_some_and(Value::is_object), "{reference}");
    }
    let verify = &document["paths"]["/api/auth/verify"]["post"];
    assert_eq!(
        verify["requestBody"]["content"]["application/json"]["schema"]["$ref"],
        "#/components/schemas/Verify"
    );
    assert_eq!(
        verify["responses"]["200"]["content"]["application/json"]["schema"]["$ref"],
        "#/components/schemas/SignedIn"
    );
}

#[test]
fn the_websocket_is_described_as_an_upgrade() {
    let document = Server::start().request("GET", "/api/openapi.json", &[], "").ok();
    assert!(document["paths"]["/api/ws"]["get"]["responses"]["101"].is_object());
}

#[test]
fn every_get_route_answers_head_with_the_same_status_on_both_listeners() {
    let server = Server::start();
    let bearer = format!("Bearer {}", server.guest("Ann"));
    let mut statuses = std::collections::BTreeSet::new();
    for address in [&server.address, &server.admin] {
        let ask = |method, path: &str| {
            send(
                method,
                format!("http://{address}{}", path.replace(['{', '}'], "")),
                &[("Authorization", &bearer)],
                "",
            )
        };
        let document = ask("GET", "/api/openapi.json").ok();
        for (path, _) in
            document["paths"].as_object().unwrap().iter().filter(|(_, item)| item["get"].is_object())
        {
            let [get, head] = ["GET", "HEAD"].map(|method| ask(method, path));
            assert_eq!((head.status, &*head.text), (get.status, ""), "{path}");
            // The client's page, which any unknown path gets, would also be a 200.
            assert_eq!(head.headers.get("content-type"), get.headers.get("content-type"), "{path}");
            statuses.insert(head.status);
        }
    }
    assert!(statuses.is_superset(&[200, 401, 404].into()), "{statuses:?}");
}

#[test]
fn each_parameter_has_its_own_schema_and_each_route_says_what_it_needs() {
    let server = Server::start();
    let players = server.get("", "/api/openapi.json");
    let admin = server.operate("GET", "/api/openapi.json", &Value::Null).ok();
    for (path, operations) in
        [&players, &admin].iter().flat_map(|document| document["paths"].as_object().unwrap())
    {
        let mut in_path: Vec<_> =
            path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')).collect();
        in_path.sort_unstable();
        for operation in operations.as_object().unwrap().values() {
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            let required =
                parameters.filter(|parameter| parameter["in"] == "path" && parameter["required"] == true);
            let mut described: Vec<_> =
                required.map(|parameter| parameter["name"].as_str().unwrap()).collect();
            described.sort_unstable();
            assert_eq!(described, in_path, "{path}");
        }
    }
    let flip = &admin["paths"]["/api/switches/{switch}"]["put"];
    assert_eq!(flip["parameters"][0]["schema"]["$ref"], "#/components/schemas/Switch");
    assert_eq!(flip["security"], json!([{ "token": [] }]));
    let security = |path: &str| &players["paths"][path]["get"]["security"];
    assert_eq!(*security("/api/me/export"), json!([{ "token": [] }, { "cookie": [] }]));
    assert_eq!(*security("/api/me"), json!([{ "token": [] }, { "cookie": [] }, {}]));
}
