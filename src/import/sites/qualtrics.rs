//! Qualtrics. Its export has three header rows: codes, the questions' texts, and JSON. They are joined in any table.

use super::{NO_SITE, Site};
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::submissions::Progress;
use crate::import::words::{alphanumeric_key, is_listed};

pub const SITE: Site = Site {
    titles: &[
        (ColumnRole::Started, "startdate"),
        (ColumnRole::Submitted, "enddate"),
        (ColumnRole::FirstName, "recipientfirstname"),
        (ColumnRole::LastName, "recipientlastname"),
        (ColumnRole::Email, "recipientemail"),
        (ColumnRole::Id, "externalreference externaldatareference"),
        (
            ColumnRole::Ignored,
            "ipaddress durationinseconds recordeddate responseid locationlatitude locationlongitude distributionchannel userlanguage",
        ),
    ],
    wrote_table: |header| header.has_key("startdate") && header.has_key("finished"),
    adjust_roles: |header| header.set_role("status progress finished", ColumnRole::Ignored),
    skip_row,
    progress,
    ..NO_SITE
};

/// `Status` says how the response was collected, in words or as a code.
fn skip_row(header: &Header, row: &TableRow) -> Option<&'static str> {
    let status = alphanumeric_key(row.get(header.find_by_key("status")));
    is_listed(&status, "surveypreview surveytest 1 2").then_some("it is a preview or a test of the survey")
}

fn progress(header: &Header, row: &TableRow) -> Option<Progress> {
    is_listed(&alphanumeric_key(row.get(header.find_by_key("finished"))), "false 0").then_some(Progress::Unfinished)
}
