//! The shipped `nginx.conf` in a real nginx, with other ports and without TLS, which the browser tests cover.

use std::io::{ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use crate::harness::{Identity, Server, Service, Socket, eventually, free_port, send};

const SHIPPED: &str = include_str!("../../deploy/nginx.conf");

struct Nginx {
    _service: Service,
    _files: Identity,
    /// What stands for port 443, and for port 80.
    port: u16,
    redirecting_port: u16,
}

fn has_ipv6() -> bool {
    TcpListener::bind("[::1]:0").is_ok()
}

impl Nginx {
    /// `server` is the first node. The second is `other`, or else a node of another version, which has none of its files.
    fn before(server: &Server, other: Option<&Server>, site: &str) -> Self {
        let [port, redirecting_port, bare_port] = [(); 3].map(|()| free_port());
        let bare = format!("127.0.0.1:{bare_port}");
        let files = Identity::new();
        let site = site
            .replace("127.0.0.1:8080", &server.address)
            .replace("127.0.0.1:8081", other.map_or(&bare, |other| &other.address))
            .replace("listen 80", &format!("listen 127.0.0.1:{redirecting_port}"))
            .replace("listen [::]:80", &format!("listen [::1]:{redirecting_port}"))
            .replace("listen 443 ssl http2", &format!("listen 127.0.0.1:{port}"))
            .replace("listen [::]:443 ssl http2", &format!("listen [::1]:{port}"))
            .replace("/etc/ssl/hunchless/fullchain.pem", &files.certificate)
            .replace("/etc/ssl/hunchless/privkey.pem", &files.key);
        let site = if has_ipv6() { site } else { site.replace("listen [::1]", "# ") };
        let http = format!("server {{ listen {bare}; return 404; }} {site}");
        Self { _service: Service::nginx(&files, &http, port), _files: files, port, redirecting_port }
    }

    fn status_of(&self, path: &str) -> u16 {
        send("HEAD", format!("http://127.0.0.1:{}{path}", self.port), &[], "").status
    }
}

#[test]
fn during_an_upgrade_a_file_is_served_by_whichever_node_has_it() {
    let server = Server::start();
    let nginx = Nginx::before(&server, None, SHIPPED);
    let page = server.request("GET", "/", &[], "").text;
    let script = page.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    let mut flags =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../client-web/dist/flags")).unwrap();
    let flag = format!("/flags/{}", flags.next().unwrap().unwrap().file_name().display());
    for path in [script, &flag] {
        assert_eq!([(); 40].map(|()| nginx.status_of(path)), [200; 40], "{path}");
    }
    assert_eq!(nginx.status_of("/assets/in-no-version.js"), 404);
    // Both nodes are in use, and any other 404 is an answer.
    assert!((0..4).any(|_| nginx.status_of("/healthz") == 404));
}

#[test]
#[ignore = "needs IPv6"]
fn it_listens_on_ipv6_too() {
    let server = Server::start();
    let nginx = Nginx::before(&server, Some(&server), SHIPPED);
    Socket::open(&format!("[::1]:{}", nginx.port), &server.guest("Ann")).catch_up();
    TcpStream::connect(("::1", nginx.redirecting_port)).unwrap();
}

#[test]
fn it_caps_the_connections_of_one_address() {
    let server = Server::start();
    let nginx = Nginx::before(&server, Some(&server), &SHIPPED.replace("addresses 4096", "addresses 3"));
    let token = server.guest("Ann");
    for host in ["127.0.0.1", "[::1]"].into_iter().take(if has_ipv6() { 2 } else { 1 }) {
        let address = format!("{host}:{}", nginx.port);
        let _sockets = [(); 3].map(|()| Socket::open(&address, &token));
        assert_eq!(send("HEAD", format!("http://{address}/healthz"), &[], "").status, 429, "{host}");
    }
}

#[test]
fn a_body_that_trickles_in_is_timed_out() {
    let server = Server::start();
    let nginx = Nginx::before(&server, Some(&server), SHIPPED);
    let mut stream = TcpStream::connect(("127.0.0.1", nginx.port)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(1))).unwrap();
    stream.write_all(b"POST /api/auth/guest HTTP/1.1\r\nHost: a\r\nContent-Length: 1000\r\n\r\n").unwrap();
    let mut status_line = [0; 12];
    eventually!(|| {
        stream.write_all(b" ").unwrap();
        !stream.read_exact(&mut status_line).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    });
    assert_eq!(&status_line, b"HTTP/1.1 408");
}
