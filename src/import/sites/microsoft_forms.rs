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
    adjust_roles,
    ..NO_SITE
};

const COMPLETION_TITLES: &str = "completiontime heuredefin fertigstellungszeit horadefinalizacion oradicompletamento tijdvanvoltooien horadeconclusao";

fn wrote_table(header: &Header) -> bool {
    let starts_with_id =
        header.find_by_key("id").is_some_and(|id| header.roles.get(id + 1) == Some(&ColumnRole::Started));
    starts_with_id || header.has_key(COMPLETION_TITLES)
}

fn adjust_roles(header: &mut Header) {
    // `ID` numbers the responses, and not the students.
    header.set_role("id", ColumnRole::Ignored);
    // Forms has a column `Name` of its own, so it adds a number to a question with that title.
    header.set_role("name1 name2 nom1 nom2 nombre1 nombre2 nome1 nome2 naam1 naam2", ColumnRole::Name);
}
