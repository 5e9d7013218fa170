//! A room's link, as text and as a QR code.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use noughts_page::{RoomId, Token};
use noughts_words::{Phrase, phrase};
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};

use crate::client::Client;
use crate::guard::Host;
use crate::pool::Lane;
use crate::services::{Refused, failed};
use crate::{Config, PublicUrl, Shared};

/// Makes the link that other devices are most likely to be able to open.
pub(crate) struct Links {
    number: Option<u16>,
    public_url: Option<PublicUrl>,
    network_address: Option<SocketAddr>,
}

pub(super) struct Invitation {
    pub(super) id: RoomId,
    page: String,
    pub(super) url: String,
    pub(super) warning: Option<Phrase>,
}

impl Links {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            number: config.number,
            public_url: config.public_url.clone(),
            network_address: config.network_address,
        }
    }

    /// For a visitor who knows the server as `host`.
    pub(super) fn to(&self, token: Token, host: &Host) -> Invitation {
        let id = RoomId { server: self.number, token };
        let (page, warning) = match (&self.public_url, self.network_address) {
            (Some(url), _) => (url.to_string(), None),
            (None, Some(address)) if host.is_this_machine() => (format!("http://{address}/"), None),
            _ => (
                format!("http://{host}/"),
                host.is_this_machine().then(|| phrase!("room-only-here")),
            ),
        };
        Invitation { id, url: format!("{page}?room={id}"), page, warning }
    }
}

/// The room that a request names.
pub(super) fn room_in(uri: &Uri) -> Result<RoomId, Phrase> {
    let mut pairs = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    let room = pairs.find(|(key, _)| key == "room").and_then(|(_, id)| id.parse().ok());
    room.ok_or_else(|| phrase!("room-broken-link"))
}

pub(crate) async fn qr_code(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    Extension(host): Extension<Host>,
    uri: Uri,
) -> Result<impl IntoResponse, Refused> {
    let link = shared.links.to(room_in(&uri).map_err(bad_request)?.token, &host);
    picture_of(link.url, &shared, client).await
}

/// The same for the private link to a seat. Its secret is in the body, where no proxy logs it.
pub(crate) async fn seat_code(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    Extension(host): Extension<Host>,
    uri: Uri,
    secret: String,
) -> Result<impl IntoResponse, Refused> {
    let link = shared.links.to(room_in(&uri).map_err(bad_request)?.token, &host);
    let secret = secret.parse().map_err(|_| bad_request(phrase!("room-broken-link")))?;
    picture_of(link.id.private_link(&link.page, secret), &shared, client).await
}

const fn bad_request(why: Phrase) -> Refused {
    Refused(StatusCode::BAD_REQUEST, why)
}

async fn picture_of(
    link: String,
    shared: &Shared,
    client: Client,
) -> Result<impl IntoResponse + use<>, Refused> {
    // A screen doesn't get torn or dirty, and less correction makes for larger squares.
    let draw = move |_| {
        QrCode::with_error_correction_level(link, EcLevel::L)
            .map(|code| code.render::<svg::Color>().build())
    };
    let picture = shared.pool.run(client, Lane::Quick, draw).await.map_err(failed)?;
    let picture = picture.map_err(|_| bad_request(phrase!("room-link-too-long")))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture))
}
