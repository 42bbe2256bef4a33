"""Open LMBP Studio from a checkout: python3 scripts/run.py [FILE] [OPTIONS]."""

import os
import sys

from environment import hand_over, prepare

if __name__ == "__main__":
    prepare("onnx", on_screen=os.environ.get("QT_QPA_PLATFORM", "xcb").startswith("xcb"))
    # -P keeps the current folder's files from standing in for the app's modules.
    start = "import sys; from lmbp_gui.gui import main; sys.exit(main(sys.argv[1:]))"
    hand_over("-P", "-c", start, *sys.argv[1:])
