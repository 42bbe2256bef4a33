"""Build a stand-alone folder for people without Python: python3 scripts/bundle.py [OPTIONS].

The result, dist/lmbp-studio and on macOS also dist/LMBP Studio.app, runs only on the kind of system
that built it. Options go to PyInstaller.
"""

import os
import sys

from environment import ROOT, hand_over, prepare

if __name__ == "__main__":
    # PyInstaller packs the system libraries that it finds, so the screen's must be here too.
    prepare("bundle,matlab,onnx", on_screen=True)
    os.chdir(ROOT)
    hand_over("-m", "PyInstaller", "--noconfirm", *sys.argv[1:], "scripts/frozen/studio.spec")
