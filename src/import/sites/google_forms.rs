//! Google Forms. Its columns `… [Score]` and `… [Feedback]` are recognised in any table, so it needs only its titles.

use super::{NO_SITE, Site};
use crate::import::header::ColumnRole;

pub const SITE: Site = Site {
    titles: &[
        (
            ColumnRole::Submitted,
            "horodateur zeitstempel marcatemporal informazionicronologiche tijdstempel carimbodedatahora",
        ),
        (
            ColumnRole::Points,
            "gesamtpunktzahl punktzahl puntuaciontotal puntuacion punteggiototale punteggio totalescore pontuacaototal pontuacao",
        ),
    ],
    ..NO_SITE
};
