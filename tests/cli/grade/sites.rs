//! Tests of what each course site writes, beyond the files in `tests/fixtures/downloads`.

use super::{GradingSandbox, RIGHT, zip};

fn results(table: &str) -> String {
    GradingSandbox::small().with("a", table).results("a")
}

const MOODLE: &str = "Last name,First name,Email address,Status,Started,Completed,Duration,Grade/2.00";
const MOODLE_ROW: &str = "A,B,a@x.edu,Finished,2 March 2026 9:00 AM,2 March 2026 9:10 AM,10 mins,0.00";

#[test]
fn moodle_is_read_in_every_language() {
    for (header, response, time, unfinished) in [
        (
            "Nom de famille,Prénom,Adresse de courriel,Statut,Commencé,Terminé,Durée,Note",
            "Réponse",
            "mars 2026  09:00",
            "Jamais remis",
        ),
        (
            "Apellido(s),Nombre,Dirección de correo,Estado,Comenzado el,Finalizado,Tiempo requerido,Calificación",
            "Respuesta",
            "de marzo de 2026  09:00",
            "En curso",
        ),
        (
            "Achternaam,Voornaam,E-mailadres,Status,Gestart op,Voltooid,Gebruikte tijd,Cijfer",
            "Antwoord",
            "maart 2026  09:00",
            "Bezig",
        ),
        (
            "Apelido,Nome,Endereço de e-mail,Estado,Iniciado em,Estado,Tempo gasto,Nota",
            "Resposta",
            "de março de 2026 às 09:00",
            "Em progresso",
        ),
        (
            "Sobrenome,Nome,Endereço de email,Situação,Iniciado em,Completo,Tempo utilizado,Avaliar",
            "Resposta",
            "mar 2026 09:00",
            "Vencidas",
        ),
    ] {
        let table = format!(
            "{header}/2.00,{response} 1,{response} 2\nA,B,a@x.edu,Fin,2 {time},2 {time},1 min,0,1/2,N\nA,B,a@x.edu,Fin,1 {time},1 {time},1 min,0,1,P\n\
             C,D,c@x.edu,{unfinished},2 {time},-,-,-,-,-\nE,F,e@x.edu,-,-,-,-,-,-,-\n"
        );
        assert_eq!(results(&table), "a@x.edu 2, c@x.edu review, e@x.edu absent", "{header}");
    }
}

#[test]
fn moodle_s_own_numbers_and_cloze_parts_go_in_order() {
    for columns in
        ["Response 1b,Response 2", "Response 1.10,Response 2.1", "Response i,Response ii", "Response 1,Response 1"]
    {
        assert_eq!(results(&format!("{MOODLE},{columns}\n{MOODLE_ROW},1/2,N\n")), "a@x.edu 2", "{columns}");
    }
    for cell in ["part 1: 1/2; part 2: N", "partie 1 : 1/2; partie 2 : N", "Teil 1: 1/2; Teil 2: N"] {
        assert_eq!(results(&format!("{MOODLE},Response 1\n{MOODLE_ROW},{cell}\n")), "a@x.edu 2", "{cell}");
    }
    assert_eq!(results(&format!("{MOODLE},Response 1\n{MOODLE_ROW},part 1: ; part 2: N\n")), "a@x.edu 1");
}

#[test]
fn a_question_s_text_outranks_its_position() {
    let table = |first: &str| {
        format!(
            "{MOODLE},Question 1,Response 1,Question 2,Response 2\n{MOODLE_ROW},Who wins? [star.outcome],N,{first},1/2\n"
        )
    };
    assert_eq!(results(&table("Worth? [HALF.VALUE]")), "a@x.edu 2");
    GradingSandbox::small().with("a", table("Worth?")).grade("a").fails_with("no column for");
}

#[test]
fn what_moodle_may_have_changed_goes_to_review_only_if_it_matters() {
    let set = "puzzle a {\nposition: rbb\nvalue: -1/4\noutcome: R\n}\n";
    let verdicts = |cells: &str| {
        GradingSandbox::of(set)
            .with("a", format!("{MOODLE},Response 1,Response 2\n{MOODLE_ROW},{cells}\n"))
            .grade("a --format json")
            .verdicts()
    };
    assert_eq!(verdicts("-1/22,G"), ["review review"]);
    assert_eq!(verdicts("* -1/4,"), ["review review"]);
    assert_eq!(verdicts("see below   Attachments: work.pdf (1 KB),-"), ["review blank"]);
    assert_eq!(verdicts("-1/23,L"), ["wrong wrong"]);
}

