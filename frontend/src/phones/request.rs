//! Answers to HTTP requests: one of the page's files, a socket, or a refusal.

use httparse::{EMPTY_HEADER, Request, Status};
use tungstenite::handshake::derive_accept_key;
use tungstenite::http::Uri;

use super::{PublicUrl, files, names};

const MOST_HEADERS: usize = 64;
const SOCKET_PATH: &str = "/socket";

pub(super) struct Answer {
    pub bytes: Vec<u8>,
    pub opens_a_socket: bool,
}

/// Bytes that no browser would send. They get no answer.
pub(super) struct Garbage;

/// `None` until the whole request has come. `is_full` says that no more of it will be read.
pub(super) fn answer(
    bytes: &[u8],
    is_full: bool,
    public_url: Option<&PublicUrl>,
) -> Result<Option<Answer>, Garbage> {
    let mut headers = [EMPTY_HEADER; MOST_HEADERS];
    let mut request = Request::new(&mut headers);
    match request.parse(bytes).map_err(|_| Garbage)? {
        Status::Complete(_) => {}
        Status::Partial => {
            return Ok(is_full.then(|| {
                refusal("431 Request Header Fields Too Large", "The request is too long.")
            }));
        }
    }
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        str::from_utf8(found?.value).ok().map(|value| value.trim().to_owned())
    };
    let host = header("Host").ok_or(Garbage)?.to_ascii_lowercase();
    let target: Uri = request.path.unwrap_or_default().parse().map_err(|_| Garbage)?;
    let path = target.path();

    Ok(Some(if !names::is_ours(&host, public_url) {
        let words = "This host does not answer to that name. If it is behind a proxy, start it with --public-url.";
        refusal("403 Forbidden", words)
    } else if request.method != Some("GET") {
        refusal("405 Method Not Allowed", "Only GET is served.")
    } else if path == SOCKET_PATH {
        let origin = header("Origin").unwrap_or_default().to_ascii_lowercase();
        let is_an_upgrade =
            header("Upgrade").is_some_and(|to| to.eq_ignore_ascii_case("websocket"));
        match header("Sec-WebSocket-Key").filter(|_| is_an_upgrade) {
            _ if !names::is_own_origin(&origin, &host, public_url) => {
                refusal("403 Forbidden", "Only this host's own page may call it.")
            }
            Some(key) => upgrade(&key),
            None => refusal("400 Bad Request", "This is a WebSocket."),
        }
    } else if let Some((kind, body)) = files::find(path) {
        response("200 OK", kind, body)
    } else {
        refusal("404 Not Found", "There is no such file.")
    }))
}

fn upgrade(key: &str) -> Answer {
    let head = format!(
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
         Sec-WebSocket-Accept: {}\r\n\r\n",
        derive_accept_key(key.as_bytes())
    );
    Answer { bytes: head.into(), opens_a_socket: true }
}

fn refusal(status: &str, words: &str) -> Answer {
    response(status, "text/plain; charset=utf-8", format!("{words}\n").as_bytes())
}

/// The page may load its own files and call its own host, and do nothing else.
fn response(status: &str, kind: &str, body: &[u8]) -> Answer {
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nAllow: GET\r\n\
         Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; \
         font-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'\r\n\
         X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n\
         Cross-Origin-Resource-Policy: same-origin\r\nCache-Control: no-cache\r\n\
         Connection: close\r\n\r\n",
        body.len()
    );
    Answer { bytes: [head.as_bytes(), body].concat(), opens_a_socket: false }
}
