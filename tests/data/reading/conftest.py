import pytest

from lmbp_gui.data.reading import ReadOptions, formats, read_table


@pytest.fixture(params=["small", "large"])
def read(request, tmp_path, monkeypatch):
    """Saves text and reads it, once as small files are read and once as large ones are."""
    if request.param == "large":
        monkeypatch.setattr(formats, "LARGE", 0)

    def save_and_read(content, saved_as="utf-8", expected=(), **options):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(saved_as))
        return read_table(path, ReadOptions.checked(**options), expected=expected)

    return save_and_read


@pytest.fixture
def cells():
    return lambda table: {
        column.name: [column.cell(row) for row in range(table.rows)] for column in table.columns
    }
