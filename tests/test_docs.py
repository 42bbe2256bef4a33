"""Runs the manual's samples: every Python block, and each `lmbp` command in an sh block.

A page runs in order, in an empty folder and a process of its own: this file, as a script.
"""

import os
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def samples(text):
    """The line, language and source of each."""
    for block in BLOCK.finditer(text):
        line, language = text.count("\n", 0, block.start(3)) + 1, block[2]
        source = re.sub(rf"(?m)^{block[1]}", "", block[3])
        if language == "python":
            yield line, language, source
        elif language == "sh":
            commands = source.replace("\\\n", " ").splitlines()
            yield from ((line, "sh", one) for one in commands if one.startswith("lmbp "))


def run_page(page):
    from lmbp_gui.cli import main

    sys.path[0] = os.fspath(Path.cwd())
    names = {"__name__": "sample"}
    for line, language, source in samples(page.read_text(encoding="utf-8")):
        if language == "python":
            exec(compile("\n" * (line - 1) + source, page, "exec"), names)
            continue
        words = shlex.split(source, comments=True)[1:]
        if words[-2:-1] == [">"]:
            with Path(words[-1]).open("w", encoding="utf-8") as file, redirect_stdout(file):
                status = main(words[:-2])
        else:
            status = main(words)
        if status:
            sys.exit(f"{page.name}, block at line {line}: exit status {status} from: {source}")


def outcome(page, folder):
    return subprocess.run(
        [sys.executable, __file__, page],
        cwd=folder,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def pytest_generate_tests(metafunc):
    if "page" in metafunc.fixturenames:
        pages = [page for page in PAGES if any(samples(page.read_text(encoding="utf-8")))]
        metafunc.parametrize("page", pages, ids=lambda page: page.name)


def test_the_samples_run(page, tmp_path):
    done = outcome(page, tmp_path)
    assert done.returncode == 0, done.stderr[-3000:]


def test_a_broken_sample_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```text\nlmbp no\n```\n\n```sh\ncd x\nlmbp example \\\n  absent  # why\n```\n")
    assert "line 6: exit status 2 from: lmbp example" in outcome(page, tmp_path).stderr


def test_links_lead_somewhere():
    from lmbp_gui.gui.help.manual import as_html

    for page in PAGES:
        prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
        for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", prose):
            target = page.parent / (name or page.name)
            assert target.exists(), f"{page.name}: {name}"
            assert not anchor or f'name="{anchor}"' in as_html(target), f"{page.name}: #{anchor}"


if __name__ == "__main__":
    run_page(Path(sys.argv[1]))
