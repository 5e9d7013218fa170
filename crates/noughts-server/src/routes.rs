//! What is at each path.

use std::future::ready;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::from_fn_with_state;
use axum::response::Redirect;
use axum::routing::{get, post};
use noughts_page::Service;

use crate::guard::{self, Guard};
use crate::{Config, PageFile, Shared, rooms, services, visit};

pub(crate) fn router(config: Config, shared: Arc<Shared>) -> Router {
    let Config { files, host_names, public_url, .. } = config;
    let mut router = api().merge(page(&files)).with_state(shared);
    // A proxy may strip the public path or leave it, so everything is at both.
    router = match public_url.as_ref().map(|url| url.path()).filter(|&path| path != "/") {
        Some(path) => router.clone().fallback_service(under(path, router)),
        None => router.fallback(not_found),
    };
    router.layer(from_fn_with_state(Arc::new(Guard { host_names, public_url }), guard::check))
}

fn api() -> Router<Arc<Shared>> {
    let router = Router::new()
        .route("/health", get("ok\n"))
        .route("/api/socket", get(visit::open))
        .route("/api/room", get(rooms::open_socket))
        .route(
            "/api/qr",
            get(rooms::qr_code).post(rooms::seat_code).layer(DefaultBodyLimit::max(64)),
        );
    Service::all().fold(router, |router, service| {
        let call = move |shared, client, body| services::call(service, shared, client, body);
        router.route(&format!("/api/{service}"), post(call))
    })
}

fn page(files: &[PageFile]) -> Router<Arc<Shared>> {
    let mut router = Router::new();
    for file in files {
        for path in file.paths() {
            let file = file.clone();
            router = router.route(path, get(move |asked: HeaderMap| ready(file.respond(&asked))));
        }
    }
    router
}

/// The page's links are relative, so they work only from an address that ends with the slash.
fn under(path: &str, router: Router) -> Router {
    let add_slash = |uri: Uri| {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        ready(Redirect::permanent(&format!("{}/{query}", uri.path())))
    };
    let bare = path.trim_end_matches('/');
    Router::new().nest(path, router).route(bare, get(add_slash)).fallback(not_found)
}

async fn not_found() -> (StatusCode, &'static str) {
    (StatusCode::NOT_FOUND, "There is nothing at this address.")
}