#[test]
fn canvas_skips_an_item_that_only_shows_text() {
    let table = "name,id,section,section_id,submitted,attempt,1: Read this,0.0,2: Worth?,1.0,3: Winner?,1.0,n correct,n incorrect,score\n\
        Ann,9,A,7,2026-03-02 14:00:00 UTC,1,,,\"<p><img class=\"\"equation_image\"\" data-equation-content=\"\"\\frac{1}{2}\"\"></p>\",0,N,0,0,2,0\n\
        Bo,8,A,7,2026-03-02 14:00:00 UTC,1,,,<p><img src=a.png></p>,0,N,0,0,2,0\n";
    assert_eq!(results(table), "Ann 2, Bo review");
}

#[test]
fn blackboard_s_wide_results_go_by_each_student_s_questions() {
    let columns =
        |n| format!("Question ID {n},Question {n},Answer {n},Possible Points {n},Auto Score {n},Manual Score {n}");
    let header = format!("Username,Last Name,First Name,{},{}", columns(1), columns(2));
    let row = |user: &str, [first, one, second, two]: [&str; 4]| {
        format!("{user},A,B,Question ID 1,{first},{one},1,0,,Question ID 2,{second},{two},1,0,\n")
    };
    let shuffled = |worth: &str, wins: &str| {
        let rows = [
            row("u0", [worth, "<p>1/2</p>", wins, "N"]),
            row("u1", [wins, "N", worth, "<Unanswered>"]),
            row("t_previewuser", [worth, "1", wins, "N"]),
        ];
        GradingSandbox::small().with("a", format!("{header}\n{}", rows.concat()))
    };
    assert_eq!(shuffled("<p>Worth? [half.value]</p>", "Winner? [star.outcome]").results("a"), "u0 2, u1 1");
    shuffled("Worth?", "Winner?").grade("a").fails_with("not the same question for every student");
    assert_eq!(shuffled("Worth?", "Winner?").results("a --map Worth?=half --map Winner?=star"), "u0 2, u1 1");
    assert_eq!(results(&format!("{header}\n{}", row("u0", ["Worth?", "1/2", "Winner?", "N"]))), "u0 2");
}

#[test]
fn blackboard_s_receipts_give_names_and_typed_answers() {
    let receipt = |user: &str, typed: &str| {
        format!(
            "Name: Ann A ({user})\nAssignment: Week_3\n\nSubmission Field:\n{typed}\n\nComments:\nThere are no student comments for this assignment.\n\nFiles:\nNo files were attached to this submission.\n"
        )
    };
    let nothing = "There is no student submission text data for this assignment.";
    let archive = zip(&[
        ("Week_3_s_1_attempt_2026-03-02-10-00-00.txt", &receipt("s_1", "<p>half.value: 1/2</p><p>star.outcome: N</p>")),
        ("Week_3_s_2_attempt_2026-03-03-10-00-00.txt", &receipt("s_2", nothing)),
        ("Week_3_s_2_attempt_2026-03-03-10-00-00_a.txt", "half.value: 1\n"),
        ("Week_3_s_2_attempt_2026-03-01-10-00-00_a.txt", RIGHT),
        ("Week_3_s_2_attempt_2026-03-01-10-00-00.txt", &receipt("s_2", nothing)),
        ("Week_3_s_3_attempt_2026-03-02-10-00-00.txt", &receipt("s_3", nothing)),
    ]);
    let sandbox = GradingSandbox::small().with("a", archive);
    assert_eq!(sandbox.results("a"), "s_1 2, s_2 1, s_3 review");
    assert_eq!(sandbox.results("a --deadline 2026-03-02"), "s_1 2, s_2 2, s_3 review");
}

#[test]
fn brightspace_s_answer_is_where_its_type_of_question_puts_it() {
    let header = "Org Defined ID,Username,FirstName,LastName,Attempt #,Attempt Start,Attempt End,Section #,Q #,Q Type,Q Title,Q Text,Bonus?,Difficulty,Answer,Answer Match,Score,Out Of\n";
    let row = |user: &str, end: &str, number: u8, kind: &str, answer: &str, matched: &str| {
        format!(",{user},A,B,1,3/2/2026 9:00,{end},,{number},{kind},,Text {number},FALSE,1,{answer},{matched},0,1\n")
    };
    let rows = [
        row("u0", "3/2/2026 9:40", 1, "SA", "1/2", "1/4"),
        row("u0", "3/2/2026 9:40", 2, "MC", "N", "Checked"),
        row("u0", "3/2/2026 9:40", 2, "MC", "P", "UnChecked"),
        row("u1", "3/2/2026 9:40", 1, "SA", "1/2", ""),
        row("u2", "", 1, "WR", "<p>1/2</p>", ""),
    ];
    assert_eq!(results(&format!("{header}{}", rows.concat())), "u0 1, u1 review, u2 review");
}

