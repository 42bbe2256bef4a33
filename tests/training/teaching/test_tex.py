import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lmbp_gui.training.teaching.tex import rich_text


def without_faces(tex):
    return re.sub(r"</?(span|i|b)\b[^>]*>", "", rich_text(tex))


@pytest.mark.parametrize(
    ("tex", "shown"),
    [
        ("w_1*x*w_2", "w<sub>1</sub>*x*w<sub>2</sub>"),
        (r"\mathbf{J}^\top e + \mu I - \Delta x", "J<sup>T</sup> e + μI − Δx"),
        (r"\frac{1}{1+e^{-n}}", "1/(1+e<sup>−n</sup>)"),
        (r"\frac{\partial F}{\partial w} = \frac{2}{N} e", "∂F/∂w = (2/N) e"),
        (r"\sqrt{x+1} \le e^{n^2}", "√(x+1) ≤ e<sup>n^2</sup>"),
        (r"\unknown < \text{<u>}", r"\unknown &lt; &lt;u&gt;"),
    ],
)
def test_everyday_tex_is_typeset(tex, shown):
    assert without_faces(tex) == shown


@given(st.lists(st.sampled_from([*"{}^_\\<>& x1", r"\frac", r"\text{", r"\sqrt", r"\hat", r"\b{"])))
def test_any_text_gives_only_its_own_few_tags(parts):
    assert not set("<>") & set(re.sub("</?su[bp]>", "", without_faces("".join(parts))))
