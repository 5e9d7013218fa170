//! The page's files.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hasher};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

/// One of the files that make up the page.
#[derive(Clone)]
pub struct PageFile {
    path: String,
    contents: Bytes,
    etag: String,
}

impl PageFile {
    /// `path` is relative to the page, such as `js/main.js`.
    pub fn new(path: &str, contents: Cow<'static, [u8]>) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&contents);
        let etag = format!("\"{:016x}\"", hasher.finish());
        Self { path: format!("/{path}"), contents: Bytes::from_owner(contents), etag }
    }

    /// Where it is offered.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        [self.path.as_str()].into_iter().chain((self.path == "/index.html").then_some("/"))
    }

    /// A browser may keep the file, but has to ask each time, so that an upgrade is seen at once.
    pub(crate) fn respond(&self, request: &HeaderMap) -> Response {
        let caching = [(header::CACHE_CONTROL, "no-cache"), (header::ETAG, &self.etag)];
        let kept = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
        // It may be one of several, or marked as weak by a proxy that compresses.
        if kept.is_some_and(|tags| tags.contains(&self.etag)) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let kind = [(header::CONTENT_TYPE, self.media_type())];
        (caching, kind, self.contents.clone()).into_response()
    }

    fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        }
    }
}
