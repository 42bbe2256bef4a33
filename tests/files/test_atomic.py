import os
import stat
import threading

import pytest

from lmbp_gui.core.errors import UserError
from lmbp_gui.files.atomic import check_output, replacing

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, modes and pipes")


def write(path, content):
    with replacing(path, overwrite=True) as file:
        file.write(content)


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "a.txt"
    write(path, b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path, overwrite=True) as file:
        file.write(b"half of the n")
        raise KeyboardInterrupt
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@posix
def test_a_private_file_stays_private_even_as_a_draft(tmp_path):
    path = tmp_path / "a.txt"
    path.touch(0o600)
    with replacing(path) as file:
        assert stat.S_IMODE(os.fstat(file.fileno()).st_mode) == 0o600
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix
def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to("real")
    write(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_bytes() == b"new"


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe, heard = tmp_path / "pipe", []
    os.mkfifo(pipe)
    listener = threading.Thread(target=lambda: heard.append(pipe.read_bytes()), daemon=True)
    listener.start()
    check_output(pipe)
    write(pipe, b"words")
    listener.join(10)
    assert heard == [b"words"]
    assert pipe.is_fifo()


def test_a_read_only_file_is_left_alone(tmp_path, monkeypatch):
    write(tmp_path / "a", b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write to anything
    with pytest.raises(UserError, match="read-only"):
        write(tmp_path / "a", b"new")


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "is a folder"), ("absent/a", "folder does not exist"), ("a" * 300, "Could not write")],
)
def test_an_unwritable_output_is_refused_with_its_cause(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        check_output(tmp_path / name)


def test_checking_an_output_leaves_nothing_behind(tmp_path):
    check_output(tmp_path / "a")
    assert not list(tmp_path.iterdir())
