// The class at a glance: its students, its questions and the ledger.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox } from "../../components/controls";
import { WithCode } from "../../components/html";
import type { Overview, Verdict } from "../../engine/calls";
import { useWords } from "../../i18n";

/** In the order of a question's counts. */
const VERDICTS: Verdict[] = ["correct", "unsimplified", "partial", "wrong", "blank", "unreadable", "review"];
/** A table grows by this many rows at a time, so that a large class does not freeze the page. */
const PAGE_ROWS = 200;

interface TableProps<Row> {
  label: string;
  headers: string[];
  rows: Row[];
  cells: (row: Row) => ComponentChildren[];
}

function Table<Row>({ label, headers, rows, cells }: TableProps<Row>): VNode {
  const { t } = useWords();
  const [count, setCount] = useState(PAGE_ROWS);
  return (
    <div class="scrolls" role="region" aria-label={label} tabindex={0}>
      <table>
        <thead>
          <tr>
            {headers.map((header) => (
              <th scope="col">{header}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, count).map((row) => (
            <tr>
              {cells(row).map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > count && (
        <Button onClick={() => setCount(count + PAGE_ROWS)}>{t("table-more", { count: rows.length - count })}</Button>
      )}
    </div>
  );
}

export function Figures({ overview, toReview }: { overview: Overview; toReview: number }): VNode {
  const { students, mean, median, max } = overview;
  const { t } = useWords();
  const outOf = (points: number): string => t("points-out-of", { points, max });
  const figures = {
    students: String(students.length),
    mean: outOf(mean),
    median: outOf(median),
    pending: String(toReview),
  };
  return (
    <dl class="figures-of-class">
      {Object.entries(figures).map(([name, figure]) => (
        <div class="card">
          <dt>{t(`figure-${name}`)}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Students({ overview, onOpen }: { overview: Overview; onOpen: (label: string) => void }): VNode {
  const { students, max } = overview;
  const { t } = useWords();
  return (
    <Table
      label={t("view-students")}
      headers={[t("column-student"), t("column-points"), t("column-status")]}
      rows={students}
      cells={({ label, name, status, late, points, pending }) => [
        <>
          <Button kind="quiet" onClick={() => onOpen(label)}>
            {label}
          </Button>{" "}
          {name !== label && <span class="soft">{name}</span>}
        </>,
        points !== null && (
          <span class="with-bar">
            {t("points-out-of", { points, max })}
            <span class="bar">
              <span style={{ width: `${(100 * points) / max}%` }} />
            </span>
          </span>
        ),
        <span class={`status ${status}`}>
          {t("student-status", { status, pending })}
          {late && `, ${t("student-late")}`}
        </span>,
      ]}
    />
  );
}

export function Questions({ overview }: { overview: Overview }): VNode {
  const { t } = useWords();
  return (
    <Table
      label={t("view-questions")}
      headers={[t("column-question"), t("column-verdicts"), t("column-wrong")]}
      rows={overview.questions}
      cells={({ id, verdicts, commonest_wrong: wrong }) => {
        const counts = VERDICTS.map((verdict, index) => ({ verdict, count: verdicts[index] ?? 0 })).filter(
          ({ count }) => count > 0,
        );
        return [
          <code>{id}</code>,
          <>
            <span class="bar">
              {counts.map(({ verdict, count }) => (
                <span class={verdict} style={{ flex: count }} />
              ))}
            </span>
            <span class="small">{counts.map((values) => t("verdict-count", values)).join(" · ")}</span>
          </>,
          wrong && (
            <>
              <code class="clipped">{wrong[0]}</code> <span class="soft">× {wrong[1]}</span>
            </>
          ),
        ];
      }}
    />
  );
}

/** Decisions that are made on the page reach the library as a file, which is not worth a line. */
export function LedgerCounts({ overview, hasOverrides }: { overview: Overview; hasOverrides: boolean }): VNode {
  const { t } = useWords();
  return (
    <>
      {overview.ledger_counts
        .filter(([input]) => hasOverrides || input !== "overrides")
        .map(([input, counts]) => (
          <p class="soft small">{t("ledger-counts", { input, ...counts })}</p>
        ))}
    </>
  );
}

export function Ledger({ overview: { ledger } }: { overview: Overview }): VNode {
  const { t } = useWords();
  const [isFiltered, setFiltered] = useState(false);
  return (
    <>
      <p>{t("ledger-about")}</p>
      <Checkbox label={t("ledger-filter")} value={isFiltered} onChange={setFiltered} />
      <Table
        label={t("view-ledger")}
        headers={["source", "row", "fate", "student", "reason"].map((name) => t(`column-${name}`))}
        rows={ledger.filter(({ fate }) => !isFiltered || fate !== "counted")}
        cells={({ source, row, fate, student, reason }) => [
          source,
          row,
          <span class={`status ${fate}`}>{t("ledger-fate", { fate: fate.split(" ")[0] ?? "" })}</span>,
          student,
          <span lang="en">
            <WithCode text={reason} />
          </span>,
        ]}
      />
    </>
  );
}
