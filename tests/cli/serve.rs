//! `noughts serve`, over real connections. What its messages mean is tested in `noughts-page`.

use std::net::TcpListener;
use std::path::Path;
use std::{fs, iter};

use serde_json::{Value, json};

use crate::support::run;
use crate::support::server::Served;

const SCRIPT: &str = "js/words.js";
const TAUGHT_AGENT: &[u8] = br#"{"seed": 1, "episodes": 10}"#;

fn move_count(view: &Value) -> usize {
    view["moves"].as_array().unwrap().len()
}

#[test]
fn the_first_line_is_the_address_and_it_is_listening() {
    let server = Served::start(&["--data", "rooms", "--no-open"]);
    assert_eq!(server.first_line, format!("http://{}/", server.address));
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_eq!(server.get("/health", &[]).status, 200);
}

#[test]
fn a_taken_port_is_passed_over_unless_it_was_asked_for() {
    let servers = [Served::with_only(&[]), Served::with_only(&[])];
    assert_ne!(servers[0].address, servers[1].address);

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&["serve", "--port", &port], "").exits(1).complains(&format!("{port} is already in use"));
}

#[test]
fn bad_flags_are_refused() {
    run(&["serve", "--host", "kitchen"], "").is_refused("expected an IP address");
    run(&["serve", "--public-url", "example.org"], "").is_refused("such as https://");
    run(&["serve", "--port", "70000"], "").is_refused("70000");
}

#[test]
fn lan_draws_a_qr_code_except_for_a_screen_reader() {
    let flags = ["--lan", "--host", "127.0.0.1", "--screen-reader"];
    assert!(Served::start(&flags[..3]).rest_of_output().contains('█'));
    let words = Served::start(&flags).rest_of_output();
    assert!(words.contains("any device") && words.is_ascii(), "{words}");
}

#[test]
fn the_pages_files_are_served_and_no_others() {
    let server = Served::start(&[]);
    let response = server.get(&format!("/{SCRIPT}"), &[]);
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    assert_eq!(response.body, fs::read(web.join(SCRIPT)).unwrap());
    assert_eq!(response.header("content-type"), "text/javascript; charset=utf-8");
    assert_eq!(server.get("/?size=15", &[]).body, fs::read(web.join("index.html")).unwrap());
    for path in ["/site/head.html", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/js/", "/api/other"] {
        assert_eq!(server.get(path, &[]).status, 404, "{path}");
    }
}

#[test]
fn a_kept_file_is_checked_each_time_and_sent_only_if_it_differs() {
    let (server, path) = (Served::start(&[]), format!("/{SCRIPT}"));
    let first = server.get(&path, &[]);
    assert_eq!(first.header("cache-control"), "no-cache");
    let status = |tag: &str| server.get(&path, &[&format!("If-None-Match: {tag}")]).status;
    assert_eq!([status(first.header("etag")), status("\"older\"")], [304, 200]);
}

#[test]
fn every_response_has_the_strict_headers() {
    let server = Served::start(&[]);
    for response in [server.get("/health", &[]), server.get("/nothing", &[])] {
        let policy = response.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';") && !policy.contains("unsafe"));
        assert!(policy.ends_with(&format!("connect-src 'self' ws://{}", server.address)));
        assert_eq!(response.header("x-content-type-options"), "nosniff");
        assert_eq!(response.header("referrer-policy"), "no-referrer");
    }
}

#[test]
fn only_its_own_host_names_are_answered() {
    let server = Served::start(&["--public-url", "https://games.example"]);
    let status = |host| server.get("/health", &[&format!("Host: {host}")]).status;
    for host in ["LocalHost:3333", "192.168.1.7", "[::1]:3333", "games.example"] {
        assert_eq!(status(host), 200, "{host}");
    }
    for host in ["other.example", "localhost.other.example", "127.0.0.1.example", "localhost:x", ""]
    {
        assert_eq!(status(host), 403, "{host}");
    }
}

#[test]
fn only_its_own_origins_may_post_or_open_a_socket() {
    let server = Served::start(&["--public-url", "https://games.example"]);
    let own = format!("http://{}", server.address);
    let allowed = [own.as_str(), "https://games.example"];
    let others = ["https://other.example", "http://games.example", "http://127.0.0.1:1", "null"];
    for origin in allowed.into_iter().chain(others) {
        let is_allowed = allowed.contains(&origin);
        let status =
            server.post("/api/agent", &[&format!("Origin: {origin}")], TAUGHT_AGENT).status;
        assert_eq!(status, if is_allowed { 200 } else { 403 }, "{origin}");
        assert_eq!(server.page_at("/api/socket", Some(origin)).is_some(), is_allowed, "{origin}");
    }
}

#[test]
fn a_public_path_works_whether_or_not_the_proxy_strips_it() {
    // The last three are also paths of the server's own.
    for public in ["/sub/path", "/api", "/js", "/health"] {
        let server = Served::start(&["--public-url", &format!("https://games.example{public}")]);
        assert_eq!(server.first_line, format!("https://games.example{public}/"));
        for base in ["", public] {
            assert_eq!(server.get(&format!("{base}/{SCRIPT}"), &[]).status, 200);
            assert!(server.get(&format!("{base}/"), &[]).text().contains("<html"));
            assert_eq!(server.post(&format!("{base}/api/agent"), &[], TAUGHT_AGENT).status, 200);
            let mut page = server.page_at(&format!("{base}/api/socket"), None).unwrap();
            page.send("ping");
            assert_eq!(page.read().unwrap(), "pong");
        }
    }
}

