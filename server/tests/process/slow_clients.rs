//! HTTP clients that never finish a request or never read the answer, and how many connections they may hold.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use crate::harness::{Server, TIMEOUT, eventually};

const UNFINISHED: &str = "POST /api/auth/guest HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{";

fn begin(address: &str, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    // The server may have hung up already.
    drop(stream.write_all(request.as_bytes()));
    stream
}

/// All that the server says before it closes the connection, which it must.
fn until_closed(mut stream: TcpStream) -> String {
    let mut heard = Vec::new();
    if let Err(cause) = stream.read_to_end(&mut heard) {
        assert_eq!(cause.kind(), ErrorKind::ConnectionReset, "{}", String::from_utf8_lossy(&heard));
    }
    String::from_utf8(heard).unwrap()
}

#[test]
fn a_request_that_never_ends_is_refused_and_its_connection_closed_on_both_listeners() {
    let server = Server::start();
    let chunked = |line: &str, size: usize| {
        format!(
            "{line} HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n{size:x}\r\n{}\r\n",
            " ".repeat(size)
        )
    };
    let whole = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";
    let cases = [
        (UNFINISHED.to_owned(), "408"),
        (UNFINISHED.replace("POST /api/auth/guest", "GET /healthz"), "408"),
        (UNFINISHED.replace("Host: a", "Host: a\r\nExpect: 100-continue"), "408"),
        (chunked("POST /api/auth/guest", 1), "408"),
        (chunked("GET /healthz", 1), "408"),
        (chunked("HEAD /healthz", 1), "408"),
        (chunked("PUT /api/nothing", 1), "408"),
        (chunked("POST /api/auth/guest", 5000), "400"),
        (format!("{whole}{}", chunked("GET /healthz", 1)), "408"),
        (format!("{whole}GET /healthz HTTP/1.1\r\nHo"), "408"),
        (format!("{whole}\r\n"), "408"),
        ("GET /hea".to_owned(), "408"),
        (String::new(), "408"),
        // These end, and then nothing follows.
        (whole.to_owned(), "200"),
        (chunked("GET /healthz", 1) + "0\r\n\r\n", "200"),
        (whole.replace("Host: a", "Host: a\r\nConnection: upgrade\r\nUpgrade: websocket"), "200"),
    ];
    let mut begun = Vec::new();
    for address in [&server.address, &server.admin] {
        begun.extend(cases.iter().map(|(request, status)| (begin(address, request), request, status)));
    }
    for (stream, request, status) in begun {
        let heard = until_closed(stream);
        assert!(heard.contains(&format!("HTTP/1.1 {status}")), "{request:.200} got {heard}");
    }
}

#[test]
fn a_body_that_keeps_trickling_has_the_same_deadline() {
    let server = Server::start();
    let mut stream =
        begin(&server.address, "GET /healthz HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n");
    let reader = stream.try_clone().unwrap();
    let heard = std::thread::spawn(|| until_closed(reader));
    eventually!(|| stream.write_all(b"1\r\n \r\n").is_err());
    assert!(heard.join().unwrap().contains("must arrive within 10 s"));
}

#[test]
fn a_body_that_arrives_in_pieces_is_read_and_its_connection_kept() {
    let server = Server::start();
    let head = "POST /api/auth/guest HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n";
    let mut stream = begin(&server.address, &format!("{head}8\r\n{{\"name\":\r\n"));
    assert_eq!(server.status_of("/healthz"), 200);
    stream
        .write_all(b"6\r\n\"Ann\"}\r\n0\r\n\r\nGET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
        .unwrap();
    let heard = until_closed(stream);
    assert!(heard.contains(r#""name":"Ann""#) && heard.ends_with("alive\n"), "{heard}");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::net::SocketAddr;
    use std::process::Command;

    use serde_json::json;
    use socket2::{Domain, Type};

    use super::*;
    use crate::harness::{Scratch, Service, Socket, free_port, hunchless, send};

    #[test]
    fn a_client_that_never_reads_its_answers_is_dropped_on_both_listeners() {
        let server = Server::with(&["--heartbeat", "1"]);
        let request = "GET /api/openapi.json HTTP/1.1\r\nHost: a\r\n\r\n";
        for address in [&server.address, &server.admin] {
            let mut stream = begin(address, &request.repeat(2000));
            // The kernel starts its deadline only in a pause, since each packet puts off its first probe.
            eventually!(|| {
                std::thread::sleep(std::time::Duration::from_secs(1));
                stream.write_all(request.as_bytes()).is_err()
            });
        }
    }

    /// A server that may open only 256 files, and its address.
    fn cramped(database: &Scratch, flags: &[&str]) -> (Service, String) {
        let port = free_port();
        let address = format!("127.0.0.1:{port}");
        let binary = hunchless();
        let mut command = Command::new("sh");
        for (name, _) in binary.get_envs() {
            command.env_remove(name);
        }
        command.args(["-c", r#"ulimit -n 256 && exec "$@""#, "sh"]).arg(binary.get_program());
        command.args(["--listen", &address, "--admin-listen", "127.0.0.1:0", "--database", &database.url]);
        let service = Service::start(command.args(flags), port);
        assert_eq!(send("GET", format!("http://{address}/healthz"), &[], "").status, 200);
        (service, address)
    }

    fn is_served_from_another_address(address: &str) -> bool {
        let socket = socket2::Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from(([127, 0, 0, 2], 0)).into()).unwrap();
        socket.connect(&address.parse::<SocketAddr>().unwrap().into()).unwrap();
        socket.set_read_timeout(Some(TIMEOUT)).unwrap();
        let mut stream = TcpStream::from(socket);
        stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n").unwrap();
        until_closed(stream).ends_with("alive\n")
    }

    /// How many of these the server kept until their deadline, and did not close at once.
    fn kept(connections: Vec<TcpStream>) -> usize {
        connections.into_iter().map(until_closed).filter(|heard| heard.contains("408")).count()
    }

    #[test]
    fn one_address_cannot_hold_every_descriptor() {
        let database = Scratch::new();
        let (_server, address) = cramped(&database, &[]);
        let guest = || send("POST", format!("http://{address}/api/auth/guest"), &[], &json!({}).to_string());
        let bearers: Vec<_> =
            (0..10).map(|_| format!("Bearer {}", guest().ok()["token"].as_str().unwrap())).collect();
        let upgrade = |bearer: &String| Socket::upgrade(&address, &[("Authorization", bearer)]).ok();
        let sockets: Vec<_> = bearers.iter().cycle().take(300).filter_map(upgrade).collect();
        assert_eq!(sockets.len(), 128);

        let unfinished: Vec<_> = (0..300).map(|_| begin(&address, UNFINISHED)).collect();
        assert!(is_served_from_another_address(&address));
        let kept = kept(unfinished);
        assert!((60..=64).contains(&kept), "{kept}");
        eventually!(|| until_closed(begin(&address, "GET /healthz HTTP/1.0\r\n\r\n")).ends_with("alive\n"));
    }

    #[test]
    fn a_trusted_proxy_may_hold_more_connections_than_an_address() {
        let database = Scratch::new();
        let (_server, address) = cramped(&database, &["--trusted-proxy", "127.0.0.1"]);
        assert_eq!(kept((0..100).map(|_| begin(&address, UNFINISHED)).collect()), 100);
    }
}