#[test]
fn brightspace_s_submissions_are_dated_and_namesakes_stay_apart() {
    let archive = zip(&[
        ("11-5 - Ann A - Mar 2, 2026 1001 AM/a.txt", "half.value: 1/2"),
        ("11-5 - Ann A - Mar 2, 2026 905 AM/a.txt", "half.value: 1\nstar: N"),
        ("12-5 - Ann A - 2 March 2026 2210/a.txt", "half.value: 1"),
        ("index.html", "<html><table><tr><td>Ann A</td></tr></table></html>"),
    ]);
    let sandbox = GradingSandbox::small().with("a", archive);
    assert_eq!(sandbox.results("a"), "Ann A (11) 2, Ann A (12) 0");
    assert_eq!(sandbox.grade("a --deadline 2026-03-02T22:00 --format json").document()["students"][1]["late"], true);
}

#[test]
fn forms_columns_for_marks_and_feedback_are_set_aside_in_any_language() {
    for (start, marks, feedback) in [
        ("Marca temporal,Dirección de correo electrónico", "Q [Puntuación]", "Q [Comentarios]"),
        ("Informazioni cronologiche,Nome utente", "Q [Punteggio]", "Q [Feedback]"),
        ("Carimbo de data/hora,Endereço de e-mail", "Q [Pontuação]", "Q [Opinião]"),
        ("Tijd van voltooien,E-mail", "Punten - Q", "Feedback - Q"),
        ("Hora de finalización,Correo electrónico", "Puntos: Q", "Comentarios: Q"),
        ("Fertigstellungszeit,E-Mail", "Punkte – Q", "Rückmeldung – Q"),
    ] {
        let columns = ["Worth? [half.value]", "Winner? [star.outcome]"]
            .map(|title| format!("Q,{marks},{feedback}").replace('Q', title));
        assert_eq!(
            results(&format!("{start},{}\n2026-03-02 10:00,a@x.edu,1/2,0,,N,0,\n", columns.join(","))),
            "a@x.edu 2",
            "{start}"
        );
    }
}

#[test]
fn extra_header_rows_are_joined_and_are_not_students() {
    let qualtrics = "StartDate,EndDate,Status,Finished,ResponseId,RecipientEmail,Q1,Q2,Q3\n\
        Start Date,End Date,Response Type,Finished,Response ID,Recipient Email,Your name,Winner? [star.outcome],Worth? [half.value]\n\
        \"{\"\"ImportId\"\":\"\"startDate\"\"}\",x,x,x,x,x,x,x,x\n\
        2026-03-02 9:00,2026-03-02 9:10,IP Address,True,R_1,,Ann,N,1/2\n\
        2026-03-02 9:00,2026-03-02 9:10,Survey Preview,True,R_2,,Me,N,1/2\n\
        2026-03-02 9:00,2026-03-02 9:10,0,0,R_3,,Bo,N,\n";
    assert_eq!(results(qualtrics), "Ann 2, Bo review");
    assert_eq!(results("student,Q1,Q2\n,star.outcome,half.value\nada,N,1/2\n"), "ada 2");
}

#[test]
fn the_ids_in_a_cloze_question_give_the_order_of_its_parts() {
    let table = format!(
        "{MOODLE},Question 1,Response 1,Question 2,Response 2\n{MOODLE_ROW},[star.outcome] ___ [half.value] ___,part 1: N; part 2: 1/2,Comments?,None\n"
    );
    assert_eq!(results(&table), "a@x.edu 2");
    assert_eq!(results(&format!("{MOODLE},Response Part A\n{MOODLE_ROW},part 1: 1/2; part 2: \n")), "a@x.edu review");
}

#[test]
fn blackboard_s_attempts_are_not_mixed() {
    let rows = ["half.value,1/2", "star.outcome,P", "half.value,<Unanswered>", "star.outcome,N"]
        .map(|cells| format!("u0,{cells},0\n"));
    assert_eq!(results(&format!("Username,Question,Answer,Auto Score\n{}", rows.concat())), "u0 1");
}

#[test]
fn anonymous_marking_joins_moodle_s_worksheet_by_number() {
    let worksheet = "Identifier,Status,Grade,Maximum grade,Last modified (submission)\nParticipant 6,Submitted,,2.00,-\nParticipant 7,No submission,,2.00,-\n";
    let sandbox = GradingSandbox::small()
        .with("a", zip(&[("Participant_6_assignsubmission_file/a.txt", RIGHT)]))
        .with("r", worksheet);
    assert_eq!(sandbox.results("a --roster r"), "Participant 6 2, 7 absent");
}