#[test]
fn a_public_path_without_its_slash_is_redirected() {
    let server = Served::start(&["--public-url", "https://games.example/sub/path/"]);
    let response = server.get("/sub/path?size=5", &[]);
    assert_eq!((response.status, response.header("location")), (308, "/sub/path/?size=5"));
    assert!(response.header("content-security-policy").ends_with(" wss://games.example"));
}

#[test]
fn each_page_has_its_own_game_and_the_computer_answers() {
    let server = Served::start(&[]);
    let (mut ann, mut bob) = (server.page(), server.page());
    ann.ask(json!({ "start": "vs=best&first=o" }));
    bob.ask(json!({ "start": "vs=human&moves=a1a2b1b2c1" }));
    ann.ask(json!({ "command": { "play": "a1" } }));
    assert_eq!(ann.settled()["board"]["last"], "b2");
    bob.ask(json!({ "command": "review" }));
    let reviewed = bob.settled();
    assert!(reviewed["review"].is_object() && move_count(&reviewed) == 5, "{reviewed}");
}

#[test]
fn a_new_game_is_not_disturbed_by_thinking_for_the_last() {
    let server = Served::start(&[]);
    let mut page = server.page();
    page.ask(json!({ "start": "size=15&vs=best&moves=h8i9h9" }));
    page.ask(json!({ "start": "vs=best&moves=a1" }));
    let view = page.settled();
    assert_eq!((move_count(&view), &view["board"]["last"]), (2, &json!("b2")));
}

#[test]
fn a_message_that_is_not_a_request_is_refused_and_the_socket_goes_on() {
    let server = Served::start(&[]);
    let mut page = server.page();
    page.send("x".repeat(64 << 10));
    assert!(page.read().unwrap().contains("problem-not-understood"));
    let damaged = json!({ "resume": { "saved": { "game": 1 } } });
    assert_eq!(page.request(damaged)["refusal"]["key"], "problem-not-understood");
    page.send(vec![0_u8; 3]);
    assert!(page.read().unwrap().contains("problem-not-text"));
    assert_eq!(move_count(&page.ask(json!({ "start": "" }))), 0);
}

#[test]
fn a_message_past_the_limit_closes_the_socket_with_the_reason() {
    let server = Served::start(&[]);
    for length in [(512 << 10) + 1, 1 << 20] {
        let mut page = server.page();
        page.send("x".repeat(length));
        let (code, reason) = page.read().unwrap_err();
        assert!(code == 1009 && reason == "problem-large-message", "{code} {reason}");
    }
}

#[test]
fn a_page_that_leaves_is_answered() {
    assert_eq!(Served::start(&[]).page().leave(1000), 1000);
}

#[test]
fn a_flood_is_refused_and_then_closed() {
    let server = Served::start(&[]);
    let mut page = server.page();
    (0..1000).for_each(|id| page.send(json!({ "id": id, "ask": { "start": "" } }).to_string()));
    let mut replies: Vec<Value> = Vec::new();
    let ending = iter::repeat_with(|| page.read())
        .find_map(|read| read.map(|text| replies.push(text.parse().unwrap())).err());
    assert_eq!(ending.unwrap().0, 1008);
    assert!(replies[..100].iter().all(|reply| reply["refusal"].is_null()));
    assert!(replies.iter().any(|reply| reply["refusal"]["key"] == "problem-too-fast"));
    assert!(replies.iter().zip(0..).all(|(reply, id)| reply["to"] == id));
    assert_eq!(move_count(&server.page().ask(json!({ "start": "" }))), 0);
}

#[test]
fn a_service_answers_with_bytes_or_its_refusal() {
    let server = Served::start(&[]);
    let request = br#"{"agent": {"seed": 1, "episodes": 10}, "moves": ["b2"]}"#;
    assert!(server.post("/api/progress", &[], request).text().contains("\"ratings\""));
    let refused = server.post("/api/read", &[], &vec![b'?'; 100_000]);
    assert_eq!((refused.status, refused.header("content-type")), (400, "application/json"));
    assert!(refused.text().contains("problem-bad-file"));
}

#[test]
fn a_body_past_the_limit_is_refused_before_it_is_sent() {
    let length = format!("Content-Length: {}", (16 << 20) + 1);
    let response = Served::start(&[]).request("POST", "/api/read", &[&length], b"version");
    assert_eq!(response.status, 413);
    assert!(response.text().contains("problem-large-file"));
}

#[cfg(unix)]
#[test]
fn a_signal_tells_each_page_and_ends_the_server() {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    for (signal, status) in [(Signal::SIGTERM, 0), (Signal::SIGINT, 130)] {
        let mut server = Served::start(&[]);
        let mut page = server.page();
        page.ask(json!({ "start": "size=15&vs=best&moves=h8i9h9" }));
        kill(Pid::from_raw(server.child.id() as i32), signal).unwrap();
        let ending = iter::repeat_with(|| page.read()).find_map(Result::err).unwrap();
        assert_eq!(ending, (1001, "problem-server-stopping".to_owned()));
        assert_eq!(server.child.wait().unwrap().code(), Some(status));
    }
}
