"""The parts of a report that say how good the model is."""

from collections.abc import Iterator

import numpy as np

import lmbp_gui.storage.report.charts as charts
from lmbp_gui.core.text import tr
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.model.metrics import SCORE_TITLES, Scores, score_text
from lmbp_gui.storage.report.markup import Markup, card, remark, table, tag
from lmbp_gui.training.judging import Importance, Judgement

MOST_POINTS_A_PART = 300
_MOST_CHARTS = 8
_MOST_BARS = 15


def verdict(judgement: Judgement) -> Markup:
    found, part = judgement.verdict, judgement.judged_on
    scores = judgement.scores[part]
    # Errors in different units do not add up, so several targets share only R².
    keys = ["r2"] if len(judgement.model.target_names) > 1 else _keys(scores)
    figures = [(_figure(scores, key), tr(SCORE_TITLES[key])) for key in keys]
    figures.append((_figure(judgement.linear[part], keys[0]), _linear_title(keys[0])))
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


def score_table(judgement: Judgement) -> Markup:
    keys, names = _keys(judgement.scores["train"]), judgement.model.target_names
    headings = [tr("Target"), tr("Part"), tr("Rows"), *(tr(SCORE_TITLES[key]) for key in keys)]
    rows = []
    for name in names:
        for part, scores in judgement.scores.items():
            own, linear = (
                s.get("targets", {}).get(name, s) for s in (scores, judgement.linear[part])
            )
            about = name if part == "train" else "", tr(PART_TITLES[part]), f"{scores['rows']:,}"
            figures = [
                _figure(its, key) for its, some in ((own, keys), (linear, keys[:2])) for key in some
            ]
            rows.append([*about, *figures])
    scores_table = table([*headings, *map(_linear_title, keys[:2])], rows, "numbers")
    return card(tr("Scores"), scores_table, *map(remark, judgement.notes), wide=True)


def fits(judgement: Judgement) -> Iterator[Markup]:
    if classes := judgement.model.encoding.classes:
        yield card(
            tr("Confusion matrix: {part} rows", part=tr(PART_TITLES[judgement.judged_on])),
            charts.confusion_matrix(judgement.confusion(), classes),
            remark(tr("Each row is an actual class, and each column a predicted one.")),
        )
        return
    names, parts = judgement.model.target_names, judgement.parts
    shown = {part: sampled(len(its.rows), MOST_POINTS_A_PART) for part, its in parts.items()}
    count, total = sum(map(len, shown.values())), sum(len(its.rows) for its in parts.values())
    notes = [tr("A perfect prediction lies on the dashed line.")]
    if count < total:
        notes.append(
            tr("Shown: a sample of {count:,} of {total:,} rows.", count=count, total=total)
        )
    if len(names) > _MOST_CHARTS:
        notes.append(tr("Only the first {count} targets are drawn.", count=_MOST_CHARTS))
    for at, name in enumerate(names[:_MOST_CHARTS]):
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
