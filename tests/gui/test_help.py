import re
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QTextDocument
from PySide6.QtWidgets import QMessageBox

from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.help import manual
from lmbp_gui.gui.help.viewer import Reader


def shown(reader):
    return Path(reader.source().toLocalFile())


def test_each_tab_has_its_page(window):
    pages = set()
    for name in TITLES:
        window.tab(name)
        window.commands["help"].trigger()
        pages.add(shown(window.commands.manual.reader))
    assert len(pages - {manual.HOME}) == len(TITLES)


def test_every_link_and_picture_works(window):
    reader, followed = window.commands.manual.reader, 0
    for page in manual.pages():
        html, url = manual.as_html(page.path), QUrl.fromLocalFile(page.path)
        reader.follow(url)
        assert reader.toPlainText().startswith(page.title)
        for picture in re.findall(r'<img src="(.*?)"', html):
            image = reader.loadResource(QTextDocument.ResourceType.ImageResource, QUrl(picture))
            assert image.width() > 100, picture
        for link in set(re.findall(r'href="(?!https:)(.*?)"', html)):
            name, _, anchor = link.partition("#")
            reader.follow(url)
            reader.anchorClicked.emit(QUrl(link))
            assert shown(reader) == (page.path.parent / (name or page.path)).resolve(), link
            assert not anchor or f'name="{anchor}"' in reader.toHtml(), link
            followed += 1
    assert followed > 50


def test_pictures_load_in_a_window_that_is_showing(window, qtlog):
    for name in ("README", "window", "README"):
        window.commands.manual.open_page(name)
        window.commands.manual.grab()
    assert not [record for record in qtlog.records if "null image" in record.message]


def test_searching_finds_the_page_and_the_words(window, qtbot):
    window.commands["manual"].trigger()
    help = window.commands.manual
    qtbot.keyClicks(help.search, "PyInstaller")
    assert shown(help.reader).name == "installing.md"
    assert help.reader.textCursor().selectedText() == "PyInstaller"
    assert help.contents.isRowHidden(0)


def test_about_names_qt_and_leads_to_the_licences(window):
    window.findChild(QAction, "about").trigger()
    box = window.findChild(QMessageBox)
    assert "Qt" in box.informativeText() and "LGPL" in box.informativeText()
    next(button for button in box.buttons() if button.text() == "Licences").click()
    assert "Lesser General Public License" in window.findChild(Reader).toPlainText()


def test_macos_is_left_no_menu_item_to_guess_about(window):
    items = [item for title in window.menuBar().actions() for item in title.menu().actions()]
    roles = {item.text(): item.menuRole().name for item in items}
    assert roles["Settings panel"] == "NoRole"
    moved = {text: role for text, role in roles.items() if role != "NoRole"}
    assert moved == {"Quit": "QuitRole", "About LMBP Studio": "AboutRole"}
