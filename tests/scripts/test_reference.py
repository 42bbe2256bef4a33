import re
import runpy
from pathlib import Path

import lmbp_gui

ROOT = Path(__file__).resolve().parents[2]
SCRIPT = runpy.run_path(ROOT / "scripts" / "reference.py")


def test_the_page_is_up_to_date_and_has_every_name():
    listed = set(" ".join(SCRIPT["GROUPS"].values()).split())
    assert listed == {*lmbp_gui.__all__, "LMBPRegressor", "LMBPClassifier"}
    assert SCRIPT["PAGE"].read_text("utf-8") == SCRIPT["page"](), "Run scripts/reference.py."


def test_the_manual_imports_only_from_the_top():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    inner = re.compile(r"^(?:from|import) lmbp_gui\.", re.MULTILINE)
    assert [page.name for page in pages if inner.search(page.read_text("utf-8"))] == []
