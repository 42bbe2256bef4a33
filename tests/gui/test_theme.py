import numpy as np

from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.theme.colours import DARK


def test_new_colours_look_as_they_do_after_a_whole_restyling(window, drive, application):
    def pictures():
        drive.until(lambda: not theme.polisher.waiting)
        images = [part.grab().toImage() for part in (data, train, window.sidebar)]
        return [np.frombuffer(bytes(image.constBits()), np.uint32) for image in images]

    theme.choose("light")
    train = window.tab("train")
    drive.until(lambda: train.up_to_date)
    train.grab()  # an axis finds its width by being drawn
    data = window.tab("data")
    drive.until_idle()
    drive.until(lambda: data.findings.isEnabled())
    theme.choose("dark")
    quick = pictures()
    application.setStyleSheet("")
    theme.apply()
    for one, other in zip(quick, pictures(), strict=True):
        assert np.mean(one == int(f"ff{DARK.card[1:]}", 16)) > 0.3
        assert np.mean(one == other) > 0.999
