import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject
from shiboken6 import isValid

from lmbp_gui.gui.app.window import Window
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.theme.colours import DARK


def pixels(widget):
    image = widget.grab().toImage()
    return np.frombuffer(bytes(image.constBits()), np.uint32)


@pytest.mark.parametrize("presenting", [False, True])
def test_a_restyled_window_looks_like_one_made_so(slices, window, drive, qtbot, presenting):
    def pictures(shown):
        data = shown.tab("data")
        drive.until(lambda: data.findings.isEnabled() and not theme.polisher.busy)
        drive.until_idle()
        return [pixels(part) for part in (data.view, shown.sidebar, shown.toolbar, shown.status)]

    theme.fit(window.size())
    pictures(window)
    window.tab("train")
    theme.choose("dark", presenting)
    restyled = pictures(window)
    qtbot.addWidget(fresh := Window(window.studio))
    fresh.resize(window.size())
    fresh.show()
    window.studio.document.setup_changed.emit()
    for one, other in zip(restyled, pictures(fresh), strict=True):
        assert np.mean(one == int(f"ff{DARK.card[1:]}", 16)) > 0.3
        assert np.mean(one == other) > 0.999


def test_no_frame_is_painted_half_restyled(slices, window, drive):
    class Painting(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                waiting = filter(isValid, (widget for widget, _ in theme.polisher.waiting))
                stale.append(sum(widget.isVisible() for widget in waiting))
            return False

    stale = []
    window.toolbar.installEventFilter(Painting(window))
    theme.choose("dark", presenting=True)
    window.resize(1300, 700)
    drive.until(lambda: stale and not theme.polisher.busy)
    assert not any(stale) and window.updatesEnabled()


def test_a_fault_in_one_widget_does_not_leave_the_window_unpainted(slices, window, drive, qtbot):
    divisors = [0]
    theme.follow(window.sidebar, lambda: divisors and 1 / divisors.pop())
    with qtbot.captureExceptions() as faults:
        theme.choose("dark", presenting=True)
        drive.until(lambda: not theme.polisher.busy)
    assert len(faults) == 1 and window.updatesEnabled()
