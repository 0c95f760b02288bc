//! Microsoft Forms. Its columns `Points - …` and `Feedback - …` are recognised in any table.

use super::{NO_SITE, Site};
use crate::import::header::{ColumnRole, Header};

pub const SITE: Site = Site {
    titles: &[
        (ColumnRole::Started, "heurededebut startzeit horadeinicio oradiinizio begintijd"),
        (ColumnRole::Submitted, COMPLETION_TITLES),
        (ColumnRole::Points, "totaldepuntos totalepunti totaalaantalpunten totaldepontos"),
        (
            ColumnRole::Ignored,
            "quizfeedback comentariosdelcuestionario comentariosdoteste lastmodifiedtime heuredeladernieremodification \
             horadelaultimamodificacion tijdvanlaatstewijziging gradepostedtime horadepostagemdanota",
        ),
    ],
    wrote_table,
    // `ID` numbers the responses, and not the students.
    adjust_roles: |header| header.set_role("id", ColumnRole::Ignored),
    ..NO_SITE
};

const COMPLETION_TITLES: &str = "completiontime heuredefin fertigstellungszeit horadefinalizacion oradicompletamento tijdvanvoltooien horadeconclusao";

fn wrote_table(header: &Header) -> bool {
    let starts_with_id =
        header.find_by_key("id").is_some_and(|id| header.roles.get(id + 1) == Some(&ColumnRole::Started));
    starts_with_id || header.has_key(COMPLETION_TITLES)
}
