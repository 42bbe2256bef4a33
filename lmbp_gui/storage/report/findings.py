"""The parts of a report that say how good the model is."""

from collections.abc import Iterator

import numpy as np

import lmbp_gui.storage.report.charts as charts
from lmbp_gui.core.text import tr
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.model.metrics import CLASS_SCORE_TITLES, SCORE_TITLES, Scores, headline, score_text
from lmbp_gui.storage.report.markup import Markup, card, remark, table, tag
from lmbp_gui.training.judging import Importance, Judgement

MOST_POINTS_A_PART = 300
MOST_CHARTS = 8
_MOST_BARS = 15


def verdict(judgement: Judgement) -> Markup:
    found, part = judgement.verdict, judgement.judged_on
    scores = judgement.scores[part]
    first = headline(scores)
    figures = [(score_text(first.key, first.value), first.title)]
    # Errors in different units do not add up, so several targets show only the worst R².
    others = [] if first.target else [key for key in _keys(scores) if key != first.key]
    figures += [(_figure(scores, key), tr(SCORE_TITLES[key])) for key in others]
    if linear := judgement.linear.get(part):
        own = linear["targets"][first.target] if first.target else linear
        figures.append((_figure(own, first.key), _linear_title(first.key)))
    figures.append((f"{scores['rows']:,}", tr("{part} rows", part=tr(PART_TITLES[part]))))
    return tag(
        "section",
        tag("h2", found.sentence),
        tag("p", found.advice),
        tag(
            "div", *(tag("div", tag("b", a), tag("span", b)) for a, b in figures), class_="figures"
        ),
        class_=f"wide verdict {found.code}",
    )


def checks(judgement: Judgement) -> Markup:
    """How the rows were divided, and what is doubtful in the table."""
    found = [
        tag("li", tag("b", each.text) if each.serious else each.text) for each in judgement.checks
    ]
    reason = tag("li", judgement.setup.usable.reason)
    return card(tr("Split and checks"), tag("ul", reason, *found), wide=True)


def score_table(judgement: Judgement) -> Markup:
    keys, names = _keys(judgement.scores[judgement.judged_on]), judgement.model.target_names
    compared = keys[:2] if judgement.linear else []
    headings = [tr("Target"), tr("Part"), tr("Rows"), *(tr(SCORE_TITLES[key]) for key in keys)]
    rows = []
    for name in names:
        for at, (part, scores) in enumerate(judgement.scores.items()):
            own, linear = (
                s.get("targets", {}).get(name, s) for s in (scores, judgement.linear.get(part, {}))
            )
            about = "" if at else name, tr(PART_TITLES[part]), f"{scores['rows']:,}"
            figures = [_figure(own, key) for key in keys] + [
                _figure(linear, key) for key in compared
            ]
            rows.append([*about, *figures])
    scores_table = table([*headings, *map(_linear_title, compared)], rows, "numbers")
    covered = [
        tr(
            "The 90% interval of “{name}” holds {share:.0%} of the held-out rows.",
            name=name,
            share=share,
        )
        for name, share in judgement.coverage.items()
    ]
    return card(tr("Scores"), scores_table, *map(remark, (*covered, *judgement.notes)), wide=True)


def fits(judgement: Judgement) -> Iterator[Markup]:
    if classes := judgement.model.encoding.classes:
        yield card(
            tr("Confusion matrix: {part} rows", part=tr(PART_TITLES[judgement.judged_on])),
            charts.confusion_matrix(judgement.confusion(), classes),
            remark(tr("Each row is an actual class, and each column a predicted one.")),
        )
        rows = [
            [label, f"{its['rows']:,}", *(_figure(its, key) for key in CLASS_SCORE_TITLES)]
            for label, its in judgement.scores[judgement.judged_on]["classes"].items()
        ]
        headings = [tr("Class"), tr("Rows"), *map(tr, CLASS_SCORE_TITLES.values())]
        yield card(tr("Each class"), table(headings, rows))
        return
    names, parts = judgement.model.target_names, judgement.parts
    shown = {part: sampled(len(its.rows), MOST_POINTS_A_PART) for part, its in parts.items()}
    count, total = sum(map(len, shown.values())), sum(len(its.rows) for its in parts.values())
    notes = [tr("A perfect prediction lies on the dashed line.")]
    if count < total:
        notes.append(
            tr("Shown: a sample of {count:,} of {total:,} rows.", count=count, total=total)
        )
    if len(names) > MOST_CHARTS:
        notes.append(tr("Only the first {count} targets are drawn.", count=MOST_CHARTS))
    for at, name in enumerate(names[:MOST_CHARTS]):
        pairs = {
            part: np.column_stack([its.actual[shown[part], at], its.predicted[shown[part], at]])
            for part, its in parts.items()
        }
        yield card(
            tr("Predicted against actual: {name}", name=name),
            charts.legend(pairs),
            charts.against_actual(pairs),
            remark(" ".join(notes)),
        )


def influence(importance: Importance) -> Markup:
    ranked = importance.ranked()
    shown, rest = ranked[:_MOST_BARS], ranked[_MOST_BARS:]
    if rest:
        shown.append((tr("{count:,} others", count=len(rest)), sum(share for _, share in rest)))
    top = max(share for _, share in shown)
    rows = [(name, charts.bar(share, top), f"{share:.1%}") for name, share in shown]
    about = tr("Each input's share of the change in the predictions when it is shuffled.")
    return card(
        tr("Which inputs matter"), table((), rows, "bars"), remark(f"{about} {importance.note}")
    )


def _keys(scores: Scores) -> list[str]:
    return [key for key in SCORE_TITLES if key in scores]


def _linear_title(key: str) -> str:
    return tr("{measure} of a linear model", measure=tr(SCORE_TITLES[key]))


def _figure(scores: Scores, key: str) -> str:
    return score_text(key, scores[key])
