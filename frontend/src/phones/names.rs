//! The names that the page may be reached by.
//!
//! Any web site can make a browser call a host on the user's own network: openly, which `Origin`
//! shows, or by pointing a name of its own at that host, which `Host` shows. So the host answers
//! only to numbers, to names that nobody on the internet can own, and to the one that it is given.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use tungstenite::http::Uri;
use tungstenite::http::uri::Authority;

/// The endings of names that public name servers never answer for.
const PRIVATE_ENDINGS: [&str; 7] =
    [".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test"];
/// A QR code that holds more is hard to scan.
const LONGEST_URL: usize = 200;

/// The address at which a proxy serves the page.
#[derive(Clone)]
pub(crate) struct PublicUrl {
    /// The scheme, the name and any port, as a browser writes them.
    origin: String,
    name: String,
    /// Without its last `/`.
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected =
            "expected an address such as https://games.example.org/, of up to 200 characters";
        let url: Uri = text.trim().parse().map_err(|_| expected)?;
        let usual_port = match url.scheme_str() {
            Some("http") => 80,
            Some("https") => 443,
            _ => return Err(expected),
        };
        let name = url.host().filter(|_| text.len() <= LONGEST_URL).ok_or(expected)?.to_lowercase();
        let port = url.port_u16().filter(|&port| port != usual_port);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self {
            origin: format!("{}://{name}{port}", url.scheme_str().unwrap_or_default()),
            name,
            path: url.path().trim_end_matches('/').into(),
        })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

/// Whether a `Host` header, in lower case, names this host.
pub(super) fn is_ours(host: &str, public_url: Option<&PublicUrl>) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();
    !host.contains('@')
        && (name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || !name.contains('.')
            || PRIVATE_ENDINGS.iter().any(|ending| name.ends_with(ending))
            || public_url.is_some_and(|url| url.name == name))
}

/// Whether an `Origin` header, in lower case, is that of the page as this host serves it.
pub(super) fn is_own_origin(origin: &str, host: &str, public_url: Option<&PublicUrl>) -> bool {
    let without_scheme = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    without_scheme == Some(host) || public_url.is_some_and(|url| url.origin == origin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_private_names_and_the_public_one_are_ours() {
        let public: PublicUrl = "HTTPS://Games.Example.org:443/night".parse().unwrap();
        assert_eq!(public.to_string(), "https://games.example.org/night/");
        for host in [
            "192.168.1.20:4747",
            "[::1]:4747",
            "localhost",
            "den",
            "den.local:1",
            "games.example.org",
        ] {
            assert!(is_ours(host, Some(&public)), "{host}");
        }
        for host in
            ["example.org", "den.local.example.org", "127.0.0.1.example.org", "a@den", "a b", ""]
        {
            assert!(!is_ours(host, Some(&public)), "{host}");
        }
        assert!(!is_ours("games.example.org", None));
    }

    #[test]
    fn an_origin_has_to_match_to_its_port() {
        let public: PublicUrl = "https://games.example.org:8443".parse().unwrap();
        let is_own = |origin| is_own_origin(origin, "den:4747", Some(&public));
        assert!(is_own("http://den:4747") && is_own("https://games.example.org:8443"));
        for origin in ["", "null", "http://den", "http://den:4748", "https://games.example.org"] {
            assert!(!is_own(origin), "{origin}");
        }
    }
}
